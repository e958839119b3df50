"""What xdotool cannot do on an X screen: read one pixel, close a window politely, and drop a file."""

import ctypes
import time
from ctypes import c_long, c_ulong, c_void_p
from pathlib import Path
from typing import Any

CLIENT_MESSAGE = 33
SELECTION_REQUEST = 30
SELECTION_NOTIFY = 31
Z_PIXMAP = 2
DRAG_VERSION = 5
Event = c_long * 24


class Screen:
    def __init__(self, display: str | None = None) -> None:
        self._x11 = ctypes.CDLL("libX11.so.6")
        self._x11.XOpenDisplay.restype = c_void_p
        self._x11.XGetImage.restype = c_void_p
        self._display = c_void_p(self._x11.XOpenDisplay(display and display.encode()))
        if not self._display:
            raise SystemExit("There is no display. Run this under `xvfb-run -a`.")
        self._root = self._call("XDefaultRootWindow")

    def disconnect(self) -> None:
        """Before the server ends, or Xlib ends this process."""
        self._call("XCloseDisplay")

    def is_lit(self, x: int, y: int) -> bool:
        """Whether that pixel is other than black."""
        image = c_void_p(self._call("XGetImage", self._root, x, y, 1, 1, 0xFFFFFF, Z_PIXMAP))
        pixel = self._x11.XGetPixel(image, 0, 0)
        self._x11.XDestroyImage(image)
        return bool(pixel & 0xFFFFFF)

    def close(self, window: int) -> None:
        """As its close button does."""
        self._message(window, "WM_PROTOCOLS", self._atom("WM_DELETE_WINDOW"))

    def drag(self, window: int, kind: str) -> None:
        """Let go of something of that MIME type on a window at the top left, by the XDND protocol."""
        source = self._call("XCreateSimpleWindow", self._root, 0, 0, 1, 1, 0, 0, 0)
        self._call("XSetSelectionOwner", self._atom("XdndSelection"), source, 0)
        self._message(window, "XdndEnter", source, DRAG_VERSION << 24, self._atom(kind))
        self._message(window, "XdndPosition", source, 0, 200 << 16 | 200, 0, self._atom("XdndActionCopy"))
        self._message(window, "XdndDrop", source)

    def drop(self, file: Path, window: int) -> None:
        """As a file manager does."""
        self.drag(window, "text/uri-list")
        text = f"{file.as_uri()}\r\n".encode()
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            if not self._call("XPending"):
                time.sleep(0.05)
                continue
            event = Event()
            self._call("XNextEvent", event)
            if event[0] & 0xFF == SELECTION_REQUEST:
                asker, selection, kind, place, when = event[5:10]
                self._call("XChangeProperty", asker, place, kind, 8, 0, text, len(text))
                self._send(asker, Event(SELECTION_NOTIFY, 0, 0, 0, asker, selection, kind, place, when))
                return

    def _call(self, name: str, *arguments: Any) -> Any:
        wide = (c_ulong(each) if isinstance(each, int) else each for each in arguments)
        return getattr(self._x11, name)(self._display, *wide)

    def _atom(self, name: str) -> int:
        return int(self._call("XInternAtom", name.encode(), 0))

    def _message(self, window: int, kind: str, *data: int) -> None:
        self._send(window, Event(CLIENT_MESSAGE, 0, 0, 0, window, self._atom(kind), 32, *data))

    def _send(self, window: int, event: Any) -> None:
        self._call("XSendEvent", window, 0, 0, event)
        self._call("XFlush")
