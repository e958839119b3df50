"""Finds the files that use a scene or one of its nodes, and what they must say after a rename or a move."""

import contextlib
import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES, visible_files
from engine.modules.editing.node_paths import Names, is_within, names_of, update_paths, written_nodes
from engine.modules.editing.scene_file import SceneFile
from engine.modules.editing.scene_reader import children_of, is_removal, put_key, refill
from engine.modules.editing.values import ScalarWriter, as_data
from engine.scenes import document
from engine.scenes.builder import Packed
from engine.scenes.document import Scalar, Value
from engine.scenes.errors import ContentError, Location, error, quoted
from game.studio.editor.flags import Moves
from game.studio.editor.model import Editor
from game.studio.editor.outward_paths import Uses, files_of, outward_paths
from game.studio.editor.spans import values_in

Texts = dict[Path, bytes]
"""The new contents of some files."""
_ANCHOR = re.compile(r"(&\S+\s+)?")


def own_files(editor: Editor) -> list[Path]:
    """The scene files in the designer's folder."""
    paths = (path for name in SCENE_FOLDERS for path in visible_files(editor.folder / name, SCENE_SUFFIXES))
    return list(filter(Path.is_file, paths))


def own_key(editor: Editor, path: Path) -> str:
    """The key of a file that is, or would be, in the designer's folder."""
    return path.relative_to(editor.folder).with_suffix("").as_posix()


def users_of(editor: Editor, path: Path) -> list[Path]:
    """The designer's other files that name a scene."""
    key = own_key(editor, path)
    files = (file for file in _copies(editor, _naming([key])) if file.path != path)
    return [file.path for file in files if key in _scenes_named_in(editor, file.path).values()]


def _scenes_named_in(editor: Editor, path: Path) -> dict[Scalar, str]:
    """Each value of a file that names a scene or a stage, with that scene's key."""
    named = editor.library.scenes_named_in(path)
    for value in _stage_names(editor.library.document(path).root):
        with contextlib.suppress(ContentError):
            named[value] = editor.library.scene_key(value.text, value.at)
    return named


def _stage_names(root: Value | None) -> Iterator[Scalar]:
    """The levels that a connection, a step or a feat asks of a campaign's `stage_started`."""
    for each in values_in(root):
        keys = each.values if isinstance(each, document.Mapping) else {}
        signal = keys.get("signal")
        wanted = keys.get("when") or keys.get("where")
        is_stage = isinstance(signal, Scalar) and signal.text.rpartition(".")[2] == "stage_started"
        if is_stage and isinstance(wanted, document.Mapping):
            yield from (name for name in values_in(wanted.values.get("level")) if isinstance(name, Scalar))


def after_renaming_scenes(editor: Editor, keys: Mapping[str, str]) -> Texts:
    """The files that name scenes which are about to get new keys. Only those names change."""
    texts = {}
    for file in _copies(editor, _naming(keys)):
        named = _scenes_named_in(editor, file.path)
        values = sorted((each for each in named if named[each] in keys), key=lambda each: each.end)
        lines = file.text.split("\n")
        for value in reversed(values):
            _replace(lines, value, renamed_scene(value.text, named[value], keys[named[value]]))
        if values:
            file.replace("\n".join(lines))
            texts[file.path] = file.contents
    return texts


def renamed_scene(written: str, key: str, new_key: str) -> str:
    """A scene's new name, with its folder only if the old one was written with it."""
    return new_key if written.startswith(key) else new_key.partition("/")[2]


def _replace(lines: list[str], value: Scalar, text: str) -> None:
    last, end = value.end
    anchor = _ANCHOR.match(lines[value.line], value.column)
    assert anchor is not None
    written = ScalarWriter("utf-8").scalar(text, value.style)
    lines[value.line : last + 1] = [lines[value.line][: anchor.end()] + written + lines[last][end:]]


def parts_after_moving_nodes(editor: Editor, scene: Path, moves: Moves) -> tuple[Texts, list[Path]]:
    """The parts whose paths out into a scene must follow its nodes, and those that no one path would suit."""
    parts = [file for file in _copies(editor, r"\.\.") if file.path.resolve() != scene.resolve()]
    parts = [file for file in parts if any(outward_paths(file.read_key(())))]
    if not parts or not moves:
        return {}, []
    with_shipped = any(_is_shipped_too(editor, path) for path in (scene, *(file.path for file in parts)))
    users = map(editor.library.sketch, {scene, *_scene_files(editor, with_shipped)})
    uses = Uses(filter(None, users), scene, moves)
    texts = {}
    left = []
    for file in parts:
        before = file.contents
        with file.changing() as data:
            for start, reference, outside in list(outward_paths(data)):
                wanted = uses.wanted(file.path, outside)
                if len(wanted) > 1:
                    left.append(file.path)
                elif wanted - {outside}:
                    reference.point_to("../" * len(start) + wanted.pop())
        if file.contents != before:
            texts[file.path] = file.contents
    return texts, list(dict.fromkeys(left))


def after_moving_nodes(editor: Editor, scene: Path, moves: Moves, parts: Texts) -> Texts:
    """The files that inherit or instance a scene, and name nodes of it that are about to get new paths.

    They are added to `parts`, which have changed already. Raises ContentError if a new path is taken.
    """
    texts = dict(parts)
    if editor.library.key_of(scene) is None or not moves:
        return texts
    names = "|".join(re.escape(names_of(path)[-1]) for move in moves for path in move)
    for file in _copies(editor, rf"(?<!\w)({names})(?!\w)", _is_shipped_too(editor, scene)):
        before = file.contents
        file.amend(parts.get(file.path, before))
        with file.changing() as data:
            for root in list(_roots(data)):
                _follow_moves(editor, file.path, root, scene, moves)
        if file.contents != before:
            texts[file.path] = file.contents
    return texts


def _follow_moves(editor: Editor, path: Path, root: dict[str, Any], scene: Path, moves: Moves) -> None:
    inherited: dict[Names, Packed] = {}
    for names, each in written_nodes(root):
        if isinstance(each.get("scene"), str):
            with contextlib.suppress(ContentError, RecursionError):
                key = editor.library.scene_key(each["scene"], Location(""))
                inherited.update(_walk(editor.library.skim(key), names))
    known = list(inherited)
    tops = [top for top, packed in inherited.items() if scene.resolve() in files_of(packed)]
    for top, (source, target) in itertools.product(tops, moves):
        old = (*top, *names_of(source))
        new = (*top, *names_of(target))
        if old not in known:
            continue
        written = dict(written_nodes(root))
        at = Location(path.name)
        if new in written or new in known:
            raise error(at, f"there is a node named {quoted(new[-1])} there already, in {path.name}")
        removed = (names for names, each in written.items() if is_removal(each))
        is_lost = any(is_within(new, each) and not is_within(old, each) for each in removed)
        before = as_data(root)
        update_paths(root, old, new, known)
        _move_override(root, old, new)
        if (is_lost or new[:-1] not in known) and root != before:
            raise error(at, f"there is no {quoted(new[-2])} in {path.name}, which uses {quoted(old[-1])}")
        known = [(*new, *names[len(old) :]) if is_within(names, old) else names for names in known]


def _move_override(root: dict[str, Any], old: Names, new: Names) -> None:
    written = dict(written_nodes(root))
    if old not in written:
        return
    children = written[old[:-1]]["children"]
    if old[:-1] == new[:-1]:
        refill(children, [(new[-1] if key == old[-1] else key, each) for key, each in children.items()])
        return
    holder = root
    for name in new:
        if not children_of(holder):
            put_key(holder, "children", {})
        if not isinstance(holder["children"].get(name), dict):
            holder["children"][name] = {}
        parent = holder
        holder = holder["children"][name]
    parent["children"][new[-1]] = children.pop(old[-1])
    # Drop the overrides that this has emptied.
    for count in reversed(range(len(old))):
        node = written[old[:count]]
        if node.get("children") == {}:
            del node["children"]
        if not node and count:
            del written[old[: count - 1]]["children"][old[count - 1]]


def _roots(value: Any, is_node: bool = False) -> Iterator[dict[str, Any]]:
    """A file's scene, and those that are written inside a property, such as a stage with overrides."""
    if isinstance(value, dict):
        is_root = not is_node and ("type" in value or "scene" in value)
        if is_root:
            yield value
        for key, item in value.items():
            if key == "children" and (is_root or is_node):
                yield from (root for child in children_of(value).values() for root in _roots(child, True))
            else:
                yield from _roots(item)
    elif isinstance(value, list):
        yield from (root for item in value for root in _roots(item))


def _walk(packed: Packed, names: Names) -> Iterator[tuple[Names, Packed]]:
    yield names, packed
    for name, child in packed.children.items():
        yield from _walk(child, (*names, name))


def _naming(keys: Iterable[str]) -> str:
    """A pattern for text that may name one of these scenes, so that most files need not be loaded."""
    names = "|".join(re.escape(key.split("/", 1)[-1]) for key in keys)
    return rf"(?<!\w)({names})(?i:\.ya?ml)?(?![\w/.])"


def _is_shipped_too(editor: Editor, path: Path) -> bool:
    key = editor.library.key_of(path)
    return bool(key and editor.content.catalog.folders.find(*key.split("/", 1), *SCENE_SUFFIXES))


def _scene_files(editor: Editor, with_shipped: bool) -> list[Path]:
    paths = own_files(editor)
    if with_shipped:
        paths = list(map(editor.path_of, editor.scene_keys(*SCENE_FOLDERS)))
    paths += [file.path for file in editor.files if isinstance(file, SceneFile) and file.is_modified]
    return list({path.resolve(): path for path in paths}.values())


def _copies(editor: Editor, pattern: str, with_shipped: bool = False) -> Iterator[SceneFile]:
    """A copy, with any unsaved edits, of each readable scene that has a match for a pattern."""
    for path in _scene_files(editor, with_shipped):
        with contextlib.suppress(ContentError):
            if re.search(pattern, editor.library.document(path).text):
                yield copy_of(editor, path)


def copy_of(editor: Editor, path: Path) -> SceneFile:
    """A file with its unsaved edits, to change without changing the editor's own."""
    file = editor.find_open(path)
    copy = SceneFile(path, editor.library, "" if file else None)
    if file is not None:
        copy.replace(file.contents)
    return copy
