from typing import Annotated

from engine import (
    ZERO,
    Canvas,
    Color,
    Count,
    Event,
    Fraction,
    Node2D,
    PackedScene,
    Range,
    Rect,
    Rows,
    Signal,
    Size,
    Vec2,
    clamp,
    exposed,
    prop,
    state,
)
from game.invaders import rules
from game.invaders.beat import Beat
from game.invaders.bullet import Bullet, bullets_of, fire
from game.invaders.enemy import Cell, Enemy
from game.invaders.field import FIELD
from game.invaders.gunnery import Gunnery
from game.invaders.layout import Layout
from game.invaders.legend import Recruit, fixed_color, random_color
from game.invaders.player import Player
from game.invaders.ranks import Outline, strike_chain
from game.invaders.scoring import LONGEST_CHAIN, points_for
from game.invaders.shield import Shield
from game.invaders.tunables import EnemyTunables, Tunables

Factor = Annotated[float, Range(above=0, most=1000)]
Ships = Annotated[int, Range(1, LONGEST_CHAIN)]


class Formation(Node2D):
    """The grid of enemies. Its position is the middle of its top left cell."""

    rows: Count = prop(5, "Rows of random colours, if there is no `layout`.")
    columns: Count = prop(11, "Columns of random colours, if there is no `layout`.")
    layout: Rows = prop(
        (), "Rows of characters: `B R G Y` for a colour, `?` for a random one, `.` for a gap."
    )
    legend: dict[str, Recruit] = prop({}, "More characters for `layout`, each with an `enemy` and a `color`.")
    cluster: Fraction = prop(0.0, "The chance that a random colour copies the one above it or to its left.")
    spread: Ships = prop(1, "How many steps a chain spreads from the hit. It takes the nearest five at most.")
    spacing: Size = prop(Vec2(24, 20), "Pixels from one cell to the next, across and down.")
    speed_factor: Factor = prop(1.0, "Multiplies the speed in the tunables.")
    top_speed: Factor | None = prop(None, "The most times its first speed that it reaches; by default, any.")
    fire_factor: Factor = prop(1.0, "Multiplies how often it fires.")
    enemy: PackedScene[Enemy] = prop(PackedScene(Enemy), "What it is made of.")
    bullet: PackedScene[Bullet] = prop(PackedScene(Bullet), "What it fires.")

    enemies_destroyed = Event[Cell, list[Cell], int, float](
        "hit", "cells", "points", "speed", doc="A hit has destroyed one to five enemies."
    )
    formation_turned = Event[str]("direction", doc="It has reached a side, dropped and turned.")
    bullet_fired = Event[str, Cell]("by", "cell", doc="An enemy has fired.")
    chained = Signal[int, str, Vec2]("ships", "color", "at", doc="A hit has destroyed ships of one colour.")
    enemy_fell = Signal[Vec2, Color]("at", "color", doc="One enemy has been destroyed.")
    scored = Signal[int, int, Vec2]("points", "ships", "at", doc="A hit has earned points.")
    marched = Signal[float]("pitch", doc="A beat of the march, which quickens with the formation.")
    cleared = Signal[()](doc="The last enemy is gone.")
    landed = Signal[()](doc="An enemy has reached the player's row.")

    enemies: dict[Cell, Enemy] = state(factory=dict)
    direction: int = state(-1)
    _at_start: int = state(0)
    _outline: Outline = state(factory=Outline)
    _gunnery: Gunnery = state(factory=Gunnery)
    _beat: Beat = state(factory=Beat)

    @property
    def _tunables(self) -> EnemyTunables:
        return self.tree.get(Tunables).enemies

    @property
    def _layout(self) -> Layout:
        return Layout.of(self.layout, self.rows, self.columns, self.spacing)

    @property
    def speed(self) -> float:
        """Pixels a second; 0 once nobody is left."""
        left = len(self.enemies)
        if left and self.top_speed and self._at_start / left > self.top_speed:
            return self._tunables.initial_speed * self.speed_factor * self.top_speed
        return self._tunables.initial_speed * self.speed_factor * self._at_start / left if left else 0.0

    @property
    def bounds(self) -> Rect:
        """Round the enemies in the grid, on the screen."""
        if self.is_inside_tree and self.tree.rules >= rules.ENEMIES_ARE_FOLLOWED:
            self._measure()
        return self._outline.rect.moved(self.global_position)

    @property
    def in_grid(self) -> dict[Cell, Enemy]:
        """The living enemies that are not away."""
        for enemy in self.enemies.values():
            if enemy.is_away:
                return {cell: each for cell, each in self.enemies.items() if not each.is_away}
        return self.enemies

    @property
    def grid(self) -> list[str]:
        letters = {cell: enemy.color[0].upper() for cell, enemy in self.enemies.items()}
        plan = self._layout.rows
        return [
            "".join(letters.get((row, at), ".") for at in range(len(plan[0]))) for row in range(len(plan))
        ]

    def ready(self) -> None:
        layout = self._layout
        for (row, column), letter in layout.cells():
            color = fixed_color(letter, self.legend) or random_color(
                self.tree.random, self.cluster, (row, column), self.enemies
            )
            enemy = (self.legend[letter].enemy if letter in self.legend else self.enemy).instantiate(
                name=f"Enemy{row}_{column}", position=layout.place(row, column), color=color
            )
            enemy.cell = (row, column)
            enemy.shot.connect(self._destroy)
            self.enemies[row, column] = self.add_child(enemy)
        self._at_start = len(self.enemies)
        self._measure()
        self._gunnery.reload(self.tree, self.fire_factor, self._tunables.first_shot)

    def grow_in(self) -> None:
        """Only when a level starts: one that is reloaded in a paused game must show at once."""
        for cell, enemy in self.enemies.items():
            enemy.arrives_at = self.tree.time + min(0.5, sum(cell) * 0.03)

    @exposed
    def send(self, group: str = "") -> None:
        """Make one enemy leave the grid, at random: any, or one that is in that group."""
        ready = [enemy for enemy in self.in_grid.values() if not group or group in enemy.groups]
        if ready and self.is_inside_tree:
            self.tree.random.choice(ready).leave()

    def process(self, delta: float) -> None:
        if self.enemies and self.tree.rules >= rules.ENEMIES_ARE_FOLLOWED:
            self._update_members(delta)
        if self.in_grid:
            if pitch := self._beat.advance(delta, len(self.enemies) / self._at_start):
                self.marched.emit(pitch)
            self._shoot(delta)
            self._advance(delta)

    def _update_members(self, delta: float) -> None:
        """Forget those that something else has freed, and lead home those that are coming back."""
        for enemy in [each for each in self.enemies.values() if each.is_returning or each.parent is not self]:
            if enemy.parent is self:
                enemy.fly_home(self._layout.place(*enemy.cell), delta)
            elif self.enemies.pop(enemy.cell, None) and not self.enemies:
                self.cleared.emit()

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
        if self._lowest >= (player.box.top if player else FIELD.bottom):
            self.landed.emit()

    @property
    def _lowest(self) -> float:
        return self._outline.rect.bottom + self.global_position.y

    def _move(self, motion: Vec2) -> None:
        in_grid = self.in_grid
        lowest = self._lowest + motion.y
        if any(shield.box.top < lowest for shield in self.tree.find_all(Shield)):
            for enemy in in_grid.values():
                for shield, _ in enemy.sweep(motion, Shield):
                    assert isinstance(shield, Shield)
                    shield.crush()
        self.global_position += motion
        # One that is coming back flies with the march, so that it catches up at any speed.
        for enemy in self.enemies.values() if len(in_grid) < len(self.enemies) else ():
            if enemy.is_away and not enemy.is_returning:
                enemy.position -= motion

    def _shoot(self, delta: float) -> None:
        gunnery = self._gunnery
        gunnery.until_shot -= delta
        if gunnery.until_shot > 0 or len(bullets_of(self, "enemy")) >= self._tunables.max_bullets:
            return
        shooters = self.in_grid
        if self.tree.rules >= rules.DISABLED_ENEMIES_HOLD_FIRE:
            shooters = {cell: enemy for cell, enemy in shooters.items() if enemy.can_process}
        if not shooters:
            return
        gunnery.reload(self.tree, self.fire_factor)
        shooter = gunnery.choose_shooter(self.tree, shooters)
        fire(self.bullet, self, "enemy", shooter.global_position + (0, shooter.size.y / 2))
        self.bullet_fired.emit("enemy", shooter.cell)

    def _destroy(self, cell: Cell) -> None:
        at = self.enemies[cell].global_position
        # What an armoured neighbour signals may destroy others meanwhile.
        cells = [each for each in strike_chain(self.in_grid, cell, self.spread) if each in self.enemies]
        if not cells:
            return
        points = points_for(len(cells), self.tree.get(Tunables).score.base)
        fallen = [self.enemies.pop(each) for each in cells]
        for enemy in fallen:
            enemy.fell.emit()
            enemy.queue_free()
        self._measure()
        self.enemies_destroyed.emit(cell, cells, points, self.speed)
        self.scored.emit(points, len(cells), at)
        self.chained.emit(len(cells), fallen[0].color, at)
        for enemy in fallen:
            self.enemy_fell.emit(enemy.global_position, Color.parse(enemy.color))
        if not self.enemies:
            self.cleared.emit()

    def _measure(self) -> None:
        self._outline.follow(self.in_grid, self.global_position)

    @property
    def enemy_scenes(self) -> list[PackedScene[Enemy]]:
        """The scenes of its `enemy` and of its `legend`."""
        return [self.enemy, *(recruit.enemy for recruit in self.legend.values())]

    @property
    def starting_area(self) -> Rect | None:
        """Round its enemies as they are planned, on the screen."""
        sizes = {letter: _size_of(recruit.enemy) for letter, recruit in self.legend.items()}
        area = self._layout.area(sizes, _size_of(self.enemy))
        return None if area is None else area.moved(self.global_position)

    def extent(self, canvas: Canvas) -> Rect:
        return self._outline.rect

    def expansion(self) -> int:
        cells = len(self.layout) * max(map(len, self.layout)) if self.layout else self.rows * self.columns
        return cells * max(scene.node_count for scene in self.enemy_scenes)


def _size_of(enemy: PackedScene[Enemy]) -> Vec2:
    """A scene that could not be read has a mistake of its own, and no size."""
    return enemy.instantiate().size if issubclass(enemy.kind, Enemy) else ZERO
