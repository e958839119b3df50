import pytest

from engine import Color, FloatingText, Label, Rect, Vec2
from tests.engine.core.probes import Recorder, drawn


def test_a_label_draws_its_latest_text_in_its_colour(tree):
    tree.add(Label(text="old", color="gold", position=(3, 4))).set_text("new")
    [mark] = drawn(tree)
    assert (mark.what, mark.at, mark.color) == ("new", (3, 4), Color.parse("gold"))


@pytest.mark.parametrize(("align", "left"), [("left", 0), ("center", -24), ("right", -48)])
def test_a_labels_extent_follows_its_alignment_and_size(align, left):
    assert Label(text="four", align=align, size=2).extent(Recorder()) == Rect(left, 0, left + 48, 24)


def test_a_floating_text_rises_fades_and_goes(tree):
    tree.add(FloatingText(lifetime=1, rise=20)).pop_up("+40", Vec2(50, 100))
    [start] = drawn(tree)
    tree.run_for(0.9)
    [late] = drawn(tree)
    assert (late.what, late.at.x) == ("+40", 50)
    assert 15 < start.at.y - late.at.y <= 20
    assert late.color.a < start.color.a == 1
    tree.run_for(0.15)
    assert drawn(tree) == []


def test_floating_texts_each_keep_their_own_time(tree):
    texts = tree.add(FloatingText(lifetime=1))
    for text in "ab":
        texts.pop_up(text)
        tree.run_for(0.6)
    assert [mark.what for mark in drawn(tree)] == ["b"]


def test_a_plate_lies_behind_a_floating_text_and_fades_with_it(tree):
    tree.add(FloatingText(plate="black", lifetime=1, rise=0)).pop_up("+40", Vec2(50, 100), size=2)
    tree.run_for(0.9)
    plate, *_, text = drawn(tree)
    assert (plate.what, text.what) == (Rect(28, 87, 72, 113), "+40")
    assert plate.color.a == text.color.a < 1


def test_points_that_pop_up_near_each_other_merge_into_their_sum(tree):
    texts = tree.add(FloatingText(merge_within=50))
    for text, x in (("+10", 0), ("+40", 80), ("BONUS", 40), ("+5", 300), ("+90", 40)):
        texts.pop_up(text, (x, 0))
    assert [(each.text, each.at.x) for each in texts.shown] == [("BONUS", 40), ("+5", 300), ("+140", 40)]
