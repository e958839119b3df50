"""The lists that a value is picked from."""

import contextlib
import itertools
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, get_args

from engine.core.conditions import Condition
from engine.core.node import Node
from engine.core.orders import OTHER, split_member
from engine.core.packed import PackedScene
from engine.core.properties import FONT, SPRITE, choices_of
from engine.core.signals import signals_of
from engine.modules.behaviour.steps.base import Step
from engine.modules.bullets.gun import Armed, _AttackStep
from engine.modules.bullets.life_steps import STEPS_OF_LIFE, _LifeStep
from engine.modules.editing.node_paths import PATH_PROPERTIES
from engine.modules.tiles.maps.importer import MAP
from engine.scenes.errors import ContentError
from engine.scenes.node_types import exposed_methods
from engine.scenes.text import read_text
from engine.scenes.wiring import fits
from game.studio.editor.forms.names import joined, source_of
from game.studio.editor.forms.scope import Scope, is_root_only
from game.studio.editor.forms.shapes import ABSENT, Field, Form, arguments_of, doc_of, shape_of, start_of
from game.studio.editor.forms.sheets import put_texture
from game.studio.editor.forms.slots import Slot, carried_by
from game.studio.editor.forms.wording import in_words
from game.studio.editor.model import Editor
from game.studio.node_index import ROOT

SET_PROPERTIES = "set properties"
SAMPLE = "Sphinx of black quartz\n0123456789"


class PickerItem(NamedTuple):
    value: Any
    label: str
    doc: str = ""
    heading: str = ""
    """The heading that it is listed under: its folder or its node."""
    beside: Mapping[str, Any] = {}
    """Sibling settings that change when it is picked."""
    new_type: str = ""
    """The type of the inline scene that picking it starts."""


def take(slot: Slot, offer: PickerItem) -> None:
    if offer.new_type:
        slot.put({"type": offer.new_type})
    elif offer.beside and slot.parent is not None:
        slot.parent.put(slot.parent.with_settings({slot.field.name: offer.value, **offer.beside}))
    elif slot.field.name == "texture" and slot.shape.mark == SPRITE and offer.value:
        put_texture(slot, offer.value)
    else:
        slot.put(offer.value)


def offers_for(slot: Slot) -> list[PickerItem]:
    """The values to pick from. For a text field they are only suggestions."""
    found = _offers_for(slot)
    can_be_none = slot.shape.is_optional and not slot.is_empty
    return [PickerItem(None, "none", heading=found[0].heading if found else "")] * can_be_none + found


def _offers_for(slot: Slot) -> list[PickerItem]:
    shape = slot.shape
    scope = slot.scope
    library = scope.editor.library
    match shape.form:
        case Form.CHOICE:
            return [PickerItem(name, in_words(name)) for name in choices_of(shape.base) or ()]
        case Form.WORD:
            words = library.converter.words_for(shape.mark.noun) or ()
            return [
                PickerItem(word, word.partition(".")[2] or word, heading=word[: max(0, word.find("."))])
                for word in words
            ]
        case Form.ASSET if shape.mark == MAP:
            return [_file_item(name) for name in MAP.names(library.folders)]
        case Form.ASSET:
            return [
                _file_item(name) for name in library.folders.names(shape.mark.folder, *shape.mark.suffixes)
            ]
        case Form.LINK:
            return [_file_item(name) for name in scope.editor.scene_names(shape.mark.folder)]
        case Form.SCENE:
            wanted = get_args(shape.base)[0]
            return [*_scenes(scope, wanted), *new_nodes(scope, wanted)]
        case Form.MEMBER if slot.field.name == "signal":
            return signals(scope, has_groups=not _is_of_connection(slot))
        case Form.MEMBER:
            return methods(scope, slot.parent.settings if slot.parent else {})
        case Form.TEXT if source := source_of(slot):
            return [
                PickerItem(
                    name, name.removeprefix(heading).lstrip(".") if "." in name else name, heading=heading
                )
                for heading, names in source().items()
                for name in dict.fromkeys(names)
            ]
        case Form.TEXT if is_path(slot):
            return [
                PickerItem(path, _title(scope, path), doc_of(kinds[0]))
                for path, kinds in (scope.targets_with_other() if _is_nested(slot) else scope.targets).items()
            ]
        case Form.TEXT if is_group(slot):
            return [
                PickerItem(group, group, ", ".join(kind.__name__ for kind in kinds))
                for group, kinds in scope.groups.items()
            ]
    return []


def has_suggestions(slot: Slot) -> bool:
    return slot.shape.form is Form.TEXT and bool(is_path(slot) or is_group(slot) or source_of(slot))


def is_path(slot: Slot) -> bool:
    return slot.field.name in PATH_PROPERTIES or (_is_nested(slot) and slot.field.name == "node")


def _is_nested(slot: Slot) -> bool:
    """Whether it is a setting of a step or of a condition."""
    holder = slot.parent.shape if slot.parent else None
    return holder is not None and (holder.form is Form.ONE_OF or holder.base is Condition)


def is_group(slot: Slot) -> bool:
    """Whether a slot names a group. No type says so, so this looks at the description."""
    return bool(re.search(r"\bgroups?\b", slot.field.doc))


def members(slot: Slot, family: Any) -> list[PickerItem]:
    """The steps, or members of another family, that a slot allows. Attack steps come first."""
    found = {
        key: member for key, member in family.members.items() if family is not Step or may_stand(member, slot)
    }
    keys = sorted(found, key=lambda key: not issubclass(found[key], _AttackStep))
    return [PickerItem(key, in_words(key), doc_of(found[key])) for key in keys]


def may_stand(step: type, slot: Slot) -> bool:
    while slot.field.name != "life" and slot.parent and slot.shape.form not in (Form.SCENE, Form.CHILD):
        slot = slot.parent
    if slot.field.name == "life":
        return issubclass(step, STEPS_OF_LIFE)
    is_inside = slot.shape.form in (Form.SCENE, Form.CHILD)
    host = slot.scope.kind_written(slot.settings) if is_inside else slot.scope.kind_of_node(slot.scope.path)
    is_armed = host is None or issubclass(host, Armed)
    return not issubclass(step, _LifeStep) and (is_armed or not issubclass(step, _AttackStep))


def signals(scope: Scope, has_groups: bool = False) -> list[PickerItem]:
    offers = {}
    for path, kinds in scope.targets.items():
        for kind in kinds if has_groups or not path.startswith("group(") else ():
            for name, signal in sorted(signals_of(kind).items()):
                carries = f" It carries {', '.join(signal.arguments)}." * bool(signal.arguments)
                value = joined(path, name)
                offers[value] = PickerItem(value, name, signal.doc + carries, _title(scope, path))
    return list(offers.values())


def methods(scope: Scope, beside: Mapping[str, Any]) -> list[PickerItem]:
    """The methods whose arguments YAML or the signal can supply. `beside` is the connection or step."""
    carried = carried_by(scope, beside.get("signal", ""))
    written = beside["args"] if isinstance(beside.get("args"), dict) else {}
    offers = {}
    has_other = OTHER in carried or "signal" not in beside
    targets = scope.targets_with_other() if has_other else scope.targets
    if OTHER in carried and OTHER in targets:
        # At the end of a long list, it would never be found.
        targets = {OTHER: targets[OTHER], **targets}
    for path, kinds in targets.items():
        title = _title(scope, path)
        for kind in kinds:
            for name, method in reversed(exposed_methods(kind).items()):
                fields = arguments_of(method)
                needed = [field for field in fields if _is_required(field, carried)]
                if all(shape_of(field.kind).form is not Form.UNKNOWN for field in needed):
                    is_same = split_member(str(beside.get("to")))[1] == name
                    args = {field.name: start_of(field.kind) for field in needed}
                    args |= {
                        each.name: written[each.name] for each in fields if is_same and each.name in written
                    }
                    takes = f" It takes {', '.join(field.name for field in fields)}." * bool(fields)
                    value = joined(path, name)
                    offers[value] = PickerItem(
                        value, name, doc_of(method) + takes, title, {"args": args or ABSENT, "set": ABSENT}
                    )
        if "signal" in beside:
            changes = {"args": ABSENT, "set": beside.get("set", {}) if path == beside.get("to") else {}}
            offers[path] = PickerItem(
                path, SET_PROPERTIES, "Gives its properties new values.", title, changes
            )
    return list(offers.values())


def picture_of(editor: Editor, slot: Slot, name: str) -> PackedScene[Node] | None:
    """A scene that previews the named scene, font or map."""
    mark = slot.shape.mark
    with contextlib.suppress(ContentError):
        if mark == FONT:
            return editor.library.parse(json.dumps({"type": "Label", "font": name, "text": SAMPLE}))
        if mark == MAP:
            return editor.library.parse(json.dumps({"type": "TileMap", "map": name}))
        if slot.shape.form in (Form.SCENE, Form.LINK):
            return editor.library.load(f"{mark.folder}/{name}" if mark else name)
    return None


def top_comment(path: Path) -> str:
    try:
        lines = read_text(path, path.name).splitlines()
    except ContentError:
        return ""
    head = itertools.takewhile(lambda line: line.startswith(("#", "format:")), lines)
    return " ".join(line.lstrip("# ") for line in head if line[0] == "#" and "$schema" not in line)


def _is_required(field: Field, carried: Mapping[str, Any]) -> bool:
    return field.default is ABSENT and not (field.name in carried and fits(carried[field.name], field.kind))


def _is_of_connection(slot: Slot) -> bool:
    return slot.parent is not None and slot.parent.shape.form is Form.RECORD


def _title(scope: Scope, path: str) -> str:
    if path.strip("./"):
        return path
    node = scope.editor.scene.nodes[scope.path].get_node(path)
    return (
        f"{path}  ({type(node).__name__})"
        if path != ROOT or scope.path != ROOT
        else f"root ({type(node).__name__})"
    )


def _file_item(name: str, doc: str = "") -> PickerItem:
    folder, _, rest = name.rpartition("/")
    return PickerItem(name, rest, doc, folder or "/")


def new_nodes(scope: Scope, wanted: type[Node] = Node) -> Iterator[PickerItem]:
    """The types of the engine and of the open game that an inline scene can have."""
    types = scope.editor.library.types
    for kind in sorted(types.all().values(), key=lambda kind: kind.__name__):
        name = kind.__name__
        is_near = kind.__module__.startswith("engine.") or types.scopes.of_kind(kind) == (scope.game or None)
        if is_near and issubclass(kind, wanted) and not is_root_only(kind):
            yield PickerItem(f"new {name}", name, doc_of(kind), "A new node", new_type=name)


def _scenes(scope: Scope, wanted: type[Node]) -> Iterator[PickerItem]:
    """The scenes of a type. Levels and pages are listed only if that type is one."""
    editor = scope.editor
    own = editor.library.key_of(editor.file.path)
    is_whole = is_root_only(wanted)
    for folder in ("levels", "scenes") if is_whole else ("scenes",):
        for name in editor.scene_names(folder):
            key = f"{folder}/{name}"
            kind = scope.kind_of_scene(key)
            if kind is None or key == own or not issubclass(kind, wanted):
                continue
            if is_whole or not is_root_only(kind):
                yield _file_item(
                    key.removeprefix("scenes/"),
                    f"{kind.__name__}. {top_comment(editor.path_of(key)) or doc_of(kind)}",
                )
