"""docs/first-game.md, followed to the letter."""

import contextlib

import pytest

from game import Content, Run
from tests.game.playing import command, follow_tutorial

CUPS = [
    (248, 164),
    (312, 164),
    (312, 148),
    (376, 132),
    (408, 180),
    (408, 196),
    (360, 228),
    (232, 228),
    (232, 212),
]
TO_THE_BED = [(232, 228), (408, 228)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    with contextlib.chdir(top := tmp_path_factory.mktemp("first_game")):
        follow_tutorial("first-game.md", has_bot=False)
    return top / "cocoa"


@pytest.fixture(scope="module")
def cocoa(folder):
    return Content(folder)


def walk(run, route):
    for x, y in route:
        while not run.is_over:
            girl = run.level.get_node("Girl").position
            gaps = {"right": x - girl.x, "left": girl.x - x, "down": y - girl.y, "up": girl.y - y}
            if not (actions := [way for way, gap in gaps.items() if gap > 1]):
                break
            run.step(actions)


@pytest.mark.usefixtures("shipped_files_unchecked")
def test_it_passes_check_with_no_warning(folder):
    assert "warning" not in command("check", "--data", folder)


def test_all_the_cups_and_then_the_bed_win_it(cocoa):
    run = Run(cocoa, "cocoa", seed=1)
    walk(run, [*CUPS, *TO_THE_BED])
    assert (run.level.result, run.level.score) == ("won", 500)


def test_the_bed_wins_nothing_while_cups_are_left(cocoa):
    run = Run(cocoa, "cocoa", seed=1)
    walk(run, [(280, 164), (280, 196), (408, 196), (408, 228)])
    assert run.level.get_node("Girl").is_touching("beds")
    assert not run.is_over


@pytest.mark.parametrize(("actions", "result"), [([], "lost"), (["fire"], "running")])
def test_ghosts_frighten_only_a_girl_who_does_not_hide(cocoa, actions, result):
    run = Run(cocoa, "cocoa", seed=1)
    for _ in range(20 * 60):
        run.step(actions)
    assert run.level.result == result
