"""Prove and measure an app on Linux: xvfb-run -a -s "-screen 0 1920x1080x24" python -m tools.app [FOLDER]"""

import argparse
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from tools.app.launch import print_figures
from tools.app.proof import Process, build_and_prove, prove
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
        # The screen is black until the menu is on it.
        screen = Screen()
        print_figures(system, arguments.folder.resolve(), arguments.launches, lambda: screen.is_lit(640, 360))
    elif not (prove(system, arguments.folder.resolve()) if arguments.folder else build_and_prove(system)):
        sys.exit("The app failed.")


if __name__ == "__main__":
    main()
