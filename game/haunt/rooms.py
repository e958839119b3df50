"""Locked doors and their keys, dark rooms and their lamps, and signs to what is out of sight."""

from collections.abc import Hashable

from engine import (
    EPSILON,
    PLAYER,
    ZERO,
    Barrier,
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
    SpriteName,
    Vec2,
    Whole,
    clamp,
    prop,
    required,
    state,
)
from game.haunt.girl import Girl
from game.haunt.walking import show_group

REACH = 5
"""Pixels round Grandma in which she takes a key, opens a door or lights a lamp."""
KEY_TRAIL, KEY_SPEED = 14, 6
DARK = Color.parse("#06051af0")
LANTERN, LANTERN_SIDE = "haunt/lantern_light", 128
DARK_DEPTH = 3
LIGHTING_SECONDS = 0.5
SIGN_VIEW = Rect(14, 56, 14, 16)
"""How far inside each edge of the picture a sign stays; the HUD is at the top."""


def _player_at(thing: OnMap) -> OnMap | None:
    box = thing.footprint.grown(REACH)
    players = (each for each in thing.tree.nodes_in_group(PLAYER) if isinstance(each, OnMap))
    return next((each for each in players if box.overlaps(each.footprint)), None)


class DoorKey(OnMap):
    """Grandma takes it by walking up to it, and it follows her. Nodes under it in `lying` then hide."""

    size: Size = prop(Vec2(10, 10), "Width and height, centred on its position.")
    lock: str = prop("brass", "It opens one Door that has the same `lock`.")

    key_taken = Event[str]("lock", doc="Grandma has taken it.")

    holder: OnMap | None = state()

    def process(self, delta: float) -> None:
        if self.holder is not None:
            gap = self.position.distance_to(self.holder.position) - KEY_TRAIL
            self.position = self.position.move_toward(self.holder.position, max(0, gap) * KEY_SPEED * delta)
        elif (player := _player_at(self)) is not None:
            self.holder = player
            show_group(self, "lying", False)
            self.key_taken.emit(self.lock)


class Door(Barrier):
    """Stops those with `door` in `blocked_by`, until Grandma brings its key."""

    size: Size = prop(Vec2(32, 16), "Width and height, centred on its position.")
    layer: str = prop("door", "It stops the bodies that have this in `blocked_by`.")
    lock: str = prop("brass", "A DoorKey with the same `lock` opens it.")
    points: Whole = prop(300, "For opening it.")

    door_opened = Event[str]("lock", doc="It has been unlocked, and is gone.")
    scored = Signal[int, Vec2]("points", "at", doc="It has been unlocked.")
    rattled = Signal[()](doc="Grandma has come to it without its key.")

    _was_tried: bool = state(False)

    @property
    def key(self) -> DoorKey | None:
        """Its key, if Grandma has it."""
        keys = self.tree.find_all(DoorKey)
        return next((key for key in keys if key.lock == self.lock and key.holder is not None), None)

    def process(self, delta: float) -> None:
        super().process(delta)
        is_tried = _player_at(self) is not None
        if is_tried and (key := self.key) is not None:
            self.door_opened.emit(self.lock)
            self.scored.emit(self.points, self.global_position)
            key.queue_free()
            self.queue_free()
        elif is_tried and not self._was_tried:
            self.rattled.emit()
        self._was_tried = is_tried


class Lamp(OnMap):
    """Its room is dark, and wears the girl's courage down, until Grandma walks up to it."""

    size: Size = prop(Vec2(10, 10), "Width and height, centred on its position.")
    room: Rect = required("Left, top, right and bottom of the dark, in pixels of the map.")
    dread: Count = prop(3, "Percent that the dark takes from the fear bar each time.")
    interval: Positive = prop(2.0, "Seconds in the dark for each loss.")
    points: Whole = prop(200, "For lighting it.")

    lamp_lit = Event[str]("name", doc="Grandma has lit it.")
    scored = Signal[int, Vec2]("points", "at", doc="It has been lit.")

    is_lit: bool = state(False)
    darkness: float = state(1.0)
    """How dark its room is drawn, from 1 down to 0 once it is lit."""
    _in_the_dark: float = state(0.0)

    def process(self, delta: float) -> None:
        girl = self.tree.find(Girl)
        if self.is_lit:
            self.darkness = max(0.0, self.darkness - delta / LIGHTING_SECONDS)
        elif _player_at(self) is not None:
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
        middle = next((each.position - self.position for each in players), ZERO)
        _draw_dark(canvas, self.room.moved(-self.position), middle, DARK.faded(self.darkness))
        canvas.place = place

    def checked_state(self) -> Hashable:
        return (super().checked_state(), self.is_lit, self._in_the_dark)


def _draw_dark(canvas: Canvas, room: Rect, lantern: Vec2, color: Color) -> None:
    """All of the room but a pool of light. On whole pixels, so that its parts meet with no seam."""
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


class Signpost(Node2D):
    """While its position is out of sight, shows a picture at the edge of the view, on the way there."""

    texture: SpriteName = prop("haunt/heart", "The picture.")
    frames: Count = prop(1, "How many frames it has, side by side. The first is shown.")
    color: Color = prop(Color.parse("pink"), "The colour of its ring and its tip.")

    def draw(self, canvas: Canvas) -> None:
        view = canvas.view
        at = Vec2(
            clamp(0, view.left + SIGN_VIEW.left, view.right - SIGN_VIEW.right),
            clamp(0, view.top + SIGN_VIEW.top, view.bottom - SIGN_VIEW.bottom),
        )
        if at.length() > SIGN_VIEW.left:
            way = -at.normalized()
            canvas.sprite("haunt/sign", at, tint=self.color)
            canvas.line(at + way * 10, at + way * 14, self.color, 3)
            canvas.sprite(self.texture, at, 0, (self.frames, 1))
