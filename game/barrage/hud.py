from engine import Attack, Bar, Child, Color, Label, Node2D, Signal, prop
from game.barrage.level import BarrageLevel
from game.barrage.ship import Ship
from game.barrage.timeline import Ability
from game.barrage.tunables import Tunables
from game.shell.options import OPTIONS
from game.shell.profile import Profile
from game.shell.readouts import minutes_and_seconds

HEALTHY, LOW, CALM, URGENT = map(Color.parse, ("green", "red", "white", "salmon"))
LOW_HEALTH, URGENT_SECONDS, LOCKED_OPACITY, BANNER_SECONDS = 0.3, 10, 0.25, 3.0
LESSONS = {
    "power": "POWER ATTACK: press {}. It freezes bosses.",
    "ultimate": "ULTIMATE: press {}. It never misses.",
    "dash": "DASH: press {}. It goes through bullets.",
}


class AbilityGauge(Node2D):
    """One of the ship's abilities: dim until it is gained, then its cooldown and uses left."""

    ability: Ability = prop("power", "The ability.")

    charge = Child(Bar, "%Charge")
    uses = Child(Label, "%Uses")

    def process(self, delta: float) -> None:
        if (ship := self.tree.find(Ship)) is not None:
            cooldown = getattr(self.tree.get(Tunables), self.ability).cooldown
            is_counted, is_gained = self.ability == "ultimate", self.ability in ship.abilities
            is_usable = is_gained and (ship.ultimates_left or not is_counted)
            self.opacity = 1.0 if is_gained else LOCKED_OPACITY
            self.charge.value = 1 - ship.waits[self.ability] / (cooldown or 1) if is_usable else 0.0
            self.uses.text = f"×{ship.ultimates_left}" if is_counted else ""


class BarrageHUD(Node2D):
    """Health, clock, phase, the boss's bar, warnings and banners."""

    warned = Signal[()](doc="A warning has come up.")
    ability_gained = Signal[()](doc="A banner has named a new ability.")

    health = Child(Bar, "%Health")
    health_number = Child(Label, "%HealthNumber")
    clock = Child(Label, "%Clock")
    phase = Child(Label, "%Phase")
    difficulty = Child(Label, "%Difficulty")
    boss_panel = Child(Node2D, "%BossPanel")
    boss_bar = Child(Bar, "%BossBar")
    boss_name = Child(Label, "%BossName")
    boss_status = Child(Label, "%BossStatus")
    warning = Child(Node2D, "%Warning")
    warning_text = Child(Label, "%WarningText")
    banner = Child(Node2D, "%Banner")
    banner_title = Child(Label, "%BannerTitle")
    banner_text = Child(Label, "%BannerText")

    def announce_phase(self, phase: int) -> None:
        """Name the phase that has begun, and each new ability with its key."""
        level, keys = self.tree.find(BarrageLevel), self.tree.get(Profile).key_titles
        if level is None:
            return
        lessons = [LESSONS[ability].format(keys(ability)) for ability in level.current.grants]
        if lessons:
            self.ability_gained.emit()
        elif phase == 1:
            lessons = [
                f"Hold {keys('fire')} to fire, and {keys('focus')} to fly slowly.",
                "Only the bright dot can be hit.",
            ]
        self.banner_title.text, self.banner_text.text = (
            level.current.title or f"PHASE {phase}",
            "\n".join(lessons),
        )
        self.banner.opacity = 1.0
        self.banner.kill_tweens()
        self.banner.create_tween().to(
            self.banner, "opacity", 0.0, 0.5, delay=BANNER_SECONDS if lessons else 1.5
        )
        self.process(0.0)

    def process(self, delta: float) -> None:
        level = self.tree.find(BarrageLevel)
        if level is None:
            return
        ship, health = level.ship, self.health
        health.value, self.health_number.text = ship.health / ship.full_health, str(ship.health)
        health.color = LOW if health.value <= LOW_HEALTH else HEALTHY
        self.clock.text, self.phase.text = (
            minutes_and_seconds(level.clock),
            f"{level.number}/{len(level.phases)}",
        )
        self.difficulty.text = OPTIONS["difficulty"].titles[level.difficulty]
        self._show_boss(level)
        text = next(
            (
                each.announcement
                for each in self.tree.find_all(Attack)
                if each.announcement and each.can_process
            ),
            "",
        )
        warning, is_new = self.warning, text and not self.warning.visible
        warning.visible = bool(text)
        if is_new:
            self.warning_text.text = text.replace("{dash}", self.tree.get(Profile).key_titles("dash"))
            self.warned.emit()

    def _show_boss(self, level: BarrageLevel) -> None:
        boss = level.current.boss
        self.boss_panel.visible = boss is not None and boss.form_number > 0
        if boss is not None and boss.form_number:
            forms, left = len(boss.forms), level.seconds_left
            self.boss_bar.value, self.boss_name.text = boss.health_left / boss.full_health, boss.form.title
            form = f"Form {boss.form_number}/{forms} · " if forms > 1 else ""
            self.boss_status.text = f"{form}{minutes_and_seconds(left + 0.999)} left"
            self.boss_status.color = URGENT if left <= URGENT_SECONDS else CALM
