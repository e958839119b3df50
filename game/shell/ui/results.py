"""The parts of the result page that tell how a run went, and let a campaign go on."""

import functools
import math

from engine import Button, Canvas, Color, Menu, Node2D, Panel, Rect, Size, Vec2, prop, state
from game.shell.feats.rules import Medal, TallyRow
from game.shell.feats.tally import Tally
from game.shell.navigator import Navigator
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.players import players_option
from game.shell.run.shell import clock_text
from game.shell.ui.session import Session

FIRST_ROW_AT = 0.3
SECONDS_PER_ROW = 0.3
TICKS_PER_CLICK = 4
STAMP_SECONDS = 0.18
JOLT_SECONDS = 0.25
ROW_HEIGHT = 27
MARGIN = 10
MEDALS_SHOWN = 4
CAPTION = Color.parse("silver")
VALUE = Color.parse("white")
COUNTING = Color.parse("yellow")
FAINT = Color.parse("indigo")
GOLD = Color.parse("gold")
GRADE_COLORS = tuple(map(Color.parse, ("gold", "green", "cyan", "orange", "salmon")))


def figure(row: TallyRow, value: float) -> str:
    number = int(value)
    styles = {"percent": f"{number}%", "times": f"×{number}", "clock": clock_text(value)}
    return styles.get(row.style, str(number))


class _ResultCard(Node2D):
    """A panel about the run that has just ended. Outside one, it hides."""

    size: Size = prop(Vec2(156, 228), "From its top left corner. It grows to the foot of the page's panel.")

    lines: list[tuple[TallyRow, float]] = state(factory=list)
    """The rows that are shown, and their values."""
    _tally: Tally | None = state()
    _age: float = state(0.0)

    def ready(self) -> None:
        session = self.tree.find(Session)
        self._tally = session.judge.tally if session else None
        self.visible = self.visible and self._tally is not None
        if self._tally is not None:
            values = self._tally.values()
            rows = ((row, values[row.measure]) for row in self._tally.feats.rows)
            self.lines = [(row, value) for row, value in rows if value or not row.hides_zero]

    def _draw_panel(self, canvas: Canvas, heading: str, color: Color) -> None:
        panels = self.parent.children_of_type(Panel)[:1] if self.parent else []
        height = max([self.size.y, *(each.position.y + each.size.y - self.position.y for each in panels)])
        canvas.nine_patch("ui/panel", Rect(0, 0, self.size.x, height))
        canvas.text(heading, Vec2(self.size.x / 2, MARGIN), color, "center")
        canvas.rect(Rect(MARGIN, 24, self.size.x - MARGIN, 25), color.faded(0.5))


class TallyCard(_ResultCard):
    """Counts up the rows of the run that has just ended, one after another."""

    def _share(self, index: int) -> float:
        """How far a row has been counted."""
        return (self._age - FIRST_ROW_AT) / SECONDS_PER_ROW - index

    def process(self, delta: float) -> None:
        before = math.floor(self._share(0))
        self._age += delta
        row = math.floor(self._share(0))
        if not self.visible:
            return
        if row != before and 0 < row <= len(self.lines):
            self.tree.speaker.play("results/row", pitch=1 + row / 12)
        elif 0 <= row < len(self.lines) and self.tree.ticks % TICKS_PER_CLICK == 0:
            self.tree.speaker.play("results/count", pitch=1 + self._share(row) / 2)

    def draw(self, canvas: Canvas) -> None:
        if self._tally is None:
            return
        self._draw_panel(canvas, "THIS RUN", self._tally.feats.color)
        right = self.size.x - MARGIN
        for index, (row, value) in enumerate(self.lines):
            top = 29 + index * ROW_HEIGHT
            share = min(1.0, self._share(index))
            text = figure(row, value * max(0.0, share))
            room = right - MARGIN - 2 * canvas.text_size(figure(row, value)).x - 2
            caption = CAPTION.faded(1.0 if share > 0 else 0.35)
            canvas.text(canvas.shortened(row.title, room), Vec2(MARGIN, top + 8), caption)
            canvas.rect(Rect(MARGIN, top + ROW_HEIGHT - 2, right, top + ROW_HEIGHT - 1), FAINT)
            if share > 0:
                canvas.text(text, Vec2(right, top + 1), VALUE if share == 1 else COUNTING, "right", 2)


class GradeCard(_ResultCard):
    """Stamps the grade of the run that has just ended, once it is counted, and shows its new medals."""

    rating: int | None = state()
    """From 0 to 100."""
    grade: str = state("")
    _medals: list[Medal] = state(factory=list)

    @property
    def _since_stamp(self) -> float:
        return self._age - FIRST_ROW_AT - (len(self.lines) + 1) * SECONDS_PER_ROW

    def ready(self) -> None:
        super().ready()
        session = self.tree.find(Session)
        if session is None or self._tally is None:
            return
        self._medals = session.judge.won
        self.rating = self._tally.rating() if session.keeps_progress else None
        self.grade = "" if self.rating is None else self._tally.feats.grade_for(self.rating)
        self.visible = self.visible and bool(self.grade or self._medals)

    def process(self, delta: float) -> None:
        was_stamped = self._since_stamp >= 0
        self._age += delta
        if self.visible and self.grade and not was_stamped and self._since_stamp >= 0:
            self.tree.speaker.play("results/stamp")

    def draw(self, canvas: Canvas) -> None:
        if self._tally is None:
            return
        self._draw_panel(canvas, "GRADE", self._tally.feats.color)
        if self.rating is not None:
            ladder = sorted(self._tally.feats.grades.items(), key=lambda pair: -pair[1])
            rank = [grade for grade, _ in ladder].index(self.grade)
            color = GRADE_COLORS[min(rank, len(GRADE_COLORS) - 1)]
            self._draw_stamp(canvas, color)
            self._draw_scale(canvas, ladder, self.rating, color)
            if self._since_stamp >= 0:
                ahead = f"  ·  {ladder[rank - 1][0]} at {ladder[rank - 1][1]:g}" if rank else ""
                canvas.text(f"Rating {self.rating}{ahead}", Vec2(self.size.x / 2, 152), CAPTION, "center")
        self._draw_medals(canvas)

    def _draw_stamp(self, canvas: Canvas, color: Color) -> None:
        middle = Vec2(self.size.x / 2, 74)
        since = self._since_stamp
        canvas.sprite("medals/seal", middle, tint=FAINT)
        if since < -STAMP_SECONDS:
            return
        height = max(0.0, -since / STAMP_SECONDS)
        if 0 <= since < JOLT_SECONDS:
            middle += (
                0,
                round(3 * self.tree.display.shake * math.cos(since * 50) * (1 - since / JOLT_SECONDS)),
            )
        ink = color.faded(1 - height)
        size = max(1, round((1 + height) * 5 / len(self.grade)))
        canvas.sprite("medals/seal", middle, tint=ink, size=1 + height)
        canvas.text(self.grade, middle + (size // 2, -5.5 * size), ink, "center", size)

    def _draw_scale(self, canvas: Canvas, ladder: list[tuple[str, float]], rating: int, color: Color) -> None:
        width = self.size.x - 2 * MARGIN
        share = self._age / (self._age - min(0.0, self._since_stamp))
        canvas.rect(Rect(MARGIN, 138, MARGIN + width, 144), FAINT)
        filled = MARGIN + round(width * share * rating / 100)
        canvas.rect(Rect(MARGIN, 138, filled, 144), color if share == 1 else CAPTION)
        for grade, least in ladder:
            x = MARGIN + round(width * min(100.0, max(0.0, least)) / 100)
            canvas.rect(Rect(x, 135, x + 1, 144), VALUE)
            canvas.text(grade, Vec2(x + 2, 124), color if share == 1 and grade == self.grade else CAPTION)

    def _draw_medals(self, canvas: Canvas) -> None:
        middle = self.size.x / 2
        medals = self._medals[-MEDALS_SHOWN:]
        canvas.rect(Rect(MARGIN, 171, self.size.x - MARGIN, 172), FAINT)
        if not medals:
            canvas.text("No new medals", Vec2(middle, 191), CAPTION.faded(0.5), "center")
            return
        count = len(self._medals)
        heading = medals[0].title if count == 1 else f"{count} new medals"
        canvas.text(canvas.shortened(heading, self.size.x - 2 * MARGIN), Vec2(middle, 176), GOLD, "center")
        for index, medal in enumerate(medals):
            canvas.sprite(medal.icon, Vec2(middle + (index - (len(medals) - 1) / 2) * 32, 204))


def make_room_for(button: Button) -> None:
    """Grow the page's panel to hold a Menu in which a button has appeared."""
    menu = button.parent
    if isinstance(menu, Menu) and menu.parent is not None:
        bottom = menu.position.y + len(menu.buttons) * (menu.button_size.y + menu.gap)
        for panel in menu.parent.children_of_type(Panel)[:1]:
            panel.size = Vec2(panel.size.x, max(panel.size.y, bottom - panel.position.y))


class ContinueButton(Button):
    """Starts a lost campaign again from the stage reached. Otherwise, or after a daily, it hides.

    The page's panel grows to make room for it.
    """

    def ready(self) -> None:
        session = self.tree.find(Session)
        level = session.run.level if session and not session.practice and not session.daily else None
        if not (session and isinstance(level, Campaign) and level.result == "lost" and level.number > 1):
            self.visible = False
        elif self.visible:
            self.text = f"{self.text} {level.stage_word} {level.number}"
            make_room_for(self)
            options = {**level.options, "stage": level.number, "chosen": level.choices}
            options.update(players_option(level.player_count))
            if level.flown:
                options["ship"] = level.flown
            play = functools.partial(self.tree.get(Navigator).play, session.source, options)
            self.pressed.connect(play, receiver=self)
