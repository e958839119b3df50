"""Builds a static site that plays in a browser."""

import html
import io
import json
import string
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

import attrs
import click
from packaging.requirements import Requirement

from engine.assets.files import write_atomically
from engine.assets.folders import Folders
from game.shell.catalog import Catalog
from game.shell.packs.installing import install
from game.shell.run.content import Content
from game.shell.saves.packs import Pack, Packs
from game.studio.app.plan import COLLECTION, METADATA, WINDOW_ICON, Plan, metadata_of, plan_for
from game.studio.web import bundles, runtime
from game.studio.web.bundles import Files
from game.studio.web.licenses import licenses_text

INDEX = "index.html"
FOLDER = "files"
"""Holds all of a site but its index."""
MARK = b'<meta name="generator" content="invaders web">'


class BuiltSite(NamedTuple):
    title: str
    size: int
    """In bytes."""
    first_size: int
    """Of what a player waits for before the first menu."""


def build_site(output: Path, game: str | None = None, pack: Path | None = None) -> BuiltSite:
    """Write the collection, one installed game or a pack to a folder, or to a file that ends in `.zip`.

    Raises ClickException, ContentError for a pack with a mistake, or OSError.
    """
    is_zip = output.suffix.lower() == ".zip"
    if not is_zip:
        _check_output(output)
    plan = plan_for(game, for_web=True)
    with tempfile.TemporaryDirectory() as work:
        own = _installed(pack, plan, Path(work)) if pack else None
        given = {name: path.read_bytes() for name, path in sorted(plan.files.items())} | _metadata(plan)
        if own is not None:
            given |= _pack_files(own)
        picture = _picture(plan, own)
    pyodide = runtime.pyodide_folder()
    libraries = runtime.libraries_folder(_requirements(plan))
    given[bundles.JPEG_DECODER] = (runtime.jpeg_folder() / "lib" / "decoder.js").read_bytes()
    first, games, later = bundles.game_files(given, [] if game or own else _other_games(plan))
    files: Files = {}

    def add(data: bytes, suffix: str) -> str:
        # Named for its content, so that a browser may keep it for ever.
        name = f"{FOLDER}/{runtime.digest(data)}{suffix}"
        files[name] = data
        return name

    def bundle(data: bytes) -> dict[str, object]:
        return {"url": add(data, ".bin"), "size": len(data)}

    title = own.title if own else plan.title
    settings = {
        "name": f"{plan.name}/{own.id or own.name}" if own else plan.name,
        "python": bundle(bundles.packed_once(pyodide, bundles.python_files)),
        "first": [
            bundle(bundles.packed_once(libraries, bundles.library_files)),
            bundle(bundles.packed(first)),
        ],
    }
    page = {
        name.removeprefix(bundles.PAGE): data for name, data in given.items() if name.startswith(bundles.PAGE)
    }
    template = string.Template(page.pop(INDEX).decode())
    scripts = f"{FOLDER}/{runtime.digest(b''.join(page.values()))}"
    files |= {f"{scripts}/{name}": data for name, data in page.items() if name.endswith((".js", ".css"))}
    pictures = {"picture": add(picture, ".png"), "icon": add(given[WINDOW_ICON], ".png")}
    first_size = sum(map(len, files.values()))
    settings["games"] = [bundle(bundles.packed(games))] if games else []
    settings["later"] = [bundle(bundles.packed(each)) for each in later]
    files[f"{FOLDER}/licenses.txt"] = licenses_text(libraries).encode()
    texts = {"title": title, "settings": json.dumps(settings), "scripts": scripts, **pictures}
    files[INDEX] = template.substitute({key: html.escape(text) for key, text in texts.items()}).encode()
    (_write_zip if is_zip else _write_folder)(output, files)
    return BuiltSite(title, sum(map(len, files.values())), first_size + len(files[INDEX]))


def _check_output(folder: Path) -> None:
    index = folder / INDEX
    is_ours = index.is_file() and MARK in index.read_bytes()
    for path in (index, folder / FOLDER):
        if path.exists() and not is_ours:
            raise click.ClickException(f"{path} exists and is not from `invaders web`, so nothing was built.")


def _installed(file: Path, plan: Plan, saves: Path) -> Pack:
    content = Content(plugins=[point.load() for point in plan.points], installed=False)
    return install(file, Packs(saves, lambda notice: None), content).pack


def _pack_files(pack: Pack) -> Files:
    """As it is installed, under a name that is the same in every build."""
    fixed = attrs.evolve(pack, folder=Path("files"))
    return {
        "own/packs/pack-own.json": fixed.dump(),
        **dict(bundles.files_below(pack.folder, "own/packs/files/")),
    }


def _picture(plan: Plan, pack: Pack | None) -> bytes:
    """The sprite `NAME/logo`, or else the icon."""
    if pack is not None:
        logo = Folders().under(pack.folder).find("sprites", f"{pack.name}/logo", ".png")
    else:
        logos = (path for name, path in plan.files.items() if name.endswith(f"sprites/{plan.name}/logo.png"))
        logo = next(logos, None)
    return (logo or plan.files[WINDOW_ICON]).read_bytes()


def _other_games(plan: Plan) -> list[str]:
    """Those whose menu is not the first screen."""
    return list(Catalog([point.load() for point in plan.points], installed=False).games)[1:]


def _metadata(plan: Plan) -> Files:
    return {f"{METADATA}/{name}": text.encode() for name, text in metadata_of(plan).items()}


def _requirements(plan: Plan) -> set[str]:
    """What a programmer's game depends on, beside the engine and its own add-ons."""
    packages = {point.dist.name: point.dist for point in plan.points if point.dist}
    packages.pop(COLLECTION, None)
    wanted = (Requirement(line) for package in packages.values() for line in package.requires or ())
    return {
        f"{each.name}{each.specifier}"
        for each in wanted
        if each.name not in (COLLECTION, "numpy", "pillow", *packages)
        and (each.marker is None or each.marker.evaluate({"extra": "", "sys_platform": "emscripten"}))
    }


def _write_folder(folder: Path, files: Files) -> None:
    """Other files in the folder, such as a host's settings, are left alone."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".build-", dir=folder) as temporary:
        work = Path(temporary)
        for name, data in files.items():
            (work / name).parent.mkdir(parents=True, exist_ok=True)
            (work / name).write_bytes(data)
        (work / INDEX).replace(folder / INDEX)
        if (folder / FOLDER).exists():
            (folder / FOLDER).rename(work / "earlier")
        (work / FOLDER).rename(folder / FOLDER)


def _write_zip(path: Path, files: Files) -> None:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data.getvalue())
