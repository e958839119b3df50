"""A campaign in menus and HUDs."""

import functools
from typing import Any, Literal

from engine import Canvas, ContentError, Count, Label, Node, Node2D, Rect, Vec2, prop, required, state
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.campaign.parts import CampaignName
from game.shell.run.content import Content
from game.shell.run.players import players_option, players_variant, takes_two
from game.shell.run.run import as_level, game_of
from game.shell.run.shell import Shell, score_text
from game.shell.saves.profile import Profile
from game.shell.saves.scores import score_key
from game.shell.ui.list_menu import ListMenu
from game.shell.ui.score_rows import best_hint, best_text, resume_options, variant_of

ICON_SIZE = Vec2(18, 18)


def _campaign_of(node: Node) -> Campaign | None:
    above = (*node.lineage(), *(node.tree.host or node).lineage())
    return next((each for each in above if isinstance(each, Campaign)), None)


class UpgradeIcons(Node2D):
    """Shows the icons of the run's twist and upgrades. Its position is the middle of the first."""

    columns: Count = prop(6, "Icons in a row.")
    rows: Count = prop(2, "Rows, at most. The newest upgrades are shown.")

    _icons: tuple[tuple[str, int], ...] = state(())

    def ready(self) -> None:
        if (campaign := _campaign_of(self)) is not None:
            taken = (campaign.upgrades[name] for name in campaign.taken if name in campaign.upgrades)
            owned = filter(None, (campaign.twist, *taken))
            lasting = (each for each in owned if each.icon and (each.boosts or each.adds))
            self._icons = tuple((each.icon, each.frames) for each in lasting)

    def draw(self, canvas: Canvas) -> None:
        for index, (icon, frames) in enumerate(self._icons[-self.columns * self.rows :]):
            row, column = divmod(index, self.columns)
            canvas.sprite_in(
                icon, Rect.around(Vec2(column * ICON_SIZE.x, row * ICON_SIZE.y), ICON_SIZE), 0, frames
            )


class CampaignMenu(ListMenu):
    """A menu that starts a campaign, or goes on from the stage reached, above its own buttons."""

    campaign: CampaignName = required("A file in campaigns/.", start_only=True)

    def scenes_to_load(self) -> list[str]:
        return [self.campaign]

    def fill(self) -> None:
        start = functools.partial(self.tree.get(Shell).play, self.campaign)
        content = self.tree.get(Content)
        try:
            packed = content.library.load(self.campaign)
        except ContentError:
            self.offer("Start", "has mistakes", "Choose it to see what is wrong.", start)
            return
        campaign = packed.instantiate()
        if not isinstance(campaign, Campaign):
            self.offer("Start", "", "", start)
            return
        game = game_of(content, self.campaign)
        variant = variant_of(self, game, game.options_for(campaign.stages[0].level.kind))
        key = score_key(self.campaign, variant)
        scores = self.tree.get(Profile).scores
        count = campaign.stage_count
        hint = f"{count} {campaign.stage_word}{'s' * (count != 1)}. {best_hint(scores, key)}"
        self.offer("Start", best_text(scores, key), hint, start)
        self._offer_to_continue(campaign, 1)
        if takes_two(as_level(packed, {})):
            best = best_text(scores, score_key(self.campaign, players_variant(variant, 2)))
            hint = "Each takes a gamepad or half of the keyboard."
            self.offer("Two players", best, hint, functools.partial(start, players_option(2)))
            self._offer_to_continue(campaign, 2)

    def _offer_to_continue(self, campaign: Campaign, players: int) -> None:
        key = score_key(self.campaign, players_variant("", players))
        options = resume_options(self.tree.get(Profile).scores, key, campaign.last_stage)
        if options is None:
            return
        is_endless = options["stage"] > campaign.stage_count
        place = "endless" if is_endless else f"from {campaign.stage_word} {options['stage']}"
        hint = "The score starts from 0."
        if players > 1:
            text = f"Two players, {place}"
        else:
            text = "Endless" if is_endless else f"Continue {place}"
            if campaign.upgrades:
                has_chosen = options["chosen"]
                hint += " You keep your upgrades." if has_chosen else " You choose your upgrades first."
        options.update(players_option(players))
        self.offer(text, "", hint, functools.partial(self.tree.get(Shell).play, self.campaign, options))


class CampaignLabel(Label):
    """Shows its text, and then a figure of the campaign that it is played in. Outside one, it is blank."""

    shows: Literal["stage", "stage_of", "stage_count", "lap", "score", "high_score"] = prop(
        "stage", "Which figure; `stage_of` is as in 3/15. With `stage_count`, the endless part blanks it."
    )

    _written: str = state("")
    _campaign: Campaign | None = state()
    _shown: object = state()

    def enter_tree(self) -> None:
        super().enter_tree()
        self._campaign = _campaign_of(self)

    def ready(self) -> None:
        self._written = self.text
        self.process(0.0)

    def after_set(self, name: str, before: Any) -> None:
        if name == "text":
            self._written = self.text

    def process(self, delta: float) -> None:
        campaign = self._campaign
        figures = campaign and (campaign.number, campaign.lap, campaign.score, campaign.high_score)
        if (figures, self.shows, self.text) != self._shown:
            figure = "" if campaign is None else self._figure(campaign)
            self.text = figure and self._written + figure
            self._shown = (figures, self.shows, self.text)

    def _figure(self, campaign: Campaign) -> str:
        return {
            "stage": str(campaign.number),
            "stage_of": str(campaign.number) if campaign.lap else f"{campaign.number}/{campaign.stage_count}",
            "stage_count": "" if campaign.lap else str(campaign.stage_count),
            "lap": str(campaign.lap),
            "score": score_text(campaign.score),
            "high_score": score_text(campaign.high_score),
        }[self.shows]
