"""Builds an app: writes its start files, runs PyInstaller and checks the result."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import click
from PIL import Image, ImageOps

from game.studio.app.licenses import FOLDER, INDEX
from game.studio.app.plan import COLLECTION, METADATA, WINDOW_ICON, Plan, metadata_of

START = "start.py"
ICON = "icon.png"
ICON_SIDE = 1024


def build(plan: Plan, parent: Path) -> Path:
    """Returns the app's folder. An earlier build is replaced only by one that passes `check`."""
    target = parent / plan.name
    if os.path.lexists(target) and not (target / FOLDER / INDEX).is_file():
        raise click.BadParameter(f"{target} exists and is not an app, so nothing was built.", param_hint="-o")
    parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".build-", dir=parent, ignore_cleanup_errors=True) as temporary:
        work = Path(temporary).absolute()
        stage(plan, work)
        game = None if plan.name == COLLECTION else plan.name
        spec = work / "app.spec"
        spec.write_text(f"from game.studio.app.freeze import freeze\n\nfreeze({game!r}, SPECPATH)\n", "utf-8")
        _run_pyinstaller(spec)
        made = work / "dist" / plan.name
        if sys.platform == "darwin":
            # The same files are in the bundle.
            shutil.rmtree(made)
            made.mkdir()
            bundle = f"{plan.name}.app"
            (made.parent / bundle).rename(made / bundle)
        shutil.copytree(work / FOLDER, made / FOLDER, copy_function=shutil.copyfile)
        _check(program_in(made))
        if target.exists():
            target.rename(work / "earlier")
        made.rename(target)
    return target


def program_in(folder: Path) -> Path:
    name = folder.name
    places = {"win32": f"{name}.exe", "darwin": f"{name}.app/Contents/MacOS/{name}"}
    return folder / places.get(sys.platform, name)


def size_of(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def stage(plan: Plan, work: Path) -> None:
    """Write the app's first script, its icon, and metadata that names its games and no others."""
    _write(work / START, "from game.cli.launcher import launch", f"launch({plan.name!r}, {plan.title!r})")
    for name, text in metadata_of(plan).items():
        _write(work / METADATA / name, *text.splitlines())
    with Image.open(plan.files[WINDOW_ICON]) as icon:
        # Enlarged here, since PyInstaller would blur pixel art or leave the large sizes out.
        ImageOps.pad(icon.convert("RGBA"), (ICON_SIDE, ICON_SIDE), Image.Resampling.NEAREST).save(work / ICON)


def _write(path: Path, *lines: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join([*lines, ""]), encoding="utf-8")


def _run_pyinstaller(spec: Path) -> None:
    # -P, so that a `game.py` in the working folder is not taken for ours.
    command = [sys.executable, "-P", "-m", "PyInstaller", str(spec)]
    command += [f"--distpath={spec.parent / 'dist'}", f"--workpath={spec.parent}"]
    if subprocess.run(command, env={"PYI_LOG_LEVEL": "ERROR", **os.environ}).returncode != 0:
        raise click.ClickException("PyInstaller failed, for the reason above.")


def _check(program: Path) -> None:
    """Run the built app's own `check`, to find any missing module or file."""
    done = subprocess.run([program, "check"], input="", capture_output=True, text=True, errors="replace")
    if done.returncode != 0 or "is left out" in done.stderr:
        raise click.ClickException(
            f"the app fails its own `check`, so it was not kept.\n{done.stderr}"
            "An app holds only the game's package and its `dependencies`, and nothing of other games."
        )
