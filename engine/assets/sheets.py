"""A sprite as its files give it: a PNG, a PNG with Aseprite's JSON, or a GIF."""

import contextlib
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from engine.assets import limits
from engine.assets.aseprite import Export, Packing, read_export
from engine.assets.folders import Folders, OutsideFolders
from engine.assets.media import (
    ASEPRITE_SUFFIXES,
    TOO_MANY_PIXELS,
    BadAsset,
    decode_png,
    gif_frames,
    is_gif,
    open_png,
    read_asset,
)
from engine.core.properties import SPRITE
from engine.core.sheet import Timing

DATA = ".json"
PICTURES = (".png", ".gif")


class BadSheet(BadAsset):
    """It also says which of the sprite's files is wrong."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(str(cause))
        self.path = path


class SheetFiles(NamedTuple):
    image: Path
    data: Path | None = None


class Sheet(NamedTuple):
    image: Image.Image
    """The whole PNG, or a GIF's first frame."""
    timing: Timing | None = None
    frames: tuple[Image.Image | Packing, ...] = ()
    """Those that the files mark out themselves."""

    @property
    def is_gif(self) -> bool:
        return bool(self.frames) and self.frames[0] is self.image

    @property
    def pixels(self) -> int:
        """What it counts against the limit."""
        return max(self.image.width * self.image.height, sum(_area(each) for each in self.frames))

    def frame(self, number: int) -> Image.Image:
        """At its full size, however it was trimmed."""
        frame = self.frames[number % len(self.frames)]
        if not isinstance(frame, Packing):
            return frame.copy()
        whole = Image.new("RGBA", frame.size)
        whole.paste(self.image.crop(frame.box), frame.offset)
        return whole


def find_sheet(folders: Folders, name: str) -> SheetFiles | None:
    """Each file is the strongest of its name, so a designer may replace the picture or the JSON alone."""
    image = folders.find(SPRITE.folder, name, *PICTURES)
    if image is None and name.endswith(".gif"):
        image = folders.find(SPRITE.folder, name.removesuffix(".gif"), ".gif")
    if image is not None and image.suffix == ".gif":
        return SheetFiles(image)
    data = folders.find(SPRITE.folder, name, DATA)
    if image is None and data is not None and (export := _export(data)):
        # Aseprite suggests `hero-Sheet.png` beside `hero.json`.
        folder, slash, _ = name.rpartition("/")
        try:
            image = folders.find(SPRITE.folder, f"{folder}{slash}{export.image}", "")
        except OutsideFolders as cause:
            raise BadSheet(data, f"its `image` cannot be used: {cause}") from None
        if image is None:
            wanted = export.image[:80] or f"{data.stem}.png"
            raise BadSheet(data, f"its picture is missing; put {wanted!r} beside it")
    return SheetFiles(image, data) if image else None


def read_sheet(files: SheetFiles, decodes: bool = True) -> Sheet:
    """Without `decodes`, a PNG gives its size at once, and its pixels are not checked."""
    try:
        data = read_asset(files.image)
        if is_gif(data):
            images, times = zip(
                *((each.convert("RGBA"), time) for each, time in gif_frames(data)), strict=True
            )
            return Sheet(images[0], Timing(times), images) if len(images) > 1 else Sheet(images[0])
        image = (decode_png if decodes else open_png)(data, "GIF" if files.image.suffix == ".gif" else "PNG")
    except BadAsset as cause:
        raise BadSheet(files.image, cause) from None
    export = _export(files.data) if files.data else None
    if files.data is None or export is None:
        return Sheet(image)
    if problem := _mismatch(export, image, files.image.name):
        raise BadSheet(files.data, problem)
    return Sheet(image, export.timing, export.frames)


def is_sheet_file(path: Path) -> bool:
    """Scenes and tunables may be JSON too, but not in sprites/."""
    if path.suffix == DATA:
        return SPRITE.folder in path.absolute().parts and b'"frames"' in _start_of(path)
    return path.suffix in (*PICTURES, *ASEPRITE_SUFFIXES)


def _start_of(path: Path) -> bytes:
    with contextlib.suppress(OSError), path.open("rb") as file:
        return file.read(limits.FILE_BYTES).replace(b"\0", b"")
    return b""


def check_sheet_file(path: Path) -> None:
    """One file that no scene names. JSON is held against the PNG of its name, if that is beside it."""
    if path.suffix != DATA:
        read_sheet(SheetFiles(path))
    elif is_sheet_file(path) and _export(path) and path.with_suffix(".png").is_file():
        try:
            read_sheet(SheetFiles(path.with_suffix(".png"), path))
        except BadSheet as cause:
            if cause.path == path:
                raise


def _export(path: Path) -> Export | None:
    try:
        return read_export(read_asset(path, limits.FILE_BYTES))
    except BadAsset as cause:
        raise BadSheet(path, cause) from None


def _mismatch(export: Export, image: Image.Image, name: str) -> str | None:
    found = f"{name} is {image.width} x {image.height}; export both again"
    if export.size and export.size != image.size:
        return f"it describes a sheet of {export.size[0]} x {export.size[1]} pixels, but {found}"
    for number, (box, _, _) in enumerate(export.frames):
        if box[2] > image.width or box[3] > image.height:
            return f"frame {number} reaches to {box[2]}, {box[3]}, but {found}"
    if sum(map(_area, export.frames)) > limits.PIXELS:
        return f"its frames are too large in all: {TOO_MANY_PIXELS}; use fewer or smaller"
    return None


def _area(frame: Image.Image | Packing) -> int:
    return frame.size[0] * frame.size[1]
