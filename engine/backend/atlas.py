"""Packs sprites into a few large textures, so that a frame takes few draw calls."""

import contextlib
import math
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

from engine.assets import limits
from engine.assets.folders import Folders
from engine.assets.media import BadAsset, mask_of
from engine.assets.sheets import SheetFiles, SheetImage, read_sheet
from engine.backend.missing import sheet_or_report
from engine.core.canvas import Look, Picture
from engine.core.color import WHITE, Color
from engine.core.sheet import Frame, Sheet
from engine.core.terminal import print_error

PAGE_SIDE = 1024
LARGEST_SHARED = 200
PICTURES_KEPT = 6
LARGEST_LOOK = 40
"""Turned, it still fits the 63 pixels that every driver allows a point."""


class AtlasPage:
    """One texture, filled shelf by shelf. The renderer takes `uploads`."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.uploads: list[tuple[int, int, Image.Image]] = []
        self.texture = 0
        self._x = self._y = self._shelf = 0

    def place(self, image: Image.Image) -> "Region | None":
        width, height = image.size
        if self._x + width > self.size[0]:
            self._x = 0
            self._y = self._y + self._shelf + 1
            self._shelf = 0
        if self._y + height > self.size[1]:
            return None
        region = Region(self, self._x, self._y, width, height)
        self.uploads.append((self._x, self._y, image))
        self._x = self._x + width + 1
        self._shelf = max(self._shelf, height)
        return region


class Region(NamedTuple):
    page: AtlasPage
    x: int
    y: int
    width: int
    height: int


def _bytes(color: Color) -> tuple[int, ...]:
    return tuple(round(part * 255) for part in color)


def _checkerboard() -> Image.Image:
    squares = Image.frombytes("RGBA", (2, 2), bytes.fromhex("ff00ffff000000ff000000ffff00ffff"))
    return squares.resize((16, 16), Image.Resampling.NEAREST)


def _is_files_own(frame: Frame, sheet: Sheet) -> bool:
    """A GIF has no grid to cut, so all but a box is one of its frames."""
    return frame.uses_frames_of(sheet) or (sheet.is_gif and not frame.box)


def _trim(square: Image.Image, rotates: bool) -> int:
    """How many pixels can go from every side, and leave all that shows at any angle."""
    side = square.width
    middle = (square.width - 1) / 2
    alphas = square.getchannel("A").tobytes()
    shown = [(abs(at % side - middle), abs(at // side - middle)) for at, alpha in enumerate(alphas) if alpha]
    reach = max((math.hypot(x + 0.5, y + 0.5) if rotates else max(x, y) + 0.5 for x, y in shown), default=0.5)
    return max(0, min(math.floor(middle - reach) + 1, (side - 1) // 2))


class Atlas:
    def __init__(self, folders: Folders, recolor: Mapping[Color, Color]) -> None:
        self.folders = folders
        self.recolor = recolor
        self.pages: list[AtlasPage] = []
        self.retired: list[AtlasPage] = []
        self._open = self._new_page((PAGE_SIDE, PAGE_SIDE))
        self._sprites: dict[str | Frame, Region] = {}
        self._sheets: dict[str | Path, SheetImage] = {}
        self._pixels = 0
        self._pictures: dict[Picture, Region] = {}
        self._put_off: list[Picture] | None = None
        self._in_view: set[Region] = set()
        self._looks: dict[Look, Region] = {}
        self._look_page: AtlasPage | None = None
        self.white = self.add(Image.new("RGBA", (4, 4), "white"))

    def sprite(self, name: str | Frame) -> Region:
        if name not in self._sprites:
            self._sprites[name] = self._cell(name) or self.add(self.image(name))
        return self._sprites[name]

    def _cell(self, frame: str | Frame) -> Region | None:
        """A cell of an even grid shares the region of its whole sheet."""
        if isinstance(frame, str) or isinstance(frame.image, Path) or frame != Frame(*frame[:4]):
            return None
        source = self._sheet(frame.image)
        # A long strip may not fit in a texture, so each of its frames is cut out.
        if _is_files_own(frame, source.sheet) or max(source.image.size) > limits.IMAGE_SIDE:
            return None
        page, x, y, width, height = self.sprite(frame.image)
        left, top, right, bottom = frame.box_in((width, height))
        return Region(page, x + left, y + top, right - left, bottom - top)

    def read_ahead(self, name: str) -> None:
        self._sheet(name)

    def image(self, name: str | Frame) -> Image.Image:
        if isinstance(name, Frame):
            return self._recolored(self._cut(name))
        return self._recolored(self._sheet(name).image.copy())

    @property
    def is_full(self) -> bool:
        """No one scene can fill it, but many in turn can."""
        return self._pixels > 2 * limits.PIXELS

    def _cut(self, frame: Frame) -> Image.Image:
        source = self._sheet(frame.image)
        if _is_files_own(frame, source.sheet):
            image = source.frame(frame.row * frame.grid[0] + frame.number)
        else:
            image = source.image.crop(frame.box_in(source.image.size))
        if frame.key is not None:
            image.paste((0, 0, 0, 0), mask=mask_of(image, _bytes(frame.key)[:3]))
        for is_wanted, turn in (
            (frame.transpose, Image.Transpose.TRANSPOSE),
            (frame.flip_x, Image.Transpose.FLIP_LEFT_RIGHT),
            (frame.flip_y, Image.Transpose.FLIP_TOP_BOTTOM),
        ):
            if is_wanted:
                image = image.transpose(turn)
        return image

    def _sheet(self, name: str | Path) -> SheetImage:
        """A sprite that has gone missing shows as a checked square: play goes on."""
        if name not in self._sheets:
            sheet = self._sheets[name] = self._read(name) or SheetImage.plain(_checkerboard())
            self._pixels += sheet.pixels
        return self._sheets[name]

    def _read(self, name: str | Path) -> SheetImage | None:
        if isinstance(name, str):
            return sheet_or_report(self.folders, name)
        try:
            return read_sheet(SheetFiles(name))
        except BadAsset as problem:
            print_error(f"{name} cannot be used: {problem}")
            return None

    def add(self, image: Image.Image) -> Region:
        if min(image.size) > LARGEST_SHARED or max(image.size) > PAGE_SIDE:
            return self._alone(image)
        region = self._open.place(image)
        if region is None:
            self._open = self._new_page((PAGE_SIDE, PAGE_SIDE))
            return self.add(image)
        return region

    @contextlib.contextmanager
    def pictures_put_off(self) -> Iterator[list[Picture]]:
        """Meanwhile, pictures are listed and not composed."""
        self._put_off = []
        try:
            yield self._put_off
        finally:
            self._put_off = None

    def picture(self, picture: Picture) -> Region:
        if self._put_off is not None:
            self._put_off.append(picture)
            return self.white
        region = self._pictures.pop(picture, None) or self._alone(self._compose(picture))
        self._pictures[picture] = region
        self._in_view.add(region)
        return region

    def trim(self) -> None:
        """Between frames, evict the least recently used pictures, but none that is in view."""
        kept = max(PICTURES_KEPT, 2 * len(self._in_view))
        self._in_view.clear()
        while len(self._pictures) > kept:
            page = self._pictures.pop(next(iter(self._pictures))).page
            self.pages.remove(page)
            self.retired.append(page)

    def looks(self, looks: tuple[Look, ...]) -> list[Region]:
        """Square, tinted copies, all on one page."""
        for look in looks:
            if look not in self._looks:
                self._look_page = self._look_page or self._new_page((PAGE_SIDE, PAGE_SIDE))
                region = self._place_look(look, self._look_page)
                if region is None:
                    self._look_page = None
                    self._looks = {}
                    return self.looks(looks)
                self._looks[look] = region
        return [self._looks[look] for look in looks]

    def _place_look(self, look: Look, page: AtlasPage) -> Region | None:
        # A point that is no larger than it must be takes over a quarter off the `turned` benchmark's frame.
        square = self._look_image(look)
        trim = _trim(square, look.rotates)
        side = square.width - 2 * trim
        # A turned point's corners reach past its square, into a clear rim.
        rim = math.ceil(side * (math.sqrt(2) - 1) / 2) + 1 if look.rotates else 0
        start = trim - rim
        end = trim + side + rim
        cell = page.place(square.crop((start, start, end, end)))
        return cell and Region(page, cell.x + rim, cell.y + rim, side, side)

    def _look_image(self, look: Look) -> Image.Image:
        image = self.image(Frame(look.sprite))
        image.thumbnail((LARGEST_LOOK, LARGEST_LOOK), Image.Resampling.NEAREST)
        tint = Image.new("RGBA", image.size, _bytes(self.recolor.get(look.tint, look.tint)))
        tinted = ImageChops.multiply(image, tint)
        # Pure white stays white, which gives every bullet a hot core.
        tinted.paste(image, mask=mask_of(image, (255, 255, 255)))
        side = math.ceil(math.hypot(*image.size)) + 1 if look.rotates else max(image.size)
        square = Image.new("RGBA", (side, side))
        square.paste(tinted, ((side - image.width) // 2, (side - image.height) // 2))
        return square

    def _compose(self, picture: Picture) -> Image.Image:
        result = Image.new("RGBA", picture.size, _bytes(picture.fill))
        pieces: dict[object, Image.Image] = {}
        opaque = set()
        for frame, (left, top, right, bottom), erase, tint in picture.stamps:
            size = (round(right - left), round(bottom - top))
            if (key := (frame, size, tint)) not in pieces:
                piece = self.image(frame)
                if tint != WHITE:
                    piece = ImageChops.multiply(piece, Image.new("RGBA", piece.size, _bytes(tint)))
                pieces[key] = piece.resize(
                    size, Image.Resampling.BILINEAR if erase else Image.Resampling.NEAREST
                )
                if pieces[key].getchannel("A").getextrema() == (255, 255):
                    opaque.add(key)
            corner = (round(left), round(top))
            piece = pieces[key]
            if erase:
                result.paste((*_bytes(picture.fill)[:3], 0), corner, piece)
            elif key in opaque:
                # Several times as fast as blending, and most tiles are opaque.
                result.paste(piece, corner)
            else:
                result.alpha_composite(piece, corner)
        return result

    def _recolored(self, image: Image.Image) -> Image.Image:
        if not self.recolor:
            return image
        present = {color for _, color in image.convert("RGB").getcolors(1 << 16) or ()}
        result = image.copy()
        for old, new in self.recolor.items():
            if _bytes(old)[:3] in present:
                result.paste(_bytes(new), mask=mask_of(image, _bytes(old)[:3]))
        result.putalpha(image.getchannel("A"))
        return result

    def _alone(self, image: Image.Image) -> Region:
        region = self._new_page(image.size).place(image)
        assert region is not None
        return region

    def _new_page(self, size: tuple[int, int]) -> AtlasPage:
        self.pages.append(AtlasPage(size))
        return self.pages[-1]
