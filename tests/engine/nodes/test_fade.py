import pytest

from engine import Fade, Vec2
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


def test_a_fade_with_an_edge_covers_only_a_border_that_thins_out_inward(tree):
    tree.add(Fade(size=(100, 60), edge=4, amount=0.8))

    def cover(x, y):
        return sum(mark.color.a for mark in drawn(tree) if mark.what.contains(Vec2(x + 0.5, y + 0.5)))

    assert [cover(x, 30) for x in range(6)] == pytest.approx([0.8, 0.6, 0.4, 0.2, 0, 0])
    assert [cover(0, 0), cover(99, 59), cover(50, 58), cover(50, 30)] == pytest.approx([0.8, 0.8, 0.6, 0])
