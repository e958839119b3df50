"""An animation that a scene defines by name."""

import math
from collections.abc import Iterator, Sequence
from typing import Annotated

import attrs

from engine.core.immutable import Immutable
from engine.core.properties import Flaw, Positive, Range, Whole, prop, required
from engine.core.sheet import Clip, Sheet

MAX_FPS = 1000
"""It limits how many frames one tick can advance."""
MIN_DURATION = 1 / MAX_FPS


@attrs.frozen(kw_only=True)
class Animation(Immutable):
    """One entry of an AnimatedSprite's `animations`."""

    frames: Annotated[tuple[Whole, ...], Range(least=1)] = required("The frames in their order, from 0.")
    fps: Positive | None = prop(None, "Frames a second; by default, the file's times or the sprite's `fps`.")
    seconds: tuple[Annotated[float, Range(least=MIN_DURATION)], ...] = prop((), "Or a time for each frame.")
    loop: bool | None = prop(None, "Whether it starts again; by default, the sprite's `loop`.")

    def flaws(self) -> Iterator[Flaw]:
        """What is wrong with its times."""
        if self.seconds and self.fps:
            yield Flaw("give `fps` or `seconds`, not both", ("fps",))
        if self.seconds and len(self.seconds) != len(self.frames):
            counts = f"{len(self.seconds)} times for {len(self.frames)} frames"
            yield Flaw(f"`seconds` has {counts}; give one for each, or use `fps`", ("seconds",))


def clip_of(animation: Animation, sheet: Sheet, fps: float, loop: bool) -> Clip[int]:
    """What the animation leaves unsaid comes from the sheet, or else from the sprite's `fps` and `loop`."""
    frames = animation.frames
    durations: Sequence[float] = animation.seconds
    if not durations and sheet.milliseconds and not animation.fps:
        durations = sheet.durations(frames)
    elif not durations:
        rate = animation.fps or fps
        durations = [max(1 / rate, MIN_DURATION) if rate else math.inf] * len(frames)
    loops = loop if animation.loop is None else animation.loop
    return Clip(frames, durations, math.inf if loops else len(frames))
