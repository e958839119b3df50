"""Labels and panels that keep themselves up to date."""

from pathlib import Path
from typing import Annotated

from engine import ZERO, Canvas, Child, Label, Node, Node2D, NonNegative, Particles, Range, prop
from engine.core.properties import LevelName
from game.shell.actions import ActionName, is_pad, key_title
from game.shell.level import Level
from game.shell.navigator import Navigator
from game.shell.options import OPTIONS, OptionName
from game.shell.profile import Profile

SCORE_DIGITS = 6


def score_key(level: str | Path, variant: str = "") -> str:
    """A level's name in the saved scores."""
    name = f"file:{level.resolve()}" if isinstance(level, Path) else level.removeprefix("levels/")
    return f"{name}/{variant}" if variant else name


def minutes_and_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def option_of(node: Node, name: str) -> int:
    fixed = node.tree.get(Navigator).option(name)
    return node.tree.get(Profile).option(name) if fixed is None else fixed


class HighScoreLabel(Label):
    """Shows a level's saved high score."""

    level: LevelName = prop("", "The level whose high score it shows.")
    per_difficulty: bool = prop(False, "Whether the level keeps one for each difficulty.")

    def ready(self) -> None:
        self.process(0.0)

    def process(self, delta: float) -> None:
        variant = f"difficulty-{option_of(self, 'difficulty')}" if self.per_difficulty else ""
        self.text = f"{self.tree.get(Profile).high_score(score_key(self.level, variant)):0{SCORE_DIGITS}}"


class OptionLabel(Label):
    """Shows its text, and then the value of an option."""

    option: OptionName = prop("difficulty", "The option.")

    def draw(self, canvas: Canvas) -> None:
        value = OPTIONS[self.option].titles[option_of(self, self.option)]
        canvas.text(self.text + value, ZERO, self.color, self.align, self.size, self.wrap, self.shadow)


class KeyLabel(Label):
    """Shows the keys of some actions, as they are bound now."""

    actions: tuple[ActionName, ...] = prop((), "The actions, in order.")
    keys_each: Annotated[int, Range(1, 4)] = prop(1, "How many keys of each action to show.")
    gamepad: bool = prop(False, "Whether to show each action's gamepad button too.")
    room: NonNegative = prop(0.0, "The width in pixels at which it is cut short; 0 for none.")

    def draw(self, canvas: Canvas) -> None:
        between = " " if self.keys_each == 1 else " / "
        self.text = between.join(self._titles(action) for action in self.actions)
        if self.room and canvas.text_size(self.text).x > self.room:
            is_keypad = self.text.count("Num") == len(self.actions)
            self.text = canvas.shortened(
                self.text.replace(" Num", " ") if is_keypad else self.text, self.room
            )
        super().draw(canvas)

    def _titles(self, action: str) -> str:
        profile = self.tree.get(Profile)
        buttons = [key_title(key) for key in profile.keys(action) if self.gamepad and is_pad(key)]
        return ", ".join(filter(None, [profile.key_titles(action, self.keys_each), *buttons[:1]]))


class ScoreBoard(Node2D):
    """The score and the high score of the level that it is in."""

    score = Child(Label, "%Score")
    high_score = Child(Label, "%HighScore")
    status = Child(Label, "%Status")
    sparkles = Child(Particles, "%Sparkles")

    def ready(self) -> None:
        self._show()

    def process(self, delta: float) -> None:
        # After everything that can score on this tick.
        self.call_deferred(self._show)

    def _show(self) -> None:
        level = self.tree.find(Level)
        if level is None:
            return
        self.score.text = f"{level.score:0{SCORE_DIGITS}}"
        self.high_score.text = f"{level.high_score:0{SCORE_DIGITS}}"
        self.sparkles.emitting = level.is_near_high_score
        if level.is_near_high_score:
            self.status.text = f"{level.score_to_beat - level.score + 1} to beat it!"
        else:
            self.status.text = "New record!" if level.has_new_high_score and level.score_to_beat else ""
