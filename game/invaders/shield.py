from engine import (
    NO_EFFECT,
    Area,
    Count,
    Effect,
    Event,
    PackedScene,
    Signal,
    Size,
    Sprite,
    Vec2,
    exposed,
    prop,
    spawn_at,
    state,
)
from game.invaders.tunables import Tunables


class Shield(Area):
    """Absorbs enemy shots until it breaks. Its sprites step through their frames as it crumbles."""

    size: Size = prop(Vec2(34, 16), "Width and height, centred on its position.")
    strength: Count | None = prop(None, "Enemy shots that break it; by default, as in the tunables.")
    rubble: PackedScene[Effect] = prop(NO_EFFECT, "Shown when it breaks.")

    shield_hit = Event[int, int]("shield", "left", doc="It has absorbed an enemy shot.")
    blocked = Signal[()](doc="It has stopped the player's bullet.")

    index: int = state(0)
    """Its place among the level's shields, for events."""
    _hits: int = state(0)

    @property
    def _strength(self) -> int:
        return self.strength or self.tree.get(Tunables).shields.strength

    @property
    def hits_left(self) -> int:
        """The enemy shots that it can still absorb."""
        return max(0, self._strength - self._hits)

    @exposed
    def absorb(self) -> None:
        """Take one enemy shot."""
        if self.is_queued_for_deletion or not self.is_inside_tree:
            return
        self._hits += 1
        for sprite in self.children_of_type(Sprite):
            sprite.frame = min(sprite.frames - 1, self._hits * sprite.frames // self._strength)
        self.shield_hit.emit(self.index, self.hits_left)
        if self.is_inside_tree and not self.hits_left:
            self.crush()

    @exposed
    def crush(self) -> None:
        """Break at once."""
        if not self.is_queued_for_deletion:
            spawn_at(self.rubble, self, self.global_position)
            self.queue_free()

    def on_damage(self, amount: float) -> None:
        self.absorb()
