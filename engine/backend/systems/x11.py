"""Keys by position on X11, and the drags and screen scales that pyglet fails on."""

import ctypes
import re
from typing import Any

from pyglet.display.xlib import XlibScreen
from pyglet.libs.x11 import xlib
from pyglet.window import key

from engine.backend.keyboard import ALT, US_SYMBOLS, Layout, user_key

FIRST_KEYCODE = 8
"""A keycode is a scan code plus this."""
FUNCTION_KEYS = range(0xFF00, 0x10000)
DEAD_KEYS = {0xFE50: "`", 0xFE51: "'", 0xFE52: "^", 0xFE53: "~", 0xFE57: '"'}
CORE_KEYBOARD = 0x100
GROUP_SHIFT = 13
HAS_MORE_FORMATS = 1
USUAL_DPI = 96


class X11:
    """Takes key events over from pyglet, which tells keys apart by what they type at the moment."""

    def __init__(self, window: Any) -> None:
        self._window = window
        self._down: dict[int, int | None] = {}
        """By keycode, the symbol reported. None for a key that went down in another window."""
        for handlers in (window._event_handlers, window._view_event_handlers):
            handlers[xlib.KeyPress] = self._on_press
            handlers[xlib.KeyRelease] = self._on_release
        # KeymapNotify is addressed to no window.
        window.display._window_map[0] = self._on_keymap
        self._pyglet_drag_enter = window._event_drag_enter
        self._pyglet_drag_drop = window._event_drag_drop
        window._event_drag_enter = self._on_drag_enter
        window._event_drag_drop = self._on_drag_drop

    def layout(self) -> Layout:
        display = self._window._x_display
        state = (ctypes.c_ubyte * 32)()
        xlib._lib.XkbGetState(display, CORE_KEYBOARD, state)
        group = state[0]
        layout = {}
        for scan_code, us in US_SYMBOLS.items():
            keycode = scan_code + FIRST_KEYCODE
            keysym = _keysym(xlib.XKeyEvent(display=display, keycode=keycode, state=group << GROUP_SHIFT))
            text = chr(keysym) if 0 < keysym < 256 else DEAD_KEYS.get(keysym, "")
            layout[us] = (text, [_symbol(keysym, keycode), user_key(keycode)])
        return layout

    def screens(self) -> list[Any]:
        """As they were when the window opened. Listing them again probes the cables, and stalls the game."""
        return list(self._window.display._screens)

    def wait_for_refresh(self) -> None:
        """The swap interval sees to it."""

    def _on_press(self, event: Any) -> None:
        keycode = event.xkey.keycode
        # A key that is down already is repeating.
        if keycode in self._down or not keycode:
            return
        keysym = _keysym(event.xkey)
        symbol = _symbol(keysym, keycode)
        # A key that its owner has made into Escape, say, stays that.
        if keysym not in FUNCTION_KEYS and keysym != key.SPACE:
            symbol = US_SYMBOLS.get(keycode - FIRST_KEYCODE, symbol)
        self._down[keycode] = symbol
        self._window.dispatch_event("on_key_press", symbol, ALT if event.xkey.state & xlib.Mod1Mask else 0)

    def _on_release(self, event: Any) -> None:
        self._release(event.xkey.keycode)

    def _release(self, keycode: int) -> None:
        symbol = self._down.pop(keycode, None)
        if symbol is not None:
            self._window.dispatch_event("on_key_release", symbol, 0)

    def _on_keymap(self, event: Any) -> None:
        """Comes with the focus, and says which keys are down."""
        if event.type != xlib.KeymapNotify:
            return
        vector = ctypes.string_at(ctypes.addressof(event) + xlib.XKeymapEvent.key_vector.offset, 32)
        bits = int.from_bytes(vector, "little")
        for keycode in range(FIRST_KEYCODE, 256):
            if bits >> keycode & 1:
                self._down.setdefault(keycode, None)
            else:
                self._release(keycode)

    def _on_drag_enter(self, event: Any) -> None:
        """pyglet raises if what is dragged comes in three formats or fewer, which are then in the event."""
        source, flags, *formats = event.xclient.data.l
        if flags & HAS_MORE_FORMATS:
            self._pyglet_drag_enter(event)
            return
        files = self._window._xdnd_atoms["text/uri-list"]
        self._window._xdnd_source = source
        self._window._xdnd_version = flags >> 24
        self._window._xdnd_format = files if files in formats else None

    def _on_drag_drop(self, event: Any) -> None:
        """pyglet raises if what is dropped is not files."""
        if self._window._xdnd_format:
            self._pyglet_drag_drop(event)


def allow_any_dpi() -> None:
    """Before a window opens. pyglet raises on an Xft.dpi with a decimal point."""
    XlibScreen.get_dpi = _dpi


def _dpi(screen: Any) -> int:
    resources = xlib.XResourceManagerString(screen.display._display) or b""
    found = re.search(rb"^Xft[.*]dpi:\s*([1-9]\d*)", resources, re.MULTILINE)
    return int(found[1]) if found else USUAL_DPI


def _keysym(event: Any) -> int:
    keysym = xlib.KeySym()
    xlib.XLookupString(event, None, 0, ctypes.byref(keysym), None)
    return int(keysym.value)


def _symbol(keysym: int, keycode: int) -> int:
    return keysym if keysym in key._key_names else user_key(keycode)
