import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Barrier, Body, Drift, Vec2


@pytest.mark.parametrize("speed", [3, 40, 1e9])
def test_a_body_stops_at_a_wall_at_any_speed(make_map, speed):
    body = make_map("..#..").add_child(Body(position=(8, 8)))
    for _ in range(20):
        body.slide(Vec2(speed, 0))
    assert body.position == (27, 8)


def test_a_body_slides_along_a_wall(make_map):
    body = make_map("####", "....").add_child(Body(position=(8, 21)))
    assert body.slide(Vec2(10, -10)) == (10, 0)


def test_the_edge_of_the_map_is_solid(make_map):
    body = make_map("..").add_child(Body(position=(8, 8)))
    body.slide(Vec2(-100, 100))
    assert body.position == (5, 11)


def test_a_body_is_eased_round_a_door_frame_one_axis_at_a_time(make_map):
    body = make_map("..#..", ".....", "..#..").add_child(Body(position=(24, 15)))
    moves = [body.steer_by(Vec2(1.5, 0)) for _ in range(30)]
    assert body.position.x > 48
    assert all(not (move.x and move.y) and move.length() <= 1.5 for move in moves)


def test_a_body_far_from_a_door_is_not_led_to_it(make_map):
    body = make_map("..#..", ".....", "..#..").add_child(Body(position=(24, 8)))
    for _ in range(30):
        body.steer_by(Vec2(1.5, 0))
    assert body.position == (27, 8)


@pytest.mark.parametrize(("layers", "x"), [(("salt",), 34), (("ice",), 75), ((), 75)])
def test_a_barrier_stops_only_the_bodies_on_its_layer(make_map, layers, x):
    house = make_map(".....")
    house.add_child(Barrier(position=(40, 8), size=(2, 16), layer="salt"))
    body = house.add_child(Body(position=(8, 8), blocked_by=layers))
    body.slide(Vec2(1000, 0))
    assert body.position.x == x


def test_a_barrier_moves_a_body_aside_and_never_through_a_wall(make_map):
    house = make_map(".......", "#######", ".......")
    body = house.add_child(Body(position=(50, 8), blocked_by=("barrier",)))
    house.add_child(Barrier(position=(56, 8), size=(80, 6)))
    assert body.position == (11, 8)


def test_a_barrier_that_is_not_solid_stops_nothing(make_map):
    house = make_map(".....")
    house.add_child(Barrier(position=(40, 8), solid=False))
    body = house.add_child(Body(position=(8, 8), blocked_by=("barrier",)))
    body.slide(Vec2(1000, 0))
    assert body.position.x == 75


def test_a_barrier_that_turns_solid_moves_a_body_aside(make_map):
    house = make_map(".....")
    gate = house.add_child(Barrier(position=(40, 8), solid=False))
    body = house.add_child(Body(position=(38, 8), blocked_by=("barrier",)))
    assert body.position.x == 38
    gate.solid = True
    house.tree.step()
    assert body.position.x == 27


@settings(max_examples=30)
@given(data=st.data())
def test_no_moves_take_a_body_into_a_wall_or_a_barrier(draw_map, data):
    house, cells = draw_map(data)
    x, y = data.draw(st.sampled_from(cells))
    body = house.add_child(Body(position=(x * 16 + 8, y * 16 + 8), blocked_by=("barrier",)))
    barrier = house.add_child(
        Barrier(position=body.position + (data.draw(st.floats(-9, 9)), 3), size=(4, 20))
    )
    angles = st.sampled_from([0, 90, 180, 270]) | st.floats(0, 360)
    moves = st.builds(Vec2.polar, angles, st.sampled_from([0.7, 5, 300]))
    for move in data.draw(st.lists(moves, min_size=20, max_size=50)) * 4:
        body.steer_by(move)
        left, top, right, bottom = inner = body.footprint.grown(-1e-4)
        assert {(a // 16, b // 16) for a in (left, right) for b in (top, bottom)} <= set(cells)
        assert not inner.overlaps(barrier.footprint)


@pytest.mark.parametrize(("rules", "x"), [(1, 27), (2, 75)])
def test_a_disabled_barrier_stops_nothing(make_map, rules, x):
    house = make_map(".....")
    house.tree.rules = rules
    house.add_child(Barrier(position=(40, 8), process_mode="disabled"))
    body = house.add_child(Body(position=(8, 8), blocked_by=("barrier",)))
    body.slide(Vec2(100, 0))
    assert body.position.x == x


def test_a_pause_opens_no_barrier(make_map):
    house = make_map(".....")
    house.add_child(Barrier(position=(40, 8)))
    body = house.add_child(Body(position=(8, 8), blocked_by=("barrier",)))
    house.tree.paused = True
    body.slide(Vec2(100, 0))
    assert body.position.x == 27


def test_a_barrier_that_is_enabled_again_moves_bodies_aside(make_map):
    house = make_map(".....")
    gate = house.add_child(Barrier(position=(40, 8), process_mode="disabled"))
    body = house.add_child(Body(position=(38, 8), blocked_by=("barrier",)))
    house.tree.step(2)
    assert body.position.x == 38
    gate.process_mode = "inherit"
    house.tree.step()
    assert body.position.x == 27


@pytest.mark.parametrize(("rules", "x"), [(2, 36), (3, 27)])
def test_a_body_that_starts_in_a_wall_jumps_clear(make_map, rules, x):
    house = make_map("..#..")
    house.tree.rules = rules
    assert house.add_child(Body(position=(36, 8))).position == (x, 8)


def test_tiles_stop_a_body_that_is_not_a_child_of_the_map(make_map):
    house = make_map("..#..")
    house.position = Vec2(100, 0)
    body = house.tree.add(Body(position=(108, 8)))
    hits = []
    body.collided.connect(lambda other, side, at, speed: hits.append((other, side)))
    body.slide(Vec2(100, 0))
    assert body.position == (127, 8)
    assert hits == [(house, "right")]


def test_a_body_that_falls_is_not_led_up_onto_a_ledge(make_map):
    body = make_map(".....", "..#..").add_child(Body(position=(27, 15)))
    body.add_child(Drift(acceleration=(0, 600)))
    assert body.steer_by(Vec2(1.5, 0)) == (0, 0)
