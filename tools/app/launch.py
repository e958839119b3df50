"""An app's size, and how long it takes to show itself."""

import os
import shutil
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

from game.studio.app.build import size_of
from tools.app.proof import PATIENCE, System


def print_figures(system: System, app: Path, launches: int, is_shown: Callable[[], bool]) -> None:
    # The first fills the disk's cache and that of shaders.
    first, *times = (launch_seconds(system, app, is_shown) * 1000 for _ in range(launches + 1))
    print(f"{size_of(app) / 1e6:.0f} MB, and {zipped_size(app, system.results) / 1e6:.0f} MB as .tar.gz")
    print(f"Launch: median {statistics.median(times):.0f} ms, best {min(times):.0f}, first {first:.0f}")
    print(f"Load: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


def launch_seconds(system: System, app: Path, is_shown: Callable[[], bool]) -> float:
    while is_shown():
        time.sleep(0.05)
    start = time.monotonic()
    with system.start(app) as process:
        while not is_shown():
            if process.poll() is not None or time.monotonic() > start + PATIENCE:
                system.end(process)
                sys.exit(f"{app} showed nothing.")
            time.sleep(0.005)
        seconds = time.monotonic() - start
        system.end(process)
    return seconds


def zipped_size(app: Path, folder: Path) -> int:
    return os.path.getsize(shutil.make_archive(str(folder / app.name), "gztar", app.parent, app.name))
