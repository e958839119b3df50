import enum

import attrs
import pytest

from engine import Color, FontName, Node2D, ProcessMode, Vec2, prop
from game.haunt.level import HauntLevel
from game.studio.editor.forms.shapes import fields_of
from tests.game.studio.editor.forms import choose, mistakes, pick, select, slide, write

SCENE = """\
# A saucer.
type: Area
children:
  Look: {type: Sprite, position: [1, 2]}  # its picture
  Other: {type: Sprite, position: [3, 4], opacity: 0.5}
  Fly: {type: Drift}
"""


@pytest.fixture
def driver(edit):
    driver = edit(frames=0)
    write(driver, SCENE)
    select(driver, "Look")
    return driver


def node(driver, path="Look"):
    return driver.project.scene.nodes[path]


def test_a_typed_number_changes_its_own_line_alone(driver):
    driver.fill("position.x", "12.5")
    assert driver.project.file.text == SCENE.replace("[1, 2]", "[12.5, 2]")
    driver.project.undo()
    assert driver.project.file.text == SCENE


def test_each_drag_is_one_step_of_undo(driver):
    slide(driver, "position.x", 10, 20, 30)
    first = node(driver).position.x
    slide(driver, "position.x", 10, 20, 30)
    assert node(driver).position.x > first > 20
    driver.press("ctrl+z")
    assert node(driver).position.x == first
    driver.press("ctrl+z")
    assert driver.project.file.text == SCENE


def test_a_slow_drag_moves_a_whole_number(driver):
    slide(driver, "z_index", *range(1, 31))
    assert node(driver).z_index in (4, 5, 6)


@pytest.mark.parametrize(
    ("field", "typed", "kept"), [("opacity", "7", 1), ("frames", "-3", 1), ("frames", "2.6", 3)]
)
def test_a_number_stays_within_its_range(driver, field, typed, kept):
    select(driver, "Other")
    driver.fill(field, typed)
    assert getattr(node(driver, "Other"), field) == kept
    assert not mistakes(driver)


def test_what_the_file_sets_has_a_reset_that_brings_back_the_inherited_value(edit):
    driver = edit("levels/mothership")
    text = driver.project.file.text
    select(driver, "Formation")
    assert driver.has("reset:speed_factor")
    assert not driver.has("reset:fire_factor")
    driver.click("reset:position")
    assert driver.project.file.text == text.replace("    position: [176, 40]\n", "")
    assert (
        node(driver, "Formation").position
        == driver.project.library.load("levels/invaders").children["Formation"].properties["position"]
    )


def test_a_change_inside_an_instance_is_an_override(driver):
    file = write(driver, "type: Node2D\nchildren:\n  One: {scene: thing}\n", "scenes/user")
    select(driver, "One/Other")
    assert not driver.has("reset:opacity")
    driver.fill("position.y", "9")
    assert file.read_key(["children", "One", "children"]) == {"Other": {"position": [3, 9]}}


def test_several_nodes_change_together_and_each_keeps_its_other_axis(driver):
    select(driver, "Look", "Other")
    driver.fill("position.x", "50")
    assert [node(driver).position, node(driver, "Other").position] == [Vec2(50, 2), Vec2(50, 4)]
    driver.press("ctrl+z")
    assert driver.project.file.text == SCENE
    driver.click("reset:position")
    assert "position" not in driver.project.file.text


def test_several_nodes_show_only_what_they_share(driver):
    select(driver, "Other", "Look")
    assert driver.has("reset:opacity")
    select(driver, ".", "Look")
    assert driver.has("opacity")
    assert not driver.has("texture")


def test_a_text_can_have_several_lines(driver):
    write(driver, "type: Label\n", "scenes/sign")
    driver.click("text")
    driver.type("Keep")
    driver.press("ctrl+enter")
    choose(driver, "out")
    assert node(driver, ".").text == "Keep\nout"


def test_a_colour_comes_from_the_palette(driver):
    driver.click("tint")
    driver.click("gold")
    assert node(driver).tint == Color.parse("gold")
    assert "tint: gold" in driver.project.file.text


def test_a_sprite_is_picked_by_folder_and_seen_first(driver):
    driver.click("texture")
    driver.click("heading:invaders")
    driver.hover("offer:invaders/saucer")
    assert "invaders/saucer   136 x 18" in driver.text
    driver.click("offer:invaders/saucer")
    assert node(driver).texture == "invaders/saucer"


def test_the_arrow_keys_go_through_a_list(driver):
    driver.click("More")
    driver.click("process_mode")
    driver.press("down")
    driver.press("enter")
    assert node(driver).process_mode == list(ProcessMode)[1]


def test_only_scenes_of_the_right_type_are_offered(driver):
    write(driver, "type: Health\n", "scenes/health")
    driver.click("explosion")
    driver.type("invaders/")
    assert driver.has("offer:invaders/explosion")
    assert not driver.has("offer:invaders/player")


def test_the_preview_of_an_effect_leaves_the_open_game_as_it_is(edit):
    driver = edit("invaders/arcade/saucer")
    select(driver, "Health")
    driver.click("explosion")
    assert "invaders/arcade/big_explosion" in driver.text
    assert driver.project.game.name == "invaders"


@pytest.mark.parametrize(
    ("kind", "field", "name"), [("Sound", "sound", "invaders_arcade/saucer"), ("Music", "music", "title")]
)
def test_a_sound_is_heard_before_it_is_picked_and_then_the_editor_rests(driver, kind, field, name):
    heard = set()
    driver.ui.devices.sound = lambda speaker, delta: heard.update(
        [each.sound for each in speaker.effects] + [each.music for each in speaker.tracks.values()]
    )
    write(driver, f"type: {kind}\n", "scenes/sound")
    driver.click(field)
    driver.type(name)
    driver.click("Listen")
    assert len(heard) == 1
    assert heard.pop().endswith(name)
    driver.frames(3, seconds=6)
    assert driver.ui.wait == float("inf")


def test_a_path_is_picked_from_the_scene(driver):
    write(driver, SCENE + "  Eye: {type: Camera}\n", "scenes/seen")
    select(driver, "Eye")
    pick(driver, "pick:follow", "Other")
    assert node(driver, "Eye").follow == "../Other"


def test_a_group_is_offered_as_soon_as_it_is_added(driver):
    select(driver, ".")
    driver.click("add:groups")
    choose(driver, "targets")
    assert driver.project.file.get(".", "groups") == ["targets"]


def test_a_mapping_of_records_is_edited_by_name(driver):
    file = write(driver, "type: AnimatedSprite\nframes: 4\n", "scenes/walker")
    driver.click("add:animations")
    choose(driver, "walk")
    driver.click("add:animations.walk.frames")
    driver.fill("animations.walk.frames.2", "3")
    driver.click("rename:animations.walk")
    choose(driver, "run")
    assert file.get(".", "animations") == {"run": {"frames": [1, 3]}}
    driver.click("add:animations")
    choose(driver, "run")
    assert "already" in driver.project.message
    driver.click("remove:animations.run")
    assert file.get(".", "animations") == {}


def test_an_inherited_value_can_be_set_to_none(driver):
    write(driver, "type: Spawner\nspawns: thing\ntotal: 3\n", "scenes/base")
    file = write(driver, "scene: base\n", "scenes/endless")
    driver.click("none:total")
    assert file.text == "scene: base\ntotal: null\n"
    assert node(driver, ".").total is None


def test_a_description_shows_with_its_limits(driver):
    assert "A picture, or one frame of a sheet of them." in driver.text
    at = driver.point("opacity")
    driver.io.add_mouse_pos_event(at.x - 205, at.y)
    driver.frames(6, seconds=0.3)
    assert "Limits: at least 0 and at most 1." in driver.text


def test_wrong_values_and_unknown_keys_can_be_mended(driver):
    file = write(
        driver,
        "type: Sprite\nposition: far\ntint: [1]\nfrmaes: 2\ngroups: 3\ntexture: no/such\n",
        "scenes/wrong",
    )
    assert len(mistakes(driver)) == 5
    driver.fill("position.y", "4")
    driver.click("tint")
    driver.click("red")
    for name in ("frmaes", "groups", "texture"):
        driver.click(f"reset:{name}")
    assert file.text == "type: Sprite\nposition: [0, 4]\ntint: red\n"


def test_a_scene_that_is_written_in_place_is_edited_in_place(driver):
    file = write(
        driver,
        "type: Spawner\nspawns: {type: Area, children: {Fall: {type: Drift, velocity: [0, 5]}}}\n",
        "scenes/rain",
    )
    assert not driver.has("add:spawns")
    driver.click("fold:spawns")
    driver.click("spawns.children.Fall")
    pick(driver, "add:spawns", "size")
    driver.fill("spawns.size.x", "30")
    driver.fill("spawns.children.Fall.velocity.y", "9")
    spawns = file.get(".", "spawns")
    assert (spawns["size"][0], spawns["children"]["Fall"]["velocity"]) == (30, [0, 9])


def test_a_named_scene_is_opened_or_changed_for_one_use_alone(driver):
    file = write(driver, "type: Spawner\nspawns: thing\n", "scenes/rain")
    driver.click("edit:spawns")
    driver.click("Change it here alone")
    pick(driver, "add:spawns", "children")
    pick(driver, "add:spawns.children", "Other")
    pick(driver, "add:spawns.children.Other", "position")
    driver.fill("spawns.children.Other.position.x", "7")
    assert file.get(".", "spawns") == {"scene": "thing", "children": {"Other": {"position": [7, 4]}}}
    assert not mistakes(driver)
    pick(driver, "spawns", "thing")
    driver.click("edit:spawns")
    driver.click("Open it")
    assert driver.project.file.text == SCENE


class Mood(enum.Enum):
    CALM = "calm"
    CROSS = "cross"


@attrs.frozen
class Gear:
    teeth: int = prop(8, "How many.")


class Gadget(Node2D):
    """An outside game's."""

    mood = prop(Mood.CALM, "How it feels.")
    gear: Gear = prop(Gear(teeth=12), "What drives it.")
    badge: tuple[str, Color] = prop(("new", Color.parse("red")), "What it wears.")
    font: FontName = prop("", "What it writes in.")
    secret: bytes = prop(b"", "YAML cannot give this.")


def test_a_node_of_an_outside_game_gets_its_widgets_too(driver, monkeypatch):
    types = driver.project.library.types
    find = types.find
    monkeypatch.setattr(types, "find", lambda name, scope: Gadget if name == "Gadget" else find(name, scope))
    write(driver, "type: Gadget\n", "scenes/gadget")
    pick(driver, "mood", "cross")
    driver.click("gear")
    slide(driver, "gear.teeth", 10, 20)
    driver.fill("badge.1", "old")
    gadget = node(driver, ".")
    assert (gadget.mood, gadget.badge) == (Mood.CROSS, ("old", Color.parse("red")))
    assert gadget.gear.teeth > 12
    assert not driver.has("secret")


def test_an_object_of_a_map_shows_its_values_and_takes_an_override(edit):
    driver = edit("levels/orangery")
    project = driver.project
    path = next(path for path, each in project.scene.nodes.items() if type(each).__name__ == "Objective")
    before = node(driver, path).position
    select(driver, path)
    driver.fill("position.x", str(before.x + 1))
    assert node(driver, path).position == before + (1, 0)


def test_a_sheet_brings_its_frames_along_and_a_single_picture_takes_them_away(driver):
    pick(driver, "texture", "invaders/saucer")
    assert "position: [1, 2], texture: invaders/saucer, frames: 4}" in driver.project.file.text
    pick(driver, "texture", "barrage/logo")
    assert "position: [1, 2], texture: barrage/logo}" in driver.project.file.text
    driver.project.undo()
    driver.project.undo()
    assert driver.project.file.text == SCENE


def test_a_search_that_finds_nothing_shows_nothing_and_can_be_typed_again(driver):
    driver.click("texture")
    driver.type("invaders/saucer")
    driver.type("zz")
    assert "136 x 18" not in driver.text
    driver.press("enter")
    driver.press("ctrl+a")
    choose(driver, "barrage/logo")
    assert node(driver).texture == "barrage/logo"


def test_a_tooltip_names_other_properties_by_their_labels_and_shows_no_backticks(edit, tmp_path):
    (tmp_path / "mine/scenes").mkdir(parents=True)
    (tmp_path / "mine/scenes/gauge.yaml").write_text("type: Bar\n")
    driver = edit("gauge")
    driver.move(*(driver.point("value", across=0) - (100, 0)))
    driver.frames(8, seconds=0.2)
    assert "Value  (“value” in YAML)\nHow full it is, from 0 to “Full at”." in driver.text
    driver.press("ctrl+a")
    driver.type("Timer")
    assert "and then signals “timeout”" in driver.text
    assert "`" not in driver.text


def test_a_property_that_falls_back_on_another_value_reads_default_and_not_none():
    unset = {field.name: field.unset for field in fields_of(HauntLevel)}
    assert unset["seconds"] == "default"
