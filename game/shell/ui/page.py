"""Screens and dialogs. Their layout and wiring are scenes; this is what their buttons can call."""

from collections.abc import Iterator
from typing import ClassVar

from engine import (
    Child,
    Flaw,
    InputEvent,
    Label,
    LevelName,
    Node2D,
    ProcessMode,
    SceneName,
    Signal,
    Traits,
    exposed,
    prop,
    state,
)
from engine.tools import INTERRUPT
from game.shell.navigator import Navigator
from game.shell.run.level import Level
from game.shell.saves.profile import Profile

SECONDS_BEFORE_DEMO = 30


class Page(Node2D):
    """A menu screen or a dialog. No input gets past it."""

    process_mode: ProcessMode = prop(ProcessMode.ALWAYS, "It runs while the game is paused.")
    pauses: bool = prop(False, "Whether the game is paused while it is open.", start_only=True)
    closable: bool = prop(True, "Whether Escape closes it.")
    demo: LevelName = prop("", "A level that the bot plays when this screen is left alone.")

    cancelled = Signal[()](doc="Escape was pressed.")

    node_traits: ClassVar[Traits] = Traits(is_page=True)

    idle_seconds: float = state(0.0)
    _has_focus: bool = state(True)

    @property
    def _navigator(self) -> Navigator:
        return self.tree.get(Navigator) if self.is_inside_tree else Navigator()

    @exposed
    def open(self, page: SceneName) -> None:
        """Open another page over this one."""
        self._navigator.open(page)

    @exposed
    def close(self) -> None:
        """Close this page."""
        self._navigator.close(self)

    @exposed
    def go_to(self, screen: SceneName) -> None:
        """Leave for another menu screen."""
        self._navigator.go_to(screen)

    @exposed
    def leave(self) -> None:
        """Leave a run for its game's menu, or a game's menu for the first screen."""
        self._navigator.leave()

    @exposed
    def open_options(self) -> None:
        """Open the game's options over this page."""
        self._navigator.open_own("options")

    @exposed
    def play(self, level: LevelName = "") -> None:
        """Start a level; by default, the one that is named after the game."""
        if self.is_inside_tree:
            self._navigator.play(level or f"levels/{self.tree.get(Profile).settings.game.name}")

    @exposed
    def restart(self) -> None:
        """Start the current level again, in place."""
        self._navigator.restart()

    @exposed
    def watch_replay(self) -> None:
        """Watch the run that has just ended."""
        self._navigator.watch()

    @exposed
    def quit(self) -> None:
        """Close the window."""
        self._navigator.quit()

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        if any(isinstance(each, Level) for each in self.lineage()):
            yield Flaw(
                "a Page in a level takes all of the player's input, and cannot open or play anything;"
                " to play levels in order, list them in a campaign, in campaigns/NAME.yaml",
                is_warning=True,
            )

    def notice_input(self, event: InputEvent) -> None:
        """Reset the idle timer. The demo never starts while the window is out of focus."""
        self.idle_seconds = 0.0
        self._has_focus = INTERRUPT not in event.actions

    def process(self, delta: float) -> None:
        self.idle_seconds += delta
        if self.demo and self._has_focus and self.idle_seconds >= SECONDS_BEFORE_DEMO:
            self.idle_seconds = 0.0
            self._navigator.demonstrate(self.demo)

    def input(self, event: InputEvent) -> bool:
        if (
            event.is_press("ui_cancel")
            or event.is_key("mouse_right")
            or (self.pauses and event.is_press("pause"))
        ):
            if self.closable or self.cancelled.connections:
                self.tree.speaker.play("ui/back")
            self.cancelled.emit()
            if self.closable:
                self.close()
        return True


class ResultPage(Page):
    """Says how a run ended."""

    won_title: str = prop(
        "You win!", "The title after a win.", start_only="set the `text` of its `Title` label"
    )
    lost_title: str = prop(
        "Game over", "The title after a loss.", start_only="set the `text` of its `Title` label"
    )

    heading = Child(Label, "%Title")
    reason = Child(Label, "%Reason")
    score = Child(Label, "%Score")
    high_score = Child(Label, "%HighScore")
    note = Child(Label, "%Note")
    celebration = Child(Node2D, "%NewHighScore")

    def present(self, level: Level, note: str) -> None:
        """Show how a level ended, and play its jingle."""
        self.heading.text = self.won_title if level.result == "won" else self.lost_title
        self.reason.text = level.reason
        self.note.text = note
        self.score.text = str(level.score)
        self.high_score.text = str(level.high_score)
        is_record = level.has_new_high_score and self.tree.get(Profile).keeps_scores
        self.celebration.visible = is_record
        jingle = "win" if level.result == "won" else "record" if is_record else "lose"
        self.tree.speaker.play(f"ui/{jingle}")
