"""What a game's `feats` scene declares: measures of a run, and the rows, grade and medals made of them."""

from collections.abc import Iterator, Mapping
from typing import Literal

import attrs

from engine import Color, Flaw, LevelName, Node, Positive, SpriteName, Vec2, clamp, prop, required, suggest
from game.shell.run.campaign.parts import CampaignName

BUILT_IN = ("score", "of_best", "seconds", "won", "stages", "progress")
MAX_ROWS = 7
Values = Mapping[str, float]


@attrs.frozen
class Measure:
    """A number that a run builds up: from a signal, from an option, or as a share of two others."""

    signal: str = prop("", "The signal that it counts, from any node of a type, as `Type.signal`.")
    where: dict[str, str] = prop({}, "Counts only when these arguments of the signal have these values.")
    group: str = prop("", "Counts only when the node or its parent is in this group.")
    best: str = prop("", "An argument of the signal. Its highest value is kept, in place of a count.")
    broken_by: str = prop("", "Another measure. The longest count between two of its signals is kept.")
    share: tuple[str, ...] = prop((), "Two measures: the first as a percentage of the second, up to 100.")
    option: str = prop("", "One of the game's options, whose value it is.")

    def flaws(self) -> Iterator[Flaw]:
        if sum(map(bool, (self.signal, self.share, self.option))) != 1:
            yield Flaw("a measure needs exactly one of `signal`, `share` and `option`")
        elif not self.signal and (self.where or self.group or self.best or self.broken_by):
            yield Flaw("`where`, `group`, `best` and `broken_by` need a `signal`")
        if self.best and self.broken_by:
            yield Flaw(
                "`best` cannot be combined with `broken_by`; remove `best` or `broken_by`", ("broken_by",)
            )
        if len(self.share) not in (0, 2):
            yield Flaw("a share names two measures, as in [hits, shots]", ("share",))


@attrs.frozen
class TallyRow:
    """A line of the result page."""

    title: str = required("What it is called.")
    measure: str = required("The measure that it shows.")
    style: Literal["number", "percent", "times", "clock"] = prop("number", "As 7, 7%, ×7 or 0:07.")
    hides_zero: bool = prop(False, "Whether it is left out at 0, for a thing that only some levels have.")


@attrs.frozen
class Mark:
    """A part of a grade: nothing at `poor`, all of its weight at `good`, and a straight line between."""

    measure: str = required("The measure that it judges.")
    poor: float = required("The value that earns nothing.")
    good: float = required("The value that earns full marks; below `poor` if less is better.")
    weight: Positive = prop(1.0, "Its part of the grade, against the other marks.")
    at_least: dict[str, float] = prop({}, "Measures, and what each must reach for it to earn anything.")
    scaled_by: str = prop("", "A measure from 0 to 100, such as `progress`. It earns only that percentage.")

    def flaws(self) -> Iterator[Flaw]:
        if self.poor == self.good:
            yield Flaw("`poor` and `good` must differ", ("good",))

    def earned(self, values: Values) -> float:
        if any(values[name] < least for name, least in self.at_least.items()):
            return 0.0
        share = clamp((values[self.measure] - self.poor) / (self.good - self.poor), 0, 1)
        scale = clamp(values[self.scaled_by] / 100, 0, 1) if self.scaled_by else 1
        return self.weight * share * scale


@attrs.frozen
class Medal:
    """A feat. It is won on the first tick when all that it asks holds."""

    title: str = required("Its name.")
    text: str = required("How to win it, in a line or two.")
    at_least: dict[str, float] = required("Measures, and what each must reach.")
    at_most: dict[str, float] = prop({}, "Measures, and what each may not pass.")
    level: LevelName = prop("", "If set, it is won only in this level, or in `campaign`.")
    campaign: CampaignName = prop("", "If set, it is won only in this campaign, or in `level`.")
    icon: SpriteName = prop("medals/star", "Its picture, 24 by 28.")

    def flaws(self) -> Iterator[Flaw]:
        if not any(least > 0 for least in self.at_least.values()):
            yield Flaw("this medal asks for nothing; give a measure a value above 0", ("at_least",))

    def is_earned(self, values: Values) -> bool:
        for name, least in self.at_least.items():
            if not values[name] >= least:
                return False
        return all(values[name] <= most for name, most in self.at_most.items())


@attrs.frozen
class Grading:
    """The marks that some levels are graded by."""

    marks: tuple[Mark, ...] = required("Together they give a rating from 0 to 100.")
    level: LevelName = prop("", "If set, it is only for this level, and for `campaign`.")
    campaign: CampaignName = prop("", "If set, it is only for this campaign, and for `level`.")

    def flaws(self) -> Iterator[Flaw]:
        if not self.marks:
            yield Flaw("a grading needs at least one mark", ("marks",))


class Feats(Node):
    """The root of `scenes/GAME/feats.yaml`: what a game's runs are tallied, graded and given medals by."""

    measures: dict[str, Measure] = prop(
        {},
        "What is counted, by name, besides the built-in measures.",
        start_only=True,
    )
    rows: tuple[TallyRow, ...] = prop((), "What the result page shows.", start_only=True)
    gradings: tuple[Grading, ...] = prop((), "The first that is for a level grades it.", start_only=True)
    grades: dict[str, float] = prop(
        {"S": 90, "A": 75, "B": 55, "C": 35, "D": 0},
        "Each grade, and the least rating that earns it.",
        start_only=True,
    )
    medals: dict[str, Medal] = prop({}, "By the name that each is saved under.", start_only=True)
    toast: Vec2 = prop(
        Vec2(574, 22),
        "The middle of a medal's notice, 124 by 36. Keep it off the field.",
        start_only=True,
    )
    color: Color = prop(Color.parse("cyan"), "The colour of its headings.", start_only=True)

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        counted = [name for name, measure in self.measures.items() if measure.signal]
        for name, measure in self.measures.items():
            if name in BUILT_IN:
                yield Flaw(f"`{name}` is a built-in measure; choose another name", ("measures", name))
            for index, part in enumerate(measure.share):
                yield from _unknown(part, counted, "measures", name, "share", index)
            if measure.broken_by:
                yield from _unknown(measure.broken_by, counted, "measures", name, "broken_by")
        known = [*BUILT_IN, *self.measures]
        for index, row in enumerate(self.rows):
            yield from _unknown(row.measure, known, "rows", index, "measure")
        for index, grading in enumerate(self.gradings):
            for number, mark in enumerate(grading.marks):
                where = ("gradings", index, "marks", number)
                yield from _unknown(mark.measure, known, *where, "measure")
                if mark.scaled_by:
                    yield from _unknown(mark.scaled_by, known, *where, "scaled_by")
                for asked in mark.at_least:
                    yield from _unknown(asked, known, *where, "at_least", asked)
        for name, medal in self.medals.items():
            for field, limits in (("at_least", medal.at_least), ("at_most", medal.at_most)):
                for asked in limits:
                    yield from _unknown(asked, known, "medals", name, field, asked)
        if len(self.rows) > MAX_ROWS:
            yield Flaw(f"the result page has room for {MAX_ROWS} rows", ("rows", MAX_ROWS))
        if min(self.grades.values(), default=1) > 0:
            yield Flaw("a poor run would have no grade; let the lowest start at 0", ("grades",))

    def grade_for(self, rating: float) -> str:
        """The best grade that a rating earns."""
        return max((least, grade) for grade, least in self.grades.items() if least <= rating)[1]


def _unknown(name: str, known: list[str], *where: str | int) -> Iterator[Flaw]:
    if name not in known:
        yield Flaw(f"no measure that fits here is named `{name}`{suggest(name, known)}", where)
