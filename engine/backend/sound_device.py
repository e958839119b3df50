"""Whether there is anything to play sound on, as that changes."""

from typing import Any

import pyglet
from pyglet import media


class Player(media.Player):  # type: ignore[misc]
    """Plays every frame once.

    pyglet keeps sound in step with the wall clock, for video, by holding or dropping frames. That breaks up
    a sound whose pitch is changed, and after the machine has slept it would decode hours of music at once.
    """

    def _create_audio_player(self) -> None:
        super()._create_audio_player()
        self._audio_player.get_audio_time_diff = lambda audio_time: (0, False)


class SoundDevice:
    """Most drivers follow the system's default device by themselves. XAudio2 must be started again."""

    def __init__(self, driver: Any) -> None:
        self.exists = driver is not None and "Silent" not in type(driver).__name__
        self._xaudio = getattr(driver, "_xa2_driver", None)
        if self._xaudio is not None:
            # pyglet's own recovery pulls the voices from under the players, and then raises.
            pyglet.clock.unschedule(self._xaudio._check_state)

    @property
    def is_lost(self) -> bool:
        return self._xaudio is not None and bool(self._xaudio._dead)

    def reopen(self) -> None:
        """With no player left. Raises what the driver raises if the device is not ready."""
        if self._xaudio is not None:
            self._xaudio._shutdown_xaudio2()
            self._xaudio._players.clear()
            self._xaudio._create_xa2()
