"""The buttons that change options and keys."""

from collections.abc import Mapping
from typing import Annotated

from engine import (
    ActionName,
    Button,
    Canvas,
    Choice,
    Color,
    InputEvent,
    Node,
    Range,
    Vec2,
    Whole,
    prop,
    state,
)
from game.shell.catalog import Binding
from game.shell.key_names import RESERVED_KEYS
from game.shell.known_keys import MOUSE_BUTTONS
from game.shell.navigator import Navigator
from game.shell.run.content import Content
from game.shell.run.shell import Shell
from game.shell.saves.profile import Profile
from game.shell.ui.list_menu import ListMenu
from game.shell.ui.readouts import OptionName

USE_A_CHOICE = "use a plain Choice"
USE_A_LABEL = "show it in a Label"
SECONDS_TO_PRESS = 5
CONFLICT = Color.parse("salmon")


def _apply_settings(node: Node) -> None:
    node.tree.get(Navigator).apply_settings()


def _listed_actions(node: Node) -> list[str]:
    """The actions of the game on the screen. The first game's page lists those of every game."""
    settings = node.tree.get(Profile).settings
    catalog = node.tree.get(Content).catalog
    own = catalog.own_actions(settings.game)
    is_home = settings.game is catalog.home or settings.game.name not in catalog.games
    listed = settings.actions if is_home else own
    return sorted(listed, key=lambda name: listed[name].player)


def _title_of(node: Node, binding: Binding) -> str:
    """An action's title, with its game's if it belongs only to another game."""
    settings = node.tree.get(Profile).settings
    games = settings.games_with(binding)
    is_foreign = len(games) == 1 and games[0] is not settings.game
    return f"{binding.action.title} ({games[0].title})" if is_foreign else binding.action.title


class OptionChoice(Choice):
    """Changes one saved option, at once."""

    option: OptionName = prop("fullscreen", "The option.", start_only=True)
    options: tuple[str, ...] = prop(
        ("Off", "On"), "It shows the values of its option.", start_only=USE_A_CHOICE
    )
    index: Whole = prop(0, "It shows the player's setting.", start_only=USE_A_CHOICE)

    @property
    def _values(self) -> Mapping[int, str]:
        return self.tree.get(Profile).settings.options[self.option].option.values

    def ready(self) -> None:
        self.options = tuple(self._values.values())
        self.disabled = self.tree.get(Navigator).option(self.option) is not None
        self.changed.connect(self._store)
        self.process(0.0)

    def process(self, delta: float) -> None:
        self.index = list(self._values).index(self.tree.get(Shell).option(self.option))

    def nudge(self, step: int) -> bool:
        # A volume does not wrap around. Return True anyway, or a click on ◀ would count as a press.
        is_past_an_end = not 0 <= self.index + step < len(self.options)
        return (self.option.endswith("volume") and is_past_an_end) or super().nudge(step)

    def _store(self, index: int) -> None:
        self.tree.get(Profile).settings.set_option(self.option, list(self._values)[index])
        _apply_settings(self)


class OptionList(ListMenu):
    """A menu with a choice for each option of the game on the screen, above its own buttons."""

    def fill(self) -> None:
        for option in self.tree.get(Profile).settings.game.options:
            if option.values:
                self.add_child(OptionChoice(option=option.name, text=option.title, hint=option.hint))


class KeyButton(Button):
    """Shows an action's keys, and takes a new one."""

    action: ActionName = prop("fire", "The action.", start_only=True)
    detail: str = prop("", "It shows the keys.", start_only=USE_A_LABEL)
    hint: str = prop("", "It tells of conflicts.", start_only=USE_A_LABEL)
    z_index: Annotated[int, Range(-1000, 1000)] = prop(
        0, "It comes forward while it listens.", start_only="set that of its Menu"
    )

    _seconds_left: float = state(0.0)

    def ready(self) -> None:
        self.text = self.text or _title_of(self, self.tree.get(Profile).settings.actions[self.action])
        self.process(0.0)

    @property
    def _takes_clicks(self) -> bool:
        """In games that have no use for the mouse, a click cancels."""
        settings = self.tree.get(Profile).settings
        binding = settings.actions[self.action]
        games = [settings.game] if binding.action.shared else settings.games_with(binding)
        default_keys = {key for game in games for action in game.actions for key in action.keys}
        return any(game.mouse for game in games) or not default_keys.isdisjoint(MOUSE_BUTTONS)

    def press(self) -> None:
        self._seconds_left = SECONDS_TO_PRESS
        super().press()

    def process(self, delta: float) -> None:
        profile = self.tree.get(Profile)
        self._seconds_left = max(0.0, self._seconds_left - delta)
        # Above its neighbours while it listens, so that it gets every key first.
        self.z_index = int(self._seconds_left > 0)
        others = " and ".join(_title_of(self, each) for each in profile.settings.conflicts(self.action))
        if self._seconds_left:
            self.detail = "Press a key or button…"
            self.hint = "Esc, or waiting, leaves it as it is."
        else:
            self.detail = ", ".join(map(profile.settings.key_title, profile.settings.keys(self.action)))
            self.hint = f"Conflict: it shares a key with {others}." if others else ""

    def input(self, event: InputEvent) -> bool:
        if not self._seconds_left:
            return False
        if event.pressed and event.key and not event.key.startswith("wheel"):
            self._seconds_left = 0.0
            is_refused = event.key in RESERVED_KEYS or (event.key in MOUSE_BUTTONS and not self._takes_clicks)
            self.tree.speaker.play("ui/back" if is_refused else "ui/accept")
            if not is_refused:
                self.tree.get(Profile).settings.bind(self.action, event.key)
                _apply_settings(self)
        return True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.tree.get(Profile).settings.conflicts(self.action):
            canvas.outline(self.extent(), CONFLICT)
            canvas.text("!", Vec2(self.extent().left - 5, -5), CONFLICT)


class KeyList(ListMenu):
    """A menu with a KeyButton for each action of the game on the screen, above its own buttons."""

    def fill(self) -> None:
        for action in _listed_actions(self):
            self.add_child(KeyButton(name=action.title(), action=action))


class RestoreKeysButton(Button):
    """Restores every action's default keys."""

    def press(self) -> None:
        self.tree.get(Profile).settings.restore_keys(_listed_actions(self))
        _apply_settings(self)
        super().press()
