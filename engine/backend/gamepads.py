"""Gamepads as keys named `pad_...`, through pyglet's controller interface."""

from collections.abc import Callable
from typing import Any

from engine.core.input import INTERRUPT, Input

# A stick presses past the first and lets go below the second, so that it cannot chatter.
DEAD_ZONE = 0.4
LET_GO = 0.3


class Gamepads:
    """`manager` is a pyglet ControllerManager, or anything like one."""

    def __init__(self, input: Input, manager: Any, has_focus: Callable[[], bool]) -> None:
        self._input = input
        self._manager = manager
        self._has_focus = has_focus
        self._held: set[tuple[int, str, str]] = set()
        manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
        for controller in manager.get_controllers():
            self.on_connect(controller)

    def on_connect(self, controller: Any) -> None:
        try:
            controller.open()
        except Exception:
            # A pad that another program holds, or that the user may not read, is left alone.
            return
        controller.remove_handlers(self)
        controller.push_handlers(self)

    def on_disconnect(self, controller: Any) -> None:
        for pad, source, key in sorted(self._held):
            if pad == id(controller):
                self._set(controller, source, key, False)
        self._input.tap(INTERRUPT)

    def on_button_press(self, controller: Any, button: str) -> None:
        self._set(controller, "button", f"pad_{button}", True)

    def on_button_release(self, controller: Any, button: str) -> None:
        self._set(controller, "button", f"pad_{button}", False)

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        self._steer(controller, "dpad", vector)

    def on_stick_motion(self, controller: Any, stick: str, vector: Any) -> None:
        if stick == "leftstick":
            self._steer(controller, stick, vector)

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        self._lean(controller, trigger, f"pad_{trigger}", value)

    def forget(self) -> None:
        self._held.clear()

    def _steer(self, controller: Any, source: str, vector: Any) -> None:
        for key, amount in (("left", -vector.x), ("right", vector.x), ("up", vector.y), ("down", -vector.y)):
            self._lean(controller, source, f"pad_{key}", amount)

    def _lean(self, controller: Any, source: str, key: str, amount: float) -> None:
        threshold = LET_GO if (id(controller), source, key) in self._held else DEAD_ZONE
        self._set(controller, source, key, amount > threshold)

    def _set(self, controller: Any, source: str, key: str, pressed: bool) -> None:
        # Unlike the keyboard, a pad reports to every program at once.
        if not self._has_focus():
            return
        was_down = any(held[2] == key for held in self._held)
        (self._held.add if pressed else self._held.discard)((id(controller), source, key))
        if any(held[2] == key for held in self._held) != was_down:
            self._input.key(key, not was_down)
