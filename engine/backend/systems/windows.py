"""Keys by position on Windows, a pause while the window is dragged, and waiting for the screen."""

from collections.abc import Callable
from typing import Any

from pyglet.libs.win32 import _dwmapi, _user32, winkey

from engine.backend.keyboard import US_SYMBOLS, Layout, user_key

KEY_DOWN = (0x100, 0x104)
KEY_UP = (0x101, 0x105)
"""WM_KEYUP, and WM_SYSKEYUP for when Alt is down."""
ENTER_SIZE_MOVE = 0x231
EXIT_SIZE_MOVE = 0x232
WAS_DOWN = 1 << 30
SCAN_CODE_TO_VIRTUAL_KEY = 1
VIRTUAL_KEY_TO_CHARACTER = 2


class Windows:
    def __init__(self, window: Any) -> None:
        self._window = window
        self._pyglet: dict[int, Callable[[int, int, int], int | None]] = dict(window._event_handlers)
        for message in (*KEY_DOWN, *KEY_UP):
            window._event_handlers[message] = self._on_key
        for message in (ENTER_SIZE_MOVE, EXIT_SIZE_MOVE):
            window._event_handlers[message] = self._on_drag

    def layout(self) -> Layout:
        layout = {}
        for scan_code, us in US_SYMBOLS.items():
            virtual_key = _user32.MapVirtualKeyW(scan_code, SCAN_CODE_TO_VIRTUAL_KEY)
            if not virtual_key:
                continue
            character = _user32.MapVirtualKeyW(virtual_key, VIRTUAL_KEY_TO_CHARACTER)
            symbol = winkey.keymap.get(virtual_key) or winkey.chmap.get(character) or user_key(virtual_key)
            # The top bit marks a dead key.
            text = chr(character & 0xFFFF).lower() if character else ""
            layout[us] = (text, [symbol, user_key(virtual_key)])
        return layout

    def screens(self) -> list[Any]:
        return list(self._window.display.get_screens())

    def wait_for_refresh(self) -> None:
        """In a window, pyglet turns vsync off and leaves frames to the compositor, without waiting for it."""
        if not self._window.fullscreen:
            _dwmapi.DwmFlush()

    def _on_key(self, message: int, virtual_key: int, details: int) -> int | None:
        # With the bit for an extended key, so that the keypad's / is not taken for the other.
        symbol = US_SYMBOLS.get(details >> 16 & 0x1FF)
        if symbol is None:
            return self._pyglet[message](message, virtual_key, details)
        if message in KEY_UP:
            self._window.dispatch_event("on_key_release", symbol, 0)
        elif not details & WAS_DOWN:
            self._window.dispatch_event("on_key_press", symbol, 0)
        return None

    def _on_drag(self, message: int, first: int, second: int) -> int | None:
        """Windows keeps the keyboard for itself meanwhile, so this is like losing the focus."""
        self._window.dispatch_event("on_deactivate" if message == ENTER_SIZE_MOVE else "on_activate")
        return self._pyglet[message](message, first, second)
