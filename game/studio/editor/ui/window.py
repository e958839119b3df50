"""The editor in a real window, which draws only when something has changed."""

import gc
import os
import sys
from collections.abc import Callable

from imgui_bundle import imgui
from PIL import Image

from engine.assets.folders import Folders
from engine.backend.tool_window import ToolWindow
from game.studio.editor.ui import theme
from game.studio.editor.ui.app import PRODUCT, EditorUi, new_context

SIZE = (1500, 920)
POLL_SECONDS = 0.5
SETTLING_FRAMES = 3
"""ImGui takes a few frames to lay out what has just appeared."""


class EditorWindow:
    def __init__(self, folders: Folders, make_ui: Callable[[ToolWindow], EditorUi]) -> None:
        self.window = ToolWindow(SIZE, PRODUCT, folders)
        if sys.platform == "linux":
            # On a Wayland desktop PyOpenGL would choose EGL, and not find pyglet's context.
            os.environ["PYOPENGL_PLATFORM"] = "glx"
        from game.studio.editor.ui.bridge import Bridge

        new_context(self.window.scale)
        self._renderer = Bridge(self.window.native)
        self.window.send_input_to(self._renderer)
        self.ui = make_ui(self.window)
        self.ui.editor.defers_checks = True
        # Otherwise garbage collection scans every imported object, and stalls every tenth edit.
        gc.freeze()
        self._frames_owed = SETTLING_FRAMES
        self._since_frame = 0.0
        self._since_poll = 0.0
        self._owes_tooltip = False

    def run(self) -> None:
        """Until it is closed."""
        try:
            self.window.run(self._step, self.ui.ask_to_close)
        except Exception as cause:
            cause.add_note("Start the editor again, and it brings back what was unsaved.")
            raise
        finally:
            for call in self.ui.on_exit:
                call()
            self.window.close()

    def draw(self, delta: float, capture: bool = False) -> Image.Image | None:
        """One frame, and a picture of it if that is asked for."""
        native = self.window.native
        self._renderer.on_resize(*native.get_size())
        imgui.get_io().delta_time = max(delta, 0.0001)
        imgui.new_frame()
        self.ui.frame()
        imgui.render()
        self.window.clear(theme.BACK.x, theme.BACK.y, theme.BACK.z)
        self._renderer.render(imgui.get_draw_data())
        picture = self.window.capture() if capture else None
        native.flip()
        if native.caption != self.ui.title:
            native.set_caption(self.ui.title)
        return picture

    def _step(self, delta: float, is_stirred: bool) -> float | None:
        self._since_frame += delta
        self._since_poll += delta
        if self._since_poll >= POLL_SECONDS:
            self._since_poll = 0.0
            is_stirred = self.ui.poll() or is_stirred
            is_stirred = self.ui.folder_check.poll() or is_stirred
        if is_stirred:
            self._frames_owed = SETTLING_FRAMES
            self._owes_tooltip = True
        elif self._owes_tooltip and self._since_frame >= POLL_SECONDS * 0.9:
            self._frames_owed = SETTLING_FRAMES
            self._owes_tooltip = False
        if self._frames_owed or self._since_frame >= self.ui.wait - 0.002:
            self.draw(self._since_frame)
            self._since_frame = 0.0
            self._frames_owed = SETTLING_FRAMES if _has_input() else max(0, self._frames_owed - 1)
        if self.ui.is_done:
            return None
        return 0.0 if self._frames_owed else min(POLL_SECONDS, self.ui.wait - self._since_frame)


def _has_input() -> bool:
    """Events that ImGui has kept for later frames, or a key that it has to repeat."""
    repeating = ("backspace", "delete", "left_arrow", "right_arrow", "up_arrow", "down_arrow", "z", "y")
    is_waiting = imgui.get_current_context().input_events_queue.size() > 0
    return (
        is_waiting
        or imgui.is_any_mouse_down()
        or any(imgui.is_key_down(imgui.Key[name]) for name in repeating)
    )
