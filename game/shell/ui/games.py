"""Buttons and lists that lead from one game's menu to another's."""

import functools
from typing import Any, ClassVar, Literal

from engine import (
    BLACK,
    WHITE,
    Button,
    Canvas,
    Color,
    Count,
    Label,
    Node,
    Rect,
    Size,
    SpriteName,
    Vec2,
    prop,
    state,
)
from game.shell.manifest import Game
from game.shell.navigator import Navigator
from game.shell.run.content import Content
from game.shell.saves.profile import Profile
from game.shell.ui.list_menu import ListMenu

GAMES_PAGE = "ui/games"
CARD_FPS = 10
CARD_RIM = 4
CAPTION_HEIGHT = 20
LIFT_PIXELS = 4
LIFT_SECONDS = 0.1
BADGE_COLORS = tuple(map(Color.parse, ("crimson", "moss", "ocean", "purple", "rust", "teal")))
GOLD = Color.parse("gold")
SILVER = Color.parse("silver")
SLATE = Color.parse("slate")
NIGHT = Color.parse("night")
UNLIT = Color(0.88, 0.88, 0.93, 1)


def _games_with_no_button(node: Node) -> list[Game]:
    taken = {button.game for button in node.tree.find_all(GameButton)}
    taken.add(node.tree.get(Profile).settings.game.name)
    return [game for game in node.tree.get(Content).catalog.games.values() if game.name not in taken]


class GameButton(Button):
    """Leads to a game's menu, and has its title and summary by default. It hides if there is no such game."""

    game: str = prop(
        "", "The game. With none, it stands for all the others that have no button.", start_only=True
    )

    def ready(self) -> None:
        self.pressed.connect(self._open)
        games = self._games()
        self.visible = self.visible and bool(games)
        if len(games) == 1:
            self.text = self.text or games[0].title
            self.hint = self.hint or games[0].summary
        else:
            self.text = self.text or "More games"
            self.hint = self.hint or ", ".join(game.title for game in games[:4])

    def _games(self) -> list[Game]:
        installed = self.tree.get(Content).catalog.games
        return (
            [game for game in installed.values() if game.name == self.game]
            if self.game
            else _games_with_no_button(self)
        )

    def _open(self) -> None:
        games = self._games()
        if len(games) == 1:
            self.tree.get(Navigator).go_to_game(games[0].name)
            # A game whose nodes fail to load is left out from here on.
            self.visible = self.is_freed or bool(self._games())
        elif games:
            self.tree.get(Navigator).open(GAMES_PAGE)


class HomeButton(Button):
    """For a game's menu, to connect to `leave`. It hides if that menu is the first screen, as in an app."""

    def ready(self) -> None:
        is_home = self.tree.get(Profile).settings.game is self.tree.get(Content).catalog.home
        self.visible = self.visible and not is_home


class GameCard(GameButton):
    """A GameButton that stands beside its Menu's column, at its own position. Left and right reach it."""

    card_size: Size = prop(Vec2(240, 36), "Its width and height.")
    picture: SpriteName = prop("", "Its illustration. With none, it shows the game's title and a badge.")
    frames: Count = prop(1, "How many frames the picture has, side by side. They play while it has focus.")

    is_row: ClassVar[bool] = False

    _lift: float = state(0.0)
    _seconds: float = state(0.0)
    _icon: str = state("")

    def ready(self) -> None:
        super().ready()
        self.size = self.card_size
        games = self._games()
        icon = f"{games[0].name}/icon" if len(games) == 1 else ""
        if icon and self.tree.get(Content).folders.find("sprites", icon, ".png"):
            self._icon = icon

    def after_set(self, name: str, before: Any) -> None:
        if name == "card_size":
            self.size = self.card_size

    def process(self, delta: float) -> None:
        step = delta / LIFT_SECONDS
        self._lift = min(1.0, self._lift + step) if self.has_focus else max(0.0, self._lift - step)
        self._seconds += delta * self.has_focus

    def draw(self, canvas: Canvas) -> None:
        canvas.rect(self.extent().moved(Vec2(3, 4)), BLACK.faded(0.5))
        box = self.extent().moved(Vec2(0, -round(self._lift * LIFT_PIXELS)))
        for spread in (2, 4) if self.has_focus else ():
            canvas.rect(box.grown(spread), GOLD.faded(0.16 * self._lift))
        canvas.rect(box, BLACK)
        canvas.rect(box.grown(-1), GOLD if self.has_focus else SLATE)
        canvas.rect(box.grown(-3 if self.has_focus else -2), NIGHT)
        games = self._games()
        summary = games[0].summary if len(games) == 1 else ", ".join(game.title for game in games)
        (self._draw_picture if self.picture else self._draw_badge)(canvas, box.grown(-CARD_RIM), summary)
        self.draw_cursor(canvas, Vec2(box.left - 10, box.center.y))

    def _draw_picture(self, canvas: Canvas, box: Rect, summary: str) -> None:
        room = box._replace(bottom=box.bottom - CAPTION_HEIGHT)
        tint = WHITE if self.has_focus else UNLIT
        canvas.sprite_in(self.picture, room, int(self._seconds * CARD_FPS), self.frames, tint)
        caption = canvas.shortened(summary or self.text, box.size.x)
        canvas.text(caption, Vec2(0, room.bottom + 5), WHITE if self.has_focus else SILVER, "center")

    def _draw_badge(self, canvas: Canvas, box: Rect, summary: str) -> None:
        side = min(box.size)
        badge = Rect(box.left, box.top, box.left + side, box.top + side)
        canvas.rect(badge, BADGE_COLORS[sum(map(ord, self.text)) % len(BADGE_COLORS)])
        canvas.rect(badge._replace(top=badge.center.y), BLACK.faded(0.2))
        canvas.outline(badge, WHITE.faded(0.25))
        if self._icon:
            canvas.sprite_in(self._icon, badge)
        else:
            letter = self.text[:1] if len(self._games()) == 1 else "+"
            canvas.text(letter, badge.center - Vec2(0, 10), WHITE, "center", 2)
        at = Vec2(badge.right + 8, badge.center.y - (11 if summary else 5))
        room = box.right - at.x - 2
        canvas.text(canvas.shortened(self.text, room), at, GOLD if self.has_focus else WHITE)
        canvas.text(canvas.shortened(summary, room), at + Vec2(0, 12), SILVER)


class GameList(ListMenu):
    """A menu with a button for each other game that has no GameButton, above its own buttons."""

    def fill(self) -> None:
        for game in _games_with_no_button(self):
            self.offer(
                game.title,
                "",
                game.summary,
                functools.partial(self.tree.get(Navigator).go_to_game, game.name),
            )


class GameLabel(Label):
    """Shows what the game on the screen declares about itself."""

    shows: Literal["title", "summary"] = prop("title", "Which text.")

    def ready(self) -> None:
        self.text = getattr(self.tree.get(Profile).settings.game, self.shows)

    def after_set(self, name: str, before: Any) -> None:
        if name == "shows":
            self.ready()
