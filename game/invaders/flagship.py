import math

from engine import (
    Canvas,
    Color,
    Count,
    NonNegative,
    Positive,
    Rect,
    Signal,
    SpriteName,
    Vec2,
    exposed,
    prop,
    state,
)
from game.invaders.enemy import COLORS, Cell
from game.invaders.formation import Formation
from game.invaders.scoring import SIDES


class Flagship(Formation):
    """A boss whose enemies are its parts. It keeps its height and its speed, and only chains break it.

    A shot that starts too short a chain paints one more part in that colour instead.
    """

    least: Count = prop(3, "The parts in the shortest chain that breaks.")
    overhang: NonNegative = prop(0.0, "Pixels that its hull reaches past its outer cells, on each side.")
    socket: SpriteName = prop("", "Drawn in each cell that has no part.")
    ripple: NonNegative = prop(0.0, "Pixels that its columns rise and fall, in a wave that runs along it.")
    ripple_seconds: Positive = prop(2.0, "The time of one whole wave.")

    painted = Signal[Vec2, Color]("at", "color", doc="A short chain has spread its colour to a part.")

    _waves: float = state(0.0)

    def process(self, delta: float) -> None:
        if self.ripple:
            self._waves += delta / self.ripple_seconds
            columns = len(self._layout.rows[0])
            for cell, enemy in self.in_grid.items():
                enemy.position = self._place(cell, columns)
        super().process(delta)

    def _place(self, cell: Cell, columns: int) -> Vec2:
        """The wave starts one cell outside each end, so a child there can follow it with an Oscillate."""
        row, column = cell
        rise = self.ripple * math.sin(math.tau * (self._waves + (column + 1) / (columns + 1)))
        return Vec2(column * self.spacing.x, row * self.spacing.y + rise)

    def draw(self, canvas: Canvas) -> None:
        if self.socket:
            layout = self._layout
            in_grid = self.in_grid
            for cell, _ in layout.cells():
                if cell not in in_grid:
                    canvas.sprite(self.socket, self._place(cell, len(layout.rows[0])))

    @property
    def speed(self) -> float:
        """Pixels a second. With no part left, it stands still."""
        return self._tunables.initial_speed * self.speed_factor if self.enemies else 0.0

    def _drop(self) -> None:
        pass

    def _update_bounds(self) -> None:
        rows = self._layout.rows
        far = Vec2((len(rows[0]) - 1) * self.spacing.x, (len(rows) - 1) * self.spacing.y)
        self._bounds.rect = Rect(0, 0, *far).grown(self.spacing.x / 2 + self.overhang, self.spacing.y / 2)

    def chain_from(self, start: Cell) -> list[Cell]:
        """The cells that a shot at one would hit; none if it would only paint."""
        chain = super().chain_from(start)
        return chain if self._next_to_paint(chain) is None else []

    def _next_to_paint(self, chain: list[Cell]) -> Cell | None:
        """None if the chain is long enough, or has no other colour beside it and so can never grow."""
        if len(chain) >= self.least:
            return None
        in_grid = self.in_grid
        beside = ((row + down, column + across) for row, column in chain for down, across in SIDES)
        color = in_grid[chain[0]].color
        return next((cell for cell in beside if cell in in_grid and in_grid[cell].color != color), None)

    def _hit_chain(self, start: Cell) -> list[Cell]:
        if start in self.in_grid and (cell := self._next_to_paint(super().chain_from(start))) is not None:
            part = self.enemies[cell]
            part.color = self.enemies[start].color
            self.painted.emit(part.global_position, Color.parse(part.color))
            return []
        return super()._hit_chain(start)

    @exposed
    def rebuild(self) -> None:
        """Put a new part in every empty cell."""
        for cell, _ in self._layout.cells():
            self.refill(cell)

    @exposed
    def shift_colors(self) -> None:
        """Give each part the colour of the one to its left, and the first of each row a random one."""
        before = {cell: enemy.color for cell, enemy in self.in_grid.items()}
        for (row, column), enemy in self.in_grid.items():
            left = (row, column - 1)
            enemy.color = before[left] if left in before else self.tree.random.choice(list(COLORS.values()))
