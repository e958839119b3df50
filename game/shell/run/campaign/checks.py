"""The mistakes that only a whole campaign shows."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine import Boost, Flaw, suggest
from engine.tools import quoted
from game.shell.run.campaign.parts import MOST_OFFERS, Endless, Part, Route, Stage, StagePool, UpgradeChoice
from game.shell.run.level import Level
from game.shell.run.players import takes_two

if TYPE_CHECKING:
    from game.shell.run.campaign.campaign import Campaign

Where = tuple[str | int, ...]


def flaws_of(campaign: "Campaign") -> Iterator[Flaw]:
    if campaign.parent is not None:
        yield Flaw("a Campaign is the root of a file in campaigns/, and cannot be inside another node")
    if not campaign.stage_count:
        yield Flaw("a campaign needs a stage; add one under `parts`, as in `- stage: NAME`", ("parts",))
        return
    last = campaign.last_stage
    if campaign.stage > last:
        yield Flaw(f"this campaign has no stage {campaign.stage}; choose from 1 to {last}", ("stage",))
    game = next((each.level.kind.game for each in campaign.stages if _game_of(each)), "")
    offered: set[str] = set()
    for part, where in _placed(campaign.parts):
        if isinstance(part, Stage):
            yield from _stage_flaws(campaign, part, where, game)
        elif isinstance(part, UpgradeChoice):
            offered.update(part.always, campaign.upgrades if part.pool is None else part.pool)
            yield from _choice_flaws(campaign, part, where)
        elif isinstance(part, Endless):
            yield from _boost_flaws(part.each_lap, (*where, "each_lap"), game)
            if part is not campaign.parts[-1]:
                yield Flaw("nothing can follow `endless`; move it to the end", where[:-1])
    yield from _ship_flaws(campaign, game)
    for name, twist in campaign.twists.items():
        yield from _boost_flaws(twist.boosts, ("twists", name, "boosts"), game)
    for name, upgrade in campaign.upgrades.items():
        where = ("upgrades", name)
        yield from _boost_flaws(upgrade.boosts, (*where, "boosts"), game)
        if name not in offered:
            yield Flaw(f"no `choice` offers {quoted(name)}; add it to one, or take it out", where)
        if upgrade.restores and "lives" not in campaign.carries:
            yield Flaw("each stage starts with full lives; add `lives` to `carries`", (*where, "restores"))


def _placed(parts: tuple[Part, ...], above: Where = ()) -> Iterator[tuple[Part, Where]]:
    keys = {kind: key for key, kind in Part.members.items()}
    for index, part in enumerate(parts):
        where = (*above, "parts", index, keys[type(part)])
        yield part, where
        if isinstance(part, Endless):
            yield from _placed(part.parts, where)
        elif isinstance(part, StagePool):
            yield from ((Stage(level), (*where, place)) for place, level in enumerate(part.levels))
        elif isinstance(part, Route):
            for name, way in part.ways.items():
                yield from _placed(way.parts, (*where, "ways", name))


def unknown_ship(campaign: "Campaign") -> str:
    """What is wrong with its `ship`, if anything."""
    if not campaign.ship or campaign.ship in campaign.ships:
        return ""
    return (
        f"this campaign has no ship {quoted(campaign.ship)}{suggest(campaign.ship, campaign.ships, 'it has')}"
    )


def _ship_flaws(campaign: "Campaign", game: str) -> Iterator[Flaw]:
    if problem := unknown_ship(campaign):
        yield Flaw(problem, ("ship",))
    if len(campaign.ships) > MOST_OFFERS:
        yield Flaw(f"a campaign has {MOST_OFFERS} ships at most; take some out", ("ships",))
    for index, (name, ship) in enumerate(campaign.ships.items()):
        yield from _boost_flaws(ship.boosts, ("ships", name, "boosts"), game)
        where = ("ships", name, "after_stage")
        if ship.after_stage and not index:
            yield Flaw("the first ship is the one that a new player has; leave out `after_stage`", where)
        elif ship.after_stage > campaign.stage_count:
            yield Flaw(f"this ship could never be earned; choose from 1 to {campaign.stage_count}", where)


def _game_of(stage: Stage) -> str:
    """The stage's game, or nothing if its level could not be read."""
    return stage.level.kind.game if issubclass(stage.level.kind, Level) else ""


def _stage_flaws(campaign: "Campaign", stage: Stage, where: Where, game: str) -> Iterator[Flaw]:
    kind = stage.level.kind
    if not issubclass(kind, Level):
        return
    if issubclass(kind, type(campaign)):
        yield Flaw("a stage is a level, and this is a campaign; list its parts here instead", where)
    elif _game_of(stage) not in ("", game):
        yield Flaw(f"this is a level of `{kind.game}`; a campaign keeps to one game, here `{game}`", where)
    elif "lives" in campaign.carries and kind.lives_used is Level.lives_used:
        yield Flaw(f"{kind.__name__} has no lives to carry over; take `lives` out of `carries`", where)
    elif campaign.most_players > 1 and not takes_two(stage.level):
        yield Flaw("this campaign takes two players; give this level `most_players: 2` too", where)


def _choice_flaws(campaign: "Campaign", choice: UpgradeChoice, where: Where) -> Iterator[Flaw]:
    if not campaign.upgrades:
        yield Flaw("there is nothing to choose; list `upgrades` at the top of the file", where)
        return
    for key, names in (("always", choice.always), ("pool", choice.pool or ())):
        for index, name in enumerate(names):
            if name not in campaign.upgrades:
                advice = suggest(name, campaign.upgrades, "it has")
                yield Flaw(f"this campaign has no upgrade {quoted(name)}{advice}", (*where, key, index))


def _boost_flaws(boosts: tuple[Boost, ...], where: Where, game: str) -> Iterator[Flaw]:
    for index, boost in enumerate(boosts):
        if game and not boost.tunable.startswith(f"{game}."):
            message = f"this would change nothing in a campaign of `{game}`; name one of its tunables"
            yield Flaw(message, (*where, index, "tunable"))
