"""What the window mends on macOS, with stand-ins for pyglet's window and for ImGui."""

from types import SimpleNamespace
from unittest.mock import Mock, call

import pytest

from engine.backend import systems, tool_window

KEY = SimpleNamespace(LCOMMAND=1, RCOMMAND=2, LSHIFT=3, RSHIFT=4, LALT=5, RALT=6, Z=7, MOD_COMMAND=64)
KEY.LOPTION = 8
KEY.ROPTION = 9


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(systems, "is_mac", lambda: True)
    monkeypatch.setattr(tool_window, "pyglet", SimpleNamespace(window=SimpleNamespace(key=KEY)))
    window = Mock()
    widgets = Mock()
    tool_window.ToolWindow.send_input_to(window, widgets)
    functions, named = window.native.push_handlers.call_args
    return SimpleNamespace(**{each.__name__: each for each in functions}, **named), widgets


def test_a_key_that_is_pressed_with_cmd_does_not_stay_down(mac):
    handlers, widgets = mac
    handlers.on_key_press(KEY.LCOMMAND, KEY.MOD_COMMAND)
    handlers.on_key_press(KEY.Z, KEY.MOD_COMMAND)
    assert widgets.on_key_release.call_args_list == [call(KEY.Z, KEY.MOD_COMMAND)]


def test_the_wheel_is_turned_the_right_way_up(mac):
    handlers, widgets = mac
    handlers.on_mouse_scroll(0, 0, 0, 2)
    widgets.on_mouse_scroll.assert_called_once_with(0, 0, 0, -2)


def test_option_is_alt(mac):
    handlers, widgets = mac
    handlers.on_key_press(KEY.LOPTION, 0)
    handlers.on_key_release(KEY.ROPTION, 0)
    assert widgets.method_calls == [call.on_key_press(KEY.LALT, 0), call.on_key_release(KEY.RALT, 0)]
