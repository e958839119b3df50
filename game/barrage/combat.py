"""Who hits whom, and for how many points."""

from typing import Any

from engine import (
    PLAYER,
    TARGETS,
    Area,
    BulletField,
    BulletStyle,
    Child,
    Event,
    Health,
    LaserBeam,
    Node2D,
    PackedScene,
    Signal,
    Vec2,
    exposed,
    prop,
    state,
)
from game.barrage.boss import Boss
from game.barrage.foe import FIELD, Foe, Weapon
from game.barrage.ship import Ship
from game.barrage.tunables import Tunables

UP = -90
BODY_SHARE = 0.7
"""Touching an enemy hurts only within this share of its radius."""
MAX_SPARKLES = 80


class Combat(Node2D):
    """Holds both sides' bullets, and settles each tick's hits once everything has moved."""

    shot: PackedScene[BulletStyle] = prop(PackedScene(BulletStyle), "The player's regular bullet.")
    power_shot: PackedScene[BulletStyle] = prop(PackedScene(BulletStyle), "The power attack's bullet.")

    enemy_hit = Event[int, str, str, int]("id", "kind", "attack", "points", doc="An enemy has been hit.")
    enemy_destroyed = Event[int, str, int]("id", "kind", "points", doc="An enemy has been destroyed.")
    scored = Signal[int]("points", doc="Points have been earned.")
    bounty_paid = Signal[str, Vec2]("text", "at", doc="A kill has earned points.")
    struck = Signal[Vec2]("at", doc="A regular shot has landed.")
    blasted = Signal[Vec2]("at", doc="A special attack has landed.")
    beamed = Signal[Vec2]("at", doc="The ultimate has struck an enemy.")
    bullet_erased = Signal[Vec2]("at", doc="An enemy bullet has been cleared away.")
    form_beaten = Signal[()](doc="A form of a boss has been beaten, the last one too.")
    boss_beaten = Signal[()](doc="A boss has been destroyed.")

    shots = Child(BulletField, "Shots")
    power_shots = Child(BulletField, "PowerShots")
    enemy_bullets = Child(BulletField, "EnemyBullets")

    _last_id: int = state(0)

    @property
    def targets(self) -> list[Foe]:
        return [foe for foe in self.tree.find_all(Foe) if foe.is_target]

    @property
    def hostile_fields(self) -> list[BulletField]:
        """Its own field of enemy bullets, and any other that hurts the ship."""
        own = self.enemy_bullets
        return [
            own,
            *(each for each in self.tree.find_all(BulletField) if each.hurts == PLAYER and each is not own),
        ]

    @property
    def hostile_lasers(self) -> list[LaserBeam]:
        """The lasers that are warning or hurting the ship."""
        return [
            each for each in self.tree.find_all(LaserBeam) if each.hurts == PLAYER and each.is_visible_in_tree
        ]

    @exposed
    def fire(self, at: Vec2) -> None:
        """Send a regular shot upward."""
        self.shots.spawn(*at, UP, self.tree.get(Tunables).ship.bullet_speed, self.shot.instantiate())

    @exposed
    def fire_power(self, at: Vec2) -> None:
        """Send the power attack upward."""
        self.power_shots.spawn(
            *at, UP, self.tree.get(Tunables).power.bullet_speed, self.power_shot.instantiate()
        )

    @exposed
    def fire_ultimate(self) -> None:
        """Strike every enemy on the field, and clear their bullets."""
        self.call_deferred(self._strike_all)

    @exposed
    def erase_bullets(self) -> None:
        """Turn the enemies' bullets to sparkles."""
        for field in self.hostile_fields:
            for x, y in field.positions.T[:: field.count // MAX_SPARKLES + 1].tolist():
                self.bullet_erased.emit(Vec2(x, y))
            field.clear()

    def ready(self) -> None:
        self.shots.hurts = self.power_shots.hurts = ""
        self.enemy_bullets.hurts = PLAYER

    def process(self, delta: float) -> None:
        self.call_deferred(self._settle)

    def _settle(self) -> None:
        targets, ship = self.targets, self.tree.find(Ship)
        self._land(self.shots, "regular", targets)
        self._land(self.power_shots, "power", targets)
        for foe in targets:
            hits, foe.pending_hits = foe.pending_hits, 0
            while hits and foe.is_target and self.can_process:
                self._hit(foe, "regular", foe.global_position)
                hits -= 1
        if ship is not None and self.can_process:
            targets = [foe for foe in targets if foe.is_target]
            ship.has_target = bool(targets or self._others())
            self._hurt(ship, targets)

    def _strike_all(self) -> None:
        self.erase_bullets()
        for foe in self.targets:
            # A boss that falls takes the grunts of its phase with it.
            if foe.is_target:
                self.beamed.emit(foe.global_position)
                self._hit(foe, "ultimate", foe.global_position)
        for area in self._others():
            self.beamed.emit(area.global_position)
            area.take_damage(self._damage_of("ultimate"))

    def _others(self) -> list[Area]:
        """What has been given a Health, and is on the field."""
        nodes = self.tree.nodes_in_group(TARGETS)
        areas = (each for each in nodes if isinstance(each, Area) and not isinstance(each, Foe))
        return [
            each
            for each in areas
            if each.is_touchable and FIELD.overlaps(each.box) and each.children_of_type(Health)
        ]

    def _damage_of(self, weapon: Weapon) -> float:
        """To a Health. Both special attacks count as the power attack does."""
        return 1.0 if weapon == "regular" else self.tree.get(Tunables).power.damage

    def _land(self, field: BulletField, weapon: Weapon, targets: list[Foe]) -> None:
        """Each bullet hits the first enemy on its way that is still there."""
        if not field.count:
            return
        hits: list[tuple[Any, Area]] = [
            (hit, foe) for foe in targets for hit in field.sweep(foe.global_position, foe.radius)
        ]
        hits += [(hit, area) for area in self._others() for hit in field.sweep_box(area.box)]
        spent: list[int] = []
        for hit, area in sorted(hits, key=lambda pair: pair[0]):
            if hit.bullet in spent or not self.can_process or area.is_queued_for_deletion:
                continue
            if not isinstance(area, Foe):
                (self.struck if weapon == "regular" else self.blasted).emit(hit.at)
                area.take_damage(self._damage_of(weapon))
            elif not area.is_target:
                continue
            elif all(health.absorb(self._damage_of(weapon)) for health in area.children_of_type(Health)):
                self._hit(area, weapon, hit.at)
            else:
                self.struck.emit(hit.at)
            spent.append(hit.bullet)
        field.remove(spent)

    def _hit(self, foe: Foe, weapon: Weapon, at: Vec2) -> None:
        score = self.tree.get(Tunables).score
        if not foe.id:
            foe.id = self._last_id = self._last_id + 1
        points = score.hit if weapon == "regular" else 0
        self.enemy_hit.emit(foe.id, foe.kind, weapon, points)
        self.scored.emit(points)
        (self.struck if weapon == "regular" else self.blasted).emit(at)
        form = foe.form_number if isinstance(foe, Boss) else 0
        if foe.take_hit(weapon):
            points = getattr(score, foe.kind)
            self.enemy_destroyed.emit(foe.id, foe.kind, points)
            self.scored.emit(points)
            self.bounty_paid.emit(f"+{points}", foe.global_position)
            foe.explode()
            if form:
                self.form_beaten.emit()
                self.boss_beaten.emit()
        elif isinstance(foe, Boss) and foe.form_number != form:
            self.form_beaten.emit()
            self.erase_bullets()

    def _hurt(self, ship: Ship, targets: list[Foe]) -> None:
        if ship.is_dashing:
            return
        at, radius = ship.global_position, self.tree.get(Tunables).ship.radius
        is_shot = False
        for field in self.hostile_fields:
            hits = field.sweep(
                at if field is self.enemy_bullets else at - field.global_position, radius, ship.moved
            )
            field.remove([hit.bullet for hit in hits])
            for hit in hits:
                is_shot = True
                self.bullet_erased.emit(hit.at)
        for laser in self.hostile_lasers:
            if laser.touches(at, radius, ship.moved):
                laser.strike(ship)
        gaps = (foe.global_position.distance_to(at) - foe.radius * BODY_SHARE for foe in targets)
        if is_shot or any(gap < radius for gap in gaps):
            ship.take_damage()
