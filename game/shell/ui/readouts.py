"""Labels and panels that keep themselves up to date."""

from typing import Annotated, Any, ClassVar

from engine import (
    ZERO,
    ActionName,
    Canvas,
    Child,
    Label,
    LevelName,
    Node,
    Node2D,
    NonNegative,
    Particles,
    PlayerNumber,
    Range,
    prop,
    state,
)
from engine.tools import Vocabulary
from game.shell.key_names import is_pad
from game.shell.manifest import Game
from game.shell.run.content import Content
from game.shell.run.level import Level
from game.shell.run.shell import Shell, score_text
from game.shell.saves.profile import Profile
from game.shell.ui.score_rows import variant_of
from game.shell.ui.screens import RunScreen

OptionName = Annotated[str, Vocabulary("an option")]


def _scoring_game(node: Node, level: str = "") -> Game:
    """The game that a level is named after, or else the one on the screen."""
    catalog = node.tree.get(Content).catalog
    return catalog.games.get(catalog.of_scene(level)) or node.tree.get(Profile).settings.game


def _draw_with_value(label: Label, canvas: Canvas, value: str) -> None:
    font: tuple[Any, ...] = (label.font, label.font_size) if label.font_size else (label.font,)
    canvas.text(
        label.text + value, ZERO, label.color, label.align, label.size, label.wrap, label.shadow, *font
    )


class HighScoreLabel(Label):
    """Shows a level's saved high score."""

    level: LevelName = prop("", "The level whose high score it shows; by default, the game's main one.")
    per_difficulty: bool = prop(
        False, "Whether it follows the game's options that have their own high scores."
    )
    text: str = prop("", "The score replaces it.", start_only="show it in a Label of its own")

    _game: Game | None = state()

    def ready(self) -> None:
        self.process(0.0)

    def after_set(self, name: str, before: Any) -> None:
        if name == "level":
            self._game = None

    def process(self, delta: float) -> None:
        game = self._game or _scoring_game(self, self.level)
        self._game = game
        variant = variant_of(self, game, game.options) if self.per_difficulty else ""
        self.text = score_text(self.tree.get(Shell).high_score(self.level or game.name, variant))


class OptionLabel(Label):
    """Shows its text, and then the value of an option."""

    option: OptionName = prop("", "The option; by default, the first that has its own high scores.")

    def draw(self, canvas: Canvas) -> None:
        options = self.tree.get(Profile).settings.options
        name = self.option or next((name for name, each in options.items() if each.option.splits_scores), "")
        value = options[name].option.values[self.tree.get(Shell).option(name)] if name else ""
        _draw_with_value(self, canvas, value)


class KeyLabel(Label):
    """Shows the keys of some actions, as they are bound now."""

    actions: tuple[ActionName, ...] = prop((), "The actions, in order.")
    keys_each: Annotated[int, Range(1, 4)] = prop(1, "How many keys of each action to show.")
    gamepad: bool = prop(False, "Whether to show each action's gamepad button too.")
    room: NonNegative = prop(0.0, "The width in pixels at which it is cut short; 0 for none.")
    text: str = prop("", "The keys replace it.", start_only="show it in a Label of its own")

    drawn_fields: ClassVar[tuple[str, ...]] = ("actions", "keys_each", "gamepad", "room")

    def refresh(self) -> None:
        """Internal: the keys may have changed."""
        self.queue_redraw()

    def draw(self, canvas: Canvas) -> None:
        name = (tuple(self.actions), self.keys_each, self.gamepad)
        self.text = self.tree.get(Profile).settings.text_of_keys(name, self._all_titles)
        if self.room and canvas.text_size(self.text).x > self.room:
            is_keypad = self.text.count("Num") == len(self.actions)
            self.text = canvas.shortened(
                self.text.replace(" Num", " ") if is_keypad else self.text, self.room
            )
        super().draw(canvas)

    def _all_titles(self) -> str:
        between = " " if self.keys_each == 1 else " / "
        return between.join(self._titles(action) for action in self.actions)

    def _titles(self, action: str) -> str:
        settings = self.tree.get(Profile).settings
        keys = settings.key_titles(action, self.keys_each)
        if not self.gamepad:
            return keys
        buttons = [settings.key_title(key) for key in settings.keys(action) if is_pad(key)]
        return ", ".join(filter(None, [keys, *buttons[:1]]))


class ShareLabel(Label):
    """Shows its text, and then one player's part of the score. With one player it is blank."""

    player: PlayerNumber = prop(1, "Whose part.")

    def draw(self, canvas: Canvas) -> None:
        screen = self.tree.find(RunScreen)
        level = screen.run.level if screen else self.tree.find(Level)
        if level is not None and level.player_count > 1:
            _draw_with_value(self, canvas, score_text(level.share_of(self.player)))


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
        self.score.text = score_text(level.score)
        self.high_score.text = score_text(level.high_score)
        is_near = level.is_near_high_score
        self.sparkles.emitting = is_near
        if is_near:
            self.status.text = f"{level.score_to_beat - level.score + 1} to beat it!"
        else:
            self.status.text = "New record!" if level.has_new_high_score and level.score_to_beat else ""
