"""Recording, and what is kept."""

import json
import random

import pytest

from engine.core.actions import INTERRUPT
from game import Content
from game.shell.run.playback import first_difference, replay_run
from game.shell.saves.profile import Profile
from game.shell.saves.replay import Replay
from tools.games import GAMES

KEYS = ["left", "right", "up", "down", "space", "x", "c", "v", "e", "lshift", "pad_left", "pad_a"]


def verifies(content, path):
    replay = Replay.load(path)
    return first_difference(replay_run(content, replay, path.name), replay) is None


# For each tick, the keys that go down or up on it.
EVERY_KEY = [
    *([(key, True)] if tick == 0 else [] for key in KEYS for tick in range(3)),
    *([(key, False)] if tick == 0 else [] for key in KEYS for tick in range(5)),
]


@pytest.fixture
def presses(request):
    """Every key in turn, and then keys at random, seeded by the test's name."""
    rng = random.Random(request.node.name)
    counts = rng.choices(range(4), k=200)
    return EVERY_KEY + [[(key, rng.random() < 0.5) for key in rng.choices(KEYS, k=count)] for count in counts]


def mash(me, presses, ticks, between=lambda tick: None):
    """The same keys on the same ticks of the game, whatever happens `between` them."""
    for tick in range(ticks):
        for key, is_down in presses[tick % len(presses)]:
            me.tree.input.key(key, is_down)
        between(tick)
        me.tree.step()


def kept(me):
    return {path.stem: Replay.load(path) for path in me.profile.replays.paths()}


@pytest.mark.parametrize("game", GAMES)
def test_a_run_with_pauses_and_changes_of_options_verifies(launch, content, game, tmp_path, presses):
    def interrupt(tick):
        if tick % 100 == 50:
            me.tree.input.clear()
            me.tree.input.tap(INTERRUPT)
            me.tree.step(tick % 7 + 1)
            way = ["Options", "Keys, sound and comfort"] if game == "haunt" else ["Options"]
            me.tree.input.clear()
            me.tree.run_for(1)
            me.choose(*way, "Screen shake", "Reduced flashes", "Game speed", *["Back"] * len(way))
            me.profile.settings.set_option("resume_held_key", tick % 200 == 50)
            me.press("escape")

    me = launch(game, content, tmp_path, record_to=tmp_path / "run.replay")
    me.press("enter")
    mash(me, presses, 500, interrupt)
    me.quit()
    assert Replay.load(tmp_path / "run.replay").ticks > 500
    assert verifies(content, tmp_path / "run.replay")


@pytest.mark.parametrize("game", GAMES)
def test_effects_settings_pauses_and_the_high_score_do_not_change_a_recording(
    launch, content, game, tmp_path, presses
):
    def pause(tick):
        if tick % 90 == 0:
            me.app.open(f"{game}/pause")
            waiting, me.tree.input._waiting = me.tree.input._waiting, []
            me.tree.step(20)
            me.front.close()
            me.tree.input._waiting = waiting

    recordings = []
    for between in (lambda tick: None, pause):
        me = launch(game, content, tmp_path)
        if recordings:
            me.choose("Options", *(["Keys, sound and comfort"] if game != "invaders" else []))
            me.choose("Screen shake", "Reduced flashes", "Colour-blind palette", "Effects volume")
            me.press(*["escape"] * len(me.app.pages))
            me.focus(me.buttons[0])
        me.press("enter")
        mash(me, presses, 400, between)
        me.quit()
        recordings.append({**json.loads(me.profile.replays.paths()[0].read_bytes()), "stakes": None})
    assert recordings[0] == recordings[1]


@pytest.mark.parametrize("game", GAMES)
def test_a_run_after_a_restart_in_place_verifies_on_a_new_level(launch, content, game, tmp_path, presses):
    me = launch(game, content, tmp_path, seed=None)
    me.press("enter")
    mash(me, presses, 400)
    me.app.restart()
    mash(me, presses, 300)
    me.quit()
    assert kept(me)["last"].ticks == 300
    assert verifies(content, me.profile.replays.paths()[0])


def test_a_replay_carries_the_scenes_and_tunables_that_it_was_played_with(launch, content, tmp_path):
    (level := tmp_path / "data" / "levels" / "invaders.yaml").parent.mkdir(parents=True)
    level.write_text(
        (content.folders.data[0] / "levels/invaders.yaml").read_text().replace("rows: 5", "rows: 2")
    )
    me = launch(content=Content(tmp_path / "data", settings=["invaders.player.speed=33"]))
    me.choose("Play")
    assert len(me.level.formation.enemies) == 22
    mash(me, EVERY_KEY, 100)
    me.quit()
    level.unlink()
    assert verifies(content, me.profile.replays.paths()[0])


def test_actions_are_recorded_by_name_and_not_by_key(me):
    me.profile.settings.bind("left", "j")
    me.app.apply_settings()
    me.choose("Play")
    me.hold(0.1, "j", "enter")
    me.quit()
    replay = kept(me)["last"]
    assert {replay.actions_at(tick + 1) for tick in range(replay.ticks)} == {("left",), ()}


def test_the_last_run_and_each_best_run_are_kept(me):
    me.choose("Play")
    best = me.score_above(50)
    me.leave()
    me.choose("More levels")
    me.press("enter")
    other = me.score_above(0)
    title = me.level.title
    me.leave()
    me.choose("Play")
    me.hold(0.2, "left")
    me.leave()
    me.choose("Records", "Replays")
    assert [(button.text, button.detail) for button in me.menu.buttons[:-1]] == [
        ("Last run: Invaders", "0"),
        ("Best: Invaders", str(best)),
        (f"Best: {title}", str(other)),
    ]


def test_of_two_copies_the_better_replay_survives(launch):
    first, second = launch(), launch()
    for me, points in ((first, 50), (second, 0)):
        me.choose("Play")
        me.score_above(points)
        me.quit()
    assert kept(second)["best-invaders"].score == first.level.score > second.level.score


def test_level_files_with_like_names_keep_separate_best_runs_inside_the_folder(saves_folder):
    profile = Profile(saves_folder)
    for key in ("file:/a/b.yaml", "file:/a-b.yaml", "file:/A/b.yaml", "../é" * 99):
        profile.replays.keep(b"{}", key)
    assert len(profile.replays.paths()) == 4


def test_a_record_file_that_cannot_be_written_costs_only_a_notice(launch, tmp_path, capsys):
    me = launch(record_to=tmp_path / "gone" / "run.replay")
    me.choose("Play")
    score = me.score_above(0)
    me.quit()
    assert capsys.readouterr().err.startswith(f"Cannot write the replay to {tmp_path / 'gone'}")
    assert kept(me)["last"].score == score


def test_the_list_says_when_there_are_no_replays(me):
    me.choose("Records", "Replays")
    assert me.buttons == ["No replays yet: play a game!", "Back"]


def test_a_damaged_replay_is_listed_explained_and_then_replaced(me, saves_folder):
    (saves_folder / "replays").mkdir(parents=True)
    (saves_folder / "replays" / "last.replay").write_text('{"kind": "invaders replay", "for')
    me.choose("Records", "Replays")
    assert me.button("last").detail == "cannot be read"
    me.choose("last")
    assert "cut off" in str(me.app.messages.problem)
    me.choose("Back", "Back", "Play")
    me.leave()
    assert kept(me)["last"].level
