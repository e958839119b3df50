"""The editor's window: its menus and its panels, and the places where more can be added."""

import math
from collections.abc import Callable
from typing import Protocol

from imgui_bundle import imgui

from engine.assets.folders import shown
from engine.core.geometry import clamp
from engine.core.output import Speaker
from engine.editor.model import Editor
from engine.editor.ui import keys, theme, widgets
from engine.editor.ui.pictures import Pictures, Textures
from engine.editor.ui.text_panel import TextPanel, draw_mistakes
from engine.editor.ui.theme import em
from engine.editor.ui.tree_panel import TreePanel
from engine.editor.ui.viewport import Viewport

Draw = Callable[[], None]
_BARE = (
    imgui.WindowFlags_.no_decoration
    | imgui.WindowFlags_.no_move
    | imgui.WindowFlags_.no_bring_to_front_on_focus
    | imgui.WindowFlags_.no_scroll_with_mouse
)


class Devices(Protocol):
    """The backend's window. A test that has none gives its own."""

    @property
    def textures(self) -> Textures: ...

    def sound(self, speaker: Speaker, delta: float) -> None: ...

    def silence(self) -> None: ...


def new_context(scale: float) -> None:
    imgui.set_current_context(imgui.create_context())
    io = imgui.get_io()
    io.set_ini_filename("")
    # A blinking cursor would need frames while nothing happens.
    io.config_input_text_cursor_blink = False
    theme.apply(scale)


class EditorUi:
    """Draws one frame at a time, into the current ImGui context."""

    def __init__(self, editor: Editor, devices: Devices) -> None:
        self.editor = editor
        self.devices = devices
        self.pictures = Pictures(editor, devices.textures)
        self.viewport = Viewport(editor, self.pictures)
        self.side_tabs: dict[str, Draw] = {}
        self.bottom_tabs: dict[str, Draw] = {"Mistakes": lambda: draw_mistakes(editor)}
        self.toolbar: list[Draw] = []
        self.each_frame: list[Draw] = []
        """Called before the panels are drawn, whichever tabs show."""
        self.on_exit: list[Callable[[], None]] = []
        self.is_done = False
        self.wait = math.inf
        """Seconds until the next frame is needed, if the user does nothing."""
        self._tree = TreePanel(editor, self.pictures, self.viewport)
        self._text = TextPanel(editor)
        self._wanted_tabs: set[str] = set()
        self._shares = {"left": 0.17, "right": 0.25, "bottom": 0.3, "text": 0.5}

    @property
    def title(self) -> str:
        file = self.editor.current
        return f"{'*' * bool(self.editor.unsaved)}{file.path.name} - Editor" if file else "Editor"

    def wake(self, seconds: float = 0.0) -> None:
        """Ask for another frame. Whatever moves by itself asks again in each frame."""
        self.wait = min(self.wait, seconds)

    def show_tab(self, name: str) -> None:
        self._wanted_tabs.add(name)
        self.wake()

    def ask_to_close(self) -> None:
        self.is_done = True

    def poll(self) -> bool:
        """Look at the files, and return whether there is anything new to show."""
        return False

    def frame(self) -> None:
        self.wait = math.inf
        editor = self.editor
        editor.refresh()
        version = editor.version
        imgui.set_next_window_pos((0, 0))
        imgui.set_next_window_size(imgui.get_io().display_size)
        imgui.push_style_var(imgui.StyleVar_.window_rounding, 0)
        imgui.push_style_var(imgui.StyleVar_.window_border_size, 0)
        imgui.begin("Editor", flags=_BARE)
        imgui.pop_style_var(2)
        if editor.current is not None:
            for call in self.each_frame:
                call()
            self._draw_toolbar()
            self._draw_panels()
        widgets.text(
            editor.message or shown(editor.folder), theme.MISTAKE if editor.is_refusal else theme.DIM
        )
        imgui.end()
        if editor.version != version:
            self.wake()

    def _draw_toolbar(self) -> None:
        editor = self.editor
        if widgets.button("Save", "floppy_disk", enabled=bool(editor.unsaved)) or keys.is_pressed("Ctrl+S"):
            editor.save()
        imgui.same_line()
        if widgets.icon_button("Undo", "rotate_left") or keys.is_pressed("Ctrl+Z"):
            editor.undo()
        imgui.same_line()
        if widgets.icon_button("Redo", "rotate_right") or keys.is_pressed("Ctrl+Y"):
            editor.redo()
        for draw in self.toolbar:
            widgets.gap()
            draw()

    def _draw_panels(self) -> None:
        shares = self._shares
        corner = imgui.get_cursor_pos()
        room = imgui.get_content_region_avail()
        width, height = room.x, room.y - imgui.get_text_line_height_with_spacing()
        gap = round(em(0.4))
        left = round(width * shares["left"])
        right = round(width * (1 - shares["right"]))
        low = round(height * (1 - shares["bottom"]))
        middle = round(right * shares["text"])
        places: dict[str, tuple[float, float, float, float, Draw]] = {
            "Tree": (0, 0, left, low, self._tree.draw),
            "Middle": (left + gap, 0, right, low, self.viewport.draw),
            "Side": (right + gap, 0, width, height, lambda: self._draw_tabs(self.side_tabs)),
            "YAML": (0, low + gap, middle, height, self._text.draw),
            "Bottom": (middle + gap, low + gap, right, height, lambda: self._draw_tabs(self.bottom_tabs)),
        }
        for name, (x, y, x_end, y_end, draw) in places.items():
            imgui.set_cursor_pos(corner + (x, y))
            with widgets.panel(name, max(1, x_end - x), max(1, y_end - y)):
                if self.editor.current is not None:
                    draw()
        for name, x, y, size, span in (
            ("left", left, 0, (gap, low), width),
            ("right", right, 0, (gap, height), -width),
            ("bottom", 0, low, (right, gap), -height),
            ("text", middle, low + gap, (gap, height - low - gap), right),
        ):
            imgui.set_cursor_pos(corner + (x, y))
            self._splitter(name, size, span)
        imgui.set_cursor_pos(corner + (0, height + gap))

    def _splitter(self, name: str, size: tuple[float, float], span: float) -> None:
        imgui.invisible_button(f"##split:{name}", (max(1, size[0]), max(1, size[1])))
        is_flat = name == "bottom"
        if imgui.is_item_hovered() or imgui.is_item_active():
            imgui.set_mouse_cursor(imgui.MouseCursor_.resize_ns if is_flat else imgui.MouseCursor_.resize_ew)
        if imgui.is_item_active():
            moved = imgui.get_io().mouse_delta[is_flat]
            self._shares[name] = clamp(
                self._shares[name] + moved / span, 0.1, 0.4 if name in ("left", "right") else 0.8
            )

    def _draw_tabs(self, tabs: dict[str, Draw]) -> None:
        if imgui.begin_tab_bar("Tabs"):
            for name, draw in tabs.items():
                flags = imgui.TabItemFlags_.set_selected if name in self._wanted_tabs else 0
                self._wanted_tabs.discard(name)
                count = len(self.editor.problems) if name == "Mistakes" else 0
                if imgui.begin_tab_item(f"{name}{f' ({count})' * bool(count)}###{name}", flags=flags)[0]:
                    imgui.begin_child(name)
                    draw()
                    imgui.end_child()
                    imgui.end_tab_item()
            imgui.end_tab_bar()
