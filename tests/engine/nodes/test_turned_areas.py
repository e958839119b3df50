import pytest

from engine import Area, Body, Node2D, Vec2

FLAT = Vec2(100, 10)
UPRIGHT = Vec2(10, 100)


@pytest.mark.parametrize(
    ("own", "above", "size"),
    [
        (90, 0, UPRIGHT),
        (-90, 0, UPRIGHT),
        (0, 270, UPRIGHT),
        (30, 30, UPRIGHT),
        (45, 0, FLAT),
        (90, 90, FLAT),
    ],
)
def test_a_box_turns_to_the_nearest_quarter_turn_for_every_query(tree, own, above, size):
    holder = tree.add(Node2D())
    plank = holder.add_child(Area(size=FLAT))
    below = tree.add(Area(position=(0, 40)))
    assert below.overlapping(Area) == []
    plank.rotation = own
    holder.rotation = above
    assert plank.box.size == size
    assert below.overlapping(Area) == [plank] * (size == UPRIGHT)
    assert bool(plank.sweep(Vec2(1, 0), Area)) == (size == UPRIGHT)


def test_a_turned_solid_stops_a_body_whose_own_box_does_not_turn(tree):
    tree.add(Area(size=FLAT, rotation=90, solid=True, position=(100, 0)))
    body = tree.add(Body(size=Vec2(20, 4), rotation=90, position=(0, 40)))
    body.move_by(Vec2(200, 0))
    assert body.box.size == (20, 4)
    assert body.position == (85, 40)


def test_under_earlier_rules_no_box_turns(tree):
    tree.rules = 2
    assert tree.add(Area(size=FLAT, rotation=90)).box.size == FLAT
