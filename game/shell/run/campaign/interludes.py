"""The cards and choices between stages. They are inside the run, so they read only recorded actions."""

import math

from engine import (
    BLACK,
    SCREEN,
    TICKS_PER_SECOND,
    WHITE,
    Button,
    Canvas,
    Color,
    InputEvent,
    Label,
    Menu,
    Rect,
    Signal,
    SpeechBox,
    Vec2,
    state,
)
from game.shell.run.campaign.parts import Card, Offer
from game.shell.run.shell import Shell

CONFIRM = ("fire", "fire_2", "ui_accept")
BACK = ("left", "up", "left_2", "up_2", "ui_left", "ui_up")
FORWARD = ("right", "down", "right_2", "down_2", "ui_right", "ui_down")
# The mouse is recorded by what it did, so no replay depends on the layout. No game can declare these names.
CLICK = "#click"
POINT_AT = "#offer-{}"
REST_TICKS = 45
"""How long the confirm keys must be up first, so that a player who is still firing skips nothing."""
REMINDER_TICKS = 100
BOT_TICKS = 120
"""How long a bot waits on each page."""
LETTERS_PER_TICK = 1.5
ICON_FPS = 5
MIDDLE = SCREEN.center.x
CARD_WIDTH = 400
OFFER_SIZE = Vec2(140, 156)
OFFER_GAP = 12
OFFER_Y = 182
LIFT = 6
OWNED_Y = 304
OWNED_SIZE = Vec2(24, 24)
HEADING = Color.parse("cream")
TEXT = Color.parse("silver")
DIM = Color.parse("gray")
LOCKED = Color.parse("indigo")
ACCENT = Color.parse("gold")


class Interlude(Menu):
    """A Menu that reads the actions held on each tick, and takes no event from the next stage."""

    status: str = ""
    """A line at the top."""

    finished = Signal[int]("answer")

    is_armed: bool = state(False)
    """Whether it can be confirmed yet."""
    ticks: int = state(0)
    """How long the current page has been shown."""
    _rested: int = state(0)

    @property
    def cursor(self) -> int:
        """The focused offer, or the current line of a dialogue."""
        return self.focus_index

    def input(self, event: InputEvent) -> bool:
        return False

    def process(self, delta: float) -> None:
        self.ticks += 1
        if self.is_armed and self.is_pressed((*CONFIRM, CLICK)):
            self.confirm()
        elif not self.is_armed:
            self._rested = 0 if any(map(self.tree.input.is_held, CONFIRM)) else self._rested + 1
            self.is_armed = self._rested >= REST_TICKS

    def is_pressed(self, actions: tuple[str, ...]) -> bool:
        return any(map(self.tree.input.is_just_pressed, actions))

    def confirm(self) -> None:
        self.tree.speaker.play(self.accept_sound)
        self.finished.emit(self.cursor)

    def mouse_actions(self, position: Vec2, is_click: bool) -> tuple[str, ...]:
        return (CLICK,) if is_click else ()

    def bot_actions(self, answer: int) -> tuple[str, ...]:
        """What a bot holds to get past it, choosing `answer` if there is a choice."""
        is_due = self.is_armed and self.ticks >= BOT_TICKS and not self.tree.input.held
        return ("ui_accept",) if is_due else ()

    def draw_prompt(self, canvas: Canvas, prompt: str) -> None:
        """Draw the status line, and a prompt with the confirm key in place of `{}`."""
        key = self.tree.get(Shell).with_keys("{fire}").replace("{fire}", "Enter") + " / pad A"
        canvas.text(self.status, Vec2(MIDDLE, 16), DIM, "center")
        at = Vec2(MIDDLE, SCREEN.bottom - 34)
        if self.is_armed:
            glow = 0.8 + 0.2 * math.sin(self.tree.time * 4)
            canvas.text(prompt.format(key), at, ACCENT.faded(glow), "center")
        elif self.ticks > REMINDER_TICKS:
            canvas.text(f"Let go of {key} to go on", at, DIM, "center")


class CardView(Interlude):
    card: Card

    _line: int = state(0)

    @property
    def cursor(self) -> int:
        return self._line

    @property
    def _has_more_lines(self) -> bool:
        return self._line + 1 < len(self.card.lines)

    def ready(self) -> None:
        box = SpeechBox(position=Vec2(MIDDLE, 268), width=400, panel="ui/panel", avoids=(), shows_steps=False)
        self._speech = self.add_child(box)
        self._count = self.add_child(Label(position=Vec2(520, 292), color=DIM, align="right"))
        if self.card.lines:
            self._show_line(0)

    def process(self, delta: float) -> None:
        self._speech.visible_letters = int((self.ticks + 1) * LETTERS_PER_TICK)
        super().process(delta)
        seconds = self.card.seconds
        if seconds is not None and self.is_inside_tree and self.ticks >= seconds * TICKS_PER_SECOND:
            self._turn()

    def confirm(self) -> None:
        typing_ticks = math.ceil(len(self._speech.text) / LETTERS_PER_TICK)
        if self.ticks < typing_ticks:
            self.ticks = typing_ticks
        else:
            self.tree.speaker.play(self.move_sound if self._has_more_lines else self.accept_sound)
            self._turn()

    def _turn(self) -> None:
        if self._has_more_lines:
            self._show_line(self._line + 1)
        else:
            self.finished.emit(0)

    def _show_line(self, index: int) -> None:
        line = self.card.lines[index]
        self._line = index
        self.ticks = 0
        self._count.text = f"{index + 1}/{len(self.card.lines)}"
        self._speech.visible_letters = 0
        self._speech.say(line.text, math.inf, line.by, line.portrait, line.frames)

    def draw(self, canvas: Canvas) -> None:
        self.draw_prompt(canvas, "{}: go on")
        card = self.card
        room = CARD_WIDTH - 40
        size = 3 if canvas.text_size(card.title).x * 3 <= room else 2
        picture = 72 if card.picture else 0
        title = canvas.text_size(card.title, room / size).y * size + 4 if card.title else 0
        text = canvas.text_size(card.text, room).y + 12 if card.text else 0
        height = picture + title + text
        if not height:
            return
        top = round((128 if card.lines else SCREEN.center.y - 6) - height / 2)
        panel = Rect(MIDDLE - CARD_WIDTH / 2, top - 16, MIDDLE + CARD_WIDTH / 2, top + height + 16)
        canvas.nine_patch("ui/panel", panel)
        if card.picture:
            box = Rect(MIDDLE - room / 2, top, MIDDLE + room / 2, top + picture - 6)
            canvas.sprite_in(card.picture, box, int(self.tree.time * ICON_FPS), card.frames, most=3)
        top += picture
        canvas.text(card.title, Vec2(MIDDLE, top), HEADING, "center", size, room)
        if card.title and card.text:
            canvas.rect(Rect(MIDDLE - 40, top + title + 1, MIDDLE + 40, top + title + 2), ACCENT)
        canvas.text(card.text, Vec2(MIDDLE, top + title + 10), TEXT, "center", wrap=room)


class OfferButton(Button):
    offer: Offer

    is_row = False

    def draw(self, canvas: Canvas) -> None:
        assert isinstance(self.parent, ChoiceView)
        offer = self.offer
        room = OFFER_SIZE.x - 20
        height = max(
            OFFER_SIZE.y, *(canvas.text_size(each.text, room).y + 116 for each in self.parent.offers)
        )
        box = self.extent().moved(Vec2(0, -LIFT * self.has_focus))
        box = box._replace(bottom=box.top + height)
        canvas.nine_patch("ui/panel", box)
        top = box.top + 44
        if offer.icon:
            inset = Rect(-30, box.top + 12, 30, box.top + 72)
            canvas.nine_patch("ui/inset", inset)
            frame = 0 if self.disabled else int(self.tree.time * ICON_FPS)
            tint = LOCKED if self.disabled else WHITE
            canvas.sprite_in(offer.icon, inset.grown(-4), frame, offer.frames, tint, most=3)
            top = inset.bottom + 8
        size = 2 if not offer.icon and canvas.text_size(offer.title).x * 2 <= room else 1
        title = canvas.shortened(offer.title, room)
        canvas.text(
            title, Vec2(0, top - 12 * (size - 1)), ACCENT if self.has_focus else WHITE, "center", size
        )
        canvas.text(offer.text, Vec2(0, top + 16), TEXT, "center", wrap=room)
        canvas.text(self.detail, Vec2(0, box.bottom - 19), HEADING if self.disabled else DIM, "center")
        if self.has_focus:
            canvas.outline(box.grown(2), ACCENT)
            canvas.text("↑", Vec2(0, box.bottom + 6), ACCENT, "center", 2)
        else:
            canvas.rect(box, BLACK.faded(0.3))


class ChoiceView(Interlude):
    title: str
    offers: tuple[Offer, ...]
    notes: tuple[str, ...] = ()
    """A line at the foot of each offer."""
    locked: tuple[int, ...] = ()
    """The offers that are shown, but cannot be taken."""
    owned: tuple[Offer, ...] = ()
    """What the player has so far. Their icons are shown in a row."""

    def ready(self) -> None:
        for index, offer in enumerate(self.offers):
            x = MIDDLE + (index - (len(self.offers) - 1) / 2) * (OFFER_SIZE.x + OFFER_GAP)
            note = self.notes[index] if self.notes else ""
            button = OfferButton(offer=offer, detail=note, disabled=index in self.locked)
            button.position = Vec2(x, OFFER_Y)
            self.add_child(button).size = OFFER_SIZE
        super().ready()

    def confirm(self) -> None:
        if self.cursor in self.locked:
            self.tree.speaker.play(self.deny_sound)
        else:
            super().confirm()

    def process(self, delta: float) -> None:
        self.move_focus(self.cursor + self.is_pressed(FORWARD) - self.is_pressed(BACK))
        for index in range(len(self.offers)):
            if self.tree.input.is_held(POINT_AT.format(index)):
                self.move_focus(index)
        super().process(delta)

    def mouse_actions(self, position: Vec2, is_click: bool) -> tuple[str, ...]:
        button = self.button_at(position)
        if button is None or (button.has_focus and not is_click):
            return ()
        return (POINT_AT.format(self.buttons.index(button)), *super().mouse_actions(position, is_click))

    def bot_actions(self, answer: int) -> tuple[str, ...]:
        actions = super().bot_actions(answer)
        allowed = [index for index in range(len(self.offers)) if index not in self.locked]
        return ("ui_right",) if actions and self.cursor != allowed[answer % len(allowed)] else actions

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.title, Vec2(MIDDLE, 56), HEADING, "center", 2, SCREEN.right - 40)
        self.draw_prompt(canvas, "← → choose · {}: take it")
        pictured = [each for each in self.owned if each.icon][-int(SCREEN.right // OWNED_SIZE.x) :]
        for index, each in enumerate(pictured):
            at = Vec2(MIDDLE + (index - (len(pictured) - 1) / 2) * OWNED_SIZE.x, OWNED_Y)
            canvas.sprite_in(each.icon, Rect.around(at, OWNED_SIZE), 0, each.frames, most=1)
