"""Plays each game for a long time by random keys, and restarts it many times: `python -m tools.soak`."""

import itertools
import tempfile
import time
from collections import Counter
from pathlib import Path

import click

from game import Content
from tools.campaign_monkey import CampaignMonkey
from tools.games import GAMES
from tools.invariants import BrokenRule
from tools.monkey import Census, Monkey

MAX_BLOCKS_A_RESTART = 1
"""Caches may settle a little; anything that a restart leaves behind is at least one block each time."""


def soak(content: Content, game: str, seed: int, seconds: float, kind: type[Monkey] = Monkey) -> Counter[str]:
    with tempfile.TemporaryDirectory() as folder:
        monkey = kind(content, game, seed, Path(folder))
        try:
            monkey.play(seconds)
        except Exception as cause:
            cause.add_note(f"in {game}, with --seed {seed}, on tick {monkey.tally['ticks']}")
            raise
        finally:
            monkey.app.profile.flush()
        return monkey.tally


def restarts(
    content: Content, game: str, seed: int, count: int, kind: type[Monkey] = Monkey
) -> tuple[Census, Census]:
    with tempfile.TemporaryDirectory() as folder:
        return kind(content, game, seed, Path(folder)).restart_often(count)


MONKEYS = {"classic": Monkey, "campaign": CampaignMonkey}


@click.command()
@click.argument("games", nargs=-1, type=click.Choice(GAMES))
@click.option("--minutes", type=click.FloatRange(0), default=60, show_default=True, help="Simulated, a game.")
@click.option("--restarts", "count", type=click.IntRange(0), default=1000, show_default=True, help="A game.")
@click.option("--only", type=click.Choice(list(MONKEYS)), help="By default, both.")
@click.option("--seed", type=int, default=1, show_default=True)
def main(games: tuple[str, ...], minutes: float, count: int, only: str | None, seed: int) -> None:
    """Fails on an exception, a broken rule, or anything that grows with restarts."""
    content = Content()
    for game, mode in itertools.product(games or GAMES, [only] if only else MONKEYS):
        kind = MONKEYS[mode]
        start = time.process_time()
        click.echo(
            f"{game}, {mode}: "
            + ", ".join(
                f"{n} {what}" for what, n in soak(content, game, seed, minutes * 60, kind).items() if n
            )
        )
        if count:
            before, after = restarts(content, game, seed, count, kind)
            changes = zip(Census._fields, before, after, strict=True)
            click.echo(f"  {count} restarts: " + ", ".join(f"{name} {a} -> {b}" for name, a, b in changes))
            grown = after.memory_blocks - before.memory_blocks
            if before[:3] != after[:3] or grown > max(count, 1000) * MAX_BLOCKS_A_RESTART:
                raise BrokenRule("restarts leave nothing behind")
        click.echo(f"  {time.process_time() - start:.0f} s of CPU")


if __name__ == "__main__":
    main()
