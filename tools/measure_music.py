"""Measure the shipped music as the engine decodes and mixes it: python -m tools.measure_music [PICTURES]

With a folder, it also draws each track's spectrogram there, with no layers above and all of them below.
"""

import sys
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from engine.assets.layers import LayeredStream, layer_files
from engine.assets.sounds import Stream
from tools.audio.loudness import lufs
from tools.audio.mixing import seam
from tools.audio.synth import RATE, Samples, count

MUSIC = Path(__file__).parent.parent / "assets" / "music"
WINDOW = 2048


def heard(path: Path, intensity: float, frames: int) -> Samples:
    data = LayeredStream(path, intensity=intensity).read(frames)
    return np.frombuffer(data, np.int16).reshape(-1, 2) / 32768


def spectrogram(sound: Samples) -> Samples:
    """From 50 Hz to 10 kHz by octaves, over 60 dB, with 20 columns a second."""
    blocks = sliding_window_view(sound.mean(axis=1), WINDOW)[:: count(0.05)] * np.hanning(WINDOW)
    rows = np.rint(np.geomspace(10_000, 50, 184) * WINDOW / RATE).astype(int)
    db = 20 * np.log10(np.abs(np.fft.rfft(blocks))[:, rows].T * 4 / WINDOW + 1e-9)
    return np.asarray(np.clip((db + 82) / 60, 0, 1))


def report(path: Path, pictures: Path | None) -> str:
    frames = Stream(path).frames
    calm = heard(path, 0, frames + RATE)
    full = heard(path, 1, frames + RATE)
    if pictures:
        levels = np.vstack([spectrogram(calm), spectrogram(full)])
        colors = np.dstack([np.clip(1.8 * levels - 0.2, 0, 1), levels**2, levels * (1.3 - levels) * 1.4])
        Image.fromarray((255 * colors).astype(np.uint8)).save(pictures / f"{path.stem}.png")
    figures = (
        f"`{path.stem}`",
        f"{frames / RATE:.0f}",
        f"{lufs(calm[:frames]):.1f}",
        f"{lufs(full[:frames]):.1f}",
        f"{20 * np.log10(max(np.abs(calm).max(), np.abs(full).max())):.1f}",
        f"{np.min(np.corrcoef(calm.T)):.2f}",
        f"{max(seam(calm, frames), seam(full, frames)):.2f}",
        f"{sum(each.stat().st_size for each in (path, *layer_files(path))) / 1000:.0f}",
    )
    return f"| {' | '.join(figures)} |"


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else None
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    print("| Track | Seconds | LUFS | With layers | Peak, dBFS | Left to right | Seam | kB |")
    print("|---" * 8 + "|")
    for track in sorted(MUSIC.glob("*.ogg")):
        if "_layer" not in track.stem:
            print(report(track, folder))
