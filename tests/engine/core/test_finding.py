import random

import pytest

from engine import Area, Child, Label, Node, NodeNotFound, PackedScene

PART = PackedScene(Node, children={"Inner": PackedScene(Label, is_root=False)})
BOX = PackedScene(Node, children={"Score": PackedScene(Label, is_root=False), "Part": PART}, is_root=False)
SCENE = PackedScene(Node, children={"Box": BOX, "Other": PackedScene(Node, is_root=False)})


@pytest.fixture
def scene(tree):
    return tree.add(SCENE.instantiate(name="Scene"))


def test_paths_lead_down_and_up(scene):
    score = scene.get_node("Box/Score")
    assert score.node_path == "root/Scene/Box/Score"
    assert score.get_node("..") is scene.get_node("Box")
    assert score.get_node("../../Other") is scene.children[1]
    assert score.get_node(".") is score


def test_a_unique_name_is_found_from_anywhere_in_its_scene(scene):
    assert scene.get_node("Other").get_node("%Score") is scene.get_node("Box/Score")


def test_a_unique_name_does_not_cross_into_or_out_of_an_instance(scene):
    inner = scene.get_node("%Part/%Inner")
    for start, path in ((scene, "%Inner"), (inner, "%Score")):
        with pytest.raises(NodeNotFound):
            start.get_node(path)


def test_a_name_that_is_there_twice_is_not_unique(scene):
    scene.get_node("%Score")
    scene.add_child(Node(name="Score"))
    with pytest.raises(NodeNotFound, match="`root/Scene/Box/Score` and `root/Scene/Score`"):
        scene.get_node("%Score")


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("Box/Scroe", "`Box` has no child `Scroe`; it has Score, Part"),
        ("Other/X", "`Other` has no child `X`; it has none"),
        ("%X", "the scene `Scene` has no node `X`; it has Box, Score, Part, Other"),
        ("../..", "`../..` leads above `root`, which has no parent"),
    ],
)
def test_a_miss_names_what_is_there(scene, path, message):
    with pytest.raises(NodeNotFound) as miss:
        scene.get_node(path)
    assert str(miss.value) == message


def test_a_node_of_the_wrong_type_is_a_miss(scene):
    with pytest.raises(NodeNotFound, match="`%Score` is a Label, not an Area"):
        scene.get_node("%Score", Area)


def test_a_renamed_node_is_found_by_its_new_name_and_keeps_its_place(scene):
    box = scene.get_node("%Box")
    box.name = "Crate"
    assert scene.get_node("Crate") is scene.get_node("%Crate") is scene.children[0] is box
    with pytest.raises(ValueError, match="has a child `Other` already"):
        box.name = "Other"
    box.free()
    assert [child.name for child in scene.children] == ["Other"]


def test_groups_are_in_tree_order(tree):
    first = tree.add(Node())
    last = tree.add(Node(groups=("foes",)))
    middle = first.add_child(Node(groups=["foes"]))
    first.add_to_group("foes")
    assert tree.nodes_in_group("foes") == (first, middle, last)
    middle.groups = ("friends",)
    last.queue_free()
    assert tree.nodes_in_group("foes") == (first,)
    assert tree.nodes_in_group("friends") == (middle,)


def test_one_group_name_is_not_taken_for_its_letters():
    with pytest.raises(TypeError, match=r"write \('foes',\)"):
        Node(groups="foes")


def test_nodes_are_found_by_any_of_their_classes(tree):
    class Solid:
        pass

    class Wall(Area, Solid):
        pass

    wall = tree.add(Wall())
    assert tree.find(Wall) is tree.find(Area) is tree.find(Solid) is wall
    assert tree.find(Label) is None


def test_a_needed_child_follows_a_reset(tree):
    class Board(Node):
        score = Child(Label, "%Score")

    board = tree.add(PackedScene(Board, children={"Box": BOX}).instantiate())
    old = board.score
    board.get_node("Box").reset()
    assert board.score is board.get_node("Box/Score") is not old


def test_a_service_is_found_by_its_class_and_a_missing_one_is_named(tree):
    tree.provide(3.5)
    assert tree.get(float) == 3.5
    with pytest.raises(LookupError, match="no complex"):
        tree.get(complex)


class Holder(Node):
    unique = Child(Label, "%Score")
    below = Child(Label, "Box/Score")


def test_a_child_is_resolved_once(tree, monkeypatch):
    holder = tree.add(PackedScene(Holder, children={"Box": BOX}).instantiate())
    found = (holder.unique, holder.below)
    monkeypatch.setattr(Holder, "get_node", None)
    assert (holder.unique, holder.below) == found


@pytest.mark.parametrize("seed", range(10))
def test_a_child_is_what_its_path_finds_after_any_change(tree, seed):
    def outcome(find, *arguments):
        try:
            return find(*arguments)
        except NodeNotFound as problem:
            return str(problem)

    chance = random.Random(seed)
    holder = tree.add(PackedScene(Holder, children={"Box": BOX}).instantiate())
    changes = [
        lambda node: node.free(),
        lambda node: node.add_child(Label(name="Score")),
        lambda node: node.reparent(holder),
        lambda node: setattr(node, "name", f"Named{chance.random()}"),
        lambda node: holder.reset_children(),
    ]
    for _ in range(30):
        if not holder.children:
            holder.reset_children()
        chance.choice(changes)(chance.choice(list(holder.walk())[1:]))
        assert outcome(getattr, holder, "unique") == outcome(holder.get_node, "%Score", Label)
        assert outcome(getattr, holder, "below") == outcome(holder.get_node, "Box/Score", Label)
