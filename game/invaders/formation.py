from collections.abc import Iterator
from typing import Annotated

from engine import (
    Canvas,
    Color,
    Count,
    Event,
    Flaw,
    Node2D,
    PackedScene,
    Range,
    Rect,
    Rows,
    Signal,
    Size,
    Vec2,
    clamp,
    prop,
    state,
)
from engine.scenes.origin import last_written
from game.invaders.bullet import Bullet, bullets_of, fire
from game.invaders.enemy import COLORS, Cell, Enemy
from game.invaders.field import FIELD
from game.invaders.player import Player
from game.invaders.scoring import chain_of, points_for
from game.invaders.shield import Shield
from game.invaders.tunables import EnemyTunables, Tunables

GAPS, RANDOM = ". ", "?"
MARCH_PITCHES = (1.0, 0.891, 0.794, 0.749)
SLOWEST_BEAT, FASTEST_BEAT = 0.8, 0.09
Factor = Annotated[float, Range(above=0, most=1000)]


class Formation(Node2D):
    """The grid of enemies. Its position is the middle of its top left cell."""

    rows: Count = prop(5, "Rows of random colours, if there is no `layout`.")
    columns: Count = prop(11, "Columns of random colours, if there is no `layout`.")
    layout: Rows = prop(
        (), "Rows of characters: `B R G Y` for a colour, `?` for a random one, `.` for a gap."
    )
    spacing: Size = prop(Vec2(24, 20), "Pixels from one cell to the next, across and down.")
    speed_factor: Factor = prop(1.0, "Multiplies the speed in the tunables.")
    fire_factor: Factor = prop(1.0, "Multiplies how often it fires.")
    enemy: PackedScene[Enemy] = prop(PackedScene(Enemy), "What it is made of.")
    bullet: PackedScene[Bullet] = prop(PackedScene(Bullet), "What it fires.")

    enemies_destroyed = Event[Cell, list[Cell], int, float](
        "hit", "cells", "points", "speed", doc="A hit has destroyed one to five enemies."
    )
    formation_turned = Event[str]("direction", doc="It has reached a side, dropped and turned.")
    bullet_fired = Event[str, Cell]("by", "cell", doc="An enemy has fired.")
    enemy_fell = Signal[Vec2, Color]("at", "color", doc="One enemy has been destroyed.")
    scored = Signal[int, int, Vec2]("points", "ships", "at", doc="A hit has earned points.")
    marched = Signal[float]("pitch", doc="A beat of the march, which quickens with the formation.")
    cleared = Signal[()](doc="The last enemy is gone.")
    landed = Signal[()](doc="An enemy has reached the player's row.")

    enemies: dict[Cell, Enemy] = state(factory=dict)
    direction: int = state(-1)
    _at_start: int = state(0)
    _bounds: Rect = state(Rect(0, 0, 0, 0))
    _until_shot: float = state(0.0)
    _beats: float = state(0.0)

    @property
    def _tunables(self) -> EnemyTunables:
        return self.tree.get(Tunables).enemies

    @property
    def speed(self) -> float:
        """Pixels a second; 0 once nobody is left."""
        left = len(self.enemies)
        return self._tunables.initial_speed * self.speed_factor * self._at_start / left if left else 0.0

    @property
    def bounds(self) -> Rect:
        """Round the living enemies, on the screen."""
        return self._bounds.moved(self.global_position)

    @property
    def grid(self) -> list[str]:
        letters = {cell: enemy.color[0].upper() for cell, enemy in self.enemies.items()}
        plan = self._plan()
        return [
            "".join(letters.get((row, at), ".") for at in range(len(plan[0]))) for row in range(len(plan))
        ]

    def ready(self) -> None:
        for (row, column), letter in self._cells():
            color = COLORS.get(letter) or self.tree.random.choice(list(COLORS.values()))
            enemy = self.enemy.instantiate(
                name=f"Enemy{row}_{column}", position=self._place(row, column), color=color
            )
            enemy.cell = (row, column)
            enemy.shot.connect(self._destroy)
            self.enemies[row, column] = self.add_child(enemy)
        self._at_start = len(self.enemies)
        self._measure()
        self._until_shot = self._tunables.first_shot + self._interval()

    def _grow_in(self) -> None:
        """Only when a level starts: one that is reloaded in a paused game must show at once."""
        for cell, enemy in self.enemies.items():
            enemy.arrives_at = self.tree.time + min(0.5, sum(cell) * 0.03)

    def process(self, delta: float) -> None:
        if self.enemies:
            self._beat(delta)
            self._shoot(delta)
            self._advance(delta)

    def _advance(self, delta: float) -> None:
        """At most one turn a tick: the move ends at the side, however fast it is."""
        bounds = self.bounds
        room = bounds.left - FIELD.left if self.direction < 0 else FIELD.right - bounds.right
        travel = self.speed * delta
        self._move(Vec2(self.direction * clamp(travel, 0, max(room, 0)), 0))
        if travel >= room:
            self.direction = -self.direction
            self._move(Vec2(0, self._tunables.drop))
            self.formation_turned.emit("left" if self.direction < 0 else "right")
        player = self.tree.find(Player) if self.is_inside_tree else None
        if self.bounds.bottom >= (player.box.top if player else FIELD.bottom):
            self.landed.emit()

    def _move(self, motion: Vec2) -> None:
        lowest = self.bounds.bottom + motion.y
        if any(shield.box.top < lowest for shield in self.tree.find_all(Shield)):
            for enemy in self.enemies.values():
                for shield, _ in enemy.sweep(motion, Shield):
                    assert isinstance(shield, Shield)
                    shield.crush()
        self.global_position += motion

    def _shoot(self, delta: float) -> None:
        self._until_shot -= delta
        if self._until_shot > 0 or len(bullets_of(self, "enemy")) >= self._tunables.max_bullets:
            return
        self._until_shot, chance, player = self._interval(), self.tree.random, self.tree.find(Player)
        # Cells are in reading order, so the last of each column is its lowest.
        lowest = sorted({column: enemy for (_, column), enemy in self.enemies.items()}.items())
        shooters = [enemy for _, enemy in lowest]
        if chance.random() < self._tunables.aim and player is not None:
            shooter = min(shooters, key=lambda enemy: abs(enemy.global_position.x - player.global_position.x))
        else:
            shooter = chance.choice(shooters)
        fire(self.bullet, self, "enemy", shooter.global_position + (0, shooter.size.y / 2))
        self.bullet_fired.emit("enemy", shooter.cell)

    def _interval(self) -> float:
        tunables = self._tunables
        return (
            self.tree.random.uniform(tunables.shortest_interval, tunables.longest_interval) / self.fire_factor
        )

    def _beat(self, delta: float) -> None:
        before = int(self._beats)
        self._beats += delta / max(FASTEST_BEAT, SLOWEST_BEAT * (len(self.enemies) / self._at_start) ** 0.6)
        if int(self._beats) > before:
            self.marched.emit(MARCH_PITCHES[before % len(MARCH_PITCHES)])

    def _destroy(self, cell: Cell) -> None:
        cells, at = chain_of(self.enemies, cell), self.enemies[cell].global_position
        points = points_for(len(cells), self.tree.get(Tunables).score.base)
        fallen = [self.enemies.pop(each) for each in cells]
        for enemy in fallen:
            enemy.queue_free()
        self._measure()
        self.enemies_destroyed.emit(cell, cells, points, self.speed)
        self.scored.emit(points, len(cells), at)
        for enemy in fallen:
            self.enemy_fell.emit(enemy.global_position, Color.parse(enemy.color))
        if not self.enemies:
            self.cleared.emit()

    def _measure(self) -> None:
        if self.enemies:
            lefts, tops, rights, bottoms = zip(*(enemy.box for enemy in self.enemies.values()), strict=True)
            self._bounds = Rect(min(lefts), min(tops), max(rights), max(bottoms)).moved(-self.global_position)

    # Its plan, which is checked before it is ever built

    def _plan(self) -> list[str]:
        if not self.layout:
            return [RANDOM * self.columns] * self.rows
        width = max(map(len, self.layout))
        return [row.upper().ljust(width, ".") for row in self.layout]

    def _cells(self) -> Iterator[tuple[Cell, str]]:
        for row, letters in enumerate(self._plan()):
            yield from (
                ((row, column), letter) for column, letter in enumerate(letters) if letter not in GAPS
            )

    def _place(self, row: int, column: int) -> Vec2:
        return Vec2(column * self.spacing.x, row * self.spacing.y)

    @property
    def starting_area(self) -> Rect | None:
        """Round its enemies as they are planned, on the screen."""
        if not (cells := [cell for cell, _ in self._cells()]):
            return None
        (rows, columns), reach = zip(*cells, strict=True), self.enemy.instantiate().size / 2
        first, last = self._place(min(rows), min(columns)), self._place(max(rows), max(columns))
        return Rect(*first, *last).grown(*reach).moved(self.global_position)

    def extent(self, canvas: Canvas) -> Rect:
        return self._bounds

    def expansion(self) -> int:
        cells = len(self.layout) * max(map(len, self.layout)) if self.layout else self.rows * self.columns
        return cells * (self.enemy.origin.size if self.enemy.origin else 1)

    def flaws(self) -> Iterator[Flaw]:
        for row, letters in enumerate(self.layout):
            for column, letter in enumerate(letters):
                if letter.upper() not in (*COLORS, *GAPS, RANDOM):
                    advice = "use B, R, G or Y for a colour, ? for a random one, or . for a gap"
                    yield Flaw(
                        f"unknown character `{letter}` in the layout; {advice}", ("layout", row, column)
                    )
        area = self.starting_area
        if area is None:
            yield Flaw("this layout has no enemies", ("layout",))
        elif (width := area.size.x) >= FIELD.size.x:
            advice = "use fewer columns or a smaller `spacing`"
            where = last_written(self, "layout" if self.layout else "columns", "spacing", "enemy")
            yield Flaw(f"it is {width:g} pixels wide, but the field is {FIELD.size.x:g}; {advice}", where)
        for name, plain in (("scale", (1, 1)), ("rotation", 0)):
            if getattr(self, name) != plain:
                advice = "change its `spacing`, `layout` or `enemy` instead"
                yield Flaw(f"a Formation would turn and land as if it had no `{name}`; {advice}", (name,))
