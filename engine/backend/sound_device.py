"""Whether there is anything to play sound on, as that changes."""

import contextlib
import ctypes
import functools
import importlib
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pyglet
from pyglet import media
from pyglet.media import devices, drivers

SWITCH_INTERVAL = 0.0002
"""XAudio2's thread takes the GIL for each voice in each 10 ms pass. Python's usual wait for it is 5 ms."""
OPENAL_POLL_SECONDS = 0.1
"""How often OpenAL is asked about its voices and its device. Each voice has 0.3 s or more queued."""
ALC_CONNECTED = 0x313
SOUND_CARDS = Path("/dev/snd")


class SoundPlayer(media.Player):  # type: ignore[misc]
    """Plays every frame once.

    pyglet keeps sound in step with the wall clock, for video, by holding or dropping frames. That breaks up
    a sound whose pitch is changed, and after the machine has slept it would decode hours of music at once.
    """

    def _create_audio_player(self) -> None:
        # pyglet's own also sends seven settings for placing a sound in space.
        voice = self._audio_player = drivers.get_audio_driver().create_audio_player(self.source, self)
        voice.set_volume(self.volume)
        voice.set_pitch(self.pitch)
        voice.get_audio_time_diff = lambda audio_time: (0, False)
        if type(voice).__name__ == "PulseAudioPlayer":
            voice.work = functools.partial(_feed_pulse, voice, voice.work)

    def delete(self) -> None:
        # A stream whose server has gone raises, and would again when the player is collected.
        with contextlib.suppress(Exception):
            super().delete()
        self._audio_player = None


def _feed_pulse(voice: Any, work: Callable[[], None]) -> None:
    """The server starts or resumes a stream when it has 0.3 s of it, or when it is told to."""
    # If the server has gone, the mixer finds out by itself.
    with contextlib.suppress(Exception):
        work()
        if voice._pyglet_source_exhausted:
            with voice.driver.mainloop.lock:
                voice.stream.trigger().wait().delete()


class SoundDevice:
    """A driver follows the system's default device by itself, but only while there is one."""

    def __init__(self) -> None:
        self._cards = _cards_changed_at()
        self._adopt(media.get_audio_driver())

    @property
    def is_lost(self) -> bool:
        if self._xaudio is not None:
            return bool(self._xaudio._dead or self._xaudio._engine_callback.has_failed)
        kind = type(self._driver).__name__
        if kind == "PulseAudioDriver":
            return not self._driver.context.is_ready
        if kind == "OpenALDriver":
            return not _is_connected(self._driver, time.monotonic() // OPENAL_POLL_SECONDS)
        return kind == "SilentDriver"

    def reopen(self) -> None:
        """With no player left. Raises if there is still no device, or it is not ready."""
        if self._xaudio is not None:
            if self._xaudio._dead:
                raise OSError("no sound device")
            self._xaudio._shutdown_xaudio2()
            self._xaudio._players.clear()
            _end_pass(self._xaudio._engine_callback)
            self._xaudio._engine_callback.has_failed = False
            self._xaudio._create_xa2()
        elif self.is_lost:
            old = self._driver
            drivers._audio_driver = self._new_driver()
            self._adopt(drivers._audio_driver)
            with contextlib.suppress(Exception):
                old.delete()

    def _adopt(self, driver: Any) -> None:
        self._driver = driver
        if type(driver).__name__ == "OpenALDriver":
            driver.worker._nap_time = OPENAL_POLL_SECONDS
        self._xaudio: Any = getattr(driver, "_xa2_driver", None)
        if self._xaudio is not None:
            sys.setswitchinterval(SWITCH_INTERVAL)
            # pyglet's own recovery pulls the voices from under the players, and then raises.
            pyglet.clock.unschedule(self._xaudio._check_state)
            _watch_for_failure(self._xaudio._engine_callback)

    def _new_driver(self) -> Any:
        """Looks for a device first where it can: a driver that fails to start leaks, or prints errors."""
        outputs = devices.get_audio_device_manager()
        if outputs and outputs.get_default_output() and (xaudio2 := _driver_package("xaudio2")):
            return xaudio2.create_audio_driver()
        cards = _cards_changed_at()
        if cards != self._cards and (openal := _driver_package("openal")):
            self._cards = cards
            return openal.create_audio_driver()
        if sys.platform == "linux" and (pulse := _driver_package("pulse")):
            driver = pulse.PulseAudioDriver()
            with contextlib.suppress(Exception):
                driver.connect()
                return driver
            driver.delete()
        raise OSError("no sound device")


@functools.cache
def _driver_package(name: str) -> Any:
    """None if it is not allowed, or its library is missing. Searching for one again would stall a frame."""
    if name in pyglet.options.audio:
        with contextlib.suppress(Exception):
            return importlib.import_module(f"pyglet.media.drivers.{name}")
    return None


def _cards_changed_at() -> int | None:
    return SOUND_CARDS.stat().st_mtime_ns if SOUND_CARDS.exists() else None


@functools.lru_cache(maxsize=1)
def _reports_disconnection(openal: Any) -> bool:
    return bool(openal.have_extension("ALC_EXT_disconnect"))


@functools.lru_cache(maxsize=1)
def _is_connected(openal: Any, moment: float) -> bool:
    answer = ctypes.c_int(1)
    # Apple's OpenAL cannot tell, and always has the Mac's own speaker.
    if sys.platform != "darwin" and _reports_disconnection(openal):
        drivers.openal.lib_alc.alcGetIntegerv(openal.device._al_device, ALC_CONNECTED, 1, answer)
    return bool(answer.value)


def _watch_for_failure(callback: Any) -> None:
    """After a critical error XAudio2 is dead, and pyglet only prints that."""

    def on_critical_error(*_: object) -> None:
        callback.has_failed = True
        _end_pass(callback)

    callback.has_failed = False
    # In the table that XAudio2 calls through. Registering another object could split a pass between the two.
    methods = callback._vtbl_pointers[0].contents
    methods.OnCriticalError = type(methods.OnCriticalError)(on_critical_error)


def _end_pass(callback: Any) -> None:
    """pyglet holds a lock through each of XAudio2's passes, and one that is cut short keeps it."""
    if callback._lock.locked():
        callback._lock.release()
