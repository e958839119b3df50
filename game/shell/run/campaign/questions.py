"""What a campaign asks between its stages: which ship, which way and which upgrade."""

from typing import TYPE_CHECKING

from game.shell.run.campaign import order
from game.shell.run.campaign.interludes import ChoiceView
from game.shell.run.campaign.parts import (
    Endless,
    Offer,
    Route,
    UpgradeChoice,
)

if TYPE_CHECKING:
    from game.shell.run.campaign.campaign import Campaign

FINISH = 0
GO_ON = 1


def ship_question(campaign: "Campaign", cleared: int) -> ChoiceView:
    ships = tuple(campaign.ships.values())
    locked = tuple(index for index, ship in enumerate(ships) if ship.after_stage > cleared)
    notes = tuple(
        f"Clear {campaign.stage_word} {ship.after_stage} to earn" if ship.after_stage > cleared else ""
        for ship in ships
    )
    return ChoiceView(title="Choose your ship", offers=ships, notes=notes, locked=locked)


def ships_earned(campaign: "Campaign") -> str:
    """A line for the banner of the stage that has just been cleared, or empty text."""
    is_first_time = campaign.cleared is not None and campaign.number > campaign.cleared
    titles = [each.title for each in campaign.ships.values() if each.after_stage == campaign.number]
    return f"New ship for your next run: {', '.join(titles)}" if titles and is_first_time else ""


def saved_way(campaign: "Campaign", route: Route) -> str | None:
    """The way that a run takes at a fork that it starts past. None if the player chooses."""
    index = len(campaign.ways)
    if campaign.lap or order.stages_before(campaign.parts, index) >= campaign.stage - 1:
        return None
    saved = [name for name in order.ways_in(campaign.chosen)[index : index + 1] if name in route.ways]
    return next(iter(saved or route.ways))


def saved_upgrade(campaign: "Campaign") -> str | None:
    """The upgrade that `chosen` gives for the present choice, if the campaign can still offer it."""
    saved = order.upgrades_in(campaign.chosen)[len(order.upgrades_in(campaign.choices)) :]
    if campaign.lap or campaign.number >= campaign.stage or not saved:
        return None
    name = saved[0]
    return name if not name or (name in campaign.upgrades and _is_left(campaign, name)) else None


def pick_upgrades(campaign: "Campaign", choice: UpgradeChoice, lives_used: int) -> tuple[str, ...]:
    """The names of the upgrades to offer. It takes random numbers."""

    def can_offer(name: str) -> bool:
        upgrade = campaign.upgrades[name]
        return _is_left(campaign, name) and bool(upgrade.boosts or upgrade.adds or lives_used)

    always = [name for name in dict.fromkeys(choice.always) if can_offer(name)]
    names = dict.fromkeys(campaign.upgrades if choice.pool is None else choice.pool)
    pool = [name for name in names if name not in always and can_offer(name)]
    return (*always, *campaign.tree.random.sample(pool, min(len(pool), choice.offers - len(always))))


def _is_left(campaign: "Campaign", name: str) -> bool:
    return campaign.taken.count(name) < campaign.upgrades[name].most


def upgrade_question(campaign: "Campaign", title: str, names: tuple[str, ...]) -> ChoiceView:
    offers = tuple(campaign.upgrades[name] for name in names)
    notes = tuple(f"You have {count}" if count else "" for count in map(campaign.taken.count, names))
    return ChoiceView(title=title, offers=offers, notes=notes)


def endless_question(endless: Endless) -> ChoiceView:
    """Its answers are FINISH and GO_ON."""
    answers = (Offer("Finish", "End the run here, as the winner."), Offer("Go on", endless.text))
    return ChoiceView(title=endless.title, offers=answers)


def bot_answer(campaign: "Campaign") -> int:
    """A bot's picks vary with the seed."""
    if isinstance(campaign.part, Endless):
        return GO_ON if campaign.bots_go_on else FINISH
    if isinstance(campaign.part, Route):
        # Consecutive seeds take every combination of two-way routes.
        return campaign.tree.seed >> len(campaign.ways)
    return campaign.tree.seed + len(campaign.taken)
