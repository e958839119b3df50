"""Hands the events of pyglet's controllers to the input's `Pads`."""

from collections.abc import Callable
from typing import Any

from engine.core.input import Input


class Gamepads:
    """`manager` is a pyglet ControllerManager, or anything like one."""

    def __init__(self, input: Input, manager: Any, has_focus: Callable[[], bool]) -> None:
        self._pads = input.pads
        self._manager = manager
        # Unlike the keyboard, a pad reports to every program at once.
        self._has_focus = has_focus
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
        self._pads.unplug(id(controller))

    def on_button_press(self, controller: Any, button: str) -> None:
        if self._has_focus():
            self._pads.button(id(controller), button, True)

    def on_button_release(self, controller: Any, button: str) -> None:
        if self._has_focus():
            self._pads.button(id(controller), button, False)

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        if self._has_focus():
            self._pads.dpad(id(controller), vector.x, -vector.y)

    def on_stick_motion(self, controller: Any, stick: str, vector: Any) -> None:
        if stick == "leftstick" and self._has_focus():
            self._pads.stick(id(controller), vector.x, -vector.y)

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        if self._has_focus():
            self._pads.trigger(id(controller), trigger, value)
