from engine import ZERO, Canvas, Count, Node2D, Positive, Rect, SpriteName, Vec2, exposed, prop, state

MAX_LENGTH = 700
FPS = 16


class Beam(Node2D):
    """The ultimate's ray, from its parent to a point."""

    texture: SpriteName = prop("barrage/beam", "A piece of the ray that joins top to bottom.")
    frames: Count = prop(4, "Frames in the sprite.")
    seconds: Positive = prop(0.8, "How long it lasts.")

    width: float = state(0.0)
    """From 0, hidden, to 1, as wide as its sprite."""
    _goal: Vec2 = state(ZERO)

    @exposed
    def strike(self, at: Vec2) -> None:
        """Flare up toward a point on the screen, and narrow away."""
        self._goal = at
        self.width = 0.3
        tween = self.create_tween()
        tween.to(self, "width", 1.0, self.seconds / 6, "out")
        tween.to(self, "width", 0.0, self.seconds, "in")

    def process(self, delta: float) -> None:
        if self.width:
            self.rotation = (self._goal - self.global_position).angle() + 90

    def draw(self, canvas: Canvas) -> None:
        if not self.width:
            return
        sheet = canvas.sprite_size(self.texture)
        length = min(self._goal.distance_to(self.global_position), MAX_LENGTH)
        frame_width = sheet.x // self.frames
        left = int(self.tree.time * FPS) % self.frames * frame_width
        half_width = frame_width * self.width / 2
        for start in range(0, int(length), int(sheet.y)):
            target = Rect(-half_width, -start - sheet.y - 1, half_width, -start)
            canvas.stretch(self.texture, target, Rect(left, 0, left + frame_width, sheet.y))
