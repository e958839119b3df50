import pytest

from engine import Vec2
from engine.backend.batch import Batch
from engine.core.canvas import LINE_HEIGHT
from game import SHIPPED
from game.studio.hooks import SHAPE_COLOR
from game.studio.inspector_view import TOP

ROOM = "levels/room.yaml"
TEXT = """\
# My room.
type: Node2D
children:
  Floor: {type: ColorRect, position: [150, 0], size: [340, 340]}
  Crate:
    type: ColorRect
    position: [200, 100]   # by the door
    size: [20, 20]
  Doubled:
    type: Node2D
    scale: [2, 2]
    children:
      Dot: {type: ColorRect, position: [150, 100], size: [5, 5]}
  Trap: {type: Area, position: [400, 50], size: [10, 30]}
"""


class Noting(Batch):
    def collect(self, tree):
        self.texts, self.outlines = [], []
        return super().collect(tree)

    def text(self, text, *args, **options):
        self.texts.append(text)
        super().text(text, *args, **options)

    def outline(self, target, color):
        self.outlines.append((target.moved(Vec2(*self.place[:2])), color))


@pytest.fixture
def room(desk):
    desk.batch = Noting(desk.app.content.folders)
    room = desk.play("room", TEXT).children[0]
    desk.press("f3")
    return room


@pytest.fixture
def invaders(desk):
    level = desk.play("invaders")
    desk.press("f3")
    return level


def test_f3_shows_and_hides_the_tree_and_the_frame_time(desk, room):
    desk.tree.display.window.frame_seconds = 0.0042
    desk.frame()
    assert {"Floor", "Crate", "Doubled +1", "4.2 ms · running"} <= set(desk.batch.texts)
    desk.press("f3")
    assert "Crate" not in desk.batch.texts


def test_the_tree_is_live(desk, room):
    room.get_node("Crate").free()
    desk.frame()
    assert "Crate" not in desk.batch.texts


def test_a_click_chooses_the_smallest_thing_there_and_shows_its_properties_and_line(desk, room):
    desk.click((210, 110))
    assert desk.inspector.chosen is room.get_node("Crate")
    texts = desk.batch.texts
    assert "room.yaml:5" in texts
    assert texts[texts.index("position") + 1] == "[200, 100]"
    assert texts[texts.index("size") + 1] == "[20, 20]"


def test_a_click_goes_through_what_cannot_be_seen(desk, room):
    room.get_node("Crate").opacity = 0.0
    desk.click((210, 110))
    assert desk.inspector.chosen.name == "Floor"


def test_a_node_is_chosen_from_the_list_by_mouse_or_by_key(desk, room):
    desk.click((30, TOP + 3.5 * LINE_HEIGHT))
    assert desk.inspector.chosen.name == "Doubled"
    desk.press("pagedown")
    assert desk.inspector.chosen.name == "Dot"


def test_collision_shapes_are_outlined(desk, room):
    assert desk.batch.outlines == [((395, 35, 405, 65), SHAPE_COLOR)]


def test_f5_pauses_f6_steps_one_tick_and_closing_goes_on(desk, invaders):
    desk.press("f5")
    ticks = invaders.tree.ticks
    desk.tree.step(5)
    assert invaders.tree.ticks == ticks
    for step in (1, 2):
        desk.press("f6")
        desk.tree.step(5)
        assert invaders.tree.ticks == ticks + step
    assert not invaders.is_scored
    desk.press("f3")
    desk.tree.step(5)
    assert invaders.tree.ticks >= ticks + 7


def test_looking_alone_leaves_the_run_scored(desk, invaders):
    desk.click(invaders.get_node("Shield2").position)
    assert desk.inspector.chosen.name == "Shield2"
    assert invaders.is_scored


def test_ctrl_s_writes_the_dragged_position_and_nothing_else(desk, room):
    desk.drag((210, 110), (243, 90))
    assert room.get_node("Crate").position == (233, 80)
    assert desk.read(ROOM) == TEXT
    desk.press("lctrl", "s")
    assert desk.read(ROOM) == TEXT.replace("[200, 100]", "[233, 80]")


def test_the_saved_node_stays_chosen(desk, room):
    desk.drag((210, 110), (243, 90))
    desk.press("lctrl", "s")
    desk.settle()
    assert desk.inspector.chosen is room.get_node("Crate")
    assert desk.inspector.chosen.position == (233, 80)


def test_a_drag_is_in_the_coordinates_of_the_parent(desk, room):
    desk.drag((304, 204), (324, 214))
    assert room.get_node("Doubled/Dot").position == (160, 105)


def test_an_instance_moves_as_a_whole_and_is_saved_in_the_level(desk, invaders):
    before, (x, y) = desk.read("levels/invaders.yaml"), invaders.get_node("Shield2").position
    desk.drag((x, y), (x + 10, y - 40))
    desk.press("lctrl", "s")
    after = before.replace(f"[{x:g}, {y:g}]", f"[{x + 10:g}, {y - 40:g}]")
    assert desk.read("levels/invaders.yaml") == after != before


def test_a_drag_in_one_scene_is_never_saved_into_another(desk, room):
    desk.drag((210, 110), (243, 90))
    desk.play("other", TEXT)
    desk.press("lctrl", "s")
    assert desk.read("levels/other.yaml") == desk.read(ROOM) == TEXT
    assert desk.inspector.message.startswith("Nothing to save")


def test_a_drag_that_an_edit_has_undone_is_not_saved_over_it(desk, room):
    desk.drag((210, 110), (243, 90))
    desk.edit(ROOM, "[200, 100]", "[300, 10]")
    desk.press("lctrl", "s")
    assert desk.read(ROOM) == TEXT.replace("[200, 100]", "[300, 10]")


def test_a_node_that_the_game_made_has_no_position_to_save(desk, invaders):
    before = desk.read("levels/invaders.yaml")
    desk.press("f5")
    enemy = desk.inspector.chosen = invaders.formation.children[20]
    desk.drag(enemy.global_position, enemy.global_position + (0, 5))
    assert "no file holds" in desk.inspector.message
    desk.press("lctrl", "s")
    assert desk.read("levels/invaders.yaml") == before


def test_with_a_data_folder_the_shipped_files_are_never_written(desk, monkeypatch):
    written = []
    monkeypatch.setattr(
        "engine.modules.editing.yaml_file.write_atomically", lambda *args: written.append(args)
    )
    desk.app.play(SHIPPED / "data/levels/invaders.yaml")
    desk.press("f3")
    at = desk.level.get_node("Shield2").position
    desk.drag(at, at + (0, -9))
    desk.press("lctrl", "s")
    assert "invaders init" in desk.inspector.message
    assert not written


@pytest.mark.parametrize("game", ["invaders", "barrage", "haunt"])
@pytest.mark.slow
def test_every_node_of_a_game_can_be_shown(desk, game):
    desk.batch = Noting(desk.app.content.folders)
    level = desk.play(game)
    desk.tree.step(240)
    desk.press("f3")
    desk.press("f5")
    for node in {type(node): node for node in level.walk()}.values():
        desk.inspector.chosen = node
        desk.frame()
        assert type(node).__name__ in desk.batch.texts
