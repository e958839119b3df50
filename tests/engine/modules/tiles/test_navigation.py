import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Barrier, NavigationAgent, Rect, Vec2


def middle(cell):
    return Vec2(cell[0] * 16 + 8, cell[1] * 16 + 8)


def flood(cells, start):
    """Steps from the start to each cell that it is joined to."""
    steps, queue = {start: 0}, [start]
    for x, y in queue:
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near in cells and near not in steps:
                steps[near] = steps[x, y] + 1
                queue.append(near)
    return steps


def assert_clear(points, size, cells):
    """Looks at every half pixel of the way, with none of the mesh's own geometry."""
    reach = size / 2 - 1e-4
    for start, end in itertools.pairwise(points):
        for step in range(int(start.distance_to(end) * 2) + 2):
            x, y = start.move_toward(end, step / 2)
            corners = {((x + a) // 16, (y + b) // 16) for a in (-reach, reach) for b in (-reach, reach)}
            assert corners <= cells, f"in a wall at {x}, {y}"


@settings(max_examples=60)
@given(data=st.data())
def test_a_route_is_found_exactly_when_a_flood_fill_finds_one_and_crosses_no_wall(draw_map, data):
    house, cells = draw_map(data)
    size = data.draw(st.sampled_from([2, 7.3, 10, 15.5]))
    start = data.draw(st.sampled_from(cells))
    agent = house.add_child(NavigationAgent(position=middle(start), size=(size, size)))
    steps = flood(set(cells), start)
    for goal in data.draw(st.tuples(*[st.sampled_from(cells)] * 8)):
        route = agent.route_to(middle(goal))
        assert route.arrives == (goal in steps)
        assert_clear(route.points, size, set(cells))
        if route.arrives:
            assert (route.points[0], route.points[-1]) == (middle(start), middle(goal))
            assert route.length <= steps[goal] * 16 * 1.15
        else:
            nearest = min(middle(cell).distance_to(middle(goal)) for cell in steps)
            assert route.points[-1].distance_to(middle(goal)) <= nearest


@settings(max_examples=40)
@given(data=st.data())
def test_barriers_block_exactly_as_walls_in_their_cells_would(draw_map, data):
    house, cells = draw_map(data)
    start = data.draw(st.sampled_from(cells))
    closed = set(data.draw(st.tuples(*[st.sampled_from(cells)] * 6))) - {start}
    for cell in sorted(closed):
        house.add_child(Barrier(position=middle(cell), layer="salt"))
    stopped = house.add_child(NavigationAgent(position=middle(start), blocked_by=("salt",)))
    free = house.add_child(NavigationAgent(position=middle(start), blocked_by=("ice",)))
    for goal in data.draw(st.tuples(*[st.sampled_from(cells)] * 5)):
        route = stopped.route_to(middle(goal))
        assert route.arrives == (goal in flood(set(cells) - closed, start))
        assert_clear(route.points, 10, set(cells) - closed)
        assert free.route_to(middle(goal)).arrives == (goal in flood(set(cells), start))


@settings(max_examples=25)
@given(data=st.data())
def test_no_agent_jams_on_a_corner_or_in_a_door(draw_map, data):
    house, cells = draw_map(data)
    start = data.draw(st.sampled_from(cells))
    agent = house.add_child(NavigationAgent(position=middle(start), size=(14, 14)))
    for goal in data.draw(st.tuples(*[st.sampled_from(sorted(flood(set(cells), start)))] * 3)):
        trail = [agent.position]
        wobbles = data.draw(st.lists(st.floats(0, 0.1), min_size=2, max_size=9, unique=True))
        for tick in range(2000):
            # A goal that wobbles makes it plan again from wherever it is, corners and edges too.
            agent.walk_toward(middle(goal) + (wobbles[tick % len(wobbles)], 0), 2.3)
            house.tree.step()
            trail.append(agent.position)
            if agent.position.distance_to(middle(goal)) < 0.2:
                break
        assert agent.position.distance_to(middle(goal)) < 0.2
        for point in trail:
            assert_clear([point, point], 14, set(cells))


def test_a_route_over_open_floor_is_one_straight_line(make_map):
    agent = make_map(*["." * 40] * 30).add_child(NavigationAgent(position=(20, 30)))
    assert agent.route_to(Vec2(600, 411)).points == [(20, 30), (600, 411)]


def test_a_route_hugs_a_corner_with_room_for_the_agent(make_map):
    agent = make_map("...", ".#.", ".#.").add_child(NavigationAgent(position=(8, 40)))
    assert agent.route_to(Vec2(40, 40)).points == [(8, 40), (11, 11), (37, 11), (40, 40)]


@pytest.mark.parametrize(("size", "fits"), [(15, True), (16, False), (24, False)])
def test_only_an_agent_narrower_than_a_door_is_routed_through_it(make_map, size, fits):
    house = make_map("...#...", ".......", "...#...")
    agent = house.add_child(NavigationAgent(position=(24, 24), size=(size, size)))
    assert agent.route_to(Vec2(88, 24)).arrives == fits


def test_polygons_do_not_overlap_and_cover_the_floor_less_the_agents_margin(make_map):
    polygons = list(make_map("....", ".#..", "....").mesh(Vec2(10, 10)).polygons)
    assert not any(first.overlaps(second) for first, second in itertools.combinations(polygons, 2))
    assert sum(each.size.x * each.size.y for each in polygons) == 54 * 38 - 26 * 26


def test_an_agent_waits_at_a_barrier_and_goes_on_when_it_is_gone(tree, make_map):
    house = make_map(".....", "####.", ".....")
    barrier = house.add_child(Barrier(position=(72, 24), size=(16, 4)))
    agent = house.add_child(NavigationAgent(position=(8, 8), blocked_by=("barrier",)))
    agent.walk_toward(Vec2(8, 40), 500)
    assert Rect(64, 17, 80, 17).grown(0.01).contains(agent.position)
    barrier.queue_free()
    agent.walk_toward(Vec2(8, 40), 500)
    assert agent.position == (8, 40)


def test_an_agent_turns_at_once_from_a_barrier_that_lands_on_its_route(make_map):
    house = make_map(".....", ".###.", ".....")
    agent = house.add_child(NavigationAgent(position=(24, 8), blocked_by=("barrier",)))
    assert agent.walk_toward(Vec2(72, 8), 1).x > 0
    house.add_child(Barrier(position=(48, 8), size=(4, 16)))
    assert agent.walk_toward(Vec2(72, 8), 1).x < 0


def test_an_agent_with_no_floor_stays_where_it_is(make_map):
    agent = make_map("##").add_child(NavigationAgent(position=(8, 8)))
    assert agent.walk_toward(Vec2(24, 8), 5) == (0, 0)
