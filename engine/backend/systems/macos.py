"""Keys by position on macOS, and a Quit that lets the program finish."""

import ctypes
from typing import Any

import pyglet
from pyglet.app import cocoa
from pyglet.libs.darwin import cocoapy, quartzkey
from pyglet.window.cocoa import pyglet_view

from engine.backend.keyboard import Layout

_BY_KEY_CODE = "asdfhgzxcv<bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `"
US_SYMBOLS = {code: ord(char) for code, char in enumerate(_BY_KEY_CODE) if char != " "}
TERMINATE_CANCEL = 0

_symbol_typed = pyglet_view.getSymbol


class MacOS:
    def __init__(self, window: Any) -> None:
        self._window = window
        pyglet_view.getSymbol = _symbol_by_position
        close_instead_of_terminating()

    def layout(self) -> Layout:
        layout = {}
        for code, us in US_SYMBOLS.items():
            text = _text_of(code)
            symbol = quartzkey.keymap.get(code) or quartzkey.charmap.get(text.upper())
            layout[us] = (text, [symbol] if symbol else [])
        return layout

    def screens(self) -> list[Any]:
        return list(self._window.display.get_screens())

    def wait_for_refresh(self) -> None:
        """The swap interval sees to it."""


def _symbol_by_position(event: Any) -> Any:
    return US_SYMBOLS.get(event.keyCode()) or _symbol_typed(event)


def close_instead_of_terminating() -> None:
    """Cmd+Q and the Dock's Quit would end the process inside Cocoa, with nothing saved."""

    def applicationShouldTerminate_(_delegate: Any, _sender: Any) -> int:
        for window in tuple(pyglet.app.windows):
            window.dispatch_event("on_close")
        return TERMINATE_CANCEL

    delegate_class = cocoa._AppDelegate_Implementation._AppDelegate
    # Cocoa keeps the first one, so a second must not take its place in pyglet's table and free it.
    if "applicationShouldTerminate:" not in delegate_class._imp_table:
        delegate_class.method(cocoapy.NSUIntegerEncoding + b"@")(applicationShouldTerminate_)


def _text_of(code: int) -> str:
    """What the key would type, by making an event for it that is never sent."""
    quartz = cocoapy.quartz
    quartz.CGEventCreateKeyboardEvent.restype = ctypes.c_void_p
    event = ctypes.c_void_p(quartz.CGEventCreateKeyboardEvent(None, code, True))
    if not event:
        return ""
    length = ctypes.c_ulong()
    unit = ctypes.c_uint16()
    quartz.CGEventSetFlags(event, ctypes.c_uint64(0))
    quartz.CGEventKeyboardGetUnicodeString(
        event, ctypes.c_ulong(1), ctypes.pointer(length), ctypes.pointer(unit)
    )
    cocoapy.cf.CFRelease(event)
    return chr(unit.value).lower() if length.value else ""
