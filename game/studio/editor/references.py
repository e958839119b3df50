"""Finds the files that use a scene or one of its nodes, and what they must say after a rename."""

import contextlib
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES, visible_files
from engine.modules.editing.node_paths import Names, names_of, update_paths, written_nodes
from engine.modules.editing.scene_file import SceneFile
from engine.modules.editing.scene_reader import children_of, refill
from engine.modules.editing.values import ScalarWriter
from engine.scenes.builder import Packed
from engine.scenes.document import Scalar
from engine.scenes.errors import ContentError, Location, error, quoted
from game.studio.editor.model import Editor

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
    return [file.path for file in files if key in editor.library.scenes_named_in(file.path).values()]


def after_renaming_scenes(editor: Editor, keys: Mapping[str, str]) -> Texts:
    """The files that name scenes which are about to get new keys. Only those names change."""
    texts = {}
    for file in _copies(editor, _naming(keys)):
        named = editor.library.scenes_named_in(file.path)
        values = sorted((each for each in named if named[each] in keys), key=lambda each: each.end)
        lines = file.text.split("\n")
        for value in reversed(values):
            key = keys[named[value]]
            is_bare = not value.text.startswith(named[value])
            _replace(lines, value, key.partition("/")[2] if is_bare else key)
        if values:
            file.replace("\n".join(lines))
            texts[file.path] = file.contents
    return texts


def _replace(lines: list[str], value: Scalar, text: str) -> None:
    last, end = value.end
    anchor = _ANCHOR.match(lines[value.line], value.column)
    assert anchor is not None
    written = ScalarWriter("utf-8").scalar(text, value.style)
    lines[value.line : last + 1] = [lines[value.line][: anchor.end()] + written + lines[last][end:]]


def after_renaming_node(editor: Editor, scene: Path, node: str, name: str) -> Texts:
    """A scene with one node renamed, and then the files that inherit or instance it and name that node.

    Raises ContentError if the name is taken in any of them.
    """
    own = _copy(editor, scene)
    own.rename(node, name)
    texts = {scene: own.contents}
    names = names_of(node)
    key = editor.library.key_of(scene)
    if key is None or name == names[-1]:
        return texts
    shipped = editor.content.catalog.folders.find(*key.split("/", 1), *SCENE_SUFFIXES)
    words = rf"(?<!\w)({re.escape(names[-1])}|{re.escape(name)})(?!\w)"
    for file in _copies(editor, words, with_shipped=shipped is not None):
        before = file.contents
        with file.changing() as data:
            for root in list(_roots(data)):
                _follow_node(editor, file.path, root, scene, names, name)
        if file.contents != before:
            texts[file.path] = file.contents
    return texts


def _follow_node(
    editor: Editor, path: Path, root: dict[str, Any], scene: Path, node: Names, name: str
) -> None:
    written = dict(written_nodes(root))
    inherited: dict[Names, Packed] = {}
    for names, each in written.items():
        if isinstance(each.get("scene"), str):
            with contextlib.suppress(ContentError, RecursionError):
                key = editor.library.scene_key(each["scene"], Location(""))
                inherited.update(_walk(editor.library.skim(key), names))
    for top, packed in inherited.items():
        old = (*top, *node)
        new = (*old[:-1], name)
        if _is_instance(packed, scene) and old in inherited:
            if new in written or new in inherited:
                raise error(
                    Location(name), f"there is a node named {quoted(name)} there already, in {path.name}"
                )
            update_paths(root, old, new, inherited)
            children = children_of(written.get(old[:-1]))
            refill(children, [(name if key == old[-1] else key, each) for key, each in children.items()])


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


def _is_instance(packed: Packed, scene: Path) -> bool:
    layers = packed.origin.layers if packed.origin else ()
    paths = (each.document.path for each in layers if each is each.document.root)
    return any(path and path.resolve() == scene.resolve() for path in paths)


def _naming(keys: Iterable[str]) -> str:
    """A pattern for text that may name one of these scenes, so that most files need not be loaded."""
    names = "|".join(re.escape(key.split("/", 1)[-1]) for key in keys)
    return rf"(?<!\w)({names})(?i:\.ya?ml)?(?![\w/.])"


def _copies(editor: Editor, pattern: str, with_shipped: bool = False) -> Iterator[SceneFile]:
    """A copy, with any unsaved edits, of each readable scene that has a match for a pattern."""
    paths = own_files(editor)
    if with_shipped:
        keys = (f"{folder}/{name}" for folder in SCENE_FOLDERS for name in editor.scene_names(folder))
        paths = list(map(editor.path_of, keys))
    paths += [file.path for file in editor.files if isinstance(file, SceneFile) and file.is_modified]
    for path in {path.resolve(): path for path in paths}.values():
        with contextlib.suppress(ContentError):
            if re.search(pattern, editor.library.document(path).text):
                yield _copy(editor, path)


def _copy(editor: Editor, path: Path) -> SceneFile:
    file = editor.find_open(path)
    copy = SceneFile(path, editor.library, "" if file else None)
    if file is not None:
        copy.replace(file.contents)
    return copy
