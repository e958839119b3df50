"""What a node may ask to have drawn. The backend does the drawing."""

import abc
import itertools
import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import attrs

from engine.core.color import WHITE, Color
from engine.core.error_notes import note_node
from engine.core.geometry import ZERO, Rect, Vec2, new_tuple
from engine.core.sheet import Frame

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from engine.core.node import Node
    from engine.core.node2d import Node2D
    from engine.core.tree import SceneTree

SCREEN = Rect(0, 0, 640, 360)
"""The canvas of a tree that asks for no other. A node finds its own in `tree.screen`."""
WHOLE_CANVAS = SCREEN.size
"""A default size. A node that still has this very object when it enters a tree takes that tree's size."""
CANVAS_SIDES = range(16, 4097)
LINE_HEIGHT = 12
FONT_SIZE = 16
MAX_LOOKS = 64
# Depth is one number: z-indexes add up within a layer, and layers within a tree.
LAYER_DEPTH = 1 << 20
TREE_DEPTH = LAYER_DEPTH << 8

Align = Literal["left", "center", "right"]


class Place(NamedTuple):
    """Where and how a node is drawn."""

    x: float = 0.0
    """Pixels from the left of the canvas."""
    y: float = 0.0
    """Pixels from the top of the canvas."""
    rotation: float = 0.0
    """Degrees clockwise."""
    scale_x: float = 1.0
    """Stretch across."""
    scale_y: float = 1.0
    """Stretch down."""
    tint: Color = WHITE
    """Multiplies the colours."""
    depth: int = 0
    """The order of drawing; higher is in front."""


ORIGIN = Place()


def screen_of(canvas: tuple[float, float]) -> Rect:
    """The rectangle of a canvas of some width and height. Raises ValueError if the size is not allowed."""
    is_pair = isinstance(canvas, tuple | list) and len(canvas) == 2
    if not is_pair or not all(side in CANVAS_SIDES for side in canvas):
        raise ValueError(
            f"a canvas is a width and a height in whole pixels, each from {CANVAS_SIDES[0]} to"
            f" {CANVAS_SIDES[-1]}, as in canvas=(320, 240), unlike {canvas!r}"
        )
    return Rect(0, 0, int(canvas[0]), int(canvas[1]))


class Stamp(NamedTuple):
    """One frame of a sprite, placed in a Picture. An eraser takes opacity away instead."""

    frame: Frame
    target: Rect
    erase: bool = False
    tint: Color = WHITE


@attrs.frozen(cache_hash=True)
class Picture:
    """Many stamps that are composed once, and then cost one sprite a frame."""

    size: tuple[int, int]
    stamps: tuple[Stamp, ...]
    fill: Color = Color(0, 0, 0, 0)


class Look(NamedTuple):
    """How one kind of thing in a swarm is drawn."""

    sprite: str
    tint: Color
    rotates: bool


class Spray(NamedTuple):
    """Many copies of one sprite. Each array has a number for each copy."""

    x: "NDArray[np.float64]"
    y: "NDArray[np.float64]"
    frames: "NDArray[np.intp]"
    sizes: "NDArray[np.float64]"
    opacities: "NDArray[np.float64]"
    tint_indexes: "NDArray[np.intp]"
    tints: list[Color]


class Canvas(abc.ABC):
    """Coordinates are those of the node being drawn."""

    def __init__(self) -> None:
        self.place = ORIGIN
        """The transform and tint of the node being drawn."""
        self.screen = SCREEN
        """The canvas of the tree being drawn."""
        self.world_offset = ZERO
        """Internal: the camera's offset, for a CanvasLayer."""
        self.base_depth = 0
        """Internal: the depth of the tree being drawn."""
        self.observer: Callable[[Node2D], None] | None = None
        """Internal: called with each Node2D as it is drawn, for the inspector."""

    @abc.abstractmethod
    def sprite(
        self,
        name: str | Frame,
        at: tuple[float, float] = ZERO,
        frame: int = 0,
        grid: tuple[int, int] = (1, 1),
        tint: Color = WHITE,
        glow: bool = False,
        size: float = 1.0,
    ) -> None:
        """One frame of a sheet of `grid` columns and rows, centred. A glow adds its light."""

    def sprite_in(
        self, name: str, box: Rect, frame: int = 0, frames: int = 1, tint: Color = WHITE, most: int = 1
    ) -> None:
        """One of a strip's `frames`, shrunk to fit a box, or enlarged by a whole factor up to `most`."""
        width, height = self.sprite_size(Frame(name, grid=(frames, 1)))
        fit = min(box.size.x / width, box.size.y / height)
        size = min(most, math.floor(fit)) or fit
        self.sprite(name, box.center, frame % frames, (frames, 1), tint, size=size)

    def keep(self, draw: Callable[..., None], *arguments: Any) -> None:
        """Call `draw(canvas, *arguments)`, unless the canvas still has what that drew with equal arguments.

        So `draw` must depend on them alone, and not on `view` or `place`. They must be hashable.
        """
        draw(self, *arguments)

    def spray(self, name: str, spray: Spray, grid: tuple[int, int] = (1, 1), glow: bool = False) -> None:
        """Many copies of a sprite, which a canvas may have a quicker way for."""
        for x, y, frame, size, opacity, tint in zip(*(column.tolist() for column in spray[:6]), strict=True):
            self.sprite(name, (x, y), frame, grid, spray.tints[tint].faded(opacity), glow, size)

    @abc.abstractmethod
    def stretch(
        self, name: str | Frame, target: Rect, source: Rect | None = None, tint: Color = WHITE
    ) -> None:
        """A sprite, or some pixels of it, stretched over a rectangle."""

    @abc.abstractmethod
    def rect(self, target: Rect, color: Color) -> None:
        """Fill a box."""

    def rects(
        self,
        boxes: "NDArray[np.float64]",
        colors: Sequence[Color],
        indexes: "NDArray[np.intp]",
        turns: Sequence[float] = (0.0,),
    ) -> None:
        """Internal: fill boxes, as rows of left, top, right and bottom, each in the colour at its index.

        All are drawn once for each of `turns`, that many degrees clockwise on the screen.
        """
        place = self.place
        for turn in turns:
            self.place = place._replace(rotation=place.rotation + turn)
            for box, index in zip(boxes.T.tolist(), indexes.tolist(), strict=True):
                self.rect(Rect(*box), colors[index])
        self.place = place

    @abc.abstractmethod
    def line(self, start: Vec2, end: Vec2, color: Color, width: float = 1.0) -> None:
        """Draw a straight line."""

    @abc.abstractmethod
    def text(
        self,
        text: str,
        at: Vec2 = ZERO,
        color: Color = WHITE,
        align: Align = "left",
        size: int = 1,
        wrap: float = 0,
        shadow: bool = True,
        font: str = "",
        font_size: int = FONT_SIZE,
    ) -> None:
        """Text whose first line has its top at `at`, wrapped at `wrap` pixels unless that is 0.

        `font` names a file in fonts/; without one, it is in the pixel font.
        """

    @abc.abstractmethod
    def picture(self, picture: Picture, at: Vec2 = ZERO) -> None:
        """Draw many sprites that were put together once."""

    @abc.abstractmethod
    def swarm(
        self,
        looks: tuple[Look, ...],
        positions: "NDArray[np.float32]",
        headings: "NDArray[np.float32]",
        kinds: "NDArray[np.uint8]",
    ) -> None:
        """Many small sprites in one call. Positions and headings have a row of x and a row of y."""

    @abc.abstractmethod
    def sprite_size(self, name: str | Frame) -> Vec2:
        """The width and height of a sprite's whole sheet, or of a Frame."""

    @abc.abstractmethod
    def text_size(self, text: str, wrap: float = 0, font: str = "", font_size: int = FONT_SIZE) -> Vec2:
        """The width and height that a text would take."""

    @property
    def view(self) -> Rect:
        """A box round all that can be seen, in the coordinates of the node being drawn."""
        x, y, rotation, scale_x, scale_y, _, _ = self.place
        left, top, right, bottom = self.screen
        if not rotation and scale_x == scale_y == 1:
            return new_tuple(Rect, (left - x, top - y, right - x, bottom - y))
        edges = itertools.product((left - x, right - x), (top - y, bottom - y))
        corners = [Vec2(across, down).rotated(-rotation) for across, down in edges]
        xs = [corner.x / (scale_x or 1.0) for corner in corners]
        ys = [corner.y / (scale_y or 1.0) for corner in corners]
        return Rect(min(xs), min(ys), max(xs), max(ys))

    def _paint_children(self, node: "Node", place: Place) -> None:
        for child in node._children_as_drawn():
            try:
                child.paint(self, place)
            except Exception as error:
                note_node(error, child)
                raise

    def underlay(self, tree: "SceneTree") -> None:
        """Internal: another tree, under all of the one being drawn."""
        tree.draw(self, self.base_depth - TREE_DEPTH)

    def shortened(self, text: str, room: float) -> str:
        """One line, cut with an ellipsis if it is wider than `room`."""
        text = text[:160]
        while len(text) > 1 and (excess := self.text_size(text).x - room) > 0:
            text = text[: max(0, len(text) - 2 - int(excess // 12))] + "…"
        return text

    def outline(self, target: Rect, color: Color) -> None:
        """Draw the edge of a box, one pixel wide, inside it."""
        left, top, right, bottom = target
        self.rect(Rect(left, top, right, top + 1), color)
        self.rect(Rect(left, bottom - 1, right, bottom), color)
        self.rect(Rect(left, top + 1, left + 1, bottom - 1), color)
        self.rect(Rect(right - 1, top + 1, right, bottom - 1), color)

    def circle(self, center: Vec2, radius: float, color: Color, width: float = 1.0) -> None:
        """Draw the edge of a circle."""
        sides = 12 if radius < 12 else 36
        corners = [center + Vec2.polar(360 * side / sides, radius) for side in range(sides)]
        for side, corner in enumerate(corners):
            self.line(corners[side - 1], corner, color, width)

    def nine_patch(self, name: str, target: Rect, tint: Color = WHITE) -> None:
        """A frame whose corners, each a third of the sprite, keep their size."""
        width, height = self.sprite_size(name)
        edge_x = width // 3
        edge_y = height // 3
        across = (target.left, target.left + edge_x, target.right - edge_x, target.right)
        down = (target.top, target.top + edge_y, target.bottom - edge_y, target.bottom)
        us = (0, edge_x, width - edge_x, width)
        vs = (0, edge_y, height - edge_y, height)
        for row in range(3):
            for column in range(3):
                part = Rect(across[column], down[row], across[column + 1], down[row + 1])
                self.stretch(name, part, Rect(us[column], vs[row], us[column + 1], vs[row + 1]), tint)
