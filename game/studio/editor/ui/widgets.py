"""Small parts that several panels use."""

import contextlib
from collections.abc import Iterator

from imgui_bundle import ImVec4, icons_fontawesome_6, imgui

from game.studio.editor.forms.wording import with_quotes
from game.studio.editor.ui import theme
from game.studio.editor.ui.theme import em


def icon(name: str) -> str:
    """One of Font Awesome 6, such as `play` or `floppy_disk`, as text."""
    return str(getattr(icons_fontawesome_6, f"ICON_FA_{name.upper()}"))


def text(words: str, color: ImVec4 = theme.TEXT, wrap: bool = False) -> None:
    imgui.push_style_color(imgui.Col_.text, color)
    imgui.push_text_wrap_pos(0 if wrap else -1)
    imgui.text_unformatted(with_quotes(words))
    imgui.pop_text_wrap_pos()
    imgui.pop_style_color()


def hint(words: str) -> None:
    """A dim paragraph."""
    text(words, theme.DIM, wrap=True)


def fitted(words: str, width: float, keeps_end: bool = False) -> str:
    """Shorten text to a width. A name keeps its end, which says more than its folders."""
    words = words.partition("\n")[0]
    if imgui.calc_text_size(words[:200]).x <= width:
        return words
    words = words[-200:] if keeps_end else words[:200]
    while words and imgui.calc_text_size(f"{words}…").x > width:
        words = words[1:] if keeps_end else words[:-1]
    return f"…{words}" if keeps_end else f"{words}…"


def tooltip(words: str) -> None:
    """Give the last item a tooltip."""
    if words and imgui.begin_item_tooltip():
        imgui.push_text_wrap_pos(em(26))
        imgui.text_unformatted(with_quotes(words))
        imgui.pop_text_wrap_pos()
        imgui.end_tooltip()


def button(label: str, symbol: str = "", tip: str = "", enabled: bool = True, is_on: bool = False) -> bool:
    """A button with an icon before its label. `is_on` highlights a default button or an active switch."""
    imgui.begin_disabled(not enabled)
    imgui.push_style_color(
        imgui.Col_.button, imgui.get_style_color_vec4(imgui.Col_.header if is_on else imgui.Col_.button)
    )
    hovered = imgui.get_style_color_vec4(imgui.Col_.button_hovered)
    imgui.push_style_color(imgui.Col_.button_hovered, theme.faded(theme.ACCENT, 0.6) if is_on else hovered)
    gap = "" if label.startswith("##") else " "
    is_clicked = imgui.button(f"{icon(symbol)}{gap}{label}" if symbol else label)
    imgui.pop_style_color(2)
    imgui.end_disabled()
    tooltip(tip)
    return is_clicked


def icon_button(name: str, symbol: str, tip: str = "", enabled: bool = True, is_on: bool = False) -> bool:
    """An icon alone. Its name is its tooltip, unless it has a `tip`."""
    return button(f"##{name}", symbol, tip or name, enabled, is_on)


def gap() -> None:
    """Leave a gap between two groups of buttons in a row."""
    imgui.same_line(0, em(1.1))


@contextlib.contextmanager
def panel(name: str, width: float = 0, height: float = 0) -> Iterator[None]:
    imgui.push_style_color(imgui.Col_.child_bg, theme.PANEL)
    imgui.begin_child(name, (width, height), imgui.ChildFlags_.always_use_window_padding)
    imgui.pop_style_color()
    yield
    imgui.end_child()


def matches(search: str, name: str) -> bool:
    """Whether a name has each word of a search."""
    return all(word in name.lower() for word in search.lower().split())


def search_field(name: str, search: str, hint: str = "", width: float = -1, is_first: bool = False) -> str:
    """With `is_first`, it gets the focus when its window opens."""
    if is_first and imgui.is_window_appearing():
        imgui.set_keyboard_focus_here()
    imgui.set_next_item_width(width)
    return imgui.input_text_with_hint(f"##{name}", hint or name, search)[1]


def arrow_step() -> int:
    """1 if Down was just pressed, and -1 for Up."""
    return imgui.is_key_pressed(imgui.Key.down_arrow) - imgui.is_key_pressed(imgui.Key.up_arrow)
