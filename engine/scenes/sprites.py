"""Loads the sheets that scenes name. Caches them, limits their size, and gives replays their times."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import attrs

from engine.assets import limits
from engine.assets.aseprite import read_timing, write_timing
from engine.assets.files import file_stamp
from engine.assets.folders import Folders, OutsideFolders, shown
from engine.assets.media import TOO_MANY_PIXELS, BadAsset, read_image
from engine.assets.sheets import BadSheet, SheetFiles, find_sheet, ignored_warning, read_sheet
from engine.core.properties import SPRITE
from engine.core.sheet import Texture
from engine.scenes.document import Value
from engine.scenes.errors import Location, Mistakes, error, limit_error, quoted

MAX_EAGER_PIXELS = 1_000_000
"""A PNG with more pixels is decoded only once its scene is known to be within the limit."""


class _Found(NamedTuple):
    texture: Texture
    pixels: int = 0
    undecoded: Path | None = None
    """Its PNG, if the pixels are still to be checked."""
    problem: BadSheet | None = None
    warning: str | None = None


class _Use(NamedTuple):
    found: _Found
    at: Location


class Sprites:
    """With a replay's `texts`, no file is read: a sprite has the times that the replay carries, or none."""

    def __init__(
        self,
        folders: Folders,
        texts: Mapping[str, str] | None,
        reported: set[Path],
    ) -> None:
        self._folders = folders
        self._texts = texts
        self._reported = reported
        self.checks_sizes = True
        """If False, as for an installed pack, sizes are left out, so no grid is checked against its image."""
        self.looked_up: dict[str, str] = {}
        """The times of the sheets that Python has named so far, in the form that `carried` returns."""
        self._read: dict[tuple[str, SheetFiles], tuple[object, _Found | BadSheet]] = {}
        self._decoded: dict[Path, object] = {}
        self._loading: dict[str, _Use] = {}
        # Keyed by the scene's text, as a step's values are read only after their scene is built.
        self._named: dict[str, dict[str, _Use]] = {}

    def begin_load(self) -> None:
        self._loading.clear()

    def use(self, value: Value, name: str) -> Texture | None:
        """The sprite that a scene names, or None if there is no such file."""
        if name not in self._loading:
            try:
                found = self._find(name)
                if found and found.problem:
                    raise found.problem
            except BadSheet as cause:
                self._reported.add(cause.path)
                raise error(value.at, f"cannot use {shown(cause.path)}: {cause}") from None
            except BadAsset as cause:
                raise error(value.at, f"the times recorded for {quoted(name)} are damaged: {cause}") from None
            except OutsideFolders as cause:
                raise error(value.at, f"{quoted(name)} is outside the data folders: {cause}") from None
            if found is None:
                return None
            self._loading[name] = _Use(found, value.at)
            _check_total_pixels(self._loading.values())
        use = self._loading[name]
        self._named.setdefault(value.document.text, {})[name] = use
        return use.found.texture

    def texture(self, name: str) -> Texture:
        """For a name that Python gave. What is wrong with its file is reported when it is drawn."""
        try:
            found = self._find(name, self._texts is not None and _key(name) in self._texts)
        except (BadAsset, OutsideFolders):
            found = None
        if found and found.texture.sheet.milliseconds:
            self.looked_up[_key(name)] = write_timing(found.texture.sheet)
        return found.texture if found else Texture(name)

    def end_load(self, texts: Iterable[str], mistakes: Mistakes) -> None:
        """Check a whole scene, with the parts that were loaded before it."""
        uses = self._uses(texts).values()
        _check_total_pixels(uses)
        for found, at in uses:
            if found.warning:
                mistakes.warn(at, found.warning)
            path = found.undecoded
            if path and self._decoded.get(path) != (stamp := file_stamp(path)):
                try:
                    read_image(path)
                    self._decoded[path] = stamp
                except BadAsset as cause:
                    self._reported.add(path)
                    mistakes.add(at, f"cannot use {shown(path)}: {cause}")

    def carried(self, texts: Iterable[str]) -> dict[str, str]:
        """The times and tags that a replay of these scenes must store."""
        sheets = {name: use.found.texture.sheet for name, use in self._uses(texts).items()}
        return {_key(name): write_timing(sheet) for name, sheet in sheets.items() if sheet.milliseconds}

    def named_in(self, texts: Iterable[str]) -> list[str]:
        """The sprites of some scenes."""
        return list(self._uses(texts))

    def _uses(self, texts: Iterable[str]) -> dict[str, _Use]:
        return {name: use for text in texts for name, use in self._named.get(text, {}).items()}

    def _find(self, name: str, may_be_carried: bool = True) -> _Found | None:
        if self._texts is not None and may_be_carried:
            self._folders.find(SPRITE.folder, name)
            text = self._texts.get(_key(name))
            return _Found(Texture(name) if text is None else Texture(name, read_timing(text)))
        files = find_sheet(self._folders, name)
        if files is None:
            return None
        stamps = [file_stamp(path) for path in files if path]
        if (name, files) not in self._read or self._read[name, files][0] != stamps:
            self._read[name, files] = (stamps, _read_texture(name, files))
        found = self._read[name, files][1]
        if isinstance(found, BadSheet):
            raise found
        if self.checks_sizes:
            return found
        texture = Texture(name, attrs.evolve(found.texture.sheet, size=None, refused={}))
        return _Found(texture, found.pixels, found.undecoded)


def _read_texture(name: str, files: SheetFiles) -> _Found | BadSheet:
    try:
        read = read_sheet(files, decodes=False)
        waits = not read.sheet.is_gif and read.image.width * read.image.height > MAX_EAGER_PIXELS
        if not (waits or read.sheet.is_gif):
            read = read_sheet(files)
    except BadSheet as cause:
        return BadSheet(cause.path, cause)
    data = shown(files.data or files.ignored or files.image)
    refused = {tag: f"in {data}, {reason}" for tag, reason in read.sheet.refused.items()}
    warning = read.warning or ignored_warning(files)
    return _Found(
        texture=Texture(name, attrs.evolve(read.sheet, refused=refused)),
        pixels=read.pixels,
        undecoded=files.image if waits else None,
        problem=BadSheet(files.data, read.problem) if files.data and read.problem else None,
        warning=warning and f"{data}: {warning}",
    )


def _key(name: str) -> str:
    return f"assets/{SPRITE.folder}/{name}"


def _check_total_pixels(uses: Iterable[_Use]) -> None:
    total = 0
    for use in uses:
        total += use.found.pixels
        if total > limits.PIXELS:
            cause = f"with {quoted(use.found.texture)}, this scene's sprites are too large in all"
            raise limit_error(use.at, f"{cause}: {TOO_MANY_PIXELS}; scale the largest down")
