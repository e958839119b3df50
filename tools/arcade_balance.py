"""How the ships and the upgrades of Invaders Arcade compare: python -m tools.arcade_balance ships|upgrades"""

import statistics
from collections import Counter, defaultdict
from typing import Any

import click

from game import Content, Run
from game.shell.run.campaign.campaign import Campaign

CAMPAIGN = "campaigns/invaders_arcade"
MOST_SECONDS = 3000
TRIAL_STAGES = (3, 4, 5)
"""Two choices at most come before these."""


def play(content: Content, seed: int, options: dict[str, Any], last_stage: int | None = None) -> Campaign:
    """The expert plays. Nothing is recorded, which saves the time of the checksums."""
    run = Run(content, CAMPAIGN, seed, options)
    campaign = run.level
    assert isinstance(campaign, Campaign)
    while not run.is_over and run.tree.time < MOST_SECONDS:
        if last_stage is not None and campaign.record == last_stage:
            break
        run.tree.input.hold(run.bot_actions())
        run.tree.step()
    return campaign


def compare_ships(content: Content, plan: Campaign, seeds: range) -> None:
    scores = defaultdict(list)
    wins: Counter[str] = Counter()
    for seed in seeds:
        for ship in plan.ships:
            campaign = play(content, seed, {"ship": ship})
            scores[ship].append(campaign.score)
            wins[ship] += campaign.has_won
            outcome = f"{campaign.result} at stage {campaign.number} after {campaign.tree.time:.0f} s"
            click.echo(f"seed {seed}, {ship}: {outcome}, score {campaign.score}")
    for ship, each in scores.items():
        click.echo(f"{ship}: {wins[ship]} of {len(seeds)} won, median {statistics.median(each):.0f}")


def compare_upgrades(content: Content, plan: Campaign, seeds: range) -> None:
    """On each seed, play one stage with each upgrade alone, and see which scores most."""
    names = [name for name, upgrade in plan.upgrades.items() if upgrade.boosts or upgrade.adds]
    scores = defaultdict(list)
    best: Counter[str] = Counter()
    for seed in seeds:
        stage = TRIAL_STAGES[seed % len(TRIAL_STAGES)]
        for name in names:
            scores[name].append(play(content, seed, {"stage": stage, "chosen": (name, "")}, stage).score)
        winner = max(names, key=lambda name: scores[name][-1])
        best[winner] += 1
        click.echo(f"seed {seed}, stage {stage}: {winner}")
    for name, each in scores.items():
        click.echo(f"{name}: best on {best[name]} of {len(seeds)}, median {statistics.median(each):.0f}")


@click.command(help=__doc__)
@click.argument("subject", type=click.Choice(["ships", "upgrades"]))
@click.option("--seeds", default=20, help="Play the seeds from 1 to this.")
def main(subject: str, seeds: int) -> None:
    content = Content()
    plan = content.library.load(CAMPAIGN).instantiate()
    assert isinstance(plan, Campaign)
    (compare_ships if subject == "ships" else compare_upgrades)(content, plan, range(1, seeds + 1))


if __name__ == "__main__":
    main()
