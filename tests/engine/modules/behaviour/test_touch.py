import math
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Area, Drift, Node2D, ProcessMode, SceneTree, Vec2


def zone(tree, **properties):
    area, log = tree.add(Area(detects=("balls",), **properties)), []
    area.entered.connect(lambda other, name, at: log.append(f"+{name}"))
    area.exited.connect(lambda other, name, at: log.append(f"-{name}"))
    return area, log


def ball(tree, name, x, speed=0, group="balls"):
    area = Area(name=name, groups=(group,), position=(x, 0))
    area.add_child(Drift(velocity=(speed, 0)))
    return tree.add(area)


def test_an_area_tells_once_who_enters_and_who_leaves(tree):
    _, log = zone(tree)
    ball(tree, "A", -30, 60)
    tree.run_for(0.5)
    assert log == ["+A"]
    tree.run_for(0.5)
    assert log == ["+A", "-A"]


def test_only_the_groups_that_it_detects_count(tree):
    _, log = zone(tree)
    ball(tree, "A", 0, group="stones")
    tree.step(2)
    assert log == []


def test_nothing_is_too_fast_and_the_earlier_touch_comes_first(tree):
    _, log = zone(tree)
    ball(tree, "Late", -900, 60_000)
    ball(tree, "Early", -100, 60_000)
    tree.step()
    assert log == ["+Early", "-Early", "+Late", "-Late"]


def test_touches_at_one_moment_come_in_tree_order(tree):
    _, log = zone(tree)
    for name in "QWERTY":
        ball(tree, name, 0)
    tree.step()
    assert log == [f"+{name}" for name in "QWERTY"]


def test_two_that_fly_side_by_side_over_the_same_ground_never_touch(tree):
    area, log = zone(tree)
    area.add_child(Drift(velocity=(6000, 0)))
    ball(tree, "A", 30, 6000)
    tree.step(10)
    assert log == []


def test_one_that_is_freed_or_disabled_leaves(tree):
    _, log = zone(tree)
    freed, disabled = ball(tree, "A", 0), ball(tree, "B", 0)
    tree.step()
    freed.queue_free()
    disabled.process_mode = ProcessMode.DISABLED
    tree.step()
    assert log == ["+A", "+B", "-A", "-B"]


def test_a_pick_up_that_frees_itself_is_taken_once(tree):
    area, log = zone(tree)
    area.entered.connect(lambda *_: area.queue_free())
    ball(tree, "A", 0), ball(tree, "B", 0)
    tree.step()
    assert log == ["+A"]


def test_an_area_can_start_to_detect_later(tree):
    area, names = tree.add(Area()), []
    area.entered.connect(lambda other, name, at: names.append(name))
    ball(tree, "A", 0)
    tree.step()
    area.detects = ("balls",)
    tree.step()
    assert names == ["A"]


def test_a_jump_touches_nothing_on_the_way(add, tree, heard):
    level = add("""
        Zone: {type: Area, detects: [balls], position: [100, 0]}
        Ball:
          type: Area
          groups: [balls]
          children: {Jump: {type: Sequence, steps: [{wait: 0.1}, {set: {to: {position: [200, 0]}}}]}}
    """)
    log = heard(level.get_node("Zone").entered)
    tree.run_for(0.5)
    assert (log, level.get_node("Ball").position) == ([], (200, 0))


PAIR = st.tuples(st.integers(-150, 150), st.integers(-150, 150))
SIZE = st.tuples(st.integers(1, 400), st.integers(1, 60))
CHANGE = st.tuples(
    st.sampled_from(["position", "size", "carry", "turn", "free"]), st.integers(0, 7), PAIR, SIZE
)


@given(st.lists(CHANGE, max_size=12), PAIR)
def test_the_index_finds_what_a_look_at_every_area_finds(changes, motion):
    tree = SceneTree()
    carrier = tree.add(Node2D())
    areas = [
        (carrier if index % 2 else tree.root).add_child(Area(position=(index * 20, 0))) for index in range(8)
    ]
    probe = tree.add(Area(size=(50, 50)))
    for what, index, pair, size in changes:
        if what == "carry":
            carrier.position = pair
        elif what == "turn":
            carrier.rotation = pair[0]
        elif what == "free":
            areas[index].queue_free()
        else:
            setattr(areas[index], what, size if what == "size" else pair)
        others = [each for each in tree.find_all(Area) if each is not probe]
        assert probe.overlapping(Area) == [each for each in others if each.box.overlaps(probe.box)]
        swept = [
            each for each in others if each.box.grown(25).entry(probe.position, Vec2(*motion)) is not None
        ]
        assert {contact.area for contact in probe.sweep(Vec2(*motion), Area)} == set(swept)


def test_an_area_that_is_nowhere_hides_no_other(tree):
    areas = [tree.add(Area(position=(index * 10, 0))) for index in range(30)]
    for lost in (areas[5:20:3], areas[::2], []):
        for index, area in enumerate(areas):
            area.position = (math.nan if area in lost else 300 - index * 10, 0)
        for probe in areas:
            touched = [each for each in areas if each is not probe and each.box.overlaps(probe.box)]
            assert probe.overlapping(Area) == touched


@pytest.mark.parametrize("seed", range(20))
def test_the_index_stays_exact_while_groups_creep(seed):
    random = Random(seed)
    tree = SceneTree()
    outer = tree.add(Node2D())
    groups = [outer, outer.add_child(Node2D()), tree.add(Area())]

    def add_area(parent):
        return parent.add_child(Area(position=(random.uniform(-60, 60), random.uniform(-60, 60))))

    for group in groups:
        for _ in range(12):
            add_area(group)
    for _ in range(150):
        group = random.choice(groups)
        area = random.choice([each for each in tree.find_all(Area) if each not in groups])
        group.position += Vec2(random.uniform(-6, 6), random.uniform(-6, 6))
        match random.randrange(40):
            case 0:
                group.rotation = 0 if group.rotation else 30
            case 1:
                area.queue_free()
            case 2 | 3:
                add_area(random.choice([group, area]))
            case 4:
                area.detects = ("anything",)
                area.call_deferred(area.queue_free)
            case 5:
                area.size = (random.uniform(1, 400), 10)
            case 6:
                area.reparent(group)
            case 7 | 8 | 9:
                tree.step()
            case _:
                area.position += Vec2(random.uniform(-3, 3), 0)
        areas = tree.find_all(Area)
        for probe in random.sample(areas, 4):
            touched = [each for each in areas if each is not probe and each.box.overlaps(probe.box)]
            assert probe.overlapping(Area) == touched


@pytest.mark.parametrize("seed", range(5))
def test_the_index_stays_exact_while_queries_ask_for_different_classes(seed):
    class Foe(Area):
        pass

    class Shot(Area):
        pass

    random = Random(seed)
    tree = SceneTree()
    areas = [tree.add(kind()) for kind in (Foe, Shot) * 5]
    for _ in range(200):
        area = random.choice(areas)
        area.position = (random.uniform(-20, 20), random.uniform(-20, 20))
        if random.random() < 0.05:
            areas.append(area.add_child(random.choice([Foe, Shot])()))
        kind = random.choice([Foe] * 6 + [Shot, Area])
        probe = random.choice(areas)
        touched = [each for each in tree.find_all(kind) if each is not probe and each.box.overlaps(probe.box)]
        assert probe.overlapping(kind) == touched
