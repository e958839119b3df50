"""New entries for the legend of a node that is painted."""

import contextlib
import functools
import json
import string
from typing import Any, get_args, get_origin

from engine.core.node import Node
from engine.core.node2d import Node2D
from engine.core.packed import PackedScene
from engine.core.properties import SPRITE, properties_of
from engine.scenes.errors import ContentError, Location, error
from game.studio.editor.conventions import Conventions
from game.studio.editor.forms.properties import slots_in
from game.studio.editor.forms.scope import Scope
from game.studio.editor.forms.slots import Slot
from game.studio.editor.model import Editor
from game.studio.editor.painting import Board, palette_of
from game.studio.editor.placing import near_scenes, placeable, sprite_names

KEYS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "@$%&+=<>^~"


class Legend:
    """A new entry is made from a source: its scene, or else its class's first scene or sprite field."""

    def __init__(self, editor: Editor, board: Board) -> None:
        self._editor = editor
        self._board = board
        self._name = board.palette.legend
        self._holder = board.kind
        entry = get_args(properties_of(self._holder)[self._name].type)[1]
        self._pictures: dict[str, PackedScene[Node] | None] = {}
        self.source = ""
        self.scene_type: type | None = None
        """What the source's root must be, or None if it is a sprite."""
        self._holds_scenes = get_origin(entry) is PackedScene
        if self._holds_scenes:
            self.source = "scene"
            self.scene_type = Node2D
        for name, field in () if self._holds_scenes else reversed(properties_of(entry).items()):
            if get_origin(field.type) is PackedScene or SPRITE in get_args(field.type):
                self.source = name
                self.scene_type = None if SPRITE in get_args(field.type) else get_args(field.type)[0]
        self.noun = self.source if self.scene_type else entry.__name__.lower()

    @property
    def entries(self) -> dict[str, Any]:
        written = self._editor.file.get(self._board.path, self._name)
        return written if isinstance(written, dict) else {}

    @functools.cached_property
    def slots(self) -> dict[str, Slot]:
        """The entries, as the forms edit them."""
        scope = Scope(self._editor, self._editor.file, self._board.path)
        return {slot.field.name: slot for slot in slots_in(scope)[self._name].parts}

    def sources(self) -> list[str]:
        """The scenes or sprites that an entry can use. Sprites are sorted: the user's, then this game's."""
        editor = self._editor
        if self.scene_type is None:
            return sprite_names(editor)
        if self._holds_scenes:
            return list(placeable(editor, near_scenes(editor)))
        fitting = []
        for name in editor.scene_names("scenes"):
            owner = editor.library.types.scopes.of_scene(f"scenes/{name}")
            with contextlib.suppress(ContentError):
                is_near = owner in ("", editor.library.types.scopes.of_kind(self.scene_type))
                if is_near and issubclass(editor.library.skim(f"scenes/{name}").kind, self.scene_type):
                    fitting.append(name)
        return fitting

    def add(self, source: str) -> str | None:
        """Add an entry, and return its character."""
        editor = self._editor
        board = self._board
        letters = [each for each in source.rpartition("/")[2].upper() if each in KEYS]
        taken = {*board.swatches, *board.palette.blank, *"".join(board.rows)}
        key = next((each for each in (*letters, *KEYS) if each not in taken), None)
        with editor.edit():
            if key is None:
                raise error(Location(board.path), "this legend has no letter or digit left")
            editor.file.set(board.path, self._name, {**self.entries, key: self._entry(source)})
        return None if editor.is_error else key

    def remove(self, key: str) -> None:
        """Remove an entry, and erase the cells that were painted with it."""
        board = self._board
        with self._editor.edit():
            board.erase_all(key)
            if entries := {name: entry for name, entry in self.entries.items() if name != key}:
                self._editor.file.set(board.path, self._name, entries)
            else:
                self._editor.file.reset(board.path, self._name)
                if key in self.entries:
                    self._editor.file.set(board.path, self._name, {})

    def picture(self, source: str) -> PackedScene[Node] | None:
        """How an entry for a scene would look in the palette."""
        if self._holds_scenes:
            return self._editor.library.skim(f"scenes/{source}")
        if source not in self._pictures:
            self._pictures[source] = None
            kind = self._holder.__name__
            scope = self._editor.library.types.scopes.of_kind(self._holder)
            text = json.dumps(
                {"type": f"{scope}.{kind}" if scope else kind, self._name: {"@": self._entry(source)}}
            )
            with contextlib.suppress(ContentError):
                palette = palette_of(self._editor.library.parse(text).instantiate())
                self._pictures[source] = next(
                    (each.picture for each in palette.swatches if each.key == "@"), None
                )
        return self._pictures[source]

    @functools.cached_property
    def _examples(self) -> list[dict[str, Any]]:
        return [] if self._holds_scenes else list(Conventions(self._editor).entries(self._name))

    def _entry(self, source: str) -> dict[str, Any]:
        """A new entry, copied from the game's own files if one uses that source."""
        return next(
            (each for each in self._examples if each.get(self.source) == source), {self.source: source}
        )
