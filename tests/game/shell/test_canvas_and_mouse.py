import json

import click
import pytest

from engine import Vec2
from engine.backend.batch import Batch
from engine.backend.frame import Underlay
from game import MOVE, Action, Game, Run, mouse_at
from game.cli.players import choose_player
from game.shell.run.playback import first_difference, replay_run
from game.shell.saves.replay import Replay
from game.shell.ui.settings_menu import KeyButton
from tests.game.playing import write
from tests.game.shell.gallery import gallery, playing
from tests.game.shell.keys import Person

CANVASES = [(640, 360), (320, 180), (1280, 720), (320, 240), (360, 640)]


def click_at(app, position, button="mouse_left"):
    for pressed in (True, False):
        app.tree.input.key(button, pressed, Vec2(*position))
    app.tree.step(2)


@pytest.mark.parametrize("canvas", CANVASES)
def test_a_click_lands_on_the_world_pixel_under_it(tmp_path, canvas):
    app = playing(gallery(tmp_path, canvas=canvas))
    click_at(app, (320, 90))
    assert app.session.run.level.shots == [(1000, 500 - canvas[1] / 4)]


def test_a_click_beside_the_picture_counts_as_at_its_edge(tmp_path):
    app = playing(gallery(tmp_path, canvas=(320, 240)))
    click_at(app, (639, 180))
    assert app.session.run.level.shots == [(1159, 500)]


def test_shake_does_not_move_the_mouse(tmp_path):
    app = playing(gallery(tmp_path))
    level = app.session.run.level
    level.camera.shake(30)
    for _ in range(5):
        click_at(app, (320, 180))
    assert level.tree.camera_shake != (0, 0)
    assert level.shots == [(1000, 500)] * 5


@pytest.mark.parametrize("canvas", CANVASES[1:])
def test_the_pause_page_is_clickable_over_any_canvas(tmp_path, canvas):
    me = Person(playing(gallery(tmp_path, canvas=canvas)))
    me.press("escape")
    under, *over = Batch(me.app.content.folders).collect(me.tree)
    assert isinstance(under, Underlay) and under.size == canvas and over
    click_at(me.app, me.button("Continue").global_position)
    assert not me.app.pages and not me.level.shots


def test_a_replay_repeats_the_mouse(tmp_path):
    content = gallery(tmp_path, canvas=(320, 240))
    app = playing(content)
    app.tree.input.key("right", True)
    for x in range(100, 500, 20):
        click_at(app, (x, 100))
    (tmp_path / "run.replay").write_bytes(app.session.run.recording())
    replay = Replay.load(tmp_path / "run.replay")
    again = replay_run(content, replay, "run.replay")
    assert first_difference(again, replay) is None
    assert again.level.shots == app.session.run.level.shots and len(set(again.level.shots)) == 20


def test_a_game_that_declares_no_mouse_records_none_and_cannot_read_it(tmp_path):
    run = Run(gallery(tmp_path, mouse=False), "gallery", 1)
    run.step(["left", mouse_at((1, 2))])
    assert json.loads(run.recording())["inputs"] == [[1, "left"]]
    with pytest.raises(LookupError, match="add `mouse=True`"):
        run.step(["shoot"])


def test_a_bot_aims_through_its_actions(tmp_path):
    run = Run(gallery(tmp_path), "gallery", 1)
    run.step(run.bot_actions())
    assert (run.level.shots, run.tree.input.held) == ([(1030, -100)], ("shoot",))


def test_a_script_puts_the_mouse_where_it_then_stays(tmp_path):
    content, script = gallery(tmp_path), tmp_path / "script.yaml"
    script.write_text("- {at: 0, hold: [], mouse: [7, -9]}\n- {at: 0.1, hold: [shoot]}")
    player, run = choose_player(False, None, script, content, "gallery"), Run(content, "gallery", 1)
    for _ in range(10):
        run.step(player(run))
    assert run.level.shots == [(7, -9)]
    with pytest.raises(click.UsageError, match="add `mouse=True`"):
        choose_player(False, None, script, content, "invaders")


def test_a_mouse_button_can_be_bound_in_a_game_that_uses_the_mouse(tmp_path):
    me = Person(playing(gallery(tmp_path, actions=[MOVE, Action("shoot", "space")])))
    me.app.open("ui/keys")
    me.tree.step()
    me.choose(next(each.text for each in me.tree.find_all(KeyButton) if each.action == "shoot"))
    click_at(me.app, (5, 5), "mouse_right")
    me.press("escape")
    click_at(me.app, (320, 180), "mouse_right")
    assert me.level.shots == [(1000, 500)]


@pytest.mark.parametrize(
    ("key", "meant"), [("spcae", "space"), ("Space", "space"), ("shift", "lshift"), ("click", "mouse_left")]
)
def test_an_unknown_key_in_a_declaration_raises_with_the_fix(key, meant):
    with pytest.raises(ValueError, match=f"no key is named '{key}'; did you mean `{meant}`"):
        Action("jump", [key])


@pytest.mark.parametrize("canvas", [(0, 0), (320.5, 240), 640, (9000, 360), "320x240"])
def test_an_impossible_canvas_raises_with_an_example(canvas):
    with pytest.raises(ValueError, match=r"as in canvas=\(320, 240\)"):
        Game(name="odd", canvas=canvas)


SHOP = """
type: Level
children:
  Shop:
    type: Menu
    position: [200, 100]
    children:
      Apple: {type: Button, text: Apple}
      Pear: {type: Button, text: Pear}
connections:
  - {signal: Shop/Pear.pressed, to: .add_points, args: {points: 7}}
"""


def test_a_menu_inside_a_level_follows_the_mouse_and_its_replay_does_too(me, tmp_path):
    me.app.play(write(tmp_path, SHOP))
    pear = me.level.get_node("Shop/Pear")
    me.tree.input.move_mouse(pear.global_position)
    me.tree.step(2)
    assert (pear.has_focus, me.level.score) == (True, 0)
    for position in (pear.global_position, (500, 300), pear.global_position):
        click_at(me.app, position)
    assert me.level.score == 14
    replay = me.run.recorder.replay
    assert first_difference(replay_run(me.app.content, replay, "replay"), replay) is None


def test_a_hidden_menu_inside_a_level_takes_no_click(me, tmp_path):
    me.app.play(write(tmp_path, SHOP))
    me.level.get_node("Shop").visible = False
    click_at(me.app, me.level.get_node("Shop/Pear").global_position)
    assert me.level.score == 0
