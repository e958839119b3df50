"""Spawning from rows of characters, and under a given parent."""

import pytest

WALL = """
Wall:
  type: Spawner
  position: [100, 50]
  spacing: [20, 10]
  layout: |
    a.b
    bb
  legend:
    a: {type: Area, groups: [hard]}
    b: {type: Area}
"""


def places(holder):
    return sorted(tuple(child.global_position) for child in holder.children)


def test_a_layout_puts_a_scene_at_each_character(add, tree):
    wall = add(WALL).get_node("Wall")
    assert places(wall) == [(100, 50), (100, 60), (120, 60), (140, 50)]
    assert [node.global_position for node in tree.nodes_in_group("hard")] == [(100, 50)]


def test_a_try_refills_only_the_empty_cells(add, tree):
    wall = add(WALL).get_node("Wall")
    full = places(wall)
    kept = wall.children[1:]
    wall.children[0].free()
    wall.spawn()
    assert places(wall) == full
    assert wall.children[:3] == kept


def test_a_layout_is_cleared_each_time_that_all_are_gone(add, tree, heard):
    wall = add(WALL).get_node("Wall")
    log = heard(wall.cleared)
    for lap in (1, 2):
        for child in wall.children:
            tree.step()
            assert len(log) == lap - 1
            child.queue_free()
        tree.step(2)
        assert len(log) == lap
        wall.spawn()


def test_a_spawner_and_a_step_spawn_under_a_given_parent(add, tree):
    level = add("""
        Train: {type: Node2D, position: [50, 0], groups: [trains]}
        Maker: {type: Spawner, position: [60, 5], spawns: {type: Area}, delay: 0, under: ../Train}
        Steps: {type: Sequence, steps: [{spawn: {scene: {type: Area}, at: [70, 5], under: group(trains)}}]}
    """)
    tree.step(2)
    assert [child.position for child in level.get_node("Train").children] == [(10, 5), (20, 5)]


@pytest.mark.parametrize(
    ("old", "new", "line", "advice"),
    [
        ("    bb", "    bc", "bc", "add `c: SCENE` to `legend`"),
        ("[20, 10]", "[20, 0]", "layout: |", "give `spacing`"),
        ("position: [100, 50]", "count: 3", "count: 3", "leave out `count`"),
        ("position: [100, 50]", "under: ../Wal", "under: ../Wal", "did you mean `Wall`?"),
    ],
)
def test_mistakes_in_a_layout(mistakes, old, new, line, advice):
    [(found, message)] = mistakes(WALL.replace(old, new))
    assert found == line
    assert advice in message
