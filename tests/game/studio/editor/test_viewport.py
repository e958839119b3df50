import pytest

from engine import Vec2

BARRAGE_WAVE = "Timeline/Phase1/Left"


def changed_lines(before, file):
    return [line for line in file.text.splitlines() if line not in before.splitlines()]


@pytest.fixture
def driver(edit):
    return edit("levels/invaders")


def test_a_click_selects_the_whole_instance_and_a_double_click_its_part(driver):
    driver.click((279, 290))
    assert driver.project.selection == ["Shield2"]
    driver.click((320, 333), times=2)
    assert driver.project.selected.startswith("Player/")


def test_a_drag_snaps_changes_one_line_and_is_one_step_of_undo(driver):
    file = driver.project.file
    before = file.text
    driver.drag((279, 290), (290, 270), (301, 251))
    assert changed_lines(before, file) == ["  Shield2: {scene: invaders/shield, position: [300, 252]}"]
    driver.press("ctrl+z")
    assert file.text == before


def test_with_ctrl_a_drag_does_not_snap(driver):
    driver.hover((279, 290))
    driver.mouse(True)
    driver.hold("ctrl")
    driver.hover((302, 250))
    driver.mouse(False)
    assert driver.project.file.get("Shield2", "position") == [302, 250]


def test_escape_takes_a_drag_back(driver):
    driver.hover((279, 290))
    driver.mouse(True)
    driver.hover((300, 250))
    assert driver.project.unsaved
    driver.press("escape")
    driver.hover((310, 240))
    driver.mouse(False)
    assert not driver.project.unsaved


def test_a_box_begun_on_the_scenery_selects_many_and_they_move_together(driver):
    driver.drag((160, 260), (400, 305))
    assert driver.project.selection == ["Shield1", "Shield2", "Shield3"]
    driver.drag((361, 290), (360, 240))
    places = [driver.project.file.get(f"Shield{number}", "position") for number in (1, 2, 3, 4)]
    assert places == [[196, 240], [278, 240], [360, 240], [443, 290]]


def test_shift_adds_to_the_selection_and_takes_from_it(driver):
    driver.click((197, 290))
    driver.hold("shift")
    driver.click((279, 290))
    assert driver.project.selection == ["Shield1", "Shield2"]
    driver.click((197, 290))
    assert driver.project.selection == ["Shield2"]


def test_arrows_nudge_by_a_pixel_and_with_shift_by_eight(driver):
    driver.click((197, 290))
    driver.press("left")
    driver.press("shift+up")
    assert driver.project.file.get("Shield1", "position") == [196, 282]


def test_the_wheel_zooms_about_the_mouse_and_the_middle_button_pans(driver):
    viewport = driver.ui.viewport
    place, zoom = driver.point((197, 290)), viewport.zoom
    driver.hover((197, 290))
    driver.io.add_mouse_wheel_event(0, 1)
    driver.frames()
    assert viewport.zoom > zoom
    assert driver.point((197, 290)).distance_to(place) < 1
    center = viewport.center
    driver.drag((197, 290), (217, 290), button=2)
    assert viewport.center.distance_to(center - (20, 0)) < 1
    assert not driver.project.unsaved


def test_a_corner_resizes_an_area_about_its_middle(edit):
    driver = edit("invaders/arcade/saucer")
    driver.drag((15.7, 7.7), (20.7, 10.7))
    assert driver.project.file.get(".", "size") == [40, 20]


def test_a_point_of_a_path_is_dragged_added_and_removed(edit):
    driver = edit("barrage/new_level")
    file = driver.project.file
    driver.click((220, 100))
    assert driver.project.selection == [BARRAGE_WAVE]
    driver.drag((220, 100), (180, 120))
    assert file.get(BARRAGE_WAVE, "path") == [[200, -20], [180, 120], [330, 160], [520, 60]]
    path = next(each for each in driver.ui.viewport.guides.geometry.paths if each.node == BARRAGE_WAVE)
    driver.drag(path.middles[1], (240, 240))
    assert file.get(BARRAGE_WAVE, "path")[1:4] == [[180, 120], [240, 240], [330, 160]]
    driver.click((180, 120), button=1)
    assert file.get(BARRAGE_WAVE, "path") == [[200, -20], [240, 240], [330, 160], [520, 60]]


def test_a_mirrored_and_moved_path_is_drawn_where_it_is_flown(edit):
    driver = edit("barrage/new_level")
    project = driver.project
    with project.edit():
        project.file.set(BARRAGE_WAVE, "mirror", True)
        project.file.set(BARRAGE_WAVE, "position", [12, 8])
    path = next(each for each in driver.ui.viewport.guides.geometry.paths if each.node == BARRAGE_WAVE)
    wave = project.scene.nodes[BARRAGE_WAVE]
    flown = wave.position + wave.route(0).placed(Vec2(220, 100))
    assert path.points[1] == flown
    assert path.as_written(flown) == (220, 100)


def test_shapes_are_those_that_collide(edit):
    geometry = edit("levels/invaders").ui.viewport.guides.geometry
    assert geometry.shapes("Shield1") == [[(180, 282), (214, 282), (214, 298), (180, 298), (180, 282)]]
    assert len(geometry.shapes("Formation")) == 55


def test_a_states_node_shows_the_child_that_is_selected(edit):
    driver = edit("levels/invaders_arcade/first_contact")
    scene = driver.project.scene
    assert {node.name for node in scene.hidden} == {"Second"}
    driver.project.select("Waves/Second")
    driver.frames()
    assert {node.name for node in scene.hidden} == {"First"}
    assert scene.is_solid(scene.nodes["Waves/Second"])


def test_a_drag_into_a_wall_is_a_mistake_at_once_and_a_click_on_it_selects_the_node(edit):
    driver = edit("levels/haunt")
    driver.drag((360, 128), (216, 72))
    assert "“Grandma”, at [216, 32], is in a wall" in driver.text
    driver.project.select(".")
    driver.click("mistake:0")
    assert driver.project.selection == ["House/Grandma"]


def test_a_click_on_a_mistake_in_another_scene_opens_that_scene(edit, tmp_path):
    (tmp_path / "mine/scenes").mkdir(parents=True)
    (tmp_path / "mine/scenes/part.yaml").write_text(
        "type: Node2D\nchildren:\n  Odd: {type: Timer, wait: 1}\n"
    )
    (tmp_path / "mine/scenes/whole.yaml").write_text("type: Node2D\nchildren:\n  Part: {scene: part}\n")
    driver = edit("whole")
    driver.click("mistake:0")
    assert (driver.project.file.path.name, driver.project.selection) == ("part.yaml", ["Odd"])


def test_an_editor_left_alone_draws_no_picture_and_asks_for_no_frame(driver):
    drawn = driver.ui.devices.pictures_drawn
    driver.frames(5)
    assert driver.ui.devices.pictures_drawn == drawn
    assert driver.ui.wait > 60
    assert not driver.ui.poll()


def test_a_click_goes_through_the_hud(edit):
    driver = edit("levels/barrage")
    driver.click((320, 175))
    assert driver.project.selected.endswith("/Loop")


def test_a_selected_boss_shows_in_view_over_the_ground_of_its_phase(edit):
    driver = edit("barrage/new_level")
    scene = driver.project.scene
    sprite = scene.nodes["Timeline/Phase2/Boss/Form/Sprite"]
    assert (scene.is_solid(sprite), scene.nodes["Ground"].texture) == (False, "barrage/sea")
    driver.project.select("Timeline/Phase2/Boss/Form/Attack")
    driver.frames()
    assert (scene.is_solid(sprite), scene.nodes["Ground"].texture) == (True, "barrage/storm")
    assert driver.point(scene.own_box(sprite)[:2]).y > driver.point("Scene", down=0).y
    assert not driver.project.unsaved


def test_a_dark_room_can_be_seen_into_unless_its_lamp_is_selected(edit):
    driver = edit("levels/haunt_nights/castle")
    lamp = driver.project.scene.nodes["House/LibraryLamp"]
    assert lamp.darkness < 0.5
    driver.project.select("House/LibraryLamp")
    driver.frames()
    assert lamp.darkness == 1


def test_a_wave_shows_its_grunts_while_it_is_selected(edit):
    driver = edit("barrage/new_level")
    wave = driver.project.scene.nodes[BARRAGE_WAVE]
    for selected, count in ((BARRAGE_WAVE, 5), ("Ship", 0), (BARRAGE_WAVE, 5)):
        driver.project.select(selected)
        driver.frames()
        assert sum(grunt.visible for grunt in wave.children) == count
