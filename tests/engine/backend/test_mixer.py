import wave

import pytest

from engine import Folders, Music, SceneTree, Sound
from engine.scenes.media import Wave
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
        return {name: player.volume for name, (player, _) in self.mixer.music.items() if player.playing}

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


def test_a_missing_or_broken_sound_is_silent_and_the_next_one_plays(under_openal, assets):
    assert under_openal(play_effects, assets, ["gone", "broken", "../out", "long"]) == (True, 1, 0)


def test_with_no_sound_device_play_goes_on(assets):
    # The driver that writes to a file has no device until it is given one.
    with process_with_no_display(ALSOFT_DRIVERS="wave") as call:
        assert call(play_effects, assets, ["long"] * 3) == (False, 0, 0)


def lose_the_device(assets):
    from unittest import mock

    with Stage(assets) as stage:
        stage.tree.add(Music(music="day", fade=0))
        before = stage.update()
        stage.tree.speaker.play("long")
        with mock.patch("pyglet.media.Player.play", side_effect=OSError):
            return before, stage.update()


def test_a_device_that_fails_in_mid_game_means_silence(under_openal, assets):
    assert under_openal(lose_the_device, assets) == ({"day": 1.0}, {})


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


def read_buffers(samples, loops, size):
    from engine.backend.mixer import WaveSource

    source = WaveSource(Wave(1, 8000, samples), loops)
    return [audio and bytes(audio.data) for audio in (source.get_audio_data(size) for _ in range(3))]


def test_music_loops_inside_a_buffer_so_there_is_no_gap(under_openal):
    assert under_openal(read_buffers, b"aabbcc", True, 8) == [b"aabbccaa", b"bbccaabb", b"ccaabbcc"]


def test_an_effect_ends_after_its_last_sample(under_openal):
    assert under_openal(read_buffers, b"aabbcc", False, 4) == [b"aabb", b"cc", None]
