"""Times `play --watch` from a save to the changed pixel: `xvfb-run python -m tools.reload_time`."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import ImageGrab

from game import Content
from game.studio.copying import copy_data
from tools.games import GAMES

SAVES = 10
PATIENCE = 30
PATCH = """
children:
  Patch:
    type: CanvasLayer
    layer: 80
    children:
      Paint: {{type: ColorRect, size: [640, 360], color: "#{:02x}{:02x}{:02x}"}}
"""


def wait_for(color: tuple[int, int, int]) -> float:
    start = time.perf_counter()
    while ImageGrab.grab().getpixel((320, 180)) != color:
        if time.perf_counter() - start > PATIENCE:
            sys.exit("The change never showed. The window must be at the top left, as under xvfb-run.")
        time.sleep(0.01)
    return time.perf_counter() - start


def measure(folder: Path, game: str) -> list[float]:
    level = folder / "levels" / f"{game}.yaml"
    text = level.read_text(encoding="utf-8")

    def paint(number: int) -> tuple[int, int, int]:
        color = (10 * number, 200, 99)
        level.write_text(text.replace("\nchildren:\n", PATCH.format(*color), 1), encoding="utf-8")
        return color

    first = paint(0)
    command = [sys.executable, "-m", "game", "play", str(level), "--data", str(folder), "--watch"]
    with subprocess.Popen(command, env={**os.environ, "XDG_DATA_HOME": str(folder)}) as process:
        try:
            wait_for(first)
            times = []
            for number in range(1, SAVES + 1):
                # Uneven, so that saves fall at every point between two polls.
                time.sleep(0.3 + 0.01 * number)
                times.append(wait_for(paint(number)))
            return times
        finally:
            process.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        copy_data(Content(), Path(name))
        for game in GAMES:
            times = measure(Path(name), game)
            print(f"{game:<10}median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")


if __name__ == "__main__":
    main()
