import pytest

from engine import Fade
from tests.engine.core.probes import drawn


def listen(fade):
    heard = []
    fade.covered.connect(lambda: heard.append("covered"))
    fade.cleared.connect(lambda: heard.append("cleared"))
    return heard


def test_a_fade_covers_smoothly_and_then_says_so(tree):
    fade = tree.add(Fade(seconds=1))
    heard = listen(fade)
    assert drawn(tree) == []
    fade.fade_out()
    tree.run_for(0.5)
    assert (drawn(tree)[0].color.a, heard) == (pytest.approx(0.5), [])
    tree.run_for(0.5)
    assert (drawn(tree)[0].color.a, heard) == (1, ["covered"])


def test_a_fade_that_is_turned_back_never_says_covered(tree):
    fade = tree.add(Fade(seconds=1))
    heard = listen(fade)
    fade.fade_out()
    tree.run_for(0.5)
    fade.fade_in()
    tree.run_for(2)
    assert (fade.amount, heard) == (0, ["cleared"])


def test_a_fade_of_no_seconds_ends_in_one_tick(tree):
    fade = tree.add(Fade(seconds=0))
    heard = listen(fade)
    fade.fade_out()
    tree.step()
    assert (fade.amount, heard) == (1, ["covered"])


def test_nothing_flashes_more_than_three_times_a_second(tree):
    fade, flashes = tree.add(Fade(seconds=0.05)), 0
    for _ in range(60):
        before = fade.amount
        fade.flash()
        flashes += fade.amount > before
        tree.step()
    assert flashes == 3


def test_reduced_flashes_are_faint(tree):
    tree.display.reduced_flashes = True
    fade = tree.add(Fade())
    fade.flash(1)
    assert 0 < fade.amount < 0.1
