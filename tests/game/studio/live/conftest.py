import pytest

from engine import Vec2
from engine.backend.batch import Batch
from game import SHIPPED, Content
from game.shell.app import App
from game.shell.launch import Launch
from game.shell.saves.profile import Profile
from game.studio.inspector import Inspector
from game.studio.workshop import TICKS_PER_POLL, Workshop


class Desk:
    """A designer at `invaders play --data FOLDER --watch`, without the window."""

    def __init__(self, folder):
        self.folder = folder
        self.app = App(Content(folder), Profile(), Launch(seed=1))
        self.tree, self.batch = self.app.tree, Batch(self.app.content.folders)
        self.workshop = self.tree.add(Workshop(app=self.app))

    @property
    def level(self):
        return self.app.session.run.level

    @property
    def problem(self):
        return self.app.messages.problem

    @property
    def inspector(self):
        return self.tree.find_all(Inspector)[0]

    def play(self, level, text=None, **options):
        """`text` is the level's file; by default, a copy of the shipped one."""
        name = f"levels/{level}.yaml"
        self.write(name, text or self.read(name))
        self.workshop.watch()
        self.app.play(f"levels/{level}", options)
        assert self.problem is None
        self.tree.step()
        return self.level

    def read(self, name):
        own = self.folder / name
        return (own if own.exists() else SHIPPED / "data" / name).read_text()

    def write(self, name, data):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    def edit(self, name, old, new):
        text = self.read(name)
        assert old in text
        self.write(name, text.replace(old, new, 1))
        self.settle()

    def settle(self):
        """Half a second is the promise; a fifth of one is what polling takes."""
        self.tree.step(2 * TICKS_PER_POLL)

    def frame(self):
        self.tree.step()
        return self.batch.collect(self.tree)

    def press(self, *keys):
        """Together, as in Ctrl+S."""
        for key in keys:
            self.tree.input.key(key, True)
        for key in reversed(keys):
            self.tree.input.key(key, False)
        self.frame()

    def drag(self, start, end):
        self.frame()
        self.tree.input.key("mouse_left", True, Vec2(*start))
        self.frame()
        self.tree.input.move_mouse(Vec2(*end))
        self.tree.input.key("mouse_left", False, Vec2(*end))
        self.frame()

    def click(self, point):
        self.drag(point, point)


@pytest.fixture
def desk(tmp_path):
    (tmp_path / "mine" / "levels").mkdir(parents=True)
    return Desk(tmp_path / "mine")
