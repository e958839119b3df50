from collections.abc import Hashable
from typing import Annotated, ClassVar, Literal

from engine import (
    TICK,
    TICKS_PER_SECOND,
    Child,
    Event,
    Music,
    Node,
    ProcessMode,
    Range,
    ScrollingBackground,
    Signal,
    Whole,
    exposed,
    prop,
    state,
)
from game import Level
from game.barrage.boss import Boss, BossForm
from game.barrage.combat import Combat
from game.barrage.foe import Foe, Grunt
from game.barrage.ship import Ship
from game.barrage.timeline import Phase
from game.barrage.tunables import Tunables

UNHURT = 0
REGULAR = 1
TOUGH = 2
HALF_HEALTH = 3


class BarrageLevel(Level):
    """A run of Barrage: the Phases under its Timeline, one after another, against one clock."""

    difficulty: Annotated[int, Range(0, 3)] = prop(
        REGULAR, "0 unhurt, 1 regular, 2 tough foes, 3 half health."
    )
    phase: Annotated[int, Range(least=1)] = prop(1, "The phase that it starts in.", start_only=True)
    pattern: Whole = prop(
        0,
        "For practice: the one boss form to fight, counted from 1 through the level.",
        start_only=True,
    )
    records: Literal["phases", "patterns"] = prop(
        "phases", "What its record counts: phases completed, or boss forms met."
    )
    ending: str = prop("The sky is clear.", "What the result says after a win.")

    game: ClassVar[str] = "barrage"
    multiplies_since_rules: ClassVar[int] = 1

    phase_started = Event[int, float, int, str, str](
        "phase",
        "clock",
        "health",
        "music",
        "background",
        doc="A phase has begun.",
        names={"music": "*.music", "background": "*.background"},
    )
    boss_escaped = Signal[()](doc="A boss has outlasted its phase, and exploded.")

    timeline = Child(Node, "Timeline")
    ship = Child(Ship, "Ship")
    combat = Child(Combat, "Combat")
    ground = Child(ScrollingBackground, "Ground")
    overlay = Child(ScrollingBackground, "Overlay")
    music = Child(Music, "Music")

    number: int = state(0)
    """The number of the present phase, from 1."""
    _ticks: int = state(0)
    """Ticks since the present phase began."""
    _ticks_before: int = state(0)

    @property
    def is_practice(self) -> bool:
        return bool(self.pattern)

    @property
    def progress(self) -> int:
        """Only the phases that this run has played through count."""
        if self.pattern:
            return 100 * self.has_won
        count = max(1, len(self.phases))
        completed = self.number + self.has_won - min(self.phase, count)
        return 100 * completed // count

    @property
    def variant(self) -> str:
        practice = f"/pattern-{self.pattern}" if self.pattern else ""
        return f"difficulty-{self.difficulty}{practice}"

    @property
    def patterns(self) -> list[BossForm]:
        """The forms of all its bosses, in order."""
        return [form for phase in self.phases if (boss := phase.boss) for form in boss.forms]

    @property
    def phases(self) -> list[Phase]:
        """The Phases under its Timeline, in order."""
        return self.timeline.children_of_type(Phase)

    @property
    def current(self) -> Phase:
        """The present phase."""
        phases = self.phases or [Phase()]
        return phases[min(self.number, len(phases)) - 1]

    @property
    def clock(self) -> float:
        """Seconds on the game's clock, which jumps ahead when a phase ends early."""
        return (self._ticks_before + self._ticks) / TICKS_PER_SECOND

    @property
    def seconds_left(self) -> float:
        """Seconds until the present phase ends."""
        return (self._phase_ticks(self.number) - self._ticks) * TICK

    def _phase_ticks(self, number: int) -> int:
        lengths = self.tree.get(Tunables).phase_seconds
        phases = self.phases
        own = phases[number - 1].seconds if number <= len(phases) else None
        return max(1, round((own or lengths[min(number, len(lengths)) - 1]) / TICK))

    def process(self, delta: float) -> None:
        self._ticks += 1
        current = self._apply_phase()
        current.advance_to(self._ticks, self.difficulty == TOUGH)
        boss = self.current.boss if self.records == "patterns" and not self.pattern else None
        if boss and boss.form_number and boss.forms:
            self.record = self.patterns.index(boss.form) + 1

    @exposed
    def complete_phase(self) -> None:
        """Move the clock on to the next phase, or win after the last."""
        if self.result != "running":
            return
        if self.records == "phases" and not self.pattern:
            self.record = self.number
        self.combat.erase_bullets()
        for grunt in self.tree.find_all(Grunt):
            if grunt.is_target:
                grunt.explode()
            else:
                grunt.queue_free()
        if self.pattern:
            self.win("The pattern is beaten.")
        elif self.number >= len(self.phases):
            self.win(self.ending)
        else:
            self._start_phase(self.number + 1)

    def begin(self) -> None:
        self._start_phase(self._set_up_practice() or min(self.phase, len(self.phases)))
        self.ground.blend = 1.0
        self.overlay.blend = 1.0
        self.ground.kill_tweens()
        self.overlay.kill_tweens()
        # A tween runs after the tick's hits, so a boss that falls on the last tick counts.
        self.create_tween().wait(TICK).call(self._check_clock).loops()

    def _set_up_practice(self) -> int:
        """Limit a boss to the form being practised. Returns the number of its phase, or 0."""
        place = self.pattern
        for number, phase in enumerate(self.phases, 1):
            if (boss := phase.boss) is not None:
                if 0 < place <= len(boss.forms):
                    # The top ten and the replays are listed under this title.
                    self.title = boss.forms[place - 1].title or self.title
                    boss.only_form = place
                    return number
                place -= len(boss.forms)
        return 0

    def _check_clock(self) -> None:
        if self._ticks < self._phase_ticks(self.number):
            return
        boss = self.current.boss
        if boss is None:
            self.complete_phase()
        else:
            boss.explode()
            self.boss_escaped.emit()
            self.lose("Out of time: the boss blew up.")

    def _start_phase(self, number: int) -> None:
        is_first = not self.number
        self.number = number
        self._ticks = 0
        self._ticks_before = sum(map(self._phase_ticks, range(1, number)))
        self._apply_phase()
        # Each phase refills the bar. The first keeps a campaign's damage, but never enough to kill.
        self.ship.health_used = min(self.ship.health_used, self.ship.full_health - 1) if is_first else 0
        self.phase_started.emit(
            number, self.clock, self.ship.health, self.current.music, self.current.background
        )

    def _apply_phase(self) -> Phase:
        """Set up the present phase, and return it. It runs every tick, so that reloaded nodes catch up."""
        phases = self.phases
        current = self.current
        ship = self.ship
        for phase in phases:
            mode = ProcessMode.INHERIT if phase is current else ProcessMode.DISABLED
            if phase.process_mode is not mode or phase.visible != (phase is current):
                phase.process_mode = mode
                phase.visible = phase is current
        ship.abilities = frozenset([ability for phase in phases[: self.number] for ability in phase.grants])
        ship.is_invincible = self.difficulty == UNHURT
        ship.health_share = (
            self.tree.get(Tunables).difficulty.health_share if self.difficulty == HALF_HEALTH else 1.0
        )
        self.ground.change_to(current.background)
        self.overlay.change_to(current.overlay)
        if self.music.music != current.music:
            self.music.play(current.music)
        return current

    def lives_used(self) -> int:
        return self.ship.health_used

    def set_lives_used(self, count: int) -> None:
        self.ship.health_used = count

    def checked_state(self) -> Hashable:
        ship = self.ship
        combat = self.combat
        fields = (combat.shots, combat.power_shots, combat.enemy_bullets)
        return (
            (self.number, self._ticks),
            (ship.position, ship.health, ship.ultimates_left, ship.safe_for, *ship.waits.values()),
            tuple((foe.position, foe.health_left) for foe in self.tree.find_all(Foe)),
            tuple((boss.form_number, boss.is_frozen) for boss in self.tree.find_all(Boss)),
            tuple(
                (field.count, *(round(float(row.sum(dtype=float))) for row in field.positions))
                for field in fields
            ),
        )
