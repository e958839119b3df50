from engine import ZERO, Canvas, Count, Node2D, Positive, Rect, SpriteName, Vec2, exposed, prop, state


class Beam(Node2D):
    """The ultimate's ray, from its parent to a point."""

    texture: SpriteName = prop("barrage/beam", "A piece of the ray that joins top to bottom.")
    frames: Count = prop(4, "Frames in the sprite.")
    seconds: Positive = prop(0.8, "How long it lasts.")

    width: float = state(0.0)
    _goal: Vec2 = state(ZERO)

    @exposed
    def strike(self, at: Vec2) -> None:
        """Flare up toward a point on the screen, and narrow away."""
        self._goal, self.width = at, 0.3
        self.create_tween().to(self, "width", 1.0, self.seconds / 6, "out").to(
            self, "width", 0.0, self.seconds, "in"
        )

    def process(self, delta: float) -> None:
        if self.width:
            self.rotation = (self._goal - self.global_position).angle() + 90

    def draw(self, canvas: Canvas) -> None:
        if self.width:
            sheet, length = (
                canvas.sprite_size(self.texture),
                min(self._goal.distance_to(self.global_position), 700),
            )
            across = sheet.x // self.frames
            left, reach = int(self.tree.time * 16) % self.frames * across, across * self.width / 2
            for start in range(0, int(length), int(sheet.y)):
                target = Rect(-reach, -start - sheet.y - 1, reach, -start)
                canvas.stretch(self.texture, target, Rect(left, 0, left + across, sheet.y))
