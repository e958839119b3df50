"""A bot's run as a replay, so that two checkouts can be given the same play.

A later release plays an earlier one's replays, so measure the older checkout first, and let it record.
"""

from pathlib import Path

from game import Content, Run

# Every release has `replay_run` here, though not all define it in the same module.
from game.shell.app import replay_run  # type: ignore[attr-defined]
from game.shell.saves.replay import Replay
from tools.bench.frames import Play, is_before


def recorded(subject: str, play: Play, folder: Path) -> tuple[Run, Replay]:
    """A run at the start of the subject's replay, which the bot records if the folder lacks it."""
    path = folder / f"{subject}.replay"
    if not path.exists():
        run = Run(Content(), play.level, 1, play.options)
        while run.stage is None:
            run.step(run.idle_actions())
        while is_before(run, play.end):
            run.step(run.bot_actions(play.skill))
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(run.recording())
    replay = Replay.load(path)
    return replay_run(Content(), replay, str(path)), replay


def next_actions(run: Run, replay: Replay) -> tuple[str, ...]:
    return replay.actions_at(run.recorder.replay.ticks + 1)


def check_ending(run: Run, replay: Replay) -> None:
    if (run.recorder.replay.ticks, int(run.level.score)) != (replay.ticks, replay.score):
        raise RuntimeError("the run did not follow its recording")
