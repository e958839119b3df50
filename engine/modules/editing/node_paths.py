"""The paths by which a scene's connections and steps name its nodes."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from engine.core.orders import OTHER, group_of, split_member
from engine.modules.behaviour.logic import split_reading

Names = tuple[str, ...]
"""A node's path as a tuple of names. The root's is empty."""

PATH_PROPERTIES = ("follow", "limit_to", "under")
# For each step that names a node: the key that does, and whether a signal or a method follows the path.
STEP_PATHS = {
    "wait_for": ("signal", True),
    "call": ("to", True),
    "set": ("node", False),
    "tween": ("node", False),
    "free": ("node", False),
}
CONDITIONS = ("if", "unless")
STATE_KEYS = ("first", "state", "current")
# For each key that holds a path: the keys beside it whose values are about that node.
STATE_HOLDERS = {"to": ("args",), "signal": ("when",), "node": ("equals",)}


class PathReference(NamedTuple):
    """A place in the data that holds a path."""

    holder: dict[str, Any]
    key: str
    has_member: bool

    @property
    def path(self) -> str:
        text = str(self.holder[self.key]).strip()
        return self._split(text)[0] if self.has_member else text

    def _split(self, text: str) -> tuple[str, str]:
        return split_reading(text) if self.key == "reads" else split_member(text)

    def point_to(self, path: str) -> None:
        if self.has_member:
            member = self._split(self.holder[self.key])[1]
            path = f"{path}{member}" if path.endswith(".") else f"{path}.{member}"
        self.holder[self.key] = path


def names_of(path: str) -> Names:
    return tuple(name for name in path.split("/") if name not in ("", "."))


def is_within(names: Names, top: Names) -> bool:
    return names[: len(top)] == top


def ends_of(connection: Any) -> list[PathReference]:
    if not isinstance(connection, dict):
        return []
    ends = [
        PathReference(connection, "signal", True),
        PathReference(connection, "to", "set" not in connection),
    ]
    return [*(end for end in ends if isinstance(connection.get(end.key), str)), *_in_conditions(connection)]


def references_in(node: dict[str, Any]) -> Iterator[PathReference]:
    """The node paths in one node's own properties."""
    for key, value in node.items():
        if key in PATH_PROPERTIES and isinstance(value, str) and value:
            yield PathReference(node, key, False)
        elif key == "reads" and isinstance(value, str) and value:
            yield PathReference(node, key, True)
        elif key not in ("children", "connections"):
            yield from _in_steps(value)


def _in_steps(value: Any) -> Iterator[PathReference]:
    if isinstance(value, dict) and "type" not in value and "scene" not in value:
        for item in value.values():
            yield from _in_steps(item)
    for step in value if isinstance(value, list) else ():
        keys = [key for key in step if key not in CONDITIONS] if isinstance(step, dict) else []
        name = keys[0] if len(keys) == 1 else ""
        yield from _in_conditions(step)
        if name == "spawn" and isinstance(step[name], dict) and isinstance(step[name].get("under"), str):
            yield PathReference(step[name], "under", False)
        if name not in STEP_PATHS:
            yield from _in_steps(step)
            continue
        key, has_member = STEP_PATHS[name]
        holder, key = (step[name], key) if isinstance(step[name], dict) else (step, name)
        if isinstance(holder.get(key), str):
            yield PathReference(holder, key, has_member)


def _in_conditions(holder: Any) -> Iterator[PathReference]:
    """The `node` of the `if` and the `unless` of a step or a connection."""
    for key in CONDITIONS if isinstance(holder, dict) else ():
        if isinstance(holder.get(key), dict) and isinstance(holder[key].get("node"), str):
            yield PathReference(holder[key], "node", False)


def written_nodes(node: dict[str, Any], names: Names = ()) -> Iterator[tuple[Names, dict[str, Any]]]:
    yield names, node
    children = node.get("children")
    for name, child in children.items() if isinstance(children, dict) else ():
        if isinstance(child, dict):
            yield from written_nodes(child, (*names, name))


def references_of(root: dict[str, Any]) -> list[tuple[Names, PathReference]]:
    """Every path in a scene, after the node that it starts at."""
    connections = root.get("connections")
    ends = (end for each in (connections if isinstance(connections, list) else ()) for end in ends_of(each))
    in_nodes = ((names, each) for names, node in written_nodes(root) for each in references_in(node))
    return [*in_nodes, *(((), end) for end in ends)]


def way_out(path: str, start: Names) -> str:
    """For a path that climbs from `start` out of its file, its part from the root on; else nothing."""
    names = names_of(path)
    return "/".join(names[len(start) :]) if names[: len(start) + 1] == ("..",) * (len(start) + 1) else ""


def target_of(path: str, start: Names, unique: Callable[[str], Names | None]) -> Names | None:
    """Resolve a path from `start`. Returns None for a group, or for a path that leaves the file."""
    names: Names | None = None if group_of(path) else start
    for part in names_of(path):
        if names is None or (part == ".." and not names):
            return None
        names = names[:-1] if part == ".." else unique(part[1:]) if part[0] == "%" else (*names, part)
    return names


def path_between(start: Names, target: Names) -> str:
    shared = next(count for count in range(len(start), -1, -1) if is_within(target, start[:count]))
    return "/".join([".."] * (len(start) - shared) + list(target[shared:]))


def update_paths(root: dict[str, Any], old: Names, new: Names, inherited: Iterable[Names] = ()) -> None:
    """Rewrite every path in a scene for a node that is about to move from `old` to `new`.

    `inherited` are the nodes from other files, which a `%Name` may find too.
    """
    nodes = list(written_nodes(root))
    known = [*dict(nodes), *sorted(inherited, key=len)]

    def moved(names: Names) -> Names:
        return (*new, *names[len(old) :]) if is_within(names, old) else names

    def unique(name: str) -> Names | None:
        return next((names for names in known if names[-1:] == (name,)), None)

    is_renaming = old[:-1] == new[:-1]
    if is_renaming:
        _rename_state(dict(nodes).get(old[:-1]), old[-1], new[-1])
    for start, reference in references_of(root):
        path = reference.path
        if (outside := way_out(path, start)) and len(moved(start)) != len(start):
            reference.point_to("../" * len(moved(start)) + outside)
        target = target_of(path, start, unique)
        if is_renaming and target == old[:-1]:
            for key in STATE_HOLDERS.get(reference.key, ()):
                _rename_state(reference.holder.get(key), old[-1], new[-1])
        first = path.partition("/")[0]
        top = unique(first[1:]) if first.startswith("%") else None
        if target is None or (first == OTHER and (*start, OTHER) not in dict(nodes)):
            continue
        if top is not None and is_within(moved(target), moved(top)):
            updated = "/".join([f"%{moved(top)[-1]}", *moved(target)[len(moved(top)) :]])
        elif (
            target_of(path, moved(start), unique) == moved(target)
            and "%" not in path
            and not _passes(path, start, old)
        ):
            continue
        else:
            updated = path_between(moved(start), moved(target)) or ("" if reference.has_member else ".")
        if updated != path:
            reference.point_to(updated)


def _rename_state(holder: Any, old: str, new: str) -> None:
    """A States names its children without a path."""
    for key in STATE_KEYS if isinstance(holder, dict) else ():
        if holder.get(key) == old:
            holder[key] = new
        elif isinstance(holder.get(key), list):
            holder[key] = [new if each == old else each for each in holder[key]]


def _passes(path: str, start: Names, node: Names) -> bool:
    """Whether a path enters a node and leaves it again, as `A/../B` does."""
    return ".." in names_of(path.lstrip("./")) and node[-1] in names_of(path)
