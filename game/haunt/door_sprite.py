"""The pictures of a door, in a wall that runs either way."""

from engine import ZERO, Canvas, Node2D, Rect, Sprite, SpriteName, Vec2, prop


class DoorSprite(Sprite):
    """A picture on a door. It stays upright when the door is turned by quarter turns."""

    side: SpriteName = prop("", "The picture in a wall that runs down. It is centred on the door.")

    def draw(self, canvas: Canvas) -> None:
        place = canvas.place
        shift = (self._shift * (place.scale_x, place.scale_y)).rotated(place.rotation)
        x = round(place.x + shift.x, 6)
        y = round(place.y + shift.y, 6)
        canvas.place = place._replace(x=x, y=y, rotation=place.rotation - self._turn)
        if self._shows_side:
            canvas.sprite(self.side)
        else:
            super().draw(canvas)
        canvas.place = place

    def extent(self, canvas: Canvas) -> Rect:
        box = Rect.around(ZERO, canvas.sprite_size(self.side)) if self._shows_side else super().extent(canvas)
        size = Vec2(box.size.y, box.size.x) if self._turn % 180 else box.size
        return Rect.around(box.center.rotated(-self._turn) + self._shift, size)

    @property
    def _turn(self) -> int:
        """The door's rotation, to the nearest quarter turn."""
        return 90 * round(self.parent.rotation / 90) if isinstance(self.parent, Node2D) else 0

    @property
    def _shows_side(self) -> bool:
        return bool(self.side) and self._turn % 180 == 90

    @property
    def _shift(self) -> Vec2:
        """From its position to where it is drawn, along the door's axes."""
        return (ZERO if self._shows_side else self.position.rotated(-self._turn)) - self.position
