"""pyglet's own macOS loop and key tables, over a stand-in for Cocoa."""

import contextlib
import sys
from types import SimpleNamespace
from unittest import mock

import pyglet
import pytest

from engine import TICK
from engine.backend import loop, systems
from engine.backend.keyboard import US_SYMBOLS, Keyboard
from tests.engine.backend.machine import Machine, load_afresh

KEY_W, KEY_2, KEY_SPACE, KEY_YEN = 13, 19, 49, 93
FRENCH = {KEY_W: "z", KEY_2: "é", KEY_SPACE: " "}


class Subclass:
    def __init__(self, *_):
        self._imp_table = {}

    def method(self, encoding):
        return lambda function: self._imp_table.setdefault(function.__name__.replace("_", ":"), function)


class Mac(Machine):
    """It is also NSApp."""

    def __init__(self, monkeypatch):
        super().__init__(monkeypatch, 60)
        self.timer_calls = 0
        self._is_stopped = False
        darwin = mock.MagicMock(ObjCSubclass=Subclass)
        darwin.cocoapy.NSUIntegerEncoding = b"Q"
        darwin.cocoapy.quartz.CGEventCreateKeyboardEvent = lambda _, code, down: code + 1
        darwin.cocoapy.quartz.CGEventKeyboardGetUnicodeString = self._type
        monkeypatch.setitem(sys.modules, "pyglet.libs.darwin", darwin)
        self.key = pyglet.window.key = load_afresh("pyglet.window.key")
        self.quartzkey = darwin.quartzkey = load_afresh("pyglet.libs.darwin.quartzkey")
        self.view = SimpleNamespace(getSymbol=lambda event: {KEY_SPACE: ord(" ")}.get(event.keyCode()))
        monkeypatch.setitem(sys.modules, "pyglet.window.cocoa", SimpleNamespace(pyglet_view=self.view))

        self.cocoa = load_afresh("pyglet.app.cocoa")
        platform_loop = self.cocoa.CocoaPlatformEventLoop()
        platform_loop.NSApp = mock.Mock(run=self._run_cocoa, stop_=self._stop_cocoa)
        platform_loop.appdelegate = None
        monkeypatch.setattr(self.app, "cocoa", self.cocoa, raising=False)
        monkeypatch.setattr(self.app, "platform_event_loop", platform_loop)
        monkeypatch.setattr(self.app, "event_loop", self.cocoa.CocoaAlternateEventLoop())
        monkeypatch.setattr(loop, "sys", SimpleNamespace(platform="darwin"))
        self.macos = load_afresh("engine.backend.systems.macos")
        self.system = self.macos.MacOS(self)

    def _type(self, event, _room, length, unit):
        text = FRENCH.get(event.value - 1)
        if text:
            length[0] = 1
            unit[0] = ord(text)

    def _run_cocoa(self):
        timer = self.cocoa.NSTimer.scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_
        interval = max(timer.call_args.args[0], 0.0001)
        while not self._is_stopped:
            assert self.now < 200, "the window has frozen"
            self.poll(interval)
            self.timer_calls += 1
            with contextlib.suppress(Exception):
                self.app.platform_event_loop.nsapp_step()

    def _stop_cocoa(self, _sender):
        self._is_stopped = True

    def press_command_q(self):
        methods = self.cocoa._AppDelegate_Implementation._AppDelegate._imp_table
        may_terminate = methods.get("applicationShouldTerminate:", lambda *_: 1)(None, None)
        assert not may_terminate, "the process would end here"

    def dispatch_event(self, name):
        getattr(self.window, name)()

    def symbol_of(self, code):
        return self.view.getSymbol(SimpleNamespace(keyCode=lambda: code))


@pytest.fixture
def mac(monkeypatch):
    return Mac(monkeypatch)


def test_the_loop_keeps_time_without_spinning(mac):
    for tap in range(1, 40):
        mac.tap_at(tap * 0.213)
    mac.run(10)
    assert mac.log.count("tick") == pytest.approx(600, abs=3)
    assert 590 < mac.log.count("draw") == mac.log.count("flip")
    assert mac.timer_calls <= 2400
    assert max(mac.delays) < 2 * TICK


def test_an_exception_ends_the_loop_and_is_raised(mac):
    mac.at(1, lambda: setattr(mac, "on_tick", lambda: 1 / 0))
    with pytest.raises(ZeroDivisionError):
        mac.run(10)
    assert mac.is_closed


def test_command_q_returns_to_the_program_so_that_it_can_save(mac):
    mac.at(1, mac.press_command_q)
    mac.run(10)
    assert mac.is_closed
    assert mac.tree.time == pytest.approx(1, abs=0.1)


def test_a_key_with_no_symbol_does_nothing(mac):
    for handler in (mac.window.on_key_press, mac.window.on_key_release):
        mac.at(1, lambda handler=handler: handler(mac.symbol_of(KEY_YEN), 0))
    mac.run(2)
    assert mac.tree.time == pytest.approx(2, abs=0.1)


def test_keys_go_by_position(mac):
    for name in "abcdefghijklmnopqrstuvwxyz0123456789":
        assert mac.symbol_of(getattr(mac.quartzkey, f"QZ_{name}")) == ord(name)
    names = (
        "BACKQUOTE MINUS EQUALS LEFTBRACKET RIGHTBRACKET BACKSLASH SEMICOLON QUOTE COMMA PERIOD SLASH SPACE"
    )
    symbols = [mac.symbol_of(getattr(mac.quartzkey, f"QZ_{name}")) for name in names.split()]
    assert bytes(symbols) == b"`-=[]\\;',./ "
    assert sorted(mac.macos.US_SYMBOLS.values()) == sorted(US_SYMBOLS.values())


def test_the_layout_says_what_each_key_types(mac):
    caps = Keyboard(mac.tree.input, mac.key.symbol_string).caps(mac.system.layout())
    assert (caps["w"], caps["2"]) == (("z", ("z",)), ("é", ()))


@pytest.mark.parametrize(("is_mac", "key"), [(True, "wheel_down"), (False, "wheel_up")])
def test_the_wheel_is_turned_the_right_way_up(monkeypatch, is_mac, key):
    machine = Machine(monkeypatch)
    monkeypatch.setattr(systems, "is_mac", lambda: is_mac)
    machine.tree.input.bindings = {"turn": [key]}
    machine.window.on_mouse_scroll(0, 0, 0, 1)
    machine.on_tick = lambda: machine.log.append(machine.tree.input.is_just_pressed("turn"))
    machine.tree.step()
    assert machine.log == [True]
