"""Sprite sheets: a Frame is one picture, a Clip is frames with durations, and a Sheet is what a file holds.

Nothing here reads a file.
"""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Generic, NamedTuple, Self, TypeVar

import attrs

from engine.core.color import Color
from engine.core.tween import EPSILON

T = TypeVar("T")
Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""
Pair = tuple[int, int]


class Frame(NamedTuple):
    """One picture of an image: a cell of a grid, a frame that its file defines, or a box.

    A Canvas takes one in place of a sprite's name.
    """

    image: str | Path
    """A sprite's name, or a file inside the assets."""
    number: int = 0
    """Cells are numbered across from the start of `row`, and then down."""
    grid: Pair = (1, 1)
    """Columns and rows. With a `size`, there are as many as fit."""
    row: int = 0
    size: Pair | None = None
    margin: int = 0
    spacing: int = 0
    span: Pair = (1, 1)
    """How many cells it covers, across and down."""
    box: Box | None = None
    """Its pixels, instead of a cell. Those outside the image are transparent."""
    flip_x: bool = False
    flip_y: bool = False
    transpose: bool = False
    """Swap x and y, before the flips."""
    key: Color | None = None
    """A colour that is drawn as transparent."""

    @property
    def has_even_grid(self) -> bool:
        """Whether its grid simply divides the image into equal parts."""
        return not (self.size or self.margin or self.spacing or self.box)

    def uses_frames_of(self, sheet: "Sheet") -> bool:
        """Whether it is one of the frames that a GIF or a JSON file defines, and not a cell of a grid."""
        count = len(sheet.milliseconds)
        return count > 0 and self.has_even_grid and self.grid[0] * self.grid[1] in (1, count)

    def fit(self, image: Pair) -> tuple[Pair, Pair]:
        """The columns and rows in an image of this size, and the size of each cell."""
        width, height = (side - 2 * self.margin + self.spacing for side in image)
        if self.size is None:
            return self.grid, (width // self.grid[0] - self.spacing, height // self.grid[1] - self.spacing)
        # As in Tiled, the right and bottom margins may be missing.
        columns = (width + self.margin) // (self.size[0] + self.spacing)
        rows = (height + self.margin) // (self.size[1] + self.spacing)
        return (max(columns, 0), max(rows, 0)), self.size

    def box_in(self, image: Pair) -> Box:
        """Its pixels in an image of this size."""
        if self.box:
            return self.box
        (columns, rows), (width, height) = self.fit(image)
        columns = max(columns, 1)
        row, column = divmod((self.row * columns + self.number) % (columns * max(rows, 1)), columns)
        left = self.margin + column * (width + self.spacing)
        top = self.margin + row * (height + self.spacing)
        return left, top, left + max(width, 1) * self.span[0], top + max(height, 1) * self.span[1]


class Clip(NamedTuple, Generic[T]):
    """Frames with durations. The frames are Frames, or their numbers in a sheet."""

    frames: Sequence[T]
    durations: Sequence[float]
    """In seconds: one for each frame, or one for all."""
    steps: float = math.inf
    """How many frames are shown, counting repeats, before it finishes."""
    loop_from: int = 0
    """The index that follows the last one."""

    def frame_of(self, step: int) -> T:
        """The frame shown after that many changes of frame."""
        if step < len(self.frames):
            return self.frames[step]
        return self.frames[self.loop_from + (step - self.loop_from) % (len(self.frames) - self.loop_from)]

    def at(self, seconds: float) -> T:
        """The frame shown at a time, if it has looped since time 0."""
        durations = [*self.durations] * (len(self.frames) // len(self.durations))
        left = (seconds + EPSILON) % (sum(durations) or 1)
        for frame, duration in zip(self.frames, durations, strict=True):
            left -= duration
            if left < 0:
                return frame
        return self.frames[0]


class Tag(NamedTuple):
    """A named range of frames, as in Aseprite."""

    name: str
    first: int
    last: int
    direction: str = "forward"
    repeat: int = 0
    """How many passes it makes from one end to the other; 0 is for ever."""
    order: tuple[int, ...] = ()
    """Its frames, if they are not simply `first` to `last`."""


@attrs.frozen
class Sheet:
    """What a sprite's files say about its frames. Only the parts that can change play are compared."""

    milliseconds: tuple[int, ...] = ()
    """The duration of each frame that a GIF or a JSON file defines. A plain PNG has none."""
    tags: tuple[Tag, ...] = ()
    size: Pair | None = attrs.field(default=None, eq=False)
    """Of the whole image. It is unknown in a replay or a pack."""
    is_gif: bool = attrs.field(default=False, eq=False)
    refused: Mapping[str, str] = attrs.field(factory=dict, eq=False)
    """The tags that a scene may not play, each with the reason."""

    def durations(self, frames: Sequence[int]) -> list[float]:
        """Of some of its frames, in seconds."""
        return [self.milliseconds[frame % len(self.milliseconds)] / 1000 for frame in frames]

    def clip(self, tag: Tag | None = None, loop: bool = True) -> Clip[int]:
        """A tag's frames, or all of them."""
        tag = tag or Tag("", 0, len(self.milliseconds) - 1)
        frames = list(tag.order or range(tag.first, tag.last + 1))
        if tag.direction.endswith("reverse"):
            frames.reverse()
        if tag.direction.startswith("pingpong") and len(frames) > 1:
            # Each direction counts as one repeat, and the frame where it turns is shown once.
            steps = 1 + (len(frames) - 1) * (tag.repeat or 2)
            frames += frames[-2:0:-1]
        else:
            steps = len(frames) * (tag.repeat or 1)
        return Clip(frames, self.durations(frames), math.inf if loop and not tag.repeat else steps)


UNKNOWN_SHEET = Sheet()


class Texture(str):
    """A sprite's name, with the Sheet that the loader read, so that spawning a node reads no file.

    It compares and hashes as the plain name does.
    """

    sheet: Sheet

    def __new__(cls, name: str, sheet: Sheet = UNKNOWN_SHEET) -> Self:
        texture = super().__new__(cls, name)
        texture.sheet = sheet
        return texture

    def __deepcopy__(self, memo: object) -> Self:
        return self


def sheet_of(name: object) -> Sheet:
    """The Sheet of a name that came from the loader."""
    return name.sheet if isinstance(name, Texture) else UNKNOWN_SHEET


def with_sheets(properties: Mapping[str, object]) -> dict[str, object]:
    """Properties in a form that also differs when a sheet's durations or tags do, for live reload."""
    return {name: (value, sheet_of(value)) for name, value in properties.items()}
