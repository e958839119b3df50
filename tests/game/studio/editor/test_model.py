from game.shell.run.run import Run
from game.studio.editor.model import Editor


def opened(tmp_path, target):
    project = Editor(tmp_path / "mine")
    project.open(project.path_of(target))
    return project


def test_a_formation_stands_where_the_file_says_and_shows_its_enemies(tmp_path):
    formation = opened(tmp_path, "levels/invaders").scene.nodes["Formation"]
    assert formation.position == (200, 52)
    assert len(formation.enemies) == 55


def test_a_run_plays_the_unsaved_scene_and_tunables(tmp_path):
    project = opened(tmp_path, "levels/invaders")
    with project.edit():
        project.file.set("Formation", "rows", 2)
    with project.edit(file=project.tunables_file):
        project.tunables_file.write_key(["invaders", "enemies", "drop"], 3)
    run = Run(project.content, project.file.path)
    assert len(run.level.get_node("Formation").enemies) == 22
    assert project.content.tunables.invaders.enemies.drop == 3
    assert not (tmp_path / "mine").exists()


def test_a_scene_with_a_mistake_still_shows_and_the_mistake_names_its_node(tmp_path):
    project = opened(tmp_path, "levels/invaders")
    with project.edit():
        project.file.set("Shield2", "strength", "lots")
    assert [problem.node for problem in project.problems] == ["Shield2"]
    assert len(project.scene.nodes["Formation"].enemies) == 55
    project.undo()
    assert not project.problems


def test_a_click_in_the_tree_selects(edit):
    driver = edit("levels/invaders")
    driver.click("node:Formation")
    assert driver.project.selection == ["Formation"]


def test_in_a_window_an_edit_shows_first_and_its_mistakes_a_frame_later(edit):
    driver = edit("levels/haunt")
    project = driver.project
    project.defers_checks = True
    with project.edit():
        project.file.set("House/Grandma", "position", [8, 8])
    driver.frames(1)
    assert project.scene.nodes["House/Grandma"].position == (8, 8)
    assert (project.problems, driver.ui.wait) == ([], 0)
    driver.frames(1)
    assert [problem.node for problem in project.problems] == ["House/Grandma"]


def test_a_scene_past_the_limit_is_refused_and_not_built(tmp_path):
    project = opened(tmp_path, "levels/invaders")
    with project.edit():
        project.file.set("Formation", "rows", 900_000)
    assert "too many nodes" in project.problems[0].message
    assert not project.scene.nodes["Formation"].enemies
