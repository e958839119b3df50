"""A canvas that packs one frame into runs of quads, ready to upload. It needs no OpenGL."""

import math
import struct
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.assets.folders import Folders
from engine.assets.fonts import Font
from engine.backend.atlas import Atlas, AtlasPage, Region
from engine.backend.font import Fonts
from engine.backend.spray import packed_spray
from engine.core.canvas import FONT_SIZE, TREE_DEPTH, Align, Canvas, Look, Picture, Place, Spray
from engine.core.color import BLACK, WHITE, Color
from engine.core.geometry import ZERO, Rect, Vec2, new_tuple
from engine.core.sheet import Frame
from engine.core.tree import SceneTree

# Corner, top edge, left edge, texture rectangle, premultiplied colour.
QUAD = struct.Struct("14f")
CORNER = struct.Struct("2f")
_pack = QUAD.pack
_pack_corner = CORNER.pack
DRAWINGS_KEPT = 1000


class Quads(NamedTuple):
    page: AtlasPage
    parts: list[bytes]


class Swarm(NamedTuple):
    page: AtlasPage
    regions: list[Region]
    rotates: list[bool]
    offset: tuple[float, float]
    tint: Color
    positions: NDArray[np.float32]
    headings: NDArray[np.float32]
    kinds: NDArray[np.uint8]


class Underlay(NamedTuple):
    """A tree with a canvas of another size, which is fitted to the window by itself."""

    size: tuple[int, int]
    runs: "list[Run]"


Run = Quads | Swarm | Underlay


def size_of(tree: SceneTree) -> tuple[int, int]:
    return int(tree.screen.right), int(tree.screen.bottom)


class Batch(Canvas):
    def __init__(self, folders: Folders, recolor: Mapping[Color, Color] | None = None) -> None:
        super().__init__()
        self.atlas = Atlas(folders, recolor or {})
        self.fonts = Fonts(self.atlas)
        self._white_pixel = (self.atlas.white.x + 1, self.atlas.white.y + 1, 1, 1)
        self._recolor = {old[:3]: new[:3] for old, new in self.atlas.recolor.items()}
        self._frames: dict[tuple[str | Frame, int, tuple[int, int]], Region] = {}
        self._plain: dict[tuple[str, int, int, int], tuple[AtlasPage, float, float, bytes]] = {}
        self._kept: dict[object, list[tuple[AtlasPage, bytes]]] = {}
        self._depths: dict[int, list[Run]] = {}
        self.veils: list[bytes] = []
        """The quads that cover the whole canvas, such as a fade. They also cover an underlay beside it."""
        self._depth = 0
        self._page = self.atlas.white.page
        self._parts = list[bytes]()

    def collect(self, tree: SceneTree) -> list[Run]:
        """Draw a tree, and return its runs from back to front."""
        self.atlas.trim()
        self.veils = []
        return self._runs_of(tree)

    def underlay(self, tree: SceneTree) -> None:
        if tree.screen == self.screen:
            super().underlay(tree)
            return
        depths = self._depths
        veils = self.veils
        self.veils = []
        underlay = Underlay(size_of(tree), self._runs_of(tree))
        self._depths = depths
        self.veils = veils
        depths.setdefault(self.base_depth - TREE_DEPTH, []).append(underlay)
        self._open(self.base_depth, self.atlas.white.page)

    def _runs_of(self, tree: SceneTree) -> list[Run]:
        self._depths = {}
        self._open(0, self.atlas.white.page)
        tree.draw(self)
        runs: list[Run] = []
        for depth in sorted(self._depths):
            for run in self._depths[depth]:
                last = runs[-1] if runs else None
                if isinstance(run, Quads) and isinstance(last, Quads) and last.page is run.page:
                    last.parts.extend(run.parts)
                elif not isinstance(run, Quads) or run.parts:
                    runs.append(run)
        return runs

    def _open(self, depth: int, page: AtlasPage) -> None:
        runs = self._depths.setdefault(depth, [])
        last = runs[-1] if runs else None
        if not isinstance(last, Quads) or last.page is not page:
            runs.append(last := Quads(page, []))
        self._depth = depth
        self._page = page
        self._parts = last.parts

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
        if depth != self._depth or page is not self._page:
            self._open(depth, page)
        red, green, blue, alpha = color if tint is WHITE else tint if color is WHITE else tint.times(color)
        if not alpha:
            # Software GL takes a millisecond to fill a canvas, even with nothing.
            return
        if self._recolor:
            red, green, blue = self._recolor.get((red, green, blue), (red, green, blue))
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
            return
        self._parts.append(packed)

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

    def plain_sprite(self, frame: tuple[str, int, int, int], x: float, y: float, depth: int) -> None:
        page, half_across, half_down, rest = self._plain.get(frame) or self._pack_plain(frame)
        if depth != self._depth or page is not self._page:
            self._open(depth, page)
        try:
            self._parts.append(_pack_corner(x - half_across, y - half_down) + rest)
        except OverflowError:
            return

    def _pack_plain(self, frame: tuple[str, int, int, int]) -> tuple[AtlasPage, float, float, bytes]:
        """All of its quad but the corner is the same every time."""
        page, u, v, across, down = self._cut(frame[0], frame[1], frame[2:])
        white = self._recolor.get(WHITE[:3], WHITE[:3])
        rest = _pack(0, 0, across, 0, 0, down, u, v, across, down, *white, 1)[CORNER.size :]
        self._plain[frame] = (page, across / 2, down / 2, rest)
        return self._plain[frame]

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
        self._quad(self.atlas.white.page, left, top, right - left, bottom - top, self._white_pixel, color)
        if target == self.screen and self.view == target and color.a * self.place.tint.a:
            self.veils.append(self._parts[-1])

    def line(self, start: Vec2, end: Vec2, color: Color, width: float = 1.0) -> None:
        x, y, rotation, scale_x, scale_y, tint, depth = place = self.place
        first = Vec2(start[0] * scale_x, start[1] * scale_y).rotated(rotation)
        last = Vec2(end[0] * scale_x, end[1] * scale_y).rotated(rotation)
        self.place = Place(x + first.x, y + first.y, (last - first).angle(), 1.0, 1.0, tint, depth)
        self.rect(Rect(0, -width / 2, first.distance_to(last), width / 2), color)
        self.place = place

    def picture(self, picture: Picture, at: Vec2 = ZERO) -> None:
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
        self._keep(self._text, self.fonts.get(font, font_size), text, at, color, align, size, wrap, shadow)

    def nine_patch(self, name: str, target: Rect, tint: Color = WHITE) -> None:
        self._keep(super().nine_patch, name, target, tint)

    def _keep(self, draw: Callable[..., None], *arguments: object) -> None:
        """Pack a drawing of many quads only once for each place. Texts and panels seldom change."""
        depth = self.place.depth
        key = (arguments, self.place)
        kept = self._kept.get(key)
        if kept is None:
            if len(self._kept) > DRAWINGS_KEPT:
                self._kept.clear()
            depths = self._depths
            self._depths = {}
            self._open(depth, self.atlas.white.page)
            draw(*arguments)
            runs = [run for run in self._depths[depth] if isinstance(run, Quads) and run.parts]
            kept = self._kept[key] = [(run.page, b"".join(run.parts)) for run in runs]
            self._depths = depths
            self._open(depth, self.atlas.white.page)
        for page, packed in kept:
            if depth != self._depth or page is not self._page:
                self._open(depth, page)
            self._parts.append(packed)

    def _text(
        self,
        font: Font,
        text: str,
        at: Vec2,
        color: Color,
        align: Align,
        size: int,
        wrap: float,
        shadow: bool,
    ) -> None:
        if shadow:
            self._glyphs(font, text, at + (size, size), BLACK.faded(color.a * 0.85), align, size, wrap)
        self._glyphs(font, text, at, color, align, size, wrap)

    def _glyphs(
        self, font: Font, text: str, at: Vec2, color: Color, align: Align, size: int, wrap: float
    ) -> None:
        for number, (letters, width) in enumerate(font.layout(text, wrap / size)):
            start = at[0] - {"left": 0, "center": width * size // 2, "right": width * size}[align]
            baseline = at[1] + (number * font.line_height + font.baseline) * size
            for char, offset in letters:
                if (region := self.fonts.region(font, char)) is not None:
                    _, _, left, top = font.glyph(char)
                    x = start + (offset + left) * size
                    y = baseline + top * size
                    self._quad(
                        region.page, x, y, region.width * size, region.height * size, region[1:], color
                    )

    def swarm(
        self,
        looks: tuple[Look, ...],
        positions: NDArray[np.float32],
        headings: NDArray[np.float32],
        kinds: NDArray[np.uint8],
    ) -> None:
        regions = self.atlas.looks(looks)
        if len(kinds):
            x, y, _, _, _, tint, depth = self.place
            rotates = [look.rotates for look in looks]
            swarm = Swarm(regions[0].page, regions, rotates, (x, y), tint, positions, headings, kinds)
            self._depths.setdefault(depth, []).append(swarm)
            self._open(depth, self.atlas.white.page)

    def spray(self, name: str, spray: Spray, grid: tuple[int, int] = (1, 1), glow: bool = False) -> None:
        place = self.place
        mixed = (place.tint.times(tint) for tint in spray.tints)
        tints = [Color(*self._recolor.get(tint[:3], tint[:3]), tint.a) for tint in mixed]
        if len(spray.frames):
            for page, packed in packed_spray(spray, place, tints, lambda at: self._cut(name, at, grid), glow):
                self._open(place.depth, page)
                self._parts.append(packed)

    def sprite_size(self, name: str | Frame) -> Vec2:
        region = self.atlas.sprite(name)
        return new_tuple(Vec2, (region.width, region.height))

    def text_size(self, text: str, wrap: float = 0, font: str = "", font_size: int = FONT_SIZE) -> Vec2:
        return self.fonts.get(font, font_size).measure(text, wrap)
