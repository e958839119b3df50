import pytest

from engine import WHITE, Bar, Color, ColorRect, Panel, Rect
from tests.engine.core.probes import drawn

RED = Color.parse("red")


def widths(tree, color):
    return [mark.what.size.x for mark in drawn(tree) if mark.color == color]


def test_a_color_rect_fills_its_size_from_its_position(tree):
    tree.add(ColorRect(position=(5, 6), size=(10, 20), color=RED))
    assert [(mark.at, mark.what, mark.color) for mark in drawn(tree)] == [((5, 6), Rect(0, 0, 10, 20), RED)]


def test_a_panel_covers_its_size_and_its_corners_keep_theirs(tree):
    tree.add(Panel(size=(200, 100)))
    sizes = [mark.what[1].size for mark in drawn(tree)]
    assert sum(width * height for width, height in sizes) == 200 * 100
    assert sizes.count((16, 8)) == 4


@pytest.mark.parametrize(("value", "filled"), [(1, [100]), (0.25, [25]), (0.001, [1]), (0, []), (2, [100])])
def test_a_bar_fills_by_its_value_and_looks_empty_only_at_zero(tree, value, filled):
    tree.add(Bar(size=(102, 8), color=RED, value=value))
    assert widths(tree, RED) == filled


@pytest.mark.parametrize("left", [0.5, 0])
def test_what_a_bar_has_lost_lingers_and_goes(tree, left):
    bar = tree.add(Bar(size=(102, 8), color=RED))
    tree.step()
    bar.value = left
    assert widths(tree, WHITE.faded(0.6)) == [100 - 100 * left]
    tree.run_for(2)
    assert widths(tree, WHITE.faded(0.6)) == []
