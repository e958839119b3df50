"""Barrage's hit tests and their points."""

from functools import partial
from typing import get_args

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
    can_be_hit,
    exposed,
    hit,
    prop,
    state,
)
from game.barrage import rules
from game.barrage.boss import Boss
from game.barrage.foe import FIELD, Foe, Weapon
from game.barrage.loadout import Loadout
from game.barrage.ship import Ship
from game.barrage.tunables import Tunables

UP = -90
BODY_SHARE = 0.7
"""Touching an enemy hurts only within this share of its radius."""
MAX_SPARKLES = 80
KINDS = ("grunt", "strong_grunt", "mid_boss", "final_boss")


class Combat(Node2D):
    """Holds both sides' bullets, and resolves each tick's hits once everything has moved."""

    shot: PackedScene[BulletStyle] = prop(PackedScene(BulletStyle), "The player's regular bullet.")
    power_shot: PackedScene[BulletStyle] = prop(PackedScene(BulletStyle), "The power attack's bullet.")

    enemy_hit = Event[int, str, str, int](
        "id",
        "kind",
        "attack",
        "points",
        doc="An enemy has been hit.",
        names={"kind": KINDS, "attack": get_args(Weapon)},
    )
    enemy_destroyed = Event[int, str, int](
        "id", "kind", "points", doc="An enemy has been destroyed.", names={"kind": KINDS}
    )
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
        """The grunts and bosses that can be hit now."""
        return [foe for foe in self.tree.find_all(Foe) if foe.is_target and self._can_hit(foe, TARGETS)]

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
        """Send a regular shot upward, unless a Loadout has its own."""
        if not self._use_loadout("Shot"):
            self.shots.spawn(*at, UP, self.tree.get(Tunables).ship.bullet_speed, self.shot.instantiate())

    @exposed
    def fire_power(self, at: Vec2) -> None:
        """Send the power attack upward, unless a Loadout has its own."""
        if not self._use_loadout("Power"):
            speed = self.tree.get(Tunables).power.bullet_speed
            self.power_shots.spawn(*at, UP, speed, self.power_shot.instantiate())

    @exposed
    def fire_ultimate(self) -> None:
        """Clear the enemies' bullets, and strike every enemy, unless a Loadout has its own ultimate."""
        self.call_deferred(self.erase_bullets if self._use_loadout("Ultimate") else self._strike_all)

    def _use_loadout(self, weapon: str) -> bool:
        return any(loadout.use(weapon) for loadout in self.tree.find_all(Loadout))

    @exposed
    def erase_bullets(self) -> None:
        """Turn the enemies' bullets to sparkles."""
        for field in self.hostile_fields:
            for x, y in field.positions.T[:: field.count // MAX_SPARKLES + 1].tolist():
                self.bullet_erased.emit(Vec2(x, y))
            field.clear()

    def ready(self) -> None:
        self.shots.hurts = ""
        self.power_shots.hurts = ""
        self.enemy_bullets.hurts = PLAYER

    def process(self, delta: float) -> None:
        self.call_deferred(self._resolve_hits)

    def _resolve_hits(self) -> None:
        foes = self.targets
        ship = self.tree.find(Ship)
        self._land(self.shots, "regular", foes)
        self._land(self.power_shots, "power", foes)
        for foe in foes:
            self._apply_pending_hits(foe)
        if ship is not None and self.can_process:
            foes = [foe for foe in foes if foe.is_target]
            ship.has_target = bool(foes or self._other_targets())
            self._hurt_ship(ship, foes)

    def _can_hit(self, area: Area, group: str) -> bool:
        if self.tree.rules < rules.COMBAT_USES_THE_TARGET_TEST:
            return isinstance(area, Foe | Ship) or bool(area.children_of_type(Health))
        return can_be_hit(area, group)

    def _other_targets(self) -> list[Area]:
        """The targets on the field that are not grunts or bosses."""
        return [
            area
            for area in self.tree.nodes_in_group(TARGETS)
            if not isinstance(area, Foe)
            and isinstance(area, Area)
            and can_be_hit(area, TARGETS)
            and FIELD.overlaps(area.box)
            and self._can_hit(area, TARGETS)
        ]

    def _land(self, field: BulletField, weapon: Weapon, foes: list[Foe]) -> None:
        if field.count:
            field.land(
                [*foes, *self._other_targets()],
                lambda area: (
                    field.sweep(area.global_position, area.radius)
                    if isinstance(area, Foe)
                    else field.sweep_shape(area.box, area.shape)
                ),
                partial(self._strike, weapon),
            )

    def _strike_all(self) -> None:
        self.erase_bullets()
        for foe in self.targets:
            # A boss that falls takes the grunts of its phase with it.
            if foe.is_target:
                self.beamed.emit(foe.global_position)
                if self.tree.rules < rules.ULTIMATE_MEETS_ARMOUR:
                    self._damage_foe(foe, "ultimate", foe.global_position)
                else:
                    self._strike("ultimate", foe, foe.global_position)
        for area in self._other_targets():
            self.beamed.emit(area.global_position)
            hit(area, self._damage_of("ultimate"), "ultimate")

    def _strike(self, weapon: Weapon, area: Area, at: Vec2) -> bool:
        """Hit a target with one of the ship's weapons. Returns False for a boss that is between forms."""
        if not isinstance(area, Foe):
            self._show_impact(weapon, at)
            hit(area, self._damage_of(weapon), weapon)
        elif not area.is_target:
            return False
        elif hit(area, self._damage_of(weapon), weapon):
            self._damage_foe(area, weapon, at)
        else:
            self.struck.emit(at)
        return True

    def _damage_of(self, weapon: Weapon) -> float:
        """The damage to a Health. The ultimate does as much as the power attack."""
        return 1.0 if weapon == "regular" else self.tree.get(Tunables).power.damage

    def _show_impact(self, weapon: Weapon, at: Vec2) -> None:
        signal = self.struck if weapon == "regular" else self.blasted
        signal.emit(at)

    def _apply_pending_hits(self, foe: Foe) -> None:
        count = foe.pending_hits
        foe.pending_hits = 0
        for _ in range(count):
            if not foe.is_target or not self.can_process:
                break
            self._damage_foe(foe, "regular", foe.global_position)

    def _damage_foe(self, foe: Foe, weapon: Weapon, at: Vec2) -> None:
        """Apply and score a hit that has got through a foe's armour."""
        score = self.tree.get(Tunables).score
        if not foe.id:
            self._last_id += 1
            foe.id = self._last_id
        points = score.hit if weapon == "regular" else 0
        self.enemy_hit.emit(foe.id, foe.kind, weapon, points)
        self.scored.emit(points)
        self._show_impact(weapon, at)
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

    def _hurt_ship(self, ship: Ship, foes: list[Foe]) -> None:
        if ship.is_dashing or not self._can_hit(ship, PLAYER):
            return
        at = ship.global_position
        radius = self.tree.get(Tunables).ship.radius
        is_shot = False
        for field in self.hostile_fields:
            center = at if field is self.enemy_bullets else at - field.global_position
            contacts = field.sweep(center, radius, ship.moved)
            field.remove([contact.bullet for contact in contacts])
            for contact in contacts:
                is_shot = True
                self.bullet_erased.emit(contact.at)
        for laser in self.hostile_lasers:
            if laser.touches(at, radius, ship.moved):
                laser.strike(ship)
        gaps = (foe.global_position.distance_to(at) - foe.radius * BODY_SHARE for foe in foes)
        if is_shot or any(gap < radius for gap in gaps):
            hit(ship)
