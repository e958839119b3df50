"""Where the frames of a sheet are, and how long each is shown. None of it reads a file."""

from collections.abc import Mapping
from typing import NamedTuple, Self

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""
Pair = tuple[int, int]


class Cut(NamedTuple):
    """One frame of a grid. Frames count across from the start of `row`, and then down."""

    frame: int = 0
    row: int = 0
    grid: Pair = (1, 1)
    """Columns and rows. With a `size`, there are as many as fit."""
    size: Pair | None = None
    margin: int = 0
    spacing: int = 0
    span: Pair = (1, 1)
    """How many cells it takes, across and down."""

    def fit(self, image: Pair) -> tuple[Pair, Pair]:
        """The columns and rows in an image of a size, and the size of each cell."""
        width, height = (side - 2 * self.margin + self.spacing for side in image)
        if self.size is None:
            return self.grid, (width // self.grid[0] - self.spacing, height // self.grid[1] - self.spacing)
        # As in Tiled, a margin may be missing on the far sides.
        columns = (width + self.margin) // (self.size[0] + self.spacing)
        rows = (height + self.margin) // (self.size[1] + self.spacing)
        return (max(columns, 0), max(rows, 0)), self.size

    def box(self, image: Pair) -> Box:
        (columns, rows), (width, height) = self.fit(image)
        columns = max(columns, 1)
        row, column = divmod((self.row * columns + self.frame) % (columns * max(rows, 1)), columns)
        left = self.margin + column * (width + self.spacing)
        top = self.margin + row * (height + self.spacing)
        return left, top, left + max(width, 1) * self.span[0], top + max(height, 1) * self.span[1]

    def takes_own(self, count: int) -> bool:
        """Whether it agrees with a file that says itself that it has so many frames."""
        is_plain = not (self.size or self.margin or self.spacing)
        return is_plain and self.grid[0] * self.grid[1] in (1, count)


class Tag(NamedTuple):
    """A named run of frames, as Aseprite has it."""

    name: str
    first: int
    last: int
    direction: str = "forward"
    repeat: int = 0
    """How many times it goes from one end to the other; 0 is for ever."""
    order: tuple[int, ...] = ()
    """Its frames, if they are not all those from `first` to `last` in turn."""


class Timing(NamedTuple):
    """All of a GIF or of a sheet's JSON that can change play."""

    milliseconds: tuple[int, ...]
    tags: tuple[Tag, ...] = ()

    def frame_at(self, seconds: float) -> int:
        """The frame shown so long after the start, when all of them loop."""
        left = seconds * 1000 % sum(self.milliseconds)
        for frame, length in enumerate(self.milliseconds):
            left -= length
            if left < 0:
                return frame
        return 0


class Texture(str):
    """A sprite's name, with what the loader learnt from its file. So nodes that spawn read nothing."""

    size: Pair | None
    """Unknown in a replay or a pack."""
    timing: Timing | None
    is_gif: bool
    refused: Mapping[str, str]
    """The tags that a scene may not play, each with the reason."""

    def __new__(
        cls,
        name: str,
        size: Pair | None = None,
        timing: Timing | None = None,
        is_gif: bool = False,
        refused: Mapping[str, str] | None = None,
    ) -> Self:
        texture = super().__new__(cls, name)
        texture.size = size
        texture.timing = timing
        texture.is_gif = is_gif
        texture.refused = refused or {}
        return texture

    def __eq__(self, other: object) -> bool:
        # Live reload makes a node again if its properties differ, and new times must count.
        is_retimed = isinstance(other, Texture) and other.timing != self.timing
        return not is_retimed and str.__eq__(self, other) is True

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__

    def __deepcopy__(self, memo: object) -> Self:
        return self
