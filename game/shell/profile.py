"""What a player keeps: scores, records, options, key bindings and replays."""

import contextlib
import hashlib
import re
import threading
from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path

from engine import MENU_BINDINGS, ContentError
from engine.core.output import KeyCap
from engine.tools import replay
from engine.tools.files import remove_leftovers, write_atomically
from game.shell.actions import ACTIONS, is_pad, key_title, positions_of
from game.shell.options import OPTIONS
from game.shell.saved_file import SavedFile, cannot_save, locked

LAST_REPLAY = "last"


def user_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("invaders", appauthor=False)


def _is_count(key: str, value: object) -> bool:
    return type(value) is int and 0 <= value < 10**30


def _is_option(key: str, value: object) -> bool:
    return key not in OPTIONS or (isinstance(value, int) and value in OPTIONS[key].titles)


def _is_keys(key: str, value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) and each.isprintable() for each in value)


def _is_flag(key: str, value: object) -> bool:
    return isinstance(value, bool)


class Profile:
    """With no folder, nothing is saved. Without `keeps_scores`, saved scores are neither read nor written.

    Files are written on another thread, so that a slow disk cannot make the game stutter.
    """

    def __init__(self, folder: Path | None = None, keeps_scores: bool = True) -> None:
        self.folder, self.keeps_scores = folder, keeps_scores
        self.notices: deque[str] = deque()
        self.key_caps: Mapping[str, KeyCap] = {}
        self._told: set[str] = set()
        self._jobs: dict[object, Callable[[], None]] = {}
        self._failed: dict[Path, Callable[[], None]] = {}
        """The writes of replays to try again."""
        self._guard = threading.Lock()
        self._writer: threading.Thread | None = None
        self._scores = SavedFile(
            folder / "scores.json" if folder and keeps_scores else None,
            {"high_scores": _is_count, "wins": _is_count, "records": _is_count},
            self.notify,
        )
        self._settings = SavedFile(
            folder / "settings.json" if folder else None,
            {"options": _is_option, "keys": _is_keys, "by_position": _is_flag},
            self.notify,
        )
        self._refuse_switches_for_numbers()

    def _refuse_switches_for_numbers(self) -> None:
        """To Python, `true` is 1. Only that value is dropped, and the rest of the file stays in use."""
        for name, value in tuple(self._settings.sections["options"].items()):
            if name in OPTIONS and type(value) is bool and type(OPTIONS[name].default) is not bool:
                option = OPTIONS[name]
                self.notify(
                    f"In settings.json, `{name}` must be a number and not {str(value).lower()}."
                    f" It is back at {option.titles[option.default]}."
                )
                self.set_option(name, option.default)

    def notify(self, message: str) -> None:
        """Tell the player once, however many files fail in the same way."""
        topic = message.partition(" (")[0]
        if topic not in self._told:
            self._told.add(topic)
            self.notices.append(message)

    # Scores

    def high_score(self, key: str) -> int:
        return int(self._scores.sections["high_scores"].get(key, 0))

    def has_won(self, key: str) -> bool:
        return bool(self._scores.sections["wins"].get(key))

    def record(self, key: str) -> int:
        return int(self._scores.sections["records"].get(key, 0))

    def submit_score(self, key: str, score: int, has_won: bool = False) -> None:
        if score > self.high_score(key) or (has_won and not self.has_won(key)):
            self._scores.put("high_scores", key, score, keep_higher=True)
            self._scores.put("wins", key, int(has_won), keep_higher=True)
            self._save(self._scores)

    def set_record(self, key: str, stage: int) -> None:
        """Only the furthest is kept."""
        self._scores.put("records", key, stage, keep_higher=True)
        self._save(self._scores)

    # Options and keys

    def option(self, name: str) -> int:
        value: int = self._settings.sections["options"].get(name, OPTIONS[name].default)
        return value

    def set_option(self, name: str, value: int) -> None:
        self._settings.put("options", name, value)
        self._save(self._settings)

    def keys(self, action: str) -> tuple[str, ...]:
        saved = self._settings.sections["keys"]
        if action in saved:
            keys = self._saved_keys(action)
        else:
            # A binding that has moved onto a default key would otherwise do two things.
            moved = {key for other in saved for key in self._saved_keys(other) if key not in saved[other]}
            keys = tuple(key for key in ACTIONS[action].keys if key not in moved)
        return (*keys, "escape") if action == "pause" and "escape" not in keys else keys

    def _saved_keys(self, action: str) -> tuple[str, ...]:
        names = self._settings.sections["keys"][action]
        is_by_position = self._settings.sections["by_position"].get(action)
        return tuple(names) if is_by_position else positions_of(names, self.key_caps)

    def key_title(self, key: str) -> str:
        return key_title(key, self.key_caps)

    def key_titles(self, action: str, most: int = 1) -> str:
        return ", ".join([self.key_title(key) for key in self.keys(action) if not is_pad(key)][:most])

    def bindings(self) -> dict[str, tuple[str, ...]]:
        return {
            **{name: tuple(keys) for name, keys in MENU_BINDINGS.items()},
            **{a: self.keys(a) for a in ACTIONS},
        }

    def bind(self, action: str, key: str) -> None:
        """A key replaces the action's keys, and a gamepad button its button."""
        kept = [each for each in self.keys(action) if is_pad(each) != is_pad(key)]
        self._settings.put("keys", action, sorted([key, *kept], key=is_pad))
        self._settings.put("by_position", action, True)
        self._save(self._settings)

    def restore_keys(self) -> None:
        for action in ACTIONS:
            self._settings.put("keys", action, None)
            self._settings.put("by_position", action, None)
        self._save(self._settings)

    def conflicts(self, action: str) -> list[str]:
        """The other actions of the same games that share a key with this one."""
        games, keys = set(ACTIONS[action].games), set(self.keys(action))
        others = (name for name, other in ACTIONS.items() if name != action and games & set(other.games))
        return [name for name in others if keys & set(self.keys(name))]

    # Replays

    def replay_paths(self) -> list[Path]:
        """The last run first."""
        self.flush()
        with contextlib.suppress(OSError):
            paths = (self.folder / "replays").glob("*.replay") if self.folder else ()
            return sorted(paths, key=lambda path: (path.stem != LAST_REPLAY, path.name))
        return []

    def keep_replay(self, data: bytes, best_of: str | None = None, score: int = 0) -> None:
        """As the last run, or as the best for a high score's key."""
        folder = self.folder
        if folder is None or (best_of is not None and not self.keeps_scores):
            return
        path = folder / "replays" / f"{LAST_REPLAY if best_of is None else _file_name(best_of)}.replay"

        def write() -> None:
            try:
                with locked(folder):
                    path.parent.mkdir(exist_ok=True)
                    remove_leftovers(path.parent)
                    if self._may_replace(path, None if best_of is None else score):
                        write_atomically(path, data)
            except OSError as cause:
                self._failed[path] = write
                self.notify(cannot_save(folder, cause))
            else:
                self._failed.pop(path, None)

        self._queue(path, write)

    def export_replay(self, data: bytes, path: Path) -> None:
        """To a file that the player has named."""

        def write() -> None:
            try:
                write_atomically(path, data)
            except OSError as cause:
                self._failed[path] = write
                self.notify(f"Cannot write the replay to {path}: {cause.strerror}.")
            else:
                self._failed.pop(path, None)

        self._queue(path, write)

    def _may_replace(self, path: Path, score: int | None) -> bool:
        with contextlib.suppress(ContentError, TypeError):
            old = replay.read_fields(path)
            if old.get("format", 0) > replay.FORMAT:
                self.notify(f"{path.name} is from a newer version. It is left as it is.")
                return False
            return score is None or score >= old.get("score", 0)
        return True

    # Writing

    def flush(self) -> None:
        """Wait until everything is on disk."""
        if (writer := self._writer) is not None:
            writer.join()

    def finish(self) -> bool:
        """Try once more whatever could not be saved. Returns whether the scores are on disk."""
        self.flush()
        for file in (self._scores, self._settings):
            if file.has_unsaved:
                self._save(file)
        for path, write in tuple(self._failed.items()):
            self._queue(path, write)
        self.flush()
        return not self._scores.has_unsaved

    def _save(self, file: SavedFile) -> None:
        if file.path is not None:
            self._queue(file, file.save)

    def _queue(self, key: object, job: Callable[[], None]) -> None:
        with self._guard:
            self._jobs[key] = job
            if self._writer is None:
                self._writer = threading.Thread(target=self._work, name="saves")
                self._writer.start()

    def _work(self) -> None:
        while True:
            with self._guard:
                if not self._jobs:
                    self._writer = None
                    return
                job = self._jobs.pop(next(iter(self._jobs)))
            job()


def _file_name(key: str) -> str:
    plain = re.sub(r"[^a-z0-9_]+", "-", key.lower()).strip("-")[-60:]
    is_faithful = plain == key.replace("/", "-")
    return (
        f"best-{plain}"
        if is_faithful
        else f"best-{plain}-{hashlib.sha256(ascii(key).encode()).hexdigest()[:8]}"
    )
