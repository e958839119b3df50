"""Bodies among solid Areas, with no map."""

import random

import pytest

from engine import Area, Body, Drift, Vec2
from engine.core.shapes import Outline

FLOOR = "Floor: {type: Area, solid: true, position: [0, 110], size: [400, 20]}\n"
FALL = "Fall: {type: Drift, acceleration: [0, 600]}"


def body(children, position=(0, 95), more=""):
    return f"Hero: {{type: Body, position: {list(position)}, {more} children: {{{children}}}}}\n"


def solid(name, position, size=(20, 20), more=""):
    return f"{name}: {{type: Area, solid: true, position: {list(position)}, size: {list(size)}, {more}}}\n"


def drift(x, y):
    return f"Fly: {{type: Drift, velocity: [{x}, {y}]}}"


@pytest.mark.parametrize("shape", ["box", "circle"])
@pytest.mark.parametrize(
    ("way", "side"), [((1, 0), "right"), ((-1, 0), "left"), ((0, 1), "bottom"), ((0, -1), "top")]
)
def test_a_body_stops_at_a_solid_area_and_signals_the_side(add, tree, heard, way, side, shape):
    way = Vec2(*way)
    level = add(solid("Wall", way * 50) + body(drift(*way * 9000), (0, 0), f"shape: {shape},"))
    wall, hero = level.children
    hits = heard(hero.collided)
    tree.step(5)
    assert hero.position == pytest.approx(way * 35)
    assert hits == [(1, wall, side, pytest.approx(way * 40), pytest.approx(9000))]
    assert hero.get_node("Fly").velocity == (0, 0)


@pytest.mark.parametrize("change", ["solid: false", "process_mode: disabled", "groups: [mist]"])
def test_an_area_can_stop_being_a_wall(add, tree, change):
    steps = f"Open: {{type: Sequence, steps: [wait: 0.5, set: {{node: ../Floor, to: {{{change}}}}}]}}"
    hero = add(FLOOR + body(FALL, more="passes: [mist],") + steps).get_node("Hero")
    tree.run_for(0.4)
    assert hero.is_on_floor
    tree.run_for(0.6)
    assert hero.position.y > 130
    assert not hero.is_on_floor


def test_standing_signals_once_and_builds_up_no_speed(add, tree, heard):
    hero = add(FLOOR + body(FALL, (0, 80))).get_node("Hero")
    hits = heard(hero.collided)
    tree.run_for(3)
    assert len(hits) == 1
    assert hero.get_node("Fall").velocity == (0, 0)


def test_older_replays_keep_the_blocked_speed(add, tree):
    tree.rules = 2
    hero = add(FLOOR + body(FALL)).get_node("Hero")
    tree.run_for(1)
    assert hero.get_node("Fall").velocity.y == pytest.approx(600)


@pytest.mark.parametrize("shape", ["box", "circle"])
def test_two_bricks_at_once_are_both_hit_and_bounce_it_once(add, tree, shape):
    bricks = solid("A", (-10, 0)) + solid("B", (10, 0))
    ball = body(drift(0, -100), (0, 50), f"bounce: [1, 0.5], shape: {shape},")
    level = add(
        bricks + ball, "{signal: Hero.collided, when: {side: top}, to: .add_points, args: {points: 1}}"
    )
    tree.run_for(1)
    assert level.score == 2
    assert level.get_node("Hero/Fly").velocity == pytest.approx((0, 50))


@pytest.mark.parametrize(("rules", "speed"), [(2, -100), (3, 100)])
def test_two_calls_of_bounce_in_a_tick_are_one(add, tree, rules, speed):
    tree.rules = rules
    fly = add(body(drift(0, -100))).get_node("Hero/Fly")
    fly.bounce()
    fly.bounce("down")
    assert fly.velocity.y == speed


def test_bounce_reverses_the_speed_that_a_wall_has_just_taken(add, tree):
    level = add(FLOOR + body(drift(0, 100), (0, 80)), "{signal: Hero.collided, to: Hero/Fly.bounce}")
    tree.run_for(0.5)
    assert level.get_node("Hero/Fly").velocity == (0, -100)


@pytest.mark.parametrize(("x", "heading"), [(0, -90), (10, -60), (-20, -150), (24, -30)])
def test_a_paddle_aims_the_ball(add, tree, x, heading):
    scene = solid("Paddle", (0, 50), (40, 8)) + body(drift(0, 100), (x, 0), "bounce: [1, 1],")
    fly = add(scene, "{signal: Hero.collided, to: Hero/Fly.deflect}").get_node("Hero/Fly")
    tree.run_for(0.5)
    assert fly.velocity == pytest.approx(Vec2.polar(heading, 100))


def test_a_ball_glances_off_a_round_area(add, tree):
    ball = body(drift(0, 100), (15 * 0.5**0.5, 0), "shape: circle, bounce: [1, 1],")
    fly = add(solid("Peg", (0, 50), more="shape: circle") + ball).get_node("Hero/Fly")
    tree.run_for(1)
    assert fly.velocity == pytest.approx((100, 0), abs=1e-6)


@pytest.mark.parametrize("shape", ["box", "circle"])
def test_a_body_runs_over_the_seams_of_a_floor(add, tree, shape):
    tiles = "".join(solid(f"T{x}", (x, 110)) for x in range(0, 240, 20))
    hero = add(tiles + body(f"{FALL}, {drift(100, 0)}", more=f"shape: {shape},")).get_node("Hero")
    tree.run_for(2)
    assert hero.position == pytest.approx((200, 95))


@pytest.mark.parametrize("shape", ["box", "circle"])
def test_a_one_way_area_stops_only_what_comes_down(add, tree, shape):
    throw = "Fall: {type: Drift, velocity: [0, -300], acceleration: [0, 600]}"
    scene = solid("Ledge", (0, 50), (40, 8), "one_way: true") + body(throw, more=f"shape: {shape},")
    hero = add(scene).get_node("Hero")
    tree.run_for(1.5)
    assert hero.position == pytest.approx((0, 41))


@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize("one_way", ["true", "false"])
@pytest.mark.parametrize(
    "mover", ["type: Orbit, radius: 40", "type: Tweener, move_by: [90, -60], back_and_forth: true"]
)
def test_a_body_rides_a_platform_whatever_moves_it(add, tree, heard, mover, one_way, is_first):
    parts = [solid("Lift", (0, 110), (200, 20), f"one_way: {one_way}, children: {{M: {{{mover}}}}}")]
    parts.insert(is_first, body(FALL, (0, 0)))
    level = add("".join(parts))
    hero = level.get_node("Hero")
    tree.run_for(1.2)
    offset = hero.position - level.get_node("Lift").position
    hits = heard(hero.collided)
    for _ in range(150):
        tree.step()
        assert hero.position - level.get_node("Lift").position == pytest.approx((offset.x, -15))
    assert not hits


def test_a_body_that_does_not_ride_is_left_behind(add, tree):
    belt = solid("Belt", (0, 110), (400, 20), f"children: {{{drift(60, 0)}}}")
    hero = add(belt + body(FALL, more="rides: false,")).get_node("Hero")
    tree.run_for(1)
    assert hero.position == (0, 95)


def test_a_moving_wall_pushes_a_body_and_then_squeezes_it(add, tree, heard):
    press = solid("Press", (-40, 0), more=f"children: {{{drift(60, 0)}}}")
    hero = add(press + solid("Wall", (50, 0)) + body("", (0, 0))).get_node("Hero")
    squeezes = heard(hero.squeezed)
    tree.step(50)
    assert hero.position == pytest.approx((25, 0))
    tree.step(30)
    assert hero.position == pytest.approx((35, 0))
    assert len(squeezes) == 1


def test_coming_against_a_solid_area_is_a_touch(add, tree):
    brick = solid("Brick", (0, 0), more="children: {H: {type: Health, hits: 2}}")
    ball = body(drift(0, -100) + ", Harm: {type: Harm, hurts: [targets]}", (0, 50), "bounce: [1, 1],")
    health = add(brick + ball).get_node("Brick/H")
    tree.run_for(1.5)
    assert health.left == 1


def test_a_body_that_starts_in_a_solid_area_jumps_clear(add):
    assert add(FLOOR + body("", (0, 103))).get_node("Hero").position == (0, 95)


@pytest.mark.parametrize("change", [{"solid": True}, {"position": (0, 110)}, {"size": (400, 60)}])
def test_a_solid_area_that_comes_over_a_body_makes_it_jump_clear(tree, change):
    states = {"solid": False, "position": (0, 300), "size": (400, 2)}
    fields = {"solid": True, "position": (0, 110), "size": (400, 60)}
    floor = tree.add(Area(**fields | {name: states[name] for name in change}))
    hero = tree.add(Body(position=(0, 90)))
    tree.step()
    assert hero.position == (0, 90)
    setattr(floor, *next(iter(change.items())))
    tree.step()
    assert hero.position == (0, 75)


def test_a_solid_area_under_another_parent_is_where_it_is_seen(add, tree):
    room = "Room: {type: Node2D, position: [0, 30], children: {" + FLOOR.strip() + "}}\n"
    hero = add(room + body(FALL)).get_node("Hero")
    tree.run_for(1)
    assert hero.position == (0, 125)


@pytest.mark.parametrize("seed", range(6))
def test_no_moves_take_a_body_into_any_shape(tree, seed):
    rng = random.Random(seed)
    shapes = ("box", "circle")
    walls = [
        tree.add(Area(position=Vec2.polar(angle, rng.uniform(30, 50)), shape=rng.choice(shapes), solid=True))
        for angle in range(0, 360, 24)
    ]
    hero = tree.add(Body(shape=shapes[seed % 2]))
    for _ in range(150):
        hero.move_by(Vec2.polar(rng.uniform(0, 360), rng.choice([0.5, 8, 60])) - hero.position * 0.05)
        own = Outline.of(hero.box, hero.shape)
        assert max(Outline.of(w.box, w.shape).grown(own).depth(hero.position) for w in walls) < 1e-4


@pytest.mark.parametrize(("shape", "touches"), [("box", 1), ("circle", 0)])
def test_round_areas_miss_each_other_at_the_corners(tree, heard, shape, touches):
    rock = tree.add(Area(position=(13, 13), shape=shape, groups=("rocks",)))
    ship = tree.add(Area(shape=shape, detects=("rocks",)))
    entries = heard(ship.entered)
    assert len(ship.overlapping(Area)) == len(ship.sweep(Vec2(30, -30), Area)) == touches
    ship.add_child(Drift(velocity=(1800, -1800)))
    tree.step()
    assert len(entries) == touches
    rock.position = ship.position + (15, 0)
    assert ship.overlapping(Area) == [rock]


class TestJump:
    def rise(self, tree, hero, ticks_held):
        start = top = hero.position.y
        for tick in range(45):
            tree.input.hold(["fire"] if tick < ticks_held else [])
            tree.step()
            top = min(top, hero.position.y)
        return start - top

    def test_it_is_higher_the_longer_it_is_held(self, add, tree):
        hero = add(FLOOR + body("Jump: {type: Jump, height: 50}")).get_node("Hero")
        tap, press, hold = (self.rise(tree, hero, ticks) for ticks in (1, 8, 40))
        assert tap < 20 < press < 45
        assert hold == pytest.approx(50, abs=0.5)

    @pytest.mark.parametrize(("late", "air_jumps", "jumps"), [(5, 0, 1), (8, 0, 0), (8, 1, 1)])
    def test_it_works_just_after_the_floor_has_gone(self, add, tree, heard, late, air_jumps, jumps):
        level = add(FLOOR + body(f"Jump: {{type: Jump, air_jumps: {air_jumps}}}"))
        log = heard(level.get_node("Hero/Jump").jumped)
        tree.step()
        level.get_node("Floor").free()
        tree.step(late)
        for _ in range(2):
            self.rise(tree, level.get_node("Hero"), 1)
        assert len(log) == jumps

    @pytest.mark.parametrize(("gap", "jumps"), [(3, 1), (30, 0)])
    def test_a_press_just_before_landing_counts(self, add, tree, heard, gap, jumps):
        hero = add(FLOOR + body("Jump: {type: Jump}", (0, 95 - gap))).get_node("Hero")
        log = heard(hero.get_node("Jump").jumped)
        self.rise(tree, hero, 1)
        assert len(log) == jumps

    def test_it_needs_a_body(self, mistakes):
        assert "must be a child of a Body" in mistakes("A: {type: Area, children: {J: {type: Jump}}}")[0][1]


def test_a_gait_picks_the_animation_and_mirrors_it(add, tree):
    clips = ", ".join(f"{name}: {{frames: [0]}}" for name in ("idle", "run", "up", "down"))
    gait = "G: {type: Gait, jump: up, fall: down}"
    look = f"Look: {{type: AnimatedSprite, texture: ui/heart, animations: {{{clips}}}, children: {{{gait}}}}}"
    belt = solid("Belt", (0, 110), (400, 20), f"children: {{{drift(30, 0)}}}")
    sprite = add(belt + body(f"S: {{type: Steer}}, J: {{type: Jump}}, {look}")).get_node("Hero/Look")
    seen = []
    for actions in ([], ["left"], ["fire"], ["fire"]):
        tree.input.hold(actions)
        tree.step(15)
        seen.append((sprite.animation, sprite.scale.x))
    assert seen == [("idle", 1), ("run", -1), ("up", -1), ("down", -1)]
