import sys

import pytest
from pyglet.event import EventDispatcher
from pyglet.math import Vec2

from engine.backend import systems
from engine.backend.gamepads import Gamepads
from engine.backend.window import Window
from game.shell.app import App
from game.shell.saves.profile import Profile
from tests.engine.backend.machine import Machine


class Pad(EventDispatcher):
    """Stands in for pyglet.input.Controller, which cannot be imported without a display."""

    event_types = (
        *("on_button_press", "on_button_release"),
        *("on_stick_motion", "on_dpad_motion", "on_trigger_motion"),
    )
    is_open = False

    def open(self):
        self.is_open = True

    def send(self, event, *args):
        if self.is_open:
            self.dispatch_event(f"on_{event}", self, *args)

    def tap(self, button):
        self.send("button_press", button)
        self.send("button_release", button)

    def lean(self, x, y=0.0):
        self.send("stick_motion", "leftstick", Vec2(x, y))


class Manager(EventDispatcher):
    event_types = ("on_connect", "on_disconnect")

    def __init__(self, *pads):
        self.get_controllers = lambda: list(pads)


class Sofa:
    def __init__(self, content):
        self.app, self.pad = App(content, Profile()), Pad()
        self.manager = Manager(self.pad)
        self.gamepads = Gamepads(self.app.tree.input, self.manager, lambda: True)
        self.app.play("levels/invaders")

    def held(self):
        self.app.tree.step(2)
        return {action for action in self.app.tree.input.held if not action.startswith("ui_")}

    def plug(self, pad):
        self.manager.dispatch_event("on_connect", pad)
        return pad


@pytest.fixture
def sofa(content):
    return Sofa(content)


def test_a_stick_has_a_dead_zone_and_does_not_chatter_at_its_edge(sofa):
    for amount, held in [(0.35, False), (0.45, True), (0.35, True), (0.25, False), (0.35, False)]:
        sofa.pad.lean(amount)
        assert sofa.held() == ({"right"} if held else set())


def test_the_stick_and_the_d_pad_point_the_same_way_and_the_right_stick_does_nothing(sofa):
    sofa.pad.lean(-0.7, 0.7)
    assert sofa.held() == {"left", "up"}
    sofa.pad.send("dpad_motion", Vec2(-1, 0))
    sofa.pad.lean(0)
    sofa.pad.send("stick_motion", "rightstick", Vec2(0, -1))
    assert sofa.held() == {"left"}


def test_a_trigger_can_be_bound_like_a_button(sofa):
    sofa.app.profile.settings.bind("fire", "pad_righttrigger")
    sofa.app.apply_settings()
    for pull, held in [(0.2, set()), (0.9, {"fire"}), (0.0, set())]:
        sofa.pad.send("trigger_motion", "righttrigger", pull)
        assert sofa.held() == held


def test_a_pad_plugged_in_during_play_moves_the_ship(sofa):
    player = sofa.app.session.run.level.player
    start = player.position.x
    sofa.plug(Pad()).lean(-1)
    assert sofa.held() == {"left"}
    assert player.position.x < start


def test_unplugging_pauses_and_releases_what_was_held(sofa):
    sofa.pad.lean(1)
    sofa.pad.send("button_press", "a")
    assert sofa.held() == {"right", "fire"}
    sofa.manager.dispatch_event("on_disconnect", sofa.pad)
    assert sofa.held() == set()
    assert sofa.app.tree.paused

    # The pause page takes no button that was in use for play until it has rested.
    sofa.app.tree.run_for(1)
    sofa.plug(sofa.pad).tap("a")
    assert sofa.held() == set()
    assert not sofa.app.tree.paused


def test_a_button_is_held_until_every_pad_lets_go(sofa):
    other = sofa.plug(Pad())
    for pad in (sofa.pad, other):
        pad.send("button_press", "a")
    other.send("button_release", "a")
    assert sofa.held() == {"fire"}
    sofa.pad.send("button_release", "a")
    assert sofa.held() == set()


def test_a_pad_that_cannot_be_opened_is_left_alone(sofa):
    class Busy(Pad):
        def open(self):
            raise PermissionError

    sofa.plug(Busy())
    sofa.pad.lean(1)
    assert sofa.held() == {"right"}


def test_a_pad_alone_pauses_and_goes_back_to_the_main_menu(sofa):
    sofa.pad.tap("start")
    sofa.held()
    for y in (-1, 0):
        sofa.pad.send("dpad_motion", Vec2(0, y))
    sofa.pad.tap("a")
    sofa.held()
    assert sofa.app.session is None
    assert sofa.app.screen.get_node("%Play").text == "Play"


def test_a_pad_does_nothing_while_another_program_has_the_focus(monkeypatch):
    start_devices = Window._start_devices
    machine = Machine(monkeypatch, 60)
    pad = Pad()
    monkeypatch.setattr(Window, "_start_devices", start_devices)
    monkeypatch.setattr(systems, "controller_manager", lambda: Manager(pad))
    monkeypatch.setitem(sys.modules, "engine.backend.mixer", None)
    machine.tree.input.bindings = {"a": ["pad_a"], "b": ["pad_b"], "x": ["pad_x"], "left": ["pad_left"]}
    seen = []
    machine.on_tick = lambda: seen.extend(filter(machine.tree.input.is_just_pressed, ("a", "b", "x", "left")))
    machine.at(1, lambda: pad.tap("a"))
    machine.at(2, machine.window.on_deactivate)
    machine.at(3, lambda: (pad.tap("b"), pad.lean(-1), pad.send("button_press", "x")))
    machine.at(4, machine.window.on_activate)
    machine.at(5, lambda: (pad.send("button_release", "x"), pad.tap("x")))
    machine.run(6)
    assert seen == ["a", "x"]
