"""The order in which a run meets a campaign's parts, and the answers that it has saved."""

import datetime
import hashlib
from collections.abc import Iterator, Sequence

from game.shell.run.campaign.parts import Card, Endless, Part, Route, Stage, StagePool, UpgradeChoice

WAY = "route:"
"""Marks the name of a way among the saved upgrades."""
FIRST_DATE_SEED = 10000101
LAST_DATE_SEED = 99991231


def turn_of(seed: int) -> int:
    """A number that goes up by one from each seed to the next, or for a seed such as 20261231, each day."""
    if not FIRST_DATE_SEED <= seed <= LAST_DATE_SEED:
        return seed
    try:
        return datetime.date(seed // 10000, seed // 100 % 100, seed % 100).toordinal()
    except ValueError:
        return seed


def picked(pool: StagePool, turn: int, place: int) -> Stage:
    """The stage for a turn. Equal pools share a shuffle, so those at neighbouring places pick differently."""
    count = len(pool.levels)
    # A digest is the same on every system and in every Python, as a shuffle by `random` need not be.
    shuffled = sorted(
        range(count), key=lambda each: hashlib.sha256(f"{turn // count}/{each}".encode()).digest()
    )
    return Stage(pool.levels[shuffled[(turn + place) % count]])


def along(parts: Sequence[Part], ways: Sequence[str] = (), turn: int = 0) -> Iterator[Part]:
    """The parts, with each route followed by those of its way: the next of `ways`, or else its first."""
    names = iter(ways)
    pools = 0
    for part in parts:
        if not isinstance(part, StagePool):
            yield part
        elif part.levels:
            yield picked(part, turn, pools)
            pools += 1
        if isinstance(part, Route) and part.ways:
            way = part.ways.get(next(names, ""), next(iter(part.ways.values())))
            yield from along(way.parts, (), turn)


def from_stage(parts: Sequence[Part], ways: Sequence[str], stage: int, turn: int) -> Iterator[Part]:
    """What a run that starts at a stage meets: the earlier choices and routes, and all from that stage on."""
    passed = 0
    for part in along(parts, ways, turn):
        first = stage if isinstance(part, Card) and part.is_ending else stage - 1
        if passed >= first or isinstance(part, UpgradeChoice | Route):
            yield part
        passed += isinstance(part, Stage)


def every_part(parts: Sequence[Part]) -> Iterator[Part]:
    """The parts, with those of every way, of every pool and of the endless part."""
    for part in parts:
        yield part
        if isinstance(part, Endless):
            yield from every_part(part.parts)
        elif isinstance(part, StagePool):
            yield from map(Stage, part.levels)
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
