"""Try the project on Windows Python under Wine. `make test-windows` gives it a screen."""

import argparse
import shutil
import signal
import sys
import time

from tools.windows.app import check_app, time_app
from tools.windows.checks import check_replays, check_screenshots, check_window
from tools.windows.wine import ROOT, SCRIPTS, Wine, windows

CHECKS = {
    "replays": check_replays,
    "screenshots": check_screenshots,
    "window": check_window,
    "app": check_app,
    "launch": time_app,
}
PARTS = ("tests", *CHECKS)
PROGRAMS = ("python", "invaders")
NEEDS = ("wine", "wineserver", "xdotool", "micromamba")
# These start an X server, and the part `window` takes their place.
PYTEST = ("-m", "pytest", "--ignore=tests/window", "-o", "cache_dir=.windows/pytest")
ON_ALL_CORES = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")


def run_part(wine: Wine, part: str, arguments: list[str]) -> bool:
    if part == "tests":
        return wine.run(SCRIPTS / "python.exe", *PYTEST, *ON_ALL_CORES, *arguments, folder=ROOT)
    if part in PROGRAMS:
        return wine.run(SCRIPTS / f"{part}.exe", *arguments, folder=ROOT)
    return CHECKS[part](wine)


def main() -> None:
    words = sys.argv[1:]
    split = words.index("--") if "--" in words else len(words)
    parser = argparse.ArgumentParser(prog="tools.windows", description=__doc__)
    parser.epilog = (
        f"Each ARG goes to pytest, or to the PART {' or '.join(PROGRAMS)}, which runs that program."
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"by default: {' '.join(PARTS)}")
    parts = parser.parse_args(words[:split]).parts or PARTS
    if unknown := [part for part in parts if part not in (*PARTS, *PROGRAMS)]:
        parser.error(f"there is no part {unknown[0]}; choose from {', '.join((*PARTS, *PROGRAMS))}")
    if missing := [program for program in NEEDS if shutil.which(program) is None]:
        sys.exit(f"This needs {', '.join(missing)}. See docs/testing.md.")

    # So that Wine is shut down then too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    failed = []
    with windows() as wine:
        for part in parts:
            start = time.monotonic()
            has_passed = run_part(wine, part, words[split + 1 :])
            print(f"== {part}: {'passed' if has_passed else 'FAILED'} in {time.monotonic() - start:.0f} s")
            if not has_passed:
                failed.append(part)
    if failed:
        sys.exit(f"Failed on Windows: {', '.join(failed)}")


if __name__ == "__main__":
    main()
