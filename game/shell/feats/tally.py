"""Counting what happens in a run. It only listens, so it cannot change play."""

from collections import Counter
from typing import Any, NamedTuple

from engine import TICKS_PER_SECOND, Node
from game.shell.feats.loading import Source, source_of
from game.shell.feats.rules import Feats, Grading, Measure, Medal
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.run import Run

PLAYED = ""
"""The key in the counts that says whether the player has acted. A rewind restores it with the rest."""


class TallyState(NamedTuple):
    """A tally's counts. Two ticks have equal states unless something was counted between them."""

    counts: dict[str, int]
    streaks: dict[str, int]
    uncounted_ticks: int


class Tally:
    """The measures of a run from now on, summed over a campaign's stages. Call `step` after each tick."""

    def __init__(self, run: Run, feats: Feats) -> None:
        self.run = run
        self.feats = feats
        self._counts: Counter[str] = Counter()
        self._streaks: Counter[str] = Counter()
        self._ticks = 0
        self._stage_count = run.level.stage_count if isinstance(run.level, Campaign) else 0
        self._is_closed = False
        self._by_signal: dict[str, list[tuple[str, Source]]] = {}
        content = run.recorder.content
        for name, measure in feats.measures.items():
            if source := source_of(content, run.level.manifest, measure):
                self._by_signal.setdefault(source.signal, []).append((name, source))
        for tree in run.trees:
            tree.on_signal = self._on_signal

    @property
    def _was_played(self) -> bool:
        """Whether the player has done anything, besides answering cards."""
        return bool(self._counts[PLAYED])

    def step(self) -> None:
        """Count a tick, unless it is between stages or after the end."""
        if not self._is_closed:
            stage = self.run.stage
            self._ticks += stage is not None
            if stage is not None and not self._was_played:
                is_held = any(each not in stage.switches for each in stage.tree.input.held)
                self._counts[PLAYED] = is_held or stage.manifest.mouse
            self._is_closed = self.run.is_over

    def state(self) -> TallyState:
        return TallyState(
            dict(self._counts), dict(self._streaks), self.run.recorder.replay.ticks - self._ticks
        )

    def restore(self, state: TallyState) -> None:
        """Go back to an earlier state, after the run has been rewound."""
        self._counts = Counter(state.counts)
        self._streaks = Counter(state.streaks)
        self._ticks = max(0, self.run.recorder.replay.ticks - state.uncounted_ticks)
        self._is_closed = False

    def _on_signal(self, node: Node, signal: str, arguments: tuple[Any, ...]) -> None:
        if self._is_closed:
            return
        if signal == "stage_cleared" and node is self.run.level:
            self._counts["stages"] += 1
        for name, source in self._by_signal.get(signal, ()):
            if isinstance(node, source.kind):
                named = dict(zip(source.arguments, arguments, strict=False))
                if _fits(self.feats.measures[name], node, named):
                    self._count(name, named)

    def _count(self, name: str, arguments: dict[str, Any]) -> None:
        measures = self.feats.measures
        self._streaks[name] += 1
        value = arguments.get(measures[name].best) if measures[name].best else self._streaks[name]
        if isinstance(value, int | float):
            self._counts[name] = max(self._counts[name], round(value))
        for other, measure in measures.items():
            if measure.broken_by == name:
                self._streaks[other] = 0

    def values(self) -> dict[str, float]:
        """Every measure, by name."""
        level = self.run.level
        stages = self._counts["stages"]
        best = level.score_to_beat
        of_best = _percent(max(0, level.score), best) if best else 100 * level.has_won
        values: dict[str, float] = {
            "score": level.score,
            "of_best": of_best,
            "seconds": self._ticks / TICKS_PER_SECOND,
            "won": level.has_won,
            "stages": stages,
            "progress": _percent(stages, self._stage_count)
            if isinstance(level, Campaign)
            else level.progress,
        }
        for name, measure in self.feats.measures.items():
            if measure.share:
                values[name] = _percent(*(self._counts[part] for part in measure.share))
            elif measure.option:
                values[name] = self._option(measure.option)
            else:
                values[name] = self._counts[name]
        return values

    def _option(self, name: str) -> float:
        level = self.run.level
        default = next(option.default for option in level.manifest.options if option.name == name)
        if isinstance(level, Campaign):
            return float(level.options.get(name, default))
        return float(getattr(level, name, default))

    def _applies(self, rule: Grading | Medal) -> bool:
        names = (rule.level, rule.campaign)
        return not any(names) or self.run.recorder.replay.level in names

    def rating(self) -> int | None:
        """From 0 to 100, or None if no grading is for this level. A run in which nobody played has 0."""
        for grading in self.feats.gradings:
            if self._applies(grading):
                values = self.values()
                earned = sum(mark.earned(values) for mark in grading.marks) if self._was_played else 0
                return round(100 * earned / sum(mark.weight for mark in grading.marks))
        return None

    def earned(self, names: list[str]) -> list[str]:
        """Which of these medals have their conditions met now."""
        values = self.values()
        medals = self.feats.medals
        return [name for name in names if medals[name].is_earned(values) and self._applies(medals[name])]


def _fits(measure: Measure, node: Node, arguments: dict[str, Any]) -> bool:
    groups = (*node.groups, *(node.parent.groups if node.parent else ()))
    if measure.group and measure.group not in groups:
        return False
    return all(str(arguments.get(name)).lower() == value.lower() for name, value in measure.where.items())


def _percent(part: int, whole: int) -> int:
    return min(100, 100 * part // whole) if whole else 0
