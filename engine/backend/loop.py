"""One callback on pyglet's event loop, with the devices read before each call."""

import sys
from collections.abc import Callable

import pyglet

MAC_TIMER = 1 / 240
"""On macOS, Cocoa owns the loop and looks at pyglet's clock this often. Given no interval, it spins."""


class Loop:
    def __init__(self, callback: Callable[[float], None]) -> None:
        self._callback = callback
        self._clock = pyglet.clock.get_default()
        self._last_call = self.now()
        self._failure: BaseException | None = None
        self._is_stopped = False

    def now(self) -> float:
        return float(self._clock.time())

    def call_after(self, seconds: float) -> None:
        """Replaces the call that was waiting."""
        if self._is_stopped:
            return
        self._clock.unschedule(self._call)
        # pyglet counts from its clock's last update. A call that was due by then would run at once,
        # with no events read.
        self._clock.update_time()
        self._clock.schedule_once(self._call, seconds)

    def run(self) -> None:
        """Until `stop`, or until the callback raises."""
        if not self._is_stopped:
            pyglet.app.run(MAC_TIMER if sys.platform == "darwin" else None)
        if self._failure is not None:
            raise self._failure

    def stop(self) -> None:
        if not self._is_stopped:
            self._is_stopped = True
            self._clock.unschedule(self._call)
            pyglet.app.exit()

    def _call(self, _waited: float) -> None:
        now = self.now()
        delta = now - self._last_call
        self._last_call = now
        try:
            self._callback(delta)
        except BaseException as failure:
            # Under Cocoa's timer, or that of a window being dragged on Windows, ctypes would swallow it.
            self._failure = failure
            self.stop()
