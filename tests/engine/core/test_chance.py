import ast
import random
from pathlib import Path

import engine
from engine import Camera, Particles, SceneTree, Sound, Starfield
from tests.engine.core.probes import drawn


def draws(stream):
    return [stream.random() for _ in range(5)]


def test_a_seed_decides_each_stream_and_they_differ():
    assert draws(SceneTree(1).random) == draws(SceneTree(1).random) != draws(SceneTree(2).random)
    assert draws(SceneTree(1).decoration) == draws(SceneTree(1).decoration) != draws(SceneTree(1).random)


def test_rewinding_starts_time_and_chance_again():
    tree = SceneTree(1)
    first = draws(tree.random)
    tree.step(5)
    tree.rewind(1)
    assert (tree.time, draws(tree.random)) == (0, first)


def test_decoration_touches_neither_the_rules_stream_nor_the_global_one():
    tree, before = SceneTree(1), random.getstate()
    tree.add(Camera()).shake()
    for node in (Particles(emitting=True), Starfield(), Sound(sound="a", variation=0.2, autoplay=True)):
        tree.add(node)
    tree.step(10)
    assert drawn(tree)
    assert draws(tree.random) == draws(SceneTree(1).random)
    assert random.getstate() == before


def test_the_tree_and_its_nodes_import_no_clock():
    imported = set()
    for folder in ("core", "nodes"):
        for path in (Path(engine.__file__).parent / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Import | ast.ImportFrom):
                    imported.update([getattr(node, "module", None), *(each.name for each in node.names)])
    assert "math" in imported
    assert imported.isdisjoint({"time", "datetime", "secrets"})
