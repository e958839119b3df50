"""PyInstaller's spec. It runs inside PyInstaller, which has set up its folders."""

import os
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from game.studio.app.build import ICON, START
from game.studio.app.licenses import FOLDER, write_licenses
from game.studio.app.plan import COLLECTION, METADATA, plan_for

# Every Linux desktop has these. Its graphics and sound drivers load them too, and fail on older copies.
FROM_THE_SYSTEM = ("libgcc_s.so", "libstdc++.so", "libz.so", "libX", "libxcb", "libbsd.so", "libmd.so")


def freeze(game: str | None, folder: str) -> None:
    plan = plan_for(game)
    work = Path(folder)
    found = Analysis(
        [str(work / START)],
        # An editable package may be found by an import hook, which PyInstaller does not use.
        pathex=[str(each) for each in plan.import_path if each not in map(Path, sys.path)],
        hiddenimports=list(plan.modules),
        excludes=list(plan.excludes),
    )
    binaries = [each for each in found.binaries if not _is_from_the_system(each[0])]
    # Drop the installed metadata, which names every shipped game and the source folder.
    datas = [each for each in found.datas if not each[0].startswith(f"{COLLECTION}-")]
    sources = [source for _, source, kind in (*found.pure, *binaries) if kind != "SYMLINK" and source]
    for library in write_licenses(work / FOLDER, sources):
        print(f"Warning: no licence was found for {library}; add it to {FOLDER}/.", file=sys.stderr)

    # On macOS a player takes the bundle out of its folder.
    written = [METADATA, FOLDER] if sys.platform == "darwin" else [METADATA]
    staged = (path for name in written for path in (work / name).rglob("*") if path.is_file())
    files = {**plan.files, **{path.relative_to(work).as_posix(): path for path in staged}}
    datas += [(os.path.normpath(place), str(path), "DATA") for place, path in files.items()]

    icon = None if sys.platform == "linux" else str(work / ICON)
    program = EXE(
        PYZ(found.pure), found.scripts, exclude_binaries=True, name=plan.name, console=False, icon=icon
    )
    collected = COLLECT(program, binaries, datas, name=plan.name)
    if sys.platform == "darwin":
        BUNDLE(
            collected,
            name=f"{plan.name}.app",
            icon=icon,
            version=plan.version,
            bundle_identifier=f"{COLLECTION}.{plan.name.replace('_', '-')}",
            info_plist={"CFBundleName": plan.title, "CFBundleDisplayName": plan.title},
        )


def _is_from_the_system(place: str) -> bool:
    """Whether to use the system's copy. A wheel's own copy has a dash and a hash in its name, and is kept."""
    return sys.platform == "linux" and place.startswith(FROM_THE_SYSTEM) and "-" not in place
