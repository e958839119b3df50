import pytest

from engine import CanvasLayer, Node, Node2D, NodeNotFound


def test_reparent_keeps_the_global_position_unless_told_not_to(tree):
    cart = tree.add(Node2D(position=(100, 50), rotation=90, scale=(2, 2)))
    coin = tree.add(Node2D(position=(100, 70)))
    coin.reparent(cart)
    assert coin.position == pytest.approx((10, 0))
    coin.reparent(tree.root, keep_global_position=False)
    assert coin.global_position == pytest.approx((10, 0))


def test_reparenting_a_plain_node_keeps_what_is_below_it_in_place(tree):
    holder = tree.add(Node())
    coin = holder.add_child(Node2D(position=(1, 2)))
    label = holder.add_child(CanvasLayer()).add_child(Node2D(position=(3, 4)))
    holder.reparent(tree.add(Node2D(position=(50, 50))))
    assert (coin.global_position, label.global_position) == ((1, 2), (3, 4))


def test_a_reparented_node_enters_again_and_keeps_its_tweens_and_connections(tree, log):
    node = tree.add(log.probe("A"))
    node.pinged.connect(node.hear)
    node.after(0.1, lambda: node.pinged.emit(1))
    log.clear()
    node.reparent(tree.add(Node(name="Box")))
    assert log.take() == ["exit A", "enter A"]
    tree.run_for(0.2)
    assert log.take("hear1") == ["A"]


def test_lookups_follow_a_reparented_node(tree):
    coin = tree.add(Node(name="Coin"))
    assert tree.root.get_node("%Coin") is coin
    elsewhere = Node()
    coin.reparent(elsewhere)
    assert elsewhere.get_node("%Coin") is coin
    with pytest.raises(NodeNotFound):
        tree.root.get_node("%Coin")


def test_a_move_that_is_refused_changes_nothing(tree):
    box = tree.add(Node())
    inner = box.add_child(Node())
    with pytest.raises(ValueError, match="below it"):
        box.reparent(inner)
    with pytest.raises(ValueError, match="use add_child"):
        Node().reparent(box)
    with pytest.raises(ValueError, match="not a child"):
        tree.root.move_child(inner, 0)
    with pytest.raises(IndexError, match="from -1 to 0"):
        box.move_child(inner, 1)
    assert list(tree.root.walk()) == [tree.root, box, inner]


def test_a_move_during_a_tick_processes_each_node_once_and_counts_from_the_next(tree, log):
    first, *_ = (tree.add(log.probe(name)) for name in "ABC")
    first.hooks["process"] = lambda: tree.root.move_child(first, -1)
    tree.step(2)
    assert "".join(log.take("process")) == "ABCBCA"


def test_children_may_swap_places_for_ever(tree, log):
    nodes = [tree.add(log.probe(name)) for name in "ABCD"]
    for _ in range(500):
        tree.root.move_child(tree.root.children[2], 1)
    assert tree.root.children == tuple(nodes) == tree.find_all(Node2D)
