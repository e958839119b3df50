from typing import Literal

from engine import (
    NO_EFFECT,
    TICK,
    WHITE,
    ZERO,
    Canvas,
    Color,
    Effect,
    Event,
    FollowPath,
    Node2D,
    NonNegative,
    PackedScene,
    Place,
    Points,
    Positive,
    ProcessMode,
    Signal,
    Vec2,
    exposed,
    prop,
    state,
)
from game.barrage.foe import Foe, Weapon
from game.barrage.tunables import Tunables

FROZEN_TINT = Color.parse("cyan")
HIT_TINT = Color.parse("#ffd8d0")
ARRIVAL_SPEED = 130
ARRIVAL_OPACITY = 0.35


class BossForm(Node2D):
    """One form of a Boss: its look and its Attacks are its children, and only run while it is on."""

    title: str = prop("", "Shown beside the boss's bar.")
    health: Positive | None = prop(None, "Regular hits that it takes; by default, as in the tunables.")
    path: Points = prop((Vec2(320, 80),), "Points on the screen that it flies round, in a smooth loop.")
    speed: NonNegative = prop(40.0, "Pixels a second.")
    process_mode: ProcessMode = prop(
        ProcessMode.INHERIT, "Its Boss runs it in its turn.", start_only="set that of its children"
    )
    visible: bool = prop(True, "Its Boss shows it in its turn.", start_only="set that of its children")

    overlay_tint: Color = state(WHITE)
    """Multiplies its own tint while it is frozen or arriving."""

    def paint(self, canvas: Canvas, place: Place) -> None:
        if self.overlay_tint != WHITE:
            place = place._replace(tint=place.tint.times(self.overlay_tint))
        super().paint(canvas, place)


class Boss(Foe):
    """An enemy with one or more BossForm children, each with a bar of its own.

    Nodes under it in the group `ice` show only while it is frozen.
    """

    kind: Literal["mid_boss", "final_boss"] = prop("mid_boss", "Picks its health and points in the tunables.")
    appears_at: NonNegative = prop(2.0, "Seconds into its phase.")
    change: PackedScene[Effect] = prop(NO_EFFECT, "Shown when a form is beaten.")

    boss_form = Event[int]("form", doc="A form has begun, in a boss that has several.")
    boss_frozen = Event[()](doc="A special attack has frozen it.")
    boss_thawed = Event[()](doc="It can move and shoot again.")
    appeared = Signal[()](doc="It is on its way in.")
    form_named = Signal[str](
        "text", doc="A form has begun; the text is its title.", names={"text": "*.title"}
    )

    form_number: int = state(0)
    """From 1; 0 until it appears."""
    only_form: int = state(0)
    """The one form that it takes in practice; otherwise 0."""
    _frozen_ticks: int = state(0)
    _interlude_ticks: int = state(0)
    _route: FollowPath = state(
        factory=lambda: FollowPath(name="Route", loop=True, relative=False, playing=False)
    )

    @property
    def forms(self) -> list[BossForm]:
        """Its BossForm children, in order."""
        return self.children_of_type(BossForm)

    @property
    def form(self) -> BossForm:
        """Its present form; before it appears, its first."""
        forms = self.forms or [BossForm()]
        return forms[min(max(self.form_number, 1), len(forms)) - 1]

    @property
    def is_frozen(self) -> bool:
        """Whether a special attack has stopped it moving and shooting."""
        return self._frozen_ticks > 0

    @property
    def arrival(self) -> float:
        """From 0 to 1 over the interlude before a form fights."""
        length = self.tree.get(Tunables).boss.interlude / TICK
        return max(0.0, 1 - self._interlude_ticks / length) if length else 1.0

    @property
    def is_target(self) -> bool:
        return self.form_number > 0 and not self._interlude_ticks and super().is_target

    @property
    def full_health(self) -> float:
        tunables = self.tree.get(Tunables)
        health: float = self.form.health or getattr(tunables.health, self.kind)
        return health * (tunables.difficulty.boss_toughness if self.is_tough else 1)

    @property
    def _ultimate_damage(self) -> float:
        return self.full_health * self.tree.get(Tunables).ultimate.share

    def ready(self) -> None:
        self.add_child(self._route).join_speed = ARRIVAL_SPEED
        self._update_children()

    @exposed
    def appear(self) -> None:
        """Fly in, in its first form."""
        if not self.form_number and self.is_inside_tree:
            self.appeared.emit()
            self.form_number = max(0, self.only_form - 1)
            self._next_form()

    def take_hit(self, weapon: Weapon) -> bool:
        if not self.is_frozen:
            self.show_hit(HIT_TINT)
        if super().take_hit(weapon):
            if self.only_form or self.form_number >= len(self.forms):
                return True
            self._show_effect(self.change)
            self._next_form()
        freeze_ticks = round(self.tree.get(Tunables).boss.freeze / TICK)
        if weapon != "regular" and freeze_ticks:
            self._frozen_ticks = freeze_ticks
            self.boss_frozen.emit()
        self._update_children()
        return False

    def process(self, delta: float) -> None:
        if self.form_number:
            self._interlude_ticks = max(0, self._interlude_ticks - 1)
            if self.is_frozen:
                self._frozen_ticks -= 1
                if not self.is_frozen:
                    self.boss_thawed.emit()
            else:
                self._fly(delta)
            self._update_children()

    def _fly(self, delta: float) -> None:
        route = self._route
        form = self.form
        route.points = form.path
        route.speed = form.speed
        # The path is in global coordinates, so cancel the phase's own position.
        route.shift = self.parent.global_position * -1 if isinstance(self.parent, Node2D) else ZERO
        distance = route.distance
        if (length := route.length) and not self._interlude_ticks:
            distance = (distance + route.speed * delta) % length
        route.seek(distance, delta)

    def _next_form(self) -> None:
        self.form_number += 1
        self._damage = 0.0
        self._route.distance = 0.0
        self._interlude_ticks = round(self.tree.get(Tunables).boss.interlude / TICK)
        if len(self.forms) > 1:
            self.boss_form.emit(self.form_number)
        self.form_named.emit(self.form.title)

    def _update_children(self) -> None:
        """Show only the present form, and run it unless the boss is frozen or arriving."""
        current = self.form if self.form_number else None
        is_frozen = self.is_frozen
        overlay_tint = FROZEN_TINT if is_frozen else WHITE
        if self._interlude_ticks:
            overlay_tint = overlay_tint.faded(ARRIVAL_OPACITY + (1 - ARRIVAL_OPACITY) * self.arrival**2)
        for child in self.children_of_type(Node2D):
            if isinstance(child, BossForm):
                child.visible = child is current
                child.overlay_tint = overlay_tint
                fights = child is current and not is_frozen and not self._interlude_ticks
                mode = ProcessMode.INHERIT if fights else ProcessMode.DISABLED
                if child.process_mode is not mode:
                    child.process_mode = mode
            elif "ice" in child.groups:
                child.visible = is_frozen
