"""Tells type checkers of the fields that convert what is assigned to them, as a pair to a Vec2."""

from typing import TYPE_CHECKING, Generic, TypeVar

from engine.core.color import Color
from engine.core.geometry import Vec2

Stored = TypeVar("Stored")
Given = TypeVar("Given")

if TYPE_CHECKING:

    class _Converted(Generic[Stored, Given]):
        def __get__(self, node: object, owner: type) -> Stored: ...
        def __set__(self, node: object, value: Stored | Given) -> None: ...

    Vec2Field = _Converted[Vec2, tuple[float, float]]
    ColorField = _Converted[Color, str]
else:
    Vec2Field = Vec2
    ColorField = Color
