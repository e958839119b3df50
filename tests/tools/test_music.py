import numpy as np
import pytest
import soundfile

from game import SHIPPED
from tools import audio
from tools.audio import ogg, soundtrack
from tools.audio.loudness import lufs
from tools.audio.soundtrack.render import RHYTHM_BARS, render
from tools.audio.soundtrack.score import Player, Section, notes_of
from tools.audio.synth import RATE, sine, steady

MUSIC = SHIPPED / "assets" / "music"


def test_every_track_has_a_source_and_ships_as_ogg():
    names = {f"{name}.ogg" for area in audio.AREAS.values() for name in area.MUSIC}
    for name, theme in soundtrack.THEMES.items():
        names |= {f"{name}{suffix}.ogg" for suffix in soundtrack.SUFFIXES[: 3 if theme.rhythm else 1]}
    assert {path.name for path in MUSIC.iterdir()} == names


def test_a_shipped_theme_is_its_source_to_the_frame():
    [source] = render(soundtrack.THEMES["ending"])
    shipped, _ = soundfile.read(MUSIC / "ending.ogg")
    assert shipped.shape == source.shape
    assert np.std(shipped - source) < np.std(source) / 4


@pytest.mark.parametrize("name", [name for name in soundtrack.THEMES if name != "ending"])
def test_a_theme_is_a_minute_of_stereo_and_its_layers_stay_in_step(name):
    theme = soundtrack.THEMES[name]
    track, rhythm, layer = (soundfile.info(MUSIC / f"{name}{suffix}.ogg") for suffix in soundtrack.SUFFIXES)
    assert track.channels == 2
    assert track.duration >= 60
    assert track.frames == layer.frames == theme.bars * theme.bar_frames
    assert rhythm.frames == RHYTHM_BARS * theme.bar_frames
    assert track.frames % rhythm.frames == 0


def test_a_part_follows_the_chords_and_repeats_to_fill_its_section():
    player = Player(None, low="C4")
    section = Section("Am | G/B", [player("R 1 F c"), player("E5 | D5", harmony=True)], [], key=1)
    numbers = [note.number - 1 for note in notes_of([section], 4)]
    assert numbers == [69, 60, 76, 60, 64, 69, 71, 62, 74, 62, 67, 71, 72, 71]


def test_a_part_that_does_not_fit_its_section_is_refused():
    with pytest.raises(ValueError, match="2 bars do not fill a section of 3"):
        list(notes_of([Section("C | F | G", [Player(None)("1 | 2")], [])], 4))


def test_loudness_agrees_with_the_standards_test_tone():
    """A full-scale sine of 997 Hz in one channel is -3.01 LUFS."""
    assert lufs(np.stack([sine(steady(997, 2)), np.zeros(2 * RATE)], 1)) == pytest.approx(-3.01, abs=0.05)


def test_rendering_again_changes_a_file_only_if_its_sound_has_changed(tmp_path):
    path, tone = tmp_path / "tone.ogg", np.sin(np.arange(9000) / 9) / 4
    versions = []
    for sound in (tone, tone, tone / 2):
        ogg.write(path, sound)
        versions.append(path.read_bytes())
    assert versions[0] == versions[1] != versions[2]
