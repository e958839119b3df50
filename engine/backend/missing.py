"""Finding a sprite or a sound while play goes on. What is missing is reported once."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from engine.assets.folders import Folders, OutsideFolders
from engine.assets.media import BadAsset
from engine.assets.sheets import SheetImage, find_sheet, read_sheet
from engine.core.properties import SPRITE, Asset
from engine.core.terminal import print_error

T = TypeVar("T")


def read_or_report(folders: Folders, kind: Asset, name: str, read: Callable[[Path], T]) -> T | None:
    try:
        if path := folders.find(kind.folder, name, *kind.suffixes):
            return read(path)
        _report(folders, kind, name, "")
    except (BadAsset, OutsideFolders) as problem:
        _report(folders, kind, name, str(problem))
    return None


def sheet_or_report(folders: Folders, name: str) -> SheetImage | None:
    try:
        if files := find_sheet(folders, name):
            return read_sheet(files)
        _report(folders, SPRITE, name, "")
    except (BadAsset, OutsideFolders) as problem:
        _report(folders, SPRITE, name, str(problem))
    return None


@functools.cache
def _report(folders: Folders, kind: Asset, name: str, problem: str) -> None:
    from engine.scenes.advice import stray_assets, suggest_file, suggest_stray

    if problem:
        print_error(f"`{name}` in {kind.folder}/ cannot be used: {problem}")
    elif suffix := name.removeprefix(kind.bare(name)):
        print_error(f"`{name}` is not in {kind.folder}/; write the name without `{suffix}`")
    elif name:
        advice = (
            suggest_stray(name, kind, stray_assets(folders))
            or suggest_file(name, folders.names(kind.folder, *kind.suffixes))
            or "; add that file to an assets folder"
        )
        print_error(f"`{name}` is missing: there is no {kind.folder}/{name}{kind.suffix}{advice}")
