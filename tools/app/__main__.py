"""Prove and measure an app on Linux: xvfb-run -a -s "-screen 0 1920x1080x24" python -m tools.app [FOLDER]"""

import argparse
import os
import shutil
import signal
import statistics
import subprocess
import sys
import time
from pathlib import Path

from game.cli.app.build import size_of
from tools.app.proof import PATIENCE, Process, build_and_prove, prove
from tools.app.screen import Screen

ROOT = Path(__file__).parents[2]


class Linux:
    """A player's account: an empty home, and a path with nothing but a message box on it."""

    def __init__(self) -> None:
        self.results = ROOT / "dist" / "proof"
        self._home = self.results / "home"
        shutil.rmtree(self._home, ignore_errors=True)
        self._home.mkdir(parents=True)
        (self._home / "xmessage").symlink_to(shutil.which("xmessage") or sys.exit("This needs xmessage."))

    def invaders(self, *words: str | Path, also_installed: Path | None = None) -> bool:
        path = os.pathsep.join(str(each) for each in (ROOT, also_installed) if each)
        command = [sys.executable, "-m", "game", *words]
        return subprocess.run(command, env={**os.environ, "PYTHONPATH": path}).returncode == 0

    def start(self, app: Path, *words: str | Path, **environment: str) -> Process:
        screen = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ}
        home = str(self._home)
        return subprocess.Popen(
            [app / app.name, *words],
            cwd=home,
            env={"HOME": home, "PATH": home, "ALSOFT_DRIVERS": "null", **screen, **environment},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )

    def double_click(self, app: Path) -> Process:
        return self.start(app)

    def end(self, process: Process) -> None:
        os.killpg(process.pid, signal.SIGKILL)

    def saves(self, app: Path) -> Path:
        return self._home / ".local" / "share" / app.name

    def faults(self, app: Path, process: Process) -> list[str]:
        lines = Path(f"/proc/{process.pid}/maps").read_text().splitlines()
        loaded = {line.split(maxsplit=5)[-1] for line in lines}
        outside = (path for path in loaded if not path.startswith(str(app)))
        faults = [f"it loaded {path}" for path in outside if "python" in path or "site-packages" in path]
        # The music has started by now.
        if not any(path.startswith(str(app)) and "libsndfile" in path for path in loaded):
            faults.append("it has not loaded its own libsndfile")
        return faults


def launch_seconds(system: Linux, app: Path, screen: Screen) -> float:
    """Until the menu is on the screen, which is black without it."""
    while screen.is_lit(640, 360):
        time.sleep(0.05)
    start = time.monotonic()
    with system.start(app) as process:
        while not screen.is_lit(640, 360):
            if process.poll() is not None or time.monotonic() > start + PATIENCE:
                system.end(process)
                sys.exit(f"{app} showed nothing.")
            time.sleep(0.005)
        seconds = time.monotonic() - start
        process.terminate()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools.app", description=__doc__)
    parser.add_argument(
        "folder", nargs="?", type=Path, help="by default, build the collection and a new game"
    )
    parser.add_argument("--launches", type=int, metavar="N", help="only time this many launches of FOLDER")
    arguments = parser.parse_args()
    if arguments.launches and not arguments.folder:
        parser.error("--launches needs FOLDER")
    system = Linux()
    if arguments.launches:
        app = arguments.folder.resolve()
        screen = Screen()
        # The first fills the disk's cache and that of shaders.
        first, *times = (launch_seconds(system, app, screen) * 1000 for _ in range(arguments.launches + 1))
        print(f"{size_of(app) / 1e6:.0f} MB, and {zipped_size(app, system.results) / 1e6:.0f} MB as .tar.gz")
        print(f"Launch: median {statistics.median(times):.0f} ms, best {min(times):.0f}, first {first:.0f}")
        print(f"Load: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    elif not (prove(system, arguments.folder.resolve()) if arguments.folder else build_and_prove(system)):
        sys.exit("The app failed.")


def zipped_size(app: Path, folder: Path) -> int:
    return os.path.getsize(shutil.make_archive(str(folder / app.name), "gztar", app.parent, app.name))


if __name__ == "__main__":
    main()
