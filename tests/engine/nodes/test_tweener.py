import pytest

from engine import Color, Node, Node2D, Tweener


def add_tweener(tree, **properties):
    parent = tree.add(Node2D(position=(10, 10)))
    return parent, parent.add_child(Tweener(ease="linear", **properties))


def test_a_tweener_changes_its_parent_all_at_once_after_its_delay(tree):
    goals = {"to_scale": (3, 3), "to_rotation": 90, "to_opacity": 0, "to_tint": Color(0, 0, 0)}
    node, _ = add_tweener(tree, delay=1, move_by=(20, 0), **goals)
    tree.run_for(1)
    assert node.position == pytest.approx((10, 10))
    tree.run_for(0.5)
    found = (*node.position, *node.scale, node.rotation, node.opacity, node.tint.r)
    assert found == pytest.approx((20, 10, 2, 2, 45, 0.5, 0.5))


def test_a_tweener_finishes_once(tree):
    node, tweener = add_tweener(tree, move_by=(20, 0))
    ends = []
    tweener.finished.connect(lambda: ends.append(tree.ticks))
    tree.run_for(3)
    assert (node.position, ends) == ((30, 10), [60])


def test_back_and_forth_returns_for_ever_without_drifting(tree):
    node, _ = add_tweener(tree, move_by=(20, 0), back_and_forth=True)
    for x in [30, 10] * 10:
        tree.run_for(1)
        assert node.position.x == pytest.approx(x)


def test_starting_again_runs_from_the_first_values(tree):
    node, tweener = add_tweener(tree, move_by=(20, 0), autostart=False)
    tree.run_for(1)
    assert node.position == (10, 10)
    for _ in range(3):
        tweener.start()
        tree.run_for(0.5)
    assert node.position == pytest.approx((20, 10))


def test_a_parent_without_a_position_is_a_flaw():
    assert len(list(Node().add_child(Tweener()).flaws())) == 1
    assert list(Node2D().add_child(Tweener()).flaws()) == []
