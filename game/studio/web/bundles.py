"""Sorts a site's files into bundles: a few downloads, which the page unpacks into Python's file system."""

import gzip
import io
import json
import re
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.assets.folders import visible_files
from engine.assets.media import BadAsset, decode_still
from game.studio.web import runtime

Files = dict[str, bytes]

SHIPPED_ASSETS = "game/content/assets/"
STAND_INS = "engine/backend/web/stand_ins/"
PAGE = "engine/backend/web/page/"
JPEG_DECODER = f"{STAND_INS}PIL/jpeg.js"
FIRST_MUSIC = "title"
PLACES_OF_A_GAME = (
    "game/{}/",
    "game/content/assets/maps/{}/",
    "game/content/assets/sprites/{}/",
    "game/content/data/campaigns/{}_",
    "game/content/data/levels/{}",
    "game/content/data/scenes/{}/",
)
IN_FIRST_MENU = ("__init__", "card", "icon")
"""A game's declaration, and its pictures on a GameCard."""
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
UNUSED_IN_GAME = ("game/studio/", "game/content/data/schema.json", PAGE)
UNUSED_IN_STDLIB = ("_pyrepl/", "doctest", "imaplib", "mailbox", "pdb", "pydoc", "unittest/", "xmlrpc/")
UNUSED_IN_LIBRARIES = re.compile(
    r"^bin/|\.dist-info/(?!METADATA)|/(tests|f2py|include|_examples|_pyinstaller|__pycache__)/"
    r"|\.(pyi|pxd|a)$|_tests\.cpython"
)


def packed(files: Mapping[str, bytes]) -> bytes:
    """The length of an index, the index, and then the files. It is compressed here, as a host may not."""
    index = json.dumps([[name, len(data)] for name, data in files.items()]).encode()
    return gzip.compress(b"".join([struct.pack("<I", len(index)), index, *files.values()]), 6, mtime=0)


def packed_once(folder: Path, choose: Callable[[Path], Files]) -> bytes:
    """The bundle of a folder of the cache, which never changes."""

    def make(work: Path) -> Path:
        (work / "made").mkdir()
        (work / "made" / "bundle").write_bytes(packed(choose(folder)))
        return work / "made"

    recipe = runtime.digest(Path(__file__).read_bytes())
    return (runtime.cached(f"{folder.name}-{recipe}", make) / "bundle").read_bytes()


def files_below(folder: Path, place: str = "") -> Iterator[tuple[str, bytes]]:
    for path in visible_files(folder, ("",)):
        yield place + path.relative_to(folder).as_posix(), path.read_bytes()


def python_files(pyodide: Path) -> Files:
    """Pyodide, with its standard library as bytecode."""
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as original:
        names = (name for name in original.namelist() if not name.startswith(UNUSED_IN_STDLIB))
        sources = {name: original.read(name) for name in names if not name.endswith("/")}
    # Pyodide's own modules read their docstrings.
    own = {name: sources.pop(name) for name in tuple(sources) if name.startswith(("pyodide/", "_pyodide/"))}
    stdlib = io.BytesIO()
    with zipfile.ZipFile(stdlib, "w") as archive:
        for name, data in {**_as_bytecode(sources), **_as_bytecode(own, keeps_docstrings=True)}.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return {
        **{name: (pyodide / name).read_bytes() for name in PYODIDE_FILES},
        "pyodide-lock.json": json.dumps({**lock, "packages": {}}).encode(),
        "python_stdlib.zip": stdlib.getvalue(),
    }


def library_files(folder: Path) -> Files:
    return _as_bytecode(
        {name: data for name, data in files_below(folder) if not UNUSED_IN_LIBRARIES.search(name)}
    )


class GameFiles(NamedTuple):
    first: Files
    """What the first menu needs, with an empty file in the place of each that follows."""
    other_games: Files
    later: list[Files]
    """Sounds, music and sources, which nothing waits for."""


def game_files(given: Files, other_games: Sequence[str] = ()) -> GameFiles:
    first: Files = {}
    later: dict[str, Files] = {}
    for name, data in given.items():
        if name.startswith(UNUSED_IN_GAME):
            continue
        if group := _later_group(name):
            later.setdefault(group, {})[name] = data
            first[name] = b""
        else:
            first[name.removeprefix(STAND_INS)] = _as_plain_png(data) if _is_still(data) else data
    sources = {name: data for name, data in first.items() if name.endswith(".py")}
    tag = runtime.PYTHON.replace(".", "")
    for name, code in runtime.compiled(sources, keeps_docstrings=True).items():
        folder, slash, module = name.removesuffix(".py").rpartition("/")
        first[f"{folder}{slash}__pycache__/{module}.cpython-{tag}.pyc"] = code
    # Only a crash's log needs the sources, to quote them.
    first |= dict.fromkeys(sources, b"")
    games = {name: data for name, data in first.items() if data and _is_of_game(name, other_games)}
    first |= dict.fromkeys(games, b"")
    order = sorted(later, key=lambda group: (group != "sounds", group != f"music/{FIRST_MUSIC}", group))
    return GameFiles(first, games, [*(later[group] for group in order), sources])


def _is_of_game(name: str, games: Sequence[str]) -> bool:
    """Whether it is a game's own code, scene, map or sprite, and no part of the first menu."""
    places = (place.format(game) for game in games for place in PLACES_OF_A_GAME)
    return name.startswith(tuple(places)) and name.rpartition("/")[2].partition(".")[0] not in IN_FIRST_MENU


def _later_group(name: str) -> str:
    """Only shipped sounds can wait: loading a scene checks any other. A track comes with its layers."""
    if name.startswith(f"{SHIPPED_ASSETS}sounds/"):
        return "sounds"
    if name.startswith(f"{SHIPPED_ASSETS}music/"):
        return re.sub(r"(_layer\d)?\.\w+$", "", name.removeprefix(SHIPPED_ASSETS))
    return ""


def _as_bytecode(files: Files, keeps_docstrings: bool = False) -> Files:
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    codes = runtime.compiled(sources, keeps_docstrings)
    return {(f"{name}c" if name in codes else name): codes.get(name, data) for name, data in files.items()}


def _is_still(data: bytes) -> bool:
    return data.startswith((b"\x89PNG", b"\xff\xd8\xff"))


def _as_plain_png(data: bytes) -> bytes:
    """RGBA with no filters, which Python alone reads quickly. A JPG keeps its name: content decides."""
    try:
        image = decode_still(data)
    except BadAsset:
        return data
    rows = np.asarray(image).reshape(image.height, -1)
    chunks = {
        b"IHDR": struct.pack(">2I5B", *image.size, 8, 6, 0, 0, 0),
        b"IDAT": zlib.compress(np.pad(rows, ((0, 0), (1, 0))).tobytes()),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks.items()
    )
