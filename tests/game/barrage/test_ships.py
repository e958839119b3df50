"""The ships of Barrage Arcade, and the Loadout that gives them their weapons."""

import pytest

from engine import Vec2
from tests.game.playing import Played, write

STAGE = (
    "{scene: barrage/arcade/stage, children: {Timeline: {children: {Phase1: {grants: [power, ultimate]}}}}}"
)


@pytest.fixture
def fly(content, tmp_path):
    """Fly a ship in an empty sky, with a sturdy grunt at an offset. Returns the run and the grunt."""

    def fly(ship, offset):
        text = f"scene: campaigns/barrage_arcade\nparts: [{{stage: {STAGE}}}]"
        run = Played(content, write(tmp_path, text), ship=ship)
        run.until(lambda: run.stage is not None)
        run.hold(0.1)
        grunt = content.library.load("barrage/grunt").instantiate(health=999)
        grunt.position = run.stage.ship.position + Vec2(*offset)
        run.stage.add_child(grunt)
        run.step()
        return run, grunt

    return fly


def attacks(run):
    return [each.attack for each in run.events("enemy_hit")]


@pytest.mark.parametrize(("ship", "hull"), [("kestrel", "ship"), ("anvil", "anvil"), ("hornet", "hornet")])
def test_each_ship_has_its_own_hull(fly, ship, hull):
    run, _ = fly(ship, (0, -100))
    assert run.stage.ship.get_node("Hull").texture == f"barrage/{hull}"


@pytest.mark.parametrize(("ship", "hits"), [("kestrel", False), ("anvil", False), ("hornet", True)])
def test_only_the_hornets_shots_find_an_enemy_far_to_one_side(fly, ship, hits):
    run, _ = fly(ship, (130, -120))
    run.hold(1, "fire")
    assert ("regular" in attacks(run)) == hits


@pytest.mark.parametrize(("keys", "hits"), [(["fire"], True), (["fire", "focus"], False)])
def test_focus_narrows_the_anvils_fan(fly, keys, hits):
    run, _ = fly("anvil", (45, -180))
    run.hold(1, *keys)
    assert bool(attacks(run)) == hits


def test_the_anvils_shell_bursts_on_what_it_would_have_missed(fly):
    run, _ = fly("anvil", (70, -165))
    run.tap("power")
    run.hold(1.2)
    assert set(attacks(run)) == {"power"}


def test_the_anvils_ultimate_clears_bullets_and_shields_it_for_five_seconds(fly):
    run, grunt = fly("anvil", (0, -100))
    ship = run.stage.ship
    bullets = run.stage.combat.enemy_bullets
    bullets.spawn(200, 50, 90, 1)
    run.tap("ultimate")
    assert (bullets.count, grunt.is_target) == (0, True)
    grunt.queue_free()
    run.hold(4.8)
    ship.hit()
    assert ship.health == 130
    run.hold(0.4)
    ship.hit()
    assert ship.health == 120


@pytest.mark.parametrize(("action", "stingers"), [("power", 4), ("ultimate", 22)])
def test_every_stinger_of_the_hornets_specials_dives_at_the_enemy(fly, action, stingers):
    run, _ = fly("hornet", (-100, -150))
    run.tap(action)
    run.hold(2.5)
    assert attacks(run) == ["power"] * stingers
