"""What the tree panel does to the selected nodes. Each is one step of undo."""

import itertools
import string
from collections.abc import Callable
from typing import Any

from engine.assets.folders import shown
from engine.core.geometry import Vec2
from engine.core.node2d import Node2D, to_local
from engine.modules.editing.scene_file import SceneFile
from engine.modules.tiles.tile_map import TileMap
from engine.scenes.errors import Location, error, quoted
from game.studio.editor.file_edits import listed, move_nodes
from game.studio.editor.flags import Moves, moved
from game.studio.editor.model import Editor
from game.studio.editor.new_files import file_name, path_for
from game.studio.editor.tiled_edits import maps_naming
from game.studio.node_index import ROOT, child_path, is_under, parent_path


def free_name(editor: Editor, wanted: str, *parents: str, file: SceneFile | None = None) -> str:
    """A name that no child of those parents has, counting a map's objects, which the file does not list."""
    numbered = (f"{wanted.rstrip(string.digits)}{number}" for number in itertools.count(2))
    return next(
        name
        for name in itertools.chain([wanted], numbered)
        if all(
            (file or editor.file).free_name(parent, name) == name
            and child_path(parent, name) not in editor.scene.nodes
            for parent in parents
        )
    )


class NodeEdits:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self.clipboard: list[tuple[str, dict[str, Any]]] = []
        """Each copied node's name and data. It is kept after their file is closed."""

    @property
    def branches(self) -> list[str]:
        """The selected nodes that are not under another, in tree order. The root is not one."""
        chosen = set(self._editor.selection) - {ROOT}
        tops = {path for path in chosen if not any(each != path and is_under(path, each) for each in chosen)}
        return [path for path in self._editor.scene.nodes if path in tops]

    def rename(self, path: str, name: str) -> bool:
        editor = self._editor

        def rename(file: SceneFile) -> Moves:
            if path != child_path(parent_path(path), name) in editor.scene.nodes and path != ROOT:
                raise error(Location(name), f"there is a node named {quoted(name)} there already")
            return [(path, file.rename(path, name))]

        return self._relocate(f"Renamed {path} to {name}", [path], rename)

    def delete(self) -> None:
        def remove(file: SceneFile) -> list[str]:
            for path in self.branches or [ROOT]:
                file.remove(path)
            return [parent_path(path)]

        self._edit(remove)

    def restore(self, path: str) -> None:
        """Bring back an inherited node that this file removes."""

        def reset(file: SceneFile) -> list[str]:
            file.reset(path, "remove")
            return [path]

        self._edit(reset)

    def duplicate(self) -> None:
        editor = self._editor
        paths = self.branches or [ROOT]
        self._edit(
            lambda file: [
                file.duplicate(path, free_name(editor, editor.scene.nodes[path].name, parent_path(path)))
                for path in paths
            ]
        )

    def copy(self) -> bool:
        editor = self._editor
        with editor.attempt():
            paths = self.branches or [ROOT]
            self.clipboard = [(editor.scene.nodes[path].name, editor.file.definition(path)) for path in paths]
            editor.say(f"Copied {', '.join(name for name, _ in self.clipboard)}")
            return True
        return False

    def cut(self) -> None:
        if self.copy():
            self.delete()

    def paste(self) -> None:
        """Paste under the selected node, or beside it if it is like a copied node."""
        parent = self._editor.selected or ROOT

        def add(file: SceneFile) -> list[str]:
            sources = [(data.get("type"), data.get("scene")) for _, data in self.clipboard]
            is_alike = (file.get(parent, "type"), None) in sources or (
                None,
                file.get(parent, "scene"),
            ) in sources
            under = parent_path(parent) if is_alike else parent
            return [
                file.add(under, free_name(self._editor, name, under), data) for name, data in self.clipboard
            ]

        if self.clipboard:
            self._edit(add)

    def move(self, parent: str, before: str | None = None) -> None:
        """Move the selection under a parent, before a child or else last. Global positions are kept."""
        editor = self._editor
        scene = editor.scene
        paths = self.branches or [ROOT]
        siblings = self._children(parent)
        later = siblings[siblings.index(before) :] if before in siblings else []
        anchor = next((scene.nodes[each].name for each in later if each not in paths), None)

        def move_all(file: SceneFile) -> Moves:
            moves: Moves = []
            for path in paths:
                node = scene.nodes[path]
                is_sibling = parent_path(path) == parent
                source = path
                if not is_sibling and free_name(editor, node.name, parent, file=file) != node.name:
                    name = free_name(editor, node.name, parent, parent_path(path), file=file)
                    source = file.rename(path, name)
                others = [name for name in file.children(parent) if not is_sibling or name != node.name]
                target = file.move(source, parent, others.index(anchor) if anchor in others else None)
                moves += [(path, source), (source, target)]
                if isinstance(node, Node2D) and not is_sibling:
                    place = to_local(scene.nodes[parent], node.global_position)
                    if (place := Vec2(round(place.x, 2), round(place.y, 2))) != node.position:
                        file.set(target, "position", place)
            return moves

        if self._relocate(f"Moved {', '.join(paths)}", paths, move_all) and editor.selected:
            names = editor.file.children(parent)
            if anchor in names and names.index(anchor) < names.index(editor.selected.rpartition("/")[2]):
                editor.say("The nodes that come from another scene always stay first")

    def shift(self, step: int) -> None:
        """Move the selection among its siblings: up for -1, and down for 1."""
        if paths := self.branches:
            parent = parent_path(paths[0])
            siblings = [*self._children(parent), None]
            places = [index for index, path in enumerate(siblings) if path in paths]
            index = places[0] - 1 if step < 0 else places[-1] + 2
            if len(places) == len(paths) and 0 <= index < len(siblings):
                self.move(parent, siblings[index])

    def indent(self) -> None:
        """Move the selection into the node above it."""
        if paths := self.branches:
            siblings = self._children(parent_path(paths[0]))
            if index := siblings.index(paths[0]):
                self.move(siblings[index - 1])

    def outdent(self) -> None:
        """Move the selection out of its parent, to just after it."""
        if (paths := self.branches) and (parent := parent_path(paths[0])) != ROOT:
            self.move(parent_path(parent), self.next_sibling(parent))

    def next_sibling(self, path: str) -> str | None:
        siblings = [*self._children(parent_path(path)), None]
        return siblings[siblings.index(path) + 1]

    def open_instance(self, path: str) -> None:
        editor = self._editor
        with editor.attempt():
            if isinstance(scene := editor.file.get(path, "scene"), str):
                editor.open(editor.path_of(scene))

    def save_as_scene(self, path: str, name: str) -> bool:
        """Write a branch to the user's scenes/, and leave an instance of that in its place."""
        editor = self._editor

        def extract(file: SceneFile) -> list[str]:
            target = path_for(editor, "scenes", name)
            SceneFile(target, text=file.extract(path, file_name(name))).save()
            editor.say(f"Saved {shown(target)}")
            return [path]

        return self._edit(extract)

    def _children(self, parent: str) -> list[str]:
        return [path for path in self._editor.scene.nodes if path != ROOT and parent_path(path) == parent]

    def _relocate(self, title: str, paths: list[str], change: Callable[[SceneFile], Moves]) -> bool:
        """Give nodes new paths, and select them. Returns whether that could be done."""
        editor = self._editor
        on_maps = [path for path in paths if isinstance(editor.scene.nodes[path].parent, TileMap)]
        editor.say("")
        with editor.attempt():
            moves = move_nodes(editor, title, change)
            editor.select(*(moved(path, moves) for path in paths))
            gone = (path for path in on_maps if moved(path, moves) != path)
            if maps := sorted({each for path in gone for each in maps_naming(editor, path)}):
                editor.say(f"{editor.message or title}. An object in {listed(maps)} still has that name.")
        return not editor.is_error

    def _edit(self, change: Callable[[SceneFile], list[str]]) -> bool:
        """Make a change, and select the nodes that it returns. Returns whether it could be made."""
        editor = self._editor
        paths = []
        with editor.edit():
            paths = change(editor.file)
        if not editor.is_error:
            editor.select(*paths)
        return not editor.is_error
