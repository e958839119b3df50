import pytest

from engine import WHITE, Color, Node, Node2D, Sprite, Vec2
from engine.core.tween import EASINGS


@pytest.fixture
def node(tree):
    return tree.add(Node2D())


def test_steps_run_in_sequence_each_from_where_the_last_ended(tree, node):
    node.create_tween().to(node, "rotation", 100, 1).wait(0.5).to(node, "rotation", 0, 1)
    seen = []
    for _ in range(6):
        tree.run_for(0.5)
        seen.append(node.rotation)
    assert seen == pytest.approx([50, 100, 100, 50, 0, 0])


def test_parallel_steps_start_together_and_the_next_waits_for_the_longest(tree, node):
    calls = []
    tween = node.create_tween().to(node, "rotation", 100, 1).parallel().to(node, "opacity", 0, 0.5)
    tween.parallel().call(lambda: calls.append(tree.ticks)).call(lambda: calls.append(tree.ticks))
    tree.run_for(0.25)
    assert (node.rotation, node.opacity) == pytest.approx((25, 0.5))
    tree.run_for(1)
    assert calls == [1, 60]


def test_pairs_and_colours_are_tweened_part_by_part(tree, node):
    node.create_tween().to(node, "position", (10, 20), 1).parallel().to(node, "tint", Color(0, 1, 0), 1)
    tree.run_for(0.5)
    assert (*node.position, *node.tint) == pytest.approx((5, 10, 0.5, 1, 0.5, 1))
    tree.run_for(0.5)
    assert type(node.position) is Vec2 and type(node.tint) is type(WHITE)


def test_a_whole_number_stays_whole(tree):
    sprite = tree.add(Sprite(frames=5))
    sprite.create_tween().to(sprite, "frame", 4, 1)
    tree.step(20)
    assert sprite.frame == 1


@pytest.mark.parametrize(
    ("ease", "at_a_quarter"),
    [("linear", 25), ("in", 6.25), ("out", 43.75), ("in_out", 15.625), ("back", 81.72)],
)
def test_each_easing_has_its_curve_and_ends_exactly(tree, node, ease, at_a_quarter):
    node.create_tween().to(node, "rotation", 100, 1, ease)
    tree.run_for(0.25)
    assert node.rotation == pytest.approx(at_a_quarter, abs=0.01)
    tree.run_for(0.75)
    assert node.rotation == 100


def test_a_wrong_easing_or_property_is_refused_at_once(node):
    with pytest.raises(ValueError, match=", ".join(EASINGS)):
        node.create_tween().to(node, "rotation", 1, 1, "bounce")
    with pytest.raises(AttributeError):
        node.create_tween().to(node, "rotaton", 1, 1)


def test_a_delay_holds_a_change_back(tree, node):
    node.create_tween().to(node, "rotation", 100, 1, delay=1)
    tree.run_for(1)
    assert node.rotation == pytest.approx(0)
    tree.run_for(0.5)
    assert node.rotation == pytest.approx(50)


def test_loops_repeat_and_finished_comes_once_at_the_end(tree, node):
    calls = []
    tween = node.after(0.5, lambda: calls.append(tree.ticks)).loops(3)
    tween.finished.connect(lambda: calls.append("finished"))
    tree.run_for(3)
    assert calls == [30, 60, 90, "finished"]
    assert not tween.is_running


def test_an_endless_loop_of_no_length_runs_once_a_tick(tree, node):
    calls = []
    node.create_tween().call(lambda: calls.append(tree.ticks)).loops()
    tree.step(3)
    assert calls == [1, 2, 3]


def test_a_killed_tween_stops_where_it_is_without_finishing(tree, node):
    calls = []
    tween = node.create_tween().to(node, "rotation", 100, 1)
    tween.finished.connect(lambda: calls.append("finished"))
    tree.run_for(0.5)
    tween.kill()
    tree.run_for(1)
    assert (node.rotation, calls) == (pytest.approx(50), [])


def test_a_tween_ends_with_the_node_that_it_is_bound_to(tree, node):
    owner = tree.add(Node())
    owner.create_tween().to(node, "rotation", 100, 1)
    tree.run_for(0.5)
    owner.queue_free()
    tree.run_for(1)
    assert node.rotation == pytest.approx(50)


def test_a_tween_waits_while_its_node_is_out_of_the_tree(tree):
    node = Node2D()
    node.create_tween().to(node, "rotation", 100, 1)
    tree.run_for(1)
    tree.add(node)
    tree.run_for(0.5)
    assert node.rotation == pytest.approx(50)


def test_the_newest_tween_on_a_property_wins_and_the_old_keeps_its_others(tree, node):
    node.create_tween().to(node, "rotation", 100, 2).parallel().to(node, "opacity", 0, 2)
    tree.run_for(0.5)
    node.create_tween().to(node, "rotation", -10, 0.5)
    tree.run_for(2)
    assert (node.rotation, node.opacity) == (-10, 0)
