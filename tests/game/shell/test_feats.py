"""Tallies, grades and medals."""

import datetime
import shutil
from collections import Counter

import pytest

from engine import ContentError, Vec2
from game import SHIPPED, Content, Run
from game.shell.feats.loading import load_feats
from game.shell.feats.rules import Feats, Mark
from game.shell.feats.tally import Tally
from game.shell.run.daily import Daily
from game.shell.run.skill import SKILLS
from game.shell.saves.profile import Profile
from game.shell.ui.results import GradeCard, TallyCard
from game.studio.checking import check_all
from tests.game.shell.gallery import gallery
from tests.game.shell.keys import saved
from tools.games import GAMES

FIXTURE = SHIPPED / "tests" / "fixtures" / "medals.json"


def tallied(content, level, **given):
    run = Run(content, level, seed=1, **given)
    return run, Tally(run, load_feats(content, run.level.manifest))


def play(run, tally, seconds, skill="expert"):
    for _ in range(seconds * 60):
        run.step(run.bot_actions(SKILLS.get(skill)))
        tally.step()


def clear_a_wave(me):
    me.run.stage.formation.cleared.emit()
    me.tree.step()


def sounds(me):
    return [effect.sound for effect in me.tree.speaker.effects]


def test_a_tally_agrees_with_the_events_and_changes_neither_them_nor_play(content):
    heard, plain_heard = [], []
    run, tally = tallied(content, "invaders", on_event=lambda *event: heard.append(event))
    plain = Run(content, "invaders", seed=1, on_event=lambda *event: plain_heard.append(event))
    play(run, tally, 10, "novice")
    for _ in range(600):
        plain.step(plain.bot_actions(SKILLS["novice"]))
    assert (run.checksum(), heard) == (plain.checksum(), plain_heard)
    chains = [len(list(fields.values())[1]) for name, fields in heard if name == "enemies_destroyed"]
    shots = Counter(fields["by"] for name, fields in heard if name == "bullet_fired")["player"]
    values = tally.values()
    assert (values["ships"], values["chain"], values["seconds"]) == (sum(chains), max(chains), 10)
    assert 0 < values["accuracy"] == 100 * len(chains) // shots < 100


def test_a_tally_sums_over_stages_and_its_clock_stands_on_cards(content):
    run, tally = tallied(content, "campaigns/invaders_arcade")
    for number in (1, 2):
        while run.level.number < number:
            run.step(run.idle_actions())
            tally.step()
        run.stage.player.hit()
        run.stage.win()
        play(run, tally, 1)
    values = tally.values()
    assert (values["hurts"], values["stages"]) == (2, 2)
    assert values["progress"] == 200 // run.level.stage_count
    assert 2 < values["seconds"] < run.tree.time


def test_stages_that_were_skipped_are_no_progress(content):
    last = content.library.load("campaigns/barrage_arcade").instantiate().stage_count
    run, tally = tallied(content, "campaigns/barrage_arcade", options={"stage": last})
    while not run.is_over:
        if run.stage:
            run.stage.win()
        run.step(run.idle_actions())
    assert (tally.values()["won"], tally.values()["progress"]) == (True, 100 // last)
    assert tally.earned(["daybreak"]) == []


def test_a_streak_keeps_its_longest_stretch(content):
    run, tally = tallied(content, "haunt")
    girl = run.level.girl
    ghost = run.level.house.add_child(run.level.ghost.instantiate())
    for stretch in (2, 3, 1):
        for _ in range(stretch):
            ghost.ghost_dispelled.emit()
        girl.upset(1, "ghost")
    assert [tally.values()[name] for name in ("swept", "calm_sweeps", "frights")] == [6, 3, 3]


def test_nothing_counts_after_the_end(content):
    run, tally = tallied(content, "haunt")
    run.level.lose()
    play(run, tally, 1)
    run.level.girl.upset(1, "ghost")
    assert tally.values()["frights"] == 0
    assert tally.values()["seconds"] < 0.1


@pytest.mark.parametrize(
    ("options", "medals"),
    [
        ({}, ["restraint"]),
        ({"difficulty": 0}, []),
        ({"phase": 2}, []),
        ({"difficulty": 3}, ["restraint", "half_health"]),
    ],
)
def test_a_medal_can_ask_for_options_and_a_level(content, options, medals):
    run, tally = tallied(content, "barrage", options=options)
    run.level.win()
    assert tally.earned(list(tally.feats.medals)) == medals


@pytest.mark.parametrize(("value", "earned"), [(12, 0), (8, 0), (6, 5), (0, 20), (-1, 20)])
def test_a_mark_is_a_straight_line_from_poor_to_good(value, earned):
    assert Mark("hurts", poor=8, good=0, weight=20).earned({"hurts": value}) == earned


def test_a_rating_earns_the_best_grade_that_it_reaches():
    assert "".join(map(Feats().grade_for, (0, 34, 35, 55, 74, 75, 89, 90, 100))) == "DDCBBAASS"


def test_the_expert_gets_a_better_grade_than_the_novice(content):
    ratings = {}
    for skill in ("novice", "expert"):
        run, tally = tallied(content, "haunt")
        play(run, tally, 61, skill)
        ratings[skill] = tally.rating()
    assert ratings["novice"] < tally.feats.grades["A"] <= ratings["expert"]


def test_every_shipped_campaign_has_marks_of_its_own(content):
    feats = [load_feats(content, content.catalog.get(game)) for game in GAMES]
    graded = {grading.campaign for each in feats for grading in each.gradings}
    assert graded - {""} == {f"campaigns/{name}" for name in content.folders.names("campaigns", ".yaml")}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("skill", "grades"), [("novice", "BC"), ("expert", "SA")])
def test_a_daily_that_is_won_is_graded_by_how_well_it_was_played(content, game, skill, grades):
    challenge = Daily(content, content.catalog.get(game), datetime.date(2027, 1, 2))
    run = Run(content, challenge.level, challenge.seed, challenge.options)
    tally = Tally(run, load_feats(content, challenge.game))
    while not run.is_over:
        play(run, tally, 1, skill)
    assert run.level.has_won and tally.feats.grade_for(tally.rating()) in grades


def test_a_game_without_feats_is_graded_against_its_high_score(tmp_path):
    run, tally = tallied(gallery(tmp_path), "gallery")
    run.level.score_to_beat = 200
    run.level.add_points(100)
    play(run, tally, 1, None)
    assert (tally.values()["of_best"], tally.rating()) == (50, 30)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("measures: {a: {signal: Player.bulet_fired}}", "did you mean `Player.bullet_fired`"),
        ("measures: {a: {signal: Formation.chained, best: ship}}", "did you mean `ships`"),
        ("measures: {a: {option: difficulty}}", "has no option `difficulty`"),
        ("measures: {a: {}}", "exactly one of"),
        ("measures: {a: {share: [a, a]}}", "no measure that fits here"),
        ("measures: {score: {signal: Enemy.fell}}", "built-in"),
        ("rows: [{title: T, measure: second}]", "did you mean `seconds`"),
        ("medals: {m: {title: T, text: T, at_least: {wins: 1}}}", "`wins`"),
        ("medals: {m: {title: T, text: T, at_least: {won: 0}}}", "asks for nothing"),
        ("gradings: [{marks: [{measure: won, poor: 1, good: 1}]}]", "must differ"),
        ("grades: {A: 50}", "start at 0"),
    ],
)
def test_check_names_the_line_of_a_mistake_in_feats(tmp_path, text, message):
    path = tmp_path / "scenes" / "invaders" / "feats.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(f"type: Feats\n{text}\n")
    with pytest.raises(ContentError) as caught:
        check_all(Content(tmp_path), (path,), is_data=False)
    assert any(message in text and at.line == 2 for at, text in caught.value.mistakes), caught.value


def test_feats_with_mistakes_are_reported_and_the_game_is_still_played(launch, tmp_path):
    path = tmp_path / "data" / "scenes" / "invaders" / "feats.yaml"
    path.parent.mkdir(parents=True)
    path.write_text("type: Node\n")
    me = launch(content=Content(tmp_path / "data"))
    me.app.play("levels/invaders")
    assert "type: Feats" in str(me.app.messages.problem)
    me.level.lose()
    me.see_result()
    assert not me.tree.find(TallyCard).visible


def test_the_result_counts_each_row_aloud_and_then_stamps_the_grade(me):
    me.app.play("levels/invaders")
    me.score_above(0)
    me.level.lose()
    me.see_result()
    rows = {row.title: value for row, value in me.tree.find(TallyCard).lines}
    assert rows["Ships down"] > 0
    assert "Multiplier" not in rows
    assert me.tree.find(GradeCard).grade == "D"
    heard = []
    for _ in range(240):
        me.tree.speaker.effects.clear()
        me.tree.step()
        heard += [sound for sound in sounds(me) if sound in ("results/row", "results/stamp")]
    assert heard == ["results/row"] * len(rows) + ["results/stamp"]
    me.choose("Restart")
    assert me.app.session.judge.tally.values()["ships"] == 0


@pytest.mark.parametrize("stage", [1, 2])
def test_a_lost_campaign_offers_to_continue_from_a_later_stage(me, stage):
    me.app.play("campaigns/invaders_arcade", {"stage": stage, "ship": "arrow"})
    me.until(lambda: me.run.stage)
    me.run.stage.lose()
    me.see_result()
    assert me.buttons[0] == ("Restart" if stage == 1 else "Continue from stage 2")
    me.press("pad_a")
    me.until(lambda: me.run.stage)
    assert (me.level.number, me.level.result) == (stage, "running")


def test_a_medal_is_announced_once_saved_at_once_and_shown_with_its_date(launch, saves_folder):
    me = launch()
    me.app.play("levels/invaders")
    clear_a_wave(me)
    clear_a_wave(me)
    assert sounds(me).count("results/medal") == 1
    assert [medal.title for medal in me.app.session.judge.toast.waiting] == ["First wave"]
    me.profile.flush()
    today = datetime.date.today()
    assert saved(saves_folder, "medals.json") == {"format": 1, "medals": {"invaders/first_wave": str(today)}}
    later = launch()
    board = later.app.open("ui/medals").get_node("Board")
    assert [date for _, date in board.sheet.medals] == [today] + [None] * 7
    later.app.play("levels/invaders")
    clear_a_wave(later)
    assert not later.app.session.judge.won


@pytest.mark.parametrize("how", ["slower", "demo", "custom"])
def test_only_a_scored_run_by_a_person_wins_medals(me, how):
    if how == "demo":
        me.app.demonstrate("levels/invaders")
    else:
        me.profile.keeps_scores = how != "custom"
        me.profile.settings.set_option("speed", 50 if how == "slower" else 100)
        me.app.play("levels/invaders")
    clear_a_wave(me)
    assert me.profile.medals.date_of("invaders", "first_wave") is None


@pytest.mark.parametrize(("how", "is_record"), [("plain", True), ("slower", False), ("custom", False)])
def test_only_a_scored_run_is_told_of_a_new_high_score(me, how, is_record):
    me.profile.keeps_scores = how != "custom"
    me.profile.settings.set_option("speed", 50 if how == "slower" else 100)
    me.app.play("levels/invaders")
    me.score_above(0)
    me.see_result()
    assert me.front.celebration.visible == is_record
    assert ("ui/record" in sounds(me)) == is_record


def test_the_medals_page_starts_at_its_game_and_turns_with_a_gamepad(launch):
    me = launch("haunt")
    board = me.app.open("ui/medals").get_node("Board")
    headings = []
    for key in ("pad_right", "pad_a", "pad_right", "pad_left", "pad_b"):
        headings.append(board.sheet.heading.split()[0])
        me.press(key)
    assert headings == ["Haunt", "Invaders", "Barrage", "Haunt", "Barrage"]
    assert not me.app.pages


def test_stored_medals_open_whole_and_two_copies_merge_theirs(tmp_path):
    shutil.copy(FIXTURE, tmp_path)
    copies = [Profile(tmp_path), Profile(tmp_path)]
    assert copies[0].medals.date_of("haunt", "cat") == datetime.date(2026, 12, 25)
    for profile, name in zip(copies, ("dawn", "salt"), strict=True):
        profile.medals.award("haunt", name, datetime.date(2027, 1, 1))
        profile.medals.award("haunt", "cat", datetime.date(2027, 1, 1))
        profile.finish()
    new = {"haunt/dawn": "2027-01-01", "haunt/salt": "2027-01-01"}
    assert saved(tmp_path, "medals.json")["medals"] == {
        **saved(FIXTURE.parent, FIXTURE.name)["medals"],
        **new,
    }


@pytest.mark.parametrize(
    "damage", ["", '{"format": 1, "medals": {"a/b": "soon"}}', '{"format": 1, "medals": {"a/b": 20261225}}']
)
def test_damaged_medals_come_back_from_their_last_good_copy(tmp_path, damage):
    shutil.copy(FIXTURE, tmp_path / "medals.json.backup")
    (tmp_path / "medals.json").write_text(damage)
    profile = Profile(tmp_path)
    assert profile.medals.date_of("haunt", "cat") == datetime.date(2026, 12, 25)
    assert "medals.json was damaged" in profile.notices[0]


@pytest.mark.parametrize("game", ["invaders", "barrage", "haunt"])
def test_each_games_records_lead_to_its_medals(launch, game):
    me = launch(game)
    me.choose("Records", "Medals")
    assert me.front.get_node("Board").sheet.heading.startswith(game.title())


def test_a_click_on_an_arrow_turns_the_medals(me):
    board = me.app.open("ui/medals").get_node("Board")
    headings = []
    for x in (400, 385, 385):
        for pressed in (True, False):
            me.tree.input.key("mouse_left", pressed, Vec2(x, 294))
        me.tree.step()
        headings.append(board.sheet.heading.split()[0])
    assert headings == ["Barrage", "Invaders", "Haunt"]


def test_the_offer_to_continue_uses_the_campaigns_own_word(me):
    me.app.play("campaigns/haunt_nights", {"stage": 2})
    me.until(lambda: me.run.stage or me.press("space") or me.tree.run_for(0.8))
    me.run.stage.lose()
    me.see_result()
    assert me.buttons[0] == "Continue from night 2"
