from engine.core.canvas import SCREEN
from engine.core.geometry import ZERO, Rect, Vec2, clamp
from engine.core.node2d import Node2D
from engine.core.properties import NonNegative, Positive, exposed, prop, state


class Camera(Node2D):
    """Moves the view of the world. Shaking moves only the view, never a node."""

    decay: Positive = prop(14.0, "Pixels of shake lost each second.")

    strength: float = state(0.0)
    _jolt: Vec2 = state(ZERO)

    @exposed
    def shake(self, pixels: NonNegative = 5.0) -> None:
        """Jolt the view by up to this much, dying away."""
        self.strength = max(self.strength, pixels)

    @exposed
    def look_at(self, point: Vec2, world: Rect, view: Rect = SCREEN) -> None:
        """Bring a point to the middle of `view`, without showing what is outside `world`."""
        wanted = point - view.center
        if world.size.x <= view.size.x and world.size.y <= view.size.y:
            wanted = world.center - view.center
        else:
            spare = (world.size - view.size) / 2
            middle = world.center - view.center
            reach_x, reach_y = max(spare.x, 0), max(spare.y, 0)
            x = clamp(wanted.x, middle.x - reach_x, middle.x + reach_x)
            wanted = Vec2(x, clamp(wanted.y, middle.y - reach_y, middle.y + reach_y))
        self.position = Vec2(round(wanted.x), round(wanted.y))
        # At once, or the view would trail by a tick whatever is processed after the camera.
        self._move_view()

    def enter_tree(self) -> None:
        self._move_view()

    def exit_tree(self) -> None:
        self.tree.camera_offset = ZERO

    def process(self, delta: float) -> None:
        tree, self._jolt = self.tree, ZERO
        self.strength = max(0.0, self.strength - self.decay * delta)
        if self.strength:
            x, y = Vec2.polar(tree.decoration.uniform(0, 360), self.strength * tree.display.shake)
            self._jolt = Vec2(round(x), round(y))
        self._move_view()

    def _move_view(self) -> None:
        if self.is_inside_tree:
            self.tree.camera_offset = self._jolt - self.global_position
