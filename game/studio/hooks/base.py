"""The hooks, and what each does for a node type that has registered nothing."""

import importlib
from collections.abc import Mapping
from functools import singledispatch
from typing import Any

import attrs

from engine import PLAYER, Canvas, Color, FollowPath, Node, Node2D, PackedScene, Rect
from game import Level
from game.shell.catalog import Catalog

SHAPE_COLOR = Color.parse("green")
"""The colour of collision shapes. The editor shows only what `draw_debug` draws in it."""


@attrs.frozen
class Swatch:
    """One character that can be painted."""

    key: str
    """The character."""
    title: str
    """Its name in the editor."""
    picture: PackedScene[Node] | None = None
    """A scene that shows it. Without one, the editor shows the character."""
    size: tuple[int, int] = (1, 1)
    """The columns and rows of the block that it is written in, and erased as."""
    lies_on: str = ""
    """Characters, of which the eraser leaves the nearest in its place. By default, the palette's `blank`."""


@attrs.frozen(kw_only=True)
class Palette:
    """What the editor needs to paint a node that is made of rows of characters."""

    property: str
    """The name of its `Rows` property, which the editor writes."""
    rows: tuple[str, ...]
    """What it shows now, even if that property is not set."""
    cell: Rect
    """The top left cell, in the node's own coordinates."""
    swatches: tuple[Swatch, ...]
    """The characters that can be painted."""
    blank: str = "."
    """What the cells hold that the rows gain as they grow."""
    enclosed: str = ""
    """Characters that get a rim of `blank` when painted outside the rows, as a floor gets a wall."""
    legend: str = ""
    """The name of a property that maps characters to scenes or an attrs class, for the editor to add to."""
    settings: Mapping[str, Any] = attrs.field(factory=dict)
    """Other properties that the rows need, with their values. They are shown, and written with the rows."""
    refusal: str = ""
    """Why it cannot be painted, if it cannot."""


@singledispatch
def palette(node: Node) -> Palette:
    """What a node is painted with. Only registered types can be painted."""
    raise TypeError(f"a {type(node).__name__} has no palette")


@singledispatch
def preview(node: Node, selected: Node) -> None:
    """Change a node's look to suit the selection. Called on every frame; nothing that it sets is saved."""


@singledispatch
def route(node: Node) -> FollowPath | None:
    """How a node's `Points` are followed on the screen. With None, they are drawn as an open curve."""
    return None


@singledispatch
def rect_frame(node: Node) -> Node | None:
    """The node in whose coordinates a node's `Rect` properties are. With None, they are in the world's."""
    return None


@singledispatch
def victim(level: Level) -> Node2D | None:
    """The node at which Balance marks a loss; by default, the player."""
    return next((node for node in level.tree.nodes_in_group(PLAYER) if isinstance(node, Node2D)), None)


@singledispatch
def start_at(level: Level, selected: Node) -> dict[str, int]:
    """The property that starts a level at the selected node, such as `{"phase": 2}`, if there is one."""
    return {}


@singledispatch
def win_connections(level: Level) -> list[dict[str, Any]]:
    """The connections that a level lacks to end as won, as a campaign's stage must."""
    return []


@singledispatch
def draw_debug(node: Node2D, canvas: Canvas) -> None:
    """Draw a node's collision shape or route over it, in its own coordinates."""


def has_hook(hook: Any, kind: type[Node]) -> bool:
    """Whether that node type, or one of its bases, is registered with a hook."""
    return hook.dispatch(kind) is not hook.dispatch(object)


def load_hooks(catalog: Catalog) -> None:
    """Import each plug-in's `editor` module. One that fails leaves a notice, and its game still opens."""
    for plugin in catalog.plugins:
        if plugin.editor and plugin not in catalog.failed:
            try:
                importlib.import_module(plugin.editor)
            except Exception as cause:
                problem = f"{type(cause).__name__}: {cause}"
                catalog.notices.append(f"The editor hooks in `{plugin.editor}` are left out. {problem}")
