"""The connections of the open scene, as slots."""

import functools
from typing import Any, NamedTuple

import attrs

from engine.assets.folders import shown
from engine.core.conditions import Condition
from engine.core.properties import prop, required
from engine.modules.editing.node_paths import ends_of
from engine.scenes.wiring import ends_of_wire
from game.studio.editor.forms.names import joined
from game.studio.editor.forms.offers import PickerItem
from game.studio.editor.forms.scope import Scope
from game.studio.editor.forms.shapes import ABSENT, Field, Member, Values
from game.studio.editor.forms.slots import Slot
from game.studio.editor.model import Editor
from game.studio.node_index import ROOT, is_under


@attrs.frozen(kw_only=True)
class ConnectionKeys:
    """The keys of a connection in a scene file."""

    signal: Member = required("The node and its signal.")
    to: Member = required("The node or the group, and the method that is called.")
    args: Values | None = prop(None, "The method's arguments. Those that the signal carries are passed on.")
    set: Values = prop({}, "The properties that are set.")  # type: ignore[assignment]
    when: Values | None = prop(None, "It calls only if what the signal carries is like this.")
    if_: Condition | None = prop(None, "It calls only if this holds.")
    unless: Condition | None = prop(None, "It calls only if this does not hold.")
    one_shot: bool = prop(False, "Disconnect after the first time.")
    deferred: bool = prop(False, "Call after this tick's process pass.")


class Inherited(NamedTuple):
    signal: str
    to: str
    is_setting: bool


def own_connections(editor: Editor, top: str = ROOT) -> list[Slot]:
    """The file's connections with an end at or below `top`, including removals of inherited ones."""
    listed = editor.file.read_key(["connections"], [])
    store = functools.partial(_store, editor)
    whole = Slot(
        Field("connections", list[ConnectionKeys]),
        listed,
        True,
        Scope(editor, editor.file),
        "connections",
        store,
    )
    return [
        slot
        for slot in whole.parts
        if top == ROOT or any(_reaches(editor, end.path, top) for end in ends_of(slot.value))
    ]


def inherited_connections(editor: Editor, top: str = ROOT) -> list[Inherited]:
    """The connections that come from the base scene or from an instance."""
    own = shown(editor.file.path)
    found = []
    for path, node in editor.scene.nodes.items():
        for wire in node.packed.wires if node.packed else ():
            source, signal, target, method = ends_of_wire(wire, "" if path == ROOT else f"{path}/")
            if wire.origin.at.file != own and (
                _reaches(editor, source, top) or _reaches(editor, target, top)
            ):
                to = joined(target or ROOT, method) if method else target or ROOT
                found.append(Inherited(joined(source or ROOT, signal), to, not method))
    return found


def connect(editor: Editor, signal: str, offer: PickerItem) -> None:
    with editor.edit():
        editor.file.connect(
            signal, offer.value, **{key: each for key, each in offer.beside.items() if each is not ABSENT}
        )


def remove_inherited(editor: Editor, connection: Inherited) -> None:
    settings: dict[str, Any] = {"set": {}} if connection.is_setting else {}
    with editor.edit():
        editor.file.connect(connection.signal, connection.to, **settings, remove=True)


def _store(editor: Editor, connections: list[Any]) -> None:
    if connections:
        editor.file.write_key(["connections"], connections)
    else:
        editor.file.delete_key(["connections"])


def _reaches(editor: Editor, path: str, top: str) -> bool:
    if path.startswith("%"):
        name = path[1:].partition("/")[0]
        path = next((each for each in editor.scene.nodes if each.rpartition("/")[2] == name), path)
    return is_under(path or ROOT, top)
