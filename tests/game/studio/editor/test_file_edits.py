"""Save As, duplicate, rename and delete, and the files that follow a rename."""

import os
import random
import time
from pathlib import Path

import pytest

from engine import ContentError, SceneFile
from game.studio.checking import check_all
from game.studio.editor import file_edits
from game.studio.editor.model import Editor
from game.studio.editor.node_edits import NodeEdits
from game.studio.editor.rechecking import Rechecker
from game.studio.packing import make_pack

FILES = {
    "scenes/post.yaml": "type: Node2D\nchildren:\n  Lamp: {type: Timer, autostart: true}  # blinks\n",
    "levels/base.yaml": """\
# Ñandú
type: Level
children:
  Left: &side
    scene: &part post   # a post
  Right: *side
  Maker: {type: Spawner, spawns: "scenes/post.yaml"}
  Sign: {type: Label, text: post}
  Mood:
    type: States
    children:
      Calm: {type: Node}
      Wild: {type: Node}
""",
    "levels/child.yaml": """\
scene: levels/base\r
children:\r
  Left:   # moved\r
    position: [9, 9]\r
    children: {Lamp: {wait_time: 3}}\r
  Mood: {first: Wild}\r
  Left_over: {type: Counter, reads: ../Left/Lamp.time_left}\r
  Script:\r
    type: Sequence\r
    steps:\r
      - call: "%Left/Lamp.start"\r
connections:\r
  - {signal: Left/Lamp.timeout, to: Mood.go_to, args: {state: Wild}}\r
""",
    "levels/tour/last.yaml": "scene: child\nchildren: {Left: {visible: false}}\n",
    "campaigns/tour.yaml": """\
type: Campaign
parts:
  - stage: base  # first
  - stage: {scene: levels/child, children: {Left: {rotation: 5}}}
  - one_of: [base, tour/last]
connections:
  - {signal: .stage_started, when: {level: [base, child]}, to: .add_points, args: {points: 1}}
""",
    "scenes/other.yaml": "type: Node2D\nchildren: {Left: {type: Label, text: base}}\n",
}


@pytest.fixture
def folder(tmp_path):
    for name, text in FILES.items():
        (tmp_path / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "mine" / name).write_bytes(text.encode())
    return tmp_path / "mine"


@pytest.fixture
def project(folder):
    project = Editor(folder)
    project.open(folder / "levels/base.yaml")
    return project


def texts(folder):
    paths = (path for path in folder.rglob("*.yaml") if file_edits.TRASH not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes().decode() for path in paths}


def mistakes(folder):
    found = Rechecker(folder).mistakes({})
    return [each for each in found if not each.message.startswith("warning")]


def retitle(project, title):
    with project.edit():
        project.file.set(".", "title", title)


def test_renaming_a_file_changes_only_the_names_of_it_and_one_undo_takes_all_back(project, folder):
    file_edits.rename(project, folder / "scenes/post.yaml", "Street/Lamp post")
    expected = dict(FILES)
    expected["scenes/street/lamp_post.yaml"] = expected.pop("scenes/post.yaml")
    base = FILES["levels/base.yaml"].replace("&part post", "&part street/lamp_post")
    expected["levels/base.yaml"] = base.replace("scenes/post.yaml", "scenes/street/lamp_post")
    assert (texts(folder), mistakes(folder), project.unsaved) == (expected, [], [])
    project.undo()
    assert (texts(folder), project.has_mistakes) == (FILES, False)
    assert not (folder / "scenes/street").exists()
    project.redo()
    assert texts(folder) == expected


def test_a_renamed_level_is_followed_by_its_heirs_and_by_stages(project, folder):
    retitle(project, "Unsaved")
    file_edits.rename(project, folder / "levels/base.yaml", "root")
    now = texts(folder)
    for name in ("levels/child.yaml", "campaigns/tour.yaml"):
        assert now[name] == FILES[name].replace("base", "root")
    assert now["scenes/other.yaml"] == FILES["scenes/other.yaml"]
    assert (project.file.path.name, project.file.get(".", "title")) == ("root.yaml", "Unsaved")


def test_a_renamed_campaign_takes_its_own_levels_along(project, folder):
    file_edits.rename(project, folder / "campaigns/tour.yaml", "trip")
    assert "one_of: [base, trip/last]" in texts(folder)["campaigns/trip.yaml"]
    assert ("levels/trip/last.yaml" in texts(folder), mistakes(folder)) == (True, [])
    project.undo()
    assert texts(folder) == FILES


@pytest.mark.parametrize(
    ("scene", "node", "users"),
    [
        ("levels/base", "Left", ["levels/child", "levels/tour/last", "campaigns/tour"]),
        ("levels/base", "Mood/Wild", ["levels/child"]),
        ("scenes/post", "Lamp", ["levels/child"]),
    ],
)
def test_renaming_a_node_updates_the_files_that_use_it(project, folder, scene, node, users):
    old = node.rpartition("/")[2]
    project.open(folder / f"{scene}.yaml")
    assert NodeEdits(project).rename(node, "New")
    assert (project.selection, texts(folder)) == ([node.replace(old, "New")], FILES)
    project.save()
    expected = dict(FILES)
    for name in (f"{each}.yaml" for each in (scene, *users)):
        expected[name] = FILES[name].replace(old, "New").replace("New_over", "Left_over")
    assert (texts(folder), mistakes(folder)) == (expected, [])
    project.undo()
    project.save()
    assert (texts(folder), project.selection) == (FILES, [node])


def test_moving_a_node_moves_its_overrides_and_paths_in_other_files(project, folder):
    project.select("Left")
    NodeEdits(project).move("Sign")
    assert (project.selection, project.is_error) == (["Sign/Left"], False)
    project.save()
    moved = texts(folder)
    child = SceneFile(folder / "levels/child.yaml", project.library)
    assert (child.get("Sign/Left/Lamp", "wait_time"), mistakes(folder)) == (3, [])
    assert "# moved" in moved["levels/child.yaml"]
    for step, expected in ((project.undo, FILES), (project.redo, moved)):
        step()
        project.save()
        assert texts(folder) == expected
    project.select("Sign/Left")
    NodeEdits(project).outdent()
    project.save()
    assert ("Sign" in texts(folder)["levels/child.yaml"], mistakes(folder)) == (False, [])


def test_a_node_cannot_move_under_one_that_its_user_removes(project, folder):
    (folder / "levels/bare.yaml").write_text(
        "scene: base\nchildren: {Left: {rotation: 1}, Sign: {remove: true}}"
    )
    project.select("Left")
    NodeEdits(project).move("Sign")
    assert (project.message, project.unsaved) == ("There is no `Sign` in bare.yaml, which uses `Left`", [])


def test_a_map_whose_object_has_the_name_of_a_renamed_node_is_named(project, folder):
    (folder / "assets/maps").mkdir(parents=True)
    (folder / "assets/maps/hill.tmj").write_text('{"objects": [{"name": "Hero", "type": "poster"}]}')
    (folder / "scenes/land.yaml").write_text("type: TileMap\nchildren: {Hero: {type: Node2D}}\n")
    project.open(folder / "scenes/land.yaml")
    NodeEdits(project).rename("Hero", "Heroine")
    assert project.message == "Renamed Hero to Heroine. An object in hill.tmj still has that name."


@pytest.mark.parametrize("node", ["Sign", "Left"])
def test_hide_and_lock_follow_a_node_through_a_rename_a_move_and_undo(project, node):
    project.flags.toggle(project.file, "hidden", node)
    project.flags.toggle(project.file, "locked", node, "Maker")
    NodeEdits(project).rename(node, "New")
    NodeEdits(project).move("Maker")
    assert project.scene.flags == ({"Maker/New"}, {"Maker/New", "Maker"})
    project.undo()
    project.undo()
    assert project.scene.flags == ({node}, {node, "Maker"})


def test_a_name_must_be_its_own_file_on_windows_too(project, folder):
    (folder / "scenes/Yard").mkdir()
    (folder / "scenes/Yard/gate.yaml").write_text("type: Node\n")
    (folder / "scenes/Boss.yaml").write_text("type: Node\n")
    for name in ("boss", "yard/wall", "con", "x" * 300):
        with pytest.raises(ContentError):
            file_edits.duplicate(project, folder / "scenes/post.yaml", name)
        assert not NodeEdits(project).save_as_scene("Sign", name)
    file_edits.rename(project, folder / "scenes/Boss.yaml", "boss")
    assert texts(folder).keys() - FILES.keys() == {"scenes/boss.yaml", "scenes/Yard/gate.yaml"}


def test_a_rename_changes_only_the_case_where_the_file_system_ignores_it(project, folder, monkeypatch):
    def exists(path):
        path = Path(path)
        return path.parent.is_dir() and path.name.lower() in map(str.lower, os.listdir(path.parent))

    (folder / "scenes/Boss.yaml").write_text("type: Node\n")
    monkeypatch.setattr(os.path, "lexists", exists)
    monkeypatch.setattr(os.path, "exists", exists)
    file_edits.rename(project, folder / "scenes/Boss.yaml", "boss")
    assert "scenes/boss.yaml" in texts(folder)
    project.undo()
    assert "scenes/Boss.yaml" in texts(folder)


def test_the_trash_is_not_checked_loaded_or_packed(tmp_path):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/kept.yaml").write_text("type: Level\n")
    (tmp_path / "levels/broken.yaml").write_text("type: Levle\n")
    project = Editor(tmp_path)
    file_edits.delete(project, tmp_path / "levels/broken.yaml")
    assert check_all(project.content, (tmp_path,), is_data=False) == 1
    for name in ("broken", ".trash/00001/levels/broken", "../.trash/00001/levels/broken"):
        with pytest.raises(ContentError, match=r"no scene|outside"):
            project.library.load(name)
    assert make_pack(tmp_path, tmp_path / "out.pack", name="out").files == ["levels/kept.yaml"]


def test_a_node_cannot_take_a_name_that_an_heir_has_given_its_own(project):
    assert not NodeEdits(project).rename("Left", "Script")
    assert project.message == "There is a node named `Script` there already, in child.yaml"
    assert project.unsaved == []


def test_undo_takes_back_later_edits_of_any_file_before_a_rename(project, folder):
    retitle(project, "Before")
    NodeEdits(project).rename("Left", "West")
    project.open(folder / "levels/child.yaml")
    retitle(project, "After")
    project.open(folder / "levels/base.yaml")
    project.save()
    last = texts(folder)
    for _ in range(3):
        project.undo()
    project.open(folder / "levels/base.yaml")
    project.save()
    assert texts(folder) == FILES
    for _ in range(3):
        project.redo()
    project.save()
    assert texts(folder) == last


def test_undoing_a_rename_keeps_what_another_program_has_written_since(project, folder):
    file_edits.rename(project, folder / "levels/base.yaml", "root")
    (folder / "levels/tour/last.yaml").write_bytes(b"scene: root  # new\n")
    project.undo()
    assert texts(folder) == {**FILES, "levels/tour/last.yaml": "scene: base  # new\n"}


def test_nothing_overwrites_another_file(project, folder):
    base = folder / "levels/base.yaml"
    for name in ("child", "post", "pincer", "../.."):
        with pytest.raises(ContentError):
            file_edits.rename(project, base, name)
        with pytest.raises(ContentError):
            file_edits.duplicate(project, base, name)
        with pytest.raises(ContentError):
            file_edits.save_as(project, name, "levels")
    assert texts(folder) == FILES
    file_edits.rename(project, base, "root")
    base.write_text("type: Level\n")
    before = texts(folder)
    project.undo()
    assert (texts(folder), project.is_error) == (before, True)


def test_a_rename_that_cannot_save_one_file_changes_none(project, folder):
    project.open(folder / "campaigns/tour.yaml")
    (folder / "campaigns/tour.yaml").write_text(FILES["campaigns/tour.yaml"] + "# theirs\n")
    before = texts(folder)
    with pytest.raises(ContentError, match="another program"):
        file_edits.rename(project, folder / "levels/base.yaml", "root")
    assert (texts(folder), project.unsaved) == (before, [])


def test_a_deleted_file_comes_back_in_a_later_editor_beside_one_that_took_its_name(project, folder):
    retitle(project, "Unsaved")
    file_edits.delete(project, folder / "levels/base.yaml")
    (folder / "levels/base.yaml").write_bytes(b"type: Level\n")
    later = Editor(folder)
    ((path, key),) = file_edits.deleted_files(later).items()
    file_edits.restore(later, path)
    assert (key, texts(folder)["levels/base.yaml"]) == ("levels/base", "type: Level\n")
    assert "title: Unsaved" in texts(folder)["levels/base_2.yaml"]


@pytest.mark.parametrize("seed", [0, *(pytest.param(each, marks=pytest.mark.slow) for each in range(1, 6))])
def test_any_run_of_changes_is_undone_and_redone_whole(project, folder, seed):
    chance = random.Random(seed)
    for number in range(6):
        path = folder / chance.choice(sorted(texts(folder)))
        project.open(path)
        name = f"n{number}"
        nodes = [each for each in project.file.children() if project.file.is_own(each)]
        kind = chance.randrange(5) if number else 0
        if kind == 0:
            file_edits.rename(project, path, name)
        elif kind == 1:
            file_edits.duplicate(project, path, name)
        elif kind == 2:
            file_edits.save_as(project, name, file_edits.folder_of(project, path))
        elif kind == 3 and nodes:
            assert NodeEdits(project).rename(chance.choice(nodes), name)
        else:
            file_edits.delete(project, path)
    project.save()
    last = texts(folder)
    for step, expected in ((project.undo, FILES), (project.redo, last)):
        for _ in range(6):
            step()
            assert not project.is_error
        project.save()
        assert texts(folder) == expected


def test_the_panel_copies_renames_deletes_and_restores_with_the_mouse(edit, folder):
    driver = edit("base")
    driver.click("Files")
    driver.click("file:scenes/post")
    for verb, name in (("Duplicate", "pole"), ("Rename", "mast")):
        driver.click(f"{verb} file")
        driver.type(name)
        driver.click(verb)
    assert texts(folder) == {**FILES, "scenes/mast.yaml": FILES["scenes/post.yaml"]}
    driver.click("file:scenes/post", button=1)
    driver.click("Delete")
    assert "These use it: base.yaml." in driver.text
    driver.click("Delete")
    assert "scenes/post.yaml" not in texts(folder)
    driver.click("Deleted")
    driver.click("Restore")
    assert texts(folder)["scenes/post.yaml"] == FILES["scenes/post.yaml"]


def test_save_as_leaves_the_old_file_and_undo_brings_its_edits_back(edit, folder):
    driver = edit("base")
    retitle(driver.project, "Mine")
    driver.press("ctrl+shift+s")
    driver.click("Save a copy")
    assert (texts(folder)["levels/base.yaml"], driver.project.unsaved) == (FILES["levels/base.yaml"], [])
    assert "title: Mine" in texts(folder)["levels/base_2.yaml"]
    driver.press("ctrl+z")
    file = driver.project.file
    assert (texts(folder), file.path.name, file.get(".", "title")) == (FILES, "base.yaml", "Mine")


def test_no_mistakes_is_not_said_while_an_unsaved_edit_breaks_another_file(edit, folder):
    def wait():
        deadline = time.monotonic() + 120
        while not driver.ui.folder_check.is_current and time.monotonic() < deadline:
            driver.ui.folder_check.poll()
            time.sleep(0.02)
        driver.frames()

    for name in FILES:
        (folder / name).unlink()
    (folder / "levels/plain.yaml").write_text("type: Level\nchildren: {Sign: {type: Label, text: Hi}}\n")
    (folder / "levels/heir.yaml").write_text("scene: plain\nchildren: {Sign: {text: Ho}}\n")
    driver = edit("plain")
    assert "No mistakes" not in driver.text
    wait()
    assert "No mistakes" in driver.text
    driver.project.select("Sign")
    NodeEdits(driver.project).delete()
    driver.frames()
    assert "No mistakes" not in driver.text
    wait()
    assert ("No mistakes" in driver.text, "(heir.yaml:2)" in driver.text) == (False, True)
    assert "Now something is wrong in heir.yaml." in driver.text
    driver.project.undo()
    wait()
    assert "Now something" not in driver.text
    driver.project.redo()
    wait()
    driver.click("mistake:0")
    assert driver.project.file.path.name == "heir.yaml"


def test_a_file_that_is_not_yaml_is_renamed_and_deleted_too(project, folder):
    (folder / "scenes/half.yaml").write_text("type: [")
    file_edits.rename(project, folder / "scenes/half.yaml", "part")
    assert texts(folder) == {**FILES, "scenes/part.yaml": "type: ["}
    file_edits.delete(project, folder / "scenes/part.yaml")
    assert (texts(folder), mistakes(folder)) == (FILES, [])


def test_the_folder_check_finds_a_file_that_is_not_yaml_and_a_broken_picture(folder):
    (folder / "scenes/half.yaml").write_text("type: [")
    (folder / "assets/sprites").mkdir(parents=True)
    (folder / "assets/sprites/dot.png").write_text("no")
    assert [each.at.file.rpartition(".")[2] for each in mistakes(folder)] == ["png", "yaml"]


@pytest.mark.slow
def test_renaming_an_anchored_bunker_in_the_tree_keeps_the_level_that_inherits_it_whole(edit, folder):
    tricky = """\
scene: levels/invaders   # base
children:
  # the left bunker
  Left: &bunker
    scene: invaders/shield  # shipped
    position: &p [200, 200]
  Right:
    <<: *bunker
    position: [440, 200]
  Twin: *bunker
  Clock: {type: Timer, wait_time: 2, autostart: true}
connections:
  - {signal: Clock.timeout, to: Left.queue_free}  # bye
"""
    heir = "scene: levels/tricky\nchildren:\n  Left: {strength: 9}\n"
    (folder / "levels/tricky.yaml").write_text(tricky)
    (folder / "levels/heir.yaml").write_text(heir)
    driver = edit("tricky")
    driver.click("node:Left")
    driver.press("f2")
    driver.type("West")
    driver.press("enter")
    driver.press("ctrl+s")
    assert (folder / "levels/tricky.yaml").read_text() == tricky.replace("Left", "West")
    assert (folder / "levels/heir.yaml").read_text() == heir.replace("Left", "West")
