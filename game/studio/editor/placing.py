"""The scenes and the sprites that can be dropped on the open scene, and the nodes that they become."""

import contextlib
import functools
from collections.abc import Iterable
from typing import Any

from engine.assets.folders import find_in
from engine.core.geometry import ZERO, Vec2
from engine.core.node import Node
from engine.core.node2d import Node2D, to_local
from engine.core.packed import PackedScene
from engine.core.properties import SPRITE
from engine.nodes.area import Area
from engine.nodes.sprite import Sprite
from engine.scenes.errors import ContentError
from game.studio.editor.additions import YOURS, Addition, Additions, node_name
from game.studio.editor.conventions import open_game
from game.studio.editor.doorways import placement
from game.studio.editor.forms.scope import is_root_only
from game.studio.editor.forms.sheets import counts_of
from game.studio.editor.model import Editor
from game.studio.editor.node_edits import free_name
from game.studio.node_index import ROOT
from game.studio.picking import snapped


def sprite_names(editor: Editor) -> list[str]:
    """All the sprites: the user's, then this game's, then the rest."""
    names = editor.library.folders.names(SPRITE.folder, *SPRITE.suffixes)
    game = open_game(editor)
    return sorted(names, key=lambda name: (not _is_own(editor, name), name.partition("/")[0] != game))


def near_scenes(editor: Editor) -> list[str]:
    """The user's scenes, and then this game's."""
    folder = editor.folder.resolve()
    names = editor.scene_names("scenes")
    own = [name for name in names if editor.path_of(f"scenes/{name}").resolve().is_relative_to(folder)]
    game = open_game(editor)
    of_game = (
        name for name in names if game and editor.library.types.scopes.of_scene(f"scenes/{name}") == game
    )
    return list(dict.fromkeys([*own, *of_game]))


def placeable(editor: Editor, names: Iterable[str]) -> dict[str, PackedScene[Node]]:
    """Those of the scenes that load and have a position. The open one cannot go inside itself."""
    found = {}
    for name in names:
        with contextlib.suppress(ContentError):
            packed = editor.library.skim(f"scenes/{name}")
            is_part = issubclass(packed.kind, Node2D) and not is_root_only(packed.kind)
            if is_part and f"scenes/{name}" != editor.library.key_of(editor.file.path):
                found[name] = packed
    return found


class Drop:
    """A scene or a sprite that is being dragged."""

    def __init__(self, editor: Editor, name: str, is_sprite: bool) -> None:
        self.name = name
        self._editor = editor
        self._is_sprite = is_sprite
        self.picture: PackedScene[Node]
        self._data: dict[str, Any]
        if is_sprite:
            counts = {key: count for key, count in counts_of(editor, name).items() if count != 1}
            self._data = {"type": "Sprite", "texture": name, **counts}
            self.picture = PackedScene(Sprite, {"texture": name, **counts})
        else:
            self._data = {"scene": name}
            self._additions = Additions(editor)
            self.picture = editor.library.skim(f"scenes/{name}")

    @functools.cached_property
    def _sample(self) -> Node:
        return self.picture.instantiate()

    def target(self, point: Vec2, step: int) -> tuple[str, dict[str, Any]]:
        """The parent that a drop at a point of the world goes under, and the properties that place it."""
        scene = self._editor.scene
        selected = self._editor.selected or ROOT
        node = scene.nodes[selected]
        if self._is_sprite and isinstance(node, Area) and node.box.contains(point):
            # It becomes the picture of that Area.
            return selected, {"position": [0, 0]}
        maps = (
            path
            for path, each in reversed(scene.nodes.items())
            if each.node_traits.holds_spawns and scene.is_shown(each)
            if (box := scene.own_box(each)) and box.contains(point)
        )
        parent = next(maps, ROOT)
        if not self._is_sprite:
            parent = self._additions.parent_for(Addition(self.name, "", YOURS), parent)
        holder = scene.nodes[parent]
        return parent, placement(self._sample, holder, Vec2(*snapped(to_local(holder, point), step)))

    def put(self, parent: str, place: dict[str, Any]) -> None:
        """Add it and select it."""
        editor = self._editor
        data = dict(self._data)
        if not self._is_sprite:
            data |= self._additions.conventions.starter(self.picture.kind, self.name)
        if Vec2(*place["position"]) != self.picture.properties.get("position", ZERO):
            data["position"] = place["position"]
        if "rotation" in place and place["rotation"] != self.picture.properties.get("rotation", 0):
            data["rotation"] = place["rotation"]
        path = None
        with editor.edit():
            name = free_name(editor, node_name(self.name) or self.picture.kind.__name__, parent)
            path = editor.file.add(parent, name, data)
        if path in editor.scene.nodes:
            editor.select(path)


def _is_own(editor: Editor, sprite: str) -> bool:
    folder = editor.library.folders.assets[0] / SPRITE.folder
    return any(find_in(folder, f"{sprite}{each}") for each in SPRITE.suffixes)
