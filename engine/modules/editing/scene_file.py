"""Edits to a scene file, in terms of its nodes."""

import contextlib
import textwrap
from collections.abc import Mapping
from typing import Any

from engine.modules.editing import node_paths
from engine.modules.editing.layout import copy_of
from engine.modules.editing.node_paths import Names, ends_of, is_within, names_of, target_of
from engine.modules.editing.scene_reader import Data, SceneReader, is_removal, put_key, refill
from engine.modules.editing.values import as_data
from engine.modules.editing.yaml_file import YamlFile
from engine.scenes.builder import NODE_NAME
from engine.scenes.errors import ContentError, quoted


class SceneFile(SceneReader):
    """A scene file that is edited with no window. An edit changes only the lines that it must.

    A node is named by its path from the root, as in `HUD/Score`; the root is `.`. With a `library` it
    knows what its instances hold. Without one it takes the word of a path that leads into an instance.
    `text` starts a file that has not been saved yet. Whatever cannot be done raises ContentError, and
    changes nothing.
    """

    def set(self, node: str, name: str, value: Any) -> None:
        """Give a node a property. Inside an instance, that writes an override."""
        value = as_data(value)
        old = self.get(node, name)
        if (
            isinstance(old, dict)
            and isinstance(value, list)
            and sorted(old) == ["x", "y"]
            and len(value) == 2
        ):
            value = {axis: value["xy".index(axis)] for axis in old}
        is_rows = isinstance(value, list) and {type(row) for row in value} == {str}
        if is_rows and isinstance(old, str) and "\n" in old:
            value = "\n".join(value)
        if isinstance(value, str) and "\n" in value[:-1]:
            value = value.removesuffix("\n")
        with self.together():
            put_key(self._ensure_written(names_of(node)), name, value)

    def reset(self, node: str, name: str) -> None:
        """Leave a property out, so that the inherited value or the default holds.

        Resetting `remove` brings back a node that came with an instance.
        """
        names = names_of(node) if name == "remove" else self._find(node)
        with self.together():
            if name in (written := self._written(names) or {}):
                del written[name]
                self._prune(names)

    def add(self, parent: str, name: str, node: str | Mapping[str, Any], index: int | None = None) -> str:
        """Add a node, given as its type or as its keys, and return its path.

        `index` counts all of the parent's children. Those that come with an instance always stay first.
        """
        above = self._find(parent)
        data: Data = {"type": node} if isinstance(node, str) else as_data(node)
        if "type" not in data and "scene" not in data:
            raise self._error("a new node needs a `type`, or a `scene` to be an instance of")
        self._check_free(above, name)
        with self.together():
            for connection in data.pop("connections", ()):
                for end in ends_of(connection):
                    if target_of(end.path, (), lambda _: None) is not None:
                        end.point_to("/".join((*above, name, *names_of(end.path))))
                self._add_connection(connection)
            self._place(above, name, data, index)
        return "/".join((*above, name))

    def remove(self, node: str) -> None:
        """Remove a node, with this file's connections to it and to all under it."""
        names = self._find(node)
        if not names:
            raise self._error("the root of a scene cannot be removed")
        with self.together():
            self._keep_connections(
                [each for each in self._connections() if not any(self._reaches(each, names))]
            )
            if self.is_own(node):
                del self._ensure_written(names[:-1])["children"][names[-1]]
                self._prune(names[:-1])
            else:
                written = self._ensure_written(names)
                written.clear()
                written["remove"] = True

    def rename(self, node: str, name: str) -> str:
        """Rename a node, and return its path. This file's connections and steps follow it."""
        names = self._own(node, "renamed")
        if name != names[-1]:
            self._check_free(names[:-1], name)
            with self.together():
                node_paths.update_paths(self._data, names, (*names[:-1], name))
                children = self._ensure_written(names[:-1])["children"]
                refill(
                    children, [(name if key == names[-1] else key, each) for key, each in children.items()]
                )
        return "/".join((*names[:-1], name))

    def move(self, node: str, parent: str, index: int | None = None) -> str:
        """Put a node under a parent, at `index` or else last, and return its path. Paths to it follow."""
        names = self._own(node, "moved")
        above = self._find(parent)
        if is_within(above, names):
            raise self._error(f"{quoted(node)} cannot go inside itself")
        if above != names[:-1]:
            self._check_free(above, names[-1])
        with self.together():
            node_paths.update_paths(self._data, names, (*above, names[-1]))
            self._place(above, names[-1], self._ensure_written(names[:-1])["children"].pop(names[-1]), index)
            self._prune(names[:-1])
        return "/".join((*above, names[-1]))

    def duplicate(self, node: str, name: str | None = None) -> str:
        """Add a copy after a node, connected as the node is, and return its path."""
        names = self._find(node)
        if not names:
            raise self._error("the root of a scene cannot be duplicated")
        above = names[:-1]
        parent = "/".join(above)
        name = name or self.free_name(parent, names[-1])
        self._check_free(above, name)
        with self.together():
            for connection in [each for each in self._connections() if any(self._reaches(each, names))]:
                copy = copy_of(connection)
                for end in ends_of(copy):
                    if (target := self._target(end.path)) is not None and is_within(target, names):
                        end.point_to("/".join((*above, name, *target[len(names) :])))
                if not is_removal(copy) or self.is_own(node):
                    self._add_connection(copy)
            self._place(above, name, self._definition(names), self.children(parent).index(names[-1]) + 1)
        return "/".join((*above, name))

    def extract(self, node: str, scene: str) -> str:
        """Leave an instance of `scene` in a branch's place, and return the text that this scene must have."""
        names = self._own(node, "saved as a scene")
        definition = self.definition(node)
        position = definition.pop("position", None)
        branch = self._as_root(names, {"format": 1, **definition})
        with self.together():
            outside = [each for each in self._connections() if not all(self._reaches(each, names))]
            for end in (end for connection in outside for end in ends_of(connection)):
                # `%Name` does not look inside an instance.
                if "%" in end.path and is_within(target := self._target(end.path) or (), names):
                    end.point_to("/".join(target))
            self._keep_connections(outside)
            instance = {"scene": scene} if position is None else {"scene": scene, "position": position}
            self._ensure_written(names[:-1])["children"][names[-1]] = instance
        return branch

    def _as_root(self, names: Names, data: Data) -> str:
        """A scene's text for `data`, made from a branch's own lines so that its comments are kept."""
        branch = YamlFile(self.path, "format: 1\n")
        entry = getattr(self._written(names), "entry", None)
        if entry is not None and entry.piece.form == "block":
            lines = self.text[entry.head_end : entry.piece.end].partition("\n")[2]
            lines += self.text[entry.piece.end :].partition("\n")[0] * (not lines.endswith("\n"))
            # This fails if the branch uses an anchor from outside. Its text is then generated instead.
            with contextlib.suppress(ContentError):
                branch = YamlFile(self.path, f"format: 1\n{textwrap.dedent(lines).rstrip()}\n")
        with branch.together():
            for key in branch.read_key(()).keys() - data.keys():
                branch.delete_key([key])
            for key, value in data.items():
                if branch.read_key([key]) != value:
                    branch.write_key([key], value)
        return branch.text

    def connect(self, signal: str, to: str, **settings: Any) -> None:
        """Add a connection. `settings` are its other keys, such as `args`, `set` or `when`."""
        connection = as_data({"signal": signal, "to": to, **settings})
        if connection in self.connections():
            raise self._error(f"{quoted(signal)} is connected to {quoted(to)} already")
        with self.together():
            self._add_connection(connection)

    def disconnect(self, signal: str, to: str) -> None:
        """Drop a connection. One that is inherited gets an entry with `remove: true`."""
        with self.together():
            connections = self._connections()
            kept = [each for each in connections if (each.get("signal"), each.get("to")) != (signal, to)]
            if len(kept) == len(connections):
                self.connect(signal, to, remove=True)
            else:
                self._keep_connections(kept)

    def paint(
        self, node: str, cells: Mapping[tuple[int, int], str], name: str = "", blank: str = "."
    ) -> None:
        """Write characters at (column, row) into a node's rows, which grow with `blank` as they need to.

        `name` is the property that holds them: by default `layout` if the node has one, and else `rows`.
        """
        name = name or ("layout" if self.get(node, "layout") is not None else "rows")
        old = self.get(node, name, "")
        if not isinstance(old, str | list):
            raise self._error(f"`{name}` of {quoted(node)} is not rows of characters")
        rows = [str(row) for row in old] if isinstance(old, list) else old.splitlines()
        for (column, row), char in cells.items():
            if min(column, row) < 0 or len(char) != 1 or not char.isprintable():
                raise self._error(f"cannot paint {quoted(char)} at column {column}, row {row}")
            rows += [blank] * (row + 1 - len(rows))
            rows[row] = rows[row][:column].ljust(column, blank) + char + rows[row][column + 1 :]
        self.set(node, name, rows if isinstance(old, list) else "\n".join(row.rstrip() for row in rows))

    def _own(self, node: str, verb: str) -> Names:
        names = self._find(node)
        if not names or not self.is_own(node):
            what = f"{quoted(node)} comes from another scene, so it" if names else "the root of a scene"
            raise self._error(f"{what} cannot be {verb} here")
        return names

    def _check_free(self, above: Names, name: str) -> None:
        if not NODE_NAME.fullmatch(name) or name != name.strip() or name == "<<":
            raise self._error(f"{quoted(name)} cannot name a node: leave out `.`, `/` and `%`")
        if name in self._taken(above):
            raise self._error(f"there is a node named {quoted(name)} there already")

    # Changes, inside `together`

    def _ensure_written(self, names: Names) -> Data:
        """A node's mapping in this file. An empty override is added if it has none."""
        node = self._data
        for name in names:
            if "children" not in node:
                put_key(node, "children", {})
            node = self._mapping_under(self._mapping_under(node, "children"), name)
        return node

    def _prune(self, names: Names) -> None:
        """Remove overrides that have become empty."""
        for count in range(len(names), -1, -1):
            node = self._written(names[:count]) or {}
            if node.get("children") == {}:
                del node["children"]
            if node or not count:
                return
            del self._ensure_written(names[: count - 1])["children"][names[count - 1]]

    def _place(self, above: Names, name: str, node: Data, index: int | None) -> None:
        parent = "/".join(above)
        following = [] if index is None else self.children(parent)[index:]
        before = next((each for each in following if self.is_own(f"{parent}/{each}")), None)
        self._ensure_written((*above, name))
        children = self._ensure_written(above)["children"]
        pairs = [pair for pair in children.items() if pair[0] != name]
        pairs.insert(list(children).index(before) if before else len(pairs), (name, node))
        refill(children, pairs)

    def _add_connection(self, connection: Data) -> None:
        self._data["connections"] = [*self._connections(), connection]

    def _keep_connections(self, kept: list[Data]) -> None:
        if kept:
            self._data["connections"] = kept
        elif self._connections():
            del self._data["connections"]
