from collections.abc import Iterator

from engine.core.canvas import Canvas, Place
from engine.core.color import WHITE
from engine.core.geometry import ONE, ZERO, Rect, Vec2
from engine.core.node2d import Node2D
from engine.core.properties import Count, Flaw, NonNegative, SpriteName, Whole, exposed, prop, state
from engine.core.signals import Signal
from engine.core.tween import EPSILON


class Sprite(Node2D):
    """A picture, or one frame of a sheet of them."""

    texture: SpriteName = prop("", "A PNG in sprites/, without its suffix.")
    frames: Count = prop(1, "How many frames are side by side in the sheet.")
    rows: Count = prop(1, "How many rows of frames the sheet has.")
    frame: Whole = prop(0, "The frame shown, from 0.")
    row: Whole = prop(0, "The row shown, from 0.")
    centered: bool = prop(True, "Whether its position is its middle, or its top left corner.")
    glow: bool = prop(False, "Add its light to what is behind, instead of covering it.")

    def paint(self, canvas: Canvas, place: Place) -> None:
        # Most sprites are only moved. In the `sprites` benchmark, the general way paints 3 times slower.
        x, y, rotation, scale_x, scale_y, tint, depth = place
        if (
            self.visible
            and self.centered
            and self.texture
            and tint is self.tint is WHITE
            and self.opacity == scale_x == scale_y == 1.0
            and self.scale is ONE
            and not (rotation or self.rotation or self.glow or self._children or canvas.observer)
            and type(self).draw is Sprite.draw
        ):
            position = self.position
            frames = self.frames
            frame = (self.texture, self.row * frames + self.frame, frames, self.rows)
            canvas.plain_sprite(frame, x + position[0], y + position[1], depth + self.z_index)
        else:
            super().paint(canvas, place)

    def draw(self, canvas: Canvas) -> None:
        if self.texture:
            at = ZERO if self.centered else self.extent(canvas).center
            frames = self.frames
            canvas.sprite(
                self.texture, at, self.row * frames + self.frame, (frames, self.rows), WHITE, self.glow
            )

    def extent(self, canvas: Canvas) -> Rect:
        width, height = canvas.sprite_size(self.texture) if self.texture else ZERO
        size = Vec2(width // self.frames, height // self.rows)
        return Rect.around(ZERO if self.centered else size / 2, size)

    def flaws(self) -> Iterator[Flaw]:
        for name, total in (("frame", self.frames), ("row", self.rows)):
            if getattr(self, name) >= total:
                yield Flaw(f"`{name}` counts from 0, so it must be less than `{name}s` ({total})", (name,))


class AnimatedSprite(Sprite):
    """A sprite that runs through the frames of its row."""

    fps: NonNegative = prop(8.0, "Frames a second.")
    playing: bool = prop(True, "Whether it is running.")
    loop: bool = prop(True, "Whether it starts again after the last frame.")
    first_frame: Whole = prop(0, "The frame that it starts again from.")
    last_frame: Whole | None = prop(None, "The last frame played; by default, the last of the row.")

    finished = Signal[()](doc="It has shown its last frame, and does not loop.")

    _progress: float = state(0.0)

    @exposed
    def play(self) -> None:
        """Run from the first frame."""
        self.frame = self.first_frame
        self._progress = 0.0
        self.playing = True

    @exposed
    def stop(self) -> None:
        """Stand on the first frame."""
        self.frame = self.first_frame
        self.playing = False

    def process(self, delta: float) -> None:
        if not self.playing:
            return
        self._progress += self.fps * delta
        if steps := int(self._progress + EPSILON):
            self._progress -= steps
            first = self.first_frame
            last = self.frames - 1 if self.last_frame is None else self.last_frame
            frame = self.frame + steps
            if frame <= last:
                self.frame = frame
            elif self.loop:
                self.frame = first + (frame - first) % (last - first + 1)
            else:
                self.frame = last
                self.playing = False
                self.finished.emit()

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        last = self.frames - 1 if self.last_frame is None else self.last_frame
        if not self.first_frame <= last < self.frames:
            where = "first_frame" if self.last_frame is None else "last_frame"
            yield Flaw(
                f"`first_frame` and `last_frame` must be in order, below `frames` ({self.frames})", (where,)
            )
