"""What a program may give a Run, and get from it."""

import numpy as np
import pytest

from engine import ContentError, DisplayError
from game import Run, mouse_at, verify_replay


@pytest.mark.parametrize(
    ("level", "options", "message"),
    [
        ("barrage", {"dificulty": 3}, "no option `dificulty`; did you mean `difficulty`"),
        ("barrage", {"difficulty": 99}, "option `difficulty`: .*3"),
        ("invaders", {"difficulty": 1}, "no option `difficulty`"),
        ("campaigns/barrage_arcade", {"difficulty": 4}, "option `difficulty`"),
        ("campaigns/barrage_arcade", {"stag": 2}, "did you mean `stage`"),
    ],
)
def test_an_unknown_or_impossible_option_is_refused(content, level, options, message):
    with pytest.raises(ValueError, match=message):
        Run(content, level, options=options)


def test_an_unknown_action_is_refused_and_plays_no_tick(content):
    run = Run(content, "invaders")
    with pytest.raises(ValueError, match="no action `lfet`; did you mean `left`"):
        run.step(["fire", "lfet"])
    with pytest.raises(TypeError, match=r"write step\(\['fire'\]\)"):
        run.step("fire")
    run.step(["fire", "ui_accept", mouse_at((1, 2))])
    assert run.tree.ticks == 1


def test_verify_replay_returns_the_run_or_names_the_tick(content, tmp_path):
    run = Run(content, "invaders", seed=np.int64(1))
    for _ in range(40):
        run.step(["left"])
    (file := tmp_path / "run.replay").write_bytes(run.recording())
    assert verify_replay(file, content).checksum() == run.checksum()
    file.write_bytes(run.recording().replace(b'[40, "left"]', b'[40, "right"]'))
    with pytest.raises(ContentError, match="tick 30 is the first that differs"):
        verify_replay(str(file), content)


def test_a_picture_shows_the_run_as_it_is_now(content):
    run = Run(content, "invaders", seed=1)
    try:
        first = run.picture()
    except DisplayError as problem:
        pytest.skip(str(problem))
    assert (first.size, run.picture().tobytes()) == ((640, 360), first.tobytes())
    run.step(["left"])
    assert run.picture().tobytes() != first.tobytes()
