"""Locked doors and their keys."""

from collections.abc import Hashable

from engine.core.geometry import Vec2
from engine.core.node2d import Node2D
from engine.core.properties import Size, Whole, prop, state
from engine.core.signals import Event, Signal
from engine.modules.behaviour.bodies.body import Body
from engine.modules.tiles.placed import Barrier, OnMap

KEY_TRAIL = 14
"""Pixels that a key stays behind its holder."""
KEY_SPEED = 6


class DoorKey(OnMap):
    """The player takes it by walking up to it, and it follows them. Its children in `lying` then hide."""

    size: Size = prop(Vec2(10, 10), "Width and height, centred on its position.")
    lock: str = prop("brass", "It opens one Door that has the same `lock`.")
    taken_by: str = prop("player", "The group of the bodies that can take it.")

    key_taken = Event[str]("lock", doc="It has been taken.", names={"lock": "lock"})

    holder: OnMap | Body | None = state()
    """The body that has taken it."""

    def process(self, delta: float) -> None:
        if self.holder is not None:
            gap = self.position.distance_to(self.holder.position) - KEY_TRAIL
            self.position = self.position.move_toward(self.holder.position, max(0, gap) * KEY_SPEED * delta)
        elif (player := self.within_reach(self.taken_by)) is not None:
            self.holder = player
            for child in self.children_of_type(Node2D):
                if "lying" in child.groups:
                    child.visible = False
            self.key_taken.emit(self.lock)

    def checked_state(self) -> Hashable:
        return (super().checked_state(), self.holder is not None)


class Door(Barrier):
    """Stops the bodies that have `door` in `blocked_by`, until the player brings its key."""

    size: Size = prop(Vec2(32, 16), "Width and height, centred on its position.")
    layer: str = prop("door", "It stops the bodies that have this in `blocked_by`.")
    lock: str = prop("brass", "A DoorKey with the same `lock` opens it.")
    opened_by: str = prop("player", "The group of the bodies that can open it.")
    points: Whole = prop(300, "What `scored` carries.")

    door_opened = Event[str](
        "lock", doc="It has been unlocked. It is freed, and so is its key.", names={"lock": "lock"}
    )
    scored = Signal[int, Vec2]("points", "at", doc="It has been unlocked.")
    rattled = Signal[()](doc="The player has come to it without its key.")

    _was_tried: bool = state(False)

    @property
    def key(self) -> DoorKey | None:
        """Its key, if that has been taken."""
        keys = self.tree.find_all(DoorKey)
        return next((key for key in keys if key.lock == self.lock and key.holder is not None), None)

    def process(self, delta: float) -> None:
        super().process(delta)
        is_tried = self.within_reach(self.opened_by) is not None
        if is_tried and (key := self.key) is not None:
            self.door_opened.emit(self.lock)
            self.scored.emit(self.points, self.global_position)
            key.queue_free()
            self.queue_free()
        elif is_tried and not self._was_tried:
            self.rattled.emit()
        self._was_tried = is_tried
