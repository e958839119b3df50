"""A pointer to something that is out of view."""

import math

from engine.core.canvas import Canvas
from engine.core.color import Color
from engine.core.geometry import Vec2, clamp
from engine.core.node2d import Node2D
from engine.core.properties import Count, SpriteName, prop
from engine.nodes.camera import Camera

RING = "ui/sign"
MARGIN = Vec2(14, 16)
"""How far a sign stays from the edges of the view."""


class Signpost(Node2D):
    """While its position is out of view, shows a picture at the edge of the view, in that direction.

    It stays inside the Camera's `view`, clear of the HUD.
    """

    texture: SpriteName = prop("ui/heart", "The picture.")
    frames: Count = prop(1, "How many frames it has, side by side. The first is shown.")
    color: Color = prop(Color.parse("pink"), "The colour of its ring and its tip.")

    def draw(self, canvas: Canvas) -> None:
        if canvas.place.rotation:
            # The sign stays upright on a parent that is turned, such as a door.
            canvas.place = canvas.place._replace(rotation=0.0)
        left, top, right, bottom = canvas.view
        camera = self.tree.find(Camera)
        if camera is not None and (clear := camera.view) is not None:
            # The part that no HUD hides.
            left += clear.left
            top += clear.top
            right = right + clear.right - canvas.screen.right
            bottom = bottom + clear.bottom - canvas.screen.bottom
        x = clamp(0, left + MARGIN.x, right - MARGIN.x)
        y = clamp(0, top + MARGIN.y, bottom - MARGIN.y)
        if math.hypot(x, y) > MARGIN.x:
            at = Vec2(x, y)
            direction = -at.normalized()
            canvas.sprite(RING, at, tint=self.color)
            canvas.line(at + direction * 10, at + direction * 14, self.color, 3)
            canvas.sprite(self.texture, at, 0, (self.frames, 1))
