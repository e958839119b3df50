import ctypes
import sys
import threading
import wave
from types import SimpleNamespace
from unittest import mock

import pytest

from engine import Folders, Music, SceneTree, Sound
from tests.engine.backend.apart import needs, process_with_no_display

pytestmark = [needs("openal"), needs("EGL")]


def write_wave(path, seconds):
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(b"\x01\x10" * int(8000 * seconds))


@pytest.fixture
def assets(tmp_path):
    for name in ("sounds/long", "sounds/other", "music/day", "music/night"):
        write_wave(tmp_path / f"{name}.wav", 60)
    write_wave(tmp_path / "sounds/short.wav", 30)
    write_wave(tmp_path / "sounds/blip.wav", 0.25)
    (tmp_path / "sounds/broken.wav").write_bytes(b"RIFF")
    return tmp_path


@pytest.fixture(scope="module")
def under_openal():
    with process_with_no_display(ALSOFT_DRIVERS="null") as call:
        yield call


class Stage:
    def __init__(self, assets):
        from engine.backend.mixer import Mixer

        self.tree, self.mixer = SceneTree(), Mixer(Folders(assets=[assets]))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.mixer.stop()

    def update(self, seconds=0.0):
        """Returns how loud each track is."""
        self.mixer.update(self.tree.speaker, seconds)
        return {name: player.volume for name, (player, *_) in self.mixer.music.items() if player.playing}

    def sounding(self):
        self.update()
        return sum(voice.player.playing for voice in self.mixer.voices)


def play_effects(assets, names):
    with Stage(assets) as stage:
        for name in names:
            stage.tree.speaker.play(name)
            stage.update()
        return stage.mixer.is_working, stage.sounding(), len(stage.tree.speaker.effects)


def test_a_thousand_effects_in_a_row_share_a_few_voices(under_openal, assets):
    assert under_openal(play_effects, assets, ["long", "other"] * 500) == (True, 20, 0)


def lengths_left(assets, names):
    with Stage(assets) as stage:
        for name in names:
            stage.tree.speaker.play(name)
            stage.update()
        return [voice.player.source.duration for voice in stage.mixer.voices]


def test_a_long_sound_is_not_cut_off_by_many_short_ones(under_openal, assets):
    assert under_openal(lengths_left, assets, ["long", "other", *["short"] * 100]) == [60, 60, *[30] * 18]


def test_a_short_sound_is_heard_when_long_ones_have_every_voice(under_openal, assets):
    assert under_openal(lengths_left, assets, ["long"] * 20 + ["short"] * 5) == [*[60] * 19, 30]


def play_at_pitch(assets, pitch):
    with Stage(assets) as stage:
        stage.tree.speaker.play("long", pitch=pitch)
        stage.update()
        player = stage.mixer.voices[0].player
        return player.source.audio_format.channels, player.pitch, player.source.duration / player.pitch


@pytest.mark.parametrize("pitch", [0.25, 1.35, 2, 2.5, 4, 16])
def test_any_pitch_is_played_within_what_xaudio2_allows(under_openal, assets, pitch):
    channels, asked_of_driver, seconds = under_openal(play_at_pitch, assets, pitch)
    assert channels == 2
    assert asked_of_driver <= 2
    assert seconds == pytest.approx(60 / pitch)


def test_a_missing_or_broken_sound_is_silent_and_the_next_one_plays(under_openal, assets):
    assert under_openal(play_effects, assets, ["gone", "broken", "../out", "long"]) == (True, 1, 0)


def test_with_no_sound_device_play_goes_on(assets):
    # The driver that writes to a file has no device until it is given one.
    with process_with_no_display(ALSOFT_DRIVERS="wave") as call:
        assert call(play_effects, assets, ["long"] * 3) == (False, 0, 0)


def lose_the_device(assets):
    with Stage(assets) as stage:
        stage.tree.add(Music(music="day", fade=0))
        before = stage.update()
        stage.tree.speaker.play("long")
        with mock.patch("pyglet.media.Player.play", side_effect=OSError):
            during = stage.update()
        return before, during, stage.update(1), stage.update(1)


def test_a_device_that_fails_in_mid_game_is_silent_until_it_is_tried_again(under_openal, assets):
    assert under_openal(lose_the_device, assets) == ({"day": 1.0}, {}, {}, {"day": 1.0})


def plug_in_a_card(assets):
    from engine.backend import sound_device

    sound_device.SOUND_CARDS = assets / "snd"
    # The file that OpenAL writes to is its device.
    with Stage(assets) as stage:
        stage.tree.add(Music(music="day", fade=0))
        heard = [stage.update(5)]
        sound_device.SOUND_CARDS.mkdir()
        return [*heard, stage.update(5)]


def test_a_sound_card_that_was_missing_at_launch_is_used_when_it_comes(assets):
    settings = assets / "alsoft.conf"
    settings.write_text(f"[wave]\nfile={assets}/snd/out.wav\n")
    with process_with_no_display(ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(settings)) as call:
        assert call(plug_in_a_card, assets) == [{}, {"day": 1.0}]


class Methods(ctypes.Structure):
    _fields_ = [("OnCriticalError", ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_long))]


def xaudio2():
    """A stand-in for pyglet's driver. The players are still OpenAL's."""
    callback = SimpleNamespace(_vtbl_pointers=[ctypes.pointer(Methods())], _lock=threading.Lock())
    return mock.Mock(_xa2_driver=mock.Mock(_dead=False, _engine_callback=callback))


def unplug_under_xaudio2(assets):
    import pyglet

    driver = xaudio2()
    xaudio = driver._xa2_driver
    pyglet.clock.schedule(xaudio._check_state)
    with mock.patch("pyglet.media.get_audio_driver", return_value=driver), Stage(assets) as stage:
        stage.tree.add(Music(music="day", fade=0))
        heard = [stage.update()]
        xaudio._dead = True
        heard += [stage.update(5), stage.update(5)]
        xaudio._dead = False
        xaudio._create_xa2.side_effect = [OSError("not ready yet"), None]
        heard += [stage.update(5), stage.update(5), stage.update(5)]
        pyglet.clock.tick()
        return list(map(bool, heard)), [
            name for name, *_ in xaudio.method_calls if "_xa" in name or "state" in name
        ]


def test_xaudio2_is_started_again_when_its_device_is_back_and_ready(under_openal, assets):
    heard, calls = under_openal(unplug_under_xaudio2, assets)
    assert heard == [True, False, False, False, True, True]
    assert calls == ["_shutdown_xaudio2", "_create_xa2"] * 2


def fail_in_mid_pass(assets):
    driver = xaudio2()
    callback = driver._xa2_driver._engine_callback
    with mock.patch("pyglet.media.get_audio_driver", return_value=driver), Stage(assets) as stage:
        stage.tree.add(Music(music="day", fade=0))
        heard = [stage.update()]
        callback._lock.acquire()
        callback._vtbl_pointers[0].contents.OnCriticalError(None, -1)
        assert not callback._lock.locked()
        heard += [stage.update(5), stage.update(5), stage.update(5)]
        return list(map(bool, heard)), driver._xa2_driver._create_xa2.call_count


def test_xaudio2_is_started_again_after_a_critical_error(under_openal, assets):
    assert under_openal(fail_in_mid_pass, assets) == ([True, False, True, True], 1)


def launch_windows_with_no_device(assets):
    from engine.backend import sound_device

    outputs = mock.Mock()
    outputs.get_default_output.side_effect = [None, None, "headphones"]
    package = mock.Mock(create_audio_driver=mock.Mock(return_value=xaudio2()))
    sound_device.devices.get_audio_device_manager = lambda: outputs
    sound_device._driver_package = {"xaudio2": package}.get
    with Stage(assets) as stage:
        working = []
        for _ in range(4):
            stage.update(5)
            working.append(stage.mixer.is_working)
        return working, package.create_audio_driver.call_count, sys.getswitchinterval()


def test_xaudio2_starts_when_the_first_device_comes_and_need_not_wait_long_for_the_gil(assets):
    with process_with_no_display(PYGLET_AUDIO="silent") as call:
        result = call(launch_windows_with_no_device, assets)
    assert result == ([False, False, True, True], 1, pytest.approx(0.0002))


def pause_resume_and_free(assets):
    with Stage(assets) as stage:
        sound = stage.tree.add(Sound(sound="long", autoplay=True))
        counts = [stage.sounding()]
        for stage.tree.paused in (True, False):
            counts.append(stage.sounding())
        sound.free()
        return [*counts, stage.sounding()]


def test_a_sound_pauses_and_ends_with_its_node(under_openal, assets):
    assert under_openal(pause_resume_and_free, assets) == [1, 0, 1, 0]


def change_track(assets):
    with Stage(assets) as stage:
        stage.tree.speaker.music_volume = 0.5
        music = stage.tree.add(Music(music="day", fade=1))
        levels = [stage.update(1)]
        music.play("night")
        return levels + [stage.update(seconds) for seconds in (0.25, 0.5, 0.5)]


def test_music_cross_fades_at_the_chosen_volume(under_openal, assets):
    assert under_openal(change_track, assets) == [
        {"day": 0.5},
        {"day": 0.375, "night": 0.125},
        {"day": 0.125, "night": 0.375},
        {"night": 0.5},
    ]


def save_a_sound_and_then_the_music(assets):
    with Stage(assets) as stage:
        stage.tree.add(Music(music="day"))
        lengths, players = [], []
        for name, seconds in (("sounds/long", 60), ("sounds/long", 50), ("music/day", 40)):
            write_wave(assets / f"{name}.wav", seconds)
            stage.mixer.reload()
            stage.tree.speaker.play("long")
            stage.update()
            lengths.append(stage.mixer.voices[-1].player.source.duration)
            players.append(stage.mixer.music["day"][0])
        return lengths, [player is players[0] for player in players]


def test_a_reload_plays_the_new_sound_and_restarts_only_music_that_changed(under_openal, assets):
    assert under_openal(save_a_sound_and_then_the_music, assets) == ([60, 50, 50], [True, True, False])


def loop_points_in_turn(assets):
    with Stage(assets) as stage:
        players = []
        for start in (2, 2, 3):
            stage.tree.add(Music(music="day", loop_start=start))
            stage.update()
            players.append(stage.mixer.music["day"].player)
        return [player is players[0] for player in players]


def test_a_track_carries_on_unless_its_loop_points_change(under_openal, assets):
    assert under_openal(loop_points_in_turn, assets) == [True, True, False]


def all_that_the_driver_gets(assets, name, pitch):
    """With the wall clock an hour ahead of the sound, as after the machine has slept."""
    with Stage(assets) as stage, mock.patch("pyglet.media.Player.play"):
        stage.tree.speaker.play(name, pitch=pitch)
        stage.update()
        player = stage.mixer.voices[0].player
        player._create_audio_player()
        player._timer.set_time(3600)
        data = b""
        while part := player._audio_player._get_and_compensate_audio_data(4000, len(data)):
            data += bytes(part.data)
        return len(data) // 4, set(data)


@pytest.mark.parametrize(
    ("name", "pitch", "frames"), [("blip", 1, 2000), ("blip", 4, 1000), ("short", 1, 240_000)]
)
def test_the_driver_gets_every_frame_once_whatever_the_clock_says(under_openal, assets, name, pitch, frames):
    assert under_openal(all_that_the_driver_gets, assets, name, pitch) == (frames, {0x01, 0x10})


def read_damaged():
    from engine.assets.media import BadAsset
    from engine.backend.sound_source import SoundSource

    return SoundSource(mock.Mock(side_effect=BadAsset), 8000).get_audio_data(400)


def test_damage_in_mid_file_ends_the_sound_and_not_the_drivers_thread(under_openal):
    assert under_openal(read_damaged) is None
