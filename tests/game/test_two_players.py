"""Two players on one screen: their rules, keys, pads, scores and replays."""

import re

import pytest
from click.testing import CliRunner

from engine import Vec2, with_strength
from engine.backend.gamepads import Gamepads
from game import Run
from game.cli.main import main
from game.haunt.tools import Broom, SaltShaker
from game.invaders.bullet import bullets_of
from game.invaders.player import Player
from game.shell.run.playback import first_difference, replay_run
from game.shell.run.script import read_script
from game.shell.saves.replay import Replay
from game.studio.reload import refresh_campaign
from tests.engine.backend.test_gamepads import Manager, Pad
from tests.game.playing import Played, command, manual, mistakes_in, write
from tests.game.shell.keys import Person

WAVE = "levels/invaders_arcade/first_contact"
NIGHT = "levels/haunt_nights/lodge"
TWO = {"players": 2}


@pytest.fixture
def wave(content):
    run = Played(content, WAVE, players=2)
    run.step()
    return run


@pytest.fixture
def night(content):
    return Played(content, NIGHT, players=2)


@pytest.fixture
def me(content, saves_folder):
    person = Person.launch(content, saves_folder)
    yield person
    person.profile.flush()


def xs(run):
    return [ship.position.x for ship in run.stage.tree.find_all(Player)]


def moves(me, act):
    """Which way each ship goes."""
    before = xs(me.run)
    act()
    return [(x > was) - (x < was) for x, was in zip(xs(me.run), before, strict=True)]


def take(run, walker, tool):
    walker.position = tool.position
    run.tap("grab" if walker.player == 1 else "grab_2")


# Invaders


def test_with_one_player_the_second_ship_is_not_there(content):
    assert len(xs(Played(content, WAVE))) == 1


def test_each_ship_has_its_own_shot_in_the_air(wave):
    wave.hold(0.1, "fire")
    wave.hold(0.1, "fire", "fire_2")
    assert [bullet.player for bullet in bullets_of(wave.level, "player")] == [1, 2]


def test_the_ships_share_their_lives_and_the_last_ends_the_run(wave):
    ships = wave.tree.find_all(Player)
    for left in range(wave.level.player.lives, 0, -1):
        assert [ship.lives for ship in ships] == [left, left] and not wave.is_over
        ships[left % 2].safe_for = 0
        ships[left % 2].hit()
    assert wave.level.result == "lost"


@pytest.mark.parametrize(("action", "player"), [("fire", 1), ("fire_2", 2)])
def test_points_go_to_the_ship_that_shot(wave, action, player):
    wave.until(lambda: wave.level.score, action)
    assert wave.level.share_of(player) == wave.level.score


def test_points_that_are_nobodys_are_split_evenly(night):
    for _ in range(4):
        night.level.add_points(5)
    assert [night.level.share_of(player) for player in (1, 2)] == [10, 10]


def test_a_stick_slows_the_arcades_ship_and_not_the_classic_one(content):
    def distance(level, action):
        run = Played(content, level)
        run.hold(0.2, action)
        return 320 - run.level.player.position.x

    half = with_strength("left", 0.5)
    assert distance(WAVE, half) == pytest.approx(distance(WAVE, "left") / 2)
    assert distance("invaders", half) == distance("invaders", "left")


@pytest.mark.parametrize("players", [1, 2])
def test_a_live_reload_keeps_as_many_ships(content, players):
    run = Played(content, "campaigns/invaders_arcade", players=players)
    run.until(lambda: run.stage, bot=True)
    refresh_campaign(run.level)
    assert len(xs(run)) == players


# Haunt


def test_one_takes_the_broom_and_one_the_salt_and_they_can_swap(night):
    grandma = night.level.grandma
    grandpa = grandma.partner
    broom = night.tree.find(Broom)
    shaker = night.tree.find(SaltShaker)
    take(night, grandma, broom)
    take(night, grandpa, shaker)
    assert (grandma.tool, grandma.pocket, grandpa.tool, grandpa.pocket) == (broom, None, None, shaker)
    night.tap("fire_2")
    assert len(night.events("salt_laid")) == 1
    night.tap("grab")
    take(night, grandpa, broom)
    take(night, grandma, shaker)
    assert (grandma.tool, grandma.pocket, grandpa.tool, grandpa.pocket) == (None, shaker, broom, None)


def test_neither_walks_out_of_the_view(content):
    run = Played(content, "levels/haunt_nights/castle", players=2)
    grandma = run.level.grandma
    grid = run.level.house.grid
    row = max(range(grid.height), key=lambda y: sum(not grid.is_solid(x, y) for x in range(grid.width)))
    left = next(x for x in range(grid.width) if not any(grid.is_solid(x + n, row) for n in range(4)))
    grandma.position = Vec2(left + 3.5, row + 0.5) * grid.side
    grandma.partner.position = grandma.position + (600, 0)
    start = grandma.position.x
    run.hold(0.5, "left")
    assert 7 < start - grandma.position.x < 11
    assert all(run.tree.view.contains(each.global_position) for each in (grandma, grandma.partner))


@pytest.mark.parametrize("player", [1, 2])
def test_a_mirror_that_would_part_them_takes_both(content, player):
    run = Played(content, "levels/haunt_nights/castle", players=2)
    walkers = run.tree.nodes_in_group("player")
    mirror = run.level.house.get_node("WestMirror")
    for each in walkers:
        each.position = mirror.position - (0, 24)
    run.hold(0.1)
    run.until(lambda: walkers[player - 1].position.x > 900, "down" if player == 1 else "down_2", seconds=2)
    run.hold(0.1)
    assert walkers[0].position == walkers[1].position


def test_grandpa_starts_on_free_floor_and_a_restart_makes_no_third(night):
    night.restart(1)
    [_, grandpa] = night.tree.nodes_in_group("player")
    grid = night.level.house.grid
    assert grandpa is night.level.grandma.partner and not grid.is_solid(*grid.cell_at(grandpa.position))


# Bots, scripts and replays


def test_two_bots_win_a_stage_and_their_shares_carry_into_the_next(content):
    run = Played(content, "campaigns/invaders_arcade", players=2)
    run.until(lambda: run.level.number == 2, bot=True)
    shares = [run.level.share_of(player) for player in (1, 2)]
    assert min(shares) > run.level.score / 5
    assert [run.stage.share_of(player) for player in (1, 2)] == shares


def test_two_bots_take_a_tool_each_and_a_snapshot_keeps_them(night):
    night.bot_plays(3)
    snapshot = night.snapshot()
    night.bot_plays(6)
    checksum = night.checksum()
    night.restore(snapshot)
    night.bot_plays(6)
    grandma = night.level.grandma
    assert night.checksum() == checksum and grandma.tool and grandma.partner.pocket


@pytest.mark.slow
@pytest.mark.parametrize("campaign", ["invaders_arcade", "haunt_nights"])
def test_two_bots_finish_together(content, campaign):
    run = Played(content, f"campaigns/{campaign}", players=2)
    run.bot_plays(2000)
    assert run.level.result == "won"


def test_a_script_plays_both_with_sticks_and_its_replay_is_exact(content, tmp_path):
    steps = (
        "[{at: 0, hold: [left], strength: 0.25, seconds: 1}, {at: 0, hold: [right_2, fire_2], seconds: 1}]"
    )
    script = read_script(write(tmp_path, steps, "script.yaml"), content)
    run = Run(content, WAVE, 1, TWO)
    for _ in range(70):
        run.step(script(run))
    first, second = xs(run)
    assert second - 350 == pytest.approx(4 * (290 - first), abs=4) and first < 290
    assert b'"inputs": [[60, "left:2/8", "right_2", "fire_2"], [10]]' in run.recording()
    (tmp_path / "run.replay").write_bytes(run.recording())
    replay = Replay.load(tmp_path / "run.replay")
    again = replay_run(content, replay, "replay")
    assert first_difference(again, replay) is None and xs(again) == [first, second]


def test_a_level_for_one_refuses_two(content, tmp_path):
    result = CliRunner().invoke(main, ["simulate", "invaders", "--players", "2"])
    assert result.exit_code == 2 and re.search("for two, name .*haunt_nights", result.output)
    with pytest.raises(ValueError, match="no option `players`"):
        Run(content, "invaders", 1, TWO)
    [(_, message)] = mistakes_in(content, write(tmp_path, "{type: Level, players: 2}"))
    assert "most_players: 2" in message


def test_a_campaign_takes_two_only_if_all_its_stages_do(content, tmp_path):
    text = "type: Campaign\nparts: [{stage: invaders_arcade/hawks}, {stage: invaders}]"
    with pytest.raises(ValueError, match="no option `players`"):
        Run(content, write(tmp_path, text), 1, TWO)
    [(_, message)] = mistakes_in(content, write(tmp_path, f"{text}\nmost_players: 2", "both.yaml"))
    assert "give this level `most_players: 2`" in message


def test_the_manuals_level_for_two_plays(content, tmp_path):
    level = write(tmp_path, re.search(r"```yaml\n(.*?)```", manual("behaviour.md#Two players"), re.DOTALL)[1])
    run = Played(content, level, players=2)
    run.hold(0.5, "up_2")
    assert [each.position.y for each in run.level.children] == pytest.approx([180, 130])
    assert "running" in command("simulate", level, "--players", 2, "--seconds", 0.1)


# At the keys


def test_each_has_half_of_the_keyboard_and_alone_the_first_has_all_of_it(me):
    me.app.play(WAVE, TWO)
    me.tree.step()
    assert moves(me, lambda: me.hold(0.1, "a")) == [-1, 0]
    assert moves(me, lambda: me.hold(0.1, "d", "left")) == [1, -1]
    me.app.play(WAVE)
    assert moves(me, lambda: me.hold(0.1, "left")) == [-1]
    assert "left_2" not in me.run.recording().decode().partition('"stakes"')[0]


def test_the_second_players_keys_are_rebound_and_the_first_gives_way(me):
    settings = me.profile.settings
    me.app.play(WAVE, TWO)
    me.app.open("ui/keys")
    me.choose("Player 2: Fire / use")
    me.press("z")
    assert (settings.keys("fire"), settings.keys("fire_2")) == (("space", "pad_a"), ("z", "pad_a"))
    assert not settings.conflicts("fire") and not settings.conflicts("fire_2")
    settings.bind("left", "left")
    assert settings.keys("left") == ("a", "pad_left")
    settings.bind("fire_2", "right")
    assert [each.key for each in settings.conflicts("fire_2")] == ["right_2"]
    settings.bind("right_2", "a")
    assert [each.key for each in settings.conflicts("right_2")] == []
    settings.bind("left", "a")
    assert [each.key for each in settings.conflicts("right_2")] == ["left"]
    settings.bind("fire_2", "p")
    assert [each.key for each in settings.conflicts("fire_2")] == ["pause"]


def test_each_pad_flies_its_own_ship_and_either_pauses(me):
    first, second = pads = Pad(), Pad()
    # pyglet holds its handlers weakly.
    me.gamepads = Gamepads(me.tree.input, Manager(*pads), lambda: True)
    first.tap("y")
    me.tree.step()
    me.app.play(WAVE, TWO)
    me.tree.step()
    assert moves(me, lambda: (second.lean(0.6), me.tree.step(5))) == [0, 1]
    assert moves(me, lambda: (first.lean(-1), me.tree.step(5))) == [-1, 1]
    assert me.run.recorder.replay.actions_at(me.run.tree.ticks) == ("right_2:4/8", "left")
    second.tap("start")
    me.tree.step()
    assert me.tree.paused
    second.tap("a")
    me.tree.step()
    assert not me.tree.paused


def test_a_run_of_two_from_the_menu_is_scored_apart(me):
    me.app.open("invaders/arcade")
    me.choose("Two players")
    me.until(lambda: me.tree.run_for(1) or me.press("enter") or me.run.stage, seconds=1)
    me.until(lambda: me.level.score, "enter")
    me.app.session.keep()
    scores = me.profile.scores
    assert scores.high_score("campaigns/invaders_arcade/players-2") == me.level.share_of(2) > 0
    assert scores.high_score("campaigns/invaders_arcade") == 0
    [entry] = me.profile.top_tens.leaders(["invaders"])
    assert entry.title == "Invaders Arcade (2 players)"


def test_two_go_on_from_the_stage_that_two_have_reached(me):
    me.profile.scores.set_record("campaigns/haunt_nights/players-2", 1)
    me.profile.scores.set_upgrades("campaigns/haunt_nights/players-2", ("cocoa",))
    me.app.open("haunt/nights")
    assert not any(text.startswith("Continue") for text in me.buttons)
    me.choose("Two players, from night 2")
    assert (me.level.players, me.level.stage, me.level.taken) == (2, 2, ("cocoa",))


@pytest.mark.parametrize(("seconds", "fires"), [(0.1, False), (0.5, True)])
def test_fire_that_is_held_from_the_menu_fires_and_a_tap_does_not(me, seconds, fires):
    me.hold(seconds, "space")
    assert (b'"fire"' in me.run.recording().partition(b'"stakes"')[0]) == fires
    me.tree.step()
    assert not me.tree.input.held


def test_fire_that_is_held_from_the_pause_page_fires(me):
    me.press("enter")
    me.tree.run_for(0.5)
    me.press("escape")
    me.hold(0.5, "space")
    assert b'"fire"' in me.run.recording().partition(b'"stakes"')[0]
