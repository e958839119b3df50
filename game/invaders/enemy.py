from collections.abc import Iterator
from typing import ClassVar, Literal

from engine import (
    TARGETS,
    Area,
    Canvas,
    Count,
    Flaw,
    Hit,
    NonNegative,
    Positive,
    Signal,
    Size,
    Sprite,
    SpriteName,
    Traits,
    Vec2,
    clamp,
    exposed,
    prop,
    state,
)
from game.invaders import rules

Cell = tuple[int, int]
EnemyColor = Literal["blue", "red", "green", "yellow"]
COLORS: dict[str, EnemyColor] = {"B": "blue", "R": "red", "G": "green", "Y": "yellow"}
CHAIN = "chain"
"""The weapon that hits the neighbours of an enemy that is shot."""


class Enemy(Area):
    """One ship of a Formation. Each colour has its own sprite, so that none relies on colour alone."""

    size: Size = prop(Vec2(18, 14), "Width and height, centred on its position.")
    color: EnemyColor = prop("blue", "Set by its Formation.")
    blue: SpriteName = prop("invaders/enemy_blue", "Its sprite when it is blue.")
    red: SpriteName = prop("invaders/enemy_red", "Its sprite when it is red.")
    green: SpriteName = prop("invaders/enemy_green", "Its sprite when it is green.")
    yellow: SpriteName = prop("invaders/enemy_yellow", "Its sprite when it is yellow.")
    frames: Count = prop(4, "Frames in each sprite.")
    fps: NonNegative = prop(5.0, "Frames a second.")
    return_speed: Positive = prop(160.0, "Pixels a second at which it flies back to its cell.")

    shot = Signal[Cell]("cell", doc="A hit has reached it, and starts a chain.")
    fell = Signal[()](doc="A hit or a chain has destroyed it.")
    departed = Signal[()](doc="It has left the grid.")
    returned = Signal[()](doc="It is back in its cell.")

    node_traits: ClassVar[Traits] = Area.node_traits._replace(groups=(TARGETS,))
    turns_box: ClassVar[bool] = False
    """A spin is only for looks."""

    cell: Cell = state((0, 0))
    """Its row and column in its Formation."""
    has_formation: bool = state(False)
    """Whether a Formation made it, and so destroys it. Any other falls alone, and earns no points."""
    arrives_at: float = state(-1.0)
    """The time at which it starts to grow into view. It can be hit before that."""
    is_away: bool = state(False)
    """Whether it has left the grid, and is not back yet."""
    is_returning: bool = state(False)
    """Whether it is on its way back to its cell."""

    @exposed
    def leave(self) -> None:
        """Leave the grid. The march no longer carries it, and it has no part in turns, landing or chains."""
        if not self.is_away:
            self.is_away = True
            self.departed.emit()

    @exposed
    def come_back(self) -> None:
        """Fly back to its cell, wherever that now is. Stop the motions that took it away first."""
        self.is_returning = self.is_away

    def fly_home(self, home: Vec2, delta: float) -> None:
        """Move one tick toward its cell. Its Formation calls this."""
        self.position = self.position.move_toward(home, self.return_speed * delta)
        if self.position == home:
            self.is_away = False
            self.is_returning = False
            self.returned.emit()

    @property
    def growth(self) -> float:
        """Its size as it comes into view, from 0 to 1."""
        return clamp((self.tree.time - self.arrives_at) * 5, 0, 1)

    def draw(self, canvas: Canvas) -> None:
        frame = int(self.tree.time * self.fps + self.cell[1] / 2) % self.frames
        growth = self.growth
        if growth:
            canvas.sprite(getattr(self, self.color), frame=frame, grid=(self.frames, 1), size=growth)

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        for color in COLORS.values():
            for flaw in Sprite(texture=getattr(self, color), frames=self.frames).flaws():
                yield Flaw(flaw.message, (color,))

    def on_hit(self, hit: Hit) -> None:
        # The Formation destroys a whole chain at once, and its members start no chains of their own.
        if hit.weapon != CHAIN:
            super().on_hit(hit)

    def on_damage(self, amount: float) -> None:
        self.shot.emit(self.cell)
        is_left_standing = self.is_inside_tree and not self.is_queued_for_deletion
        if is_left_standing and not self.has_formation and self.tree.rules >= rules.LONE_ENEMIES_FALL:
            self.fell.emit()
            self.queue_free()
