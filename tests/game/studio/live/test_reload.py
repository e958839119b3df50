import io

import attrs
import pytest
from PIL import Image

from engine import Attack, BulletField, Label, TileMap
from engine.core.actions import INTERRUPT
from game import SHIPPED
from game.barrage.boss import Boss
from game.studio.reload import patch
from game.studio.workshop import TICKS_PER_POLL
from tests.engine.assets.made_fonts import write_font

ROOM = "levels/room.yaml"
TEXT = """\
type: Node2D
children:
  First: {type: Label, text: one}
  Box:
    type: Node2D
    position: [1, 1]
    children:
      Inner: {type: Label, text: inner}
  Clock: {type: Timer}
connections:
  - {signal: Clock.timeout, to: First.set_text, args: {text: rang}}
"""


@pytest.fixture
def room(desk):
    return desk.play("room", TEXT).children[0]


def renewed(root, before):
    return {node.name for node in root.walk() if node not in before}


def png(color):
    file = io.BytesIO()
    Image.new("RGBA", (8, 8), color).save(file, "PNG")
    return file.getvalue()


def test_only_the_node_that_changed_is_made_again_and_in_its_place(desk, room):
    before = set(room.walk())
    desk.edit(ROOM, "text: one", "text: uno!")
    assert room.get_node("First").text == "uno!"
    assert renewed(room, before) == {"First"}
    assert [child.name for child in room.children] == ["First", "Box", "Clock"]


def test_a_node_made_again_keeps_its_connections(desk, room):
    desk.edit(ROOM, "text: one", "text: uno!")
    room.get_node("Clock").timeout.emit()
    assert room.get_node("First").text == "rang"


def test_moving_a_plain_container_keeps_what_is_in_it(desk, room):
    before = set(room.walk())
    desk.edit(ROOM, "[1, 1]", "[50, 60]")
    assert room.get_node("Box").position == (50, 60)
    assert not renewed(room, before)


def test_a_property_that_is_taken_out_goes_back_to_its_default(desk, room):
    desk.edit(ROOM, "    position: [1, 1]\n", "")
    assert room.get_node("Box").position == (0, 0)


def test_nodes_are_added_removed_and_put_in_order(desk, room):
    before = set(room.walk())
    children = "{Clock: {type: Timer}, New: {type: Node}, First: {type: Label, text: one}}"
    desk.write(ROOM, f"type: Node2D\nchildren: {children}")
    desk.settle()
    assert [child.name for child in room.children] == ["Clock", "New", "First"]
    assert renewed(room, before) == {"New"}


def test_a_changed_connection_replaces_the_old_one(desk, room):
    desk.edit(ROOM, "to: First.set_text", "to: Box/Inner.set_text")
    room.get_node("Clock").timeout.emit()
    assert [label.text for label in room.tree.find_all(Label)] == ["one", "rang"]


def test_a_root_of_another_type_replaces_the_scene(desk, room):
    desk.write(ROOM, "type: Label\ntext: alone\n")
    desk.settle()
    assert [node.text for node in desk.level.children] == ["alone"]


def test_a_comment_changes_nothing_and_the_run_still_counts(desk):
    level = desk.play("invaders")
    before = set(level.walk())
    desk.edit("levels/invaders.yaml", "children:", "# A note.\nchildren:")
    assert not renewed(level, before)
    assert level.is_scored


def test_a_save_by_rename_is_seen_and_the_gap_in_it_is_no_error(desk, room):
    path = desk.folder / ROOM
    path.rename(path.with_name("room.yaml~"))
    desk.tree.step(TICKS_PER_POLL)
    assert desk.problem is None
    desk.write("levels/.room.yaml.swp", TEXT.replace("one", "uno!")).rename(path)
    desk.settle()
    assert room.get_node("First").text == "uno!"


@pytest.mark.parametrize(
    ("new", "message"),
    [("txet: one", "room.yaml:3:24: "), ("text: [one", "room.yaml:3:")],
    ids=["key", "syntax"],
)
def test_a_broken_save_shows_its_error_over_the_last_good_scene(desk, room, new, message):
    before, ticks = set(room.walk()), room.tree.ticks
    desk.edit(ROOM, "text: one", new)
    assert message in str(desk.problem)
    assert set(room.walk()) == before
    assert room.tree.ticks == ticks + 2 * TICKS_PER_POLL

    desk.edit(ROOM, new, "text: mended")
    assert desk.problem is None
    assert room.get_node("First").text == "mended"


def test_a_deleted_level_is_an_error_and_play_goes_on(desk, room):
    (desk.folder / ROOM).unlink()
    desk.settle()
    assert "room" in str(desk.problem)
    assert room.is_inside_tree


def test_a_part_is_reloaded_in_every_instance_with_its_overrides(desk):
    level = desk.play("invaders")
    formation = level.formation
    desk.edit("scenes/invaders/shield.yaml", "type: Shield", "type: Shield\ntint: red")
    shields = [level.get_node(f"Shield{number}") for number in range(1, 5)]
    assert {shield.tint for shield in shields} == {shields[0].tint.parse("red")}
    assert len({shield.position for shield in shields}) == 4
    assert desk.level is level
    assert level.formation is formation
    assert not level.is_scored


def test_a_restart_after_a_reload_uses_the_new_scene(desk):
    level = desk.play("invaders")
    desk.edit("levels/invaders.yaml", "rows: 5", "rows: 2 ")
    desk.app.restart()
    assert len(level.formation.grid) == 2


def test_turning_to_the_editor_does_not_cover_the_level_with_the_pause_menu(desk):
    desk.play("invaders")
    desk.tree.input.tap(INTERRUPT)
    desk.tree.step()
    assert not desk.app.pages
    desk.press("escape")
    assert desk.tree.paused


def test_a_save_after_the_game_is_over_starts_it_again(desk):
    level = desk.play("invaders")
    level.lose()
    desk.tree.step(90)
    assert desk.app.pages
    desk.edit("levels/invaders.yaml", "rows: 5", "rows: 2 ")
    assert (level.result, len(level.formation.grid), desk.app.pages) == ("running", 2, [])


def test_tunables_take_effect_without_making_any_node_again(desk):
    level = desk.play("invaders")
    player = level.player
    desk.write("tunables.yaml", "invaders: {player: {speed: 60}}")
    desk.settle()
    start = player.position.x
    desk.tree.input.press("right")
    desk.tree.step(30)
    assert level.player is player
    assert player.position.x - start == pytest.approx(30)


def test_broken_tunables_leave_the_last_good_ones(desk):
    desk.play("invaders")
    good = desk.app.content.tunables
    desk.write("tunables.yaml", "invaders: {player: {sped: 60}}")
    desk.settle()
    assert "did you mean `speed`" in str(desk.problem)
    assert desk.app.content.tunables is good


def test_an_open_menu_is_reloaded(desk):
    desk.workshop.watch()
    desk.app.go_to("invaders/menu")
    menu = desk.app.screen
    desk.edit("scenes/invaders/menu.yaml", "text: Exit", "text: Farewell")
    assert desk.app.screen is menu
    assert menu.get_node("%Exit").text == "Farewell"


@pytest.mark.parametrize("name", ["sprites/invaders/player.png", "sounds/invaders/shoot.wav"])
def test_a_saved_asset_is_read_again_and_a_broken_one_is_not(desk, name):
    desk.play("invaders")
    good = (
        png("red")
        if name.endswith("png")
        else (SHIPPED / "engine/assets/default/sounds/ui/back.wav").read_bytes()
    )
    desk.write(f"assets/{name}", good)
    desk.settle()
    assert (desk.tree.display.hints.asset_version, desk.problem) == (1, None)

    desk.write(f"assets/{name}", good[:20])
    desk.settle()
    assert desk.tree.display.hints.asset_version == 1
    assert name.rpartition("/")[2] in str(desk.problem)

    desk.write(f"assets/{name}", good)
    desk.settle()
    assert (desk.tree.display.hints.asset_version, desk.problem) == (2, None)


@pytest.mark.parametrize("name", ["music/hum.ogg", "fonts/boxes.ttf"])
def test_saved_music_and_fonts_are_read_again_and_broken_ones_are_not(desk, name):
    desk.play("invaders")
    path = desk.write(f"assets/{name}", b"half a save")
    desk.settle()
    assert (desk.tree.display.hints.asset_version, path.name in str(desk.problem)) == (0, True)

    if path.suffix == ".ttf":
        write_font(path)
    else:
        path.write_bytes((SHIPPED / "assets/music/invaders.ogg").read_bytes())
    desk.settle()
    assert (desk.tree.display.hints.asset_version, desk.problem) == (1, None)


def test_a_boss_in_mid_fight_takes_up_an_edited_attack(desk):
    level = desk.play("barrage", phase=2)
    boss = level.tree.find_all(Boss)[0]
    desk.tree.step(300)
    (field,) = (each for each in level.tree.find_all(BulletField) if "enemy_bullets" in each.groups)
    before = set(boss.walk())
    ring = "type: Attack\nsteps:\n  - ring: {bullet: bullets/orb, count: 77, speed: 6}\n  - wait: 9\n"
    desk.write("scenes/barrage/attacks/blossom.yaml", ring)
    desk.settle()
    desk.tree.step()
    assert [type(node) for node in boss.walk() if node not in before] == [Attack]
    across, down = field.velocities
    assert (abs(across**2 + down**2 - 6**2) < 0.1).sum() == 77


def test_a_house_takes_up_an_edited_map_and_the_night_goes_on(desk):
    level = desk.play("haunt")
    desk.tree.step(120)
    house, left = level.house, level.seconds_left
    rows = list(house.rows)
    wanted = rows[-3][:22] + "##" + rows[-3][24:]
    desk.edit("levels/haunt.yaml", rows[-3], wanted + " ")
    assert desk.problem is None
    (house,) = level.tree.find_all(TileMap)
    assert house.rows[-3] == wanted
    start = level.grandma.position
    desk.tree.input.press("down")
    for _ in range(60):
        desk.frame()
    assert level.grandma.position.y > start.y
    assert desk.level is level
    assert level.seconds_left < left


def paths_in(packed):
    for name, child in packed.children.items():
        yield [name]
        yield from ([name, *path] for path in paths_in(child))


def with_new_group(packed, path):
    if path:
        return attrs.evolve(
            packed, children={**packed.children, path[0]: with_new_group(packed.children[path[0]], path[1:])}
        )
    groups = (*packed.properties.get("groups", ()), "edited")
    return attrs.evolve(packed, properties={**packed.properties, "groups": groups})


@pytest.mark.parametrize(("game", "options"), [("invaders", {}), ("barrage", {"phase": 2}), ("haunt", {})])
def test_any_node_of_a_game_can_be_edited_in_mid_play(desk, game, options):
    level = desk.play(game, **options)
    run = desk.app.session.run
    for _ in range(240):
        run.step(run.bot_actions())
    for path in list(paths_in(level.packed)):
        patch(level, with_new_group(level.packed, path))
        assert "edited" in level.get_node("/".join(path)).groups
        desk.batch.collect(desk.tree)
        run.step(["fire"])
    assert level.result == "running"


def test_after_a_typo_restart_brings_back_the_last_good_scene(desk):
    level = desk.play("invaders")
    desk.edit("levels/invaders.yaml", "rows: 5", "rows: 2")
    desk.edit("levels/invaders.yaml", "columns: 11", "colums: 11")
    level.lose()
    desk.tree.run_for(1.5)
    desk.press("enter")
    assert (level.result, len(level.formation.enemies)) == ("running", 22)
    assert "colums" in str(desk.problem)
    assert "rows: 2\n    columns: 11" in desk.app.session.run.recorder.replay.scenes["levels/invaders"]


def test_after_a_typo_playing_the_level_again_plays_the_last_good_scene(desk):
    desk.play("invaders")
    desk.edit("levels/invaders.yaml", "rows: 5", "rows: 2")
    desk.edit("levels/invaders.yaml", "columns: 11", "colums: 11")
    desk.app.go_to("invaders/menu")
    desk.app.play("levels/invaders")
    assert len(desk.level.formation.enemies) == 22


def test_a_result_that_could_not_be_loaded_opens_on_escape_once_it_is_mended(desk):
    level = desk.play("invaders")
    for page in ("result", "menu"):
        desk.edit(f"scenes/invaders/{page}.yaml", "format: 1", "formt: 1")
    level.lose()
    desk.tree.run_for(1.5)
    assert not desk.app.pages
    desk.edit("scenes/invaders/result.yaml", "formt: 1", "format: 1")
    desk.press("escape")
    assert [page.heading.text for page in desk.app.pages] == ["Game over"]


def test_a_warning_is_printed_once_when_a_level_starts_and_when_an_edit_brings_it(desk, capsys):
    desk.play("mine", "scene: levels/invaders\nchildren:\n  Idle: {type: Timer}\n")
    assert capsys.readouterr().err.count("warning: the Timer `Idle` does nothing") == 1
    desk.edit("levels/mine.yaml", "Timer}\n", "Timer}\n  Blank: {type: Sprite}\n")
    said = capsys.readouterr().err
    assert ("`Blank` does nothing" in said, "`Idle` does nothing" in said) == (True, False)
