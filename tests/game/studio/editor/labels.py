"""Notes where each ImGui widget is drawn, so that a test can find it by its label."""

import functools
import re

from imgui_bundle import imgui

WIDGETS = re.compile(
    r"(small_|invisible_|image_|color_|arrow_|radio_)?button|checkbox|selectable|menu_item(_simple)?|combo"
    r"|begin_(menu|combo|tab_item)|collapsing_header|tree_node(_ex)?|(input|drag|slider)_\w+|color_(edit|picker)\d"
)
TEXTS = ("text", "text_unformatted", "text_wrapped", "text_disabled", "separator_text")
ICONS = re.compile("[\ue000-\uf8ff]")
widgets = []
"""Of the last frame: each one's label and its box on the screen."""
texts = []


@functools.cache
def install():
    for name in dir(imgui):
        if WIDGETS.fullmatch(name):
            setattr(imgui, name, _noting(getattr(imgui, name), name))
    for name in TEXTS:
        setattr(imgui, name, _reading(getattr(imgui, name)))
    new_frame = imgui.new_frame
    imgui.new_frame = lambda: (widgets.clear(), texts.clear(), new_frame())


def names_of(label):
    """A widget answers to its whole label, to what shows of it without icons, and to its part after `##`."""
    shown, _, hidden = label.partition("##")
    return {label, ICONS.sub("", shown).strip(), hidden.lstrip("#")} - {""}


def find(noted, name, index=-1):
    """By default the last that was drawn, which is the one in a dialog if there is one."""
    found = [each for each in noted if name in names_of(each[0])]
    assert found, f"no widget {name!r} among {[label for label, *_ in noted]}"
    return found[index]


def _noting(widget, name):
    def call(label, *arguments, **settings):
        start = imgui.get_cursor_screen_pos()
        window = imgui.internal.get_current_window()
        result = widget(label, *arguments, **settings)
        first, last = imgui.get_item_rect_min(), imgui.get_item_rect_max()
        if name == "begin_combo" and result:
            first, last = start, start + (20, 20)
        if isinstance(label, str):
            widgets.append((label, (first.x, first.y, last.x, last.y), window))
        return result

    return call


def _reading(widget):
    def call(words, *arguments):
        texts.append(words)
        return widget(words, *arguments)

    return call
