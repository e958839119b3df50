"""Options and key bindings."""

import copy
import re
from collections.abc import Callable, Hashable, Mapping
from pathlib import Path

from engine import MENU_BINDINGS, SceneTree, player_action
from engine.tools import KeyCap
from game.shell.catalog import Binding, Catalog, Setting
from game.shell.key_names import is_pad, key_title
from game.shell.manifest import PAUSE, REWIND, SHELL_ACTIONS, Game, Option
from game.shell.options import COLOR_BLIND, OPTIONS
from game.shell.saves.saved_file import SavedFile, Sections
from game.shell.saves.writer import Writer

MAX_KEY_TEXTS = 256


def _is_keys(key: str, value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) and each.isprintable() for each in value)


def _is_flag(key: str, value: object) -> bool:
    return isinstance(value, bool)


def _upgraded_keys(
    sections: Sections, caps: Mapping[str, KeyCap]
) -> tuple[dict[str, tuple[str, ...]], set[str]]:
    """The saved bindings as key positions, and the positions that the upgrade has added.

    The first release saved what each key types. The upgrade depends on the keyboard's layout, which can
    change while the game runs, so it is not written back.
    """
    bindings = {}
    moved = set()
    for action, names in sections["keys"].items():
        keys = names
        if not sections["by_position"].get(action):
            keys = []
            for name in names:
                keys += [key for key, cap in caps.items() if name in cap.typed_names] or [name]
        bindings[action] = tuple(dict.fromkeys(keys))
        moved |= set(keys) - set(names)
    return bindings, moved


class Settings:
    """Actions and options go by the names that they have in `game`, the one that is on the screen."""

    def __init__(
        self, path: Path | None, writer: Writer, notify: Callable[[str], None], catalog: Catalog
    ) -> None:
        self._catalog = catalog
        self.key_caps: Mapping[str, KeyCap] = {}
        self._texts: dict[object, str] = {}
        self._texts_source: object = None
        self.select(catalog.home)
        self.file = SavedFile(
            path, {"options": self._is_option, "keys": _is_keys, "by_position": _is_flag}, writer, notify
        )
        self._drop_wrong_options(notify)

    def select(self, game: Game, players: int = 1) -> None:
        self.game = game
        self.players = players
        self.actions: dict[str, Binding] = self._catalog.actions(game)
        self.options: dict[str, Setting] = self._catalog.options(game)

    def _is_option(self, key: str, value: object) -> bool:
        """Check only the shell's options. A new version of a game may have changed its own."""
        return key not in OPTIONS or (isinstance(value, int) and value in OPTIONS[key].values)

    def _drop_wrong_options(self, notify: Callable[[str], None]) -> None:
        """Reset each game option that has an invalid value, and keep the rest of the file."""
        saved = self.file.sections["options"]
        games = self._catalog.games.values()
        for key, option in dict(
            each for game in games for each in self._catalog.options(game).values()
        ).items():
            value = saved.get(key, option.default)
            # To Python, `true` is 1.
            is_number = type(value) is int or (type(value) is bool and type(option.default) is bool)
            if not is_number or value not in option.values:
                default = option.values[option.default]
                shown = str(value).lower()[:40]
                notify(f"In settings.json, `{key}` cannot be {shown}. It is back at {default}.")
                self.file.put("options", key, None)
                self.file.save_soon()

    def option(self, name: str) -> int:
        key, option = self.options[name]
        value: int = self.file.sections["options"].get(key, option.default)
        return value

    def option_in(self, game: Game, option: Option) -> int:
        """The saved value of an option of any game."""
        value: int = self.file.sections["options"].get(
            self._catalog.options(game)[option.name].key, option.default
        )
        return value

    def set_option(self, name: str, value: int) -> None:
        self.file.put("options", self.options[name].key, value)
        self.file.save_soon()

    def apply_to(self, tree: SceneTree) -> None:
        """Apply the sound and display options to a tree."""
        tree.speaker.music_volume = self.option("music_volume") / 100
        tree.speaker.effects_volume = self.option("effects_volume") / 100
        tree.display.fullscreen = bool(self.option("fullscreen"))
        tree.display.reduced_flashes = bool(self.option("reduced_flashes"))
        tree.display.shake = self.option("shake") / 100
        tree.display.recolor = COLOR_BLIND if self.option("color_blind") else {}

    def keys(self, action: str) -> tuple[str, ...]:
        """An action's keys. While two play, the first player does without those of the second."""
        binding = self.actions[action]
        if self.players > 1 and binding.player == 1 and binding.action not in SHELL_ACTIONS:
            return self._keys_beside_second(binding)
        return self._keys_of(binding)

    def _keys_beside_second(self, binding: Binding) -> tuple[str, ...]:
        """If the second player has taken every key of a binding, it has its default keys again."""
        own = self._catalog.own_actions(self.game) if self.game.second_actions else self.actions
        second = (each for each in own.values() if each.player == 2)
        taken = {key for each in second for key in self._keys_of(each) if not is_pad(key)}
        keys = [key for key in self._keys_of(binding) if key not in taken]
        if all(map(is_pad, keys)):
            keys[:0] = [key for key in binding.action.keys if key not in taken and not is_pad(key)]
        return tuple(keys)

    def _keys_of(self, binding: Binding) -> tuple[str, ...]:
        saved, moved = _upgraded_keys(self.file.sections, self.key_caps)
        if binding.key in saved:
            keys = saved[binding.key]
        elif binding.action is REWIND:
            # Leave out any default key that a game's action uses.
            owners = (self._catalog.own_actions(game).values() for game in self._catalog.games.values())
            others = (each for own in owners for each in own if each.action is not REWIND)
            taken = {key for each in others for key in self._keys_of(each)}
            keys = tuple(key for key in REWIND.keys if key not in taken)
        else:
            # A binding that has moved onto a default key would otherwise do two things.
            keys = tuple(key for key in binding.action.keys if key not in moved)
        return (*keys, "escape") if binding.action is PAUSE and "escape" not in keys else keys

    def key_title(self, key: str) -> str:
        return key_title(key, self.key_caps)

    def key_titles(self, action: str, most: int = 1) -> str:
        return self.text_of_keys((action, most), lambda: self._joined_titles(action, most))

    def _joined_titles(self, action: str, most: int) -> str:
        return ", ".join([self.key_title(key) for key in self.keys(action) if not is_pad(key)][:most])

    def with_keys(self, text: str) -> str:
        return self.text_of_keys(text, lambda: re.sub(r"\{(\w+)\}", self._key_or_same, text))

    def _key_or_same(self, found: re.Match[str]) -> str:
        return self.key_titles(found[1]) if found[1] in self.actions else found[0]

    def text_of_keys(self, name: Hashable, build: Callable[[], str]) -> str:
        """A text that is built again only when the keys change. HUDs ask for theirs on every tick."""
        saved = (self.file.sections["keys"], self.file.sections["by_position"])
        source = (self.actions, self.players, self.key_caps)
        if (source, saved) != self._texts_source or len(self._texts) > MAX_KEY_TEXTS:
            self._texts_source = (source, copy.deepcopy(saved))
            self._texts = {}
        if name not in self._texts:
            text = build()
            self._texts[name] = text
        return self._texts[name]

    def bindings(self) -> dict[str, tuple[str, ...]]:
        menus = {name: tuple(keys) for name, keys in MENU_BINDINGS.items()}
        playing = (name for name, each in self.actions.items() if each.player <= self.players)
        bindings = {**menus, **{name: self.keys(name) for name in playing}}
        if self.players == 1:
            return bindings
        return {name: self._on_own_pad(name, keys) for name, keys in bindings.items()}

    def _on_own_pad(self, action: str, keys: tuple[str, ...]) -> tuple[str, ...]:
        """Each player's actions answer to his own pad. The menus and the pause answer to both."""
        second_pad = tuple(player_action(key, 2) for key in keys if is_pad(key))
        binding = self.actions.get(action)
        if binding is None or binding.action in SHELL_ACTIONS:
            return (*keys, *second_pad)
        return keys if binding.player == 1 else (*(key for key in keys if not is_pad(key)), *second_pad)

    def bind(self, action: str, key: str) -> None:
        """A key replaces the action's keys, and a gamepad button its button."""
        key = key.removesuffix("_2") if is_pad(key) else key
        kept = [each for each in self._keys_of(self.actions[action]) if is_pad(each) != is_pad(key)]
        self.file.put("keys", self.actions[action].key, sorted([key, *kept], key=is_pad))
        self.file.put("by_position", self.actions[action].key, True)
        self.file.save_soon()

    def restore_keys(self, actions: list[str]) -> None:
        for name in actions:
            self.file.put("keys", self.actions[name].key, None)
            self.file.put("by_position", self.actions[name].key, None)
        self.file.save_soon()

    def games_with(self, binding: Binding) -> list[Game]:
        """The games that have this binding."""
        games = self._catalog.games.values()
        return [
            game
            for game in games
            if any(each.key == binding.key for each in self._catalog.own_actions(game).values())
        ]

    def conflicts(self, action: str) -> list[Binding]:
        """The other actions of the same games that share a key with this one."""
        binding = self.actions[action]
        neighbours = (
            each
            for game in self.games_with(self.actions[action])
            for each in self._catalog.own_actions(game).values()
        )
        others = {each.key: each for each in neighbours if each.key != self.actions[action].key}
        return [each for each in others.values() if self._share_a_key(binding, each)]

    def _share_a_key(self, one: Binding, other: Binding) -> bool:
        shared = set(self._keys_of(one)) & set(self._keys_of(other))
        if not shared or one.player == other.player:
            return bool(shared)
        first = one if one.player == 1 else other
        # The first player gives way to the second, which matters only if that leaves him no key.
        is_keyless = not all(map(is_pad, shared)) and all(map(is_pad, self._keys_beside_second(first)))
        return first.action in SHELL_ACTIONS or is_keyless
