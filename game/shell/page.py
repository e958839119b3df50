"""Screens and dialogs. Their layout and wiring are scenes; this is what their buttons can call."""

from engine import Child, InputEvent, Label, Node2D, ProcessMode, Signal, prop, state
from engine.core.input import INTERRUPT
from engine.core.properties import LevelName, SceneName
from game.shell.level import Level
from game.shell.navigator import Navigator

SECONDS_BEFORE_DEMO = 30


class Page(Node2D):
    """A menu screen or a dialog. No input gets past it."""

    process_mode: ProcessMode = prop(ProcessMode.ALWAYS, "It runs while the game is paused.")
    pauses: bool = prop(False, "Whether the game is paused while it is open.")
    closable: bool = prop(True, "Whether Escape closes it.")
    demo: LevelName = prop("", "A level that the bot plays when this screen is left alone.")

    cancelled = Signal[()](doc="Escape was pressed.")

    idle_seconds: float = state(0.0)
    _is_watched: bool = state(True)

    @property
    def _navigator(self) -> Navigator:
        return self.tree.get(Navigator) if self.is_inside_tree else Navigator()

    def open(self, page: SceneName) -> None:
        """Lay another page over this one."""
        self._navigator.open(page)

    def close(self) -> None:
        """Take this page away."""
        self._navigator.close(self)

    def go_to(self, screen: SceneName) -> None:
        """Leave for another menu screen."""
        self._navigator.go_to(screen)

    def play(self, level: LevelName) -> None:
        """Start a level."""
        self._navigator.play(level)

    def restart(self) -> None:
        """Start the current level again, in place."""
        self._navigator.restart()

    def watch_replay(self) -> None:
        """Watch the run that has just ended."""
        self._navigator.watch()

    def quit(self) -> None:
        """Close the window."""
        self._navigator.quit()

    def _notice_input(self, event: InputEvent) -> None:
        self.idle_seconds, self._is_watched = 0.0, INTERRUPT not in event.actions

    def process(self, delta: float) -> None:
        self.idle_seconds += delta
        if self.demo and self._is_watched and self.idle_seconds >= SECONDS_BEFORE_DEMO:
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

    won_title: str = prop("You win!", "The title after a win.")
    lost_title: str = prop("Game over", "The title after a loss.")

    heading = Child(Label, "%Title")
    reason = Child(Label, "%Reason")
    score = Child(Label, "%Score")
    high_score = Child(Label, "%HighScore")
    note = Child(Label, "%Note")
    celebration = Child(Node2D, "%NewHighScore")

    def _present(self, level: Level, note: str) -> None:
        self.heading.text = self.won_title if level.result == "won" else self.lost_title
        self.reason.text, self.note.text = level.reason, note
        self.score.text, self.high_score.text = str(level.score), str(level.high_score)
        self.celebration.visible = level.has_new_high_score
        jingle = "win" if level.result == "won" else "record" if level.has_new_high_score else "lose"
        self.tree.speaker.play(f"ui/{jingle}")
