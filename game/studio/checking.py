"""Finding every mistake in a set of files."""

import contextlib
import functools
import json
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from engine import ContentError
from engine.assets.folders import (
    ASSET_FOLDERS,
    DEFAULT_ASSETS,
    SCENE_FOLDERS,
    SCENE_SUFFIXES,
    shown,
    visible_files,
)
from engine.assets.sheets import DATA, is_sheet_file, sheet_warnings
from engine.core.properties import (
    ASSET_KINDS,
    FONT,
    KIND_OF_SUFFIX,
    MUSIC,
    SOUND,
    SPRITE,
    Asset,
    properties_of,
)
from engine.modules.tiles.maps.children import NO_CLASS
from engine.modules.tiles.maps.importer import MAP, TILED_SUFFIXES, is_map_file
from engine.scenes.asset_names import asset_problem
from engine.scenes.document import Document, ListValue, Mapping
from engine.scenes.errors import Location, Mistake, StrictWarning, error
from engine.scenes.library import TEXT
from engine.scenes.tunables import looks_like_tunables
from game.shell.catalog import own_folders
from game.shell.feats.loading import load_feats
from game.shell.feats.rules import Feats
from game.shell.run.content import Content
from game.shell.run.script import read_script
from game.shell.run.tunables import tunables_files
from game.studio.lint.scene import lint


def check_all(
    content: Content,
    paths: tuple[Path, ...],
    is_data: bool,
    check: Callable[[Path], None] | None = None,
    problem_of: Callable[[Path, Asset], str | None] = asset_problem,
) -> int:
    """Raises one ContentError with all that is wrong, or returns how many files were checked.

    `check` and `problem_of` replace `check_file` and `asset_problem`, for a caller that caches them.
    """
    check = check or functools.partial(check_file, content)
    found: list[Mistake] = []
    files = [file for path in paths for file in _expand(path)] if paths else _everything(content)
    if is_data:
        # The folder was named as a path, so files outside its levels/ and scenes/ are meant too.
        files += visible_files(content.folders.data[0], SCENE_SUFFIXES)
    files = list(dict.fromkeys(files))
    is_past_a_limit = False
    for file in [None, *files]:
        try:
            if file is None:
                _check_tunables(content)
            else:
                check(file)
        except ContentError as problem:
            found += problem.mistakes
            is_past_a_limit |= problem.is_fatal
    if not paths:
        found += () if is_past_a_limit else _unusable_assets(content, problem_of)
        found += _plugin_mistakes(content)
        content.library.warnings.update(dict.fromkeys(folder_warnings(content)))
    for warning in [each for each in content.library.warnings if isinstance(each, StrictWarning)]:
        del content.library.warnings[warning]
        found.append(warning.as_mistake())
    if found:
        raise ContentError(found)
    return len(files)


def folder_warnings(content: Content) -> list[Mistake]:
    """The warnings about files that no scene needs to name."""
    return [*_hidden_formats(content), *_unportable_names(content), *_doubtful_sheets(content)]


def _check_tunables(content: Content) -> None:
    content.reader.read()
    if problems := content.reader.problems.values():
        raise ContentError(each for problem in problems for each in problem.mistakes)


def check_file(content: Content, file: Path) -> None:
    """Raises ContentError for its mistakes, and leaves its warnings in the library."""
    if os.path.isdir(file):
        raise error(Location(str(file)), "this is a folder, and it holds no YAML files")
    if is_map_file(file):
        _check_map(content, file)
    elif file.suffix.lower() in TILED_SUFFIXES and file.suffix.lower() != DATA:
        raise error(
            Location(shown(file)), "a tile set, a template or a project is checked with a map that uses it"
        )
    elif is_sheet_file(file) or (file.suffix.lower() in KIND_OF_SUFFIX and file.suffix.lower() != DATA):
        kind = KIND_OF_SUFFIX.get(file.suffix.lower(), SPRITE)
        if kind == MUSIC and SOUND.folder in file.parts:
            kind = SOUND
        if problem := asset_problem(file, kind):
            raise error(Location(shown(file)), f"cannot use this file: {problem}")
    elif _looks_like_script(content.library.document(file)):
        read_script(file, content)
    elif looks_like_tunables(content.library.document(file), content.reader.kind):
        if os.path.realpath(file) not in map(os.path.realpath, content.reader.paths()):
            content.reader.read(file)
    else:
        if issubclass(content.library.load(file).kind, Feats):
            owner = content.catalog.of_scene(next(iter(content.library.texts(file))))
            load_feats(content, content.catalog.get(owner or file.parent.name), file)
        content.library.warnings.update(dict.fromkeys(lint(content, file)))


def _check_map(content: Content, file: Path) -> None:
    """Check a map alone. Objects with no class pass, because a scene may give them a meaning."""
    library = content.library
    roots = [root.resolve() for root in content.folders.roots(MAP.folder)]
    root = next(filter(file.resolve().is_relative_to, roots), None)
    if root is None:
        raise error(Location(shown(file)), "a map belongs in DIR/assets/maps/; check it with `--data DIR`")
    name = file.resolve().relative_to(root).as_posix()
    known = dict(library.warnings)
    try:
        library.parse(json.dumps({"type": "TileMap", "map": name}, ensure_ascii=False))
    except ContentError as problem:
        own = Location(shown(file))
        raise ContentError(
            each._replace(at=own) if each.at.file == TEXT else each for each in problem.mistakes
        ) from None
    finally:
        library.warnings = {
            each: None for each in library.warnings if each in known or NO_CLASS not in each.message
        }


def is_data_folder(path: Path) -> bool:
    parts = (path / name for name in (*SCENE_FOLDERS, "data/levels"))
    return any(map(os.path.exists, (*parts, *tunables_files(path))))


def _expand(path: Path) -> list[Path]:
    return (list(visible_files(path, SCENE_SUFFIXES)) if os.path.isdir(path) else []) or [path]


def _everything(content: Content) -> list[Path]:
    """Each scene that would be used: a designer's own hides the shipped one of its name."""
    files: dict[object, Path] = {path: path for path in content.reader.paths() if path.exists()}
    for folder in SCENE_FOLDERS:
        for root in content.folders.roots(folder):
            for path in visible_files(root, SCENE_SUFFIXES):
                files.setdefault((folder, path.relative_to(root).with_suffix("")), path)
    for root in content.folders.roots(MAP.folder):
        for path in filter(is_map_file, visible_files(root, MAP.suffixes)):
            files.setdefault((MAP.folder, path.relative_to(root)), path)
    # A plug-in that failed to load has been reported already.
    catalog = content.catalog
    for name in catalog.names():
        catalog.kinds(name)
    skipped = own_folders(catalog.failed)
    return [path for path in files.values() if not any(map(path.is_relative_to, skipped))]


def _plugin_mistakes(content: Content) -> Iterator[Mistake]:
    """Files hidden by another game's, bots that cannot load, and options that the main level cannot take."""
    folders = content.catalog.folders
    kinds = {kind.folder: kind for kind in (SOUND, MUSIC, FONT)}
    for folder in (*SCENE_FOLDERS, SPRITE.folder, MAP.folder, *kinds):
        first: dict[str, Path] = {}
        kind = kinds.get(folder)
        for root in folders.roots(folder):
            suffixes = kind.suffixes if kind else ("",)
            for path in visible_files(root, suffixes) if not root.is_relative_to(DEFAULT_ASSETS) else ():
                name = path.relative_to(root).as_posix()
                earlier = first.setdefault(kind.bare(name) if kind else name, path)
                if not earlier.is_relative_to(root):
                    advice = "rename it, or move it to a folder that is named after its game"
                    yield Mistake(Location(shown(path)), f"{shown(earlier)} hides this file; {advice}")
    for game in list(content.catalog.games.values()):
        at = Location(shown(game.data) if game.data else game.name)
        if problem := content.catalog.bot_problem(game):
            yield Mistake(at, problem)
        if not folders.find("levels", game.name, *SCENE_SUFFIXES):
            yield Mistake(at, f"the game `{game.name}` needs a main level, levels/{game.name}.yaml")
            continue
        with contextlib.suppress(ContentError):
            packed = content.library.load(f"levels/{game.name}")
            known = (*properties_of(packed.kind), *getattr(packed.kind, "switches", ()))
            for name in (option.name for option in game.options if option.name not in known):
                cause = f"{packed.kind.__name__} has no such property or switch"
                yield Mistake(packed.origin.at, f"the option `{name}` would do nothing: {cause}")


def _hidden_formats(content: Content) -> Iterator[Mistake]:
    """Of `hum.wav` and `hum.ogg` in one folder, only one is ever used."""
    for kind in ASSET_KINDS:
        for root in content.folders.roots(kind.folder):
            paths = [path for path in visible_files(root, kind.suffixes) if path.suffix.lower() != DATA]
            first: dict[Path, Path] = {}
            for path in sorted(paths, key=lambda each: kind.suffixes.index(each.suffix.lower())):
                if (used := first.setdefault(path.with_suffix(""), path)) != path:
                    message = f"{used.name} is used instead of this file; remove or rename one of them"
                    yield Mistake(Location(shown(path)), f"warning: {message}")


def _doubtful_sheets(content: Content) -> Iterator[Mistake]:
    told = {each.message for each in content.library.warnings}
    for root in content.folders.roots(SPRITE.folder):
        for path in visible_files(root, (DATA,)):
            for warning in sheet_warnings(path):
                if f"warning: {shown(path)}: {warning}" not in told:
                    yield Mistake(Location(shown(path)), f"warning: {warning}")


def _unportable_names(content: Content) -> Iterator[Mistake]:
    for folder in (*SCENE_FOLDERS, *ASSET_FOLDERS):
        for root in content.folders.roots(folder):
            for path in visible_files(root, (*SCENE_SUFFIXES, *KIND_OF_SUFFIX)):
                if sign := re.search(r'[<>:"|?*\\]', path.relative_to(root).as_posix()):
                    cause = f"Windows allows no `{sign[0]}` in the name of a file"
                    yield Mistake(
                        Location(shown(path)), f"warning: {cause}; rename this one before you share it"
                    )


def _unusable_assets(content: Content, problem_of: Callable[[Path, Asset], str | None]) -> list[Mistake]:
    """Check every asset file, because Python code uses some that no scene names."""
    mistakes = []
    for kind in ASSET_KINDS:
        for path in (
            each for root in content.folders.roots(kind.folder) for each in visible_files(root, kind.suffixes)
        ):
            problem = problem_of(path, kind)
            if problem and path not in content.library.reported_assets:
                mistakes.append(Mistake(Location(shown(path)), f"cannot use this file: {problem}"))
    return mistakes


def _looks_like_script(document: Document) -> bool:
    steps = document.root
    return isinstance(steps, ListValue) and any(
        isinstance(step, Mapping) and "hold" in step.values for step in steps.items
    )
