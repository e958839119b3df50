"""Finds and reads a sprite's files: a PNG, a PNG with JSON, a GIF or a JPG."""

import contextlib
import os
import re
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from engine.assets import limits
from engine.assets.aseprite import Export, Packing, lists_frames, read_export
from engine.assets.aseprite_tags import REPEATED
from engine.assets.folders import Folders, OutsideFolders, find_in
from engine.assets.media import (
    ASEPRITE_SUFFIXES,
    TOO_MANY_PIXELS,
    BadAsset,
    decode_still,
    format_of,
    gif_frames,
    is_gif,
    open_still,
    read_asset,
)
from engine.core.properties import SPRITE
from engine.core.sheet import Sheet

DATA = ".json"
PICTURES = (".png", ".gif", ".jpg", ".jpeg")
UNKNOWN = (
    "it is not read, as it lists no frames in a known format;"
    " export JSON (Hash) or JSON (Array), or move it out of sprites/"
)


class BadSheet(BadAsset):
    """A BadAsset with the path of the file that is wrong."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(str(cause))
        self.path = path


class SheetFiles(NamedTuple):
    image: Path
    data: Path | None = None
    ignored: Path | None = None
    """JSON that may be meant for the picture, but that this name does not find."""


class SheetImage(NamedTuple):
    """A Sheet with its pixels."""

    image: Image.Image
    """The whole PNG, or a GIF's first frame."""
    sheet: Sheet
    frames: tuple[Image.Image | Packing, ...] = ()
    """The frames that a GIF or the JSON defines."""
    problem: str | None = None
    """Why its JSON is refused. It is still drawn, as an installed pack may hold it."""
    warning: str | None = None

    @classmethod
    def plain(cls, image: Image.Image) -> "SheetImage":
        """An image that defines no frames."""
        return cls(image, Sheet(size=image.size))

    @property
    def pixels(self) -> int:
        """How many pixels it counts toward the limit."""
        return max(self.image.width * self.image.height, sum(_area(each) for each in self.frames))

    def frame(self, number: int) -> Image.Image:
        """One frame at its untrimmed size."""
        frame = self.frames[number % len(self.frames)]
        if not isinstance(frame, Packing):
            return frame.copy()
        whole = Image.new("RGBA", frame.size)
        pixels = self.image.crop(frame.box)
        whole.paste(pixels.transpose(Image.Transpose.ROTATE_90) if frame.is_rotated else pixels, frame.offset)
        return whole


def find_sheet(folders: Folders, name: str) -> SheetFiles | None:
    """Each file is looked up by itself, so a designer may replace the picture or the JSON alone."""
    image = folders.find(SPRITE.folder, name, *PICTURES)
    if image is None and name.lower().endswith(PICTURES):
        image = folders.find(SPRITE.folder, name, "")
    if image is not None and image.suffix.lower() == ".gif":
        return SheetFiles(image, ignored=_beside(image, image.stem))
    data = folders.find(SPRITE.folder, name, DATA)
    if image is not None and data is None:
        # As `hero-Sheet.png` or `hero-0.png`, which were exported with `hero.json`.
        other = _beside(image, re.sub(r"-([Ss]heet|\d+)$", "", image.stem))
        return SheetFiles(
            image, ignored=other if other and image.name.encode() in _leading_bytes(other) else None
        )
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


def _beside(image: Path, stem: str) -> Path | None:
    return find_in(image.parent, f"{stem}{DATA}")


def read_sheet(files: SheetFiles, decodes: bool = True) -> SheetImage:
    """Without `decodes`, only a PNG's header is read, so its pixels are not checked."""
    try:
        data = read_asset(files.image)
        if is_gif(data):
            images, times = zip(
                *((each.convert("RGBA"), time) for each, time in gif_frames(data)), strict=True
            )
            if len(images) == 1:
                return SheetImage.plain(images[0])
            return SheetImage(images[0], Sheet(times, size=images[0].size, is_gif=True), images)
        image = (decode_still if decodes else open_still)(data, format_of(files.image))
    except BadAsset as cause:
        raise BadSheet(files.image, cause) from None
    return _with_data(image, files.image.name, files.data) if files.data else SheetImage.plain(image)


def _with_data(image: Image.Image, name: str, path: Path) -> SheetImage:
    try:
        export = _export(path)
        if export and (problem := _mismatch(export, image, name)):
            raise BadSheet(path, problem)
    except BadSheet as cause:
        if lists_frames(_leading_bytes(path)):
            raise
        return SheetImage.plain(image)._replace(problem=str(cause))
    if export is None:
        return SheetImage.plain(image)._replace(warning=UNKNOWN)
    tags, reasons, warning = export.tags
    exported = path.parent / export.image
    # A copy of a sheet still names the first one's picture, which has JSON of its own.
    if export.image != name and os.path.isfile(exported) and not _beside(exported, exported.stem):
        warning = f"it was exported with {export.image[:80]!r}, but {name} is used; remove one of the two"
    refused = {tag: f"the tag {tag[:40]!r} {reason}" for tag, reason in reasons.items()}
    sheet = Sheet(export.milliseconds, tags, image.size, refused=refused)
    return SheetImage(image, sheet, export.frames, export.problem, warning)


def ignored_warning(files: SheetFiles) -> str | None:
    if files.ignored is None:
        return None
    if files.image.suffix.lower() == ".gif":
        fix = f"a GIF has its own frames; remove it, or save its sheet as {files.image.stem}.png"
    else:
        fix = f"only the name {files.ignored.stem!r} finds it; write that, or rename it after the picture"
    return f"it is not read, as {fix}"


def sheet_warnings(data: Path) -> list[str]:
    """Warnings for a JSON file with a picture beside it. Python may use a sheet that no scene names."""
    image = find_in(data.parent, f"{data.stem}.png")
    if image is None:
        return []
    with contextlib.suppress(BadAsset):
        found = read_sheet(SheetFiles(image, data), decodes=False)
        repeated = [reason for reason in found.sheet.refused.values() if reason.endswith(REPEATED)]
        return [found.warning, *repeated] if found.warning else repeated
    return []


def is_sheet_file(path: Path) -> bool:
    """Scenes and tunables may be JSON too, but not in sprites/."""
    if path.suffix.lower() == DATA:
        return SPRITE.folder in path.absolute().parts and b'"frames"' in _leading_bytes(path)
    return path.suffix.lower() in (*PICTURES, *ASEPRITE_SUFFIXES)


def _leading_bytes(path: Path) -> bytes:
    with contextlib.suppress(OSError), path.open("rb") as file:
        return file.read(limits.FILE_BYTES).replace(b"\0", b"")
    return b""


def check_sheet_file(path: Path) -> None:
    """Check a file that no scene names. JSON is compared with the PNG of its name, if there is one."""
    if path.suffix.lower() != DATA:
        read_sheet(SheetFiles(path))
    elif is_sheet_file(path) and (export := _export(path)):
        if export.problem:
            raise BadSheet(path, export.problem)
        try:
            png = find_in(path.parent, f"{path.stem}.png")
            if png and (problem := read_sheet(SheetFiles(png, path)).problem):
                raise BadSheet(path, problem)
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
    for number, (box, *_) in enumerate(export.frames):
        if box[2] > image.width or box[3] > image.height:
            return f"frame {number} reaches to {box[2]}, {box[3]}, but {found}"
    if sum(map(_area, export.frames)) > limits.PIXELS:
        return f"its frames are too large in all: {TOO_MANY_PIXELS}; use fewer or smaller"
    return None


def _area(frame: Image.Image | Packing) -> int:
    return frame.size[0] * frame.size[1]
