"""Fetches Pyodide and the libraries for it with npm and pip, and keeps them in the user's cache folder."""

import functools
import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import metadata
from pathlib import Path

import click
import platformdirs

PYODIDE = "314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
JPEG = "0.4.4"
JPEG_SHA256 = "269f988267bc71efe58baf97e8b2da064b5bbbbb8b0eab11e2149049935e1160"
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
PINNED = ("numpy==2.6.0", "pypng==0.20220715.0", "tinytag==2.3.2")
"""The stand-ins for Pillow and soundfile need the last two."""
AS_INSTALLED = (
    "attrs", "beautifulsoup4", "cattrs", "platformdirs", "ruamel.yaml", "soupsieve", "typing_extensions"
)  # fmt: skip
"""Pure Python, so a site has the versions that the game was made with."""
LICENSE_HOLDERS = ("pyodide-cli==0.5.0", "backports.zstd==1.9.0")
"""Pyodide's package has no licence in it. These have its own, Python's and Zstandard's, and never run."""
COMPILER = Path(__file__).with_name("compile.mjs")


def cache_folder() -> Path:
    return platformdirs.user_cache_path("invaders", appauthor=False) / "web" / PYODIDE


def pyodide_folder() -> Path:
    return cached("pyodide", functools.partial(_from_npm, "Pyodide", PYODIDE, PYODIDE_SHA256))


def jpeg_folder() -> Path:
    return cached(f"jpeg-js-{JPEG}", functools.partial(_from_npm, "jpeg-js", JPEG, JPEG_SHA256))


def libraries_folder(more: Iterable[str]) -> Path:
    """`more` are the requirements of a programmer's game."""
    wanted = [*PINNED, *(f"{name}=={metadata.version(name)}" for name in AS_INSTALLED), *sorted(more)]
    return _from_pip("libraries", wanted, f"--python-version={PYTHON}", f"--platform={PLATFORM}")


def licenses_folder() -> Path:
    system = ("--python-version=3.11", "--platform=manylinux2014_x86_64")
    return _from_pip("licences", LICENSE_HOLDERS, "--no-deps", *system)


def _from_npm(name: str, version: str, checksum: str, work: Path) -> Path:
    _run([_tool("npm"), "pack", "--loglevel=error", f"{name.lower()}@{version}"], work, f"download {name}")
    archive = next(work.glob("*.tgz"))
    if hashlib.sha256(archive.read_bytes()).hexdigest() != checksum:
        raise click.ClickException(f"what npm downloaded is not {name} {version}: its checksum differs.")
    with tarfile.open(archive) as files:
        files.extraction_filter = getattr(tarfile, "data_filter", None)
        files.extractall(work)
    return work / "package"


def _from_pip(purpose: str, wanted: Sequence[str], *options: str) -> Path:
    def fetch(work: Path) -> Path:
        command = [sys.executable, "-P", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        # Some versions of pip compare a package's Python with their own.
        command += ["--only-binary=:all:", "--ignore-requires-python", "--no-compile", "--target=packages"]
        _run([*command, *options, *wanted], work, f"download the {purpose}")
        return work / "packages"

    return cached(f"{purpose}-{digest(json.dumps(wanted).encode())}", fetch)


def compiled(sources: Mapping[str, bytes], keeps_docstrings: bool) -> dict[str, bytes]:
    """Bytecode by name, from Pyodide's own Python. Compiling in the player's browser would take seconds."""
    folder = cache_folder() / "bytecode"
    level = 0 if keeps_docstrings else 2
    paths = {name: folder / digest(f"{name} {level} ".encode() + text) for name, text in sources.items()}
    if missing := [name for name, path in paths.items() if not path.exists()]:
        pyodide = pyodide_folder()
        folder.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache_folder()) as temporary:
            work = Path(temporary)
            for name in missing:
                (work / paths[name].name).write_bytes(sources[name])
            job = {"level": level, "names": {paths[name].name: name for name in missing}}
            (work / "job.json").write_text(json.dumps(job), encoding="utf-8")
            _run([_tool("node"), str(COMPILER), str(pyodide)], work, "compile the Python")
            for name in missing:
                (work / paths[name].name).replace(paths[name])
    return {name: path.read_bytes() for name, path in paths.items()}


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def cached(name: str, fetch: Callable[[Path], Path]) -> Path:
    """A folder appears whole or not at all."""
    target = cache_folder() / name
    if not target.is_dir():
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as work:
            made = fetch(Path(work))
            # Another build may have finished first.
            if not target.is_dir():
                made.rename(target)
    return target


def _tool(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise click.ClickException(f"this needs `{name}`, which is not on PATH; install Node.js 20 or later.")
    return path


def _run(command: list[str], folder: Path, purpose: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        advice = " The first build needs the network." if purpose.startswith("download") else ""
        said = "\n".join(done.stderr.strip().splitlines()[-6:])
        raise click.ClickException(f"could not {purpose}.{advice}\n{said}")
