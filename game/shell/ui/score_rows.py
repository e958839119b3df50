"""What the menus that list levels and campaigns show of the saved scores."""

from collections.abc import Iterable
from typing import Any

from engine import Node
from game.shell.manifest import Game, Option
from game.shell.navigator import Navigator
from game.shell.saves.profile import Profile
from game.shell.saves.scores import Scores


def variant_of(node: Node, game: Game, options: Iterable[Option]) -> str:
    """The suffix of a high score's key, with the values that these options of a game have now."""
    values = {}
    for option in options:
        if option.values and option.splits_scores:
            fixed = node.tree.get(Navigator).option(option.name)
            saved = node.tree.get(Profile).settings.option_in(game, option)
            values[option.name] = saved if fixed is None else fixed
    return game.variant(values)


def best_text(scores: Scores, key: str) -> str:
    """A high score, with a star after a win."""
    return f"{'★ ' * scores.has_won(key)}{scores.high_score(key) or '–'}"


def best_hint(scores: Scores, key: str) -> str:
    score = scores.high_score(key)
    return f"High score {score}." if score else "No high score yet."


def resume_options(scores: Scores, key: str, last_stage: int) -> dict[str, Any] | None:
    """The options that continue a campaign from the stage reached, or None if that is its first."""
    reached = min(scores.record(key) + 1, last_stage)
    return {"stage": reached, "chosen": scores.upgrades(key)} if reached > 1 else None
