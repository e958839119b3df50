import random

import pytest

from engine import CanvasLayer, Node, Node2D, NodeNotFound, PackedScene, SceneTree, Vec2
from engine.core.node2d import to_local
from engine.core.snapshot import load_state, save_state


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


class Drifting(Node2D):
    """Moves without a setter, so nothing may be kept of it."""

    @property
    def position(self):
        return Vec2(self.tree.ticks * 0.1 if self.is_inside_tree else 0, 0)

    @position.setter
    def position(self, value):
        pass


def walked_position(node):
    at = node.position
    for each in node.parent.lineage():
        if isinstance(each, CanvasLayer):
            break
        if isinstance(each, Node2D):
            at = (at * each.scale).rotated(each.rotation) + each.position
    return at


def random_scene(chance, depth):
    children = {f"N{index}": random_scene(chance, depth - 1) for index in range(2 if depth else 0)}
    return PackedScene(chance.choice([*[Node2D] * 8, Node, CanvasLayer, Drifting]), {}, children)


@pytest.mark.parametrize("seed", range(6))
def test_global_positions_equal_a_walk_up_the_tree_after_any_change(seed):
    tree = SceneTree()
    chance = random.Random(seed)
    tree.add(random_scene(chance, 3).instantiate())
    saved = save_state(tree, None, {"root": tree.root})
    for _ in range(150):
        top = tree.root.children[0]
        nodes = list(top.walk())
        node = chance.choice(nodes)
        match chance.randrange(10):
            case 0 if node is not top:
                node.reparent(chance.choice([each for each in nodes if node not in each.lineage()]), False)
            case 1:
                node.reset()
            case 2:
                tree.step()
            case 3:
                saved = save_state(tree, None, {"root": tree.root})
            case 4:
                load_state(saved, tree, {"root": tree.root})
            case 5 if isinstance(node, Node2D):
                node.rotation = chance.choice([0, 0, 30])
            case 6 if isinstance(node, Node2D):
                node.scale = chance.choice([(1, 1), (1, 1), (2, -1)])
            case _ if isinstance(node, Node2D):
                node.position = (chance.uniform(-99, 99), chance.uniform(-99, 99))
        for each in tree.find_all(Node2D):
            assert each.global_position == walked_position(each)
            assert to_local(each.parent, each.global_position) == pytest.approx(each.position, abs=1e-6)
