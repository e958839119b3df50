"""Every weapon of every game hits the same things, and meets the same armour."""

import pytest

from engine import TARGETS, Area, Camera, Effect, Health, LifeIcons, Multiplier, Spawner, hit, state
from game import SHIPPED, Level
from game.barrage.foe import Grunt
from game.haunt.nodes import Ghost, SaltLine
from game.invaders.nodes import Enemy
from tests.engine.core.probes import Recorder
from tests.game.playing import Played, write

ATTACK = "Gun: {type: Attack, hurts: targets, position: [320, 100], steps: [%s, wait: 0.2]}"
# For each weapon: a level, its extra children, a place that the weapon reaches, and the keys that use it.
WEAPONS = {
    "invaders": ("levels/invaders", "", (320, 250), ["fire"]),
    "regular": ("barrage/stage", "", (320, 200), ["fire"]),
    "power": ("barrage/stage", "Timeline: {children: {Phase1: {grants: [power]}}}", (320, 200), ["power"]),
    "ultimate": (
        "barrage/stage",
        "Timeline: {children: {Phase1: {grants: [ultimate]}}}",
        (200, 200),
        ["ultimate"],
    ),
    "broom": ("haunt/house", "House: {children: {Grandma: {position: [24, 50]}}}", (24, 112), ["fire"]),
    "field": ("barrage/stage", ATTACK % "fan: {count: 1, speed: 400}", (320, 200), []),
    "laser": ("barrage/stage", ATTACK % "laser: {warn: 0.4}", (320, 200), []),
    "harm": (
        "barrage/stage",
        "Mine: {type: Area, position: [320, 200], children: {Harm: {type: Harm, hurts: [targets]}}}",
        (320, 200),
        [],
    ),
}
BOSS = (
    "Timeline: {children: {Phase1: {grants: [ultimate], children: {Boss: {scene: barrage/boss, appears_at: 0,"
    " children: {Armour: {type: Health, %s}, Form: {type: BossForm}}}}}}}"
)


class Saucer(Area):
    hits: int = state(0)

    def on_damage(self, amount):
        self.hits += 1


@pytest.fixture
def play(content, tmp_path):
    def play(base, children="", rules=3):
        run = Played(content, write(tmp_path, f"scene: {base}\nchildren: {{{children}}}"))
        run.tree.rules = rules
        return run

    return play


@pytest.fixture
def attack(play):
    def attack(weapon, target, rules=3):
        base, children, target.position, keys = WEAPONS[weapon]
        run = play(base, children, rules)
        run.level.add_child(target)
        if weapon == "broom":
            run.tap("grab")
        run.hold(0.1)
        run.hold(0.6, *keys)
        return run

    return attack


def crate(**health):
    area = Area(size=(30, 30))
    area.add_child(Health(**health))
    return area


@pytest.mark.parametrize("weapon", WEAPONS)
def test_each_weapon_hits_a_target_that_has_only_on_damage(attack, weapon):
    saucer = Saucer(size=(30, 30), groups=(TARGETS,))
    attack(weapon, saucer)
    assert saucer.hits


@pytest.mark.parametrize("weapon", ["invaders", "regular", "broom"])
def test_in_older_replays_a_games_weapon_needs_a_health(attack, weapon):
    saucer = Saucer(size=(30, 30), groups=(TARGETS,))
    attack(weapon, saucer, rules=2)
    assert not saucer.hits


@pytest.mark.parametrize("weapon", WEAPONS)
def test_each_weapon_earns_the_points_of_a_health(attack, weapon):
    assert attack(weapon, crate(points=1234)).level.score == 1234


@pytest.mark.parametrize(("rules", "is_hurt"), [(3, False), (2, True)])
def test_the_ultimate_glances_off_a_shielded_boss(play, rules, is_hurt):
    run = play("barrage/stage", BOSS % "shielded: true", rules)
    boss = run.level.current.boss
    run.until(lambda: run.level.ship.has_target)
    run.tap("ultimate")
    assert run.events("attack_used")
    assert (boss.health_left < boss.full_health) == is_hurt


def test_the_ultimate_goes_through_armour_that_it_empties(play):
    run = play("barrage/stage", BOSS % "hits: 2")
    run.until(lambda: run.level.ship.has_target)
    run.tap("ultimate")
    assert [each.attack for each in run.events("enemy_hit")] == ["ultimate"]


@pytest.mark.parametrize(("rules", "stays"), [(3, True), (2, False)])
def test_an_enemy_stays_if_its_health_does_not_free_it(play, rules, stays):
    enemy = "{type: Enemy, children: {Health: {type: Health, frees: false, points: 7}}}"
    formation = f"Formation: {{position: [320, 200], speed_factor: 0.01, layout: R, enemy: {enemy}}}"
    run = play("levels/invaders", formation, rules)
    run.hold(1.2, "fire")
    assert (run.tree.find(Enemy) is not None, run.level.score == 7) == (stays, stays)


def test_the_player_loses_a_life_whether_or_not_its_health_frees_it(play):
    run = play("levels/invaders", "Player: {children: {Health: {type: Health, frees: false}}}")
    hit(run.level.player)
    assert len(run.events("player_hit")) == 1


@pytest.mark.parametrize(("rules", "fires"), [(3, False), (2, True)])
def test_a_disabled_enemy_does_not_fire(play, rules, fires):
    run = play(
        "levels/invaders", "Formation: {layout: R, enemy: {type: Enemy, process_mode: disabled}}", rules
    )
    run.hold(6)
    assert bool(run.events("bullet_fired")) == fires


def test_the_enemy_bullet_is_the_enemys(content):
    assert content.library.load("invaders/enemy_bullet").instantiate().by == "enemy"


@pytest.mark.parametrize(("rules", "left"), [(3, 1), (2, 2)])
def test_a_line_of_salt_is_one_hit_on_a_spectres_armour(play, rules, left):
    spectre = (
        "{type: Spectre, position: [120, 40], salt: dispels, children: {Armour: {type: Health, hits: 2}}}"
    )
    run = play("haunt/house", f"House: {{children: {{Spectre: {spectre}}}}}", rules)
    armour = run.tree.find(Health)
    run.level.house.add_child(SaltLine(position=(120, 40), size=(6, 30), layer="none"))
    run.hold(0.2)
    assert (armour.left, bool(run.events("ghost_salted"))) == (left, rules == 2)


@pytest.mark.parametrize(("rules", "is_paid"), [(3, True), (2, False)])
def test_a_ghost_earns_its_points_whatever_beats_it(play, rules, is_paid):
    run = play("haunt/house", rules=rules)
    ghost = run.level.house.add_child(Ghost(position=(120, 40)))
    while not ghost.is_beaten:
        hit(ghost)
    assert run.level.score == ghost.worth * is_paid


def test_a_grunt_with_armour_gets_its_own_tint_back(play):
    run = play("barrage/stage")
    grunt = Grunt(position=(200, 100), health=9, tint="cyan")
    grunt.add_child(Health())
    run.level.add_child(grunt)
    own = grunt.tint
    hit(grunt)
    run.hold(0.1)
    assert grunt.tint != own
    run.hold(0.5)
    assert grunt.tint == own


@pytest.mark.parametrize(("rules", "parent"), [(3, "level"), (2, "group")])
def test_a_games_effect_goes_into_the_level(play, rules, parent):
    run = play(
        "levels/invaders",
        "Group: {type: Node2D, children: {Extra: {scene: invaders/shield, position: [300, 250]}}}",
        rules,
    )
    group = run.level.get_node("Group")
    group.get_node("Extra").crush()
    assert run.tree.find(Effect).parent is {"level": run.level, "group": group}[parent]


@pytest.mark.parametrize("base", ["levels/invaders", "barrage/stage", "haunt/house"])
def test_a_multiplier_multiplies_the_score_of_any_game(play, base):
    run = play(base, "Bonus: {type: Multiplier, step: 1}")
    multiplier = run.tree.find(Multiplier)
    multiplier.charge(3)
    multiplier.lower()
    run.level.add_points(10)
    assert run.level.score == 30


def test_life_icons_follow_a_counter_in_any_game(content, tree):
    scene = content.library.parse(
        "type: Node2D\nchildren: {Icons: {type: LifeIcons}, Lives: {type: Counter, value: 5}}\n"
        "connections: [{signal: Lives.changed, to: Icons.set_value}]"
    )
    tree.add(scene.instantiate()).get_node("Lives").add(-1)
    drawn = []
    canvas = Recorder()
    canvas.sprite = lambda texture, at: drawn.append(at[0])
    tree.draw(canvas)
    assert drawn == [0, 14, 28, 42]


def test_the_old_spellings_of_general_nodes_load(play):
    old = (
        "Drop: {type: Dropper, spawns: {type: Area}}, Icons: {type: invaders.LifeIcons},"
        " Bonus: {type: barrage.Multiplier}"
    )
    level = play("levels/invaders", old).level
    assert [type(level.get_node(name)) for name in ("Drop", "Icons", "Bonus")] == [
        Spawner,
        LifeIcons,
        Multiplier,
    ]
    assert level.get_node("Icons").texture == "invaders/life"


def test_the_plain_camera_of_an_old_house_follows_grandma(content, tmp_path):
    text = (SHIPPED / "data/scenes/haunt/house.yaml").read_text(encoding="utf-8")
    camera = next(line for line in text.splitlines() if "type: Camera" in line)
    old = Played(content, write(tmp_path, text.replace(camera, "  Camera: {type: Camera}")))
    new = Played(content, "scenes/haunt/house")
    assert old.tree.find(Camera).target is old.level.grandma
    assert old.tree.camera_offset == new.tree.camera_offset != (0, 0)


@pytest.mark.parametrize(("rules", "score"), [(2, 10), (3, 20)])
def test_a_multiplier_outside_barrage_counts_from_rules_3(tree, rules, score):
    tree.rules = rules
    level = tree.add(Level())
    level.add_child(Multiplier(step=1)).charge()
    level.add_points(10)
    assert level.score == score
