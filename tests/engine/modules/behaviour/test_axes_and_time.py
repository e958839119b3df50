"""Local axes, thrust and drag, `time_scale`, and what follows the view."""

import math

import pytest

from engine import Area, BulletField


def ship(child, more="rotation: 90"):
    return f"Ship: {{type: Node2D, position: [100, 100], {more}, children: {{M: {{{child}}}}}}}\n"


@pytest.mark.parametrize(
    ("motion", "place"),
    [
        ("type: Drift, velocity: [30, 0]", (130, 100)),
        ("type: Drift, velocity: [30, 0], local: true", (100, 130)),
        ("type: Drift, thrust: 60", (100, 130.5)),
        ("type: Drift, thrust: 60, local: true", (100, 130.5)),
        ("type: Drift, thrust: 6000, max_speed: 20", (100, 120)),
        ("type: Oscillate, by: [8, 0], seconds: 4, local: true", (100, 108)),
        ("type: FollowPath, points: [[0, 0], [200, 0]], speed: 50, local: true, faces: true", (100, 150)),
        ("type: Steer, speed: [0, 40], turn: 90", (100, 140)),
        ("type: Steer, speed: [0, 60], ramp: 1", (100, 69.5)),
    ],
)
def test_where_a_turned_node_is_after_a_second(add, tree, motion, place):
    [node] = add(ship(motion)).children
    tree.input.hold(["up"])
    tree.run_for(1)
    assert node.position == pytest.approx(place)


@pytest.mark.parametrize("motion", ["type: Drift, spin: -30", "type: Steer, turn: 30"])
def test_spin_and_steering_turn_a_node(add, tree, motion):
    [node] = add(ship(motion)).children
    tree.input.hold(["left"])
    tree.run_for(1)
    assert (node.rotation, *node.position) == pytest.approx((60, 100, 100))


def test_drag_slows_a_drift(add, tree):
    drift = add(ship("type: Drift, velocity: [100, 0], drag: 1")).get_node("Ship/M")
    tree.run_for(1)
    assert drift.velocity.x == pytest.approx(100 / math.e)


@pytest.mark.parametrize("step", ["fan: {count: 1, offset: [0, 5], speed: 200}", "laser: {warn: 0.35}"])
@pytest.mark.parametrize(("local", "survivor"), [("true", "Below"), ("false", "Left")])
def test_a_local_attack_fires_where_it_points(add, tree, step, local, survivor):
    target = "type: Area, groups: [player], children: {H: {type: Health}}"
    targets = f"Left: {{position: [40, 100], {target}}}\nBelow: {{position: [100, 160], {target}}}"
    add(ship(f"type: Attack, local: {local}, steps: [{{{step}}}, wait: 1]") + targets)
    tree.run_for(0.5)
    assert [each.name for each in tree.nodes_in_group("player")] == [survivor]


SHOT = "{type: Area, position: [10, 0], children: {D: {type: Drift, velocity: [60, 0], local: LOCAL}}}"


@pytest.mark.parametrize("local", ["true", "false"])
@pytest.mark.parametrize(("turn", "place"), [("rotation: 90", (100, 170)), ("scale: [-1, 1]", (30, 100))])
@pytest.mark.parametrize(
    "maker",
    [
        f"type: Spawner, local: true, delay: 0, spawns: {SHOT}",
        f"type: Sequence, steps: [spawn: {{local: true, scene: {SHOT}}}]",
    ],
)
def test_what_is_spawned_locally_flies_where_its_maker_points(add, tree, maker, turn, place, local):
    add(ship(maker.replace("LOCAL", local), turn))
    tree.step(61)
    assert tree.find(Area).position == pytest.approx(place)


@pytest.mark.parametrize(
    "mover",
    [
        "type: Drift, velocity: [60, 0]",
        "type: Tweener, move_by: [600, 0], seconds: 10, ease: linear",
        "type: Sequence, steps: [tween: {by: {position: [600, 0]}, seconds: 10, ease: linear}]",
    ],
)
def test_time_scales_multiply_down_the_tree_and_can_change(add, tree, mover):
    level = add(ship(mover, "time_scale: 0.5"))
    tree.run_for(1)
    level.time_scale = 6
    tree.run_for(1)
    level.time_scale = 0
    tree.run_for(1)
    assert level.get_node("Ship").position.x == pytest.approx(100 + 30 + 180, abs=0.6)


@pytest.mark.parametrize("scale", [0.5, 2])
def test_time_scale_changes_the_speed_of_bullets(tree, scale):
    field = tree.add(BulletField(time_scale=scale))
    field.spawn(0, 10, 0, 60, acceleration=60)
    tree.run_for(1 / scale)
    assert field.positions[0, 0] == pytest.approx(90.5, abs=0.6)


@pytest.mark.parametrize(("rules", "entries"), [(2, 1), (3, 0)])
@pytest.mark.parametrize("change", ["scale: [-1, 1]", "rotation: 180"])
def test_a_set_of_scale_or_rotation_is_a_jump(add, tree, heard, change, rules, entries):
    tree.rules = rules
    level = add(f"""
        Guard:
          type: Node2D
          children:
            Sight: {{type: Area, position: [60, 0], detects: [player]}}
            Turn: {{type: Sequence, steps: [wait: 0.1, set: {{to: {{{change}}}}}]}}
        Hero: {{type: Area, groups: [player]}}
    """)
    log = heard(level.get_node("Guard/Sight").entered)
    tree.run_for(0.3)
    assert len(log) == entries


@pytest.mark.parametrize("smoothing", [0, 0.2])
@pytest.mark.parametrize("speed", [30, 100, -77])
def test_what_a_camera_follows_holds_one_column(add, tree, speed, smoothing):
    camera = f"Camera: {{type: Camera, follow: ../Ship, smoothing: {smoothing}}}"
    hero = add(ship(f"type: Drift, velocity: [{speed}, 0]") + camera).get_node("Ship")
    columns = []
    offsets = []
    for _ in range(200):
        tree.step()
        columns.append(math.floor(hero.position.x + tree.camera_offset.x + 0.501))
        offsets.append(tree.camera_offset.x)
    assert len(set(columns[-60:])) == 1
    assert offsets == sorted(offsets, reverse=speed > 0)


@pytest.mark.parametrize(("rules", "x"), [(2, 664), (3, 944)])
def test_bounds_follow_the_view(add, tree, heard, rules, x):
    tree.rules = rules
    shot = add("""
        Camera: {type: Camera, position: [280, 0]}
        Shot:
          type: Node2D
          position: [600, 9]
          children: {D: {type: Drift, velocity: [600, 0]}, B: {type: Bounds}}
    """).get_node("Shot")
    tree.run_for(1)
    assert shot.is_freed
    assert x < shot.position.x <= x + 10


def test_bounds_bounce_a_local_drift(add, tree):
    children = "D: {type: Drift, velocity: [60, 0], local: true}"
    children += ", B: {type: Bounds, does: bounce, rect: [-9, -9, 9, 30]}"
    [node] = add(f"Ship: {{type: Node2D, rotation: 90, children: {{{children}}}}}").children
    tree.run_for(1)
    assert node.position == pytest.approx((0, 0), abs=1.01)


def test_a_camera_finds_the_new_member_of_its_group(add, tree):
    level = add("Camera: {type: Camera, follow: group(player)}")
    for x in (500, 900):
        hero = level.add_child(Area(position=(x, 0), groups=("player",)))
        tree.step()
        hero.free()
        tree.step()
        assert tree.view.center == (x, 0)


def test_jump_to_touches_nothing_on_the_way(add, tree, heard):
    level = add("""
        Hero: {type: Area, detects: [pits]}
        Pit: {type: Area, position: [50, 0], groups: [pits]}
        Go: {type: Sequence, steps: [wait: 0.1, call: {to: ../Hero.jump_to, args: {at: [99, 0]}}]}
    """)
    log = heard(level.get_node("Hero").entered)
    tree.run_for(0.3)
    assert (level.get_node("Hero").position, log) == ((99, 0), [])
