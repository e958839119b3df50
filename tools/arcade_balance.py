"""How a campaign's ships or upgrades compare: python -m tools.arcade_balance ships|upgrades [CAMPAIGN]"""

import statistics
from collections import Counter, defaultdict
from typing import Any

import click

from game import Content, Run
from game.shell.run.campaign.campaign import Campaign

MOST_SECONDS = 3000
TRIAL_STAGES = (3, 4, 5)
"""Two choices at most come before these."""


def play(
    content: Content, name: str, seed: int, options: dict[str, Any], last_stage: int | None = None
) -> Campaign:
    """The expert plays. Nothing is recorded, which saves the time of the checksums."""
    run = Run(content, name, seed, options)
    campaign = run.level
    assert isinstance(campaign, Campaign)
    while not run.is_over and run.tree.time < MOST_SECONDS:
        if last_stage is not None and campaign.record == last_stage:
            break
        run.tree.input.hold(run.bot_actions())
        run.tree.step()
    return campaign


def compare_ships(content: Content, name: str, plan: Campaign, seeds: range) -> None:
    scores = defaultdict(list)
    wins: Counter[str] = Counter()
    for seed in seeds:
        for ship in plan.ships:
            campaign = play(content, name, seed, {"ship": ship})
            scores[ship].append(campaign.score)
            wins[ship] += campaign.has_won
            outcome = f"{campaign.result} at stage {campaign.number} after {campaign.tree.time:.0f} s"
            click.echo(f"seed {seed}, {ship}: {outcome}, score {campaign.score}")
    for ship, each in scores.items():
        click.echo(f"{ship}: {wins[ship]} of {len(seeds)} won, median {statistics.median(each):.0f}")


def compare_upgrades(content: Content, name: str, plan: Campaign, seeds: range) -> None:
    """On each seed, play one stage with each upgrade alone, and see which scores most."""
    upgrades = [key for key, upgrade in plan.upgrades.items() if upgrade.boosts or upgrade.adds]
    scores = defaultdict(list)
    best: Counter[str] = Counter()
    for seed in seeds:
        stage = TRIAL_STAGES[seed % len(TRIAL_STAGES)]
        for upgrade in upgrades:
            scores[upgrade].append(
                play(content, name, seed, {"stage": stage, "chosen": (upgrade, "")}, stage).score
            )
        winner = max(upgrades, key=lambda upgrade: scores[upgrade][-1])
        best[winner] += 1
        click.echo(f"seed {seed}, stage {stage}: {winner}")
    for upgrade, each in scores.items():
        click.echo(
            f"{upgrade}: best on {best[upgrade]} of {len(seeds)}, median {statistics.median(each):.0f}"
        )


@click.command(help=__doc__)
@click.argument("subject", type=click.Choice(["ships", "upgrades"]))
@click.argument("campaign", default="invaders_arcade")
@click.option("--seeds", default=20, help="Play the seeds from 1 to this.")
def main(subject: str, campaign: str, seeds: int) -> None:
    content = Content()
    name = f"campaigns/{campaign}"
    plan = content.library.load(name).instantiate()
    assert isinstance(plan, Campaign)
    (compare_ships if subject == "ships" else compare_upgrades)(content, name, plan, range(1, seeds + 1))


if __name__ == "__main__":
    main()
