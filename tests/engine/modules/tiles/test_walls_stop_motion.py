import pytest

from engine import Body, Drift, NavigationAgent, Node2D, Steer, Vec2

AT_THE_WALL = 27
MOVERS = {
    "drift": "type: Drift, velocity: [64, 0]",
    "oscillate": "type: Oscillate, by: [64, 0], seconds: 4.1",
    "orbit": "type: Orbit, radius: 100, angle: -90, speed: 40",
    "chase": "type: Chase, target: bait, speed: 64",
    "turning chase": "type: Chase, target: bait, speed: 64, heading: 0, turn: 90",
    "steer": "type: Steer, speed: [64, 64]",
    "path": "type: FollowPath, points: [[0, 0], [64, 0]], speed: 64",
    "absolute path": "type: FollowPath, points: [[8, 8], [72, 8]], speed: 64, relative: false",
    "joined path": "type: FollowPath, points: [[64, 0], [200, 0]], speed: 10, join_speed: 64",
    "tweener": "type: Tweener, move_by: [64, 0]",
    "tween by": "type: Sequence, steps: [tween: {by: {position: [64, 0]}}]",
    "tween to": "type: Sequence, steps: [tween: {to: {position: [72, 8]}}]",
}


@pytest.fixture
def add_body(content, make_map):
    """Adds a Body with one child, left of a wall that ends at x = 48."""

    def add_body(child="type: Node"):
        room = make_map("..#...")
        room.add_child(Node2D(position=(72, 8), groups=("bait",)))
        scene = content.library.parse(f"{{type: Body, position: [8, 8], children: {{M: {{{child}}}}}}}")
        return room.add_child(scene.instantiate())

    return add_body


@pytest.mark.parametrize("mover", MOVERS)
def test_a_wall_stops_every_mover(tree, add_body, mover):
    body = add_body(MOVERS[mover])
    tree.input.hold(["right"])
    tree.step(61)
    assert body.position.x == pytest.approx(AT_THE_WALL)


@pytest.mark.parametrize("name", ["position", "global_position"])
def test_a_wall_stops_a_tween_from_python(tree, add_body, name):
    body = add_body()
    body.create_tween().to(body, name, (72, 8), 1)
    tree.step(61)
    assert body.position == pytest.approx((AT_THE_WALL, 8))


def test_a_wall_stops_bounds_that_push_a_body_back(tree, add_body):
    body = add_body("type: Bounds, rect: [0, 0, 24, 16], does: stop")
    tree.step()
    body.position = Vec2(72, 8)
    tree.step()
    assert body.position.x == 53


def test_a_wall_stops_an_agent_that_has_no_way_round(make_map):
    agent = make_map("..#...").add_child(NavigationAgent(position=(8, 8)))
    agent.approach(Vec2(72, 8), 100)
    assert agent.position.x == pytest.approx(AT_THE_WALL)


@pytest.mark.parametrize("mover", ["path", "absolute path", "tweener", "tween by", "tween to"])
def test_older_replays_still_pass_through(tree, add_body, mover):
    tree.rules = 2
    body = add_body(MOVERS[mover])
    tree.step(61)
    assert body.position.x == pytest.approx(72)


@pytest.mark.parametrize(
    "jump",
    [
        "type: Sequence, steps: [set: {to: {position: [72, 8]}}]",
        "type: FollowPath, points: [[64, 8], [72, 8]], relative: false",
    ],
)
def test_a_set_and_the_start_of_a_path_are_jumps(tree, add_body, jump):
    body = add_body(jump)
    tree.step(30)
    assert body.position == pytest.approx((72, 8))


def test_a_body_that_nothing_stops_arrives_exactly(tree, add_body):
    body = add_body()
    body.create_tween().to(body, "position", (20.1, 9.7), 0.3, "in_out")
    tree.step(30)
    assert body.position == (20.1, 9.7)


@pytest.mark.parametrize(("rules", "y"), [(2, 43), (3, 11)])
@pytest.mark.parametrize("x", [28, 33])
def test_a_falling_body_stands_on_a_ledge(tree, make_map, rules, x, y):
    tree.rules = rules
    body = make_map("....", "..##", "....").add_child(Body(position=(x, 8)))
    body.add_child(Drift(velocity=(0, 120)))
    tree.step(60)
    assert body.position.y == y


def test_a_body_that_is_steered_down_is_led_into_a_doorway(tree, make_map):
    body = make_map("....", "#.##", "....").add_child(Body(position=(33, 8)))
    body.add_child(Steer())
    tree.input.hold(["down"])
    tree.step(60)
    assert body.position == pytest.approx((27, 43))
