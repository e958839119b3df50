"""The licences of all that a site ships, from the packages that hold them."""

from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from game.studio.app.licenses import is_license
from game.studio.web import runtime

NOTICE = f"""This site runs the software below.

Pyodide {runtime.PYODIDE} and its hiwire are under the Mozilla Public License 2.0.
Their source is at https://github.com/pyodide/pyodide and https://github.com/pyodide/hiwire.
Here, Python's libraries are compiled to bytecode, and some unused modules are left out.
The decoder of jpeg-js is also under the Apache License 2.0, whose text is among numpy's.

Pyodide has these built in. The terms of the MIT License are below, under attrs.

    Emscripten  MIT. Copyright (c) 2010-2014 Emscripten authors
    musl        MIT. Copyright (c) 2005-2020 Rich Felker, et al.
    libffi      MIT. Copyright (c) 1996-2011 Anthony Green, Red Hat, Inc. and others
    Expat       MIT. Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper,
                and 2001-2017 Expat maintainers
    HACL*       MIT. Copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation,
                and 2022-2023 HACL* Contributors
    libmpdec    BSD 2-Clause. Copyright (c) 2008-2020 Stefan Krah

So are libc++, zlib, bzip2, XZ Utils and SQLite. The projects' own notices are at:

    https://github.com/emscripten-core/emscripten
    https://docs.python.org/{runtime.PYTHON}/license.html
    https://github.com/hacl-star/hacl-star
    https://sourceware.org/bzip2/
    https://tukaani.org/xz/
    https://sqlite.org/copyright.html
"""
BORROWED = {
    ("pyodide-cli", "LICENSE"): f"Pyodide {runtime.PYODIDE}",
    ("backports.zstd", "LICENSE.txt"): f"Python {runtime.PYTHON}",
    ("backports.zstd", "LICENSE_zstd.txt"): "Zstandard",
}
"""What each text in `runtime.LICENSE_HOLDERS` covers in a site."""


def licenses_text(libraries: Path) -> str:
    holders = {(package.name, path.name): path for package, path in _texts(runtime.licenses_folder())}
    texts = [(title, holders[key]) for key, title in BORROWED.items()]
    texts.append((f"jpeg-js {runtime.JPEG}", runtime.jpeg_folder() / "LICENSE"))
    for package, path in _texts(libraries):
        part = path.relative_to(libraries).as_posix().partition("/")[2].removeprefix("licenses/")
        texts.append((f"{package.name} {package.version}: {part}", path))
    parts = (f"{'=' * 79}\n{name}\n\n{path.read_text('utf-8', 'replace')}" for name, path in texts)
    return "\n".join([NOTICE, *parts])


def _texts(folder: Path) -> Iterator[tuple[metadata.Distribution, Path]]:
    for package in sorted(metadata.distributions(path=[str(folder)]), key=lambda each: each.name):
        yield from ((package, folder / file) for file in package.files or () if is_license(file))
