"""A stage of a campaign. It has its own tree, so it plays exactly as the level does alone."""

from engine import BLACK, SCREEN, Canvas, Color, Node2D, Rect, SceneTree, Vec2, state
from engine.tools import SubTree
from game.shell.run.content import Content, fit_tree_to
from game.shell.run.director import LevelDirector
from game.shell.run.level import Level
from game.shell.saves.profile import Profile

BANNER = Rect(0, 132, SCREEN.right, 184)
BANNER_SECONDS = 0.25
GOLD = Color.parse("gold")
SILVER = Color.parse("silver")


class StageView(SubTree):
    level: Level

    @classmethod
    def of(cls, level: Level, outer: SceneTree, seed: int) -> "StageView":
        """With an empty tree for the level, which has the services and the listeners of `outer`."""
        world = outer.get(Content).new_tree(seed)
        fit_tree_to(level.manifest, world)
        world.provide(outer.get(Profile))
        world.speaker = outer.speaker
        world.on_event = outer.on_event
        world.on_signal = outer.on_signal
        view = cls(level=level)
        view.world = world
        return view

    @property
    def director(self) -> LevelDirector:
        assert isinstance(self.world.director, LevelDirector)
        return self.world.director

    def step(self) -> None:
        """Step the stage one tick, with the outer tree's actions."""
        outer = self.tree.input
        if self.level.result == "running":
            self.world.input.hold(outer.held_with_strengths)
            if self.level.manifest.mouse:
                self.world.input.point_at(outer.mouse)
        self.world.step()


class Banner(Node2D):
    """Says that a stage is won."""

    title: str
    text: str

    _age: float = state(0.0)

    def process(self, delta: float) -> None:
        self._age += delta

    def draw(self, canvas: Canvas) -> None:
        opacity = min(1.0, self._age / BANNER_SECONDS)
        canvas.rect(BANNER, BLACK.faded(0.85 * opacity))
        canvas.outline(BANNER.grown(1, 0), GOLD.faded(0.6 * opacity))
        canvas.text(self.title, Vec2(BANNER.center.x, BANNER.top + 7), GOLD.faded(opacity), "center", 2)
        canvas.text(self.text, Vec2(BANNER.center.x, BANNER.top + 34), SILVER.faded(opacity), "center")
