import pytest

from engine import Camera, CanvasLayer, Color, Node, Node2D, Place, Vec2
from tests.engine.core.probes import drawn


def order(tree):
    return "".join(mark.what for mark in drawn(tree))


def test_a_parent_is_under_its_children_and_later_siblings_are_on_top(tree, log):
    tree.add(log.probe("A", log.probe("B")))
    tree.add(log.probe("C"))
    assert order(tree) == "ABC"


def test_z_index_beats_tree_order_and_adds_to_the_parents(tree, log):
    tree.add(log.probe("A", log.probe("B", z_index=-1), z_index=3))
    tree.add(log.probe("C", z_index=1))
    assert order(tree) == "CBA"


def test_a_layer_beats_any_z_index(tree, log):
    tree.add(CanvasLayer(layer=1)).add_child(log.probe("A", z_index=-1000))
    tree.add(log.probe("B", log.probe("C", z_index=1000), z_index=1000))
    tree.add(CanvasLayer(layer=-1)).add_child(log.probe("D", z_index=1000))
    assert order(tree) == "DBCA"


def test_y_sort_beats_tree_order_but_not_z_index(tree, log):
    room = tree.add(Node2D(y_sort=True))
    for name, y, z_index in (("A", 30, 0), ("B", 0, 1), ("C", 10, 0), ("D", 10, 0)):
        room.add_child(log.probe(name, position=(0, y), z_index=z_index))
    assert order(tree) == "CDAB"
    room.y_sort = False
    assert order(tree) == "ACDB"


def test_the_transform_is_inherited_even_through_a_plain_node(tree, log):
    parent = tree.add(Node2D(position=(100, 50), rotation=90, scale=(2, 2)))
    child = parent.add_child(Node()).add_child(log.probe("A", position=(10, 0), rotation=5, scale=(3, 1)))
    [mark] = drawn(tree)
    assert mark.at == pytest.approx((100, 70)) == child.global_position
    assert (mark.rotation, mark.scale) == (95, (6, 2))
    child.global_position = Vec2(80, 50)
    assert child.position == pytest.approx((0, 10))


def test_a_mirrored_branch_is_drawn_where_it_is(tree, log):
    arm = tree.add(Node2D(scale=(-1, 1))).add_child(Node2D(rotation=30))
    hand = arm.add_child(log.probe("A", position=(10, 0)))
    assert drawn(tree)[0].at == pytest.approx(hand.global_position)


def test_tint_and_opacity_are_inherited(tree, log):
    tree.add(Node2D(tint=Color(1, 0.5, 0.5), opacity=0.5)).add_child(
        log.probe("A", tint=Color(1, 1, 0.5, 0.5))
    )
    assert drawn(tree)[0].color == (1, 0.5, 0.25, 0.25)


def test_a_colour_may_be_given_by_name_in_code(tree, log):
    tree.add(log.probe("A", tint="gold"))
    assert str(drawn(tree)[0].color) == "gold"


@pytest.mark.parametrize("kind", [Node2D, CanvasLayer])
def test_a_hidden_node_hides_all_below_it(tree, log, kind):
    tree.add(kind(visible=False)).add_child(CanvasLayer()).add_child(log.probe("A"))
    tree.add(log.probe("B"))
    assert order(tree) == "B"


def test_only_layers_above_the_world_ignore_the_camera(tree, log):
    tree.add(Camera(position=(30, 40)))
    for layer in (-1, 0, 1):
        tree.add(Node2D(position=(7, 7))).add_child(CanvasLayer(layer=layer)).add_child(log.probe("A"))
    assert [mark.at for mark in drawn(tree)] == [(-30, -40), (-30, -40), (0, 0)]


@pytest.mark.parametrize("kind", [Node, Node2D])
def test_an_override_of_paint_moves_all_below_it(tree, log, kind):
    seen = []

    class Shifted(kind):
        def paint(self, canvas, place):
            super().paint(canvas, place._replace(x=place.x + 3, y=place.y + 4))

    class Watcher(Node):
        def paint(self, canvas, place):
            seen.append(place)
            super().paint(canvas, place)

    tree.add(Shifted()).add_child(Watcher()).add_child(log.probe("A"))
    assert drawn(tree)[0].at == (3, 4) == (seen[0].x, seen[0].y)
    assert seen == [Place(x=3, y=4)]
