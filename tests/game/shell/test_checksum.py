"""A replay is verified only if it is the same run."""

import json
import random
import struct
import sys
from typing import Annotated

import attrs
import pytest

from engine import (
    AnimatedSprite,
    Area,
    Button,
    CanvasLayer,
    Child,
    Color,
    Label,
    Menu,
    Node2D,
    Sprite,
    SpriteName,
    Vec2,
    prop,
    state,
)
from game import SHIPPED, Content, Game, Level, Run
from game.shell.run.checksum import random_state
from game.shell.run.playback import first_difference, replay_run
from game.shell.saves.replay import Replay
from tests.engine.sheet_files import gif
from tests.game.shell.keys import Person

YARD = """
type: Level
children:
  Hero:
    type: Area
    children:
      Health: {type: Health, hits: 3}
      Look: {type: Sprite, texture: invaders/life}
  Coins: {type: Counter}
  Clock: {type: Timer, wait_time: 9, autostart: true}
  Steps: {type: Sequence, steps: [{wait: 5}, {call: ..win}]}
  Mood: {type: States, children: {Calm: {type: Node}, Cross: {type: Node}}}
  Maker: {type: Spawner, spawns: {type: Node2D}}
  Cursor: {type: Sprite, texture: invaders/life, children: {Steer: {type: Steer}}}
  Bait: {type: Node2D, groups: [bait]}
  Gun: {type: Attack, position: [99, 99], steps: [{ring: {count: 8}}, {wait: 5}]}
  Cloud: {type: Sprite, texture: invaders/life}
  Sparks: {type: Particles}
  Hud:
    type: CanvasLayer
    children:
      Text: {type: Label, text: Go}
      Blink: {type: Timer, autostart: true}
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def changes_the_checksum(run, path, change):
    for _ in range(5):
        run.step()
    start = run.snapshot()
    run.step()
    plain = run.checksum()
    run.restore(start)
    change(run.level.get_node(path))
    run.step()
    return run.checksum() != plain


def setting(name, value):
    return lambda node: setattr(node, name, value)


def verify(content, recording, tmp_path):
    (tmp_path / "run.replay").write_bytes(recording)
    replay = Replay.load(tmp_path / "run.replay")
    return first_difference(replay_run(content, replay, "run.replay"), replay) is None


@pytest.mark.parametrize(
    ("path", "change", "is_play"),
    [
        ("Hero", setting("position", Vec2(1, 0)), True),
        ("Hero", setting("size", Vec2(2, 2)), True),
        ("Hero", setting("process_mode", "disabled"), True),
        ("Hero", lambda node: node.take_damage(), True),
        ("Hero", lambda node: node.queue_free(), True),
        ("Coins", lambda node: node.add(), True),
        ("Clock", lambda node: node.start(), True),
        ("Steps", lambda node: node.stop(), True),
        ("Mood", lambda node: node.next(), True),
        ("Maker", lambda node: node.spawn(), True),
        ("Cursor", setting("position", Vec2(1, 0)), True),
        ("Bait", setting("position", Vec2(1, 0)), True),
        ("Gun", lambda node: node.start(), True),
        ("Coins", lambda node: node.tree.director.boost("invaders.player.speed", 2, 0, None), True),
        ("Hero", setting("tint", Color.parse("red")), False),
        ("Hero", setting("visible", False), False),
        ("Hero/Look", setting("position", Vec2(1, 0)), False),
        ("Cloud", lambda node: node.queue_free(), False),
        ("Sparks", lambda node: node.burst(), False),
        ("Hud/Text", setting("text", "Stop"), False),
        ("Hud/Blink", lambda node: node.stop(), False),
    ],
)
def test_the_checksum_of_a_yaml_game_covers_play_and_not_looks(content, tmp_path, path, change, is_play):
    run = Run(content, write(tmp_path / "yard.yaml", YARD), seed=1)
    assert changes_the_checksum(run, path, change) == is_play


@attrs.define
class Bag:
    keys: int = 0
    inner: object = None


class Purse:
    def __init__(self):
        self.coins = 0


class Moth(Sprite):
    purse: Purse = state(factory=Purse)
    wings: SpriteName = prop("", "")
    reach: Annotated[float, "pixels"] = prop(1.0, "")
    glow_color: Color = state(Color.parse("white"))
    _fall: float = state(0.0)
    seen: set = state(factory=set)
    counts: dict = state(factory=dict)
    bag: Bag = state(factory=Bag)


class Dust(Area):
    swirl: float = state(0.0)

    def checked_state(self):
        return ()


class Score(Label):
    shown: int = state(0)


class Gauge(Node2D):
    shown: int = state(0)


class Night(Level):
    lamp = Child(Sprite, "Lamp")
    hud = Child(CanvasLayer, "Hud")
    hour: int = state(0)


NIGHT = """
type: Night
children:
  Moth: {type: Moth}
  Lamp: {type: Sprite}
  Dust: {type: Dust}
  Score: {type: Score}
  Hud: {type: CanvasLayer, children: {Gauge: {type: Gauge}}}
"""


@pytest.mark.parametrize(
    ("path", "change", "is_play"),
    [
        (".", setting("hour", 1), True),
        ("Lamp", setting("position", Vec2(1, 0)), True),
        ("Moth", setting("position", Vec2(1, 0)), True),
        ("Moth", setting("reach", 2.0), True),
        ("Moth", setting("_fall", float("inf")), True),
        ("Moth", lambda node: node.seen.add("lamp"), True),
        ("Moth", lambda node: node.counts.update(lamp=1), True),
        ("Moth", lambda node: setattr(node.bag, "keys", 1), True),
        ("Moth", lambda node: setattr(node.bag, "inner", node.bag), True),
        ("Moth", lambda node: setattr(node.purse, "coins", 1), True),
        ("Moth", setting("wings", "invaders/life"), False),
        ("Moth", setting("glow_color", Color.parse("red")), False),
        ("Moth", setting("rotation", 20), False),
        ("Moth", setting("frame", 1), False),
        ("Dust", setting("swirl", 1.0), False),
        ("Score", setting("shown", 1), False),
        ("Hud/Gauge", setting("shown", 1), False),
    ],
)
def test_a_programmers_nodes_are_covered_with_no_code(tmp_path, path, change, is_play):
    write(tmp_path / "levels/night.yaml", NIGHT)
    game = Game(name="night", nodes=[Moth, Dust, Score, Gauge, Night], data=tmp_path)
    run = Run(Content(plugins=[game]), "night", seed=1)
    assert changes_the_checksum(run, path, change) == is_play


def test_midnight_snack_with_its_inputs_reversed_is_not_verified(content, tmp_path):
    run = Run(Content(SHIPPED / "examples/snack"), "snack", seed=1)
    for actions, ticks in (([], 30), (["fire"], 1), ([], 30), (["down"], 30)):
        for _ in range(ticks):
            run.step(actions)
    assert verify(content, run.recording(), tmp_path)
    assert not verify(content, run.recording().replace(b'[30, "down"]', b'[30, "up"]'), tmp_path)


@pytest.mark.skipif(struct.calcsize("P") != 8 or sys.implementation.name != "cpython", reason="not 64 bits")
def test_the_random_state_is_what_released_replays_hold():
    for seed in range(50):
        generator = random.Random(seed)
        generator.getrandbits(seed * 500)
        assert random_state(generator) == hash(generator.getstate()[1])


def test_the_random_state_is_the_same_on_every_machine():
    assert random_state(random.Random("rules 1")) == 7814342497862007839


def borrowing_run(tmp_path):
    write(tmp_path / "duel/levels/duel.yaml", "type: Level\nchildren:\n  Ship: {scene: invaders/player}\n")
    write(tmp_path / "duel/tunables.yaml", "invaders: {player: {speed: 400}}\n")
    run = Run(Content(tmp_path / "duel"), "duel", seed=1)
    for _ in range(30):
        run.step(["right"])
    return run


def test_a_replay_carries_the_tunables_of_a_game_whose_node_it_borrows(content, tmp_path):
    assert verify(content, borrowing_run(tmp_path).recording(), tmp_path)


@pytest.mark.parametrize("other", [{"moth": {"lift": 3}}, {"haunt": {"renamed": 1}}])
def test_a_game_that_a_replay_never_used_may_go_or_change(content, tmp_path, other):
    fields = json.loads(borrowing_run(tmp_path).recording())
    fields["tunables"].update(other)
    assert verify(content, json.dumps(fields).encode(), tmp_path)


BONUS = """
scene: levels/invaders
connections:
  - {signal: .high_score_passed, to: .add_points, args: {points: 500}}
"""


@pytest.mark.parametrize(("slows_down", "bonus"), [(False, 500), (True, 0)])
def test_a_run_that_is_paid_for_passing_the_high_score_replays(
    content, saves_folder, tmp_path, slows_down, bonus
):
    level = write(tmp_path / "bonus.yaml", BONUS)
    me = Person.launch(content, saves_folder)
    me.app.play(level)
    me.score_above(20)
    me.app.play(level)
    me.hold(0.1)
    if slows_down:
        me.profile.settings.set_option("speed", 75)
    score = me.score_above(me.level.score_to_beat)
    assert bonus < score < bonus + 500
    assert verify(content, me.run.recording(), tmp_path)
    me.app.watch()
    viewer = me.app.screen
    me.until(lambda: viewer.tick == viewer.replay.ticks)
    assert (viewer.run.level.score, viewer.run.level.is_scored) == (score, False)
    assert viewer.timeline.differs_at is None
    me.quit()


class Puff(Level):
    def begin(self):
        self.add_child(AnimatedSprite(texture="puff", loop=False)).finished.connect(self.win)


def test_a_replay_carries_the_times_of_a_sheet_that_only_python_names(tmp_path):
    write(tmp_path / "levels/puff.yaml", "type: Puff\n")
    picture = write(tmp_path / "assets/sprites/puff.gif", "")
    picture.write_bytes(gif([100, 100]))
    plugins = [Game(name="puff", nodes=[Puff], data=tmp_path)]
    run = Run(Content(plugins=plugins), "puff", seed=1)
    for _ in range(20):
        run.step()
    assert run.level.result == "won"
    picture.write_bytes(gif([5000, 5000]))
    assert verify(Content(plugins=plugins), run.recording(), tmp_path)


def test_a_key_that_a_scene_listens_for_counts_whatever_it_moves(content, tmp_path):
    level = write(tmp_path / "key.yaml", "type: Level\nchildren: {Key: {type: ActionInput, action: left}}\n")
    runs = [Run(content, level, seed=1) for _ in range(2)]
    for run, action in zip(runs, ("left", "right"), strict=True):
        run.step([action])
        run.step()
    assert runs[0].checksum() != runs[1].checksum()


def test_the_order_of_a_set_in_a_checked_state_makes_no_difference(content, monkeypatch):
    run = Run(content, "invaders", seed=1)
    checksums = set()
    # These collide in a small set, so its order is that of insertion.
    for numbers in ([0, 8], [8, 0]):
        monkeypatch.setattr(run.level, "checked_state", lambda numbers=numbers: frozenset(numbers))
        checksums.add(run.checksum())
    assert len(checksums) == 1


def test_a_click_on_a_menu_in_the_world_does_not_depend_on_the_shake(tree):
    menu = tree.add(Menu(button_size=Vec2(20, 20)))
    button = menu.add_child(Button())
    tree.step()
    tree.camera_offset = tree.camera_shake = Vec2(5, 0)
    assert (menu.button_at(Vec2(-8, 0)), menu.button_at(Vec2(13, 0))) == (button, None)
