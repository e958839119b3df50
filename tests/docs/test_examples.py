import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from game import Content, Run
from game.cli.main import main
from game.shell.catalog import NO_GAME

SNACK = Path(__file__).parent.parent.parent / "examples" / "snack"
SECOND = 60
GUARDS = ("WestHall", "EastHall", "Lounge", "Cellar")
CATS = ("KitchenCat", "StudyCat")
BEDROOM = (88, 56)
ROUTE = [
    *[(88, 149), (264, 149), (264, 80), (184, 80), (184, 44), (392, 44), (392, 80), (264, 80)],
    *[(264, 149), (512, 149), (512, 56), (584, 56), (512, 56), (512, 149), (576, 149), (576, 272)],
    *[(512, 272), (512, 264), (400, 264), (400, 272), (184, 272), (184, 296), (184, 245), (296, 245)],
    *[(296, 216), (296, 245), (64, 245), (64, 149), (88, 149), (88, 40), (56, 40)],
]


@pytest.fixture(scope="module")
def snack():
    return Content(SNACK)


@pytest.fixture
def run(snack):
    """Just past the title."""
    run = Run(snack, "levels/snack", seed=1)
    hold(run, [], 0.1)
    hold(run, ["fire"], 0.1)
    hold(run, [], 0.1)
    return run


def hold(run, actions, seconds):
    for _ in range(round(seconds * SECOND)):
        run.step(actions)


def place_of(run, name):
    return run.level.get_node(f"House/{name}").position


def chances(run):
    return run.level.get_node("Chances").value


def is_in_danger(run):
    girl = place_of(run, "Girl")
    for name in GUARDS:
        gap = girl - place_of(run, name)
        # Where she could be bumped into, it is better to keep going.
        if abs(gap.x) < 72 and 10 < abs(gap.y) < 18:
            return True
    for name in CATS:
        gap = girl - place_of(run, name)
        [mood] = run.level.get_node(f"House/{name}").children
        if max(abs(gap.x), abs(gap.y)) < 36 and mood.name != "Asleep":
            return True
    return False


def walk(run, route, is_careful):
    for x, y in route:
        while not run.is_over:
            girl = place_of(run, "Girl")
            ways = {"right": x - girl.x, "left": girl.x - x, "down": y - girl.y, "up": girl.y - y}
            actions = [way for way, gap in ways.items() if gap > 0.7]
            if not actions:
                break
            run.step(["fire"] if is_careful and is_in_danger(run) else actions)


@pytest.mark.usefixtures("shipped_files_unchecked")
def test_snack_passes_check_with_no_warning():
    result = CliRunner().invoke(main, ["check", "--data", str(SNACK)])
    assert result.exit_code == 0
    assert re.fullmatch(r"No mistakes in \d+ files\.\n", result.output)


def test_snack_is_won_by_a_player_who_hides(run):
    walk(run, ROUTE, is_careful=True)
    assert run.level.result == "won"
    assert chances(run) == 3
    assert run.level.score > 600


def test_snack_is_lost_on_the_same_route_without_hiding_and_a_restart_brings_everything_back(run):
    walk(run, ROUTE, is_careful=False)
    assert run.level.result == "lost"
    assert chances(run) < 3
    run.restart()
    hold(run, [], 0.1)
    assert run.level.get_node("Title").visible
    assert run.level.get_node("HUD/Hearts").count == 3
    assert (chances(run), run.level.get_node("Cookies").value) == (3, 6)


def test_snack_is_lost_by_an_idle_player_when_time_is_up(run):
    run.level.get_node("Seconds").value -= 115
    hold(run, [], 4)
    assert not run.is_over
    hold(run, [], 2)
    assert run.level.result == "lost"


def test_snack_waits_at_its_title(snack):
    run = Run(snack, "levels/snack", seed=1)
    hold(run, ["down"], 3)
    assert place_of(run, "Girl") == BEDROOM
    assert run.level.get_node("Seconds").value == 120


def test_a_bump_finds_the_girl_under_her_sheet_and_she_walks_again_from_her_room(run):
    walk(run, [(88, 149), (140, 149), (140, 160)], is_careful=False)
    while chances(run) == 3 and not run.is_over:
        run.step(["fire"])
    assert (chances(run), place_of(run, "Girl")) == (2, BEDROOM)
    hold(run, ["down"], 0.2)
    assert place_of(run, "Girl").y > BEDROOM[1]


def test_the_bed_wins_nothing_while_cookies_are_left(run):
    walk(run, [(88, 40), (56, 40)], is_careful=False)
    hold(run, [], 5)
    assert not run.is_over


def test_a_level_that_borrows_the_tiles_of_haunt_is_not_a_level_of_haunt(run):
    assert run.level.manifest is NO_GAME
