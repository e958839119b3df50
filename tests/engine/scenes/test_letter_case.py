"""A name in the wrong letter case is the same mistake on every system."""

import os
import unicodedata
from pathlib import Path

import pytest

from engine import Folders


@pytest.fixture(autouse=True)
def disk_that_ignores_case(monkeypatch):
    """As on Windows and macOS."""
    is_folder = os.path.isdir

    def on_disk(path):
        found = Path(Path(path).absolute().anchor)
        for part in Path(path).absolute().parts[1:]:
            names = os.listdir(found) if is_folder(found) else []
            found /= next((name for name in names if folded(name) == folded(part)), part)
        return found

    def folded(name):
        return unicodedata.normalize("NFC", name).lower()

    if os.name != "nt":
        for name in ("exists", "isfile", "isdir"):
            real = getattr(os.path, name)
            monkeypatch.setattr(os.path, name, lambda path, real=real: real(on_disk(path)))


@pytest.mark.parametrize(
    ("scene", "mistake"),
    [
        ("scene: Raft", "1:8: there is no scene `Raft` in scenes/ or levels/; did you mean `raft`?"),
        (
            "scene: Fleet/tug",
            "1:8: there is no scene `Fleet/tug` in scenes/ or levels/; did you mean `fleet/tug`?",
        ),
        (
            "type: Sprite\ntexture: HULL",
            "2:10: `texture`: there is no file `sprites/HULL.png`; did you mean `hull`?",
        ),
        (
            "type: Sound\nsound: Horn",
            "2:8: `sound`: there is no file `sounds/Horn.wav`; did you mean `horn`?",
        ),
    ],
)
def test_a_name_in_the_wrong_case_is_a_located_mistake(desk, scene, mistake):
    desk.write("scenes/fleet/tug.yaml", "type: Node")
    assert desk.mistakes(scene) == [mistake]


def test_a_folder_in_the_wrong_case_is_pointed_out(desk):
    # In two steps, as Wine ignores a change of case alone.
    (desk.folder / "sprites").rename(desk.folder / "moved").rename(desk.folder / "Sprites")
    assert desk.mistakes("type: Sprite\ntexture: hull") == [
        "2:10: `texture`: there is no file `sprites/hull.png`; move or rename Sprites/hull.png to that"
    ]


def test_a_file_in_the_wrong_case_hides_no_shipped_one(desk):
    desk.write("mine/scenes/Raft.yaml", "type: Node")
    desk.write("mine/Assets/sprites/hull.png", b"")
    folders = Folders([desk.folder], [desk.folder]).under("mine")
    assert folders.find("scenes", "raft", ".yaml") == desk.folder / "scenes/raft.yaml"
    assert folders.find("sprites", "hull", ".png") == desk.folder / "sprites/hull.png"


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps the two forms of an accent apart")
def test_an_accent_that_the_disk_stores_apart_is_not_a_wrong_name(desk):
    desk.write("scenes/cafe\u0301.yaml", "type: Node")
    assert desk.library.folders.find("scenes", "caf\u00e9", ".yaml") is not None
