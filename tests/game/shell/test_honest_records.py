"""Progress is kept, and records, medals and grades say what happened."""

import pytest

from game import Content
from game.shell.saves.profile import Profile
from game.shell.saves.top_tens import TopTenEntry
from game.shell.ui.results import GradeCard
from tests.game.shell.keys import Person, saved

STAGE = """
type: Level
children:
  Left: {type: ActionInput, action: left}
  Right: {type: ActionInput, action: right}
connections:
  - {signal: Right.pressed, to: .add_points, args: {points: 10}}
  - {signal: Right.pressed, to: .win}
  - {signal: Left.pressed, to: .lose}
"""
TRIP = """
type: Campaign
carries: [lives]
upgrades:
  engine: {title: Engine, boosts: [{tunable: invaders.player.speed, plus: 40}]}
  rails: {title: Rails, boosts: [{tunable: invaders.player.bullet_speed, plus: 40}]}
  repair: {title: Repair, restores: 1}
parts:
  - stage: trip/leg
  - choice: {pool: [repair]}
  - choice: {always: [engine, rails], pool: []}
  - stage: trip/leg
  - choice: {always: [engine, rails], pool: []}
  - stage: trip/leg
"""
MENU = "scene: ui/dialog\nchildren:\n  Menu: {type: CampaignMenu, campaign: trip}\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


@pytest.fixture
def trip(tmp_path):
    write(tmp_path / "data/levels/trip/leg.yaml", STAGE.replace("type: Level", "scene: levels/invaders"))
    write(tmp_path / "data/campaigns/trip.yaml", TRIP)
    write(tmp_path / "data/scenes/trip_menu.yaml", MENU)
    return Content(tmp_path / "data")


def clear_a_stage(me):
    stage = me.run.stage
    me.hold(0.1, "right")
    me.until(lambda: me.run.stage is not stage)


def take_rails(me):
    me.hold(1)
    me.press("right", "x")
    me.press("space")
    me.until(lambda: me.run.stage)
    assert me.level.taken == ("rails",)


def go_on(me):
    me.app.open("trip_menu")
    me.tree.step()
    me.choose(me.buttons[1])
    me.tree.step()


def test_at_a_slower_speed_the_stage_reached_is_saved_and_no_score(launch, trip, saves_folder):
    me = launch(content=trip)
    me.profile.settings.set_option("speed", 50)
    me.app.play("campaigns/trip")
    clear_a_stage(me)
    me.quit()
    scores = saved(saves_folder)
    assert (scores["records"], scores["high_scores"], scores["wins"]) == ({"campaigns/trip": 1}, {}, {})
    assert not (saves_folder / "top_tens.json").exists()


def test_a_run_that_is_edited_at_a_slower_speed_saves_no_stage(launch, trip):
    me = launch(content=trip)
    me.profile.settings.set_option("speed", 50)
    me.app.play("campaigns/trip")
    me.tree.step()
    me.app.session.stop_scoring("Edited")
    clear_a_stage(me)
    assert me.profile.scores.record("campaigns/trip") == 0


def test_continue_keeps_the_upgrades_after_a_loss_and_after_a_relaunch(launch, trip):
    me = launch(content=trip)
    me.app.play("campaigns/trip")
    clear_a_stage(me)
    take_rails(me)
    me.hold(0.1, "left")
    me.see_result()
    me.hold(1)
    me.choose(next(text for text in me.buttons if text.startswith("Continue")))
    assert (me.level.number, me.level.taken, me.level.result) == (2, ("rails",), "running")
    me.quit()
    me = launch(content=trip)
    go_on(me)
    assert (me.level.number, me.level.taken, me.run.stage is None) == (2, ("rails",), False)
    me.hold(1)
    me.app.watch()
    viewer = me.app.screen
    me.until(lambda: viewer.tick == viewer.replay.ticks)
    assert (viewer.run.level.taken, viewer.timeline.differs_at) == (("rails",), None)


def test_a_choice_that_was_not_yet_made_is_asked_on_continuing(launch, trip):
    me = launch(content=trip)
    me.app.play("campaigns/trip")
    clear_a_stage(me)
    take_rails(me)
    clear_a_stage(me)
    me.quit()
    me = launch(content=trip)
    go_on(me)
    assert me.level.taken == ("rails",)
    assert [offer.title for offer in me.level.interlude.offers] == ["Engine"]


def test_a_new_run_that_has_not_come_as_far_leaves_the_saved_upgrades(launch, trip):
    me = launch(content=trip)
    me.profile.scores.set_record("campaigns/trip", 2)
    me.profile.scores.set_upgrades("campaigns/trip", ("", "engine", "rails"))
    me.app.play("campaigns/trip")
    clear_a_stage(me)
    take_rails(me)
    assert me.profile.scores.upgrades("campaigns/trip") == ("", "engine", "rails")


def test_a_saved_upgrade_that_the_campaign_has_lost_is_chosen_again(launch, trip):
    me = launch(content=trip)
    me.app.play("campaigns/trip", {"stage": 2, "chosen": ("", "laser")})
    assert (me.level.taken, len(me.level.interlude.offers)) == ((), 2)


def test_a_file_of_ones_own_wins_no_medal(me, tmp_path):
    cheat = "{type: Sequence, steps: [{wait: 0.1}, {call: ..win}]}"
    me.app.play(write(tmp_path / "dawn.yaml", f"scene: levels/haunt\nchildren:\n  Cheat: {cheat}\n"))
    me.see_result()
    assert (me.level.result, me.profile.medals.date_of("haunt", "dawn")) == ("won", None)


def test_the_high_score_row_plays_its_own_run_or_none(me):
    me.choose("Play")
    score = me.score_above(10)
    me.profile.settings.set_option("speed", 50)
    me.hold(0.1)
    me.leave()
    me.choose("Records", "Invaders")
    assert (me.menu.buttons[0].detail, me.menu.buttons[0].disabled) == (str(score), False)
    # As after a power cut in a record run.
    me.profile.scores.submit_score("invaders", 5000)
    me.press("escape")
    me.choose("Invaders")
    assert (me.menu.buttons[0].detail, me.menu.buttons[0].disabled) == ("5000", True)


def test_the_top_ten_of_a_level_of_no_game_is_under_the_first_screens_records(me, tmp_path):
    me.app.play(write(tmp_path / "quick.yaml", STAGE))
    me.hold(0.1, "right")
    me.see_result()
    me.app.leave()
    me.choose("Records", "quick")
    assert (me.menu.buttons[0].detail, me.menu.buttons[0].disabled) == ("★ 10", False)


def submit(profile, score, mode="invaders"):
    entry = TopTenEntry(mode, "invaders", "Invaders", score, "2027-03-09T10:00:00", 65, False)
    place = profile.top_tens.submit(entry, repr(entry).encode())
    profile.flush()
    return place


@pytest.mark.parametrize(("mode", "kept"), [("invaders", list(range(24, 14, -1))), ("daily:invaders", [24])])
def test_two_copies_keep_one_list_in_which_every_row_has_its_replay(saves_folder, mode, kept):
    copies = Profile(saves_folder), Profile(saves_folder)
    assert [submit(copies[score % 2], score, mode) for score in range(1, 25)] == [1] * 24
    runs = saved(saves_folder, "top_tens.json")["runs"]
    assert sorted((run["score"] for run in runs.values()), reverse=True) == kept
    assert {path.stem for path in saves_folder.glob("replays/top/*.replay")} == set(runs)


def test_two_copies_that_end_a_daily_at_the_same_moment_keep_one_row(saves_folder, monkeypatch):
    first, second = Profile(saves_folder), Profile(saves_folder)
    monkeypatch.setattr(second.top_tens.file, "refresh", lambda: None)
    submit(first, 800, "daily:invaders")
    submit(second, 700, "daily:invaders")
    runs = saved(saves_folder, "top_tens.json")["runs"]
    assert [run["score"] for run in runs.values()] == [800]
    assert {path.stem for path in saves_folder.glob("replays/top/*.replay")} == set(runs)


def test_a_copy_shows_and_plays_against_what_another_has_scored(launch):
    me, other = launch(), launch()
    other.choose("Play")
    score = other.score_above(10)
    other.quit()
    me.choose("Records")
    assert me.button("Invaders").detail == str(score)
    me.app.play("levels/invaders")
    assert me.level.score_to_beat == score


def grade_of(me):
    me.see_result()
    card = me.tree.find(GradeCard)
    return card.grade, card.rating


def test_an_invincible_ship_that_holds_fire_through_one_phase_is_graded_d(launch):
    me = launch("barrage")
    me.app.play("levels/barrage", {"difficulty": 0, "phase": 4})
    me.hold(2, "space")
    me.level.complete_phase()
    assert (me.level.result, grade_of(me)[0]) == ("won", "D")


@pytest.mark.parametrize(("phase", "rating"), [(1, 80), (4, 20)])
def test_barrage_is_graded_by_the_phases_that_were_played(launch, phase, rating):
    me = launch("barrage")
    me.app.play("levels/barrage", {"phase": phase})
    me.hold(0.1, "left")
    while not me.run.is_over:
        me.level.complete_phase()
    assert grade_of(me)[1] == rating


@pytest.mark.parametrize(("key", "rating"), [(None, 0), ("up", 0), ("right", 100)])
def test_a_first_run_earns_nothing_from_having_no_high_score_to_beat(me, tmp_path, key, rating):
    me.app.play(write(tmp_path / "quick.yaml", STAGE))
    me.level.add_points(5)
    me.hold(0.1, *filter(None, [key]))
    me.level.lose()
    assert grade_of(me)[1] == rating


def test_a_win_without_a_key_earns_nothing(me):
    me.app.play("levels/haunt")
    me.hold(0.1)
    me.level.win()
    assert grade_of(me) == ("D", 0)


def test_a_lost_run_that_beats_a_tiny_high_score_is_not_graded_a(content, saves_folder, tmp_path):
    level = write(tmp_path / "quick.yaml", STAGE)
    me = Person.launch(content, saves_folder)
    for points in (1, 2):
        me.app.play(level)
        me.level.add_points(points)
        me.hold(0.1, "left")
    assert grade_of(me) == ("B", 60)
    me.quit()


def test_a_copy_that_is_behind_leaves_the_upgrades_of_the_furthest_run(saves_folder):
    behind, ahead = Profile(saves_folder), Profile(saves_folder)
    for profile, stage, chosen in ((ahead, 3, ("a", "b", "c")), (behind, 1, ("d",))):
        profile.scores.set_record("trip", stage)
        profile.scores.set_upgrades("trip", chosen)
        profile.flush()
    assert Profile(saves_folder).scores.upgrades("trip") == ("a", "b", "c")


def test_a_flawless_win_of_a_level_with_no_points_is_graded_s(me, tmp_path):
    me.app.play(write(tmp_path / "quick.yaml", STAGE.replace("points: 10", "points: 0")))
    me.hold(0.1, "right")
    assert grade_of(me) == ("S", 100)
