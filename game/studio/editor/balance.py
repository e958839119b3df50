"""Plays many seeds of a level at each bot skill, in background processes."""

from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from engine import TICKS_PER_SECOND, Vec2
from game.shell.manifest import Game
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.content import Content, content_of_replay
from game.shell.run.run import Run
from game.shell.run.skill import SKILLS
from game.shell.run.workers import default_seconds, usable_cores
from game.shell.saves.replay import Replay
from game.studio.editor.model import Editor
from game.studio.editor.playtest import describe, place_of, sources_of
from game.studio.editor.worker import Worker
from game.studio.hooks import load_hooks

SEEDS = 50
MAX_WORKERS = 8
ONLY_SKILL = "bot"
"""The skill name that is shown for a bot with no skill levels."""


class Outcome(NamedTuple):
    skill: str
    seed: int
    result: str
    """The level's result, or `crashed`."""
    reason: str = ""
    seconds: float = 0.0
    score: int = 0
    stage: int = 0
    """The last stage of a campaign that it reached."""
    place: Vec2 | None = None
    """Where it was lost."""


def skills_of(content: Content, game: Game) -> list[str]:
    """The skills that a game's bot can play at. Empty if it has no working bot."""
    if not game.bot or content.catalog.bot_problem(game):
        return []
    return list(SKILLS) if content.catalog.bot_takes_skill(game) else [ONLY_SKILL]


class Balance:
    """Starts playing the current scene at once, with its unsaved edits. Raises ContentError for a mistake."""

    def __init__(self, editor: Editor, seeds: int = SEEDS) -> None:
        content = editor.content
        self.file = editor.file
        run = Run(content, self.file.path, 0)
        self.sources = sources_of(content, self.file.path)
        self.is_campaign = isinstance(run.level, Campaign)
        self.skills = skills_of(content, run.level.manifest)
        self.outcomes: list[Outcome] = []
        self.failure = ""
        jobs = [(skill, seed) for seed in range(1, seeds + 1) for skill in self.skills]
        self.total = len(jobs)
        self._workers: list[Worker] = []
        # One core is left to the editor.
        count = min(max(1, usable_cores() - 1), MAX_WORKERS, seeds)
        for index in range(count):
            share = [job for job in jobs if job[1] % count == index]
            # A replay of no ticks carries every scene and tunable, saved or not.
            self._workers.append(Worker(_work, editor.data, run.recorder.replay, share))

    @property
    def is_running(self) -> bool:
        return bool(self._workers)

    def collect(self) -> None:
        """Collect the finished outcomes, without blocking."""
        for worker in list(self._workers):
            self.outcomes += worker.receive()
            if worker.has_ended:
                worker.close()
                self._workers.remove(worker)
                if not self._workers and len(self.outcomes) < self.total:
                    self.failure = "A background process ended early, so some runs are missing."

    def cancel(self) -> None:
        """Stop the workers, and keep the outcomes so far."""
        while self._workers:
            self._workers.pop().close()


def _work(writer: Connection, data: Path, start: Replay, jobs: list[tuple[str, int]]) -> None:
    content = content_of_replay(Content(data), start, start.level)
    for skill, seed in jobs:
        writer.send(outcome_of(content, start.level, skill, seed))


def outcome_of(content: Content, level: str | Path, skill: str, seed: int) -> Outcome:
    """The run that `simulate --bot --skill SKILL --seed SEED` plays."""
    load_hooks(content.catalog)
    place = None
    try:
        run = Run(content, level, seed)
        ticks = default_seconds(content, level, {}) * TICKS_PER_SECOND
        while not run.is_over and run.tree.ticks < ticks:
            run.step(run.bot_actions(SKILLS.get(skill)))
            # Record it on every tick, as a player who dies may be freed.
            if (current := place_of(run)) is not None:
                place = current
    except Exception as problem:
        return Outcome(skill, seed, "crashed", describe(problem))
    root = run.level
    stage = root.number if isinstance(root, Campaign) else 0
    place = place if root.result == "lost" else None
    return Outcome(skill, seed, root.result, root.reason, run.tree.time, root.score, stage, place)
