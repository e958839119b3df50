"""What is really heard, on a PulseAudio server of the test's own."""

import functools
import shutil
import tempfile
import wave
from pathlib import Path

import numpy as np
import pytest

from engine import Folders, Music, SceneTree, Sound
from tests.engine.backend.apart import needs, process_with_no_display
from tests.engine.backend.pulse import RATE, pulse_server, variables_for, wait_until

HAS_PULSE = shutil.which("pulseaudio") and shutil.which("parec")
pytestmark = [needs("EGL"), pytest.mark.skipif(not HAS_PULSE, reason="PulseAudio is not installed")]
LEVEL = 4096


@pytest.fixture
def folder():
    """With a short path, as a socket needs."""
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


def write_wave(path, frames):
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.full(frames, LEVEL, "<i2").tobytes())


def player(folder, driver):
    variables = {"PYGLET_AUDIO": f"{driver},silent", "ALSOFT_DRIVERS": "pulse", **variables_for(folder)}
    return process_with_no_display(**variables)


@functools.cache
def stage(folder):
    from engine.backend.mixer import Mixer

    return SceneTree(), Mixer(Folders(assets=[folder]))


def update(folder, seconds=0.0):
    """Returns whether the mixer has a device, and how many voices are in use."""
    import pyglet

    tree, mixer = stage(folder)
    pyglet.app.platform_event_loop.dispatch_posted_events()
    mixer.update(tree.speaker, seconds)
    return mixer.is_working, len(mixer.voices)


def play(folder, pauses):
    tree, _ = stage(folder)
    tree.add(Sound(sound="clip", autoplay=True))
    update(folder)
    for _ in range(pauses):
        for tree.paused in (True, False):
            update(folder)


@pytest.mark.parametrize(("seconds", "pauses"), [(0.03, 0), (0.29, 0), (0.7, 0), (0.2, 1)])
def test_an_effect_of_any_length_is_heard_to_its_end_and_frees_its_voice(folder, seconds, pauses):
    frames = int(seconds * RATE)
    write_wave(folder / "sounds/clip.wav", frames)
    with pulse_server(folder) as heard, player(folder, "pulse") as call:
        call(play, folder, pauses)
        wait_until(lambda: call(update, folder) == (True, 0))
        # The server's resampler keeps the last few frames.
        wait_until(lambda: np.count_nonzero(heard()) >= frames - 32)


def play_panned(folder, pan):
    stage(folder)[0].speaker.play("clip", pan=pan)
    update(folder)


@pytest.mark.parametrize("driver", ["pulse", pytest.param("openal", marks=needs("openal"))])
def test_a_sound_on_the_left_is_quieter_on_the_right(folder, driver):
    write_wave(folder / "sounds/clip.wav", RATE // 2)
    with pulse_server(folder) as heard, player(folder, driver) as call:
        call(play_panned, folder, -0.75)
        wait_until(lambda: call(update, folder) and np.count_nonzero(heard() > LEVEL / 2) > RATE // 4)
        left, right = (np.median(side[side > LEVEL / 8]) for side in (heard(0), heard(1)))
    assert (left, right) == pytest.approx((LEVEL, LEVEL / 4), rel=0.05)


def play_music(folder):
    stage(folder)[0].add(Music(music="tune", fade=0))


def count_threads():
    return len(list(Path("/proc/self/task").iterdir()))


def test_sound_starts_when_the_server_does_and_waiting_for_it_leaks_nothing(folder):
    write_wave(folder / "music/tune.wav", RATE)
    with player(folder, "pulse") as call:
        call(play_music, folder)
        threads = call(count_threads)
        assert {call(update, folder, 5) for _ in range(20)} == {(False, 0)}
        wait_until(lambda: call(count_threads) <= threads)
        with pulse_server(folder) as heard:
            wait_until(lambda: call(update, folder, 5) and heard().any())


@pytest.mark.parametrize("driver", ["pulse", pytest.param("openal,pulse", marks=needs("openal"))])
def test_sound_comes_back_after_the_server_is_restarted(folder, driver, capfd):
    write_wave(folder / "music/tune.wav", RATE)
    with player(folder, driver) as call:
        for _ in range(2):
            with pulse_server(folder) as heard:
                call(play_music, folder)
                wait_until(lambda: call(update, folder, 5) and heard().any())
            wait_until(lambda: call(update, folder, 5) == (False, 0))
    assert "Traceback" not in capfd.readouterr().err
