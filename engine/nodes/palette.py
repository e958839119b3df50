"""What a node that is made of rows of characters tells the editor, so that it can be painted."""

import attrs

from engine.core.geometry import Rect
from engine.core.node import Node
from engine.core.packed import PackedScene


@attrs.frozen
class Swatch:
    """One character that can be painted."""

    key: str
    title: str
    picture: PackedScene[Node] | None = None
    """A scene that shows it. Without one, the editor shows the character."""
    size: tuple[int, int] = (1, 1)
    """The columns and rows of the block that it is written in, and erased as."""
    lies_on: str = ""
    """Characters, of which the eraser leaves the nearest in its place. By default, the palette's `blank`."""


@attrs.frozen(kw_only=True)
class Palette:
    """A node whose `editor_palette()` returns one can be painted in the editor."""

    property: str
    """The name of its `Rows` property, which the editor writes."""
    rows: tuple[str, ...]
    """What it shows now, even if that property is not set."""
    cell: Rect
    """The top left cell, in the node's own coordinates."""
    swatches: tuple[Swatch, ...]
    blank: str = "."
    """What the cells hold that the rows gain as they grow."""
    enclosed: str = ""
    """Characters that get a rim of `blank` when painted outside the rows, as a floor gets a wall."""
    legend: str = ""
    """The name of a property that maps more characters to an attrs class, for the editor to add to."""
    refusal: str = ""
    """Why it cannot be painted, if it cannot."""
