"""Warnings about Haunt."""

from collections.abc import Iterator

from engine import (
    Barrier,
    Body,
    Door,
    DoorKey,
    Flaw,
    OnMap,
    ProcessMode,
    TileMap,
    checks,
    possible_nodes,
)
from game.haunt.checks import flaw_at, out_of_reach
from game.haunt.level import HauntLevel
from game.haunt.things import Objective
from game.haunt.tools import Tool
from game.studio.lint.uses import Uses


@checks(HauntLevel, given=Uses)
def house_can_be_won(level: HauntLevel, uses: Uses) -> Iterator[Flaw]:
    house = level.house
    yield from _locked_away(house, level.girl, level.grandma, uses)
    yield from _never_opened(house, level.grandma)
    if not any(isinstance(node, Objective) for node in uses.nodes):
        advice = "add a child such as `Cake: {scene: haunt/objective, position: [100, 100]}`"
        yield Flaw(
            f"this house has no Objective, so the girl has nowhere to go; {advice}",
            node=house,
            is_warning=True,
        )


def _locked_away(house: TileMap, girl: Body, grandma: Body, uses: Uses) -> Iterator[Flaw]:
    solid = [each for each in house.children_of_type(Barrier) if each.solid and not isinstance(each, Door)]
    fixed = [
        each for each in solid if each.process_mode is not ProcessMode.DISABLED and not uses.may_change(each)
    ]
    for walker, kinds in ((girl, (Objective,)), (grandma, (Tool,))):
        barriers = [each for each in fixed if each.layer in walker.blocked_by]
        if not barriers or "blocked_by" in uses.touched.get(walker, ()):
            continue
        sought = [node for node in house.children_of_type(OnMap) if isinstance(node, kinds)]
        walled_in = out_of_reach(house, walker, sought)
        names = " or ".join(f"`{each.name}`" for each in barriers)
        for node in out_of_reach(house, walker, sought, barriers):
            if node not in walled_in:
                problem = f"`{node.name}` cannot be reached from where `{walker.name}` starts"
                advice = f"nothing removes {names}; connect a signal to `{barriers[0].name}.queue_free`"
                yield flaw_at(house, node, f"{problem}: {advice}")._replace(is_warning=True)


def _never_opened(house: TileMap, grandma: Body) -> Iterator[Flaw]:
    """Opens each door whose key can be reached, until no more can be."""
    doors = house.children_of_type(Door)
    keys = [node for node in possible_nodes(house) if isinstance(node, DoorKey)]
    while doors:
        shut = [door for door in doors if door.layer in grandma.blocked_by]
        far = out_of_reach(house, grandma, [key for key in keys if key.parent is house], shut)
        found = (key for key in keys if key not in far)
        pair = next(((key, door) for key in found for door in doors if door.lock == key.lock), None)
        if pair is None:
            break
        keys.remove(pair[0])
        doors = [door for door in doors if door is not pair[1]]
    for door in doors:
        advice = f"put a DoorKey with `lock: {door.lock}` where `{grandma.name}` can get to it first"
        yield Flaw(f"`{door.name}` can never be opened; {advice}", node=door, is_warning=True)
