"""A pack has limits in all, and the window goes on while one is installed."""

import multiprocessing
import time

import pytest

from engine import Library
from game.shell.packs import installing
from game.shell.saves.profile import Profile
from game.shell.ui.dropped_files import DroppedFiles
from tests.game.cli.test_packs import zipped
from tests.game.shell.keys import Person

ROW = "type: Node2D\nchildren:\n" + "".join(f"  L{each}: {{type: Label}}\n" for each in range(100))
ROWS = "children:\n" + "".join(f"  R{each}: {{scene: row}}\n" for each in range(100))


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def walls(count):
    """Levels of 10,101 nodes each."""
    levels = {f"levels/wall{each}.yaml": "scene: wall\n" for each in range(count)}
    return zipped({"scenes/row.yaml": ROW, "scenes/wall.yaml": f"type: Level\n{ROWS}", **levels})


def test_too_many_nodes_in_all_are_refused_before_any_level_is_checked(invaders, monkeypatch):
    monkeypatch.delattr(Library, "load")
    assert "limit of 500,000 nodes" in invaders("install", walls(50), status=1).stderr


def test_nodes_that_are_spawned_count_too(invaders, monkeypatch):
    monkeypatch.setattr(installing.archive, "MAX_NODES", 15_000)
    level = "type: Level\nchildren:\n  Maker: {type: Spawner, spawns: wall}\n"
    files = {"scenes/row.yaml": ROW, "scenes/wall.yaml": f"type: Node2D\n{ROWS}", "levels/new.yaml": level}
    assert "limit of 15,000 nodes" in invaders("install", zipped(files), status=1).stderr


def test_too_much_yaml_in_all_is_refused(invaders):
    files = {f"scenes/{each}.yaml": "#" * 3_400_000 for each in range(3)}
    assert "limit of 10 MB" in invaders("install", zipped(files), status=1).stderr


def drop(content, saves, file):
    me = Person.launch(content, saves)
    me.tree.display.window.dropped.append(file)
    me.tree.step()
    return me, me.tree.find(DroppedFiles)


def test_the_menus_answer_and_a_bar_grows_while_a_pack_is_installed(content, saves_folder):
    me, files = drop(content, saves_folder, walls(3))
    me.choose("Options")
    assert me.app.pages
    assert not me.profile.packs.all()
    shares = []
    me.until(lambda: files.installation is None or shares.append(files.installation.share), seconds=600)
    assert shares == sorted(shares)
    assert len(set(shares)) > 3
    assert "wall0" in me.buttons


def test_a_worker_that_dies_is_told_of(content, saves_folder):
    others = set(multiprocessing.active_children())
    me, files = drop(content, saves_folder, walls(3))
    [worker] = set(multiprocessing.active_children()) - others
    worker.kill()
    me.until(lambda: me.app.messages.notice)
    assert ("ended early" in me.app.messages.notice, files.installation) == (True, None)


def test_a_version_that_is_being_played_stays_until_the_player_leaves(content, saves_folder):
    old = installing.install(zipped({}), Profile(saves_folder).packs, content).pack
    me = Person.launch(content, saves_folder)
    me.choose("Packs", "New")
    me.press("escape")
    me.tree.display.window.dropped.append(zipped({"notes.txt": ""}))
    me.until(lambda: me.app.messages.notice or time.sleep(0.01))
    me.tree.step(5)
    assert ("replaces" in me.app.messages.notice, old.folder.is_dir()) == (True, True)
    me.app.leave()
    me.until(lambda: not old.folder.exists() or time.sleep(0.01))
