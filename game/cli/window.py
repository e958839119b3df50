"""Runs the App in a window, and saves on exit."""

import contextlib
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import engine
from engine import CanvasLayer, InputEvent, ProcessMode
from engine.core.terminal import printable
from game.shell.app import App
from game.shell.catalog import NO_GAME
from game.shell.crash import report_crash
from game.shell.launch import Launch
from game.shell.run.content import Content
from game.shell.saves.profile import Profile, user_folder

if TYPE_CHECKING:
    from game.studio.workshop import Workshop

NO_STUDIO = "This copy plays games, but has no authoring tools: game/studio is missing."


def is_studio_missing(problem: ModuleNotFoundError) -> bool:
    return (problem.name or "").startswith("game.studio")


def add_workshop(app: App) -> "Workshop":
    """Load live reload and the inspector. From then on, the workshop handles F3."""
    from game.studio.workshop import Workshop

    for key in app.tree.find_all(_InspectorKey):
        key.queue_free()
    return app.tree.add(Workshop(app=app))


class _InspectorKey(CanvasLayer):
    """Waits for the first F3, so that playing does not import the studio."""

    process_mode: ProcessMode = ProcessMode.ALWAYS
    layer: int = 98
    app: App

    def input(self, event: InputEvent) -> bool:
        if event.is_key("f3"):
            try:
                add_workshop(self.app).toggle_inspector()
            except ModuleNotFoundError as problem:
                if not is_studio_missing(problem):
                    raise
                self.app.profile.notices.append(NO_STUDIO)
        return event.key == "f3"


@contextlib.contextmanager
def open_app(content: Content, launch: Launch | None = None) -> Iterator[App]:
    """Yield the App so that the caller can choose the first screen, then run the window until it closes."""
    app = App(content, Profile(user_folder(), not content.is_custom, content.catalog), launch)
    app.tree.add(_InspectorKey(app=app))
    yield app
    game = content.catalog.home if app.game is NO_GAME else app.game
    try:
        engine.play(app.tree, content.folders, game.title)
    except engine.DisplayError:
        raise
    except Exception as cause:
        sys.exit(printable(report_crash(app, cause)))
    app.shut_down()
