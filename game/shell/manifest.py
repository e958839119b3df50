"""What a game declares. The menus, the key pages and the command's flags are made from it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import attrs

from engine import Node, player_action
from engine.tools import Immutable, properties_of, screen_of
from game.shell.key_names import is_pad
from game.shell.known_keys import KEYS, key_advice

_PACKAGE = Path(__file__).parent.parent
SHIPPED = _PACKAGE / "content" if (_PACKAGE / "content").is_dir() else _PACKAGE.parent
"""The folder with this collection's own `data` and `assets`."""


def _check_name(owner: object, field: "attrs.Attribute[str]", name: str) -> None:
    if not isinstance(name, str) or not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        raise ValueError(
            f"{type(owner).__name__} {name!r}: a name has only a-z, 0-9 and _, and starts with a letter"
        )


def _title_of(owner: "Action | Option | Game") -> str:
    return owner.name.replace("_", " ").capitalize()


def _as_keys(keys: str | Iterable[str]) -> tuple[str, ...]:
    return (keys,) if isinstance(keys, str) else tuple(keys)


def _check_keys(action: "Action", field: "attrs.Attribute[tuple[str, ...]]", keys: tuple[str, ...]) -> None:
    for key in keys:
        if key not in KEYS:
            raise ValueError(f"Action {action.name!r}: no key is named {key!r}{key_advice(key)}")


@attrs.frozen
class Action:
    """Something that the player does, with its default keys and mouse or gamepad buttons."""

    name: str = attrs.field(validator=_check_name)
    """What nodes, bots and input scripts call it."""
    keys: tuple[str, ...] = attrs.field(converter=_as_keys, validator=_check_keys)
    """Its default keys and buttons."""
    title: str = attrs.Factory(_title_of, takes_self=True)
    """How the key page lists it; by default, made from its name."""
    shared: bool = False
    """Whether every game that declares this name has the same saved binding."""
    keys_2: tuple[str, ...] = attrs.field(default=(), converter=_as_keys, validator=_check_keys)
    """The second player's default keys. His pad has the buttons of `keys`, unless this names one."""


def second_action(action: Action) -> Action:
    """The second player's counterpart of an action."""
    buttons = () if any(map(is_pad, action.keys_2)) else filter(is_pad, action.keys)
    keys = (*action.keys_2, *buttons)
    return Action(player_action(action.name, 2), keys, f"Player 2: {action.title}", action.shared)


MOVE = (
    Action("left", ("left", "a", "pad_left"), shared=True, keys_2="left"),
    Action("right", ("right", "d", "pad_right"), shared=True, keys_2="right"),
    Action("up", ("up", "w", "pad_up"), shared=True, keys_2="up"),
    Action("down", ("down", "s", "pad_down"), shared=True, keys_2="down"),
)
"""The actions `left`, `right`, `up` and `down`."""
MOVE_ACROSS = MOVE[:2]
"""The actions `left` and `right`."""
FIRE = Action("fire", ("space", "z", "pad_a"), "Fire / use", shared=True, keys_2=("enter", "rctrl"))
"""The action `fire`."""
PAUSE = Action("pause", ("escape", "p", "pad_start"), shared=True)
REWIND = Action("rewind_practice", ("r", "pad_lefttrigger"), "Rewind practice", shared=True)
SHELL_ACTIONS = (REWIND, PAUSE)
"""Every game has these. The shell handles them, so they never reach a run."""
OFF_ON: Mapping[int, str] = {False: "Off", True: "On"}


@attrs.frozen
class Option:
    """A setting of one game. It sets the level's property of the same name, and `--NAME N` fixes it.

    One that is among the level's `switches` arrives as a held action instead, so it can change in mid-run.
    """

    name: str = attrs.field(validator=_check_name)
    """The name of its flag, and of the level's property."""
    values: Mapping[int, str] = attrs.field(default=OFF_ON, hash=False)
    """Each value as it is stored, and as it is shown. With none, it is only a flag, and is not saved."""
    default: int = attrs.Factory(lambda self: next(iter(self.values), 0), takes_self=True)
    """Its value until the player changes it; by default, the first of `values`."""
    title: str = attrs.Factory(_title_of, takes_self=True)
    """How the options page lists it; by default, made from its name."""
    hint: str = ""
    """A line shown under the menu while it has focus."""
    has_flag: bool = True
    """Whether the command line can set it."""
    splits_scores: bool = False
    """Whether each value has its own high score."""
    shared: bool = False
    """Whether every game that declares this name has the same saved value."""

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.values, Mapping) or not all(isinstance(each, int) for each in self.values):
            raise TypeError(
                f"Option {self.name!r}: `values` maps whole numbers to titles, as in {{0: 'Easy'}}"
            )
        if self.values and self.default not in self.values:
            raise ValueError(f"Option {self.name!r}: the default {self.default!r} is not among its `values`")


def _flattened(actions: Iterable[Action | Iterable[Action]]) -> tuple[Action, ...]:
    found = tuple(each for item in actions for each in ((item,) if isinstance(item, Action | str) else item))
    for action in found:
        if not isinstance(action, Action):
            raise TypeError(
                f'`actions` holds {action!r}; write an Action, as in Action("jump", keys=["space"])'
            )
    return tuple(action for action in found if isinstance(action, Action))


def _as_options(options: Iterable[Option]) -> tuple[Option, ...]:
    return tuple(options)


def _as_path(path: Path | str | None) -> Path | None:
    return None if path is None else Path(path)


@attrs.frozen(kw_only=True, eq=False)
class Plugin(Immutable):
    nodes: str | Sequence[type[Node]] = ()
    """Its node types, or the name of a module of them, which is imported only when it is needed."""
    editor: str = ""
    """The name of a module that registers its editor hooks. Playing never imports it."""
    data: Path | None = attrs.field(default=None, converter=_as_path)
    """The folder with its `levels/`, `scenes/` and `tunables.yaml`."""
    assets: Path | None = attrs.field(
        default=attrs.Factory(lambda self: self.data and self.data / "assets", takes_self=True),
        converter=_as_path,
    )
    """The folder with its `sprites/`, `sounds/` and `music/`; by default, `assets` in `data`."""


@attrs.frozen(kw_only=True, eq=False)
class Game(Plugin):
    """A game. Its main level has its name. An entry point in the group `invaders.games` names it."""

    name: str = attrs.field(validator=_check_name)
    """Its name on the command line, and that of its main level and its tunables."""
    title: str = attrs.Factory(_title_of, takes_self=True)
    """How the menus list it; by default, made from its name."""
    summary: str = ""
    """A line for the menus."""
    order: int = 100
    """Its place among the games. The menu of the first is the first screen."""
    tunables: str | type | None = None
    """An attrs class of its balance numbers, or `module:Class`, which nodes get from `tree.get`."""
    actions: tuple[Action, ...] = attrs.field(default=(), converter=_flattened)
    """What the player can do and rebind."""
    options: tuple[Option, ...] = attrs.field(default=(), converter=_as_options)
    """Its saved settings."""
    bot: str | type = ""
    """A class, or `module:Class`. It is made with the level, and `decide()` returns the actions to hold."""
    daily: str = ""
    """Its daily challenge's level or campaign; by default `campaigns/GAME_daily`, or else its main level."""
    canvas: tuple[int, int] = (640, 360)
    """The width and height of its levels' picture. Menus are always 640 x 360."""
    mouse: bool = False
    """Whether its nodes read `tree.input.mouse`, which its replays then record."""
    players: int = attrs.field(default=1, validator=attrs.validators.in_((1, 2)))
    """With 2, each action has a second, such as `fire_2`, for the levels that have `most_players: 2`."""
    second_actions: tuple[Action, ...] = attrs.field(init=False, repr=False)
    """Internal: the second player's."""

    @second_actions.default
    def _make_second_actions(self) -> tuple[Action, ...]:
        return tuple(map(second_action, self.actions)) if self.players > 1 else ()

    def __attrs_post_init__(self) -> None:
        screen_of(self.canvas)
        if isinstance(self.tunables, type) and not attrs.has(self.tunables):
            raise TypeError(f"Game {self.name!r}: `tunables` must be an attrs class; add @attrs.frozen to it")

    def options_for(self, kind: type) -> list[Option]:
        """Internal: its saved options that are properties of a type of level."""
        return [each for each in self.options if each.values and each.name in properties_of(kind)]

    def variant(self, options: Mapping[str, object]) -> str:
        """The suffix of a level's high score key under these options."""
        splitting = (each for each in self.options if each.splits_scores and each.name in options)
        return "/".join(f"{each.name}-{options[each.name]}" for each in splitting)


@attrs.frozen(kw_only=True, eq=False)
class Addon(Plugin):
    """More node types, scenes and assets for a game of another package. It is registered as a Game is."""

    game: str
    """The name of the game that it adds to."""
