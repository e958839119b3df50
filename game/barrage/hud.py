from typing import ClassVar

from engine import (
    ANNOUNCER,
    WHITE,
    Attack,
    Bar,
    Canvas,
    Child,
    Color,
    ColorRect,
    FloatingText,
    Label,
    Node2D,
    Signal,
    Traits,
    Vec2,
    clamp,
    exposed,
    prop,
    state,
)
from game import Shell, clock_text
from game.barrage import DIFFICULTIES
from game.barrage.foe import FIELD
from game.barrage.level import BarrageLevel
from game.barrage.ship import Ship
from game.barrage.timeline import Ability
from game.barrage.tunables import Tunables

HEALTHY_COLOR = Color.parse("green")
LOW_HEALTH_COLOR = Color.parse("red")
TIME_COLOR = Color.parse("white")
URGENT_COLOR = Color.parse("salmon")
LOW_HEALTH = 0.3
URGENT_SECONDS = 10
LOCKED_OPACITY = 0.35
BANNER_SECONDS = 3.0
LARGE_LETTERS = 25
"""The most letters that fit across the field at double size."""
CLEARANCE = 70
"""Pixels above and below the ship that texts keep clear of."""
BAND_HEIGHT = 30
BAND_PADDING = 8
BANNER_MIDDLE = 32
BANNER_FADE_DISTANCE = 30
FAINTEST_BANNER = 0.2
LESSONS = {
    "power": "POWER ATTACK: press {power}. It freezes bosses.",
    "ultimate": "ULTIMATE: press {ultimate}. It never misses.",
    "dash": "DASH: press {dash}. It goes through bullets.",
}
FIRST_LESSONS = ["Hold {fire} to fire, and {focus} to fly slowly.", "Only the bright dot can be hit."]


class AbilityGauge(Node2D):
    """One of the ship's abilities: dim until it is gained, then its cooldown and uses left."""

    ability: Ability = prop("power", "The ability.")

    charge = Child(Bar, "Charge")
    uses = Child(Label, "Uses")

    def process(self, delta: float) -> None:
        if (ship := self.tree.find(Ship)) is not None:
            cooldown = getattr(self.tree.get(Tunables), self.ability).cooldown
            is_counted = self.ability == "ultimate"
            is_gained = self.ability in ship.abilities
            is_usable = is_gained and (ship.ultimates_left or not is_counted)
            self.opacity = 1.0 if is_gained else LOCKED_OPACITY
            self.charge.value = 1 - ship.waits[self.ability] / (cooldown or 1) if is_usable else 0.0
            self.uses.text = f"×{ship.ultimates_left}" if is_counted else ""


class BarrageHUD(Node2D):
    """Health, clock, phase, the boss's bar, warnings and banners."""

    known: tuple[Ability, ...] = prop((), "Abilities that its banners do not teach, as in a later stage.")

    warned = Signal[()](doc="A warning has come up.")
    ability_gained = Signal[()](doc="A banner has named a new ability.")

    node_traits: ClassVar[Traits] = Traits(groups=(ANNOUNCER,))

    health = Child(Bar, "%Health")
    health_number = Child(Label, "%HealthNumber")
    clock = Child(Label, "%Clock")
    phase = Child(Label, "%Phase")
    difficulty = Child(Label, "%Difficulty")
    boss_panel = Child(Node2D, "%BossPanel")
    boss_bar = Child(Bar, "%BossBar")
    boss_name = Child(Label, "%BossName")
    boss_form = Child(Label, "%BossForm")
    boss_time = Child(Label, "%BossTime")
    warning = Child(Node2D, "%Warning")
    warning_text = Child(Label, "%WarningText")
    banner = Child(Node2D, "%Banner")
    banner_title = Child(Label, "%BannerTitle")
    banner_text = Child(Label, "%BannerText")

    _taught: frozenset[str] = state(frozenset())
    _lessons: str = state("")

    @exposed
    def announce_phase(self, phase: int) -> None:
        """Name the phase that has begun, and each new ability with its key."""
        level = self.tree.find(BarrageLevel)
        if level is None:
            return
        # A game that starts in a later phase teaches the earlier abilities too.
        new = level.ship.abilities - self._taught
        self._taught = level.ship.abilities
        lessons = [
            lesson for ability, lesson in LESSONS.items() if ability in new and ability not in self.known
        ]
        if lessons:
            self.ability_gained.emit()
        elif phase == 1 and not self.known:
            lessons = FIRST_LESSONS
        self.banner_title.text = level.current.title or f"PHASE {phase}"
        self._lessons = "\n".join(lessons)
        self.banner.opacity = 1.0
        self.banner.kill_tweens()
        self.banner.create_tween().to(
            self.banner, "opacity", 0.0, 0.5, delay=BANNER_SECONDS if lessons else 1.5
        )
        self.process(0.0)

    @exposed
    def show_refusal(self, ability: str, reason: str) -> None:
        """Say on an ability's gauge why it cannot be used now, in a FloatingText beside the gauge."""
        for gauge in self.tree.find_all(AbilityGauge):
            if gauge.ability == ability and gauge.parent is not None:
                middle = gauge.position + gauge.charge.position + gauge.charge.size / 2
                for texts in gauge.parent.children_of_type(FloatingText):
                    texts.pop_up(reason, middle - texts.position, URGENT_COLOR)

    def process(self, delta: float) -> None:
        level = self.tree.find(BarrageLevel)
        if level is None:
            return
        ship = level.ship
        health = self.health
        left = ship.health
        health.value = left / ship.full_health
        self.health_number.text = str(left)
        health.color = LOW_HEALTH_COLOR if health.value <= LOW_HEALTH else HEALTHY_COLOR
        self.clock.text = clock_text(int(level.clock))
        self.phase.text = f"{level.number}/{len(level.phases)}"
        self.difficulty.text = DIFFICULTIES[level.difficulty]
        if self.banner.opacity:
            # Every tick, as the level starts before it has the key bindings, and they can change.
            self.banner_text.text = self.tree.get(Shell).with_keys(self._lessons)
        self._show_boss(level)
        self._show_warning(level)
        self._keep_clear_of_ship(ship.global_position.y)

    def _keep_clear_of_ship(self, ship_y: float) -> None:
        """Fade the banner as the ship nears it, and move the warning to the other end of the field."""
        banner = self.banner
        if banner.opacity:
            gap = abs(banner.position.y + BANNER_MIDDLE - ship_y)
            banner.tint = WHITE.faded(clamp((gap - CLEARANCE) / BANNER_FADE_DISTANCE, FAINTEST_BANNER, 1))
        x, y = self.warning.position
        mirrored = FIELD.top + FIELD.bottom - y
        is_near = abs(y - ship_y) < CLEARANCE
        # It goes back to the top when it can, as players stay near the bottom.
        may_return = mirrored < y and abs(mirrored - ship_y) > 2 * CLEARANCE
        if may_return or (is_near and abs(mirrored - ship_y) > abs(y - ship_y)):
            self.warning.position = Vec2(x, mirrored)

    def _show_warning(self, level: BarrageLevel) -> None:
        # A frozen attack keeps its warning. A beaten form is hidden, so its warning goes.
        attacks = self.tree.find_all(Attack) if level.result == "running" else ()
        text = next(
            (each.announcement for each in attacks if each.announcement and each.is_visible_in_tree), ""
        )
        is_new = text and not self.warning.visible
        self.warning.visible = bool(text)
        if text:
            label = self.warning_text
            label.text = self.tree.get(Shell).with_keys(text)
            label.size = 2 if len(label.text) <= LARGE_LETTERS else 1
        if is_new:
            self.warned.emit()

    def draw(self, canvas: Canvas) -> None:
        """Fits the warning's band to its text, which only a canvas can measure."""
        if not self.warning.visible:
            return
        label = self.warning_text
        text_height = label.extent(canvas).size.y
        height = max(BAND_HEIGHT, text_height + BAND_PADDING)
        y = self.warning.position.y
        top = clamp(-height / 2, FIELD.top - y, FIELD.bottom - y - height)
        label.position = Vec2(0, top + (height - text_height + label.size) / 2)
        for band in self.warning.children_of_type(ColorRect):
            band.position = Vec2(band.position.x, top)
            band.size = Vec2(band.size.x, height)

    def _show_boss(self, level: BarrageLevel) -> None:
        boss = level.current.boss
        self.boss_panel.visible = boss is not None and boss.form_number > 0
        if boss is not None and boss.form_number:
            left = level.seconds_left
            self.boss_bar.value = boss.health_left / boss.full_health * boss.arrival
            self.boss_name.text = boss.form.title
            forms = len(boss.forms)
            self.boss_form.text = f"Form {boss.form_number}/{forms}" if forms > 1 else ""
            self.boss_time.text = clock_text(int(left + 0.999))
            self.boss_time.color = URGENT_COLOR if left <= URGENT_SECONDS else TIME_COLOR
