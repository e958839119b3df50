"""PNG and GIF screenshots of a run."""

import io
from pathlib import Path

from PIL import Image

from engine import TICKS_PER_SECOND, Folders
from engine.assets.files import write_atomically
from engine.backend.offscreen import Offscreen
from game.shell.run.run import Run
from game.shell.run.script import Player

TICKS_PER_GIF_FRAME = 3
PALETTE_SAMPLES = 8
KMEANS_THRESHOLD = 5000


def write_screenshot(
    run: Run, folders: Folders, player: Player, output: Path, at: float, seconds: float | None, scale: int
) -> None:
    """Write a PNG or, with `seconds`, a GIF."""
    screen = Offscreen(folders)
    frames = []
    ticks = round(at * TICKS_PER_SECOND)
    for _ in range(max(1, round((seconds or 0) * TICKS_PER_SECOND / TICKS_PER_GIF_FRAME))):
        for _ in range(ticks):
            run.step(player(run))
        frames.append(screen.capture(run.tree))
        ticks = TICKS_PER_GIF_FRAME
    screen.close()
    file = io.BytesIO()
    size = (frames[0].width * scale, frames[0].height * scale)
    if seconds is None:
        frames[0].resize(size, Image.Resampling.NEAREST).save(file, "PNG", optimize=True)
    else:
        # One palette for all frames avoids flicker, and lets the GIF store only what moves.
        palette = _palette(frames[:: max(1, len(frames) // PALETTE_SAMPLES)])
        first, *rest = (
            frame.quantize(palette=palette, dither=Image.Dither.NONE).resize(size, Image.Resampling.NEAREST)
            for frame in frames
        )
        duration = 1000 * TICKS_PER_GIF_FRAME // TICKS_PER_SECOND
        first.save(file, "GIF", save_all=True, append_images=rest, duration=duration, loop=0)
    write_atomically(output, file.getvalue())


def _palette(samples: list[Image.Image]) -> Image.Image:
    width, height = samples[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, index * height))
    # MAXCOVERAGE keeps small bright details, and k-means then improves soft gradients.
    return sheet.quantize(255, Image.Quantize.MAXCOVERAGE, KMEANS_THRESHOLD, dither=Image.Dither.NONE)
