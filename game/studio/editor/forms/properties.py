"""The properties of the selected nodes, as slots."""

import functools
from typing import Any

import attrs

from engine.assets.folders import shown
from engine.modules.editing.node_paths import names_of
from engine.modules.editing.scene_file import SceneFile
from engine.modules.editing.values import data_in
from engine.scenes.document import Value
from engine.scenes.origin import Broken, origin_of
from game.studio.editor.forms.scope import Scope
from game.studio.editor.forms.shapes import ABSENT, Field, fields_of, kind_like
from game.studio.editor.forms.slots import Slot
from game.studio.editor.model import Editor

UNKNOWN_SECTION = "Not known"
"""The section for properties that are written but not declared."""


def slots_of(editor: Editor) -> list[Slot]:
    """The properties that the selected nodes share. Each shows the last node's value, and sets all."""
    if not editor.selection:
        return []
    *others, last = (slots_in(Scope(editor, editor.file, path)) for path in editor.selection)
    return [
        attrs.evolve(slot, peers=tuple(each[name] for each in others))
        for name, slot in last.items()
        if all(name in each and each[name].field.kind == slot.field.kind for each in others)
    ]


def slots_in(scope: Scope) -> dict[str, Slot]:
    file = scope.editor.file
    node = scope.editor.scene.nodes[scope.path]
    kind = scope.kind_of_node(scope.path)
    origin = origin_of(node)
    written = {
        name: _written(scope, name, value) for name, value in (origin.values if origin else {}).items()
    }
    layers = [layer for layer in (origin.layers if origin else ()) if layer.at.file != shown(file.path)]
    inherited = {name: value for layer in layers for name, value in layer.values.items()}
    fields = list(fields_of(kind)) if kind is not Broken else []
    known = {field.name for field in fields}
    doc = f"{kind.__name__} has no such property."
    unknown = [
        Field(name, kind_like(value), doc, section=UNKNOWN_SECTION, is_users_name=True)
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
            inherited=data_in(inherited[field.name]) if field.name in inherited else ABSENT,
        )
        for field in (*unknown, *fields)
    }


def _written(scope: Scope, name: str, value: Value) -> Any:
    """Prefer the file's own data, so that writing it back changes only what was edited."""
    keys = [key for part in names_of(scope.path) for key in ("children", part)]
    own = scope.file.read_key([*keys, name])
    return data_in(value) if own is None else own


def _store(file: SceneFile, path: str, field: Field, new: Any) -> None:
    if new is ABSENT or new is None:
        file.reset(path, field.name)
    if new is not ABSENT and (new is not None or file.get(path, field.name, field.default) is not None):
        file.set(path, field.name, new)
