import itertools
import textwrap

import pytest

from engine import Vec2
from game import Content, Run

HALL = ["#" * 22, *["#" + "." * 20 + "#"] * 5, "#" * 22]


class Night:
    """A run in a small house. No ghost comes unless the test brings one, or asks for them."""

    def __init__(self, library, path, rows=HALL, nodes="", settings=(), seed=1, base="haunt/house", **places):
        places = {
            "Grandma": (10, 3),
            "Girl": (1, 1),
            "Broom": (1, 5),
            "Shaker": (4, 5),
            "Lair1": (20, 5),
        } | places
        lines = [f"{name}: {{position: [{x * 16 + 8}, {y * 16 + 8}]}}" for name, (x, y) in places.items()]
        block, children = (textwrap.indent("\n".join(each), " " * 6) for each in (rows, [*lines, nodes]))
        path.write_text(
            f"scene: {base}\nchildren:\n  House:\n    rows: |\n{block}\n    children:\n{children}"
        )
        self.content = Content(settings=[f"haunt.{each}" for each in ("ghosts.first=999", *settings)])
        self.content.library = library
        self.tunables, self.events = self.content.tunables.haunt, []
        self.run = Run(
            self.content, path, seed, on_event=lambda name, fields: self.events.append((name, fields))
        )
        self.level, self.tree = self.run.level, self.run.tree
        self.house, self.grandma, self.girl = self.level.house, self.level.grandma, self.level.girl

    def play(self, seconds, *actions):
        for _ in range(max(1, round(seconds * 60))):
            self.run.step(actions)

    def tap(self, *actions):
        self.run.step(actions)
        self.run.step()

    def bring(self, scene, x, y):
        packed = self.content.library.load(f"haunt/{scene}")
        return self.house.add_child(packed.instantiate(position=Vec2(x * 16 + 8, y * 16 + 8)))

    def take(self, name):
        """Have a tool lie at her feet, and pick it up."""
        tool = self.house.get_node(name)
        tool.position = self.grandma.position
        self.tap("grab")
        return tool

    def seen(self, event):
        return [fields for name, fields in self.events if name == event]


@pytest.fixture
def night(content, tmp_path):
    """Every night shares one library, which keeps what it has loaded, so each house has a new file."""
    paths = (tmp_path / f"house{number}.yaml" for number in itertools.count())
    content.library.warnings.clear()
    return lambda *args, **options: Night(content.library, next(paths), *args, **options)
