"""Warnings about nodes that have no effect. They need a whole level or page."""

from collections.abc import Iterator

from engine.core.checks import checks
from engine.core.geometry import ZERO
from engine.core.node import Node
from engine.core.orders import below_other, group_of, targets_of
from engine.core.packed import wires_of
from engine.core.properties import Flaw
from engine.modules.behaviour.bodies.body import Body
from engine.modules.behaviour.health import Harm
from engine.modules.behaviour.logic import ActionInput, Counter, States
from engine.modules.behaviour.motion.base import Motion
from engine.modules.behaviour.motion.drift import Drift
from engine.modules.behaviour.motion.simple import Chase
from engine.modules.behaviour.spawner import Spawner
from engine.modules.behaviour.steps.checks import senders_to
from engine.modules.behaviour.steps.sequence import Sequence
from engine.modules.behaviour.tweener import Tweener
from engine.modules.bullets.attack import Attack
from engine.nodes.area import Area, takes_hits
from engine.nodes.audio import Sound
from engine.nodes.camera import Camera
from engine.nodes.panel import Bar
from engine.nodes.particles import Particles
from engine.nodes.sprite import Sprite
from engine.nodes.timer import Timer
from engine.scenes.errors import suggest
from game.studio.lint.uses import TESTED, Uses, paths_in

STARTERS: tuple[tuple[type[Node], str, tuple[str, ...]], ...] = (
    (Timer, "autostart", ("start",)),
    (Sequence, "autostart", ("start",)),
    (Spawner, "autostart", ("start", "spawn", "spawn_from")),
    (Tweener, "autostart", ("start",)),
    (Motion, "playing", ("start", "playing")),
    (Sound, "autoplay", ("play",)),
    (Particles, "autoplay", ("burst", "emitting")),
)
"""A type, the property that starts it by itself, and the methods and properties that start it later."""
COUNTER_CHANGES = ("add", "subtract", "set_value", "value", "counts", "reads")


@checks(Node, given=Uses)
def node_does_something(node: Node, uses: Uses) -> Iterator[Flaw]:
    touched = uses.touched.get(node, set())
    reason = (
        _is_empty(node, touched)
        or _never_starts(node, touched)
        or _never_changes(node, touched)
        or _is_unheard(node, uses.heard.get(node, set()), touched)
    )
    if reason and not uses.may_be_driven(node):
        message = f"the {type(node).__name__} `{node.name}` does nothing: {reason}"
        yield Flaw(message, node=node, is_warning=True)


def _is_empty(node: Node, touched: set[str]) -> str | None:
    wanted: tuple[str, ...] = ()
    match node:
        case Sprite(texture="") if not node.children:
            wanted = ("texture",)
        case Sound(sound=""):
            wanted = ("sound",)
        case Sequence(steps=()) if not node.children:
            wanted = ("steps",)
        case Drift() if node.velocity == node.acceleration == ZERO and not node.thrust and not node.spin:
            wanted = ("velocity", "acceleration", "thrust", "spin", "push")
    return (
        f"it has no `{wanted[0]}`; give it one, or remove it"
        if wanted and touched.isdisjoint(wanted)
        else None
    )


def _never_starts(node: Node, touched: set[str]) -> str | None:
    if isinstance(node, Spawner) and not (node.interval or node.layout) and node.delay is None:
        is_used = not touched.isdisjoint(("spawn", "spawn_from", "interval", "delay"))
        return None if is_used else f"give it an `interval` or a `delay`, or call `{node.name}.spawn`"
    for kind, switch, starters in STARTERS:
        if isinstance(node, kind) and not getattr(node, switch) and not getattr(node, "emitting", False):
            advice = (
                f"give it `{switch}: true`, or call `{node.name}.{starters[0]}` from a connection or a step"
            )
            return f"nothing starts it; {advice}" if touched.isdisjoint(starters) else None
    return None


def _never_changes(node: Node, touched: set[str]) -> str | None:
    match node:
        case Counter(counts="", reads="") if touched.isdisjoint(COUNTER_CHANGES):
            return f"nothing changes it; call `{node.name}.add`, or give it a group as `counts`"
        case States() if len(node.children) > 1 and touched.isdisjoint(("next", "go_to")):
            return f"nothing changes its state; call `{node.name}.next` or `{node.name}.go_to`"
    return None


def _is_unheard(node: Node, heard: set[str], touched: set[str]) -> str | None:
    signals: tuple[str, ...] = ()
    match node:
        case Timer():
            signals = ("timeout",)
        case Counter() if "award" not in touched:
            signals = ("reached", "changed")
        case ActionInput():
            signals = ("pressed", "held", "released")
        case Area() if node.detects:
            signals = ("entered", "exited")
    if signals and heard.isdisjoint((*signals, TESTED)):
        return (
            f"its signals go nowhere; add `- {{signal: {node.name}.{signals[0]}, to: ...}}` to `connections`"
        )
    return None


@checks(Node, given=Uses)
def groups_have_members(node: Node, uses: Uses) -> Iterator[Flaw]:
    match node:
        case Body() if any(group not in uses.groups for group in node.passes):
            name = "passes"
            groups = node.passes
        case Body() if any(group not in uses.groups for group in node.rides_on):
            name = "rides_on"
            groups = node.rides_on
        case Area():
            name = "detects"
            groups = node.detects
        case Harm():
            name = "hurts"
            groups = node.hurts
        case Chase():
            name = "target"
            groups = (node.target,)
        case Camera() if followed := group_of(node.follow):
            name = "follow"
            groups = (followed,)
        case Counter() if node.counts:
            name = "counts"
            groups = (node.counts,)
        case _:
            return
    for group in groups:
        if group not in uses.groups and not _regroups(uses):
            advice = suggest(group, uses.groups, "there are")
            yield Flaw(
                f"`{name}`: nothing here is in the group `{group}`{advice}", (name,), node, is_warning=True
            )


@checks(Node, given=Uses)
def bars_fit_their_counters(holder: Node, uses: Uses) -> Iterator[Flaw]:
    for wire in wires_of(holder):
        if wire.method != "set_value" or "value" not in wire.passed:
            continue
        match (*targets_of(holder, wire.source), *targets_of(holder, wire.target)):
            case (Counter() as counter, Bar(most=1) as bar) if "most" not in uses.touched.get(bar, ()):
                problem = f"the Bar `{bar.name}` is full at 1, and `{counter.name}` gives it whole numbers"
                yield Flaw(f"{problem}; give it `most`, the number that fills it", node=bar, is_warning=True)


@checks(Sequence, given=Uses)
def other_is_given(sequence: Sequence, uses: Uses) -> Iterator[Flaw]:
    if sequence in uses.given_other or uses.may_be_driven(sequence) or any(senders_to(sequence)):
        return
    for step in sequence.every_step():
        if any(below_other(sequence, path) is not None for path in paths_in(step)):
            advice = f"connect a signal that has one, such as an Area's `entered`, to `{sequence.name}.start`"
            yield Flaw(f"nothing gives this Sequence an `other`; {advice}", ("steps",), step, is_warning=True)


@checks(Node, given=Uses)
def weapon_can_hurt(node: Node, uses: Uses) -> Iterator[Flaw]:
    match node:
        case Harm(frees=False) if "struck" not in uses.heard.get(node, ()):
            groups = node.hurts
            otherwise = f", or connect `{node.name}.struck`"
        case Attack():
            groups = (node.hurts,)
            otherwise = ""
        case _:
            return
    if _regroups(uses) or "hurts" in uses.touched.get(node, ()):
        return
    for group in groups:
        members = uses.groups.get(group)
        if members and not any(isinstance(each, Area) and takes_hits(each) for each in members):
            target = members[0]
            kind = "" if isinstance(target, Area) else "make it an Area, and "
            cause = f"`{target.name}`, in the group `{group}`, has no Health"
            advice = f"{kind}give it the child `Health: {{type: Health}}`{otherwise}"
            message = f"the {type(node).__name__} `{node.name}` hurts nothing: {cause}; {advice}"
            yield Flaw(message, node=node, is_warning=True)


def _regroups(uses: Uses) -> bool:
    return any("groups" in names for names in uses.touched.values())
