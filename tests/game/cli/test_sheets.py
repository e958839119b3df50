import json
import re
import shutil

import pytest
import soundfile

from tests.engine.assets.test_sounds import add_sampler_loop
from tests.engine.sheet_files import aseprite, export, gif, grid, tag
from tests.game.playing import manual

LEVEL = """\
type: Level
children:
  Eel: {type: AnimatedSprite, texture: eel, animation: bite}
  Clock: {type: Timer, wait_time: 30, autostart: true}
connections:
  - {signal: Eel.animation_finished, to: Eel, set: {texture: puff, animation: "", loop: false}}
  - {signal: Eel.finished, to: .add_points, args: {points: 10}}
  - {signal: Clock.timeout, to: .win}
"""


@pytest.fixture
def own(tmp_path):
    files = {
        "levels/pond.yaml": LEVEL.encode(),
        "assets/sprites/eel.png": grid(3),
        "assets/sprites/eel.json": export([100, 250, 300], [tag("bite", 1, 2, repeat=2)]),
        "assets/sprites/puff.gif": gif([200, 400]),
    }
    for name, data in files.items():
        (tmp_path / "own" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "own" / name).write_bytes(data)
    return tmp_path / "own"


def test_a_replay_carries_the_times_of_its_sheets(invaders, own, tmp_path):
    invaders("simulate pond --data own --seconds 3 --record a.replay")
    (own / "assets/sprites/puff.gif").write_bytes(gif([5000, 5000]))
    assert "score 20" in invaders("replay a.replay --verify --data own").output
    shutil.rmtree(own)
    assert "score 20" in invaders("replay a.replay --verify").output
    replay = json.loads((tmp_path / "a.replay").read_text())
    replay["scenes"]["assets/sprites/eel"] = '{"durations": []}'
    (tmp_path / "a.replay").write_text(json.dumps(replay))
    assert "times recorded for `eel` are damaged" in invaders("replay a.replay --verify", status=1).output


def test_sheets_travel_in_a_pack(invaders, own):
    invaders("pack own -o own.pack")
    shutil.rmtree(own)
    invaders("install own.pack")
    invaders("simulate own/pond --seconds 3 --record a.replay")
    assert "score 20" in invaders("replay a.replay --verify").output


def test_check_takes_a_sheet_s_files_by_their_paths(invaders, own):
    assert "warning" not in invaders("check own/assets/sprites/eel.json own/assets/sprites/puff.gif").output
    (own / "assets/sprites/eel.png").write_bytes(grid(2))
    assert "export both again" in invaders("check own/assets/sprites/eel.json", status=1).output
    (own / "eel.aseprite").write_bytes(b"\0\1\0\0\xe0\xa5")
    assert "Export Sprite Sheet" in invaders("check own/eel.aseprite", status=1).output


def test_check_still_reads_a_scene_that_is_json(invaders, own):
    (own / "jar.json").write_text('{"type": "Sprite", "frames": "many"}')
    assert "jar.json:1:" in invaders("check own/jar.json", status=1).output


def test_the_scenes_on_the_page_pass_check(invaders, tmp_path):
    page = manual("assets.md#Sprites")
    scenes = re.findall(r"^```yaml\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    assert scenes
    for text in scenes:
        (tmp_path / "scene.yaml").write_text(text)
        assert "warning" not in invaders("check scene.yaml").output


def test_check_tells_of_the_json_of_a_sheet_that_no_scene_names(invaders, own):
    sprites = own / "assets/sprites"
    (sprites / "ray.png").write_bytes(grid(2))
    (sprites / "ray.json").write_text('{"regions": []}')
    assert "ray.json:1:1: warning: it is not read" in invaders("check --data own").output
    (sprites / "ray.json").write_bytes(export([50, 50], [tag("a", 0, 0), tag("a", 1, 1)]))
    assert "warning: the tag 'a' is there more than once" in invaders("check --data own").output
    (sprites / "ray.json").write_text(json.dumps(aseprite(["a (Body).ase", "a (Hat).ase"])))
    assert "Split Layers off" in invaders("check own/assets/sprites/ray.json", status=1).output


def test_music_with_a_bad_loop_is_refused_by_check_and_plays_with_a_warning(invaders, own):
    (own / "assets/music").mkdir()
    soundfile.write(own / "assets/music/hum.wav", [0.1] * 4000, 8000)
    add_sampler_loop(own / "assets/music/hum.wav", 5000, 9000)
    (own / "levels/pond.yaml").write_text("{type: Level, children: {Theme: {type: Music, music: hum}}}")
    assert "hum.wav: its loop reaches sample 9,001" in invaders("simulate pond --data own --seconds 1").output
    assert "set the loop again" in invaders("check own/assets/music/hum.wav", status=1).output
