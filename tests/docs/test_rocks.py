"""The rules of examples/rocks."""

import pytest

from engine import PLAYER
from game import SHIPPED, Content, Run
from tests.game.playing import command

ROCKS = SHIPPED / "examples" / "rocks"


@pytest.fixture(scope="module")
def rocks():
    return Content(ROCKS)


@pytest.fixture
def run(rocks):
    """With a new ship, and no waves."""
    run = Run(rocks, "rocks", seed=1)
    hold(run, [], 0.1)
    hold(run, ["fire"], 0.1)
    run.level.get_node("Waves").stop()
    hold(run, [], 1)
    return run


def hold(run, actions, seconds):
    for _ in range(round(seconds * 60)):
        run.step(actions)


def ship(run):
    [node] = run.tree.nodes_in_group(PLAYER)
    return node


def still_rock(run, rocks, size, position):
    rock = run.level.add_child(rocks.library.load(f"rocks/{size}").instantiate(position=position))
    rock.get_node("Fly").stop()
    return rock


@pytest.mark.usefixtures("shipped_files_unchecked")
def test_it_passes_check_with_no_warning():
    assert "warning" not in command("check", "--data", ROCKS)


def test_its_script_wins_on_seed_1():
    printed = command("simulate", "rocks", "--data", ROCKS, "--seed", 1, "--inputs", ROCKS / "win.yaml")
    assert printed.startswith("won"), "run `python -m tools.win_scripts`"


def test_it_waits_at_its_title(rocks):
    run = Run(rocks, "rocks", seed=1)
    hold(run, ["up"], 3)
    assert run.level.get_node("Screen/Title").visible
    assert not run.tree.nodes_in_group(PLAYER) + run.tree.nodes_in_group("rocks")


def test_the_ship_thrusts_the_way_it_faces_and_coasts_round_the_edge(run):
    hold(run, ["right"], 0.4)
    hold(run, ["up"], 1.5)
    before = ship(run).position
    assert before.x > 500
    hold(run, [], 1.5)
    assert ship(run).position.x < 200
    assert ship(run).position.y == pytest.approx(180, abs=25)


@pytest.mark.parametrize(
    ("size", "points", "pieces"), [("large", 20, [26, 26]), ("medium", 50, [16, 16]), ("small", 100, [])]
)
def test_a_shot_splits_a_rock_into_two_smaller_ones(run, rocks, size, points, pieces):
    still_rock(run, rocks, size, (320, 80))
    hold(run, ["fire"], 0.05)
    hold(run, [], 0.4)
    assert run.level.score == points
    assert [rock.size.x for rock in run.tree.nodes_in_group("rocks")] == pieces


def test_each_ship_is_safe_for_three_seconds_and_the_third_crash_loses(run, rocks):
    still_rock(run, rocks, "large", (320, 180))
    for lives in (3, 2, 1):
        hold(run, [], 2.5)
        assert run.level.get_node("Lives").value == lives
        assert not run.is_over
        hold(run, [], 1.6)
    assert (run.level.result, run.level.reason) == ("lost", "Out of ships.")
