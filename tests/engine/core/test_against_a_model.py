"""Random changes to a tree, each checked against nested lists that are too plain to be wrong."""

import itertools
import random

import attrs
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from engine import PackedScene, ProcessMode, SceneTree
from tests.engine.core.probes import Probe, drawn


class Reporter(Probe):
    def process(self, delta):
        self.tree.get(list).append(self.node_path)


NUMBERS = st.integers(0, 40)
LEAF = PackedScene(Reporter, {"groups": ("leaves",)}, is_root=False)
TWIG = PackedScene(Reporter, {"position": (3, 5)}, children={"L": LEAF, "R": LEAF})
BRANCH = PackedScene(Reporter, {"position": (3, 5)}, children={"A": TWIG, "B": LEAF})


@attrs.define(eq=False)
class Model:
    name: str
    scene: PackedScene
    children: list
    is_leaf: bool = False
    mode: ProcessMode = ProcessMode.INHERIT
    is_queued: bool = False

    @classmethod
    def of(cls, name, scene):
        return cls(name, scene, [cls.of(*item) for item in scene.children.items()], scene is LEAF)

    def drop_queued(self):
        self.children = [child for child in self.children if not child.is_queued]
        for child in self.children:
            child.drop_queued()

    def living(self, path="root", mode=ProcessMode.PAUSABLE):
        for child in self.children:
            if not child.is_queued:
                own = mode if child.mode is ProcessMode.INHERIT else child.mode
                yield f"{path}/{child.name}", child, self, own
                yield from child.living(f"{path}/{child.name}", own)


class TreeMatchesModel(RuleBasedStateMachine):
    """Each rule changes the tree and the model alike. A number picks a node among the living ones."""

    def __init__(self):
        super().__init__()
        self.tree = SceneTree()
        self.root = Model("root", LEAF, [])
        self.names = (f"N{number}" for number in itertools.count())
        self.aside = []
        self.processed = []
        self.tree.provide(self.processed)
        for scene in (BRANCH, TWIG, BRANCH):
            self.add(0, scene)

    def pick(self, number, with_root=False):
        choices = [("root", self.root, None, None)] * with_root + list(self.root.living())
        path, model, parent, _ = choices[number % len(choices)]
        return self.tree.root.get_node(path.removeprefix("root")), model, parent

    def has_nodes(self):
        return any(self.root.living())

    def rename(self, node, model):
        node.name = model.name = next(self.names)

    @rule(number=NUMBERS, scene=st.sampled_from([LEAF, TWIG, BRANCH]))
    def add(self, number, scene):
        node, model, _ = self.pick(number, with_root=True)
        name = next(self.names)
        node.add_child(scene.instantiate(name=name))
        model.children.append(Model.of(name, scene))

    @precondition(lambda self: self.aside)
    @rule(number=NUMBERS)
    def bring_back(self, number):
        node, model, _ = self.pick(number, with_root=True)
        away, away_model = self.aside.pop()
        self.rename(away, away_model)
        node.add_child(away)
        model.children.append(away_model)

    @precondition(has_nodes)
    @rule(number=NUMBERS, how=st.sampled_from(["free", "queue_free", "remove"]))
    def take_out(self, number, how):
        node, model, parent = self.pick(number)
        if how == "queue_free":
            node.queue_free()
            model.is_queued = True
            return
        parent.children.remove(model)
        if how == "free":
            node.free()
        else:
            node.parent.remove_child(node)
            self.aside.append((node, model))

    @precondition(has_nodes)
    @rule(number=NUMBERS)
    def reset(self, number):
        node, model, parent = self.pick(number)
        node.reset()
        parent.children[parent.children.index(model)] = Model.of(model.name, model.scene)

    @precondition(has_nodes)
    @rule(number=NUMBERS, index=NUMBERS)
    def move(self, number, index):
        node, model, parent = self.pick(number)
        index %= len(parent.children)
        node.parent.move_child(node, index)
        parent.children.remove(model)
        parent.children.insert(index, model)

    @precondition(has_nodes)
    @rule(number=NUMBERS, other=NUMBERS)
    def reparent(self, number, other):
        node, model, parent = self.pick(number)
        goal, goal_model, _ = self.pick(other, with_root=True)
        if goal_model is not parent and node not in goal.lineage():
            self.rename(node, model)
            before = node.global_position
            node.reparent(goal)
            assert node.global_position == before
            parent.children.remove(model)
            goal_model.children.append(model)

    @precondition(has_nodes)
    @rule(number=NUMBERS, joins=st.booleans())
    def regroup(self, number, joins):
        node, model, _ = self.pick(number)
        (node.add_to_group if joins else node.remove_from_group)("leaves")
        model.is_leaf = joins

    @precondition(has_nodes)
    @rule(number=NUMBERS, mode=st.sampled_from(ProcessMode))
    def set_mode(self, number, mode):
        node, model, _ = self.pick(number)
        node.process_mode = model.mode = mode

    @rule()
    def pause(self):
        self.tree.paused = not self.tree.paused

    @rule()
    def step(self):
        living = list(self.root.living())
        self.processed.clear()
        self.tree.step()
        running = (ProcessMode.ALWAYS, ProcessMode.WHEN_PAUSED if self.tree.paused else ProcessMode.PAUSABLE)
        assert self.processed == [path for path, *_, mode in living if mode in running]
        assert [mark.what for mark in drawn(self.tree)] == [model.name for _, model, *_ in living]
        for model in (self.root, *(model for _, model in self.aside)):
            model.drop_queued()

    @invariant()
    def lookups_are_in_tree_order(self):
        living = list(self.root.living())
        assert [node.node_path for node in self.tree.find_all(Probe)] == [path for path, *_ in living]
        leaves = [path for path, model, *_ in living if model.is_leaf]
        assert [node.node_path for node in self.tree.nodes_in_group("leaves")] == leaves

    def teardown(self):
        self.step()


def test_order_groups_and_pause_match_the_model_after_any_changes():
    quick = settings(derandomize=True, database=None, deadline=None, max_examples=40, stateful_step_count=60)
    run_state_machine_as_test(TreeMatchesModel, settings=quick)


def test_a_great_many_changes_in_one_tick_keep_tree_order(log):
    chance = random.Random(1)
    tree = SceneTree()
    nodes = [tree.add(log.probe(f"N{number}")) for number in range(600)]
    tree.step()
    for node in chance.sample(nodes, 300):
        node.free()
    for number, node in enumerate(chance.sample(tree.root.children, 100)):
        node.add_child(log.probe(f"M{number}"))
    log.clear()
    tree.step()
    assert log.take("process") == [node.name for node in tree.root.walk()][1:]
