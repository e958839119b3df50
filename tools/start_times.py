"""What long music and unusual letters cost the frame that first needs them: python -m tools.start_times"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile

from engine import Folders, Label, Library, SceneTree
from engine.assets import faces
from engine.assets.sounds import Stream
from engine.backend.batch import Batch

RATE = 44_100
MINUTES = 5
RUNS = 5


def milliseconds(action: Callable[[], object], clock: Callable[[], float] = time.thread_time) -> float:
    times = []
    for _ in range(RUNS):
        start = clock()
        action()
        times.append(clock() - start)
    return 1000 * statistics.median(times)


def measure_music(assets: Path, suffix: str) -> None:
    from engine.backend.mixer import Mixer  # It opens the sound device.

    path = assets / "music" / f"{suffix}.{suffix}"
    path.parent.mkdir(exist_ok=True)
    second = np.random.default_rng(0).normal(0, 0.05, (RATE, 2))
    with soundfile.SoundFile(path, "w", RATE, 2) as file:
        for _ in range(60 * MINUTES):
            file.write(second)
    folders = Folders(assets=[assets])

    def start() -> None:
        tree = SceneTree()
        tree.add(Library(folders).parse(f"{{type: Music, music: {suffix}, loop_start: 20}}").instantiate())
        mixer = Mixer(folders)
        mixer.update(tree.speaker, 0)
        assert mixer.music[suffix].player.playing
        mixer.stop()

    def decode() -> None:
        stream = Stream(path)
        while stream.read(RATE):
            pass

    times = " | ".join(f"{milliseconds(action):.0f} ms" for action in (start, decode))
    print(f"| {suffix.upper()} | {path.stat().st_size / 1e6:.0f} MB | {times} |")


def draw_unusual_letters() -> None:
    for cached in vars(faces).values():
        getattr(cached, "cache_clear", lambda: None)()
    codes = (*range(0x391, 0x3A1), *range(0x3B1, 0x3C5), *range(0x410, 0x450), *range(0x4E00, 0x4E64))
    tree = SceneTree()
    tree.add(Label(text="".join(map(chr, codes)), wrap=600))
    batch = Batch(Folders())
    batch.fonts.get("", 0).layout.cache_clear()
    batch.fonts.get("", 0).glyph.cache_clear()
    batch.collect(tree)


if __name__ == "__main__":
    print("| Format | File | Load and start | Decode all of it |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for each in ("wav", "flac", "ogg", "mp3"):
            measure_music(Path(folder), each)
    # By the wall clock, since fontconfig is another process.
    print(f"200 letters from system fonts: {milliseconds(draw_unusual_letters, time.perf_counter):.0f} ms")
