"""Counts the project's own Python calls in a tick and in a frame, so that no slowdown lands unseen.

It times nothing. `python tests/game/test_call_budgets.py GAME` lists the calls by function.
"""

import sys
from collections import Counter
from pathlib import Path

import pytest

import engine
import game
from engine.backend.batch import Batch
from game import Content, Run

# A fifth above what was last counted. After a change that is worth its calls, set them so again.
BUDGETS = {
    "invaders": {"tick": 345, "frame": 840},
    "barrage": {"tick": 595, "frame": 215},
    "haunt": {"tick": 410, "frame": 550},
}
TICKS_SKIPPED = 300
TICKS = 240
FRAMES = 60
OWN_FOLDERS = tuple(str(Path(package.__file__).parent) for package in (engine, game))
# Python 3.12 stopped calling these.
COMPREHENSIONS = ("<listcomp>", "<dictcomp>", "<setcomp>")


def count_calls(calls, function, *arguments):
    def note(frame, event, _):
        if event == "call":
            calls[frame.f_code] += 1

    before = sys.getprofile()
    sys.setprofile(note)
    try:
        function(*arguments)
    finally:
        sys.setprofile(before)


def by_function(calls, times):
    """Other packages' calls are left out, as they differ from one version to the next."""
    named = Counter()
    for code, count in calls.items():
        if code.co_filename.startswith(OWN_FOLDERS) and code.co_name not in COMPREHENSIONS:
            named[f"{Path(code.co_filename).name} {code.co_qualname}"] += count / times
    return named


def calls_of(name):
    content = Content()
    run = Run(content, name, seed=1)
    batch = Batch(content.folders)
    ticks = Counter()
    frames = Counter()
    for tick in range(-TICKS_SKIPPED, TICKS):
        # Not the bot, so that a better one changes no count.
        actions = ("fire", "left" if tick // 40 % 2 else "right")
        if tick >= 0:
            count_calls(ticks, run.step, actions)
        else:
            run.step(actions)
        if tick >= TICKS - FRAMES:
            count_calls(frames, batch.collect, run.tree)
        elif tick >= TICKS - FRAMES - 5:
            batch.collect(run.tree)
    assert not run.is_over
    return {"tick": by_function(ticks, TICKS), "frame": by_function(frames, FRAMES)}


def listed(calls, most=None):
    return "\n".join(f"{count:8.1f}  {function}" for function, count in calls.most_common(most))


@pytest.mark.parametrize("name", BUDGETS)
def test_a_tick_and_a_frame_keep_to_their_budgets_of_calls(name):
    for part, calls in calls_of(name).items():
        budget = BUDGETS[name][part]
        assert calls, "no call was counted"
        assert calls.total() <= budget, (
            f"a {part} of {name} takes {calls.total():.0f} calls, and its budget is {budget}. To see what"
            f" grew, compare `python tests/game/test_call_budgets.py {name}` before and after your change."
            f" The most frequent are:\n{listed(calls, 15)}"
        )


if __name__ == "__main__":
    for part, calls in calls_of(sys.argv[1]).items():
        print(f"A {part}: {calls.total():.0f} calls\n{listed(calls)}")
