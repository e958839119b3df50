import pytest

from engine import Folders, Library, Node, NodeNotFound, NodeTypes, exposed
from tests.engine.core.probes import Probe

SHIP = "type: Probe\nrotation: 5\nchildren:\n  Gun: {type: Probe}\n"
LEVEL = """
type: Probe
children:
  Before: {type: Probe}
  Ship: {scene: ship, position: [10, 20], children: {Gun: {opacity: 0.5}}}
  After: {type: Probe}
connections:
  - {signal: Ship/Gun.pinged, to: After.hear}
  - {signal: .pinged, to: Ship.hear}
  - {signal: .pinged, to: .hear, one_shot: true}
  - {signal: .pinged, to: After.hear}
"""


class Listener(Probe):
    @exposed
    def hear(self, count: int = 0) -> None:
        self.tree.get(list).append(self.name)


@pytest.fixture
def level(tree, tmp_path):
    """Its files are gone once it is made, so a reset that read one would fail."""
    (tmp_path / "scenes").mkdir()
    (path := tmp_path / "scenes" / "ship.yaml").write_text(SHIP.replace("Probe", "Listener"))
    packed = Library(Folders([tmp_path]), NodeTypes([Listener])).parse(LEVEL.replace("Probe", "Listener"))
    path.unlink()
    tree.provide([])
    return tree.add(packed.instantiate(name="Level"))


def listeners(node):
    heard = node.tree.get(list)
    heard.clear()
    node.pinged.emit(1)
    return heard


def test_a_reset_keeps_parent_name_order_and_siblings(level):
    before, old, after = level.children
    new = old.reset()
    assert level.children == (before, new, after)
    assert new is not old and old.is_freed
    assert (new.name, new.parent, new.log) == ("Ship", level, ["enter Ship", "ready Ship"])
    assert level.tree.find_all(Listener) == (level, before, new, new.get_node("Gun"), after)


def test_a_reset_brings_back_the_files_values_with_their_overrides(level):
    ship = level.get_node("Ship")
    ship.position, ship.rotation = (0, 0), 90
    ship.get_node("Gun").free()
    ship.add_child(Node())
    ship = ship.reset()
    [gun] = ship.children
    assert (ship.position, ship.rotation, gun.opacity) == ((10, 20), 5, 0.5)


def test_overrides_given_in_code_survive_a_reset(level):
    copy = level.add_child(level.packed.children["Ship"].instantiate(name="Copy", rotation=7))
    assert copy.reset().rotation == 7


def test_a_reset_keeps_the_scenes_connections_once_each_and_in_order(level):
    for _ in range(3):
        ship = level.get_node("Ship").reset()
    assert listeners(ship.get_node("Gun")) == ["After"]
    assert listeners(level) == ["Ship", "Level", "After"]


def test_a_freed_child_comes_back_in_its_place_and_wired(level):
    level.get_node("Ship").free()
    level.add_child(Node(name="Extra"))
    level.reset_children("Ship")
    assert [child.name for child in level.children] == ["Before", "Ship", "After", "Extra"]
    assert listeners(level) == ["Ship", "Level", "After"]


def test_resetting_all_children_is_as_new_with_one_shot_connections_too(level):
    first = list(listeners(level))
    level.add_child(Node(name="Extra"))
    level.reset_children()
    assert [child.name for child in level.children] == ["Before", "Ship", "After"]
    assert listeners(level) == first


def test_a_wrong_name_resets_nothing(level):
    children = level.children
    with pytest.raises(NodeNotFound, match="no child `Shp`; it has Before, Ship, After"):
        level.reset_children("Before", "Shp")
    assert level.children == children


def test_a_node_may_reset_itself_while_it_is_processed(tree, level):
    old = level.get_node("Ship")
    old.hooks["process"] = old.reset
    tree.step(2)
    assert level.get_node("Ship").log.count("process Ship") == 1
    assert level.get_node("After").log.count("process After") == 2


def test_a_node_made_in_code_cannot_be_reset(tree):
    with pytest.raises(ValueError, match="to come from a scene"):
        tree.add(Node()).reset()


def test_a_moved_child_is_reset_where_it_is_and_restored_where_its_scene_has_it(level):
    level.move_child(level.get_node("Ship"), -1)
    level.get_node("Ship").reset()
    assert [child.name for child in level.children] == ["Before", "After", "Ship"]
    level.move_child(level.add_child(Listener(name="Extra")), 1)
    level.reset_children("Ship")
    assert [child.name for child in level.children] == ["Before", "Extra", "Ship", "After"]
    assert level.tree.find_all(Listener)[1:4] == level.children[:3]
