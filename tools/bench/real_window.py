import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from engine.backend.window import Window
from game import Content

# Every release has `Launch` here, though not all define it in the same module.
from game.shell.app import App, Launch  # type: ignore[attr-defined]
from game.shell.saves.profile import Profile


@contextlib.contextmanager
def app_in_a_window() -> Iterator[tuple[App, Window]]:
    """The whole program at its main menu, with saves of its own."""
    with tempfile.TemporaryDirectory() as saves:
        app = App(Content(), Profile(Path(saves)), Launch(seed=1))
        app.go_to("invaders/menu")
        yield app, Window(app.tree, app.content.folders, "Benchmark")
        app.shut_down()
