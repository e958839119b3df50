"""A canvas that packs one frame into runs of quads, ready to upload. It needs no OpenGL."""

import functools
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.assets.folders import Folders
from engine.assets.fonts import Font
from engine.backend.atlas import Atlas, AtlasPage, Region
from engine.backend.font import Fonts
from engine.backend.frame import CORNER, QUAD, Drawing, LooseQuad, Part, Run, Swarm, Underlay, runs_of
from engine.backend.retained import item_of
from engine.backend.spray import packed_rects, packed_spray
from engine.backend.sprite_table import Shapes
from engine.core.canvas import FONT_SIZE, TREE_DEPTH, Align, Canvas, Look, Picture, Place, Spray
from engine.core.color import BLACK, WHITE, Color
from engine.core.geometry import ZERO, Rect, Vec2, new_tuple
from engine.core.node import Node
from engine.core.sheet import Frame
from engine.core.tree import SceneTree

_pack = QUAD.pack
QUADS_KEPT = 20_000


def size_of(tree: SceneTree) -> tuple[int, int]:
    return int(tree.screen.right), int(tree.screen.bottom)


class Batch(Canvas):
    def __init__(self, folders: Folders, recolor: Mapping[Color, Color] | None = None) -> None:
        super().__init__()
        self.atlas = Atlas(folders, recolor or {})
        self.fonts = Fonts(self.atlas)
        self.recolor = {old[:3]: new[:3] for old, new in self.atlas.recolor.items()}
        self.parts: list[Part] = []
        """All that this frame has drawn, in the order that it was drawn."""
        self.screen_fills: list[bytes] = []
        """The quads that cover the whole canvas, such as a fade. They also cover an underlay beside it."""
        self.shapes = Shapes()
        self._white_pixel = (self.atlas.white.x + 1, self.atlas.white.y + 1, 1, 1)
        self._frames: dict[tuple[str | Frame, int, tuple[int, int]], Region] = {}
        self._looks_of = functools.lru_cache(maxsize=64)(self._place_looks)
        self._drawings: dict[object, Drawing | None] = {}
        self._quads_kept = 0
        self._recording: list[LooseQuad] | None = None
        self._identity = object()

    def collect(self, tree: SceneTree) -> list[Run]:
        """Draw a tree, and return its runs from back to front."""
        self.atlas.trim()
        self.screen_fills = []
        return self._runs_of(tree)

    def underlay(self, tree: SceneTree) -> None:
        if tree.screen == self.screen:
            super().underlay(tree)
            return
        parts = self.parts
        screen_fills = self.screen_fills
        self.screen_fills = []
        parts.append((self.base_depth - TREE_DEPTH, None, Underlay(size_of(tree), self._runs_of(tree))))
        self.parts = parts
        self.screen_fills = screen_fills

    def _runs_of(self, tree: SceneTree) -> list[Run]:
        self.parts = []
        tree.draw(self)
        return runs_of(self.parts)

    def _paint_children(self, node: Node, place: Place) -> None:
        item = item_of(node, self._identity)
        if place != item.inner:
            item.inner = place
        item.paint_children(self, item.inner or place)

    def keep(self, draw: Callable[..., None], *arguments: Any) -> None:
        if not self._add_kept(draw, arguments, ZERO):
            draw(self, *arguments)

    def _add_kept(self, draw: Callable[..., None], arguments: tuple[Any, ...], at: Vec2) -> bool:
        """Returns False if it must be drawn afresh."""
        if self._recording is not None:
            return False
        place = self.place
        key = (draw, arguments, place[2:])
        try:
            drawing = self._drawings[key]
        except KeyError:
            drawing = self._drawings[key] = self._record(draw, arguments)
        if drawing is None:
            return False
        x = at[0] * place.scale_x
        y = at[1] * place.scale_y
        if place.rotation:
            x, y = Vec2(x, y).rotated(place.rotation)
        try:
            self.parts += drawing.parts_at(place.x + x, place.y + y)
        except OverflowError:
            return False
        return True

    def _record(self, draw: Callable[..., None], arguments: tuple[Any, ...]) -> Drawing | None:
        """None if it draws more than loose quads, as a picture or a swarm is."""
        if self._quads_kept > QUADS_KEPT:
            self._drawings.clear()
            self._quads_kept = 0
        outer = (self.place, self.parts, self.screen_fills)
        self.place = Place(0.0, 0.0, *self.place[2:])
        self.parts = []
        self.screen_fills = []
        quads = self._recording = []
        try:
            draw(self, *arguments)
            self._quads_kept += 1 + len(quads)
            return None if self.parts else Drawing(quads)
        finally:
            self.place, self.parts, self.screen_fills = outer
            self._recording = None

    def _quad(
        self,
        page: AtlasPage,
        left: float,
        top: float,
        width: float,
        height: float,
        source: tuple[float, float, float, float],
        color: Color,
        glow: bool = False,
    ) -> None:
        x, y, rotation, scale_x, scale_y, tint, depth = self.place
        red, green, blue, alpha = color if tint is WHITE else tint if color is WHITE else tint.times(color)
        if not alpha:
            # Software GL takes a millisecond to fill a canvas, even with nothing.
            return
        if self.recolor:
            red, green, blue = self.recolor.get((red, green, blue), (red, green, blue))
        u, v, across, down = source
        left *= scale_x
        top *= scale_y
        width *= scale_x
        height *= scale_y
        rise = lean = 0.0
        if rotation:
            radians = math.radians(rotation)
            cos = math.cos(radians)
            sin = math.sin(radians)
            x = x + left * cos - top * sin
            y = y + left * sin + top * cos
            rise = width * sin
            width *= cos
            lean = -height * sin
            height = height * cos
        else:
            x += left
            y += top
        red *= alpha
        green *= alpha
        blue *= alpha
        cover = 0.0 if glow else alpha
        try:
            packed = _pack(x, y, width, rise, lean, height, u, v, across, down, red, green, blue, cover)
        except OverflowError:
            # An empty part tells a CanvasItem that there is something to draw at a nearer place.
            self.parts.append((depth, page, b""))
            return
        if self._recording is None:
            self.parts.append((depth, page, packed))
        else:
            self._recording.append((depth, page, x, y, packed[CORNER.size :]))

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
        page, u, v, across, down = self._frames.get((name, frame, grid)) or self._cut(name, frame, grid)
        width = across * size
        height = down * size
        self._quad(
            page, at[0] - width / 2, at[1] - height / 2, width, height, (u, v, across, down), tint, glow
        )

    def _cut(self, name: str | Frame, frame: int, grid: tuple[int, int]) -> Region:
        region = self.atlas.sprite(name if isinstance(name, Frame) else Frame(name, frame, grid))
        self._frames[name, frame, grid] = region
        return region

    def stretch(
        self, name: str | Frame, target: Rect, source: Rect | None = None, tint: Color = WHITE
    ) -> None:
        page, x, y, width, height = self.atlas.sprite(name)
        u, v, u_end, v_end = source or (0, 0, width, height)
        left, top, right, bottom = target
        self._quad(page, left, top, right - left, bottom - top, (x + u, y + v, u_end - u, v_end - v), tint)

    def rect(self, target: Rect, color: Color) -> None:
        left, top, right, bottom = target
        fills_screen = target == self.screen and self.view == target and color.a * self.place.tint.a
        if fills_screen:
            self._recording = None
        self._quad(self.atlas.white.page, left, top, right - left, bottom - top, self._white_pixel, color)
        if fills_screen:
            self.screen_fills.append(self.parts[-1][2])

    def rects(
        self,
        boxes: NDArray[np.float64],
        colors: Sequence[Color],
        indexes: NDArray[np.intp],
        turns: Sequence[float] = (0.0,),
    ) -> None:
        if len(indexes) and self.place.tint.a:
            packed = packed_rects(boxes, self.place, self._tinted(colors), indexes, turns, self._white_pixel)
            self.parts.append((self.place.depth, self.atlas.white.page, packed))

    def line(self, start: Vec2, end: Vec2, color: Color, width: float = 1.0) -> None:
        x, y, rotation, scale_x, scale_y, tint, depth = place = self.place
        first_x = start[0] * scale_x
        first_y = start[1] * scale_y
        last_x = end[0] * scale_x
        last_y = end[1] * scale_y
        if rotation:
            first_x, first_y = Vec2(first_x, first_y).rotated(rotation)
            last_x, last_y = Vec2(last_x, last_y).rotated(rotation)
        way = new_tuple(Vec2, (last_x - first_x, last_y - first_y))
        self.place = new_tuple(Place, (x + first_x, y + first_y, way.angle(), 1.0, 1.0, tint, depth))
        self._quad(self.atlas.white.page, 0, -width / 2, way.length(), width, self._white_pixel, color)
        self.place = place

    def picture(self, picture: Picture, at: Vec2 = ZERO) -> None:
        # The atlas drops a picture that is no longer asked for, so none is recorded.
        self._recording = None
        page, x, y, width, height = self.atlas.picture(picture)
        self._quad(page, *at, width, height, (x, y, width, height), WHITE)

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
        style = (self.fonts.get(font, font_size), color, align, size, wrap, shadow)
        # Kept without its position, so that a text that floats is laid out only once.
        if not self._add_kept(Batch._text, (text, ZERO, *style), at):
            self._text(text, at, *style)

    def nine_patch(self, name: str, target: Rect, tint: Color = WHITE) -> None:
        self.keep(Canvas.nine_patch, name, target, tint)

    def _text(
        self,
        text: str,
        at: Vec2,
        font: Font,
        color: Color,
        align: Align,
        size: int,
        wrap: float,
        shadow: bool,
    ) -> None:
        glyphs = self.fonts.glyphs(font, text, align, size, wrap)
        passes = [(at + (size, size), BLACK.faded(color.a * 0.85))] if shadow else []
        for (x, y), shade in (*passes, (at, color)):
            for page, left, top, width, height, source in glyphs:
                self._quad(page, x + left, y + top, width, height, source, shade)

    def swarm(
        self,
        looks: tuple[Look, ...],
        positions: NDArray[np.float32],
        headings: NDArray[np.float32],
        kinds: NDArray[np.uint8],
    ) -> None:
        if len(kinds):
            x, y, _, _, _, tint, depth = self.place
            swarm = Swarm(*self._looks_of(looks), (x, y), tint, positions, headings, kinds)
            self.parts.append((depth, None, swarm))

    def _place_looks(self, looks: tuple[Look, ...]) -> tuple[AtlasPage, tuple[float, ...], bool]:
        regions = self.atlas.looks(looks)
        pairs = zip(regions, looks, strict=True)
        numbers = tuple(number for region, look in pairs for number in (*region[1:4], look.rotates))
        return regions[0].page, numbers, any(look.rotates for look in looks)

    def spray(self, name: str, spray: Spray, grid: tuple[int, int] = (1, 1), glow: bool = False) -> None:
        place = self.place
        tints = self._tinted(spray.tints)
        if len(spray.frames):
            for page, packed in packed_spray(spray, place, tints, lambda at: self._cut(name, at, grid), glow):
                self.parts.append((place.depth, page, packed))

    def _tinted(self, colors: Sequence[Color]) -> Sequence[Color]:
        tint = self.place.tint
        if tint is WHITE and not self.recolor:
            return colors
        return [Color(*self.recolor.get(each[:3], each[:3]), each.a) for each in map(tint.times, colors)]

    def sprite_size(self, name: str | Frame) -> Vec2:
        region = self.atlas.sprite(name)
        return new_tuple(Vec2, (region.width, region.height))

    def text_size(self, text: str, wrap: float = 0, font: str = "", font_size: int = FONT_SIZE) -> Vec2:
        return self.fonts.get(font, font_size).measure(text, wrap)
