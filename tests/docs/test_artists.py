"""The tutorial in docs/packs.md, followed to the letter."""

import re
import shutil
import zipfile

import pytest

from game import SHIPPED
from game.shell.run.content import content_of_pack
from game.shell.saves.packs import Packs
from tests.game.playing import Played, follow_tutorial


def save_the_frog(prose):
    if found := re.search(r"\((images/\S+)\)\.\nSave the picture as `(\S+)`", prose):
        shutil.copy(SHIPPED / "docs" / found[1], found[2])


@pytest.mark.usefixtures("shipped_files_unchecked")
def test_the_tutorial_ends_in_a_pack_that_plays_without_its_folder(
    tmp_path, monkeypatch, content, saves_folder
):
    monkeypatch.chdir(tmp_path)
    follow_tutorial("packs.md#From your art to a friend's machine", save_the_frog)
    assert set(zipfile.ZipFile("pond.pack").namelist()) == {
        "pack.json",
        "levels/night.yaml",
        "scenes/frog.yaml",
        "assets/maps/pond.tmx",
        "assets/sprites/frog.png",
    }
    shutil.rmtree("pond")

    [pack] = Packs(saves_folder, print).all()
    run = Played(content_of_pack(content, pack.name, pack.folder), "levels/night")
    grandma = run.level.get_node("House/Grandma")
    frog = run.level.get_node("House/Frog7/Look")
    run.until(lambda: grandma.position.x > 148, "right")
    run.tap("grab")
    assert frog.animation == "hop"
    run.hold(1)
    assert frog.animation == "sit"
    run.finish(bot=True)
    assert run.level.result == "won"
