"""What each system needs beyond pyglet. These modules reach into its private parts."""

import sys
from typing import Any, Protocol

from engine.backend.keyboard import Layout


class System(Protocol):
    """Making one has the window report keys by position."""

    def layout(self) -> Layout: ...

    def screens(self) -> list[Any]: ...

    def wait_for_refresh(self) -> None:
        """After a flip, where the flip itself leaves the screen out of account."""


def is_mac() -> bool:
    system: str = sys.platform
    return system == "darwin"


def wheel_up(scroll: float) -> float:
    """On macOS, pyglet gives the wheel upside down."""
    return -scroll if is_mac() else scroll


def copy_text(window: Any, text: str) -> None:
    """Put a text on the clipboard."""
    system: str = sys.platform
    if system not in ("win32", "darwin"):
        # On X11, pyglet hands over only as many bytes as the text has characters. It cuts the padding.
        text = text.ljust(len(text.encode()))
    window.set_clipboard_text(text)


def adapt(window: Any) -> System:
    system: str = sys.platform
    if system == "win32":
        from engine.backend.systems.windows import Windows

        return Windows(window)
    if system == "darwin":
        from engine.backend.systems.macos import MacOS

        return MacOS(window)
    from engine.backend.systems.x11 import X11

    return X11(window)


def refresh_rate(system: System) -> float:
    """Of the fastest screen, which is the one that a compositor follows. 0 if none tells."""
    try:
        modes = [screen.get_mode() for screen in system.screens()]
    except Exception:
        # A screen may be unplugged at any time, and a virtual one may have no modes.
        return 0.0
    return max((float(mode.rate) for mode in modes if mode is not None), default=0.0)


def controller_manager() -> Any:
    if is_mac():
        from engine.backend.systems.macos_pads import import_input

        import_input()
    from pyglet.input import ControllerManager

    return ControllerManager()
