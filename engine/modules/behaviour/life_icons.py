from typing import ClassVar

from engine.core.canvas import Canvas
from engine.core.geometry import Vec2
from engine.core.node2d import Node2D
from engine.core.properties import Count, Positive, SpriteName, Whole, exposed, prop


class LifeIcons(Node2D):
    """A row of icons, one for each life; or one icon and a number when there are many."""

    texture: SpriteName = prop("fx/spark", "The icon of one life.")
    count: Whole = prop(3, "How many lives it shows.")
    spacing: Positive = prop(14.0, "Pixels from one icon to the next.")
    most: Count = prop(7, "The longest row. More lives are shown as a number.")

    drawn_fields: ClassVar[tuple[str, ...]] = ("texture", "count", "spacing", "most")

    @exposed
    def set_value(self, value: int) -> None:
        """Show that many lives. Connect a Counter's `changed` to it."""
        self.count = max(0, value)

    def draw(self, canvas: Canvas) -> None:
        if self.count <= self.most:
            for index in range(self.count):
                canvas.sprite(self.texture, (index * self.spacing, 0))
        else:
            canvas.sprite(self.texture, (0, 0))
            canvas.text(f"× {self.count}", Vec2(self.spacing - 4, -6))
