from typing import Annotated, Any

from engine import (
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
    hit,
    prop,
    state,
)
from game.invaders import rules
from game.invaders.beat import Beat
from game.invaders.bullet import Bullet, bullets_of, fire
from game.invaders.enemy import CHAIN, COLORS, Cell, Enemy
from game.invaders.field import FIELD
from game.invaders.layout import BoundsCache, FormationLayout
from game.invaders.legend import LegendEntry, fixed_color, random_color
from game.invaders.player import Player, ship_of
from game.invaders.scoring import LONGEST_CHAIN, chain_of, points_for
from game.invaders.shield import Shield
from game.invaders.tunables import EnemyTunables, Tunables

Factor = Annotated[float, Range(above=0, most=1000)]
Ships = Annotated[int, Range(1, LONGEST_CHAIN)]

USE_STATES = "put a Formation for each in a States, and call its `next`"


class Formation(Node2D):
    """The grid of enemies. Its position is the middle of its top left cell."""

    rows: Count = prop(
        5,
        "Rows of random colours, if there is no `layout`.",
        start_only=USE_STATES,
    )
    columns: Count = prop(
        11,
        "Columns of random colours, if there is no `layout`.",
        start_only=USE_STATES,
    )
    layout: Rows = prop(
        (),
        "Rows of characters: `B R G Y` for a colour, `?` for a random one, `.` for a gap.",
        start_only=USE_STATES,
    )
    legend: dict[str, LegendEntry] = prop(
        {},
        "More characters for `layout`, each with an `enemy` and a `color`.",
        start_only=USE_STATES,
    )
    cluster: Fraction = prop(
        0.0,
        "The chance that a random colour copies the one above it or to its left.",
        start_only=USE_STATES,
    )
    spread: Ships = prop(1, "How many steps a chain spreads from the hit. It takes the nearest ships first.")
    spacing: Size = prop(Vec2(24, 20), "Pixels from one cell to the next, across and down.")
    speed_factor: Factor = prop(1.0, "Multiplies the speed in the tunables.")
    top_speed: Factor | None = prop(None, "Caps its speed, as a multiple of the first; by default, no cap.")
    fire_factor: Factor = prop(1.0, "Multiplies how often it fires.")
    enemy: PackedScene[Enemy] = prop(
        PackedScene(Enemy),
        "What it is made of.",
        start_only=USE_STATES,
    )
    bullet: PackedScene[Bullet] = prop(PackedScene(Bullet), "What it fires.")

    enemies_destroyed = Event[Cell, list[Cell], int, float](
        "hit", "cells", "points", "speed", doc="A hit has destroyed one or more enemies."
    )
    formation_turned = Event[str](
        "direction", doc="It has reached a side, dropped and turned.", names={"direction": ("left", "right")}
    )
    bullet_fired = Event[str, Cell]("by", "cell", doc="An enemy has fired.", names={"by": ("enemy",)})
    fired = Signal[Vec2]("at", doc="As `bullet_fired`, with the place of the enemy.")
    chained = Signal[int, str, Vec2](
        "ships",
        "color",
        "at",
        doc="A hit has destroyed ships of one colour.",
        names={"color": tuple(COLORS.values())},
    )
    enemy_fell = Signal[Vec2, Color]("at", "color", doc="One enemy has been destroyed.")
    scored = Signal[int, int, Vec2]("points", "ships", "at", doc="A hit has earned points.")
    marched = Signal[float]("pitch", doc="A beat of the march, which quickens with the formation.")
    cleared = Signal[()](doc="The last enemy is gone.")
    landed = Signal[()](doc="An enemy has reached the player's row.")

    enemies: dict[Cell, Enemy] = state(factory=dict)
    """The living enemies, in reading order."""
    direction: int = state(-1)
    """-1 while it marches left, and 1 while it marches right."""
    _initial_count: int = state(0)
    _until_shot: float = state(0.0)
    _bounds: BoundsCache = state(factory=BoundsCache)
    _beat: Beat = state(factory=Beat)

    # Starting

    def ready(self) -> None:
        layout = self._layout
        for cell, letter in layout.cells():
            self._add_enemy(cell, letter, layout.place(*cell))
        self._initial_count = len(self.enemies)
        self._update_bounds()
        self._until_shot = self._tunables.first_shot + self._shot_interval()

    def _add_enemy(self, cell: Cell, letter: str, position: Vec2) -> None:
        scene = self.legend[letter].enemy if letter in self.legend else self.enemy
        color = fixed_color(letter, self.legend)
        if color is None:
            color = random_color(self.tree.random, self.cluster, cell, self.enemies)
        enemy = scene.instantiate(name=f"Enemy{cell[0]}_{cell[1]}", position=position, color=color)
        enemy.cell = cell
        enemy.has_formation = True
        enemy.shot.connect(self._destroy_chain)
        self.enemies[cell] = self.add_child(enemy)

    def grow_in(self) -> None:
        """Play the entrance. Its level calls this, so that a formation reloaded in a pause shows at once."""
        for cell, enemy in self.enemies.items():
            enemy.arrives_at = self.tree.time + min(0.5, sum(cell) * 0.03)

    def after_set(self, name: str, before: Any) -> None:
        if name == "spacing":
            old = FormationLayout.of(self.layout, self.rows, self.columns, before)
            for cell, enemy in self.in_grid.items():
                enemy.position += self._layout.place(*cell) - old.place(*cell)
            self._update_bounds()

    def process(self, delta: float) -> None:
        if self.tree.rules >= rules.ENEMIES_ARE_FOLLOWED:
            self._update_members(delta)
        if not self.in_grid:
            return
        pitch = self._beat.advance(delta, len(self.enemies) / self._initial_count)
        if pitch is not None:
            self.marched.emit(pitch)
        self._shoot(delta)
        self._march(delta)
        if self._bottom >= self._landing_y:
            self.landed.emit()

    # Shooting

    def _shoot(self, delta: float) -> None:
        self._until_shot -= delta
        if self._until_shot > 0 or len(bullets_of(self, "enemy")) >= self._tunables.max_bullets:
            return
        shooters = self._shooters()
        if not shooters:
            return
        self._until_shot = self._shot_interval()
        shooter = self._choose(shooters)
        fire(self.bullet, self, "enemy", shooter.global_position + (0, shooter.size.y / 2))
        self.bullet_fired.emit("enemy", shooter.cell)
        self.fired.emit(shooter.global_position)

    def _shot_interval(self) -> float:
        seconds = self.tree.random.uniform(self._tunables.shortest_interval, self._tunables.longest_interval)
        return seconds / self.fire_factor

    def _shooters(self) -> list[Enemy]:
        """The lowest enabled enemy of each column, from left to right."""
        lowest = {}
        for (_, column), enemy in self.in_grid.items():
            if enemy.can_process or self.tree.rules < rules.DISABLED_ENEMIES_HOLD_FIRE:
                lowest[column] = enemy
        return [lowest[column] for column in sorted(lowest)]

    def _choose(self, shooters: list[Enemy]) -> Enemy:
        """An aimed shot comes from the enemy nearest the player, and any other from a random one."""
        player = self.tree.find(Player)
        if self.tree.random.random() < self._tunables.aim and player is not None:
            if second := ship_of(self, 2):
                player = self.tree.random.choice((player, second))
            return min(shooters, key=lambda enemy: abs(enemy.global_position.x - player.global_position.x))
        return self.tree.random.choice(shooters)

    # Marching

    @property
    def speed(self) -> float:
        """Pixels a second. It rises as enemies fall, and is 0 once none is left."""
        left = len(self.enemies)
        if not left:
            return 0.0
        first_speed = self._tunables.initial_speed * self.speed_factor
        if self.top_speed and self._initial_count / left > self.top_speed:
            return first_speed * self.top_speed
        return first_speed * self._initial_count / left

    def _march(self, delta: float) -> None:
        """Move sideways. At the side of the field, stop, drop and turn."""
        bounds = self.bounds
        room = bounds.left - FIELD.left if self.direction < 0 else FIELD.right - bounds.right
        distance = self.speed * delta
        self._move(Vec2(self.direction * clamp(distance, 0, max(room, 0)), 0))
        if distance >= room:
            self.direction = -self.direction
            self._drop()
            self.formation_turned.emit("left" if self.direction < 0 else "right")

    def _drop(self) -> None:
        self._move(Vec2(0, self._tunables.drop))

    def _move(self, motion: Vec2) -> None:
        self._crush_shields(motion)
        self.global_position += motion
        # An enemy that is away stays put. One that is returning moves along, to catch up at any speed.
        for enemy in self.enemies.values():
            if enemy.is_away and not enemy.is_returning:
                enemy.position -= motion

    def _crush_shields(self, motion: Vec2) -> None:
        bottom = self._bottom + motion.y
        if any(shield.box.top < bottom for shield in self.tree.find_all(Shield)):
            for enemy in self.in_grid.values():
                for shield, _ in enemy.sweep(motion, Shield):
                    assert isinstance(shield, Shield)
                    shield.crush()

    # Being shot

    def _destroy_chain(self, cell: Cell) -> None:
        at = self.enemies[cell].global_position
        # The signals of an armoured neighbour may have destroyed some of the chain already.
        cells = [each for each in self._hit_chain(cell) if each in self.enemies]
        if not cells:
            return
        points = points_for(len(cells), self.tree.get(Tunables).score.base)
        fallen = [self.enemies.pop(each) for each in cells]
        for enemy in fallen:
            enemy.fell.emit()
            enemy.queue_free()
        self._update_bounds()
        self.enemies_destroyed.emit(cell, cells, points, self.speed)
        self.scored.emit(points, len(cells), at)
        self.chained.emit(len(cells), fallen[0].color, at)
        for enemy in fallen:
            self.enemy_fell.emit(enemy.global_position, Color.parse(enemy.color))
        if not self.enemies:
            self.cleared.emit()

    def chain_from(self, start: Cell) -> list[Cell]:
        """The cells that a shot at one in the grid would hit, in reading order."""
        return chain_of(self.in_grid, start, self.spread, self.tree.get(Tunables).chains)

    def _hit_chain(self, start: Cell) -> list[Cell]:
        """Hit the rest of a shot enemy's chain, and return the cells that fall. Armour may save some."""
        in_grid = self.in_grid
        if start not in in_grid:
            return [start]
        chain = {cell: in_grid[cell] for cell in self.chain_from(start)}
        return [
            cell
            for cell, enemy in chain.items()
            if cell == start or enemy.is_queued_for_deletion or hit(enemy, weapon=CHAIN)
        ]

    # Leaving and joining the grid

    @exposed
    def send(self, group: str = "") -> None:
        """Make one enemy leave the grid, at random: any, or one that is in that group."""
        candidates = [enemy for enemy in self.in_grid.values() if not group or group in enemy.groups]
        if candidates and self.is_inside_tree:
            self.tree.random.choice(candidates).leave()

    @exposed
    def refill(self, cell: Cell | None = None) -> None:
        """Put a new enemy in an empty cell, as `[row, column]` from 0; by default, in one at random.

        A cell that has marched off the field, or down to the player's row, stays empty.
        """
        if not self.is_inside_tree:
            return
        layout = self._layout
        letters = {each: letter for each, letter in layout.cells() if cell in (None, each)}
        empty = [each for each in letters if each not in self.enemies and self._has_room(each)]
        if empty:
            chosen = self.tree.random.choice(empty)
            self._add_enemy(chosen, letters[chosen], layout.place(*chosen))
            self.enemies[chosen].arrives_at = self.tree.time
            self.enemies = dict(sorted(self.enemies.items()))
            self._update_bounds()

    def _has_room(self, cell: Cell) -> bool:
        box = Rect.around(self.global_position + self._layout.place(*cell), self.spacing)
        return box.bottom < self._landing_y and FIELD.left < box.center.x < FIELD.right

    def _update_members(self, delta: float) -> None:
        """Move the enemies that are returning, and forget those that something else has freed."""
        for enemy in [each for each in self.enemies.values() if each.is_returning or each.parent is not self]:
            if enemy.parent is self:
                enemy.fly_home(self._layout.place(*enemy.cell), delta)
            elif enemy.cell in self.enemies:
                del self.enemies[enemy.cell]
                if not self.enemies:
                    self.cleared.emit()

    # Its shape

    @property
    def in_grid(self) -> dict[Cell, Enemy]:
        """The living enemies that are not away."""
        for enemy in self.enemies.values():
            if enemy.is_away:
                return {cell: each for cell, each in self.enemies.items() if not each.is_away}
        return self.enemies

    @property
    def grid(self) -> list[str]:
        """The living enemies as rows of colour letters, with `.` for an empty cell."""
        letters = {cell: enemy.color[0].upper() for cell, enemy in self.enemies.items()}
        return [
            "".join(letters.get((row, column), ".") for column in range(len(text)))
            for row, text in enumerate(self._layout.rows)
        ]

    @property
    def bounds(self) -> Rect:
        """The bounding box of the enemies in the grid, in global coordinates."""
        if self.is_inside_tree and self.tree.rules >= rules.ENEMIES_ARE_FOLLOWED:
            self._update_bounds()
        return self._bounds.rect.moved(self.global_position)

    @property
    def _bottom(self) -> float:
        return self._bounds.rect.bottom + self.global_position.y

    @property
    def _landing_y(self) -> float:
        player = self.tree.find(Player) if self.is_inside_tree else None
        return player.box.top if player else FIELD.bottom

    def _update_bounds(self) -> None:
        self._bounds.update(self.in_grid, self.global_position)

    @property
    def _layout(self) -> FormationLayout:
        return FormationLayout.of(self.layout, self.rows, self.columns, self.spacing)

    @property
    def _tunables(self) -> EnemyTunables:
        return self.tree.get(Tunables).enemies

    @property
    def enemy_scenes(self) -> list[PackedScene[Enemy]]:
        """The scenes of its `enemy` and of its `legend`."""
        return [self.enemy, *(entry.enemy for entry in self.legend.values())]

    def extent(self, canvas: Canvas) -> Rect:
        return self._bounds.rect

    def expansion(self) -> int:
        cells = len(self.layout) * max(map(len, self.layout)) if self.layout else self.rows * self.columns
        return cells * max(scene.node_count for scene in self.enemy_scenes)
