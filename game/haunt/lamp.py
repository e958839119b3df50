"""Dark rooms and their lamps."""

from collections.abc import Hashable

from engine import (
    EPSILON,
    PLAYER,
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
        girl = self.tree.find(Girl)
        if self.is_lit:
            self.darkness = max(0.0, self.darkness - delta / LIGHTING_SECONDS)
        elif self.within_reach(PLAYER) is not None:
            self.is_lit = True
            self.lamp_lit.emit(self.name)
            self.scored.emit(self.points, self.global_position)
        elif girl is not None and self.room.contains(girl.position):
            self._in_the_dark += delta
            if self._in_the_dark >= self.interval - EPSILON:
                self._in_the_dark = 0.0
                girl.upset(self.dread, "dark")

    def draw(self, canvas: Canvas) -> None:
        if not self.darkness:
            return
        place = canvas.place
        canvas.place = place._replace(depth=place.depth + DARK_DEPTH)
        players = (each for each in self.tree.nodes_in_group(PLAYER) if isinstance(each, Node2D))
        places = (each.position for each in players)
        nearest = min(places, key=lambda at: at.distance_to(self.room.nearest(at)), default=self.position)
        middle = nearest - self.position
        _draw_dark(canvas, self.room.moved(-self.position), middle, DARK.faded(self.darkness))
        canvas.place = place

    def checked_state(self) -> Hashable:
        return (super().checked_state(), self.is_lit, self._in_the_dark)


def _draw_dark(canvas: Canvas, room: Rect, lantern: Vec2, color: Color) -> None:
    """Darken a room except for a pool of light. Whole pixels keep seams from showing."""
    pool = Rect.around(Vec2(round(lantern.x), round(lantern.y)), Vec2(LANTERN_SIDE, LANTERN_SIDE))
    left, right = (clamp(x, room.left, room.right) for x in (pool.left, pool.right))
    top, bottom = (clamp(y, room.top, room.bottom) for y in (pool.top, pool.bottom))
    for part in (
        Rect(room.left, room.top, room.right, top),
        Rect(room.left, bottom, room.right, room.bottom),
        Rect(room.left, top, left, bottom),
        Rect(right, top, room.right, bottom),
    ):
        if min(part.size) > 0:
            canvas.rect(part, color)
    lit = Rect(left, top, right, bottom)
    if min(lit.size) > 0:
        canvas.stretch(LANTERN, lit, lit.moved(Vec2(-pool.left, -pool.top)), color)
