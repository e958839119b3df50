"""Colours, and the palette that scene files can name."""

from typing import NamedTuple

from engine.core.geometry import new_tuple

BRIGHTEST = 2.0
"""A tint or a tween may go a little past 1. More than this was meant as a number out of 255."""


class _Channels(NamedTuple):
    r: float
    """Red."""
    g: float
    """Green."""
    b: float
    """Blue."""
    a: float
    """Opacity."""


class Color(_Channels):
    """Red, green, blue and opacity, each from 0 to 1. `*` tints it by a colour, or scales it by a number."""

    __slots__ = ()

    def __new__(cls, r: float, g: float, b: float, a: float = 1.0) -> "Color":
        if max(r, g, b, a) > BRIGHTEST:
            raise ValueError(
                f"a Color's parts run from 0 to 1; for 0 to 255, use Color.from_bytes({r}, {g}, {b})"
            )
        return new_tuple(cls, (r, g, b, a))

    @classmethod
    def from_bytes(cls, r: int, g: int, b: int, a: int = 255) -> "Color":
        """From parts that run from 0 to 255."""
        return cls(r / 255, g / 255, b / 255, a / 255)

    @classmethod
    def parse(cls, text: str) -> "Color":
        """Read a palette name in any case, `#rgb`, `#rrggbb` or `#rrggbbaa`."""
        name = text.strip().lower().replace("grey", "gray")
        digits = PALETTE.get(name, name).removeprefix("#")
        if len(digits) == 3 and name.startswith("#"):
            digits = "".join(digit * 2 for digit in digits)
        if len(digits) not in (6, 8) or not digits.isalnum():
            raise ValueError(f"{text!r} is not a colour")
        return cls.from_bytes(*bytes.fromhex(digits))

    def faded(self, opacity: float) -> "Color":
        """The same colour with its opacity multiplied."""
        return new_tuple(Color, (self.r, self.g, self.b, self.a * opacity))

    def times(self, other: "Color") -> "Color":
        """Tinted by another colour."""
        return new_tuple(Color, (self.r * other.r, self.g * other.g, self.b * other.b, self.a * other.a))

    def __mul__(self, factor: "float | Color") -> "Color":  # type: ignore[override]
        other = factor if isinstance(factor, Color) else new_tuple(Color, (factor,) * 4)
        return self.times(other)

    def __rmul__(self, factor: float) -> "Color":  # type: ignore[override]
        return self * factor

    def __add__(self, other: "Color") -> "Color":  # type: ignore[override]
        return new_tuple(Color, [own + added for own, added in zip(self, other, strict=True)])

    def __str__(self) -> str:
        code = "#" + bytes(round(min(max(part, 0), 1) * 255) for part in self).hex()
        code = code.removesuffix("ff")
        return next((name for name, known in PALETTE.items() if known == code), code)


PALETTE = {
    "black": "#0b0a14",
    "night": "#16142b",
    "navy": "#232046",
    "indigo": "#35346b",
    "slate": "#55578a",
    "gray": "#8588b0",
    "silver": "#bcc0dc",
    "white": "#ffffff",
    "maroon": "#5c1a3a",
    "crimson": "#a8233f",
    "red": "#f0424f",
    "salmon": "#ff8f85",
    "rust": "#a84a24",
    "orange": "#f5862c",
    "gold": "#ffc23d",
    "yellow": "#ffe85c",
    "cream": "#fff4cf",
    "forest": "#17493f",
    "moss": "#238a4f",
    "green": "#4fd65f",
    "mint": "#b4f7a8",
    "ocean": "#1f3f9e",
    "blue": "#3a86ff",
    "cyan": "#5ce1f5",
    "teal": "#1d8a99",
    "plum": "#45206b",
    "purple": "#8a3fd1",
    "magenta": "#e04fc4",
    "pink": "#ffa8dc",
    "umber": "#38211f",
    "brown": "#6b3f2c",
    "tan": "#b07a4c",
    "peach": "#f2bc8f",
}

WHITE = Color.parse("white")
"""Pure white; as a tint, it changes nothing."""
BLACK = Color.parse("black")
"""The palette's darkest colour."""
