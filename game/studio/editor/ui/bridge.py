"""ImGui's own bridge to pyglet, mended. Importing it needs a window."""

from typing import Any

from imgui_bundle import imgui
from imgui_bundle.python_backends.pyglet_backend import PygletProgrammablePipelineRenderer

MODIFIERS = [imgui.Key[f"{side}_{name}"] for side in ("left", "right") for name in ("ctrl", "shift", "super")]


class Bridge(PygletProgrammablePipelineRenderer):  # type: ignore[misc]
    def __init__(self, window: Any) -> None:
        super().__init__(window, attach_callbacks=False)
        self._window = window

    def on_focus(self, has_it: bool) -> None:
        self.io.add_focus_event(has_it)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        # If S went down and Ctrl came up between two frames, ImGui would see a plain S.
        # Pressing and releasing an unused key makes ImGui defer later events to the next frame.
        if self.key_map.get(symbol) in MODIFIERS:
            self.io.add_key_event(imgui.Key.f24, True)
            self.io.add_key_event(imgui.Key.f24, False)
        super().on_key_release(symbol, modifiers)
