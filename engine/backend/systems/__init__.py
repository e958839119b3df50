"""What each system needs beyond pyglet. These modules reach into its private parts."""

import sys
from typing import Any, Protocol

from engine.backend.keyboard import Layout


class System(Protocol):
    """Making one has the window report keys by position."""

    def layout(self) -> Layout: ...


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
