import math
from collections.abc import Iterator

from engine.core.geometry import ZERO, Vec2
from engine.core.node import Node
from engine.core.properties import Flaw, prop, state
from engine.modules.behaviour.bodies.body import Body
from engine.nodes.sprite import AnimatedSprite

STILL = 0.01
"""A move of fewer pixels in a tick is no move."""


class Gait(Node):
    """Picks the animation of the AnimatedSprite above it by how the Body above that moves."""

    idle: str = prop("idle", "The animation while it stands.")
    run: str = prop("run", "The one while it moves.")
    jump: str = prop("", "The one while it rises off a floor; by default, `fall`.")
    fall: str = prop(
        "", "The one while it comes down; by default, `jump`. With neither, floors do not count."
    )
    mirrors: bool = prop(True, "Whether it mirrors the sprite, which faces right, while it goes left.")

    _place: Vec2 | None = state()
    """Where the Body was in the last tick, less how far it has been carried."""

    def process(self, delta: float) -> None:
        sprite = self.parent
        body = sprite.parent if sprite else None
        if not isinstance(sprite, AnimatedSprite) or not isinstance(body, Body):
            return
        place = body.position - body.carried
        moved = ZERO if self._place is None else place - self._place
        self._place = place
        if self.mirrors and abs(moved.x) > STILL:
            sprite.scale = Vec2(math.copysign(sprite.scale.x, moved.x), sprite.scale.y)
        if (self.jump or self.fall) and not body.is_on_floor:
            sprite.animation = (self.jump or self.fall) if moved.y < 0 else (self.fall or self.jump)
        else:
            across = abs(moved.x) if self.jump or self.fall else moved.length()
            sprite.animation = self.run if across > STILL else self.idle

    def flaws(self) -> Iterator[Flaw]:
        sprite = self.parent
        if sprite is None:
            return
        if not isinstance(sprite, AnimatedSprite) or not isinstance(sprite.parent, Body | None):
            yield Flaw("a Gait must be a child of an AnimatedSprite that is a child of a Body")
            return
        for name in ("idle", "run", "jump", "fall"):
            if problem := sprite.animation_problem({"animation": getattr(self, name)}):
                yield Flaw(f"`{name}`: {problem}", (name,))
