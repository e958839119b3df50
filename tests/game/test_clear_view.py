"""Nothing hides the player, or the bullets near the player."""

import pytest

from engine import ColorRect, Fade, FloatingText, Label, Node2D, Rect, Vec2
from engine.core.node2d import layer_and_z_index
from game.barrage.foe import FIELD
from tests.engine.core.probes import Recorder
from tests.game.playing import Played


def covers(level):
    """Every text, band and flash that lies on the field, with its z-index."""
    for node in level.walk():
        if isinstance(node, Node2D):
            node.visible = True
    kinds = Label | FloatingText | ColorRect | Fade
    return {
        node: layer_and_z_index(node)[1]
        for node in level.walk()
        if isinstance(node, kinds) and not layer_and_z_index(node)[0]
    }


def test_in_barrage_every_text_and_flash_is_behind_the_ship_and_the_bullets(content):
    level = Played(content, "levels/barrage").level
    found = covers(level)
    assert {"BannerText", "WarningText", "Band", "Points", "Hurt", "Glare"} <= {node.name for node in found}
    assert (
        max(found.values())
        < layer_and_z_index(level.ship)[1]
        < layer_and_z_index(level.combat.enemy_bullets)[1]
    )


def test_in_invaders_all_but_the_curtain_between_levels_is_behind_the_ship_and_the_bullets(content):
    level = Played(content, "levels/invaders").level
    found = covers(level)
    del found[level.curtain]
    assert {"Banner", "Points", "Hurt"} <= {node.name for node in found}
    behind = max(*found.values(), level.player.wreck.instantiate().z_index)
    assert behind < level.player.z_index < level.formation.bullet.instantiate().z_index


@pytest.mark.parametrize(
    ("game", "victim", "method", "flash", "field"),
    [
        ("barrage", "Ship", "hit", "%Hurt", FIELD),
        ("invaders", "Player", "hit", "HUD/Hurt", FIELD),
        ("haunt", "House/Girl", "frighten", "HUD/Overlay/Fright", Rect(0, 40, 640, 360)),
    ],
)
def test_a_hit_colours_only_the_edge_of_the_field(content, game, victim, method, flash, field):
    level = Played(content, f"levels/{game}").level
    getattr(level.get_node(victim), method)()
    fade, canvas = level.get_node(flash), Recorder()
    fade.draw(canvas)
    coloured = [mark.what.moved(fade.global_position) for mark in canvas.marks]
    assert any(rect.overlaps(field) for rect in coloured)
    assert not any(rect.overlaps(field.grown(-17)) for rect in coloured)


def test_the_warning_keeps_away_from_the_ship_wherever_it_flies_and_goes_home_afterwards(content):
    run = Played(content, "levels/barrage", difficulty=0)
    warning, ship = run.level.get_node("HUD").warning, run.level.ship
    places = [warning.position.y]
    for key in ["up"] * 180 + ["down"] * 180:
        run.step([key])
        assert abs(warning.position.y - ship.position.y) >= 70
        if warning.position.y != places[-1]:
            places.append(warning.position.y)
    assert places == [30, 330, 30]


def test_the_banner_fades_while_the_ship_is_on_it(content):
    run = Played(content, "levels/barrage")
    banner = run.level.get_node("HUD").banner
    run.step()
    assert banner.tint.a == 1
    run.until(lambda: run.level.ship.position.y < banner.position.y + 90, "up")
    assert (banner.opacity, banner.tint.a) == (1, pytest.approx(0.2))


@pytest.mark.parametrize("ability", ["Power", "Ultimate", "Dash"])
def test_a_refusal_is_shown_on_its_abilitys_gauge_and_not_on_the_field(content, ability):
    run = Played(content, "levels/barrage")
    run.tap(ability.lower())
    shown = [each for texts in run.tree.find_all(FloatingText) for each in texts.shown]
    charge = run.level.get_node(f"HUD/Overlay/{ability}").charge
    assert [(each.text, each.at) for each in shown] == [("Locked", charge.global_position + charge.size / 2)]


@pytest.mark.parametrize("x", [FIELD.left + 6, FIELD.right - 6])
def test_invaders_points_lie_on_a_solid_plate_that_no_side_panel_cuts(content, x):
    hud, canvas = Played(content, "levels/invaders").level.get_node("HUD"), Recorder()
    hud.show_points(400, 5, Vec2(x, 100))
    hud.points.draw(canvas)
    plate = canvas.marks[0]
    assert (plate.kind, plate.color.a, canvas.marks[-1].what) == ("rect", 1, "+400")
    assert FIELD.left <= plate.what.left < plate.what.right <= FIELD.right


@pytest.mark.parametrize("down", [-18, -8, 0, 8, 18])
def test_haunts_prompt_and_points_go_over_grandmas_head(content, down):
    run = Played(content, "levels/haunt")
    hud, grandma = run.level.get_node("HUD"), run.level.grandma
    broom = run.level.get_node("House/Broom")
    broom.position = grandma.position + (0, down)
    run.step()
    hud.show_points(100, broom.global_position)
    top_of_her_head = grandma.global_position.y - 20
    assert hud.prompt.visible
    assert hud.prompt.global_position.y + 12 <= top_of_her_head
    assert hud.points.shown[0].at.y + 6 <= top_of_her_head
