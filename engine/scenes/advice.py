"""Suggests fixes for the name of a file that does not exist."""

from engine.assets.folders import Folders, find_in, shown, visible_files
from engine.assets.media import ASEPRITE_SUFFIXES, HOW_TO_EXPORT
from engine.core.properties import ASSET_KINDS, SPRITE, Asset
from engine.scenes.errors import MAX_LISTED, closest, did_you_mean, suggest

OTHER_FORMATS = {
    ".ttf": (".ttc", ".woff", ".woff2", ".fnt", ".fon", ".bdf"),
    ".png": (".bmp", ".webp", ".svg", ".psd"),
    ".wav": (
        ".m4a",
        ".aac",
        ".wma",
        ".opus",
        ".aif",
        ".aiff",
        ".mid",
        ".midi",
        ".mod",
        ".xm",
        ".it",
        ".aup3",
    ),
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
    reachable = {(kind.folder, suffix) for kind in ASSET_KINDS for suffix in kind.suffixes}
    for root in folders.assets:
        for path in visible_files(root, ("",)):
            place = (path.relative_to(root).parts[0], path.suffix.lower())
            if place not in reachable:
                strays.setdefault(path.stem.lower(), []).append((shown(path), path.suffix))
    return strays


def suggest_assets_folder(name: str, kind: Asset, folders: Folders) -> str:
    """Advice for a folder such as sprites/ that was put beside scenes/ instead of in assets/."""
    for root in folders.data:
        paths = (find_in(root / kind.folder, f"{name}{suffix}") for suffix in kind.suffixes)
        if root not in folders.assets and any(paths):
            return f"; move the folder {shown(root / kind.folder)} into {shown(root / 'assets')}"
    return ""


def suggest_stray(name: str, kind: Asset, strays: dict[str, list[tuple[str, str]]]) -> str:
    last = _last_part(name)
    for path, suffix in strays.get(last) or strays.get(last.rpartition(".")[0]) or ():
        if suffix.lower() == kind.suffix:
            return f"; move or rename {path} to that"
        if suffix.lower() in kind.others:
            return f"; move or rename {path} to `{kind.folder}/{name}{suffix.lower()}`"
        if suffix.lower() in ASEPRITE_SUFFIXES and kind == SPRITE:
            return f"; export {path}: {HOW_TO_EXPORT}"
        if suffix.lower() in OTHER_FORMATS.get(kind.suffix, ()):
            return f"; export {path} as a {kind.suffix[1:].upper()}"
    return ""


def _last_part(name: str) -> str:
    return name.rpartition("/")[2].lower()
