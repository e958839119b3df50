"""Random changes to a tree, each checked against nested lists that are too plain to be wrong."""

import itertools
import random

import attrs
import pytest

from engine import PackedScene, ProcessMode, SceneTree
from tests.engine.core.probes import Probe

LEAF = PackedScene(Probe, {"groups": ("leaves",)}, is_root=False)
TWIG = PackedScene(Probe, children={"L": LEAF, "R": LEAF})
BRANCH = PackedScene(Probe, children={"A": TWIG, "B": LEAF})


@attrs.define(eq=False)
class Model:
    name: str
    scene: PackedScene
    children: list
    mode: ProcessMode = ProcessMode.INHERIT
    is_queued: bool = False

    @classmethod
    def of(cls, name, scene):
        return cls(name, scene, [cls.of(*item) for item in scene.children.items()])

    def living(self, path="root", mode=ProcessMode.PAUSABLE):
        for child in self.children:
            if not child.is_queued:
                own = mode if child.mode is ProcessMode.INHERIT else child.mode
                yield f"{path}/{child.name}", child, self, own
                yield from child.living(f"{path}/{child.name}", own)


@pytest.mark.parametrize("seed", range(12))
def test_order_groups_and_pause_match_the_model_after_any_changes(seed, monkeypatch):
    chance, tree, root = random.Random(seed), SceneTree(), Model("root", LEAF, [])
    names, aside, processed = (f"N{number}" for number in itertools.count()), [], []
    monkeypatch.setattr(Probe, "process", lambda node, delta: processed.append(node.node_path))

    def node_at(path):
        return tree.root.get_node(path.removeprefix("root"))

    for _ in range(120):
        for change in chance.choices(
            ["add"] * 3 + ["free", "queue", "remove", "return", "reset", "mode", "pause"], k=3
        ):
            path, model, parent, _ = chance.choice([("root", root, None, None), *root.living()])
            node = node_at(path)
            if change == "add":
                scene, name = chance.choice([LEAF, TWIG, BRANCH]), next(names)
                node.add_child(scene.instantiate(name=name))
                model.children.append(Model.of(name, scene))
            elif change == "return" and aside:
                away, away_model = aside.pop()
                away.name = away_model.name = next(names)
                node.add_child(away)
                model.children.append(away_model)
            elif change == "pause":
                tree.paused = not tree.paused
            elif parent is None:
                continue
            elif change == "queue":
                node.queue_free()
                model.is_queued = True
            elif change == "free":
                node.free()
                parent.children.remove(model)
            elif change == "remove":
                node.parent.remove_child(node)
                parent.children.remove(model)
                aside.append((node, model))
            elif change == "reset":
                node.reset()
                parent.children[parent.children.index(model)] = Model.of(model.name, model.scene)
            elif change == "mode":
                node.process_mode = model.mode = chance.choice(list(ProcessMode))
        leaves = [path for path, model, *_ in root.living() if model.scene is LEAF]
        assert [node.node_path for node in tree.nodes_in_group("leaves")] == leaves
        processed.clear()
        tree.step()
        running = (ProcessMode.ALWAYS, ProcessMode.WHEN_PAUSED if tree.paused else ProcessMode.PAUSABLE)
        assert processed == [path for path, *_, mode in root.living() if mode in running]
        assert [node.node_path for node in tree.root.walk()][1:] == [path for path, *_ in root.living()]


def test_a_great_many_changes_in_one_tick_keep_tree_order(log):
    chance, tree = random.Random(1), SceneTree()
    nodes = [tree.add(log.probe(f"N{number}")) for number in range(600)]
    tree.step()
    for node in chance.sample(nodes, 300):
        node.free()
    for number, node in enumerate(chance.sample(tree.root.children, 100)):
        node.add_child(log.probe(f"M{number}"))
    log.clear()
    tree.step()
    assert log.take("process") == [node.name for node in tree.root.walk()][1:]
