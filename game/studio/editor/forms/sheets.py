"""Picking a sprite sheet also sets its frame counts, as other scenes give them."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from engine.scenes.document import Mapping, Scalar
from engine.scenes.errors import ContentError
from engine.scenes.text import read_text
from game.studio.editor.forms.shapes import ABSENT, fields_of
from game.studio.editor.forms.slots import Slot
from game.studio.editor.model import Editor
from game.studio.editor.spans import values_in

COUNTS = ("frames", "rows")


def put_texture(slot: Slot, texture: str) -> None:
    """Set a texture and its frame counts in one undo step. An unused picture leaves the counts alone."""
    editor = slot.scope.editor
    counts = counts_of(editor, texture)
    if slot.parent is not None:
        known = {field.name for field in slot.parent.fields}
        changes = {name: ABSENT if count == 1 else count for name, count in counts.items() if name in known}
        slot.parent.put(slot.parent.with_settings({"texture": texture, **changes}))
        return
    with editor.edit():
        slot.put(texture)
        for path in (each.scope.path for each in (slot, *slot.peers)):
            known = {field.name for field in fields_of(slot.scope.kind_of_node(path))}
            for name in filter(known.__contains__, counts):
                if counts[name] == 1:
                    editor.file.reset(path, name)
                if editor.file.get(path, name, 1) != counts[name]:
                    editor.file.set(path, name, counts[name])


def scene_texts(editor: Editor) -> dict[Path, str]:
    """The text of every scene and level. Parsing them all would stall the editor."""
    texts = {}
    for key in editor.scene_keys("scenes", "levels"):
        with contextlib.suppress(ContentError):
            path = editor.path_of(key)
            file = editor.find_open(path)
            texts[path] = file.text if file else read_text(path, path.name)
    return texts


def counts_of(editor: Editor, texture: str, texts: dict[Path, str] | None = None) -> dict[str, int]:
    """`texts` is the result of `scene_texts`, for a caller that asks about many textures."""
    found: dict[str, int] = {}
    for use in _uses(editor, texture, scene_texts(editor) if texts is None else texts):
        written = {name: use.values.get(name) for name in COUNTS}
        counts = {
            name: int(value.text)
            for name, value in written.items()
            if isinstance(value, Scalar) and value.text.isdecimal()
        }
        found = {**dict.fromkeys(COUNTS, 1), **counts}
        # A use with no counts may inherit them, so keep looking.
        if counts:
            break
    return found


def _uses(editor: Editor, texture: str, texts: dict[Path, str]) -> Iterator[Mapping]:
    for path in (path for path, text in texts.items() if texture in text):
        with contextlib.suppress(ContentError):
            for value in values_in(editor.library.document(path).root):
                own = value.values.get("texture") if isinstance(value, Mapping) else None
                if isinstance(value, Mapping) and isinstance(own, Scalar) and own.text == texture:
                    yield value
