import numpy as np
import pytest
import soundfile

from engine import Music
from engine.assets.layers import LayeredStream, check_music
from engine.assets.media import BadAsset
from engine.backend.playback import MusicFader, channel_gains, take_effects

RATE = 8000


def test_copies_of_a_sound_become_one_at_their_average_place(tree):
    for name, pan in (("pop", -1), ("zap", 7), ("pop", 0.5)):
        tree.speaker.play(name, pan=pan)
    assert [(each.sound, each.pan) for each in take_effects(tree.speaker)] == [("pop", -0.25), ("zap", 1)]
    assert not tree.speaker.effects


def test_panning_turns_down_the_far_side_alone():
    assert [channel_gains(pan) for pan in (-1, 0, 0.25)] == [(1, 0), (1, 1), (0.75, 1)]


def test_intensity_starts_where_it_is_asked_to_and_then_eases(tree):
    music, fader = tree.add(Music(music="day", intensity=0.25)), MusicFader()
    heard = []
    for wanted in (0.25, 1, 1, 0):
        music.set_intensity(wanted)
        fader.update(tree.speaker, 1)
        heard.append(fader.levels["day"].intensity)
    assert heard == [0.25, 0.75, 1, 0.5]


def test_intensity_does_not_take_the_lead_from_a_later_track(tree):
    first, _, fader = tree.add(Music(music="day")), tree.add(Music(music="boss")), MusicFader()
    first.set_intensity(1)
    fader.update(tree.speaker, 1)
    assert list(fader.levels) == ["boss"]


def write(path, samples, rate=RATE):
    path.parent.mkdir(exist_ok=True)
    soundfile.write(path, np.array(samples, np.int16), rate)
    return path


def left(stream, frames):
    return np.frombuffer(stream.read(frames), np.int16)[::2].tolist()


@pytest.fixture
def hum(tmp_path):
    write(tmp_path / "hum_layer1.wav", [10, 20, 30, 40])
    write(tmp_path / "hum_layer2.wav", [100, 200])
    return write(tmp_path / "hum.wav", [1, 2, 3, 4])


@pytest.mark.parametrize(
    ("intensity", "heard"),
    [(0, [1, 2, 3, 4]), (0.25, [6, 12, 18, 24]), (0.5, [11, 22, 33, 44]), (1, [111, 222, 133, 244])],
)
def test_layers_join_in_turn_and_a_short_one_repeats(hum, intensity, heard):
    assert left(LayeredStream(hum, intensity=intensity), 12) == heard * 3


def test_a_layer_that_joins_late_fades_in_and_is_in_step(hum):
    stream = LayeredStream(hum)
    left(stream, 5)
    stream.intensity = 0.5
    assert left(stream, 3) + left(stream, 2) == [2, 18, 44, 11, 22]


def test_a_layer_as_long_as_its_track_shares_its_loop(hum):
    assert left(LayeredStream(hum, 2 / RATE, intensity=0.5), 8) == [11, 22, 33, 44, 33, 44, 33, 44]


def test_loud_layers_clip_instead_of_wrapping(hum):
    write(hum.with_name("hum_layer1.wav"), [32767])
    assert left(LayeredStream(hum, intensity=1), 2) == [32767, 32767]


def test_a_track_in_another_folder_has_none_of_these_layers(hum):
    assert left(LayeredStream(write(hum.parent / "own" / "hum.wav", [5]), intensity=1), 2) == [5, 5]


def test_a_layer_at_another_rate_or_damaged_is_named(hum):
    layer = write(hum.with_name("hum_layer2.wav"), [1], 9000)
    with pytest.raises(BadAsset, match=r"8000 Hz and its layer hum_layer2\.wav at 9000"):
        check_music(hum, whole=False)
    layer.write_text("no")
    with pytest.raises(BadAsset, match=r"its layer hum_layer2\.wav cannot be used"):
        check_music(hum, whole=False)
