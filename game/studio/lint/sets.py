"""Warnings about a `set` or a tween whose values would be a mistake if they were written on the node."""

import contextlib
from collections.abc import Mapping, Sequence
from typing import Any

from engine import ContentError, Counter, Node
from engine.scenes.errors import Mistakes
from game.studio.lint.uses import Uses

Values = Mapping[str, Any]
# A node may go where it could not start, and a Spawner's new `one_of` replaces its `spawns`.
FREE_IN_PLAY = {"position", "one_of"}


def warn_of_sets(uses: Uses, found: Mistakes) -> None:
    for node, sets in uses.sets.items():
        changes = [values.as_properties(type(node)) for values in sets]
        for values, own in zip(sets, changes, strict=True):
            for problem in _problems(node, own, changes):
                found.warn(values.at, problem)


def _problems(node: Node, own: Values, changes: Sequence[Values]) -> set[str]:
    """What is wrong with these values, whichever other change of the node comes first."""
    if isinstance(node, Counter) and node.counts and "value" in own:
        stops_counting = any("counts" in each for each in changes)
        return set() if stops_counting else {f"`{node.name}` counts a group, so its `value` cannot be set"}
    names = own.keys() - FREE_IN_PLAY
    problems = _flaws_with(node, own, names)
    for earlier in changes:
        if problems:
            problems &= _flaws_with(node, {**earlier, **own}, names)
    return problems and problems - _flaws_with(node, {}, names)


def _flaws_with(node: Node, values: Values, names: set[str]) -> set[str]:
    """The flaws in the named properties, if the node had these values."""
    before = {name: getattr(node, name) for name in values}
    found = set()
    for name, value in values.items():
        setattr(node, name, value)
    with contextlib.suppress(ContentError):
        found = {flaw.message for flaw in node.flaws() if flaw.where and flaw.where[0] in names}
    for name, value in before.items():
        setattr(node, name, value)
    return found
