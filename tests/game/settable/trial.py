"""Finds out whether a `set` of a property takes effect, by playing a specimen three times.

One is left alone, one has the new value from the start, and one is given it in play. If they look alike,
a fourth play watches when the value is read. It cannot see a copy that a node outside the specimen keeps.
"""

import contextlib
import enum
import functools
import itertools
from unittest import mock

from engine import Body, Node, TileMap, Vec2
from engine.core.orders import assign, parameters_of
from engine.core.properties import properties_of
from engine.scenes.node_types import exposed_methods
from tests.game.settable.specimens import CONTENT, CONTEXT, KINDS, other_values, specimen, stage, values_of
from tests.game.shell.test_snapshots import Calls

TICKS_BEFORE = 3
TICKS_A_LOOK = 6
LOOKS = 4
NEVER_CALLED = ("queue_free", "stop", "quit", "win", "lose", "go_to")


class Verdict(enum.Enum):
    SEEN = "the set changes what the node does or draws"
    READ = "it shows no difference either way, but the value stays, and the play goes on to read it"
    UNUSED = "nothing has read the old value, so the play goes on as if it had started with the new"
    IGNORED = "the value matters from the start, but a set does nothing"
    UNDONE = "the node overwrites the value"
    KEPT = "the value is read at the start, and never after a set"


def judge(name, property_name):
    context = CONTEXT.get((name, property_name), {})
    alone = left_alone(name, property_name if context else None)
    verdict = None
    change = {}
    for value in other_values(name, property_name, alone.values[0][property_name]):
        change = {property_name: value}
        in_play = Play(name, context, change)
        seen_at = in_play.first_difference(alone)
        if seen_at is not None and seen_at < LOOKS:
            return Verdict.SEEN
        matters_at = Play(name, {**context, **change}).first_difference(alone)
        # A set that counts only once a method is called is ignored, if the value matters without the call.
        if matters_at is not None and (seen_at is None or matters_at < LOOKS):
            verdict = Verdict.IGNORED
        elif seen_at is not None:
            return Verdict.SEEN
        elif value != in_play.values[1][property_name] == alone.values[1][property_name]:
            verdict = verdict or Verdict.UNDONE
    return verdict or judge_by_reads(name, context, change, property_name)


def judge_by_reads(name, context, change, property_name):
    """For a value that shows in no look, such as one that only a rare event uses."""
    with watching(KINDS[name], property_name) as reads:
        play = Play(name, context, change, on_mark=reads.append)
        # As above, a read that needs the call of a method does not count.
        list(itertools.islice(play.looks, LOOKS))
        if isinstance(play.node, Body):
            play.node.move_by(Vec2(1, 0))
    has_setter = "on_set" in properties_of(KINDS[name])[property_name].metadata
    if has_setter or "read" in reads[reads.index("set") :]:
        return Verdict.READ
    return Verdict.KEPT if "read" in reads[: reads.index("ready")] else Verdict.UNUSED


@contextlib.contextmanager
def watching(kind, property_name):
    """Yields a list that grows with each read of the specimen's property."""
    reads = []

    def get(node, name):
        if name == property_name and object.__getattribute__(node, "name") == "It":
            reads.append("read")
        return object.__getattribute__(node, name)

    with mock.patch.object(kind, "__getattribute__", get):
        yield reads


@functools.cache
def left_alone(name, property_name):
    play = Play(name, CONTEXT.get((name, property_name), {}))
    play.looks = list(play.looks)
    return play


class Play:
    """`looks` yields all that can be seen and heard after the set, a few ticks at a time.

    The node is left alone for the first `LOOKS`. Each later one follows a call of one of its methods.
    """

    def __init__(self, name, from_start, in_play=None, on_mark=lambda mark: None):
        self.tree = CONTENT.new_tree(1)
        self.node = specimen(name).instantiate(name="It", **from_start)
        self.signals = []
        self.values = []
        """The node's properties just before the set, and at the first look."""
        self._place()
        self.tree.step(TICKS_BEFORE)
        self.tree.draw(Calls())
        self.tree.on_signal = self._note_signal
        self.tree.speaker.effects.clear()
        self._note_values()
        on_mark("ready")
        assign(self.node, in_play or {})
        on_mark("set")
        self.tree.input.hold(("fire", "right"))
        self.looks = self._looks()

    def first_difference(self, other):
        pairs = enumerate(zip(self.looks, other.looks, strict=True))
        return next((index for index, (own, others) in pairs if own != others), None)

    def _place(self):
        traits = self.node.node_traits
        if traits.is_level or traits.is_page:
            self.tree.add(self.node)
        else:
            level = stage().instantiate()
            level.get_node("Map" if traits.lives_in is TileMap else "Host").add_child(self.node)
            self.tree.add(level)

    def _note_signal(self, source, signal, values):
        plain = [each.name if isinstance(each, Node) else each for each in values]
        self.signals.append((self.tree.ticks, source.name, signal, plain))

    def _note_values(self):
        # Past `watching`, as these reads are not the game's.
        names = properties_of(type(self.node))
        self.values.append({name: object.__getattribute__(self.node, name) for name in names})

    def _looks(self):
        speaker = self.tree.speaker
        for method, arguments in (*[(None, {})] * LOOKS, *calls_of(type(self.node))):
            if method and self.node.is_inside_tree:
                getattr(self.node, method)(**arguments)
            self.tree.step(TICKS_A_LOOK)
            if len(self.values) == 1:
                self._note_values()
            canvas = Calls()
            self.tree.draw(canvas)
            sounds = [effect[1:] for effect in speaker.effects]
            yield canvas.calls, self.signals[:], sounds, list(speaker.tracks.values())


@functools.cache
def calls_of(kind):
    calls = []
    for name, method in exposed_methods(kind).items():
        needed = [each for each in parameters_of(method).values() if each.default is each.empty]
        arguments = {each.name: next(values_of(each.annotation, None), None) for each in needed}
        if name not in NEVER_CALLED and None not in arguments.values():
            calls.append((name, arguments))
    return calls
