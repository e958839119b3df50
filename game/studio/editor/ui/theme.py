"""The editor's colours, fonts and spacing."""

import contextlib
import functools
from pathlib import Path

import imgui_bundle
from imgui_bundle import ImVec2, ImVec4, imgui

from engine.assets.faces import system_font

FONTS = Path(imgui_bundle.__file__).parent / "assets" / "fonts"
FONT_SIZE = 15.0
SCRIPTS = "ếΩЖԱაאعܐހकকਕકକகకಕകකกກཀကកᠠሀᎠᐁⵣあ中们體한★→"
"""A letter of each script, and some symbols. The system's fonts for these fill the gaps in ours."""


def rgb(code: int, alpha: float = 1.0) -> ImVec4:
    return ImVec4((code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha)


def faded(color: ImVec4, alpha: float) -> ImVec4:
    return ImVec4(color.x, color.y, color.z, alpha)


def packed(color: ImVec4, alpha: float = 1.0) -> int:
    """A colour as the integer that a draw list takes."""
    return imgui.color_convert_float4_to_u32(faded(color, color.w * alpha))


BACK = rgb(0x12141A)
PANEL = rgb(0x1D2029)
FIELD = rgb(0x2A2E3B)
RAISED = rgb(0x373D4E)
TEXT = rgb(0xDDE1EA)
DIM = rgb(0x8E96A9)
ACCENT = rgb(0x62A8FF)
CHOSEN = rgb(0xFFB454)
GOOD = rgb(0x7BD88F)
WARNING = rgb(0xF2CC60)
MISTAKE = rgb(0xFF7B7B)
_DEEP_ACCENT = rgb(0x2F5591)
_CLEAR = rgb(0, 0)

_COLORS = (
    (TEXT, "text"),
    (DIM, "text_disabled"),
    (BACK, "window_bg menu_bar_bg"),
    (rgb(0x232733), "popup_bg"),
    (_CLEAR, "child_bg scrollbar_bg tab tab_dimmed border_shadow"),
    (FIELD, "frame_bg title_bg title_bg_active tab_selected tab_dimmed_selected"),
    (FIELD, "table_header_bg table_border_light"),
    (RAISED, "frame_bg_hovered button border separator scrollbar_grab"),
    (RAISED, "tab_hovered header_hovered table_border_strong"),
    (rgb(0x475068), "frame_bg_active button_hovered scrollbar_grab_hovered"),
    (_DEEP_ACCENT, "header header_active button_active scrollbar_grab_active text_selected_bg"),
    (
        ACCENT,
        "check_mark slider_grab slider_grab_active tab_selected_overline drag_drop_target plot_histogram",
    ),
    (rgb(0, 0.55), "modal_window_dim_bg"),
)


def apply(scale: float) -> None:
    """Style a new ImGui context. `scale` is above 1 on a high-DPI screen."""
    style = imgui.get_style()
    for color, names in _COLORS:
        for name in names.split():
            style.set_color_(imgui.Col_[name], color)
    style.window_padding = ImVec2(8, 8)
    style.frame_padding = ImVec2(7, 4)
    style.item_spacing = ImVec2(6, 5)
    style.indent_spacing = 14
    style.scrollbar_size = 11
    style.frame_rounding = 4
    style.grab_rounding = 4
    style.tab_rounding = 4
    style.window_rounding = 6
    style.child_rounding = 6
    style.popup_rounding = 6
    style.separator_text_border_size = 1
    style.scale_all_sizes(scale)
    style.font_size_base = FONT_SIZE
    style.font_scale_dpi = scale
    fonts = imgui.get_io().fonts
    fonts.add_font_from_file_ttf(str(FONTS / "Roboto" / "Roboto-Regular.ttf"), FONT_SIZE)
    icons = imgui.ImFontConfig()
    icons.merge_mode = True
    icons.glyph_min_advance_x = FONT_SIZE
    fonts.add_font_from_file_ttf(str(FONTS / "Font_Awesome_6_Free-Solid-900.otf"), FONT_SIZE - 2, icons)
    _merge_system_fonts()
    fonts.add_font_from_file_ttf(str(FONTS / "Inconsolata-Medium.ttf"), FONT_SIZE)
    _merge_system_fonts()


def _merge_system_fonts() -> None:
    """Have the font that was added last fall back on the system's."""
    for path, index in _system_fonts():
        config = imgui.ImFontConfig()
        config.merge_mode = True
        config.font_no = index
        # ImGui raises this for a font that it cannot read.
        with contextlib.suppress(RuntimeError):
            imgui.get_io().fonts.add_font_from_file_ttf(path, FONT_SIZE, config)


@functools.cache
def _system_fonts() -> list[tuple[str, int]]:
    return list(dict.fromkeys(filter(None, map(system_font, SCRIPTS))))


def code_font() -> imgui.ImFont:
    """The monospace font."""
    return imgui.get_io().fonts.fonts[1]


def em(count: float = 1.0) -> float:
    """A length in font heights, which scales with the screen's DPI."""
    return count * imgui.get_font_size()
