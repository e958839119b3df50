"""A restored run is the run that was: the same checksums, picture, events and replay from there on."""

import functools
import gc
import random
import re
import weakref

import attrs
import numpy as np
import pytest

from engine import Canvas, Node, Node2D, SceneTree, Vec2, state
from game import SHIPPED, Content, Game, Run, SnapshotError
from game.shell.run.skill import SKILLS
from game.shell.run.timeline import Timeline
from tests.game.playing import write
from tools.cookbook import read_recipes
from tools.games import GAMES, shipped_content

RECIPES = {recipe.picture.stem: recipe for recipe in read_recipes()}
CAMPAIGNS = ("invaders_arcade", "barrage_arcade", "haunt_nights")
LEVELS = [name for name in shipped_content().folders.names("levels", ".yaml") if name not in GAMES]


class Calls(Canvas):
    """Writes down every call, with all its arguments."""

    def __init__(self):
        super().__init__()
        self.calls = []

    def note(self, *args, **named):
        plain = [each.tobytes() if isinstance(each, np.ndarray) else each for each in args]
        self.calls.append((tuple(self.place), plain, named))

    def sprite_size(self, name):
        return Vec2(48, 24)

    def text_size(self, text, wrap=0, font="", font_size=16):
        return Vec2(6 * len(text), 12)


for _name in Canvas.__abstractmethods__ - vars(Calls).keys():
    setattr(Calls, _name, functools.partialmethod(Calls.note, _name))
Calls.__abstractmethods__ = frozenset()


def moment(run):
    canvas = Calls()
    run.tree.draw(canvas)
    return run.checksum(), canvas.calls, list(run.tree.speaker.tracks.values())


def played(run, ticks, player):
    """All that can be seen and heard of the next ticks."""
    seen = [moment(run)]
    for tick in range(1, ticks + 1):
        run.tree.speaker.effects.clear()
        run.step(player(run))
        seen.append([effect[1:] for effect in run.tree.speaker.effects])
        if tick % 20 == 0:
            seen.append(moment(run))
    return [*seen, run.recording()]


def average_bot(run):
    return run.bot_actions(SKILLS["average"])


def check_copies(make, seed, stretches=3, player=average_bot):
    """One run is left alone, one is copied, and a third only ever plays from those copies."""
    rng = random.Random(seed)
    alone, original, other = make(), make(), make()
    for _ in range(stretches):
        ticks = rng.randrange(40, 140)
        snapshot = original.snapshot()
        expected = played(alone, ticks, player)
        assert played(original, ticks, player) == expected
        for run in (other, original):
            run.restore(snapshot)
            assert played(run, ticks, player) == expected


@pytest.mark.parametrize("game", GAMES)
def test_a_restored_game_goes_on_the_same_and_the_original_is_untouched(content, game):
    check_copies(lambda: Run(content, game, 3), game)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_every_other_shipped_level_is_copied(content, level):
    run = Run(content, f"levels/{level}", 1)
    for _ in range(random.Random(level).randrange(100, 300)):
        run.step(run.bot_actions())
    snapshot = run.snapshot()
    expected = played(run, 40, Run.bot_actions)
    run.restore(snapshot)
    assert played(run, 40, Run.bot_actions) == expected


def test_a_house_from_a_tiled_map_goes_on_the_same_and_the_original_is_untouched(content):
    assert "assets/maps/orangery.tmx" in content.library.texts("orangery")
    check_copies(lambda: Run(content, "orangery", 3), "map")


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_a_campaign_is_copied_across_its_cards_and_choices(content, campaign):
    check_copies(lambda: Run(content, f"campaigns/{campaign}", 3, {"stage": 4}), campaign, stretches=4)


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_a_campaign_goes_back_into_a_stage_that_is_over(content, campaign):
    def win_at_once(run):
        if run.stage is not None and run.stage.tree.ticks == 30:
            run.stage.win()
        return run.bot_actions()

    run = Run(content, f"campaigns/{campaign}", 1)
    while run.stage is None:
        run.step(run.bot_actions())
    snapshot = run.snapshot()
    expected = played(run, 500, win_at_once)
    assert run.level.number > 1
    run.restore(snapshot)
    assert run.level.number == 1
    assert played(run, 500, win_at_once) == expected


@pytest.mark.parametrize("name", RECIPES)
def test_each_recipe_of_the_cookbook_is_copied(name, tmp_path):
    level = RECIPES[name].write_out(tmp_path)
    run = Run(Content(data=tmp_path / "mine"), level, 1)
    for _ in range(max(0, round(RECIPES[name].shot["seconds"] * 60) - 40)):
        run.step(run.bot_actions())
    snapshot = run.snapshot()
    expected = played(run, 80, Run.bot_actions)
    run.restore(snapshot)
    assert played(run, 80, Run.bot_actions) == expected


def test_the_example_game_is_copied():
    content = Content(data=SHIPPED / "examples" / "snack")
    ways = ("left", "up", "right", "down")
    check_copies(lambda: Run(content, "snack", 1), 1, player=lambda run: [ways[run.tree.ticks // 25 % 4]])


@pytest.mark.parametrize("name", ["breakout", "leap"])
def test_bodies_and_scaled_time_are_copied(name):
    content = Content(data=SHIPPED / "examples" / name)
    moves = (["fire"], [], ["right", "fire"], ["right"])
    check_copies(lambda: Run(content, name, 1), 1, player=lambda run: moves[run.tree.ticks // 10 % 4])


def test_the_tree_the_level_and_their_listeners_stay_and_hear_nothing_of_a_restore(content):
    heard = []
    run = Run(content, "campaigns/invaders_arcade", 1)
    while run.stage is None:
        run.step(run.bot_actions())
    tree, level, stage, snapshot = run.tree, run.level, run.stage, run.snapshot()
    tree.on_event = lambda name, fields: heard.append(name)
    level.score_to_beat = 70
    run.restore(snapshot)
    assert (run.tree, run.level, level.score_to_beat, heard) == (tree, level, 70, [])
    assert stage.is_freed
    assert run.stage.tree.speaker is tree.speaker
    run.stage.level_started.emit(1, 1, [], [])
    assert heard == ["level_started"]


def test_a_snapshot_of_another_level_is_refused(content):
    with pytest.raises(ValueError, match="snapshot of `levels/haunt` into a run of `levels/invaders`"):
        Run(content, "invaders").restore(Run(content, "haunt").snapshot())


def test_a_snapshot_in_the_middle_of_a_tick_is_refused(content):
    run = Run(content, "invaders")
    run.level.after(0, run.snapshot)
    with pytest.raises(RuntimeError, match="middle of a tick"):
        run.step()
    assert run.snapshot().tick == 1


# Nodes from outside


@attrs.frozen
class Pair:
    first: object
    second: object = None


class Odd(Node2D):
    held: object = state()
    count: int = state(0)

    def process(self, delta):
        self.count += 1
        self.position += (self.tree.random.random(), 0)


@pytest.fixture
def odd(tmp_path):
    content = Content(plugins=[Game(name="odd", nodes=[Odd], data=tmp_path)])
    write(tmp_path, "type: Level\nchildren:\n  Thing: {type: Odd}\n", "levels/odd.yaml")
    return Run(content, "odd", 1)


def copy_of(run, value):
    run.tree.find(Odd).held = value
    run.restore(run.snapshot())
    return run.tree.find(Odd).held


def counter():
    count = 0

    def tick():
        nonlocal count
        count += 1

    return tick, lambda: count


UNCOPYABLE = {
    "generator": lambda node, file: (each for each in range(3)),
    "lambda over a node": lambda node, file: lambda: node.count,
    "node as a default": lambda node, file: lambda node=node: node.count,
    "closure over a list": lambda node, file: (lambda seen: lambda: seen.append(1))([]),
    "closure in a frozen record": lambda node, file: Pair((lambda: node,)),
    "open file": lambda node, file: file,
}


@pytest.mark.parametrize("kind", UNCOPYABLE)
def test_a_node_that_cannot_be_copied_is_named_and_left_as_it_was(odd, kind):
    node = odd.tree.find(Odd)
    with open(__file__, encoding="utf-8") as file:
        node.held = UNCOPYABLE[kind](node, file)
        with pytest.raises(
            SnapshotError, match=r"odd\.yaml:3:\d+: `root/Level/Thing`, an Odd, cannot be copied"
        ):
            odd.snapshot()
    odd.step()
    assert (odd.tree.find(Odd), node.count) == (node, 1)


def test_a_lambda_in_a_tween_or_a_connection_names_its_node(odd):
    node = odd.tree.find(Odd)
    node.after(0.1, lambda: node.count)
    with pytest.raises(SnapshotError, match=r"Thing.*<lambda>` is a closure"):
        odd.snapshot()


def test_seeking_plays_from_the_start_when_nothing_can_be_copied(odd, monkeypatch):
    monkeypatch.setattr(Odd, "ready", lambda self: setattr(self, "held", (each for each in "ab")))
    odd.restart(1)
    timeline = Timeline(odd)
    timeline.seek(70)
    expected = odd.checksum(), odd.tree.find(Odd).position
    timeline.seek(100)
    assert timeline.seek(70)
    assert (odd.checksum(), odd.tree.find(Odd).position) == expected
    assert re.search("Thing.*generator", timeline.problem)


def test_a_frozen_record_of_constants_is_shared(odd):
    speed = Vec2(1, 2)
    for value in (Pair("a", speed), speed):
        assert copy_of(odd, value) is value


def test_closures_over_constants_are_copied_with_the_variable_that_they_share(odd):
    tick, read = counter()
    tick()
    tick_copy, read_copy = copy_of(odd, (tick, read))
    tick_copy()
    assert (read(), read_copy()) == (1, 2)


def test_a_snapshot_is_collected_with_the_node_outside_that_it_points_to_and_that_holds_it(odd):
    viewer = SceneTree().add(Odd())
    odd.tree.host = viewer
    assert copy_of(odd, viewer) is viewer
    viewer.held = odd.snapshot()
    watched = weakref.ref(viewer)
    odd.tree.host = odd.tree.find(Odd).held = viewer = None
    gc.collect()
    assert watched() is None


def test_nodes_in_records_keys_and_bound_methods_lead_to_the_copies(odd):
    old = odd.tree.find(Odd)
    pair, keyed, method = copy_of(odd, (Pair(old), {old: 1}, functools.partial(old.move_by, Vec2(5, 0))))
    new = odd.tree.find(Odd)
    method()
    assert (pair.first, keyed[new], new.position.x, old.position.x) == (new, 1, 5, 0)


def test_a_view_of_an_array_stays_one(odd):
    table = np.arange(12.0).reshape(3, 4)
    copy, view = copy_of(odd, (table, table[1:, ::-2]))
    view[0, 0] = -1
    assert (copy[1, 3], table[1, 3], view.shape) == (-1, 7, (2, 2))


def test_a_long_chain_of_nodes_is_not_too_deep(odd):
    last = None
    for _ in range(2000):
        node = Odd()
        node.held = last
        last = node
    node = copy_of(odd, last)
    for _ in range(1999):
        node = node.held
    assert isinstance(node, Node)
    assert node.held is None


def test_of_two_tweens_the_newer_still_wins_after_a_restore(odd):
    node = odd.tree.find(Odd)
    node.create_tween().to(node, "opacity", 0.0, 2.0)
    odd.step()
    node.create_tween().to(node, "opacity", 0.5, 0.5)
    odd.step()
    odd.restore(odd.snapshot())
    odd.tree.run_for(3)
    assert odd.tree.find(Odd).opacity == 0.5
