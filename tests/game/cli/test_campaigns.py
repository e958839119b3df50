"""Campaigns, on the example in docs/scenes.md."""

import json
import re
from pathlib import Path

import pytest

from engine import ContentError
from game import Content, Run
from game.shell.nodes import CampaignLabel
from game.shell.run.playback import first_difference, replay_run
from game.shell.saves.replay import Replay
from game.shell.saves.replay_summary import summary_of
from game.shell.ui.lists import levels_of
from game.studio.workshop import Workshop
from tests.game.playing import manual
from tests.game.shell.keys import Person

PAGE = manual("scenes.md#Campaigns")
SCOUTS = "stage: patrol/scouts"
BOOST = "boosts: [{tunable: invaders.player.speed, plus: 40}]"


@pytest.fixture(autouse=True)
def mine(tmp_path):
    for name, text in re.findall(r"```yaml\n# (\S+)\n(.*?)```", PAGE, re.DOTALL):
        path = tmp_path / "mine" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return tmp_path / "mine"


@pytest.fixture
def start(mine):
    def start(text=None, seed=1, **options):
        if text:
            (mine / "campaigns" / "patrol.yaml").write_text(f"type: Campaign\n{text}\n")
        return Run(Content(mine), "campaigns/patrol", seed, options)

    return start


@pytest.fixture
def me(mine, saves_folder):
    person = Person.launch(Content(mine), saves_folder)
    yield person
    person.profile.flush()


def play_until(run, is_done, player=Run.bot_actions):
    for _ in range(20_000):
        if is_done():
            return
        run.step(player(run))
    raise AssertionError("it did not happen")


def next_stage(run):
    number = run.level.number
    run.stage.win()
    play_until(run, lambda: run.level.number > number)


def speed(run):
    return run.stage.tree.get(type(run.recorder.content.tunables.invaders)).player.speed


def test_the_commands_of_the_page_work(invaders, at_the_window):
    check, play, runs, endless = re.findall(r"^invaders (.*)", PAGE, re.MULTILINE)
    assert invaders(check).output.startswith("No mistakes")
    assert at_the_window(play, lambda me: me.level.title) == "Patrol"
    assert re.search(r"stage +reached +cleared\n1 +2 +2\n", invaders(runs).output)
    assert int(re.search(r"stage (\d+)", invaders(endless, "--seed", 1).output)[1]) > 2


def test_it_is_one_run_with_one_replay_and_a_bot_stops_at_the_endless_part(invaders):
    lines = invaders("simulate patrol --data mine --bot --seed 1 --events --record r").output.splitlines()
    events = [json.loads(line) for line in lines]
    started = [(each["stage"], each["level"]) for each in events if each["event"] == "stage_started"]
    assert started == [(1, "patrol/scouts"), (2, "patrol/scouts")]
    assert events[-1]["result"] == "won"
    assert "verified" in invaders("replay r --verify").output


@pytest.mark.parametrize(
    ("line", "message"),
    [("patrol --stage 9", "choose from 1 to 3"), ("pincer --stage 2", "is for a campaign")],
)
def test_a_stage_that_is_not_there_is_bad_usage(invaders, line, message):
    assert message in invaders(f"simulate {line} --data mine", status=2).output


@pytest.mark.parametrize("period", [1, 8, 30])
def test_held_or_tapped_fire_skips_nothing(start, period):
    run = start(f"parts: [card: {{title: Hi}}, {SCOUTS}]")
    for tick in range(600):
        run.step(["fire"] if tick % period == 0 else [])
    assert run.stage is None
    for actions in [[]] * 46 + [["fire"]]:
        run.step(actions)
    assert run.stage is not None


@pytest.mark.parametrize("level", ["patrol/scouts", "barrage", "haunt"])
@pytest.mark.parametrize(("carries", "used", "score"), [("[]", 0, 0), ("[lives, score]", 2, 70)])
def test_lives_and_score_carry_over_only_if_listed(start, level, carries, used, score):
    run = start(f"carries: {carries}\nparts: [stage: {level}, stage: {level}]")
    run.stage.set_lives_used(2)
    run.stage.add_points(70)
    next_stage(run)
    assert (run.stage.lives_used(), run.stage.score, run.level.score) == (used, score, 70)


@pytest.mark.parametrize(("carries", "expected"), [("[]", 180), ("[boosts]", 181)])
def test_an_upgrade_lasts_and_counts_once_and_a_pick_up_lasts_if_listed(start, carries, expected):
    upgrades = f"upgrades: {{a: {{title: A, {BOOST}}}}}"
    run = start(f"carries: {carries}\n{upgrades}\nparts: [choice: {{}}, {SCOUTS}, choice: {{}}, {SCOUTS}]")
    play_until(run, lambda: run.stage)
    run.stage.tree.director.boost("invaders.player.speed", 1, 1, None)
    next_stage(run)
    assert (run.level.taken, speed(run)) == (("a",), expected)


def test_an_upgrade_with_seconds_lasts_that_long_in_each_stage(start):
    upgrades = f"upgrades: {{a: {{title: A, {BOOST.replace('40', '40, seconds: 0.5')}}}}}"
    run = start(f"{upgrades}\nparts: [choice: {{}}, {SCOUTS}, {SCOUTS}]")
    play_until(run, lambda: run.stage)
    assert speed(run) == 180
    play_until(run, lambda: run.stage.tree.time > 0.5)
    assert speed(run) == 140
    next_stage(run)
    assert speed(run) == 180


def test_laps_grow_and_a_loss_in_them_is_still_a_win(start):
    laps = BOOST.replace("boosts", "each_lap")
    run = start(f"parts: [{SCOUTS}, endless: {{{laps}, parts: [{SCOUTS}]}}]", bots_go_on=True)
    for expected in (180, 220):
        next_stage(run)
        assert (speed(run), run.level.has_won, run.is_over) == (expected, True, False)
    run.stage.lose()
    run.step()
    assert (run.level.result, run.level.record) == ("won", 1)


def test_a_restart_plays_as_a_new_run_does(start):
    run = start()
    play_until(run, lambda: run.is_over)
    first = run.recording()
    run.restart(1)
    play_until(run, lambda: run.is_over)
    assert run.recording() == first


def test_a_games_option_reaches_each_stage_and_the_replay(start, tmp_path):
    run = start("parts: [stage: barrage]", difficulty=2)
    play_until(run, lambda: run.tree.ticks > 60)
    assert (run.stage.difficulty, run.level.variant) == (2, "difficulty-2")
    (tmp_path / "r").write_bytes(run.recording())
    replay = Replay.load(tmp_path / "r")
    again = replay_run(Content(), replay, "r")
    assert (again.stage.difficulty, first_difference(again, replay)) == (2, None)


def test_a_gamepad_plays_it_and_the_stage_reached_is_offered(me):
    me.app.open("patrol_menu")
    assert me.buttons == ["Start", "Back"]
    me.press("pad_a")
    while me.run.stage is None:
        me.tree.run_for(1)
        me.press("pad_a")
    me.run.stage.add_points(500)
    me.run.stage.win()
    me.until(lambda: me.run.stage is None)
    me.app.leave()
    me.app.open("patrol_menu")
    assert me.buttons == ["Start", "Continue from stage 2", "Back"]
    assert me.button("Start").detail == "500"
    me.press("pad_down", "pad_a")
    me.tree.run_for(1)
    me.press("pad_right", "pad_left", "enter")
    me.tree.step(2)
    assert (me.level.taken, me.run.stage.stage_number, me.run.stage.high_score) == (("spare",), 2, 500)
    assert me.run.stage.tree.find(CampaignLabel).text == "STAGE 2/2"


@pytest.mark.parametrize("parts", [SCOUTS, f"card: {{title: Go, seconds: 1}}, {SCOUTS}"])
def test_the_comfort_options_reach_a_stage_with_or_without_a_card_before_it(me, mine, parts):
    (mine / "campaigns" / "short.yaml").write_text(f"type: Campaign\nparts: [{parts}]\n")
    me.choose("Options")
    for option in ("Reduced flashes", "Screen shake"):
        me.focus(option)
        me.press("left")
    me.app.play("campaigns/short")
    me.until(lambda: me.run.stage)
    me.tree.step()
    display = me.run.stage.tree.display
    assert (display.reduced_flashes, display.shake) == (True, 0.75)


def test_a_saved_stage_changes_in_place(me, mine):
    me.app.play("campaigns/patrol", {"stage": 2})
    me.tree.run_for(1)
    me.press("enter")
    level = me.run.stage
    path = mine / "campaigns" / "patrol.yaml"
    path.write_text(path.read_text().replace("rows: 2", "rows: 3 "))
    me.tree.add(Workshop(app=me.app)).reload()
    assert (me.run.stage, level.formation.rows) == (level, 3)


def test_its_stages_stay_out_of_the_list_of_levels(mine):
    names = [each.name for each in levels_of(Content(mine), "invaders")]
    assert "pincer" in names and "patrol/scouts" not in names


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("parts: [card: {title: Hi}]", ":2:8: a campaign needs a stage"),
        ("parts: [stage: hant]", ":2:16: .*`haunt`"),
        ("parts: [stage: haunt, stage: barrage]", ":2:30: .*keeps to one game"),
        ("parts: [stage: {scene: haunt, ghost_factr: 2}]", ":2:31: .*`ghost_factor`"),
        ("parts: [endless: {parts: [stage: haunt]}, stage: haunt]", "move it to the end"),
        (
            f"parts: [{SCOUTS}, choice: {{pool: [fsat]}}]\nupgrades: {{fast: {{title: A, {BOOST}}}}}",
            "no upgrade",
        ),
        (f"parts: [stage: haunt, choice: {{}}]\nupgrades: {{a: {{title: A, {BOOST}}}}}", "change nothing"),
    ],
)
def test_a_mistake_has_its_place_and_its_fix(start, text, message):
    with pytest.raises(ContentError, match=message):
        start(text)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("scene: levels/invaders\nchildren: {Next: {type: Page}}", "list them in a campaign"),
        ("type: Campaign\nparts: [stage: pincer]", "repeats for ever"),
    ],
)
def test_what_cannot_lead_to_another_level_is_a_warning(invaders, text, warning):
    Path("a.yaml").write_text(text)
    assert warning in invaders("check a.yaml").output


def test_the_replays_list_gives_the_time_of_the_result_page(me, mine, monkeypatch):
    parts = f"card: {{title: Go, seconds: 3}}, {SCOUTS}"
    (mine / "campaigns" / "short.yaml").write_text(f"type: Campaign\nparts: [{parts}]\n")
    me.app.play("campaigns/short")
    me.tree.run_for(5.5)
    me.run.stage.win()
    me.tree.step()
    played = round(me.app.session.judge.tally.values()["seconds"] * 60)
    me.app.leave()
    [path, *_] = me.profile.replays.paths()
    whole = Replay.load(path)
    assert (whole.ticks // 60, whole.ticks - whole.card_ticks) == (5, played)
    monkeypatch.delattr(Replay, "load")
    me.choose("Records", "Replays")
    assert me.menu.focused.hint == "Won after 0:02."


def test_a_snapshot_and_a_restart_keep_the_time_on_cards_right(start):
    run = start(f"parts: [card: {{title: Go, seconds: 1}}, {SCOUTS}]")
    for _ in range(20):
        run.step()
    snapshot = run.snapshot()
    play_until(run, lambda: run.stage is not None)
    run.restore(snapshot)
    assert run.recorder.replay.card_ticks == 20
    run.restart()
    assert run.recorder.replay.card_ticks == 0


@pytest.mark.parametrize("wrong", ["-1", "3", "true", '"1"'])
def test_a_replay_with_an_impossible_time_on_cards_is_damaged(start, tmp_path, wrong):
    run = start(f"parts: [card: {{title: Go}}, {SCOUTS}]")
    run.step()
    path = tmp_path / "run.replay"
    path.write_bytes(run.recording().replace(b'"card_ticks": 1', f'"card_ticks": {wrong}'.encode()))
    with pytest.raises(ContentError, match="damaged: `card_ticks`"):
        summary_of(path)
