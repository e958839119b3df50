"""The daily challenge: what the date picks, its result, and its flag."""

import datetime
import json

import attrs
import pytest
from click.testing import CliRunner

from engine import ContentError
from game import Content, Run
from game.cli.main import main
from game.shell.run.campaign.order import along, turn_of
from game.shell.run.campaign.twists import twist_for
from game.shell.run.daily import Daily, seed_of
from tests.game.shell.keys import Person
from tests.released import files_of

GAMES = ("invaders", "barrage", "haunt")
NEW_YEAR = datetime.date(2027, 1, 1)
SMALL = """
type: Campaign
twists:
  slow: {title: Slow, boosts: [{tunable: invaders.player.speed, times: 0.5}]}
  fast: {title: Fast, boosts: [{tunable: invaders.player.speed, times: 2}]}
parts:
  - one_of: &pool [{scene: levels/invaders, title: A}, {scene: levels/invaders, title: B}]
  - one_of: *pool
"""


@pytest.fixture(autouse=True)
def it_is_new_year(monkeypatch):
    monkeypatch.setattr("game.shell.run.daily.now", lambda: datetime.datetime(2027, 1, 1, 12))


@pytest.fixture
def small(tmp_path):
    (tmp_path / "campaigns").mkdir()
    (tmp_path / "campaigns" / "invaders_daily.yaml").write_text(SMALL)
    return tmp_path


def plan(content, game, day):
    properties = content.library.load(f"campaigns/{game}_daily").properties
    stages = along(properties["parts"], (), turn_of(seed_of(day)))
    twist = twist_for(properties["twists"], seed_of(day))
    return twist.title, tuple(stage.level.properties["title"] for stage in stages)


def to_first_stage(run):
    while run.stage is None:
        run.step(run.idle_actions())
    return run.stage


@pytest.mark.parametrize("game", GAMES)
def test_any_week_has_seven_twists_and_no_day_has_a_stage_twice(content, game):
    days = [plan(content, game, NEW_YEAR + datetime.timedelta(each)) for each in range(430)]
    for start in range(len(days) - 7):
        assert len({twist for twist, _ in days[start : start + 7]}) == 7
        assert len({stages for _, stages in days[start : start + 7]}) >= 3
    assert all(len(set(stages)) == len(stages) for _, stages in days)


def test_a_date_picks_the_same_on_every_system(small):
    content = Content(small)
    days = [plan(content, "invaders", NEW_YEAR + datetime.timedelta(each)) for each in range(6)]
    assert (
        " ".join(twist + "".join(stages) for twist, stages in days)
        == "SlowAB FastBA SlowBA FastAB SlowAB FastBA"
    )


def test_the_twist_is_named_on_a_card_and_changes_the_stages(small):
    content = Content(small)
    moved = {}
    for seed in (20270101, 20270102):
        run = Run(content, "campaigns/invaders_daily", seed)
        title = run.level.interlude.card.title
        player = to_first_stage(run).player
        start = player.position.x
        for _ in range(10):
            run.step(["right"])
        moved[title] = player.position.x - start
    assert moved["Fast"] == pytest.approx(4 * moved["Slow"])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("*pool", "[]", "nothing to pick"),
        ("*pool", "[levels/haunt]", "keeps to one game"),
        (", boosts: [{tunable: invaders.player.speed, times: 2}]", "", "this twist does nothing"),
        ("invaders.player.speed", "haunt.girl.speed", "would change nothing"),
    ],
)
def test_mistakes_in_a_daily_are_reported(small, old, new, message):
    (small / "campaigns" / "invaders_daily.yaml").write_text(SMALL.replace(old, new))
    with pytest.raises(ContentError, match=rf"invaders_daily.yaml:\d+:\d+: .*{message}"):
        Content(small).library.load("campaigns/invaders_daily")


def test_a_lost_daily_offers_its_result_to_copy_and_no_continue(launch):
    me = launch("haunt")
    me.choose("Daily challenge")
    to_first_stage(me.run).win()
    me.until(lambda: me.level.number == 2)
    me.run.stage.add_points(1200 - me.run.stage.score)
    me.run.stage.lose()
    me.see_result()
    me.tree.run_for(1)
    assert me.buttons == ["Copy the result", "Play Again", "Main Menu", "Watch the replay"]
    me.choose("Copy the result")
    heading, stages, figures = me.tree.display.to_clipboard.splitlines()
    assert (heading, stages) == ("Haunt daily challenge, 2027-01-01", f"{me.level.twist.title} ★☆☆")
    assert figures.startswith("1,200 points · 0:0")


def test_the_top_ten_has_the_time_of_the_result_without_the_cards(launch):
    me = launch("haunt")
    me.choose("Daily challenge")
    me.tree.run_for(2)
    to_first_stage(me.run).add_points(100)
    me.tree.run_for(1.5)
    me.run.stage.lose()
    me.see_result()
    (entry,) = me.profile.top_tens.leaders(("haunt",))
    assert entry.seconds == int(me.app.session.judge.tally.values()["seconds"]) == 1


def test_the_menu_names_the_twist_once_the_daily_is_loaded(launch, content):
    twist, _ = plan(content, "haunt", NEW_YEAR)
    assert launch("haunt").button("Daily challenge").caption == f"1 January · {twist}"


def test_only_a_day_that_has_come_is_scored(launch):
    me = launch("haunt")
    scored = []
    for days in (-1, 0, 1):
        me.app.play_daily(NEW_YEAR + datetime.timedelta(days))
        scored.append(me.level.is_scored)
    me.app.play("campaigns/haunt_daily")
    assert [*scored, me.level.is_scored] == [True, True, False, False]


def test_a_menu_with_no_daily_of_its_own_still_has_it_under_records(tmp_path, saves_folder):
    (tmp_path / "scenes" / "haunt").mkdir(parents=True)
    (tmp_path / "scenes" / "haunt" / "menu.yaml").write_text("type: Page")
    me = Person.launch(Content(tmp_path), saves_folder, "haunt")
    me.app.open("ui/records")
    assert "Daily challenge" in me.buttons


def test_a_game_that_declares_its_daily_keeps_its_released_key(content):
    game = attrs.evolve(content.catalog.get("haunt"), daily="campaigns/haunt_nights")
    daily = Daily(content, game, NEW_YEAR)
    assert (daily.level, daily.score_key) == ("campaigns/haunt_nights", "daily:haunt/2027-01-01")


def test_simulate_plays_the_day_that_the_flag_names(small):
    words = ["simulate", "invaders", "--daily=2027-01-02", "--seconds=3", "--events", f"--data={small}"]
    events = [json.loads(line) for line in CliRunner().invoke(main, words).stdout.splitlines()]
    assert (events[0]["event"], events[-1]["seed"]) == ("stage_started", 20270102)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("simulate pincer --daily 2027-01-01", "goes with a game's name"),
        ("simulate haunt --daily 2027-02-30", "does not match the format"),
        ("play haunt --daily 2027-01-01 --seed 3", "leave out --seed"),
        ("screenshot barrage -o a.png --daily 2027-01-01 --difficulty 0", "leave out --difficulty"),
    ],
)
def test_the_flag_refuses_what_would_make_it_another_run(words, message):
    result = CliRunner().invoke(main, words.split())
    assert (result.exit_code, message in result.output) == (2, True)


@pytest.mark.parametrize("game", GAMES)
def test_stored_copies_of_the_released_menus_lead_to_the_daily(tmp_path, saves_folder, game):
    for key in (f"scenes/{game}/menu", "scenes/ui/records"):
        path = tmp_path / f"{key}.yaml"
        path.parent.mkdir(parents=True)
        path.write_bytes(files_of("init")[f"{key}.yaml"])
    me = Person.launch(Content(tmp_path), saves_folder, game)
    me.choose("Replays", "Back", "Records")
    assert me.buttons[-3:] == ["Daily challenge", "Medals", "Back"]
