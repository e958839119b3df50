from pathlib import Path

import numpy as np
import pytest
import soundfile

from game import SHIPPED, Addon, Content
from game.studio.checking import _plugin_mistakes
from tests.docs.test_engine_pages import write_out
from tests.engine.assets.made_fonts import write_font

SCENE = Path("mine/scenes/s.yaml")


def write(path, content=None):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    if content is None:
        soundfile.write(path, np.sin(np.arange(32_000) / 9) / 4, 16_000)
    else:
        path.write_text(content, encoding="utf-8")
    return path


@pytest.mark.parametrize("suffix", [".wav", ".ogg", ".mp3", ".flac"])
def test_each_format_is_found_with_or_without_its_suffix(invaders, suffix):
    write(f"mine/assets/music/hum{suffix}")
    write(f"mine/assets/sounds/zap{suffix}")
    write(SCENE, f"{{type: Music, music: hum{suffix}, children: {{A: {{type: Sound, sound: zap}}}}}}")
    music = Content("mine").library.load("s").instantiate()
    assert (music.music, music.get_node("A").sound) == ("hum", "zap")


def test_a_released_name_of_shipped_music_still_loads_and_a_wav_still_overrides_it(invaders):
    write(SCENE, "{type: Music, music: title.wav}")
    assert Content("mine").library.load("s").instantiate().music == "title"
    own = write("mine/assets/music/title.wav")
    write("mine/assets/music/title.ogg")
    from engine.backend.missing import read_or_report
    from engine.core.properties import MUSIC

    assert read_or_report(Content("mine").folders, MUSIC, "title", Path) == own
    warning = "mine/assets/music/title.ogg:1:1: warning: title.wav is used instead of this file"
    assert warning in invaders("check mine").output


def test_a_converted_file_keeps_the_suffix_in_its_name(invaders):
    write("mine/assets/music/hum.mp3.wav")
    write(SCENE, "{type: Music, music: hum.mp3}")
    assert Content("mine").library.load("s").instantiate().music == "hum.mp3"


@pytest.mark.parametrize(
    ("file", "line", "message"),
    [
        (
            "hum.ogg",
            "music: hum",
            "2:8: `music`: cannot use mine/assets/music/hum.ogg: it is not a valid WAV, OGG",
        ),
        ("hum.m4a", "music: hum", "export mine/assets/music/hum.m4a as a WAV"),
        ("notes.txt", "music: hum.ogg", "2:8: `music`: there is no file `music/hum.ogg`"),
        ("notes.txt", "loop_start: 2", "2:13: `loop_start` is a point in this node's `music`"),
        ("notes.txt", "loop_end: 1\nloop_start: 2\nmusic: title", "2:11: `loop_end` must be later than"),
    ],
)
def test_a_mistake_about_music_is_located(invaders, file, line, message):
    write(f"mine/assets/music/{file}", "not sound")
    write(SCENE, f"type: Music\n{line}")
    assert message in invaders("check --data mine", SCENE, status=1).output


@pytest.mark.parametrize("point", ["loop_start", "loop_end"])
def test_a_loop_point_must_be_inside_the_music(invaders, point):
    write("mine/assets/music/hum.ogg")
    write(SCENE, f"type: Music\nmusic: hum\n{point}: 1.99")
    invaders("check --data mine", SCENE)
    write(SCENE, f"type: Music\nmusic: hum\n{point}: 88200")
    message = f"`{point}` is past the end of this music, which lasts 2.000 seconds"
    assert f"3:{len(point) + 3}: {message}" in invaders("check --data mine", SCENE, status=1).output


def test_the_manuals_example_passes_check(invaders):
    write_out("assets.md", write("mine/assets/sounds/zap.wav").parents[2])
    write_font(Path("mine/assets/fonts/serif.ttf"))
    write("mine/assets/music/hum.ogg", "").write_bytes((SHIPPED / "assets/music/title.ogg").read_bytes())
    assert "No mistakes" in invaders("check --data mine mine/levels/dawn.yaml mine/levels/dusk.yaml").output


def test_a_games_track_that_a_shipped_one_hides_is_a_mistake_in_any_format(tmp_path):
    write(tmp_path / "assets/music/title.wav")
    content = Content(plugins=[Addon(game="invaders", data=tmp_path)])
    assert any(
        "hides this file" in message and "title" in message for _, message in _plugin_mistakes(content)
    )
