"""Starts a run from a menu, loading it behind a fade."""

from collections.abc import Callable

from engine import ContentError, Fade, InputEvent, Label, Node, PackedScene, SceneTree, Vec2
from engine.tools import INTERRUPT, Chore
from game.shell.manifest import Game
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.content import Content
from game.shell.run.level import Level
from game.shell.ui.session import Session
from game.shell.warm_up import ahead_of_menu, ahead_of_stage

LABEL_POSITION = Vec2(16, 336)
DOTS_A_SECOND = 4


class Starter:
    """In a window, the screen fades out while a run is loaded in steps. With no window, it loads at once."""

    def __init__(
        self,
        tree: SceneTree,
        fade: Fade,
        show: Callable[[Session], None],
        report: Callable[[ContentError], None],
    ) -> None:
        self._tree = tree
        self._fade = fade
        self._label = fade.add_child(Label(name="Loading", position=LABEL_POSITION, visible=False))
        self._show = show
        self._report = report
        self.is_busy = False
        self._held_back: list[InputEvent] = []
        self._looked_from: object = None

    def start(self, warm_up: Chore, make: Callable[[], Session]) -> None:
        self.cancel()
        chores = self._tree.display.hints.chores
        if chores is None:
            self._finish(self._made(make))
            return
        self._fade.fade_out()
        self.is_busy = True
        chores.append(self._in_steps(warm_up, make))

    def cancel(self) -> None:
        """Drop any loading in progress, because the screen is changing."""
        if self._tree.display.hints.chores:
            self._tree.display.hints.chores.clear()
        self._label.visible = False
        self.is_busy = False
        self._held_back = []
        self._looked_from = None

    def look_ahead(self, screen: Node | None, content: Content, game: Game) -> None:
        """On each tick: while a menu, a card or a banner shows, preload what is likely to follow."""
        chores = self._tree.display.hints.chores
        if chores is None or self.is_busy:
            return
        stage = _coming_stage(screen)
        source = stage or screen
        if source is not self._looked_from:
            self._looked_from = source
            chores.clear()
            if stage is not None and isinstance(screen, Session):
                chores.append(ahead_of_stage(screen.content, game, stage))
            elif screen is not None and screen.packed is not None:
                chores.append(ahead_of_menu(content, game, screen.packed))

    def holds_back(self, event: InputEvent) -> bool:
        """Keys that are pressed meanwhile are meant for the run, and not for the menu that fades."""
        if not self.is_busy:
            return False
        if INTERRUPT in event.actions:
            # The window has let go of every key, and will send no release.
            self._held_back = [InputEvent((INTERRUPT,), True)]
        elif event.key and event.position is None:
            self._held_back.append(event)
        return True

    def _in_steps(self, warm_up: Chore, make: Callable[[], Session]) -> Chore:
        for wanted in warm_up:
            self._label.visible = self._fade.amount >= 1
            self._label.text = "Loading" + "." * (int(self._tree.time * DOTS_A_SECOND) % 4)
            yield wanted
        session = self._made(make)
        if session is not None and not session.pack:
            yield None
            yield session.run.tree
        held_back = self._held_back
        self.cancel()
        self._fade.fade_in()
        self._finish(session)
        for event in held_back if session is not None else ():
            if event.key:
                self._tree.input.key(event.key, event.pressed)
            else:
                self._tree.input.tap(INTERRUPT)

    def _made(self, make: Callable[[], Session]) -> Session | None:
        try:
            return make()
        except ContentError as problem:
            self._report(problem)
            return None

    def _finish(self, session: Session | None) -> None:
        if session is not None:
            self._show(session)


def _coming_stage(screen: Node | None) -> PackedScene[Level] | None:
    campaign = screen.run.level if isinstance(screen, Session) else None
    stage = campaign.coming_stage if isinstance(campaign, Campaign) else None
    return stage.level if stage else None
