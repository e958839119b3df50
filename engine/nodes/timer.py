from collections.abc import Hashable
from typing import Any

from engine.core.node import Node
from engine.core.properties import Positive, exposed, prop, state
from engine.core.signals import Signal
from engine.core.tween import Tween


class Timer(Node):
    """Counts down, and then signals `timeout`."""

    wait_time: Positive = prop(1.0, "Seconds.")
    one_shot: bool = prop(False, "Whether it stops after one timeout.")
    autostart: bool = prop(False, "Whether it starts when it is ready.", start_only="call `start` or `stop`")

    timeout = Signal[()](doc="The time is up.")

    _countdown: Tween | None = state()

    @property
    def is_running(self) -> bool:
        """Whether it is counting down."""
        return self._countdown is not None and self._countdown.is_running

    @property
    def time_left(self) -> float:
        """Seconds until its timeout; 0 when it is stopped."""
        return 0.0 if self._countdown is None else self.wait_time - self._countdown.elapsed

    def ready(self) -> None:
        if self.autostart:
            self.start()

    @exposed
    def start(self, seconds: Positive | None = None) -> None:
        """Start or restart, for `wait_time` or the seconds given."""
        self.stop()
        self.wait_time = self.wait_time if seconds is None else seconds
        self._countdown = self.after(self.wait_time, self._on_timeout).loops()

    @exposed
    def stop(self) -> None:
        """Stop without a timeout."""
        if self._countdown is not None:
            self._countdown.kill()
            self._countdown = None

    def after_set(self, name: str, before: Any) -> None:
        if name == "wait_time" and self._countdown is not None:
            self._countdown.adopt(self.after(self.wait_time, self._on_timeout).loops())

    def _on_timeout(self) -> None:
        if self.one_shot:
            self.stop()
        self.timeout.emit()

    def checked_state(self) -> Hashable:
        if self._countdown is None or self.is_decoration:
            return ()
        return (self.time_left,)
