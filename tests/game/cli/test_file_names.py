"""Names and links that one system allows, or spells in its own way."""

import os
import unicodedata
from pathlib import Path

import pytest

from engine import Folders
from game import SHIPPED, Content
from game.studio.reload import Watcher
from tests.game.cli.test_packs import write

PNG = (SHIPPED / "assets/sprites/invaders/life.png").read_bytes()
not_on_windows = pytest.mark.skipif(os.name == "nt", reason="Windows has no such names, and Wine no links")


@pytest.mark.parametrize(("stored", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_an_accent_is_found_however_it_is_spelt(invaders, stored, typed):
    sprite, level = (unicodedata.normalize(typed, name) for name in ("été/café", "forêt"))
    scene = f"scene: levels/invaders\nchildren: {{Cup: {{type: Sprite, texture: {sprite}}}}}"
    files = {"assets/sprites/été/café.png": PNG, "levels/forêt.yaml": scene}
    write(Path("mine"), {unicodedata.normalize(stored, name): data for name, data in files.items()})
    invaders("simulate --data mine --seconds 0.1", level)
    assert Content("mine").folders.find("sprites", sprite.upper(), ".png") is None


@not_on_windows
@pytest.mark.parametrize("name", ["Act 1: Dawn", "A: Dawn", "up\\down", "~draft"])
def test_a_level_that_passes_check_plays_by_its_name(invaders, name):
    write(Path("mine"), {f"levels/{name}.yaml": "scene: levels/invaders"})
    invaders("simulate --data mine --seconds 0.1", name)
    assert ("warning: Windows allows no" in invaders("check mine").output) == (name != "~draft")


@not_on_windows
def test_a_linked_folder_is_listed_and_watched_as_far_as_names_reach(tmp_path):
    assets = write(tmp_path, {"assets/art/eel.png": PNG, "elsewhere/ray.png": PNG}) / "assets"
    (assets / "sprites").mkdir()
    (assets / "sprites/sea").symlink_to(assets / "art")
    (assets / "sprites/out").symlink_to(tmp_path / "elsewhere")
    (assets / "art/up").symlink_to(assets)
    (assets / "art/round").symlink_to(assets / "sprites")
    folders = Folders(assets=[assets])
    assert [name for name in folders.names("sprites", ".png") if name[:3] not in ("ui/", "fx/")] == [
        "sea/eel"
    ]
    watcher = Watcher(folders, [])
    write(assets, {"art/eel.png": PNG + b"\0"})
    write(tmp_path, {"elsewhere/ray.png": PNG + b"\0"})
    assert watcher.changes() == set()
    assert {path.resolve() for path in watcher.changes()} == {assets / "art/eel.png"}
