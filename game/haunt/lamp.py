"""Dark rooms and their lamps."""

from collections.abc import Hashable

from engine import (
    EPSILON,
    PLAYER,
    ZERO,
    Canvas,
    Color,
    Count,
    Event,
    Node2D,
    OnMap,
    Positive,
    Rect,
    Signal,
    Size,
    Vec2,
    Whole,
    clamp,
    prop,
    required,
    state,
)
from game.haunt.girl import Girl

DARK = Color.parse("#06051af0")
LANTERN = "haunt/lantern_light"
LANTERN_SIDE = 128
DARK_DEPTH = 3
LIGHTING_SECONDS = 0.5


class Lamp(OnMap):
    """Its room is dark, and drains the fear bar while the girl is in it, until Grandma walks up to it."""

    size: Size = prop(Vec2(10, 10), "Width and height, centred on its position.")
    room: Rect = required("Left, top, right and bottom of the dark, in pixels of the map.")
    dread: Count = prop(3, "Percent that the dark takes from the fear bar each time.")
    interval: Positive = prop(2.0, "Seconds in the dark for each loss.")
    points: Whole = prop(200, "For lighting it.")

    lamp_lit = Event[str]("name", doc="Grandma has lit it.", names={"name": "name"})
    scored = Signal[int, Vec2]("points", "at", doc="It has been lit.")

    is_lit: bool = state(False)
    darkness: float = state(1.0)
    """How dark its room is drawn, from 1 down to 0 once it is lit."""
    _in_the_dark: float = state(0.0)

    def process(self, delta: float) -> None:
        if self.is_lit:
            self.darkness = max(0.0, self.darkness - delta / LIGHTING_SECONDS)
        elif self.within_reach(PLAYER) is not None:
            self.is_lit = True
            self.lamp_lit.emit(self.name)
            self.scored.emit(self.points, self.global_position)
        elif (girl := self.tree.find(Girl)) is not None and self.room.contains(girl.position):
            self._in_the_dark += delta
            if self._in_the_dark >= self.interval - EPSILON:
                self._in_the_dark = 0.0
                girl.upset(self.dread, "dark")

    def draw(self, canvas: Canvas) -> None:
        if not self.darkness:
            return
        place = canvas.place
        canvas.place = place._replace(depth=place.depth + DARK_DEPTH)
        places = [each.position for each in self.tree.nodes_in_group(PLAYER) if isinstance(each, Node2D)]
        if len(places) > 1:
            places.sort(key=lambda at: at.distance_to(self.room.nearest(at)))
        middle = places[0] - self.position if places else ZERO
        _draw_dark(canvas, self.room.moved(-self.position), middle, DARK.faded(self.darkness))
        canvas.place = place

    def checked_state(self) -> Hashable:
        return (super().checked_state(), self.is_lit, self._in_the_dark)


def _draw_dark(canvas: Canvas, room: Rect, lantern: Vec2, color: Color) -> None:
    """Darken a room except for a pool of light. Whole pixels keep seams from showing."""
    x = round(lantern.x) - LANTERN_SIDE / 2
    y = round(lantern.y) - LANTERN_SIDE / 2
    left = clamp(x, room.left, room.right)
    top = clamp(y, room.top, room.bottom)
    right = clamp(x + LANTERN_SIDE, room.left, room.right)
    bottom = clamp(y + LANTERN_SIDE, room.top, room.bottom)
    for part in (
        (room.left, room.top, room.right, top),
        (room.left, bottom, room.right, room.bottom),
        (room.left, top, left, bottom),
        (right, top, room.right, bottom),
    ):
        if part[0] < part[2] and part[1] < part[3]:
            canvas.rect(Rect(*part), color)
    if left < right and top < bottom:
        lit = Rect(left, top, right, bottom)
        canvas.stretch(LANTERN, lit, lit.moved(Vec2(-x, -y)), color)
