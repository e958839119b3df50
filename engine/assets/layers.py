"""Music with layers: `hum_layer1.ogg` and `hum_layer2.ogg` play in step with `hum.ogg` as it builds."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.assets.folders import find_in
from engine.assets.media import BadAsset
from engine.assets.sounds import FRAME_BYTES, LoopingStream, Stream, check_sound

MAX_LAYERS = 4


def layer_files(track: Path) -> list[Path]:
    """Only those beside the track count, so a file that replaces a shipped track gets none of its layers."""
    layers = []
    for number in range(1, MAX_LAYERS + 1):
        path = find_in(track.parent, f"{track.stem}_layer{number}{track.suffix.lower()}")
        if path is None:
            break
        if path.resolve().parent != track.resolve().parent:
            raise BadAsset(f"its layer {path.name} is a link to a file in another folder")
        layers.append(path)
    return layers


def layer_gains(intensity: float, layers: int) -> list[float]:
    """The layers fade in one after another as `intensity` goes from 0 to 1."""
    return [min(1.0, max(0.0, intensity * layers - index)) for index in range(layers)]


class LayeredStream:
    """A looping track and its layers, mixed into one stream so that they cannot drift apart."""

    def __init__(
        self, path: Path, start: float | None = None, end: float | None = None, intensity: float = 0.0
    ) -> None:
        track = Stream(path)
        layers = [_open_layer(each, track.rate) for each in layer_files(path)]
        self.rate = track.rate
        self.stamp = [each.stamp for each in (track, *layers)]
        """Differs once any of its files has been saved again."""
        self.intensity = intensity
        """Another thread may set it. The next read moves to it smoothly."""
        self._gains = layer_gains(intensity, len(layers))
        self._track = LoopingStream(track, start, end)
        points = [frame / track.rate for frame in self._track.points]
        self._layers = [
            LoopingStream(each, *points) if each.frames == track.frames else LoopingStream(each)
            for each in layers
        ]

    @property
    def parts(self) -> list[LoopingStream]:
        """The track, and then its layers."""
        return [self._track, *self._layers]

    def read(self, frames: int) -> bytes:
        """Read that many frames, or fewer if the track is empty."""
        data = self._track.read(frames)
        if not self._layers:
            return data
        total = _levels(data)
        gains = layer_gains(self.intensity, len(self._layers))
        for layer, before, after in zip(self._layers, self._gains, gains, strict=True):
            # A silent layer is read too, which keeps it in step.
            part = layer.read(len(data) // FRAME_BYTES)
            if before or after:
                levels = _levels(part)
                if before != after:
                    levels *= np.linspace(before, after, len(levels), dtype=np.float32)[:, None]
                elif after != 1:
                    levels *= after
                total[: len(levels)] += levels
        self._gains = gains
        return np.rint(total).clip(-32768, 32767).astype(np.int16).tobytes()


def check_music(path: Path, whole: bool) -> None:
    """Raises BadAsset for a track that cannot be played with its layers."""
    for layer in layer_files(path):
        _open_layer(layer, Stream(path).rate).close()
    check_sound(path, whole, loops=True)


def _open_layer(path: Path, rate: int) -> Stream:
    try:
        layer = Stream(path)
    except BadAsset as cause:
        raise BadAsset(f"its layer {path.name} cannot be used: {cause}") from None
    if layer.rate != rate:
        layer.close()
        raise BadAsset(
            f"it is at {rate} Hz and its layer {path.name} at {layer.rate}; export both at one rate"
        )
    return layer


def _levels(data: bytes) -> NDArray[np.float32]:
    return np.frombuffer(data, np.int16).reshape(-1, 2).astype(np.float32)
