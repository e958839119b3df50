"""Replays, saves, a pack and a designer's folder from the second release still open, whole."""

import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from game import SHIPPED, Content, Run
from game.cli.main import main
from game.shell.run.content import content_of_replay
from tests.game.shell.keys import Person
from tests.released import FOLDER, files_of, unpack


def invaders(*words):
    result = CliRunner().invoke(main, list(map(str, words)))
    assert result.exit_code == 0, result.output
    return result.output


@pytest.fixture(scope="module")
def libraries():
    return {}


@pytest.fixture
def scenes_loaded_once(libraries, monkeypatch):
    """The replays of a campaign's stages all carry the same scenes, so they share a library."""

    def shared(content, replay, shown):
        recorded = content_of_replay(content, replay, shown)
        texts = frozenset({**replay.maps, **replay.scenes}.items())
        recorded.library = libraries.setdefault(texts, recorded.library)
        return recorded

    monkeypatch.setattr("game.shell.run.playback.content_of_replay", shared)


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in files_of("replays") if name.startswith("whole/")])
def test_a_whole_campaign_verifies_on_the_kind_of_processor_that_recorded_it(name, tmp_path):
    path = tmp_path / "stored.replay"
    path.write_bytes(files_of("replays")[name])
    # See BULLET_ANGLES_ARE_PORTABLE: with AVX-512, the release itself fails Barrage's.
    environment = {**os.environ, "NPY_DISABLE_CPU_FEATURES": "X86_V4"}
    command = [sys.executable, "-m", "game", "replay", path, "--verify"]
    done = subprocess.run(command, cwd=SHIPPED, env=environment, capture_output=True, text=True)
    assert ": verified: " in done.stdout, done.stdout + done.stderr


def slow_if_a_later_stage(name):
    is_later = name.startswith("stages/") and not name.endswith("_01.replay")
    return pytest.param(name, marks=[pytest.mark.slow] if is_later else [])


@pytest.mark.parametrize(
    "name", [slow_if_a_later_stage(name) for name in files_of("replays") if not name.startswith("whole/")]
)
def test_a_replay_verifies(name, tmp_path, scenes_loaded_once):
    path = tmp_path / "stored.replay"
    path.write_bytes(files_of("replays")[name])
    assert ": verified: " in invaders("replay", path, "--verify")


def test_an_installed_pack_plays_with_its_tunables_and_keeps_its_scores(content, saves_folder):
    me = Person.launch(content, unpack("saves", saves_folder))
    me.choose("Packs")
    assert [(row.text, row.detail) for row in me.menu.buttons[:3]] == [
        ("The trip", "50"),
        ("The trip", "from stage 2"),
        ("Crater", "40"),
    ]
    me.choose("Crater")
    assert me.app.session.content.tunables.invaders.player.speed == 200
    assert me.level.get_node("Flag").texture == "flag"
    assert me.level.score_to_beat == 40
    assert not me.profile.notices
    me.quit()


def test_the_replays_among_the_saves_verify(saves_folder):
    paths = sorted(unpack("saves", saves_folder).glob("replays/**/*.replay"))
    assert len(paths) == 5
    for path in paths:
        invaders("replay", path, "--verify")


def test_a_pack_installs_over_itself_and_keeps_its_name(saves_folder):
    unpack("saves", saves_folder)
    assert "mine/crater" in invaders("install", FOLDER / "mine.pack")
    assert len(list(saves_folder.glob("packs/pack-*.json"))) == 1


def test_the_editor_recovers_what_was_unsaved(tmp_path, saves_folder):
    driver_module = pytest.importorskip("tests.game.studio.editor.driver")
    folder = (tmp_path / "mine").resolve()
    (folder / "levels").mkdir(parents=True)
    (folder / "levels/moon.yaml").write_bytes(b"# Mine.\nscene: levels/invaders\ntitle: Moon\n")
    stored = (FOLDER / "recovery.json").read_text().replace("{FOLDER}", json.dumps(str(folder))[1:-1])
    (saves_folder / "recovery").mkdir(parents=True)
    (saves_folder / "recovery/stored.json").write_text(stored)
    driver = driver_module.Driver(folder, None)
    unsaved = {file.path.name: file.text for file in driver.project.unsaved}
    conflicts = list(driver.project.conflicts)
    driver.close()
    assert unsaved == {
        "moon.yaml": "# Mine.\nscene: levels/invaders\ntitle: Unsaved café\n",
        "tunables.yaml": "invaders:\n  enemies: {drop: 3}\n",
    }
    assert not conflicts


@pytest.mark.slow
def test_a_folder_from_init_passes_check_and_all_that_it_has_starts(tmp_path):
    folder = unpack("init", tmp_path / "mine")
    assert invaders("check", "--data", folder).startswith("No mistakes")
    content = Content(folder)
    playable = [name for name in files_of("init") if name.startswith(("levels/", "campaigns/"))]
    assert len(playable) == 40
    for name in playable:
        run = Run(content, name.removesuffix(".yaml"), seed=1)
        for _ in range(10):
            run.step(["fire"])
        assert run.recorder.replay.ticks == 10
