import math
from collections.abc import Iterator
from typing import Annotated

from engine.core.geometry import Vec2
from engine.core.node2d import Node2D
from engine.core.properties import (
    ActionName,
    Flaw,
    Fraction,
    NonNegative,
    Positive,
    Range,
    exposed,
    prop,
    state,
)
from engine.core.signals import Signal
from engine.core.tree import TICK
from engine.core.tween import EPSILON
from engine.modules.behaviour.bodies.body import Body
from engine.modules.behaviour.motion.drift import Drift


class Jump(Drift):
    """A Drift that makes its Body fall, and jump from a floor when the player presses an action."""

    acceleration: Vec2 = prop(Vec2(0, 1000), "Gravity: pixels a second, gained each second.")
    action: ActionName = prop("fire", "The action that jumps.")
    height: Positive = prop(56.0, "Pixels that it rises while the action is held.")
    cut: Fraction = prop(0.45, "The share of its upward speed that it keeps when the action is let go.")
    coyote: NonNegative = prop(0.1, "Seconds after it leaves a floor in which it can still jump.")
    buffer: NonNegative = prop(0.1, "Seconds before it lands in which a press still counts.")
    air_jumps: Annotated[int, Range(0, 100)] = prop(0, "More jumps before it must land; 1 is a double jump.")

    jumped = Signal[Vec2]("at", doc="The player has made it jump.")

    _since_floor: float = state(math.inf)
    _since_press: float = state(math.inf)
    _jumps_in_air: int = state(0)
    _can_cut: bool = state(False)

    @exposed
    def launch(self, height: Positive | None = None) -> None:
        """Rise that many pixels from wherever it is, as off a spring or an enemy; by default, `height`."""
        gravity = max(self.acceleration.y, 0.0)
        # Each tick's move uses the speed at its end, which would lose half a tick's rise.
        speed = math.sqrt(2 * gravity * (height or self.height)) + gravity * TICK / 2
        self.velocity = Vec2(self.velocity.x, -speed)
        self._since_floor = math.inf
        self._can_cut = False

    def move(self, body: Node2D, delta: float) -> None:
        input = self.tree.input
        self._since_floor += delta
        self._since_press = 0.0 if input.is_just_pressed(self.action) else self._since_press + delta
        if self.velocity.y >= 0 and isinstance(body, Body) and body.is_on_floor:
            self._since_floor = 0.0
            self._jumps_in_air = 0
        if self._since_press <= self.buffer + EPSILON and self._since_floor <= self.coyote + EPSILON:
            self._jump(body)
        elif self._since_press == 0 and self._jumps_in_air < self.air_jumps:
            self._jumps_in_air += 1
            self._jump(body)
        elif self._can_cut and self.velocity.y < 0 and not input.is_held(self.action):
            self.velocity *= (1, self.cut)
            self._can_cut = False
        super().move(body, delta)

    def _jump(self, body: Node2D) -> None:
        self.launch()
        self._since_press = math.inf
        self._can_cut = True
        self.jumped.emit(body.global_position)

    def flaws(self) -> Iterator[Flaw]:
        if self.parent is not None and not isinstance(self.parent, Body):
            yield Flaw("a Jump must be a child of a Body, which floors can stop")
        if self.acceleration.y <= 0:
            yield Flaw(
                "a Jump needs gravity: an `acceleration` downward, such as [0, 1000]", ("acceleration",)
            )
