"""Keeps the tally of the player's run, and awards medals."""

import datetime
from typing import ClassVar

from engine import WHITE, Canvas, CanvasLayer, Color, ContentError, Node2D, ProcessMode, Rect, Vec2, state
from game.shell.feats.loading import load_feats
from game.shell.feats.rules import Medal
from game.shell.feats.tally import Tally
from game.shell.run.run import Run
from game.shell.saves.profile import Profile
from game.shell.ui.messages import Messages

TOAST_SIZE = Vec2(124, 36)
TOAST_SECONDS = 3.5
FADE_SECONDS = 0.25
HEADING = Color.parse("gold")
TITLE = Color.parse("cream")


class Toast(Node2D):
    """Shows medals one after another."""

    drawn_fields: ClassVar[tuple[str, ...]] = ("_age",)

    waiting: list[Medal] = state(factory=list)
    _age: float = state(0.0)

    def process(self, delta: float) -> None:
        if not self.waiting:
            return
        if not self._age:
            self.tree.speaker.play("results/medal")
        self._age += delta
        if self._age >= TOAST_SECONDS:
            self._age = 0.0
            del self.waiting[0]

    def draw(self, canvas: Canvas) -> None:
        if self.waiting:
            opacity = min(1.0, self._age / FADE_SECONDS, (TOAST_SECONDS - self._age) / FADE_SECONDS)
            box = Rect.around(Vec2(0, 0), TOAST_SIZE)
            canvas.nine_patch("ui/panel", box, WHITE.faded(opacity))
            canvas.sprite(self.waiting[0].icon, Vec2(box.left + 17, 0), tint=WHITE.faded(opacity))
            canvas.text("MEDAL WON", Vec2(box.left + 33, -12), HEADING.faded(opacity))
            title = canvas.shortened(self.waiting[0].title, TOAST_SIZE.x - 37)
            canvas.text(title, Vec2(box.left + 33, 0), TITLE.faded(opacity))


class Judge(CanvasLayer):
    process_mode: ProcessMode = ProcessMode.ALWAYS
    layer: int = 60

    tally: Tally | None = state()
    """None if the game's feats have mistakes."""
    won: list[Medal] = state(factory=list)
    """The medals that were first won in this run."""
    _unwon: list[str] = state(factory=list)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        self.toast = self.add_child(Toast())

    def begin(self, run: Run, wins_medals: bool) -> None:
        game = run.level.manifest
        self.won = []
        try:
            # A restart reads no file.
            feats = self.tally.feats if self.tally else load_feats(run.recorder.content, game)
        except ContentError as problem:
            for messages in self.tree.find_all(Messages):
                messages.report(problem)
            return
        self.tally = Tally(run, feats)
        self.toast.position = feats.toast
        medals = self.tree.get(Profile).medals
        offered = feats.medals if wins_medals else ()
        self._unwon = [name for name in offered if medals.date_of(game.name, name) is None]

    def step(self) -> None:
        """Call after each tick of the run."""
        tally = self.tally
        if tally is None:
            return
        tally.step()
        level = tally.run.level
        profile = self.tree.get(Profile)
        if not self._unwon or not level.is_scored or not profile.keeps_scores:
            return
        for name in tally.earned(self._unwon):
            self._unwon.remove(name)
            profile.medals.award(level.manifest.name, name, datetime.date.today())
            self.won.append(tally.feats.medals[name])
            self.toast.waiting.append(tally.feats.medals[name])
