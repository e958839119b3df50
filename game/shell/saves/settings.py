"""Options and key bindings."""

from collections.abc import Callable, Mapping
from pathlib import Path

from engine import MENU_BINDINGS, SceneTree
from engine.core.output import KeyCap
from game.shell.catalog import Binding, Catalog, Setting
from game.shell.key_names import is_pad, key_title, positions_of
from game.shell.manifest import PAUSE, REWIND, Game, Option
from game.shell.options import COLOR_BLIND, OPTIONS
from game.shell.saves.saved_file import SavedFile
from game.shell.saves.writer import Writer


def _is_keys(key: str, value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) and each.isprintable() for each in value)


def _is_flag(key: str, value: object) -> bool:
    return isinstance(value, bool)


class Settings:
    """Actions and options go by the names that they have in `game`, the one that is on the screen."""

    def __init__(
        self, path: Path | None, writer: Writer, notify: Callable[[str], None], catalog: Catalog
    ) -> None:
        self._writer = writer
        self._catalog = catalog
        self.key_caps: Mapping[str, KeyCap] = {}
        self.select(catalog.home)
        self.file = SavedFile(
            path, {"options": self._is_option, "keys": _is_keys, "by_position": _is_flag}, notify
        )
        self._drop_wrong_options(notify)

    def select(self, game: Game) -> None:
        self.game = game
        self.actions: dict[str, Binding] = self._catalog.actions(game)
        self.options: dict[str, Setting] = self._catalog.options(game)

    def _is_option(self, key: str, value: object) -> bool:
        """A game's own options are judged one by one, since a new version of it may have other values."""
        return key not in OPTIONS or (isinstance(value, int) and value in OPTIONS[key].values)

    def _drop_wrong_options(self, notify: Callable[[str], None]) -> None:
        """Only that value is dropped, and the rest of the file stays in use."""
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
                self.save()

    def option(self, name: str) -> int:
        key, option = self.options[name]
        value: int = self.file.sections["options"].get(key, option.default)
        return value

    def option_in(self, game: Game, option: Option) -> int:
        """One of another game's options."""
        value: int = self.file.sections["options"].get(
            self._catalog.options(game)[option.name].key, option.default
        )
        return value

    def set_option(self, name: str, value: int) -> None:
        self.file.put("options", self.options[name].key, value)
        self.save()

    def apply_to(self, tree: SceneTree) -> None:
        """The options of sound and picture."""
        tree.speaker.music_volume = self.option("music_volume") / 100
        tree.speaker.effects_volume = self.option("effects_volume") / 100
        tree.display.fullscreen = bool(self.option("fullscreen"))
        tree.display.reduced_flashes = bool(self.option("reduced_flashes"))
        tree.display.shake = self.option("shake") / 100
        tree.display.recolor = COLOR_BLIND if self.option("color_blind") else {}

    def keys(self, action: str) -> tuple[str, ...]:
        return self._keys_of(self.actions[action])

    def _keys_of(self, binding: Binding) -> tuple[str, ...]:
        saved = self.file.sections["keys"]
        if binding.key in saved:
            keys = self._saved_keys(binding.key)
        elif binding.action is REWIND:
            # Games and saved bindings may have had its keys first.
            owners = (self._catalog.own_actions(game).values() for game in self._catalog.games.values())
            others = (each for own in owners for each in own if each.action is not REWIND)
            taken = {key for each in others for key in self._keys_of(each)}
            keys = tuple(key for key in REWIND.keys if key not in taken)
        else:
            # A binding that has moved onto a default key would otherwise do two things.
            moved = {key for other in saved for key in self._saved_keys(other) if key not in saved[other]}
            keys = tuple(key for key in binding.action.keys if key not in moved)
        return (*keys, "escape") if binding.action is PAUSE and "escape" not in keys else keys

    def _saved_keys(self, name: str) -> tuple[str, ...]:
        keys = self.file.sections["keys"][name]
        is_by_position = self.file.sections["by_position"].get(name)
        return tuple(keys) if is_by_position else positions_of(keys, self.key_caps)

    def key_title(self, key: str) -> str:
        return key_title(key, self.key_caps)

    def key_titles(self, action: str, most: int = 1) -> str:
        return ", ".join([self.key_title(key) for key in self.keys(action) if not is_pad(key)][:most])

    def bindings(self) -> dict[str, tuple[str, ...]]:
        menus = {name: tuple(keys) for name, keys in MENU_BINDINGS.items()}
        return {**menus, **{name: self.keys(name) for name in self.actions}}

    def bind(self, action: str, key: str) -> None:
        """A key replaces the action's keys, and a gamepad button its button."""
        kept = [each for each in self.keys(action) if is_pad(each) != is_pad(key)]
        self.file.put("keys", self.actions[action].key, sorted([key, *kept], key=is_pad))
        self.file.put("by_position", self.actions[action].key, True)
        self.save()

    def restore_keys(self, actions: list[str]) -> None:
        for name in actions:
            self.file.put("keys", self.actions[name].key, None)
            self.file.put("by_position", self.actions[name].key, None)
        self.save()

    def players_of(self, binding: Binding) -> list[Game]:
        """The games that have this binding."""
        games = self._catalog.games.values()
        return [
            game
            for game in games
            if any(each.key == binding.key for each in self._catalog.own_actions(game).values())
        ]

    def conflicts(self, action: str) -> list[Binding]:
        """The other actions of the same games that share a key with this one."""
        keys = set(self.keys(action))
        neighbours = (
            each
            for game in self.players_of(self.actions[action])
            for each in self._catalog.own_actions(game).values()
        )
        others = {each.key: each for each in neighbours if each.key != self.actions[action].key}
        return [each for each in others.values() if keys & set(self._keys_of(each))]

    def save(self) -> None:
        if self.file.path is not None:
            self._writer.submit(self.file, self.file.save)
