"""Actions: where a keyboard, a gamepad, a bot, a replay and a test all enter."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.core.actions import player_action, split_strength, with_strength
from engine.core.geometry import ZERO, Vec2
from engine.core.pads import Pads

Bindings = Mapping[str, Sequence[str]]

MENU_BINDINGS: Bindings = {
    "ui_up": ("up", "w", "pad_up"),
    "ui_down": ("down", "s", "pad_down"),
    "ui_left": ("left", "a", "pad_left"),
    "ui_right": ("right", "d", "pad_right"),
    "ui_accept": ("enter", "num_enter", "space", "pad_a"),
    "ui_cancel": ("escape", "pad_b"),
}
"""The keys of the actions that menus use."""


class InputEvent(NamedTuple):
    """A press or release, or a mouse movement, which has a position and no key."""

    actions: tuple[str, ...] = ()
    """The actions that its key is bound to."""
    pressed: bool = False
    """Whether it is a press."""
    key: str = ""
    """The name of its key or button."""
    position: Vec2 | None = None
    """Where the mouse is on the canvas, for an event of the mouse."""

    def is_press(self, action: str) -> bool:
        """Whether it presses an action."""
        return self.pressed and action in self.actions

    def is_key(self, *keys: str) -> bool:
        """Whether it presses one of these keys."""
        return self.pressed and self.key in keys


class Input:
    """Events wait here for the next tick. What no node takes becomes the tick's `held` actions."""

    def __init__(self) -> None:
        self.bindings = MENU_BINDINGS
        self.pointer: Vec2 | None = None
        """Where the mouse is on the canvas, once it has moved."""
        self.why_no_mouse = ""
        """If set, reading `mouse` raises with this."""
        self._mouse = ZERO
        self.held: tuple[str, ...] = ()
        """The actions of this tick, oldest press first. A tap shorter than a tick lasts one."""
        self._before: tuple[str, ...] = ()
        self._holders: dict[str, set[str]] = {}
        self._keys_down: set[str] = set()
        self._waiting: list[InputEvent] = []
        # By key, or for what `hold` holds, by action. Whatever is missing has full strength.
        self._strengths: dict[str, float] = {}
        self.last_key = ""
        """Internal: the key or button that was pressed last."""
        self.pads = Pads(self)
        """Internal: where a backend reports gamepads."""

    @property
    def bindings(self) -> dict[str, Sequence[str]]:
        """The keys of each action, or its one key. Menu actions that are left out keep their usual keys."""
        return self._bindings

    @bindings.setter
    def bindings(self, bindings: Bindings) -> None:
        self._bindings = {**MENU_BINDINGS, **bindings}

    # For nodes

    @property
    def mouse(self) -> Vec2:
        """The pixel of the world that the mouse is over."""
        if self.why_no_mouse:
            raise LookupError(self.why_no_mouse)
        return self._mouse

    def is_held(self, action: str, player: int = 1) -> bool:
        """Whether an action is held on this tick. For `player` 2, `fire` means `fire_2`."""
        return (action if player == 1 else player_action(action, player)) in self.held

    def is_just_pressed(self, action: str, player: int = 1) -> bool:
        """Whether an action is held on this tick, and was not on the last."""
        if player != 1:
            action = player_action(action, player)
        return action in self.held and action not in self._before

    def is_key_down(self, *keys: str) -> bool:
        """Whether any of these keys is down."""
        return not self._keys_down.isdisjoint(keys)

    def axis(self, negative: str, positive: str, player: int = 1) -> int:
        """-1, 0 or 1, from two opposite actions."""
        if player != 1:
            negative = player_action(negative, player)
            positive = player_action(positive, player)
        return (positive in self.held) - (negative in self.held)

    def strength(self, action: str, player: int = 1) -> float:
        """How hard an action is held: 0, or 1 for a key, or for a stick, any eighth between."""
        action = player_action(action, player)
        if action not in self.held:
            return 0.0
        return max(self._strengths.get(key or action, 1.0) for key in self._holders.get(action, ("",)))

    def analog_axis(self, negative: str, positive: str, player: int = 1) -> float:
        """From -1 to 1, by the strengths of two opposite actions."""
        if not self._strengths:
            return self.axis(negative, positive, player)
        return self.strength(positive, player) - self.strength(negative, player)

    @property
    def held_with_strengths(self) -> tuple[str, ...]:
        """Internal: `held` as `hold` takes it, to pass it on to another tree."""
        if not self._strengths:
            return self.held
        return tuple(with_strength(action, self.strength(action)) for action in self.held)

    # For whoever plays

    def press(self, action: str) -> None:
        """Hold an action from the next tick on."""
        self._waiting.append(InputEvent((action,), True))

    def release(self, action: str) -> None:
        """Let go of an action from the next tick on."""
        self._waiting.append(InputEvent((action,), False))

    def tap(self, action: str) -> None:
        """Hold an action for the next tick only."""
        self.press(action)
        self.release(action)

    def hold(self, actions: Iterable[str]) -> None:
        """Hold exactly these actions from the next tick on. Some may come from `with_strength`."""
        wanted = tuple(actions)
        if self._strengths or "/" in "".join(wanted):
            strengths = dict(map(split_strength, wanted))
            self._strengths = {action: each for action, each in strengths.items() if each < 1}
            wanted = tuple(strengths)
        if not self._waiting and wanted == tuple(self._holders):
            return
        down = dict.fromkeys(self._holders, True)
        down.update((action, event.pressed) for event in self._waiting for action in event.actions)
        self._waiting += [InputEvent((each,), False) for each in down if down[each] and each not in wanted]
        self._waiting += [InputEvent((each,), True) for each in wanted if not down.get(each)]

    def key(self, key: str, pressed: bool, position: Vec2 | None = None) -> None:
        """A key, a gamepad button (`pad_a`) or a mouse button (`mouse_left`)."""
        actions = tuple(action for action, keys in self.bindings.items() if key in _listed(keys))
        self._waiting.append(InputEvent(actions, pressed, key, position))

    def set_strength(self, key: str, strength: float) -> None:
        """Internal: how hard a key is held whenever it is down."""
        if strength < 1:
            self._strengths[key] = strength
        else:
            self._strengths.pop(key, None)

    def hold_if_down(self, action: str) -> None:
        """Internal: hold an action while any key of it stays down, even if a node took that key's press."""
        if keys := self._keys_down.intersection(_listed(self.bindings.get(action, ()))):
            self._holders.setdefault(action, set()).update(keys)

    def move_mouse(self, position: Vec2) -> None:
        """To a place on the canvas, as a real mouse moves."""
        self._waiting.append(InputEvent(position=position))

    def point_at(self, point: tuple[float, float]) -> None:
        """Put the mouse over a place in the world, where it stays though the camera moves."""
        self._mouse = Vec2(math.floor(point[0]), math.floor(point[1]))
        self.pointer = None

    def clear(self) -> None:
        """Let go of everything at once."""
        self.held = self._before = ()
        self._mouse = ZERO
        self._holders.clear()
        self._keys_down.clear()
        self._waiting.clear()
        self._strengths.clear()
        self.pads.forget()

    # For the tree

    def _begin_tick(self, is_taken: Callable[[InputEvent], bool], camera_offset: Vec2, shake: Vec2) -> None:
        self._before = self.held
        if not self._waiting and self.pointer is None:
            self.held = tuple(self._holders)
            return
        pressed: list[str] = []
        released: set[str] = set()
        while self._waiting:
            event = self._waiting[0]
            # A second press of one action waits a tick, so that both are seen.
            if event.pressed and not released.isdisjoint(event.actions):
                break
            del self._waiting[0]
            if event.key:
                (self._keys_down.add if event.pressed else self._keys_down.discard)(event.key)
                if event.pressed:
                    self.last_key = event.key
            if event.position is not None:
                self.pointer = Vec2(*event.position)
                self._mouse = world_pixel(self.pointer, camera_offset, shake)
            taken = is_taken(event)
            if not event.pressed:
                released.update(self._let_go(event))
            elif not taken:
                for action in event.actions:
                    if action not in self._holders:
                        pressed.append(action)
                    self._holders.setdefault(action, set()).add(event.key)
        if self.pointer is not None:
            self._mouse = world_pixel(self.pointer, camera_offset, shake)
        kept = [action for action in self._holders if action not in pressed]
        self.held = (*kept, *pressed)

    def _let_go(self, event: InputEvent) -> list[str]:
        # By key and not by binding, so that a key rebound while it is down cannot stick.
        for action, keys in self._holders.items():
            if event.key or action in event.actions:
                keys.discard(event.key)
        ended = [action for action, keys in self._holders.items() if not keys]
        for action in ended:
            del self._holders[action]
        return ended


def world_pixel(pointer: Vec2, camera_offset: Vec2, shake: Vec2) -> Vec2:
    """What lies under a place on the canvas, as if the camera did not shake."""
    x, y = pointer - (camera_offset - shake)
    return Vec2(math.floor(x), math.floor(y))


def _listed(keys: Sequence[str]) -> Sequence[str]:
    return (keys,) if isinstance(keys, str) else keys
