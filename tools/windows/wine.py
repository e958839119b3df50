"""Setting up Windows Python under Wine with this project's wheel in it, and running its programs."""

import contextlib
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path

import platformdirs
from filelock import FileLock
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]
WORK = Path(os.environ.get("WINDOWS_DIR", ROOT / ".windows")).absolute()
"""This checkout's Wine prefix, its virtual environment, and what the checks write."""
SCRIPTS = WORK / "venv" / "Scripts"
PYTHON_VERSION = "3.12"
LINTERS = ("import-linter", "mypy", "ruff")
# Named because pip on Linux does not follow requirements that are for Windows alone.
WINDOWS_PACKAGES = ("colorama", "pefile", "pywin32-ctypes")


class Wine:
    """Runs Windows programs. `base` is the folder of a Windows Python."""

    def __init__(self, base: Path) -> None:
        self.base = base
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PIP_"))},
            "WINEPREFIX": str(WORK / "prefix"),
            "WINEDEBUG": "-all",
            # No dialog offers to download or debug anything, and the C library is Microsoft's own.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b",
            "WINEPATH": ";".join(map(windows_path, (base, base / "Library" / "bin"))),
            "LC_ALL": "C.UTF-8",
        }

    def start(self, *command: str | Path, folder: Path = WORK) -> subprocess.Popen[str]:
        """Under Wine, Python starts only if its standard streams are pipes."""
        return subprocess.Popen(
            ["wine", *map(str, command)],
            cwd=folder,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def run(self, *command: str | Path, folder: Path = WORK) -> bool:
        """Prints the program's output as it comes, and returns whether it succeeded."""
        with self.start(*command, folder=folder) as process:
            assert process.stdin is not None and process.stdout is not None
            process.stdin.close()
            for line in filter(is_from_windows, process.stdout):
                print(line, end="", flush=True)
        return process.returncode == 0

    def manage(self, *command: str, check: bool = True) -> None:
        """One of Wine's own programs. What they leave running must not hold a pipe of ours open."""
        quiet = subprocess.DEVNULL
        subprocess.run(command, env=self.environment, stdin=quiet, stdout=quiet, stderr=quiet, check=check)


def windows_path(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


def is_from_windows(line: str) -> bool:
    """Linux's sound library complains on the same stream where there is no sound card."""
    return not line.startswith("ALSA lib ")


@contextlib.contextmanager
def windows() -> Iterator[Wine]:
    """Wine, with the checkout as it is now installed from a wheel. One at a time for each checkout."""
    (WORK / "prefix").mkdir(parents=True, exist_ok=True)
    with FileLock(WORK / "lock"):
        wine = Wine(_fetch_python())
        try:
            _boot(wine)
            _install_wheel(wine)
            yield wine
        finally:
            # Ends the programs of this prefix alone.
            wine.manage("wineserver", "--kill", check=False)


def _fetch_python() -> Path:
    """Python with the dependencies. Checkouts that need the same ones share it."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for_tests = [each for each in project["optional-dependencies"]["dev"] if each not in LINTERS]
    # Without their conditions, which pip would judge by Linux.
    requirements = [each.partition(";")[0] for each in (*project["dependencies"], *for_tests)]
    packages = [*requirements, "pip", *WINDOWS_PACKAGES]
    constraints = ROOT / "constraints.txt"
    recipe = repr((PYTHON_VERSION, packages, constraints.read_bytes()))
    cache = platformdirs.user_cache_path("invaders-windows", ensure_exists=True)
    base = cache / hashlib.sha256(recipe.encode()).hexdigest()[:12]
    with FileLock(cache / "lock"):
        if not (base / "ready").exists():
            print(f"Fetching Windows Python {PYTHON_VERSION} into {base}", flush=True)
            shutil.rmtree(base, ignore_errors=True)
            create = ["micromamba", "create", "--quiet", "--yes", "--platform=win-64", f"--prefix={base}"]
            channel = ["--override-channels", "--channel=conda-forge"]
            subprocess.run([*create, *channel, f"python={PYTHON_VERSION}"], check=True)
            # Wine 8 aborts in this module, and Python does without it.
            (base / "DLLs" / "_wmi.pyd").unlink()
            # It is empty, and would hide Lib from a system that ignores letter case.
            shutil.rmtree(base / "lib", ignore_errors=True)
            install = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
            system = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
            where = ["--no-compile", f"--target={base / 'Lib' / 'site-packages'}"]
            subprocess.run([*install, *system, *where, f"--constraint={constraints}", *packages], check=True)
            (base / "ready").touch()
    return base


def _boot(wine: Wine) -> None:
    ready = WORK / "prefix" / "ready"
    wine.manage("wineserver", "--kill", check=False)
    wine.manage("wineserver", "--persistent")
    wine.manage("wineboot")
    if not ready.exists():
        wine.manage("wine", "winecfg", "-v", "win10")
        ready.touch()
    # An app counts on the system's C library, and Wine 8's own lacks functions that numpy calls.
    system_library = WORK / "prefix" / "drive_c" / "windows" / "system32" / "ucrtbase.dll"
    system_library.unlink()
    shutil.copy(wine.base / system_library.name, system_library)


def _install_wheel(wine: Wine) -> None:
    """With Windows' own pip, which checks the wheel's requirements there and makes invaders.exe."""
    venv = SCRIPTS.parent
    shutil.rmtree(venv, ignore_errors=True)
    with tempfile.TemporaryDirectory() as folder:
        (wheel,) = WheelBuilder(str(ROOT)).build(directory=folder, versions=["standard"])
        create = ["-m", "venv", "--without-pip", "--system-site-packages", windows_path(venv)]
        install = ["-m", "pip", "install", "--quiet", "--no-index", "--no-compile", windows_path(Path(wheel))]
        if not (wine.run(wine.base / "python.exe", *create) and wine.run(SCRIPTS / "python.exe", *install)):
            sys.exit("The wheel could not be installed on Windows.")
