"""Running the App in a real window, and leaving it with nothing lost."""

import contextlib
import sys
from collections.abc import Iterator

import engine
from engine.core.terminal import printable
from game.shell.app import App, Launch
from game.shell.catalog import NO_GAME
from game.shell.run.content import Content
from game.shell.saves.profile import Profile, user_folder
from game.studio.workshop import Workshop


@contextlib.contextmanager
def open_app(content: Content, launch: Launch | None = None) -> Iterator[tuple[App, Workshop]]:
    """The body chooses the first screen; then the window runs until it is closed."""
    app = App(content, Profile(user_folder(), not content.is_custom, content.catalog), launch)
    yield app, app.tree.add(Workshop(app=app))
    game = content.catalog.home if app.game is NO_GAME else app.game
    try:
        engine.play(app.tree, content.folders, game.title)
    except engine.DisplayError:
        raise
    except Exception as cause:
        from game.shell.crash import report_crash

        sys.exit(printable(report_crash(app, cause)))
    app.shut_down()
