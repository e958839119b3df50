"""What a campaign's file lists: ships, stages, cards, choices of upgrades, routes, and the endless part."""

import re
from collections.abc import Iterator
from typing import Annotated

import attrs

from engine import Boost, Count, Flaw, Node, PackedScene, Positive, Range, SpriteName, Whole, prop, required
from engine.tools import Link, OneOf
from game.shell.run.level import Level

MOST_OFFERS = 4
CampaignName = Annotated[str, Link("campaigns")]


@attrs.frozen
class Offer:
    """One of the answers to a question between stages."""

    title: str = required("Its name.")
    text: str = prop("", "What it does, in a line or two.")
    icon: SpriteName = prop("", "Its picture.")
    frames: Count = prop(1, "How many frames the icon has, side by side.")


@attrs.frozen
class Equipment(Offer):
    """An offer that changes every later stage."""

    boosts: tuple[Boost, ...] = prop((), "The tunables that it changes, in every later stage.")
    adds: PackedScene[Node] | None = prop(None, "A scene that is added under the root of every later stage.")


@attrs.frozen
class PlayableShip(Equipment):
    """One of a campaign's `ships`: what the player plays as, for a whole run."""

    after_stage: Whole = prop(0, "The stage that earns it, once cleared in any run; with 0, it is open.")


@attrs.frozen
class Twist(Equipment):
    """One of a campaign's `twists`: a change of the rules, for a whole run."""

    def flaws(self) -> Iterator[Flaw]:
        if not self.boosts and not self.adds:
            yield Flaw("this twist does nothing; give it `boosts` or `adds`")


@attrs.frozen
class Upgrade(Equipment):
    """Something that a `choice` can offer."""

    restores: Whole = prop(
        0, "How many used lives it gives back. With none used, that is no reason to offer it."
    )
    most: Count = prop(1, "How many times it can be taken.")

    def flaws(self) -> Iterator[Flaw]:
        if not self.boosts and not self.adds and not self.restores:
            yield Flaw("this upgrade does nothing; give it `boosts`, `adds` or `restores`")


@attrs.frozen
class DialogueLine:
    """One turn of a dialogue."""

    text: str = required("What is said.")
    by: str = prop("", "Who says it.")
    portrait: SpriteName = prop("", "Their picture.")
    frames: Count = prop(1, "How many frames the portrait has, side by side.")


class Part(OneOf):
    """One part of a campaign."""


@attrs.frozen
class Stage(Part):
    """A level to win. Give its name, or `{scene: NAME, ...}` with whatever you change in it."""

    level: PackedScene[Level] = required("The level.")

    @property
    def name(self) -> str:
        """The name of the level's file, or of the one that it inherits from."""
        if self.level.origin is None:
            return ""
        source = self.level.origin.source
        if source is not source.document.root:
            written = source.values["scene"].text if "scene" in source.values else ""
        else:
            written = source.at.file.replace("\\", "/")
        return re.sub(r"^(.*/)?(levels|scenes)/|\.ya?ml$", "", written)


@attrs.frozen
class StagePool(Part):
    """A stage that the seed picks. Days or seeds in a row go through them all, in a shuffled order."""

    key = "one_of"

    levels: tuple[PackedScene[Level], ...] = required("The levels, each written as for a `stage`.")

    def flaws(self) -> Iterator[Flaw]:
        if not self.levels:
            yield Flaw("there is nothing to pick; list some levels, as in `one_of: [NAME, NAME]`")


@attrs.frozen
class Card(Part):
    """A title, a text or a dialogue, which the player reads and dismisses."""

    title: str = prop("", "The heading.")
    text: str = prop("", "A few lines under it.")
    picture: SpriteName = prop("", "A sprite above the heading.")
    frames: Count = prop(1, "How many frames the picture has, side by side.")
    lines: tuple[DialogueLine, ...] = prop((), "A dialogue, shown a line at a time.")
    seconds: Positive | None = prop(None, "If given, it goes on by itself after this long on each line.")
    backdrop: PackedScene[Node] | None = prop(None, "A scene behind it, in place of the campaign's.")
    is_ending: bool = prop(
        False, "Whether it has no status line, and is left out of a run that starts at it."
    )

    def flaws(self) -> Iterator[Flaw]:
        if not (self.title or self.text or self.picture or self.lines or self.backdrop):
            yield Flaw("this card is blank; give it a `title`, a `text` or `lines`")


@attrs.frozen
class UpgradeChoice(Part):
    """The player takes one upgrade. With none left to offer, it is skipped."""

    key = "choice"

    title: str = prop("Choose an upgrade", "The heading.")
    always: tuple[str, ...] = prop((), "Upgrades that are always offered.")
    pool: tuple[str, ...] | None = prop(None, "Those that the rest are drawn from; by default, all.")
    offers: Annotated[int, Range(1, MOST_OFFERS)] = prop(3, "How many are offered in all.")
    backdrop: PackedScene[Node] | None = prop(None, "A scene behind it, in place of the campaign's.")

    def flaws(self) -> Iterator[Flaw]:
        if len(self.always) > self.offers:
            yield Flaw(f"`offers` is {self.offers}, too few for these; raise it", ("always",))
        if self.pool == () and not self.always:
            yield Flaw("this choice offers nothing; name some upgrades, or leave out `pool`", ("pool",))


@attrs.frozen
class Way(Offer):
    """One branch of a `route`."""

    parts: tuple[Part, ...] = prop((), "Its stages, cards and choices, in order.")

    @property
    def stage_count(self) -> int:
        """Internal: how many stages it has."""
        return sum(isinstance(part, Stage | StagePool) for part in self.parts)

    def flaws(self) -> Iterator[Flaw]:
        if not self.stage_count:
            yield Flaw("a way needs a stage; add one under `parts`, as in `- stage: NAME`")
        for index, part in enumerate(self.parts):
            if isinstance(part, Route | Endless):
                yield Flaw("a way holds stages, cards and choices; move this after it", ("parts", index))


@attrs.frozen
class Route(Part):
    """The player picks one of several ways, which have the same number of stages and then join again."""

    ways: dict[str, Way] = required("The ways, by name.")
    title: str = prop("Choose your route", "The heading.")
    backdrop: PackedScene[Node] | None = prop(None, "A scene behind it, in place of the campaign's.")

    def flaws(self) -> Iterator[Flaw]:
        if not 2 <= len(self.ways) <= MOST_OFFERS:
            yield Flaw(f"a route has from 2 to {MOST_OFFERS} ways, and this has {len(self.ways)}", ("ways",))
        counts = [way.stage_count for way in self.ways.values()]
        for name, way in self.ways.items():
            if way.stage_count != counts[0]:
                message = f"every way needs as many stages as the first, which has {counts[0]}"
                yield Flaw(f"{message}; this has {way.stage_count}", ("ways", name))


@attrs.frozen
class Endless(Part):
    """Comes last. The campaign is won here, and the player may go on through parts that repeat."""

    parts: tuple[Part, ...] = required("One lap.")
    each_lap: tuple[Boost, ...] = prop((), "Boosts that are added as each lap begins, the first too.")
    title: str = prop("Campaign complete!", "The heading of the question.")
    text: str = prop("It gets harder with every lap. Your win is safe.", "What going on means.")

    def flaws(self) -> Iterator[Flaw]:
        if not any(isinstance(part, Stage | StagePool | Route) for part in self.parts):
            yield Flaw("a lap needs a stage; add one, as in `- stage: NAME`", ("parts",))
        for index, part in enumerate(self.parts):
            if isinstance(part, Endless):
                yield Flaw("a lap repeats already; take this `endless` out of it", ("parts", index))
