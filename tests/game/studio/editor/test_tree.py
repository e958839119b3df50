import pytest

from engine import Vec2
from game.studio.editor.additions import GROUPS, Additions
from game.studio.editor.model import Editor
from game.studio.editor.node_edits import NodeEdits

LEVEL = """\
format: 1
scene: levels/invaders
children:
  # The left one.
  A: {type: Node2D, position: [10, 10]}
  B:
    type: Node2D
    position: [200, 100]
    children:
      # It ticks.
      Clock: {type: Timer, autostart: true}  # Each second.
      Bell: {type: Sound, sound: invaders/block}
  C: {type: Node2D}
connections:
  - {signal: B/Clock.timeout, to: B/Bell.play}
  - {signal: "%Clock.timeout", to: Camera.shake}
"""


@pytest.fixture
def level(tmp_path):
    path = tmp_path / "mine/levels/test.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(LEVEL)
    return path


def opened(tmp_path, target):
    project = Editor(tmp_path / "mine")
    project.open(project.path_of(target))
    return project


def own_children(project):
    return [path for path in project.scene.nodes if path in project.spans and path != "."]


def add(project, words, near="."):
    additions = Additions(project)
    found = additions.search(words, near)[0]
    additions.add(found, additions.parent_for(found, near), Vec2(320, 180))
    return project.selected


def test_a_saucer_is_found_by_search_and_does_not_ride_on_the_selected_formation(edit):
    driver = edit("levels/invaders")
    driver.click("node:Formation")
    driver.press("ctrl+a")
    driver.type("saucer")
    assert "Crosses the top" in driver.text
    driver.press("enter")
    project = driver.project
    assert project.selection == ["Saucer"]
    assert project.game.name == "invaders"
    assert project.scene.nodes["Saucer"].position == (320, 180)
    assert not project.problems


def test_a_scene_that_has_a_place_of_its_own_keeps_it(tmp_path):
    project = opened(tmp_path, "levels/invaders")
    assert add(project, "saucers", "Formation") == "Saucers"
    assert project.scene.origin("Saucers") == (120, 22)


def test_what_the_game_puts_under_such_a_node_comes_first_and_other_games_last(tmp_path):
    found = Additions(opened(tmp_path, "levels/barrage")).search("", "Timeline/Phase1")
    groups = {each.name: GROUPS[each.group] for each in found}
    assert groups["Wave"] == groups["barrage/mid_boss"] == GROUPS[0]
    assert groups["Formation"] == groups["haunt/cat"] == GROUPS[-1]
    assert [each.group for each in found] == sorted(each.group for each in found)
    assert not {"BarrageLevel", "barrage/stage"} & groups.keys()


def test_a_new_node_goes_where_its_kind_belongs_with_what_it_needs(tmp_path):
    project = opened(tmp_path, "levels/barrage")
    assert add(project, "phase", "Ship") == "Timeline/Phase"
    assert add(project, "wave", "Timeline/Phase") == "Timeline/Phase/Wave"
    assert not project.file.is_set("Timeline/Phase/Wave", "position")
    assert not project.problems


@pytest.mark.parametrize("level", ["cellar", "orangery"])
def test_things_added_to_a_house_stand_apart_on_its_floor(tmp_path, level):
    project = opened(tmp_path, f"levels/{level}")
    count = len(project.scene.nodes["House"].children)
    paths = [add(project, words, "House/Girl") for words in ("objective", "objective", "cat", "lamp")]
    assert len(project.scene.nodes["House"].children) == count + 4
    assert len({project.scene.nodes[path].position for path in paths}) == 4
    assert not project.has_mistakes


def test_an_object_of_a_tiled_map_can_be_deleted_and_brought_back(edit):
    driver = edit("levels/orangery")
    path = next(
        path
        for path in driver.project.scene.nodes
        if path.startswith("House/Lair") and path[-1] != "1" and path.count("/") == 1
    )
    driver.click(f"node:{path}")
    driver.press("delete")
    assert path not in driver.project.scene.nodes
    driver.click("node:House", button=1)
    driver.click(f"Bring back {path.partition('/')[2]}")
    assert not driver.project.file.is_modified


def test_a_rename_in_the_tree_takes_connections_along_and_escape_cancels_it(edit, level):
    driver = edit(level)
    driver.click("node:B")
    driver.press("f2")
    driver.type("Nope")
    driver.press("escape")
    assert driver.project.file.text == LEVEL
    driver.press("f2")
    driver.type("Tower")
    driver.press("enter")
    assert driver.project.selection == ["Tower"]
    assert "{signal: Tower/Clock.timeout, to: Tower/Bell.play}" in driver.project.file.text


def test_an_inherited_node_says_why_it_cannot_be_renamed(edit, level):
    driver = edit(level)
    driver.click("node:Formation")
    driver.press("f2")
    assert "comes from another scene" in driver.project.message
    assert not driver.has("Node name")


def test_several_nodes_are_selected_and_deleted_as_one_step(edit, level):
    driver = edit(level)
    driver.click("node:A")
    driver.hold("shift")
    driver.click("node:C")
    driver.hold("shift", False)
    driver.hold("ctrl")
    driver.click("node:A")
    driver.hold("ctrl", False)
    driver.press("delete")
    assert own_children(driver.project) == ["A"]
    driver.press("ctrl+z")
    assert driver.project.file.text == LEVEL


@pytest.mark.parametrize(("is_mac", "is_kept"), [(True, False), (False, True)])
def test_backspace_deletes_a_node_only_on_a_mac_which_labels_it_delete(edit, level, is_mac, is_kept):
    driver = edit(level)
    driver.io.config_mac_osx_behaviors = is_mac
    driver.click("node:A")
    driver.press("backspace")
    assert ("A" in own_children(driver.project)) == is_kept


def test_a_drag_to_the_edge_of_a_row_reorders_and_to_its_middle_reparents_in_place(edit, level):
    driver = edit(level)
    driver.drag("node:C", "node:B", "node:A", down=0.1)
    assert own_children(driver.project)[:2] == ["C", "A"]
    driver.drag("node:A", "node:C", "node:B")
    assert driver.project.selection == ["B/A"]
    assert driver.project.scene.origin("B/A") == (10, 10)
    assert "# The left one.\n      A:" in driver.project.file.text


def test_keys_reorder_and_reparent(edit, level):
    driver = edit(level)
    driver.click("node:A")
    driver.press("ctrl+down")
    assert own_children(driver.project) == ["B", "B/Clock", "B/Bell", "A", "C"]
    driver.press("ctrl+right")
    assert driver.project.selection == ["B/A"]
    driver.press("ctrl+left")
    driver.press("ctrl+up")
    assert driver.project.file.text == LEVEL
    driver.press("ctrl+up")
    assert "always stay first" in driver.project.message


def test_arrows_walk_and_fold_the_tree(edit, level):
    driver = edit(level)
    driver.click("node:A")
    driver.press("down")
    driver.press("left")
    assert driver.project.selection == ["B"]
    assert not driver.has("node:B/Clock")
    assert driver.project.file.text == LEVEL


def test_a_node_that_moves_beside_its_namesake_gets_a_number(tmp_path, level):
    project = opened(tmp_path, level)
    with project.edit():
        project.file.add("C", "Bell", "Node")
    project.select("C/Bell")
    NodeEdits(project).move("B")
    assert project.selection == ["B/Bell2"]


def test_a_branch_is_pasted_into_another_file_with_its_inner_connections(edit, level):
    driver = edit(level)
    project = driver.project
    driver.click("node:B")
    driver.press("ctrl+c")
    driver.press("ctrl+v")
    assert project.selection == ["B2"]
    project.open(project.path_of("levels/pincer"))
    driver.press("ctrl+v")
    assert project.file.connections() == [{"signal": "B/Clock.timeout", "to": "B/Bell.play"}]
    assert not project.problems


def test_a_double_click_opens_an_instance(edit):
    driver = edit("levels/invaders")
    driver.click("node:Shield1", times=2)
    assert driver.project.file.path.name == "shield.yaml"


def test_a_branch_saved_as_a_scene_keeps_its_comments_and_connections(edit, level, tmp_path):
    driver = edit(level)
    driver.click("node:B", button=1)
    driver.click("Save branch as a scene...")
    driver.fill("Name", "invaders/shield")
    assert "is taken" in driver.text
    driver.fill("Name", "tower")
    assert (tmp_path / "mine/scenes/tower.yaml").read_text() == (
        "format: 1\n"
        "type: Node2D\n"
        "children:\n"
        "  # It ticks.\n"
        "  Clock: {type: Timer, autostart: true}  # Each second.\n"
        "  Bell: {type: Sound, sound: invaders/block}\n"
        "connections:\n"
        "  - {signal: Clock.timeout, to: Bell.play}\n"
    )
    file = driver.project.file
    assert file.read_key(["children", "B"]) == {"scene": "tower", "position": [200, 100]}
    assert file.connections() == [{"signal": "B/Clock.timeout", "to": "Camera.shake"}]
    assert not driver.project.problems


def test_a_folded_row_shows_the_mistakes_below_it(edit, level):
    driver = edit(level)
    with driver.project.edit():
        driver.project.file.set("B/Bell", "sound", "nothing")
    driver.click("node:B")
    driver.press("left")
    driver.hover("node:B")
    driver.frames(3, seconds=0.5)
    assert "Node2D\n“sound”: there is no file" in driver.text
