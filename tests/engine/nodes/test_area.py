import pytest

from engine import Area, Node2D, Vec2


class Wall(Area):
    pass


def test_an_area_finds_those_of_a_class_that_it_overlaps_in_tree_order(tree):
    probe = tree.add(Wall())
    first, _, second = (tree.add(Wall(position=(x, 0))) for x in (15, 17, -3))
    tree.add(Area())
    assert probe.overlapping(Wall) == [first, second]


def test_areas_that_only_share_an_edge_do_not_touch(tree):
    tree.add(Wall(position=(16, 0)))
    assert tree.add(Area()).overlapping(Wall) == []


def test_an_area_moves_with_its_parent(tree):
    wall = tree.add(Wall(position=(100, 0)))
    assert tree.add(Node2D(position=(100, 0))).add_child(Area()).overlapping(Wall) == [wall]


def test_a_queued_area_neither_touches_nor_is_touched(tree):
    probe, wall = tree.add(Area()), tree.add(Wall())
    wall.queue_free()
    assert probe.overlapping(Wall) == wall.overlapping(Area) == []
    assert probe.sweep(Vec2(1, 0), Wall) == wall.sweep(Vec2(1, 0), Area) == []


@pytest.mark.parametrize("length", [200, 1e9])
def test_a_sweep_of_any_length_meets_thin_things_nearest_first(tree, length):
    far, near = (tree.add(Wall(position=(0, y), size=(4, 2))) for y in (100, 50))
    tree.add(Wall(position=(30, 20)))
    contacts = tree.add(Area(size=(2, 2))).sweep(Vec2(0, length), Wall)
    assert [each.area for each in contacts] == [near, far]
    assert [each.share * length for each in contacts] == pytest.approx([48, 98])


def test_a_sweep_misses_what_is_behind_or_beyond_it(tree):
    for x in (-30, 60):
        tree.add(Wall(position=(x, 0)))
    assert tree.add(Area()).sweep(Vec2(40, 0), Wall) == []


def test_a_sweep_meets_an_area_once_however_many_classes_it_is_of(tree):
    wall = tree.add(Wall())
    assert tree.add(Area()).sweep(Vec2(5, 0), Wall, Area) == [(wall, 0)]
