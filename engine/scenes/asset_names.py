"""Finds and checks the sprites, sounds and fonts that scenes name."""

import functools
from collections.abc import Callable
from pathlib import Path

from engine.assets.faces import read_face
from engine.assets.files import file_stamp
from engine.assets.folders import DEFAULT_ASSETS, Folders, OutsideFolders, shown, without_suffix
from engine.assets.layers import check_music
from engine.assets.loop_points import BadLoop
from engine.assets.media import BadAsset
from engine.assets.sheets import DATA, check_sheet_file
from engine.assets.sounds import check_sound
from engine.core.canvas import FONT_SIZE
from engine.core.properties import FONT, MUSIC, SOUND, SPRITE, Asset
from engine.scenes import scalars
from engine.scenes.advice import stray_assets, suggest_assets_folder, suggest_file, suggest_stray
from engine.scenes.document import Scalar, Value
from engine.scenes.errors import ContentError, Location, Mistake, error, quoted
from engine.scenes.sprites import Sprites


class AssetNames:
    """Unusable files are added to `reported`. Unless `needed`, as in a replay, a file may be missing."""

    def __init__(
        self,
        folders: Folders,
        sprites: Sprites,
        reported: set[Path],
        warn: Callable[[Mistake], None],
        needed: bool,
    ) -> None:
        self.trusted = [DEFAULT_ASSETS]
        """Folders of shipped sounds, which loading does not open and check."""
        self._folders = folders
        self._sprites = sprites
        self._reported = reported
        self._warn = warn
        self._are_needed = needed
        self._problems: dict[Path, tuple[object, BadAsset | None]] = {}
        self.begin_load()

    def begin_load(self) -> None:
        """Within one load, each file is looked for once, however many nodes name it."""
        self._found: set[tuple[str, Asset]] = set()
        self.names = functools.cache(self._folders.names)
        self._strays = functools.cache(lambda: stray_assets(self._folders))

    def checked(self, value: Value, kind: Asset) -> str:
        name = without_suffix(scalars.name(value, f"the name of a file in {kind.folder}/"), kind.suffix)
        if kind == SPRITE:
            name = without_suffix(name, DATA)
            if (texture := self._sprites.use(value, name)) is None:
                raise self._no_asset(value, kind.bare(name), kind)
            return texture
        if (name, kind) in self._found:
            return name
        path = find_file(self._folders, value.at, kind.folder, name, *kind.suffixes)
        if path is None and name != kind.bare(name):
            name = kind.bare(name)
            path = find_file(self._folders, value.at, kind.folder, name, *kind.suffixes)
        if not self._are_needed:
            return name
        if path is None:
            raise self._no_asset(value, name, kind)
        if kind in (SOUND, MUSIC) and any(map(path.is_relative_to, self.trusted)):
            self._found.add((name, kind))
            return name
        stamp = file_stamp(path)
        if path not in self._problems or self._problems[path][0] != stamp:
            self._problems[path] = (stamp, _problem_of(path, kind, whole=False))
        problem = self._problems[path][1]
        if isinstance(problem, BadLoop):
            # Only `check` refuses a bad loop: the music still plays, and its node may set another.
            self._warn(Mistake(value.at, f"warning: {shown(path)}: {problem}"))
        elif problem:
            self._reported.add(path)
            raise error(value.at, f"cannot use {shown(path)}: {problem}")
        self._found.add((name, kind))
        return name

    def _no_asset(self, value: Value, name: str, kind: Asset) -> ContentError:
        advice = (
            suggest_stray(name, kind, self._strays())
            or suggest_assets_folder(name, kind, self._folders)
            or suggest_file(name, [each for each in self.names(kind.folder, *kind.suffixes) if each != name])
            or " in the `assets` folder"
        )
        suffix = value.text[len(name) :] if isinstance(value, Scalar) else ""
        wanted = f"{kind.folder}/{name}{suffix if suffix.lower() in kind.suffixes else kind.suffix}"
        return error(value.at, f"there is no file {quoted(wanted)}{advice}")


def find_file(folders: Folders, at: Location, folder: str, name: str, *suffixes: str) -> Path | None:
    try:
        return folders.find(folder, name, *suffixes)
    except OutsideFolders as cause:
        raise error(at, f"{quoted(name)} is outside the data folders: {cause}") from None


def asset_problem(path: Path, kind: Asset, whole: bool = True) -> str | None:
    problem = _problem_of(path, kind, whole)
    return str(problem) if problem and (whole or not isinstance(problem, BadLoop)) else None


def _problem_of(path: Path, kind: Asset, whole: bool) -> BadAsset | None:
    try:
        if kind == SPRITE:
            check_sheet_file(path)
        elif kind == FONT:
            read_face(path, FONT_SIZE)
        elif kind == MUSIC:
            check_music(path, whole)
        else:
            check_sound(path, whole)
    except BadAsset as cause:
        # Return a new exception, as the old one's traceback keeps the file's data alive.
        return (BadLoop if isinstance(cause, BadLoop) else BadAsset)(str(cause))
    return None
