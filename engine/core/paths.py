"""Finding one node from another."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Generic, Self, TypeVar, overload

from engine.core.properties import cached_by_class

if TYPE_CHECKING:
    from engine.core.node import Node

N = TypeVar("N", bound="Node")
MAX_NAMES_SHOWN = 12


class NodeNotFound(LookupError):
    """A path leads to no node, or to one of the wrong class."""

    def __init__(self, message: str, name: str = "", choices: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.problem = message
        """Internal: the message, for the loader."""
        self.name = name
        """The part of the path that was not found."""
        self.choices = choices
        """The names that exist there."""


def with_article(kind: type) -> str:
    """A type as a message names it: `a Label`, `an Area`."""
    return f"{'an' if kind.__name__[0] in 'AEIOU' else 'a'} {kind.__name__}"


def resolve(start: "Node", path: str) -> "Node":
    """Follow a path such as `A/B`, `../C` or `%Score`."""
    node = start
    for part in path.split("/"):
        if part == "..":
            if node.parent is None:
                raise NodeNotFound(f"`{path}` leads above `{node.name}`, which has no parent")
            node = node.parent
        elif part.startswith("%"):
            node = _find_unique(node, part[1:])
        elif part not in ("", "."):
            if part not in node._children:
                raise _not_found(f"`{node.name}` has no child `{part}`", part, tuple(node._children))
            node = node._children[part]
    return node


def _not_found(message: str, name: str, choices: tuple[str, ...]) -> NodeNotFound:
    shown = ", ".join(choices[:MAX_NAMES_SHOWN]) + (", ..." if len(choices) > MAX_NAMES_SHOWN else "")
    miss = NodeNotFound(f"{message}; it has {shown or 'none'}", name, choices)
    miss.problem = message
    return miss


def _is_scene_root(node: "Node") -> bool:
    return node.parent is None or (node.packed is not None and node.packed.is_root)


def _members(scene: "Node") -> Iterator["Node"]:
    for child in scene._children.values():
        yield child
        if not _is_scene_root(child):
            yield from _members(child)


def _owned_nodes(node: "Node", instances: int = 0) -> Iterator["Node"]:
    """A scene's members, with those that its file adds under its instances."""
    for child in node._children.values():
        is_own = (child.packed.owner_depth if child.packed else 0) >= instances
        if is_own:
            yield child
        yield from _owned_nodes(child, (0 if is_own else instances) + _is_scene_root(child))


def _find_unique(start: "Node", name: str) -> "Node":
    scene = start
    is_added = False
    while scene.parent is not None and not _is_scene_root(scene):
        is_added = is_added or bool(scene.packed and scene.packed.owner_depth)
        scene = scene.parent
    # Without this cache, simulating a game takes a third longer.
    if scene._by_name is None:
        scene._by_name = {}
        for member in _members(scene):
            scene._by_name.setdefault(member.name, []).append(member)
    found = scene._by_name.get(name) or [node for node in _owned_nodes(scene) if node.name == name]
    if not found and is_added and scene.parent is not None:
        return _find_unique(scene.parent, name)
    if len(found) > 1:
        places = " and ".join(f"`{node.node_path}`" for node in found[:2])
        raise NodeNotFound(f"`%{name}` is not unique in its scene: there are {places}")
    if not found:
        raise _not_found(f"the scene `{scene.name}` has no node `{name}`", name, tuple(scene._by_name))
    return found[0]


class Child(Generic[N]):
    """Declares a node that this one needs: `score = Child(Label, "%Score")`.

    Loading a scene checks that it is there, and the attribute follows it through resets.
    """

    def __init__(self, kind: type[N], path: str) -> None:
        self.kind = kind
        """Internal: the class that the node must have."""
        self.path = path
        """Internal: where the node must be."""
        # Only a change below a node clears its cache, so a path that may lead elsewhere is not cached.
        self._is_below = ".." not in path and "%" not in path[1:]
        self._name = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, node: None, owner: type) -> Self: ...
    @overload
    def __get__(self, node: "Node", owner: type) -> N: ...
    def __get__(self, node: "Node | None", owner: type) -> Self | N:
        if node is None:
            return self
        found = node.get_node(self.path, self.kind)
        is_scene = node.packed is not None and node.packed.is_root
        is_below = self._is_below and (is_scene or "%" not in self.path)
        if is_below and getattr(type(node), self._name, None) is self:
            # Python now finds it on the node, and no longer asks this.
            setattr(node, self._name, found)
            node._cached_children += (self._name,)
        return found


@cached_by_class
def needs_of(cls: type) -> list[Child["Node"]]:
    members = {name: member for base in reversed(cls.__mro__) for name, member in vars(base).items()}
    return [member for member in members.values() if isinstance(member, Child)]
