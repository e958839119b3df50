"""Finding every mistake in a set of files."""

import os
from pathlib import Path

from engine import ContentError
from engine.core.properties import MUSIC, SOUND, SPRITE
from engine.scenes.errors import Location, Mistake, error
from engine.scenes.folders import SCENE_FOLDERS, SCENE_SUFFIXES, shown, visible_files
from engine.scenes.library import asset_problem
from engine.scenes.tunables import looks_like_tunables
from game.cli.players import looks_like_script, read_script
from game.shell.content import TUNABLES_FILES, Content, tunables_class


def check_all(
    paths: tuple[Path, ...], data: Path | None, tunables: Path | None, settings: tuple[str, ...]
) -> int:
    """Raises one ContentError with all that is wrong, or returns how many files were checked."""
    is_data = data is None and len(paths) == 1 and _is_data_folder(paths[0])
    if is_data:
        data, paths = paths[0], ()
    content = Content(data, tunables, settings)
    found: list[Mistake] = []
    files = [file for path in paths for file in _expand(path)] if paths else _everything(content)
    if is_data:
        # The folder was named as a path, so files outside its levels/ and scenes/ are meant too.
        files += visible_files(content.folders.data[0], SCENE_SUFFIXES)
    files = list(dict.fromkeys(files))
    for file in [None, *files]:
        try:
            _check(content, file)
        except ContentError as problem:
            found += problem.mistakes
    if not paths:
        found += _unusable_assets(content, found)
    if found:
        raise ContentError(found)
    return len(files)


def _check(content: Content, file: Path | None) -> None:
    if file is None:
        content._read_tunables()
    elif os.path.isdir(file):
        raise error(Location(str(file)), "this is a folder, and it holds no YAML files")
    elif file.suffix in (SPRITE.suffix, SOUND.suffix):
        if problem := asset_problem(file, SPRITE if file.suffix == SPRITE.suffix else SOUND):
            raise error(Location(shown(file)), f"cannot use this file: {problem}")
    elif looks_like_script(content.library.document(file)):
        read_script(file, content)
    elif looks_like_tunables(content.library.document(file), tunables_class()):
        if os.path.realpath(file) not in map(os.path.realpath, content._tunables_paths()):
            content._read_tunables(file)
    else:
        content.library.load(file)


def _is_data_folder(path: Path) -> bool:
    return any(os.path.exists(path / name) for name in (*SCENE_FOLDERS, *TUNABLES_FILES, "data/levels"))


def _expand(path: Path) -> list[Path]:
    return (list(visible_files(path, SCENE_SUFFIXES)) if os.path.isdir(path) else []) or [path]


def _everything(content: Content) -> list[Path]:
    """Each scene that would be used: a designer's own hides the shipped one of its name."""
    files: dict[object, Path] = {path: path for path in content._tunables_paths() if path.exists()}
    for folder in SCENE_FOLDERS:
        for root in content.folders.roots(folder):
            for path in visible_files(root, SCENE_SUFFIXES):
                files.setdefault((folder, path.relative_to(root).with_suffix("")), path)
    return list(files.values())


def _unusable_assets(content: Content, reported: list[Mistake]) -> list[Mistake]:
    """Nodes use some assets that no scene names."""
    mistakes = []
    for kind in (SPRITE, SOUND, MUSIC):
        for path in (
            each
            for root in content.folders.roots(kind.folder)
            for each in visible_files(root, (kind.suffix,))
        ):
            problem = asset_problem(path, kind)
            if problem and not any(shown(path) in mistake.message for mistake in reported):
                mistakes.append(Mistake(Location(shown(path)), f"cannot use this file: {problem}"))
    return mistakes
