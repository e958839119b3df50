"""The order in which a run meets a campaign's parts, and the answers that it has saved."""

from collections.abc import Iterator, Sequence

from game.shell.run.campaign.parts import Endless, Part, Route, Stage, UpgradeChoice

WAY = "route:"
"""Marks the name of a way among the saved upgrades."""


def along(parts: Sequence[Part], ways: Sequence[str] = ()) -> Iterator[Part]:
    """The parts, with each route followed by those of its way: the next of `ways`, or else its first."""
    names = iter(ways)
    for part in parts:
        yield part
        if isinstance(part, Route) and part.ways:
            yield from part.ways.get(next(names, ""), next(iter(part.ways.values()))).parts


def from_stage(parts: Sequence[Part], ways: Sequence[str], stage: int) -> Iterator[Part]:
    """What a run that starts at a stage meets: the earlier choices and routes, and all from that stage on."""
    passed = 0
    for part in along(parts, ways):
        if passed >= stage - 1 or isinstance(part, UpgradeChoice | Route):
            yield part
        passed += isinstance(part, Stage)


def every_part(parts: Sequence[Part]) -> Iterator[Part]:
    """The parts, with those of every way and of the endless part."""
    for part in parts:
        yield part
        if isinstance(part, Endless):
            yield from every_part(part.parts)
        elif isinstance(part, Route):
            for way in part.ways.values():
                yield from every_part(way.parts)


def count_stages(parts: Sequence[Part]) -> int:
    return sum(isinstance(part, Stage) for part in along(parts))


def stages_before(parts: Sequence[Part], route: int) -> int:
    """How many stages come before a route, which is counted from 0."""
    starts = [index for index, part in enumerate(parts) if isinstance(part, Route)]
    return count_stages(parts[: starts[route]])


def upgrades_in(answers: Sequence[str]) -> list[str]:
    return [name for name in answers if not name.startswith(WAY)]


def ways_in(answers: Sequence[str]) -> list[str]:
    return [name.removeprefix(WAY) for name in answers if name.startswith(WAY)]
