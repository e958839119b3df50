"""The layout of the editor's window. `main.build` fills it with menus and panels."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from imgui_bundle import imgui

from engine.assets.folders import shown
from engine.core.geometry import clamp
from engine.core.output import Speaker
from engine.modules.editing.scene_file import SceneFile
from game.studio.editor.external_changes import ChangeWatcher
from game.studio.editor.folder_check import FolderCheck
from game.studio.editor.model import Editor
from game.studio.editor.problems import Problem
from game.studio.editor.recovery import Recovery
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.dialogs import Dialog, Dialogs, SceneList, conflict_dialog, unsaved_dialog
from game.studio.editor.ui.menus import Menus, draw_menus
from game.studio.editor.ui.pictures import Pictures, TextureSource
from game.studio.editor.ui.text_panel import TextPanel, draw_mistakes
from game.studio.editor.ui.theme import em
from game.studio.editor.ui.tree_panel import TreePanel
from game.studio.editor.ui.viewport import Viewport

Draw = Callable[[], None]
PRODUCT = "Invaders Editor"
RESTING_SECONDS = 0.15
_BARE = (
    imgui.WindowFlags_.no_decoration
    | imgui.WindowFlags_.menu_bar
    | imgui.WindowFlags_.no_background
    | imgui.WindowFlags_.no_move
    | imgui.WindowFlags_.no_bring_to_front_on_focus
    | imgui.WindowFlags_.no_scroll_with_mouse
)


class Devices(Protocol):
    """The textures and the sound of the backend's window. Tests supply their own."""

    @property
    def textures(self) -> TextureSource: ...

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
        self.folder_check = FolderCheck(editor)
        self.text_tabs: dict[str, Draw] = {"YAML": TextPanel(editor).draw}
        self.bottom_tabs: dict[str, Draw] = {
            "Mistakes": lambda: draw_mistakes(editor, self.viewport, self.folder_check)
        }
        self.middle: Draw = self.viewport.draw
        """Draws the current scene, under its tab."""
        self.toolbar: list[Draw] = []
        self.each_frame: list[Draw] = []
        """Called before the panels are drawn, whichever tabs show."""
        self.on_exit: list[Callable[[], None]] = [self.folder_check.close]
        self.dialogs = Dialogs()
        self.menus: Menus = {}
        self.welcome: Draw = lambda: None
        """Shown while no scene is open."""
        self.is_done = False
        self.wait = math.inf
        """Seconds until the next frame is needed, if the user does nothing."""
        self._tree = TreePanel(editor, self.pictures, self.viewport, self.dialogs)
        self._watcher = ChangeWatcher(editor)
        self._recovery: Recovery | None = None
        self._shown = (0, 0.0)
        """The version of the scene that is on the screen, and since when."""
        self._tab_shown: SceneFile | None = None
        self._wanted_tabs: set[str] = set()
        self._shares = {"left": 0.17, "right": 0.25, "bottom": 0.3, "text": 0.4}

    @property
    def title(self) -> str:
        file = self.editor.current
        return f"{'*' * bool(self.editor.unsaved)}{file.path.name} - {PRODUCT}" if file else PRODUCT

    @property
    def problems(self) -> list[Problem]:
        """Those of the current scene, and then those of the rest of the folder."""
        return [*self.editor.problems, *self.folder_check.problems]

    def wake(self, seconds: float = 0.0) -> None:
        """Request another frame. An animation must call this in every frame."""
        self.wait = min(self.wait, seconds)

    def show_tab(self, name: str) -> None:
        self._wanted_tabs.add(name)
        self.wake()

    def start_recovery(self, folder: Path) -> None:
        """Restore what an earlier editor left unsaved, and keep a recovery copy in `folder` from now on."""
        editor = self.editor
        self._recovery = Recovery(editor, folder)
        self.on_exit.insert(0, self._recovery.close)
        restored = self._recovery.restore()
        scenes = [file for file in restored if isinstance(file, SceneFile)]
        if editor.current is None and scenes:
            editor.open(scenes[-1].path)
        if restored:
            editor.say(f"Your unsaved changes to {', '.join(file.path.name for file in restored)} are back.")

    def ask_to_open(self) -> None:
        self.dialogs.show(Dialog("Open a scene", SceneList(self.editor, self.pictures).draw, 52))

    def ask_to_close(self) -> None:
        def close() -> None:
            self.is_done = True

        if self.editor.unsaved:
            self.dialogs.show(unsaved_dialog(self.editor, self.editor.unsaved, close))
        else:
            close()

    def poll(self) -> bool:
        """Update the recovery copy and look for changed files. Returns whether to redraw."""
        is_kept = self._recovery is None or self._recovery.keep()
        is_new = self._watcher.poll()
        if is_new and imgui.get_io().want_text_input:
            # A focused text field has its own copy of the text, and would write the old one back.
            imgui.get_current_context().input_text_state.reload_user_buf_and_keep_selection()
        return is_new or not is_kept

    def close_scene(self, file: SceneFile) -> None:
        editor = self.editor

        def close() -> None:
            if file in editor.files:
                editor.close(file)

        if file in editor.unsaved:
            self.dialogs.show(unsaved_dialog(editor, [file], close))
        else:
            close()

    def frame(self) -> None:
        self.wait = math.inf
        editor = self.editor
        editor.refresh()
        self._check_once_shown()
        version = editor.version
        imgui.set_next_window_pos((0, 0))
        imgui.set_next_window_size(imgui.get_io().display_size)
        imgui.push_style_var(imgui.StyleVar_.window_rounding, 0)
        imgui.push_style_var(imgui.StyleVar_.window_border_size, 0)
        imgui.begin("Editor", flags=_BARE)
        imgui.pop_style_var(2)
        if imgui.begin_menu_bar():
            draw_menus(self.menus)
            imgui.end_menu_bar()
        for call in self.each_frame:
            call()
        if editor.current is not None:
            self._draw_toolbar()
            self._draw_panels()
        else:
            self.welcome()
        self._draw_status()
        if editor.conflicts and self.dialogs.current is None:
            self.dialogs.show(conflict_dialog(editor, editor.conflicts[0]))
        self.dialogs.draw()
        if imgui.is_key_pressed(imgui.Key.escape):
            imgui.internal.close_popups_except_modals()
        imgui.end()
        if editor.version != version or self.dialogs.is_appearing:
            self.wake()

    def _check_once_shown(self) -> None:
        """Check for mistakes once an edit is on screen. During a drag, wait until the mouse rests."""
        if self._shown[0] != self.editor.version:
            self._shown = (self.editor.version, imgui.get_time())
        elif not imgui.is_any_mouse_down() or imgui.get_time() - self._shown[1] >= RESTING_SECONDS:
            self.editor.check()
        if self.editor.is_check_pending:
            self.wake()

    def _draw_status(self) -> None:
        editor = self.editor
        file = editor.current
        if editor.message:
            widgets.text(editor.message, theme.MISTAKE if editor.is_error else theme.TEXT)
        elif file is not None and editor.save_path(file) != file.path:
            widgets.text(
                f"A shipped scene. Saving makes your own copy, {shown(editor.save_path(file))}", theme.DIM
            )
        elif file is not None:
            widgets.text(shown(file.path), theme.DIM)

    def _draw_scene_tabs(self) -> None:
        editor = self.editor
        # ImGui takes a frame to switch tabs, and until then it reports the old one as selected.
        is_turning = self._tab_shown is not editor.current
        if imgui.begin_tab_bar("Scenes", imgui.TabBarFlags_.fitting_policy_scroll):
            for file in [each for each in editor.files if isinstance(each, SceneFile)]:
                flags = imgui.TabItemFlags_.no_assumed_closure.value
                flags |= imgui.TabItemFlags_.unsaved_document.value * file.is_modified
                flags |= imgui.TabItemFlags_.set_selected.value * (is_turning and file is editor.current)
                is_shown, stays = imgui.begin_tab_item(f"{file.path.name}###{id(file)}", True, flags)
                widgets.tooltip(shown(file.path))
                if is_shown:
                    imgui.end_tab_item()
                    self._tab_shown = file
                    if not is_turning and file is not editor.current:
                        editor.open(file.path)
                if not stays:
                    self.close_scene(file)
            imgui.end_tab_bar()
        if editor.current is not None:
            self.middle()

    def _draw_toolbar(self) -> None:
        editor = self.editor
        if widgets.button("Save", "floppy_disk", enabled=bool(editor.unsaved)):
            editor.save()
        imgui.same_line()
        if widgets.icon_button("Undo", "rotate_left", enabled=editor.history.can_undo):
            editor.undo()
        imgui.same_line()
        if widgets.icon_button("Redo", "rotate_right", enabled=editor.history.can_redo):
            editor.redo()
        for draw in self.toolbar:
            widgets.gap()
            draw()

    def _draw_panels(self) -> None:
        shares = self._shares
        corner = imgui.get_cursor_pos()
        room = imgui.get_content_region_avail()
        width = room.x
        height = room.y - imgui.get_text_line_height_with_spacing()
        gap = round(em(0.4))
        left = round(width * shares["left"])
        right = round(width * (1 - shares["right"]))
        low = round(height * (1 - shares["bottom"]))
        middle = round(right * shares["text"])
        places: dict[str, tuple[float, float, float, float, Draw]] = {
            "Tree": (0, 0, left, low, self._tree.draw),
            "Middle": (left + gap, 0, right, low, self._draw_scene_tabs),
            "Side": (right + gap, 0, width, height, lambda: self._draw_tabs(self.side_tabs)),
            "YAML": (0, low + gap, middle, height, lambda: self._draw_tabs(self.text_tabs)),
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
                problems = self.problems if name == "Mistakes" else []
                count = len(problems)
                alarm = theme.WARNING if all(each.is_warning for each in problems) else theme.MISTAKE
                imgui.push_style_color(imgui.Col_.text, alarm if count else theme.TEXT)
                title = f"{name} ({count})" if count else name
                is_shown, _ = imgui.begin_tab_item(f"{title}###{name}", flags=flags)
                imgui.pop_style_color()
                if is_shown:
                    imgui.begin_child(name)
                    draw()
                    imgui.end_child()
                    imgui.end_tab_item()
            imgui.end_tab_bar()
