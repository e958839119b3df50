"""The likely fix for the name of a file that is not there."""

import os

from engine.assets.folders import Folders, shown, visible_files
from engine.core.properties import MUSIC, SOUND, SPRITE, Asset
from engine.scenes.errors import MAX_LISTED, closest, did_you_mean, suggest

OTHER_FORMATS = {
    ".png": (".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg", ".psd", ".ase", ".aseprite"),
    ".wav": (".mp3", ".ogg", ".flac", ".m4a", ".aif", ".aiff", ".mid"),
}


def suggest_file(name: str, names: list[str]) -> str:
    """The same name in another folder comes before a similar name. Only a short list is shown."""
    last = _last_part(name)
    if same := [each for each in names if _last_part(each) == last]:
        return did_you_mean(closest(name, same) or same[0])
    if len(names) > MAX_LISTED:
        return did_you_mean(closest(name, names))
    return suggest(name, names, "there are")


def stray_assets(folders: Folders) -> dict[str, list[tuple[str, str]]]:
    """Files in the asset folders that no name can reach, by their bare name: each one's path and suffix."""
    strays: dict[str, list[tuple[str, str]]] = {}
    for root in folders.assets:
        for path in visible_files(root, ("",)):
            place = (path.relative_to(root).parts[0], path.suffix)
            if place not in [(kind.folder, kind.suffix) for kind in (SPRITE, SOUND, MUSIC)]:
                strays.setdefault(path.stem.lower(), []).append((shown(path), path.suffix))
    return strays


def suggest_assets_folder(name: str, kind: Asset, folders: Folders) -> str:
    """For a folder such as sprites/ that was put beside scenes/."""
    for root in folders.data:
        if root not in folders.assets and os.path.isfile(root / kind.folder / f"{name}{kind.suffix}"):
            return f"; move the folder {shown(root / kind.folder)} into {shown(root / 'assets')}"
    return ""


def suggest_stray(name: str, kind: Asset, strays: dict[str, list[tuple[str, str]]]) -> str:
    last = _last_part(name)
    for path, suffix in strays.get(last) or strays.get(last.rpartition(".")[0]) or ():
        if suffix.lower() == kind.suffix:
            return f"; move or rename {path} to that"
        if suffix.lower() in OTHER_FORMATS.get(kind.suffix, ()):
            return f"; export {path} as a {kind.suffix[1:].upper()}"
    return ""


def _last_part(name: str) -> str:
    return name.rpartition("/")[2].lower()
