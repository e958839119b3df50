"""The table of docs/performance.md: each work with drawing free and with software GL."""

from collections.abc import Callable
from typing import NamedTuple

from tools.bench.timing import Figures

GAMES = ("invaders", "barrage", "haunt")
CAMPAIGNS = {
    "invaders_arcade": "Invaders Arcade",
    "barrage_arcade": "Barrage Arcade",
    "haunt_nights": "Seven nights",
}
CHECKOUT = "checkout"
"""As a yardstick: the same subject in the older checkout."""
PEERS = {"arcade": "Arcade", "pygame": "pygame-ce", CHECKOUT: "older checkout"}
HEADINGS = ("Work", "Drawing free, ms", "Beside", "Ratio", "Target", "Software GL, ms", "Ratio")


class Job(NamedTuple):
    work: str
    subject: str
    is_free: bool
    is_older: bool = False


class Row(NamedTuple):
    title: str
    work: str
    subject: str
    figure: str
    target: float
    """The most that its ratio should be with drawing free, or its milliseconds if it has no yardstick."""
    yardstick: str = ""

    def own_job(self, is_free: bool) -> Job | None:
        return Job(self.work, self.subject, is_free) if is_free or self.work != "windowless" else None

    def other_job(self, is_free: bool) -> Job | None:
        if self.yardstick == CHECKOUT:
            # Software GL would cost both checkouts the same, and hide the difference.
            return Job(self.work, self.subject, True, is_older=True) if is_free else None
        return Job(self.work, self.yardstick, is_free) if self.yardstick else None


def _rows_of_campaign(name: str) -> list[Row]:
    title = CAMPAIGNS[name]
    return [
        Row(f"{title}: a frame", "window", name, "frame_ms", 0.5, CHECKOUT),
        Row(f"{title}: 99th percentile", "window", name, "p99_ms", 8),
        Row(f"{title}: slowest frame", "window", name, "slowest_ms", 16.7),
        Row(f"{title}: starting", "start", f"{name}-hasty", "wait_ms", 800),
    ]


ROWS = [
    *(row for name in CAMPAIGNS for row in _rows_of_campaign(name)),
    Row("Invaders: a tick", "windowless", "invaders", "frame_ms", 0.45, CHECKOUT),
    Row("Barrage: a tick", "windowless", "barrage", "frame_ms", 1, CHECKOUT),
    Row("Haunt: a tick", "windowless", "haunt", "frame_ms", 1, CHECKOUT),
    Row("`animated`", "animated", "engine", "frame_ms", 0.8, "arcade"),
    Row("`animated`, in one loop", "animated", "engine-loop", "frame_ms", 0.8, "arcade"),
    Row("`crowd`", "crowd", "engine", "frame_ms", 1.5, "pygame"),
    Row("`turned`", "turned", "engine", "frame_ms", 1.5, "arcade"),
    Row("Launch", "launch", "engine", "processor_ms", 1.5, CHECKOUT),
]


def jobs(can_run: Callable[[Job], bool]) -> list[Job]:
    """One round. The older checkout goes first, to make the recordings that both can play."""
    wanted = (
        job for row in ROWS for free in (True, False) for job in (row.other_job(free), row.own_job(free))
    )
    return [job for job in dict.fromkeys(wanted) if job is not None and can_run(job)]


def markdown(medians: dict[Job, Figures]) -> str:
    lines = [HEADINGS, ("---",) * len(HEADINGS), *(_cells(row, medians) for row in ROWS)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _cells(row: Row, medians: dict[Job, Figures]) -> tuple[str, ...]:
    def figure(job: Job | None) -> float | None:
        return medians[job][row.figure] if job is not None and job in medians else None

    def ratio(is_free: bool) -> float | None:
        own = figure(row.own_job(is_free))
        other = figure(row.other_job(is_free))
        return own / other if own and other else None

    free = figure(row.own_job(True))
    other = figure(row.other_job(True))
    judged = ratio(True) if row.yardstick else free
    target = f"{row.target:g}" + ("" if row.yardstick else " ms")
    if judged is not None and judged > row.target:
        target += ", **missed**"
    beside = f"{_text(other)}, {PEERS[row.yardstick]}" if other else ""
    software = figure(row.own_job(False))
    return row.title, _text(free), beside, _text(ratio(True)), target, _text(software), _text(ratio(False))


def _text(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:.0f}" if value >= 100 else f"{value:.1f}" if value >= 3 else f"{value:.2f}"
