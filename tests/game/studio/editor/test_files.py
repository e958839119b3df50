"""Nothing is lost: saving, closing, kills, and other programs."""

import json
import subprocess
import sys

import pytest

from game import Content
from game.shell.manifest import SHIPPED
from game.shell.packs.installing import try_out
from game.shell.run.run import Run
from game.studio.editor.model import Editor
from game.studio.editor.new_files import new_level
from game.studio.editor.recovery import Recovery
from tests.game.studio.editor.driver import Driver

LEVEL = "# Mine.\nscene: levels/invaders\ntitle: Moon\n"
KILLED = """
import os, sys
from pathlib import Path
from tests.game.studio.editor.driver import Driver

driver = Driver(Path(sys.argv[1]), "moon")
with driver.project.edit():
    driver.project.file.set(".", "title", "Unsaved")
driver.ui.poll()
os._exit(9)
"""


@pytest.fixture
def moon(tmp_path):
    path = tmp_path / "mine/levels/moon.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(LEVEL)
    return path


def retitle(driver, title="Unsaved"):
    with driver.project.edit():
        driver.project.file.set(".", "title", title)
    driver.frames()


def wait_for_polls(driver):
    for _ in range(3):
        driver.ui.poll()
    driver.frames(3)


def leave_unsaved(tmp_path, target="moon"):
    driver = Driver(tmp_path / "mine", target)
    retitle(driver)
    driver.close(keeps_unsaved=True)


def test_saving_a_shipped_scene_makes_an_own_copy_which_opens_from_then_on(edit, tmp_path):
    shipped = SHIPPED / "data/levels/pincer.yaml"
    before = shipped.read_text()
    driver = edit("pincer")
    retitle(driver, "Claw")
    driver.press("ctrl+s")
    copy = tmp_path / "mine/levels/pincer.yaml"
    assert shipped.read_text() == before
    assert copy.read_text() == before.replace("title: Pincer", "title: Claw")
    assert edit(shipped).project.file.path == copy


@pytest.mark.parametrize(
    ("answer", "is_done", "title"),
    [("Save", True, "Unsaved"), ("Don't save", True, "Moon"), ("Cancel", False, "Moon")],
)
def test_closing_with_unsaved_work_asks(edit, moon, saves_folder, answer, is_done, title):
    driver = edit("moon")
    retitle(driver)
    driver.press("ctrl+q")
    assert not driver.ui.is_done
    driver.click(answer)
    assert driver.ui.is_done == is_done
    assert f"title: {title}" in moon.read_text()
    driver.ui.poll()
    assert len(list(saves_folder.glob("recovery/*.json"))) == (not is_done)


def test_a_save_that_fails_keeps_the_editor_open_and_says_why(edit, tmp_path):
    driver = edit("pincer")
    (tmp_path / "mine").write_text("in the way")
    retitle(driver)
    driver.press("ctrl+q")
    driver.click("Save")
    assert not driver.ui.is_done
    assert "Cannot write this file" in driver.text


def test_closing_the_last_scene_leads_to_the_first_screen(edit, moon):
    driver = edit("moon")
    driver.press("ctrl+w")
    driver.click("levels/moon")
    assert driver.project.file.path == moon


def test_work_comes_back_after_a_kill_as_an_edit_that_can_be_undone(edit, moon):
    assert subprocess.run([sys.executable, "-c", KILLED, moon.parent.parent], check=False).returncode == 9
    driver = edit()
    assert driver.project.file.text == LEVEL.replace("Moon", "Unsaved")
    assert moon.read_text() == LEVEL
    driver.press("ctrl+z")
    assert driver.project.file.text == LEVEL


def test_a_recovery_file_of_format_1_opens(edit, moon, saves_folder):
    (saves_folder / "recovery").mkdir(parents=True)
    new = str(moon.with_name("new.yaml"))
    entry = {"path": new, "home": new, "is_scene": True, "began_as": "", "text": "type: Node2D\n"}
    record = {"kind": "editor recovery", "format": 1, "folder": str(moon.parent.parent), "files": [entry]}
    (saves_folder / "recovery/old.json").write_text(json.dumps(record))
    assert [file.text for file in edit().project.unsaved] == ["type: Node2D\n"]


@pytest.mark.parametrize(
    "spoil", [lambda text: text[:40], lambda text: text.replace('"format": 1', '"format": 2')]
)
def test_a_damaged_or_newer_recovery_file_is_left_alone(edit, moon, saves_folder, tmp_path, spoil):
    leave_unsaved(tmp_path)
    [path] = saves_folder.glob("recovery/*.json")
    path.write_text(text := spoil(path.read_text()))
    assert not edit().project.unsaved
    assert path.read_text() == text


def test_a_second_editor_does_not_take_the_work_of_one_that_runs(edit, moon, saves_folder):
    driver = edit("moon")
    retitle(driver)
    driver.ui.poll()
    assert Recovery(Editor(moon.parent.parent), saves_folder / "recovery").restore() == []


def test_recovered_work_asks_if_the_file_changed_meanwhile(edit, moon, tmp_path):
    leave_unsaved(tmp_path)
    moon.write_text(LEVEL + "order: 4\n")
    driver = edit()
    assert driver.has("Keep mine")
    assert not driver.project.save()
    assert "order: 4" in moon.read_text()


def test_a_file_that_another_program_changes_is_read_again(edit, moon):
    driver = edit("moon")
    moon.write_text(LEVEL + "children:\n  Formation: {rows: 1}\n")
    wait_for_polls(driver)
    assert len(driver.project.scene.nodes["Formation"].enemies) == 11
    assert not driver.project.unsaved


def test_so_is_a_scene_that_it_includes(edit, moon):
    driver = edit("moon")
    text = (SHIPPED / "data/levels/invaders.yaml").read_text()
    moon.with_name("invaders.yaml").write_text(text.replace("rows: 5", "rows: 2"))
    wait_for_polls(driver)
    assert len(driver.project.scene.nodes["Formation"].enemies) == 22


def test_an_outside_change_that_is_not_yaml_is_told_of_and_followed_once_mended(edit, moon):
    driver = edit("moon")
    moon.write_text(LEVEL + "order: [\n")
    wait_for_polls(driver)
    assert "cannot be read" in driver.text
    moon.write_text(LEVEL + "order: 14\n")
    wait_for_polls(driver)
    assert driver.project.file.get(".", "order") == 14


@pytest.mark.parametrize(
    ("answer", "kept", "other"), [("Keep mine", "Unsaved", "Theirs"), ("Take theirs", "Theirs", "Unsaved")]
)
def test_when_both_have_changed_it_asks_and_undo_has_the_other(edit, moon, answer, kept, other):
    driver = edit("moon")
    retitle(driver)
    moon.write_text(LEVEL.replace("Moon", "Theirs"))
    wait_for_polls(driver)
    driver.click(answer)
    driver.press("ctrl+s")
    assert moon.read_text() == LEVEL.replace("Moon", kept)
    driver.press("ctrl+z")
    assert driver.project.file.get(".", "title") == other


def test_a_save_just_after_an_outside_change_asks_too(edit, moon):
    driver = edit("moon")
    retitle(driver)
    moon.write_text(LEVEL.replace("Moon", "Theirs"))
    driver.press("ctrl+s")
    assert driver.has("Keep mine")
    assert "Theirs" in moon.read_text()


@pytest.mark.parametrize("game", ["invaders", "barrage", "haunt"])
def test_a_new_level_has_no_mistakes_and_plays(tmp_path, game):
    project = Editor(tmp_path / "mine")
    new_level(project, project.content.catalog.get(game), "Dédale: no. 1")
    assert project.file.path == tmp_path / "mine/levels/dédale_no_1.yaml"
    assert (project.problems, project.game.name) == ([], game)
    run = Run(Content(tmp_path / "mine"), project.file.path)
    run.tree.step(120)
    assert run.level.title == "Dédale: no. 1"


@pytest.mark.parametrize(
    ("title", "cause"), [("Pincer", "is taken"), ("?!", "a letter or a digit"), ("con", "on Windows")]
)
def test_a_new_level_refuses_a_name_that_cannot_be_used(edit, tmp_path, title, cause):
    driver = edit()
    driver.click("new:invaders")
    driver.type(title)
    driver.press("enter")
    assert cause in driver.text
    assert not (tmp_path / "mine").exists()


def test_open_finds_a_scene_by_search(edit):
    driver = edit()
    driver.press("ctrl+o")
    driver.type("arcade saucer")
    driver.press("enter")
    assert driver.project.file.path.name == "saucer.yaml"


def test_a_new_scene_has_the_root_that_was_chosen(edit, tmp_path):
    driver = edit()
    driver.press("ctrl+shift+n")
    driver.type("Attacks/Big spiral")
    driver.click("Attack")
    driver.click("Create")
    assert (tmp_path / "mine/scenes/attacks/big_spiral.yaml").read_text() == "format: 1\ntype: Attack\n"


def make_pack(driver, folder):
    driver.click("File")
    driver.click("Make a pack...")
    driver.type("Far Side")
    driver.fill("Folder", str(folder))
    driver.frames()


def test_a_pack_holds_the_unsaved_work_and_is_named_after_its_title(edit, moon, tmp_path):
    driver = edit("moon")
    retitle(driver)
    make_pack(driver, tmp_path)
    pack = try_out(tmp_path / "far_side.pack", Content())
    assert (pack.name, [offer.title for offer in pack.offers]) == ("far_side", ["Unsaved"])
    assert "A friend installs it" in driver.text


def test_a_pack_with_a_mistake_is_refused_with_its_line(edit, moon, tmp_path):
    moon.write_text(LEVEL + "oder: 3\n")
    driver = edit()
    make_pack(driver, tmp_path)
    assert "moon.yaml:4:1" in driver.text
    assert not (tmp_path / "far_side.pack").exists()


def test_a_tab_turns_to_its_scene_with_the_unsaved_edits(edit, moon):
    driver = edit("moon")
    retitle(driver)
    driver.project.open(driver.project.path_of("pincer"))
    driver.frames(3)
    assert driver.project.file.path.name == "pincer.yaml"
    driver.click("moon.yaml", across=0.3)
    assert driver.project.file.get(".", "title") == "Unsaved"
