import numpy as np
import soundfile

from game import SHIPPED
from tools import audio
from tools.audio import invaders_arcade, ogg

MUSIC = SHIPPED / "assets" / "music"


def test_every_track_has_a_source_and_ships_as_ogg():
    names = {f"{name}.ogg" for area in audio.AREAS.values() for name in area.MUSIC}
    assert {path.name for path in MUSIC.iterdir()} == names


def test_a_shipped_track_is_its_source_to_the_frame():
    source = invaders_arcade.hive()
    shipped, _ = soundfile.read(MUSIC / "invaders_hive.ogg")
    assert len(shipped) == len(source)
    assert np.std(shipped - source) < np.std(source) / 20


def test_rendering_again_changes_a_file_only_if_its_sound_has_changed(tmp_path):
    path, tone = tmp_path / "tone.ogg", np.sin(np.arange(9000) / 9) / 4
    versions = []
    for sound in (tone, tone, tone / 2):
        ogg.write(path, sound)
        versions.append(path.read_bytes())
    assert versions[0] == versions[1] != versions[2]
