"""Each honest mistake does what was meant, or raises at once with the fix."""

import collections
import inspect
import re
from pathlib import Path

import pytest

from engine import (
    Area,
    Child,
    Color,
    ContentError,
    Flaw,
    Folders,
    Label,
    Library,
    Node,
    Node2D,
    NodeTypes,
    ProcessMode,
    Signal,
    Vec2,
    checks,
    prop,
    required,
    state,
)
from engine.core.properties import properties_of
from tests.engine.core.probes import Probe, drawn


def load(kind, text=""):
    return Library(Folders(), NodeTypes([kind])).parse(f"{{type: {kind.__name__}, {text}}}").instantiate()


def test_a_plain_value_in_a_subclass_is_its_new_default(tree):
    class Big(Area):
        size = Vec2(40, 40)
        groups = ("big",)
        process_mode = ProcessMode.ALWAYS

    class Bigger(Big):
        rotation = 5

    node = tree.add(Bigger())
    assert (node.size, node.rotation, node.process_mode) == ((40, 40), 5, ProcessMode.ALWAYS)
    assert (Big.size, Bigger.rotation, Area().size) == ((40, 40), 5, (16, 16))
    assert tree.nodes_in_group("big") == (node,)
    node.remove_from_group("big")
    assert tree.nodes_in_group("big") == ()
    assert load(Big, "size: [1, 2]").size == (1, 2)
    with pytest.raises(ContentError, match="`size`"):
        load(Big, "size: [0, 2]")


def test_a_mixin_may_give_a_default():
    class Hidden:
        visible = False

    class Ghost(Hidden, Node2D): ...

    assert Ghost().visible is False


def test_a_new_default_keeps_the_doc():
    class Turned(Node2D):
        rotation: float = 90.0

    assert properties_of(Turned)["rotation"].metadata["doc"] == "Degrees clockwise."


def test_a_property_without_an_annotation_has_the_type_of_its_default():
    class Runner(Node):
        speed = prop(3.0, "Speed.")
        lives: int = 3
        laps = state(0)
        route = prop((), "Stops.")

    node = load(Runner, "speed: 5, lives: 2")
    assert (node.speed, node.lives, node.laps) == (5.0, 2, 0)
    with pytest.raises(ContentError, match="`route`: its class gives it no type; add one"):
        load(Runner, "route: [a]")


def test_a_signal_or_a_child_may_be_annotated():
    class Scored(Node):
        hit: Signal[int] = Signal[int]("damage")
        label: Label = Child(Label, "Label")

    node = Scored()
    label = node.add_child(Label())
    node.hit.connect(label.set_text)
    node.hit.emit(3)
    assert node.label.text == 3


def test_an_own_init_gets_every_field_and_runs_for_subclasses():
    class Own(Node2D):
        speed: float = prop(3.0, "Speed.")

        def __init__(self, **kwargs):
            super().__init__(**kwargs)
            self.double = self.speed * 2

    class Faster(Own):
        speed = 4.0

    assert (Own().double, load(Own, "speed: 5").double, Faster().double) == (6, 10, 8)


def test_an_own_init_may_set_its_fields_itself():
    class Own(Node2D):
        before: int = state(0)
        aim: Vec2 = state(Vec2(0, 0))
        after: int

        def __init__(self, number):
            self.before = number
            self.aim = Vec2(number, number)
            super().__init__()
            self.after = number

    class Plain(Own): ...

    node = Own(7)
    assert (node.before, node.aim, node.after, Plain(8).after, Plain(after=9).after) == (7, (7, 7), 7, 8, 9)


def test_an_own_init_must_call_super():
    class Own(Node):
        def __init__(self): ...

    with pytest.raises(TypeError, match=r"Own.__init__ must call `super\(\)"):
        Own()


@pytest.mark.parametrize("declare", [state, lambda empty: prop(empty, "Items."), lambda empty: empty])
@pytest.mark.parametrize("kind", [list, dict, set, collections.deque])
def test_no_two_nodes_share_a_collection(declare, kind):
    class Bag(Node):
        items: object = declare(kind())

    assert Bag().items == kind()
    assert Bag().items is not Bag().items


def test_yaml_gives_a_path_and_says_where_it_cannot_give_a_type():
    class Filed(Node):
        where: Path = prop(Path(), "A file.")
        data: bytes = required("Its bytes.")

    class Pathed(Node):
        where = prop(Path(), "A file.")

    assert load(Pathed, "where: foo").where == Path("foo")
    with pytest.raises(ContentError, match=r":1:\d+: `data`: YAML cannot give a bytes"):
        load(Filed, "where: foo, data: x")


def test_an_assigned_tuple_becomes_a_vector_and_an_assigned_name_a_colour():
    area = Area()
    area.position = (1, 2)
    area.position += (3, 4)
    area.size = (5, 6)
    area.tint = "gold"
    assert (area.position, area.size.x, area.tint) == ((4, 6), 5, Color.parse("gold"))


@pytest.mark.parametrize("name", ["ready", "process", "draw", "input", "enter_tree", "exit_tree"])
def test_a_hook_with_godots_name_is_refused(name):
    with pytest.raises(TypeError, match=f"Ship._{name} is never called; name it `{name}`"):
        type("Ship", (Node2D,), {f"_{name}": lambda self, *args: None})


def test_a_plain_node_that_wants_to_draw_is_told_its_base():
    with pytest.raises(TypeError, match="name it `draw`, and derive from Node2D"):
        type("Ship", (Node,), {"on_draw": lambda self: None})


def test_a_helper_beside_its_hook_may_have_godots_name(tree):
    class Dealer(Label):
        def ready(self):
            self._ready()

        def _ready(self):
            self.text = "a card"

    assert tree.add(Dealer()).text == "a card"


@pytest.mark.parametrize("name", ["walk", "free", "children", "tree", "parent", "_mode", "_attach"])
@pytest.mark.parametrize("is_field", [False, True])
def test_replacing_a_member_of_node_by_accident_is_named(name, is_field):
    body = {"__annotations__": {name: int}} if is_field else {name: lambda self: None}
    with pytest.raises(TypeError, match=f"Hero.{name} would replace Node's own `{name}`; rename it"):
        type("Hero", (Node2D,), body)


def test_a_nodes_signature_has_its_properties_and_not_its_state():
    class Runner(Area):
        speed: float = prop(3.0, "Speed.")
        laps: int = state(0)

    parameters = inspect.signature(Runner).parameters
    assert (parameters["speed"].default, "size" in parameters, "laps" in parameters) == (3.0, True, False)


def test_vectors_and_colours_do_what_a_godot_user_means():
    assert (Vec2(1, 2) * Vec2(2, 3), Vec2(4, 9) / (2, 3), 2 * Vec2(1, 2)) == ((2, 6), (2, 3), (2, 4))
    assert ((1, 2) + Vec2(1, 1), (1, 2) - Vec2(1, 1)) == ((2, 3), (0, 1))
    assert (bool(Vec2(0, 0)), bool(Vec2(0, 1))) == (False, True)
    gray = Color(0.5, 0.5, 0.5)
    assert (gray * gray, gray * 2, gray + gray) == ((0.25, 0.25, 0.25, 1), (1, 1, 1, 2), (1, 1, 1, 2))
    assert Color.from_bytes(255, 0, 51) == (1, 0, 0.2, 1)


def test_a_colour_out_of_255_and_a_third_coordinate_are_refused():
    with pytest.raises(ValueError, match=r"use Color.from_bytes\(200, 100, 50\)"):
        Node2D().tint = (200, 100, 50)
    with pytest.raises(ValueError, match="too many values"):
        Vec2(1, 2) + (1, 2, 3)


def test_mypy_reports_a_misspelt_attribute_and_allows_a_new_one(tmp_path):
    (path := tmp_path / "ship.py").write_text(
        "from engine import Node2D, Vec2\n"
        "class Ship(Node2D):\n"
        "    def ready(self) -> None:\n"
        "        self.postion = Vec2(1, 1)\n"
        "        self.fuel = 3\n"
        "        self.position = (1, 2)\n"
        "        self.tint = 'red'\n"
        "        self.add_child(Node2D(position=(1, 2))).position.length()\n"
    )
    root = Path(__file__).parents[3]
    api = pytest.importorskip("mypy.api")
    report, _, _ = api.run(["--config-file", str(root / "pyproject.toml"), str(path)])
    [(line, message)] = re.findall(r"ship.py:(\d+): error: (.*)", report)
    assert line == "4"
    assert 'no attribute "postion"; did you mean "position"?' in message


def test_a_label_shows_a_number(tree):
    tree.add(Label()).text = 5
    assert drawn(tree)[0].what == "5"


def fail(*args):
    raise ZeroDivisionError


def notes_of(tree, scene):
    with pytest.raises(Exception) as caught:
        tree.add(scene)
        tree.input.key("enter", True)
        tree.step(2)
        drawn(tree)
        scene.free()
    return caught.value.__notes__


@pytest.fixture
def scene():
    text = "type: Node2D\nchildren:\n  Bomb: {type: Probe}\n"
    return Library(Folders(), NodeTypes([Probe])).parse(text).instantiate(name="Level")


BREAKS = {
    **{
        hook: lambda node, hook=hook: node.hooks.update({hook: fail})
        for hook in ("enter", "ready", "exit", "process", "input")
    },
    "draw": lambda node: setattr(node, "draw", fail),
    "wrong value": lambda node: setattr(node, "z_index", "top"),
    "tween": lambda node: node.after(0, fail),
    "deferred": lambda node: node.hooks.update(ready=lambda: node.call_deferred(fail)),
}


@pytest.mark.parametrize("how", BREAKS)
def test_an_exception_names_its_node_and_scene_line(tree, scene, how):
    BREAKS[how](scene.get_node("Bomb"))
    [note] = notes_of(tree, scene)
    assert re.fullmatch(r"In the node root/Level/Bomb, a Probe from .+:3:3", note)


@pytest.mark.parametrize("deferred", [False, True])
def test_an_exception_in_a_handler_names_the_receiver_alone(tree, scene, deferred):
    bomb = scene.get_node("Bomb")
    receiver = scene.add_child(Probe(name="Ear"))
    receiver.hooks["hear1"] = fail
    bomb.pinged.connect(receiver.hear, deferred=deferred)
    bomb.hooks["process"] = lambda: bomb.pinged.emit(1)
    [note] = notes_of(tree, scene)
    assert re.fullmatch(r"In the node root/Level/Ear, a Probe added below Level from .+:1:1", note)


def test_a_check_runs_though_the_class_overrides_flaws():
    class Sign(Label): ...

    @checks(Sign)
    def never_right(sign):
        yield Flaw("no signs here")

    with pytest.raises(ContentError, match="no signs here"):
        load(Sign)
