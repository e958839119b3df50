"""The page of medals."""

import datetime
from typing import NamedTuple

from engine import WHITE, Canvas, Color, ContentError, Node2D, Rect, Vec2, exposed, state
from game.shell.feats.loading import load_feats
from game.shell.feats.rules import Medal
from game.shell.manifest import Game
from game.shell.run.content import Content
from game.shell.saves.profile import Profile
from game.shell.ui.messages import Messages

CELL = Vec2(280, 48)
GAP = 4
MEDALS_PER_SHEET = 8
WON = Color.parse("gold")
TEXT = Color.parse("silver")
WAITING = Color.parse("gray")
SHADOW = Color.parse("slate")


class MedalSheet(NamedTuple):
    heading: str
    color: Color
    medals: list[tuple[Medal, datetime.date | None]]


class MedalBoard(Node2D):
    """Every game's medals, eight at a time: how to win each, and when it was won.

    Its position is the middle of its heading.
    """

    sheet: MedalSheet | None = state()
    """What it shows now."""
    _games: list[Game] = state(factory=list)
    _sheets: list[MedalSheet] = state(factory=list)
    _index: int = state(0)

    def ready(self) -> None:
        current = self.tree.get(Profile).settings.game
        games = sorted(self.tree.get(Content).catalog.games.values(), key=lambda game: game.order)
        start = next((index for index, game in enumerate(games) if game.name == current.name), 0)
        self._games = games[start:] + games[:start]
        self.turn(0)

    @exposed
    def turn(self, by: int = 1) -> None:
        """Show the next sheet, or with -1 the one before."""
        self._index += by
        # Reading a game's feats imports its nodes, so read each only when it is shown.
        while self._games and not 0 <= self._index < len(self._sheets):
            self._read(self._games.pop(0))
        if self._sheets:
            self._index %= len(self._sheets)
            self.sheet = self._sheets[self._index]

    def _read(self, game: Game) -> None:
        try:
            feats = load_feats(self.tree.get(Content), game)
        except ContentError as problem:
            for messages in self.tree.find_all(Messages):
                messages.report(problem)
            return
        saved = self.tree.get(Profile).medals
        medals = [(medal, saved.date_of(game.name, name)) for name, medal in feats.medals.items()]
        heading = f"{game.title}  ·  {sum(date is not None for _, date in medals)} of {len(medals)} won"
        for first in range(0, len(medals), MEDALS_PER_SHEET):
            self._sheets.append(MedalSheet(heading, feats.color, medals[first : first + MEDALS_PER_SHEET]))

    def draw(self, canvas: Canvas) -> None:
        if self.sheet is None:
            canvas.text("No game has medals.", Vec2(0, 0), TEXT, "center")
            return
        canvas.text(self.sheet.heading, Vec2(0, 0), self.sheet.color, "center")
        for index, (medal, date) in enumerate(self.sheet.medals):
            row, column = divmod(index, 2)
            left = GAP / 2 if column else -GAP / 2 - CELL.x
            top = 18 + row * (CELL.y + GAP)
            self._draw_medal(canvas, Rect(left, top, left + CELL.x, top + CELL.y), medal, date)

    def _draw_medal(self, canvas: Canvas, box: Rect, medal: Medal, date: datetime.date | None) -> None:
        canvas.nine_patch("ui/inset", box)
        canvas.sprite(medal.icon, Vec2(box.left + 21, box.center.y), tint=WHITE if date else SHADOW)
        corner = Vec2(box.left + 40, box.top + 5)
        canvas.text(canvas.shortened(medal.title, 150), corner, WON if date else TEXT)
        status = f"✓ {date.isoformat()}" if date else "Not yet"
        canvas.text(status, Vec2(box.right - 7, corner.y), WON if date else SHADOW, "right")
        canvas.text(medal.text, corner + (0, 14), TEXT if date else WAITING, wrap=CELL.x - 48)
