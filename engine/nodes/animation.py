"""Named animations, from YAML or from a sheet's tags, and the one form that a sprite plays them in."""

import math
from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple, Self

import attrs

from engine.core.properties import Flaw, Positive, Range, Whole, prop, required
from engine.core.sheet import Tag, Timing

SHORTEST = 0.001
"""In seconds. It bounds the frames that one tick can pass."""


@attrs.frozen(kw_only=True)
class Animation:
    """One entry of an AnimatedSprite's `animations`."""

    frames: Annotated[tuple[Whole, ...], Range(least=1)] = required("The frames in their order, from 0.")
    fps: Positive | None = prop(None, "Frames a second; by default, the file's times or the sprite's `fps`.")
    seconds: tuple[Annotated[float, Range(least=SHORTEST)], ...] = prop((), "Or a time for each frame.")
    loop: bool | None = prop(None, "Whether it starts again; by default, the sprite's `loop`.")

    def flaws(self) -> Iterator[Flaw]:
        """What is wrong with its times."""
        if self.seconds and self.fps:
            yield Flaw("give `fps` or `seconds`, not both", ("fps",))
        if self.seconds and len(self.seconds) != len(self.frames):
            counts = f"{len(self.seconds)} times for {len(self.frames)} frames"
            yield Flaw(f"`seconds` has {counts}; give one for each, or use `fps`", ("seconds",))

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Clip(NamedTuple):
    """Step n shows frame n of `frames`, which go round."""

    frames: Sequence[int]
    seconds: Sequence[float]
    steps: float
    """How many there are before it has finished: infinite for a loop."""


def clip_of_animation(animation: Animation, timing: Timing | None, fps: float, loop: bool) -> Clip:
    frames = animation.frames
    seconds: Sequence[float] = animation.seconds
    if not seconds and timing and not animation.fps:
        seconds = _seconds(timing, frames)
    elif not seconds:
        rate = animation.fps or fps
        seconds = [max(1 / rate, SHORTEST) if rate else math.inf] * len(frames)
    loops = loop if animation.loop is None else animation.loop
    return Clip(frames, seconds, math.inf if loops else len(frames))


def clip_of_tag(tag: Tag, timing: Timing, loop: bool) -> Clip:
    frames = list(tag.order or range(tag.first, tag.last + 1))
    if tag.direction.endswith("reverse"):
        frames.reverse()
    if tag.direction.startswith("pingpong") and len(frames) > 1:
        # Each way counts as one repeat, and the frame where it turns is not shown twice.
        steps = 1 + (len(frames) - 1) * (tag.repeat or 2)
        frames += frames[-2:0:-1]
    else:
        steps = len(frames) * (tag.repeat or 1)
    return Clip(frames, _seconds(timing, frames), math.inf if loop and not tag.repeat else steps)


def _seconds(timing: Timing, frames: Sequence[int]) -> list[float]:
    times = timing.milliseconds
    return [times[frame % len(times)] / 1000 for frame in frames]
