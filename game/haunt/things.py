"""Objectives, lairs, objects, conveyors and pets."""

from engine import PLAYER, TARGETS, Body, Canvas, OnMap, Signal, Size, SpriteName, Vec2, prop, state

ITEM_FRAMES = 5
ITEM_MIDDLE = Vec2(0, -5)


class Objective(OnMap):
    """A place that the girl walks to. She takes them as they are written, unless she `shuffles`."""

    size: Size = prop(Vec2(10, 10), "Width and height, centred on its position.")
    title: str = prop("", "What the HUD says that she wants; by default, its name.")
    visible: bool = prop(True, "It shows while the girl wants it.", start_only="set its `opacity`")


class Lair(OnMap):
    """A place where ghosts appear."""

    size: Size = prop(Vec2(10, 10), "Width and height, centred on its position.")


class Possessable(OnMap):
    """An object that a poltergeist can possess."""

    size: Size = prop(Vec2(10, 10), "Width and height, centred on its position.")
    texture: SpriteName = prop("haunt/teapot", "Five frames: the object, then four of it possessed.")

    is_possessed: bool = state(False)
    """Whether a poltergeist is in it."""

    def set_possessed(self, is_possessed: bool) -> None:
        """While it is possessed, a PossessedItem takes its place."""
        self.is_possessed = is_possessed
        self.visible = not is_possessed

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite(self.texture, ITEM_MIDDLE, 0, (ITEM_FRAMES, 1))


class Conveyor(OnMap):
    """Moving floor. Walls stop what it carries."""

    velocity: Vec2 = prop(Vec2(40, 0), "Pixels a second.")
    carries: tuple[str, ...] = prop((PLAYER, TARGETS), "The groups whose bodies it moves.")

    def process(self, delta: float) -> None:
        box = self.footprint
        riders = dict.fromkeys(node for group in self.carries for node in self.tree.nodes_in_group(group))
        for rider in riders:
            if isinstance(rider, Body) and box.overlaps(rider.footprint):
                rider.move_by(self.velocity * delta)


class Pet(OnMap):
    """An animal that ghosts ignore. Grandma strokes it with the pick-up key, if her hand is empty."""

    size: Size = prop(Vec2(10, 10), "Width and height, centred on its position.")

    stroked = Signal[()](doc="Grandma has stroked it.")
