import contextlib
import math
import re
from collections.abc import Iterator
from typing import Annotated, ClassVar, NamedTuple

from engine.assets.folders import Folders, OutsideFolders
from engine.assets.fonts import Font, outline_font, pixel_font
from engine.assets.media import BadAsset
from engine.core.canvas import FONT_SIZE, Align, Canvas
from engine.core.checks import checks
from engine.core.color import WHITE, Color
from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.node2d import Node2D
from engine.core.properties import (
    FONT,
    Flaw,
    FontName,
    NonNegative,
    Positive,
    Range,
    exposed,
    prop,
    state,
)
from engine.core.traits import Traits
from engine.core.tween import EASINGS
from engine.scenes.errors import quoted
from engine.scenes.library import Library

TextSize = Annotated[int, Range(1, 16)]
FontSize = Annotated[int, Range(4, 128)]
PLATE_MARGIN = Vec2(4, 1)
POINTS = re.compile(r"\+[0-9]{1,30}")


class Label(Node2D):
    """Text in the pixel font or one of your own. Characters that it lacks come from a system font."""

    text: str = prop("", "The text. Its top is at its position.")
    color: Color = prop(WHITE, "The colour of the text.")
    align: Align = prop("left", "Which part of each line is at its position.")
    size: TextSize = prop(1, "A whole multiple of the font's own size.")
    wrap: NonNegative = prop(0.0, "The width in pixels at which lines break; 0 for none.")
    shadow: bool = prop(True, "Whether it has a dark shadow.")
    font: FontName = prop("", "A TTF or OTF in fonts/, without its suffix; by default, the pixel font.")
    font_size: FontSize | None = prop(None, f"The size of its `font` in pixels; by default, {FONT_SIZE}.")

    node_traits: ClassVar[Traits] = Traits(is_decoration=True)
    drawn_fields: ClassVar[tuple[str, ...]] = (
        "text", "color", "align", "size", "wrap", "shadow", "font", "font_size",
    )  # fmt: skip

    @exposed
    def set_text(self, text: str) -> None:
        """Set `text`."""
        self.text = text

    def measure(self) -> Vec2:
        """The width and height of its text. It needs no window, but with a `font` it must be in a tree."""
        folders = Folders()
        if self.is_inside_tree:
            with contextlib.suppress(LookupError):
                folders = self.tree.get(Library).folders
        font = _own_font(self, folders) if self.font else pixel_font(folders)
        if font is None:
            raise LookupError(f"this Label is in no tree that can read {quoted(self.font)} in fonts/")
        return font.measure(str(self.text), self.wrap / self.size) * self.size

    def flaws(self) -> Iterator[Flaw]:
        if self.font_size is not None and not self.font:
            yield Flaw("`font_size` needs a `font`; for the pixel font, use `size`", ("font_size",))

    def _is_still(self) -> bool:
        # Any other object may read differently in the next frame.
        return isinstance(self.text, str | int | float)

    def draw(self, canvas: Canvas) -> None:
        font = (self.font, self.font_size or FONT_SIZE)
        canvas.text(str(self.text), ZERO, self.color, self.align, self.size, self.wrap, self.shadow, *font)

    def extent(self, canvas: Canvas) -> Rect:
        font = (self.font, self.font_size or FONT_SIZE)
        width, height = canvas.text_size(str(self.text), self.wrap / self.size, *font) * self.size
        left = {"left": 0, "center": -width / 2, "right": -width}[self.align]
        return Rect(left, 0, left + width, height)


class _Popup(NamedTuple):
    text: str
    at: Vec2
    color: Color
    size: int
    started_at: float


class FloatingText(Node2D):
    """Shows short texts, such as points, that rise and fade."""

    lifetime: Positive = prop(0.9, "Seconds that each text lasts.")
    rise: float = prop(16.0, "Pixels that each text climbs.")
    plate: Color = prop(Color(0, 0, 0, 0), "Fills a framed plate behind each text; give it an opacity.")
    merge_within: NonNegative = prop(
        0.0, "Points, as in `+40`, take in those that are showing within this many pixels, and show the sum."
    )

    drawn_fields: ClassVar[tuple[str, ...]] = ()

    shown: list[_Popup] = state(factory=list)
    """The texts that are showing, oldest first."""
    _clock: float = state(0.0)

    @exposed
    def pop_up(self, text: str, at: Vec2 = ZERO, color: Color = WHITE, size: TextSize = 1) -> None:
        """Show a text, centred on a point."""
        popup = _Popup(str(text), Vec2(*at), color, size, self._clock)
        if self.merge_within and POINTS.fullmatch(popup.text):
            popup = self._merged(popup)
        self.shown.append(popup)
        self.queue_redraw()

    def _merged(self, popup: _Popup) -> _Popup:
        """Remove the points that are near new ones, and return the sum."""
        total = int(popup.text)
        for each in list(self.shown):
            if POINTS.fullmatch(each.text) and math.dist(each.at, popup.at) <= self.merge_within:
                self.shown.remove(each)
                total += int(each.text)
        return popup._replace(text=f"+{total}")

    def process(self, delta: float) -> None:
        self._clock += delta
        while self.shown and self._clock - self.shown[0].started_at >= self.lifetime:
            del self.shown[0]

    def _is_still(self) -> bool:
        return not self.shown

    def draw(self, canvas: Canvas) -> None:
        for text, at, color, size, started_at in self.shown:
            age = (self._clock - started_at) / self.lifetime
            top = at - (0, 6 * size + self.rise * EASINGS["out"](age))
            opacity = min(1.0, 4 * (1 - age))
            if self.plate.a:
                width, height = canvas.text_size(text) * size
                box = Rect(-width / 2, 0, width / 2, height).moved(top).grown(*PLATE_MARGIN)
                canvas.rect(box, self.plate.faded(opacity))
                canvas.outline(box, color.faded(opacity))
            canvas.text(text, top, color.faded(opacity), "center", size)


@checks(Label, given=Folders)
def _font_has_the_characters(label: Label, folders: Folders) -> Iterator[Flaw]:
    font = _own_font(label, folders) if label.font else None
    if font and (lacking := "".join(font.lacking(str(label.text)))):
        cause = f"the font {quoted(label.font)} lacks {quoted(lacking)}"
        yield Flaw(
            f"{cause}, so each player's system chooses one, or shows a box", ("text",), is_warning=True
        )


def _own_font(label: Label, folders: Folders) -> Font | None:
    with contextlib.suppress(BadAsset, OutsideFolders):
        if path := folders.find(FONT.folder, label.font, *FONT.suffixes):
            return outline_font(path, label.font_size or FONT_SIZE)
    return None
