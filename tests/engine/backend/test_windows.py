"""Windows' messages, sent to a stand-in for pyglet's window."""

import sys
from types import SimpleNamespace
from unittest import mock

import pytest

from tests.engine.backend.machine import load_afresh

DOWN, UP, ALT_DOWN, ALT_UP, DRAG, DROP = 0x100, 0x101, 0x104, 0x105, 0x231, 0x232
W, BRACKET, SLASH, REPEAT, EXTENDED = 0x11, 0x1A, 0x35, 1 << 30, 1 << 24
# By MapVirtualKeyW's arguments.
FRENCH = {(W, 1): ord("Z"), (ord("Z"), 2): ord("Z"), (BRACKET, 1): 0xDD, (0xDD, 2): 1 << 31 | ord("^")}


@pytest.fixture
def window(monkeypatch):
    win32 = SimpleNamespace(
        _user32=SimpleNamespace(MapVirtualKeyW=lambda *arguments: FRENCH.get(arguments, 0)),
        _dwmapi=mock.Mock(),
        winkey=SimpleNamespace(keymap={ord("Z"): ord("z")}, chmap={}),
    )
    monkeypatch.setitem(sys.modules, "pyglet.libs.win32", win32)
    window = mock.Mock(dwm=win32._dwmapi)
    window._event_handlers = dict.fromkeys((DOWN, UP, ALT_DOWN, ALT_UP, DRAG, DROP), window.pyglet_handler)
    window.system = load_afresh("engine.backend.systems.windows").Windows(window)
    return window


def send(window, message, virtual_key=0, details=0):
    window._event_handlers[message](message, virtual_key, details)


def events(window):
    return [call.args[:2] for call in window.dispatch_event.call_args_list]


def test_a_key_goes_by_position_once_even_if_the_layout_changes_under_it(window):
    send(window, DOWN, ord("Z"), W << 16)
    send(window, DOWN, ord("Z"), W << 16 | REPEAT)
    send(window, ALT_UP, ord("W"), W << 16 | REPEAT)
    assert events(window) == [("on_key_press", ord("w")), ("on_key_release", ord("w"))]


def test_the_slash_of_the_keypad_is_left_to_pyglet(window):
    send(window, DOWN, 0x6F, SLASH << 16 | EXTENDED)
    assert events(window) == []
    window.pyglet_handler.assert_called_once()


def test_dragging_the_window_is_like_losing_the_focus(window):
    send(window, DRAG)
    send(window, DROP)
    assert events(window) == [("on_deactivate",), ("on_activate",)]
    assert window.pyglet_handler.call_count == 2


def test_the_layout_says_what_each_key_types_and_what_pyglet_calls_it(window):
    layout = window.system.layout()
    assert layout[ord("w")] == ("z", [ord("z"), ord("Z") << 32])
    assert layout[ord("[")] == ("^", [0xDD << 32] * 2)
    assert len(layout) == 2, "keys that the layout lacks are left out"


@pytest.mark.parametrize(("fullscreen", "waits"), [(False, 1), (True, 0)])
def test_the_compositor_is_waited_for_only_where_pyglet_has_turned_vsync_off(window, fullscreen, waits):
    window.fullscreen = fullscreen
    window.system.wait_for_refresh()
    assert window.dwm.DwmFlush.call_count == waits
