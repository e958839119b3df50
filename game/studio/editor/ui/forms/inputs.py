"""The widgets of single values. Each fills a width, and returns the new value, or None for no change."""

import math
from typing import Any

from imgui_bundle import ImVec4, imgui

from engine.assets import limits
from engine.core.color import PALETTE, WHITE, Color
from engine.core.geometry import Rect, clamp
from engine.modules.editing.values import as_data, text_of
from engine.scenes.scalars import SWITCH
from game.studio.editor.forms.shapes import limits_of, number_in, step_of
from game.studio.editor.forms.slots import Slot
from game.studio.editor.ui import pictures, theme, widgets
from game.studio.editor.ui.theme import em

MIXED = "mixed"
MAX_BAR = 1000
"""A wider range gets no bar, which would always look empty."""
MAX_LINES = 14
SWATCHES_ACROSS = 11


def switch(slot: Slot, width: float) -> bool | None:
    is_changed, value = imgui.checkbox(f"##{slot.key}", SWITCH.get(text_of(slot.value).lower(), False))
    if slot.is_mixed:
        imgui.same_line()
        widgets.text(MIXED, theme.DIM)
    return value if is_changed else None


def number(slot: Slot, width: float, prefix: str = "") -> float | None:
    """A number field: drag it, or click and type."""
    low, high = (clamp(each, -limits.NUMBER, limits.NUMBER) for each in limits_of(slot.shape))
    old = number_in(slot.value)
    step = step_of(slot.shape, _usual(slot))
    is_whole = slot.shape.base is int
    imgui.set_next_item_width(width)
    # ImGui's own limits would clamp an out-of-range value on a mere click.
    is_changed, value = imgui.drag_float(
        f"##{slot.key}",
        old,
        step,
        format=MIXED if slot.is_mixed else "%.0f" if is_whole else "%.7g",
        # When ImGui does the rounding, it keeps the remainder of a slow drag.
        flags=0 if is_whole else imgui.SliderFlags_.no_round_to_format,
    )
    box = pictures.item_box()
    canvas = imgui.get_window_draw_list()
    if 0 < high - low <= MAX_BAR:
        end = box.left + 3 + (box.size.x - 6) * clamp((old - low) / (high - low), 0, 1)
        canvas.add_rect_filled(
            (box.left + 3, box.bottom - 2), (end, box.bottom), theme.packed(theme.ACCENT, 0.7)
        )
    if prefix and not imgui.is_item_active() and width > em(4):
        canvas.add_text(
            (box.left + em(0.35), box.top + imgui.get_style().frame_padding.y),
            theme.packed(theme.DIM, 0.7),
            prefix,
        )
    if not is_changed or not math.isfinite(value):
        return None
    is_dragged = imgui.is_mouse_down(0)
    value = round(value, 3) if is_dragged else float(f"{value:.7g}")
    return clamp(round(value) if is_whole else value, low, high)


def _usual(slot: Slot) -> Any:
    """The typical value of a slot. A component of a pair uses the pair's default."""
    whole = slot.parent.field.default if slot.parent else None
    return whole[0] if isinstance(whole, list) and whole else slot.field.default


def text(slot: Slot, width: float) -> str | None:
    old = "" if slot.is_empty or slot.is_mixed or isinstance(slot.value, dict | list) else text_of(slot.value)
    if "\n" in old or (slot.field.name == "text" and not slot.is_mixed):
        flags = imgui.InputTextFlags_.ctrl_enter_for_new_line
        is_changed, value = imgui.input_text_multiline(f"##{slot.key}", old, (width, _height_of(old)), flags)
        widgets.tooltip("" if imgui.is_item_active() else "Ctrl+Enter starts a new line.")
    else:
        imgui.set_next_item_width(width)
        is_changed, value = imgui.input_text_with_hint(f"##{slot.key}", MIXED * slot.is_mixed, old)
    return value if is_changed else None


def rows(slot: Slot, width: float) -> str | list[str] | None:
    is_list = isinstance(slot.value, list)
    old = "\n".join(map(text_of, slot.value)) if is_list else text_of(slot.value)
    imgui.push_font(theme.code_font(), 0)
    is_changed, value = imgui.input_text_multiline(f"##{slot.key}", old, (width, _height_of(old)))
    imgui.pop_font()
    if not is_changed:
        return None
    return value.rstrip("\n").split("\n") if is_list and slot.value else value


def _height_of(words: str) -> float:
    return imgui.get_text_line_height() * min(MAX_LINES, words.count("\n") + 2) + em(0.7)


def color(slot: Slot, width: float) -> str | None:
    """A colour field: one from the palette, or a custom one."""
    try:
        old = Color.parse(text_of(slot.value))
    except ValueError:
        old = WHITE
    is_clicked, swatch = field_button(
        slot, MIXED if slot.is_mixed else text_of(slot.value), width, has_picture=True
    )
    imgui.get_window_draw_list().add_rect_filled(swatch[:2], swatch[2:], theme.packed(ImVec4(*old)), 3)
    if is_clicked:
        imgui.open_popup(f"color:{slot.key}")
    if not imgui.begin_popup(f"color:{slot.key}"):
        return None
    new = None
    for index, name in enumerate(PALETTE):
        if index % SWATCHES_ACROSS:
            imgui.same_line(0, 2)
        if imgui.color_button(name, ImVec4(*Color.parse(name)), imgui.ColorEditFlags_.no_tooltip):
            new = name
            imgui.close_current_popup()
        widgets.tooltip(name)
    imgui.set_next_item_width(SWATCHES_ACROSS * (imgui.get_frame_height() + 2) - 2)
    flags = (
        imgui.ColorEditFlags_.alpha_bar
        | imgui.ColorEditFlags_.no_side_preview
        | imgui.ColorEditFlags_.display_hex
    )
    is_changed, parts = imgui.color_picker4("##Any colour", list(old), flags)
    if is_changed:
        new = as_data(Color(*parts))
    imgui.end_popup()
    return new


def field_button(
    slot: Slot, words: str, width: float, has_picture: bool = False, color: ImVec4 = theme.TEXT
) -> tuple[bool, Rect]:
    """A button that looks like a drop-down. Returns whether it was clicked, and the box for its picture."""
    imgui.push_style_color(imgui.Col_.button, theme.FIELD)
    is_clicked = imgui.button(f"##{slot.key}", (width, 0))
    imgui.pop_style_color()
    box = pictures.item_box()
    picture = box._replace(right=box.left + box.size.y).grown(-3)
    left = picture.right + em(0.4) if has_picture else box.left + imgui.get_style().frame_padding.x
    top = box.top + imgui.get_style().frame_padding.y
    canvas = imgui.get_window_draw_list()
    canvas.add_text(
        (left, top), theme.packed(color), widgets.fitted(words, box.right - em(1.2) - left, keeps_end=True)
    )
    canvas.add_text((box.right - em(1.1), top), theme.packed(theme.DIM), widgets.icon("caret_down"))
    return is_clicked, picture


def flat_button(name: str, symbol: str, tip: str = "", color: ImVec4 = theme.DIM) -> bool:
    """A square icon with no frame until it is hovered."""
    side = imgui.get_frame_height()
    imgui.push_style_color(imgui.Col_.button, theme.faded(color, 0))
    imgui.push_style_color(imgui.Col_.text, color)
    imgui.push_style_var(imgui.StyleVar_.frame_padding, (0, imgui.get_style().frame_padding.y))
    is_clicked = imgui.button(f"{widgets.icon(symbol)}###{name}", (side, side))
    imgui.pop_style_var()
    imgui.pop_style_color(2)
    widgets.tooltip(tip)
    return is_clicked
