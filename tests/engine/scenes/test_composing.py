"""Instances, overrides, inheritance, groups and connections."""

from engine import Color, Label, SceneTree, Timer, Vec2
from tests.engine.scenes.desk import Boat

FLEET = """\
type: Node2D
children:
  First: {scene: raft}
  Second:
    scene: raft
    speed: 9
    children:
      Flag: {color: gold}
      Extra: {type: Timer}
"""


def names(node):
    return [child.name for child in node.children]


def test_children_are_built_in_file_order_with_typed_properties(desk):
    root = desk.build("type: Node\nchildren:\n  Z: {type: Label, position: [1, 2]}\n  A: {type: Timer}")
    assert [(each.name, type(each)) for each in root.children] == [("Z", Label), ("A", Timer)]
    assert root.get_node("Z").position == Vec2(1, 2)


def test_an_instance_has_all_that_its_scene_has(desk):
    first = desk.build(FLEET).get_node("First", Boat)
    assert (first.speed, names(first), first.flag.text) == (5, ["Flag", "Bell"], "Raft")


def test_an_override_changes_only_what_it_names_and_only_in_its_instance(desk):
    first, second = desk.build(FLEET).children
    assert (second.speed, second.flag.color, second.flag.text) == (9, Color.parse("gold"), "Raft")
    assert (first.speed, first.flag.color) == (5, Color.parse("red"))


def test_a_child_added_to_an_instance_comes_after_its_own(desk):
    assert names(desk.build(FLEET).get_node("Second")) == ["Flag", "Bell", "Extra"]


def test_the_outermost_override_wins_at_any_depth(desk):
    desk.write("scenes/fleet.yaml", FLEET)
    root = desk.build("scene: fleet\nchildren:\n  Second:\n    children:\n      Flag: {color: cyan}")
    assert (root.get_node("Second").speed, root.get_node("Second/Flag").color) == (9, Color.parse("cyan"))


def test_a_scene_whose_root_is_an_instance_inherits_nodes_and_connections(desk):
    boat = desk.build("scene: raft\nconnections:\n  - {signal: Bell.timeout, to: .ring, args: {times: 2}}")
    boat.get_node("Bell").timeout.emit()
    assert (boat.speed, boat.rings) == (5, [1, 2])


def test_an_inherited_node_can_be_removed_along_with_its_connections(desk):
    assert names(desk.build("scene: raft\nchildren:\n  Bell: {remove: true}")) == ["Flag"]


def test_a_level_can_be_inherited_from_and_a_suffix_may_be_given(desk):
    desk.write("levels/one.yml", "scene: raft.yaml\nlives: 7")
    assert desk.build("scene: levels/one").lives == desk.build("scene: one").lives == 7


def test_groups_come_with_an_instance_and_an_override_replaces_them(desk):
    tree = SceneTree()
    first, second = tree.add(desk.build(FLEET + "    groups: [guard]\n")).children
    assert (tree.nodes_in_group("fleet"), tree.nodes_in_group("guard")) == ((first,), (second,))


def test_each_instance_has_its_own_connections(desk):
    first, second = desk.build(FLEET).children
    second.get_node("Bell").timeout.emit()
    assert (first.rings, second.rings) == ([], [1])


def test_a_connection_reaches_into_instances_and_passes_arguments_by_name(desk):
    first, second = desk.build(
        FLEET + "connections:\n"
        "  - {signal: First.hit, to: Second.hurt}\n"
        "  - {signal: First.hit, to: Second/Flag.set_text, args: {text: Ouch}}\n"
    ).children
    first.hit.emit(2)
    assert (second.lives, second.flag.text) == (1, "Ouch")


def test_args_win_over_what_the_signal_carries(desk):
    boat = desk.build("scene: raft\nconnections:\n  - {signal: .hit, to: .hurt, args: {damage: 1}}")
    boat.hit.emit(3)
    assert boat.lives == 2


def test_a_connection_finds_a_unique_name(desk):
    root = desk.build(
        "type: Timer\nchildren:\n  Box:\n    type: Node\n    children:\n      Ship: {scene: raft}\n"
        "connections:\n  - {signal: .timeout, to: '%Ship.ring'}"
    )
    root.timeout.emit()
    assert root.get_node("Box/Ship").rings == [1]


def test_a_one_shot_connection_calls_once(desk):
    boat = desk.build("scene: raft\nconnections:\n  - {signal: .hit, to: .ring, one_shot: yes}")
    boat.hit.emit(1)
    boat.hit.emit(1)
    assert boat.rings == [1]


def test_a_deferred_connection_waits_for_the_tick(desk):
    tree = SceneTree()
    boat = tree.add(desk.build("scene: raft\nconnections:\n  - {signal: .hit, to: .ring, deferred: yes}"))
    boat.hit.emit(1)
    assert boat.rings == []
    tree.step()
    assert boat.rings == [1]


def test_a_scene_to_spawn_is_named_or_written_in_place(desk):
    desk.write("scenes/splash.yaml", "type: Effect\nlifetime: 2")
    for splash in ("splash", "{type: Effect, lifetime: 2}", "{scene: splash}"):
        assert desk.build(f"scene: raft\nsplash: {splash}").splash.instantiate().lifetime == 2


def test_a_loaded_scene_is_copied_without_its_files(desk):
    packed = desk.load(FLEET)
    for path in (desk.folder / "scenes").iterdir():
        path.unlink()
    packed.instantiate().get_node("First/Flag").text = "Changed"
    assert packed.instantiate().get_node("First/Flag").text == "Raft"


def test_a_designers_scene_hides_the_one_under_it_wherever_that_is_used(desk):
    desk.write("own/scenes/raft.yaml", "type: Label\ntext: Mine")
    desk.library.folders = desk.library.folders.under(desk.folder / "own")
    assert desk.build("type: Node\nchildren:\n  A: {scene: raft}").get_node("A").text == "Mine"
