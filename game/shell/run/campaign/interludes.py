"""What is shown between stages. It is inside the run, and answers to recorded actions."""

import math

from engine import (
    BLACK,
    SCREEN,
    TICKS_PER_SECOND,
    WHITE,
    Canvas,
    Color,
    InputEvent,
    Node2D,
    Rect,
    Signal,
    Vec2,
    state,
)
from engine.nodes.cutting import frame_size_of
from game.shell.run.campaign.parts import Card, Line, Upgrade
from game.shell.run.shell import Shell

CONFIRM = ("fire", "ui_accept")
BACK = ("left", "up", "ui_left", "ui_up")
FORWARD = ("right", "down", "ui_right", "ui_down")
CLICK = "#click"
POINT_AT = "#offer-{}"
"""The mouse is recorded by what it meant, so no replay depends on the layout. No game can declare these."""
REST_TICKS = 45
"""The confirming keys must be left alone this long, so that firing skips nothing."""
NAG_TICKS = 100
BOT_TICKS = 120
"""How long a bot looks at each page."""
LETTERS_A_TICK = 1.5
ICON_FPS = 5
MIDDLE = SCREEN.center.x
CARD_WIDTH = 400
SPEECH = Rect(110, 226, 530, 310)
OFFER_SIZE = Vec2(140, 156)
OFFER_GAP = 12
OFFER_TOP = 104
LIFT = 6
HEADING, TEXT, DIM, ACCENT = map(Color.parse, ("cream", "silver", "gray", "gold"))


class Interlude(Node2D):
    """Takes no answer until the confirming keys have rested."""

    status: str = ""
    """A line at the top."""

    finished = Signal[int]("answer")

    is_armed: bool = state(False)
    cursor: int = state(0)
    """The line of a dialogue, or the offer that has focus."""
    ticks: int = state(0)
    """On this page."""
    _rested: int = state(0)

    def process(self, delta: float) -> None:
        self.ticks += 1
        held = self.tree.input
        if self.is_armed and self.is_pressed((*CONFIRM, CLICK)):
            self.confirm()
        elif not self.is_armed:
            self._rested = 0 if any(map(held.is_held, CONFIRM)) else self._rested + 1
            self.is_armed = self._rested >= REST_TICKS

    def is_pressed(self, actions: tuple[str, ...]) -> bool:
        return any(map(self.tree.input.is_just_pressed, actions))

    def confirm(self) -> None:
        self.tree.speaker.play("ui/accept")
        self.finished.emit(self.cursor)

    def pointed(self, earlier: tuple[str, ...], event: InputEvent) -> tuple[str, ...]:
        """What to hold on the next tick. A click stands, though the mouse moves on within the tick."""
        return earlier if CLICK in earlier else self.mouse_actions(event) or earlier

    def mouse_actions(self, event: InputEvent) -> tuple[str, ...]:
        """What to hold for one tick in answer to a movement or a click."""
        return (CLICK,) if event.is_key("mouse_left") else ()

    def bot_actions(self, wish: int) -> tuple[str, ...]:
        """What a bot holds to get past it, with the answer `wish` where it asks for one."""
        is_due = self.is_armed and self.ticks >= BOT_TICKS and not self.tree.input.held
        return ("ui_accept",) if is_due else ()

    def draw_frame(self, canvas: Canvas, prompt: str) -> None:
        canvas.text(self.status, Vec2(MIDDLE, 16), DIM, "center")
        at = Vec2(MIDDLE, SCREEN.bottom - 34)
        if self.is_armed:
            glow = 0.8 + 0.2 * math.sin(self.tree.time * 4)
            canvas.text(prompt, at, ACCENT.faded(glow), "center")
        elif self.ticks > NAG_TICKS:
            canvas.text(f"Let go of {self.key} to go on", at, DIM, "center")

    @property
    def key(self) -> str:
        shell = self.tree.get(Shell)
        name = shell.with_keys("{fire}")
        return f"{'Enter' if name == '{fire}' else name} / pad A"

    def draw_picture(self, canvas: Canvas, name: str, frames: int, box: Rect) -> None:
        """As large as fits, in whole pixels where it can be."""
        width, height = frame_size_of(canvas, name, frames)
        fit = min(box.size.x / width, box.size.y / height)
        size = min(3, math.floor(fit)) or fit
        frame = int(self.tree.time * ICON_FPS) % frames
        canvas.sprite(name, box.center, frame, (frames, 1), size=size)


class CardView(Interlude):
    card: Card

    @property
    def _line(self) -> Line | None:
        return self.card.lines[self.cursor] if self.card.lines else None

    @property
    def _letters(self) -> int:
        return int(self.ticks * LETTERS_A_TICK)

    def process(self, delta: float) -> None:
        super().process(delta)
        seconds = self.card.seconds
        if seconds is not None and self.is_inside_tree and self.ticks >= seconds * TICKS_PER_SECOND:
            self._turn()

    def confirm(self) -> None:
        line = self._line
        if line is not None and self._letters < len(line.text):
            self.ticks = math.ceil(len(line.text) / LETTERS_A_TICK)
        else:
            self.tree.speaker.play("ui/move" if self.cursor + 1 < len(self.card.lines) else "ui/accept")
            self._turn()

    def _turn(self) -> None:
        if self.cursor + 1 < len(self.card.lines):
            self.cursor += 1
            self.ticks = 0
        else:
            self.finished.emit(0)

    def draw(self, canvas: Canvas) -> None:
        line = self._line
        self._draw_heading(canvas, SCREEN.center.y - 6 if line is None else 128)
        if line is not None:
            self._draw_line(canvas, line)
        self.draw_frame(canvas, f"{self.key}: go on")

    def _draw_heading(self, canvas: Canvas, middle: float) -> None:
        card = self.card
        room = CARD_WIDTH - 40
        size = 3 if canvas.text_size(card.title).x * 3 <= room else 2
        picture = 72 if card.picture else 0
        title = canvas.text_size(card.title, room / size).y * size + 4 if card.title else 0
        text = canvas.text_size(card.text, room).y + 12 if card.text else 0
        height = picture + title + text
        if not height:
            return
        top = round(middle - height / 2)
        panel = Rect(MIDDLE - CARD_WIDTH / 2, top - 16, MIDDLE + CARD_WIDTH / 2, top + height + 16)
        canvas.nine_patch("ui/panel", panel)
        if card.picture:
            box = Rect(MIDDLE - room / 2, top, MIDDLE + room / 2, top + picture - 6)
            self.draw_picture(canvas, card.picture, card.frames, box)
        top += picture
        canvas.text(card.title, Vec2(MIDDLE, top), HEADING, "center", size, room)
        if card.title and card.text:
            canvas.rect(Rect(MIDDLE - 40, top + title + 1, MIDDLE + 40, top + title + 2), ACCENT)
        canvas.text(card.text, Vec2(MIDDLE, top + title + 10), TEXT, "center", wrap=room)

    def _draw_line(self, canvas: Canvas, line: Line) -> None:
        left = SPEECH.left + (86 if line.portrait else 14)
        room = SPEECH.right - 14 - left
        name = 16 if line.by else 0
        needed = canvas.text_size(line.text, room).y + name + 30
        box = SPEECH._replace(top=min(SPEECH.top, SPEECH.bottom - needed))
        canvas.nine_patch("ui/panel", box)
        if line.portrait:
            inset = Rect(box.left + 10, box.top + 10, box.left + 74, box.top + 74)
            canvas.nine_patch("ui/inset", inset)
            self.draw_picture(canvas, line.portrait, line.frames, inset.grown(-4))
        canvas.text(line.by, Vec2(left, box.top + 12), ACCENT)
        canvas.text(line.text[: self._letters], Vec2(left, box.top + 12 + name), HEADING, wrap=room)
        count = f"{self.cursor + 1}/{len(self.card.lines)}"
        canvas.text(count, Vec2(box.right - 10, box.bottom - 18), DIM, "right")


class ChoiceView(Interlude):
    title: str
    offers: tuple[Upgrade, ...]
    notes: tuple[str, ...] = ()
    """A line at the foot of each offer."""

    def process(self, delta: float) -> None:
        if step := self.is_pressed(FORWARD) - self.is_pressed(BACK):
            self.cursor = (self.cursor + step) % len(self.offers)
            self.tree.speaker.play("ui/move")
        for index in range(len(self.offers)):
            if index != self.cursor and self.tree.input.is_held(POINT_AT.format(index)):
                self.cursor = index
                self.tree.speaker.play("ui/move")
        super().process(delta)

    def mouse_actions(self, event: InputEvent) -> tuple[str, ...]:
        for index in range(len(self.offers)):
            if event.position is not None and self.box_of(index).grown(0, LIFT).contains(event.position):
                click = super().mouse_actions(event)
                return (POINT_AT.format(index), *click) if click or index != self.cursor else ()
        return ()

    def box_of(self, index: int, height: float = OFFER_SIZE.y) -> Rect:
        stride = OFFER_SIZE.x + OFFER_GAP
        left = MIDDLE - (stride * len(self.offers) - OFFER_GAP) / 2 + stride * index
        top = OFFER_TOP - (LIFT if index == self.cursor else 0)
        return Rect(left, top, left + OFFER_SIZE.x, top + height)

    def bot_actions(self, wish: int) -> tuple[str, ...]:
        actions = super().bot_actions(wish)
        return ("ui_right",) if actions and self.cursor != wish % len(self.offers) else actions

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.title, Vec2(MIDDLE, 56), HEADING, "center", 2, SCREEN.right - 40)
        room = OFFER_SIZE.x - 20
        height = max(OFFER_SIZE.y, *(canvas.text_size(each.text, room).y + 116 for each in self.offers))
        for index, offer in enumerate(self.offers):
            self._draw_offer(canvas, offer, self.box_of(index, height), index)
        self.draw_frame(canvas, f"← → choose · {self.key}: take it")

    def _draw_offer(self, canvas: Canvas, offer: Upgrade, box: Rect, index: int) -> None:
        has_focus = index == self.cursor
        middle = box.center.x
        room = box.size.x - 20
        canvas.nine_patch("ui/panel", box)
        top = box.top + 44
        if offer.icon:
            inset = Rect(middle - 30, box.top + 12, middle + 30, box.top + 72)
            canvas.nine_patch("ui/inset", inset)
            self.draw_picture(canvas, offer.icon, offer.frames, inset.grown(-4))
            top = inset.bottom + 8
        size = 2 if not offer.icon and canvas.text_size(offer.title).x * 2 <= room else 1
        title = canvas.shortened(offer.title, room)
        canvas.text(
            title, Vec2(middle, top - 12 * (size - 1)), ACCENT if has_focus else WHITE, "center", size
        )
        canvas.text(offer.text, Vec2(middle, top + 16), TEXT, "center", wrap=room)
        if self.notes:
            canvas.text(self.notes[index], Vec2(middle, box.bottom - 19), DIM, "center")
        if has_focus:
            canvas.outline(box.grown(2), ACCENT)
            canvas.text("↑", Vec2(middle, box.bottom + 6), ACCENT, "center", 2)
        else:
            canvas.rect(box, BLACK.faded(0.3))
