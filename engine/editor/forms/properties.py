"""The properties of the selected nodes, as slots."""

import contextlib
import functools
from typing import Any

import attrs

from engine.core.node import Node
from engine.editor.forms.scope import Scope
from engine.editor.forms.shapes import ABSENT, Field, data_of, fields_of, kind_like
from engine.editor.forms.slots import Slot
from engine.editor.model import Editor
from engine.scenes.edits.scene_file import SceneFile
from engine.scenes.errors import ContentError
from engine.scenes.origin import Broken, origin_of

STRAYS = "Not known"
"""The section of what is written, but not declared."""


def slots_of(editor: Editor) -> list[Slot]:
    """Those that all of the selected nodes have. Each shows the last one's value, and changes them all."""
    if not editor.selection:
        return []
    *others, last = (slots_in(Scope(editor, editor.file, path)) for path in editor.selection)
    return [
        attrs.evolve(slot, twins=tuple(each[name] for each in others))
        for name, slot in last.items()
        if all(name in each and each[name].field.kind == slot.field.kind for each in others)
    ]


def slots_in(scope: Scope) -> dict[str, Slot]:
    file = scope.editor.file
    node = scope.editor.scene.nodes[scope.path]
    kind = scope.kind_of_node(scope.path)
    origin = origin_of(node)
    written = {}
    for name in origin.values if origin else ():
        with contextlib.suppress(ContentError):
            written[name] = _written(file, scope.path, node, name)
    fields = list(fields_of(kind)) if kind is not Broken else []
    known = {field.name for field in fields}
    strays = [
        Field(name, kind_like(value), f"{kind.__name__} has no such property.", section=STRAYS)
        for name, value in written.items()
        if name not in known
    ]
    return {
        field.name: Slot(
            field,
            written.get(field.name, field.default),
            file.is_set(scope.path, field.name),
            scope,
            field.name,
            functools.partial(_store, file, scope.path, field),
        )
        for field in (*strays, *fields)
    }


def _written(file: SceneFile, path: str, node: Node, name: str) -> Any:
    if (value := file.get(path, name)) is not None:
        return value
    # An object of a map is written in no scene file.
    return data_of(node.packed.properties.get(name)) if node.packed else None


def _store(file: SceneFile, path: str, field: Field, new: Any) -> None:
    if new is ABSENT or new is None:
        file.reset(path, field.name)
    if new is not ABSENT and (new is not None or file.get(path, field.name, field.default) is not None):
        file.set(path, field.name, new)
