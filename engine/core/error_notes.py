"""Says in which node an exception was raised."""

from typing import TYPE_CHECKING

from engine.core.paths import with_article
from engine.core.terminal import printable

if TYPE_CHECKING:
    from engine.core.node import Node

PREFIX = "In the node "


def note_node(error: BaseException, node: "Node | None") -> None:
    """Add a note with the node and its scene line. The innermost node is the only one named."""
    if node is None or any(note.startswith(PREFIX) for note in getattr(error, "__notes__", ())):
        return
    note = f"{PREFIX}{node.node_path}, {with_article(type(node))}"
    for each in node.lineage():
        if each.packed is not None and each.packed.origin is not None:
            source = "from" if each is node else f"added below {each.name} from"
            note += f" {source} {each.packed.origin.at}"
            break
    error.add_note(printable(note))
