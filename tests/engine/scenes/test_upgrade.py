"""Scenes that use the former names of types and members still load, and behave as the new names do."""

import pytest

from engine import (
    ContentError,
    Folders,
    Library,
    Node2D,
    NodeTypes,
    SceneTree,
    Signal,
    exposed,
    prop,
    renamed,
)


class Lamp(Node2D):
    watts: int = prop(40, "Its power.")
    is_lit: bool = prop(False, "Whether it is on.")

    lit = Signal[()]()

    @exposed
    def switch_on(self) -> None:
        self.is_lit = True
        self.lit.emit()


class Dimmer(Lamp):
    power: float = prop(1.0, "A property of its own, with a name that Lamp once used.")


renamed(
    Lamp,
    types=["Bulb"],
    defaults={"watts": 60},
    properties={"power": "watts"},
    signals={"shone": "lit"},
    methods={"light": "switch_on"},
)


def parse(text):
    return Library(Folders(), NodeTypes([Lamp, Dimmer])).parse(text).instantiate()


@pytest.mark.parametrize("name", ["Bulb", "house.Bulb"])
def test_a_former_type_becomes_the_new_one_with_its_old_defaults(name):
    lamp = parse(f"type: {name}")
    assert (type(lamp), lamp.watts) == (Lamp, 60)


def test_a_former_property_sets_the_new_one():
    assert parse("{type: Bulb, power: 5}").watts == 5


def test_a_subclass_that_declares_the_former_name_keeps_it():
    dimmer = parse("{type: Dimmer, power: 0.5}")
    assert (dimmer.power, dimmer.watts) == (0.5, 40)


def test_former_names_work_in_connections_and_steps():
    root = parse("""
type: Node2D
children:
  Waiter: {type: Sequence, steps: [wait_for: ../B.shone, set: {node: ../B, to: {power: 7}}]}
  Caller: {type: Sequence, steps: [wait: 0.1, call: ../A.light]}
  A: {type: Lamp}
  B: {type: Lamp}
connections:
  - {signal: A.shone, to: B.light}
""")
    tree = SceneTree()
    tree.add(root)
    for _ in range(20):
        tree.step()
    assert root.get_node("B").is_lit
    assert root.get_node("B").watts == 7


def test_a_former_name_is_never_suggested():
    with pytest.raises(ContentError) as raised:
        parse("type: Bulbb")
    assert "`Bulb`" not in str(raised.value)
