"""The nodes of a scene by path, as the editor and the inspector name them."""

from collections.abc import Iterator

from engine import Node

ROOT = "."


def child_path(parent: str, name: str) -> str:
    return name if parent == ROOT else f"{parent}/{name}"


def parent_path(path: str) -> str:
    return path.rpartition("/")[0] or ROOT


def is_under(path: str, top: str) -> bool:
    """Whether `path` is the node `top`, or below it."""
    return top in (ROOT, path) or path.startswith(f"{top}/")


class NodeIndex:
    """The nodes that scene files list, in tree order. Those that the game spawns have no path."""

    def __init__(self, root: Node | None) -> None:
        self.root = root
        self.nodes: dict[str, Node] = dict(_listed(root, ROOT)) if root else {}
        self.paths = {node: path for path, node in self.nodes.items()}

    def nearest_path(self, node: Node) -> str:
        """The node's own path, or else that of its nearest listed ancestor."""
        return next((self.paths[each] for each in node.lineage() if each in self.paths), ROOT)

    def instance_of(self, path: str) -> str:
        """The outermost instance that a node is a part of, or else the node. A click selects that."""
        outermost = path
        while path != ROOT:
            packed = self.nodes[path].packed
            if packed is not None and packed.is_root:
                outermost = path
            path = parent_path(path)
        return outermost


def _listed(node: Node, path: str) -> Iterator[tuple[str, Node]]:
    yield path, node
    for child in node.children:
        if node.packed is not None and child.name in node.packed.children:
            yield from _listed(child, child_path(path, child.name))
