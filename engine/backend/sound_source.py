"""What pyglet's drivers draw sound from, on a thread of their own."""

from array import array
from collections.abc import Callable
from typing import Any

import numpy as np
from pyglet.media.codecs.base import AudioData, AudioFormat, Source

from engine.assets.media import BadAsset
from engine.assets.sounds import FRAME_BYTES


class SoundSource(Source):  # type: ignore[misc]
    """Plays every `step`th frame that `read` gives. A loop rewinds inside `read`; pyglet's own leaves a gap.

    Always stereo: XAudio2 places a mono sound in space, and overwrites its pitch with a Doppler shift.
    `gains` pan the samples themselves: OpenAL places only mono sounds, and PulseAudio none.
    """

    def __init__(
        self,
        read: Callable[[int], bytes],
        rate: int,
        seconds: float | None = None,
        step: int = 1,
        gains: tuple[float, float] = (1.0, 1.0),
    ) -> None:
        self.audio_format = AudioFormat(2, 16, rate)
        self._read = read
        self._step = step
        self._gains = gains
        self._duration = None if seconds is None else seconds / step

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """pyglet rewinds a source that has ended. This one is never played again."""

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> Any:
        try:
            data = self._read(num_bytes // FRAME_BYTES * self._step)
        except BadAsset:
            # An exception would end the one thread that feeds every voice.
            return None
        if self._step > 1:
            data = array("i", data)[:: self._step].tobytes()
        if self._gains != (1.0, 1.0):
            samples = np.frombuffer(data, np.int16).copy()
            for side, gain in enumerate(self._gains):
                if gain != 1:
                    samples[side::2] = samples[side::2] * np.float32(gain)
            data = samples.tobytes()
        return AudioData(data, len(data)) if data else None
