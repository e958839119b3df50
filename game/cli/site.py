"""The entry point of a site from `invaders web`: runs the App in the page, and answers the page's buttons."""

import contextlib
import functools
import json
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from engine.backend.web.window import WebWindow
from engine.core.terminal import printable
from game.cli.site_apps import PackApp, SiteApp
from game.cli.site_packs import PageInstallation, as_file
from game.shell.crash import report_crash
from game.shell.key_names import is_pad, key_title
from game.shell.links import follow_link, link_to
from game.shell.manifest import FIRE, MOVE, PAUSE, REWIND, SHELL_ACTIONS, Action
from game.shell.run.content import Content
from game.shell.run.run import Run
from game.shell.saves.packs import Packs
from game.shell.saves.profile import Profile
from game.shell.saves.shelf import LAST_REPLAY
from game.shell.saves.transfer import export_saves, import_saves
from game.shell.saves.writer import DeferredWriter
from game.shell.ui.dropped_files import DroppedFiles
from game.shell.ui.replay_viewer import ReplayViewer
from game.shell.ui.screens import Demo, RunScreen

NAMED_ACTION = re.compile(r"""\b(?:action|held|throttle)["']?:\s*["']?(\w+)""")
REPLAY_BUTTONS = [
    ("Play / pause", "space"),
    ("Step\nback", "comma"),
    ("Step\non", "period"),
    ("Take\nover", "t"),
]


def button_actions(run: Run) -> list[Action]:
    """The game's actions, and any others that the level's scenes name. A level of no game has `fire`."""
    game = run.level.manifest
    known = run.recorder.content.catalog.actions(game)
    named = (name for text in run.recorder.replay.scenes.values() for name in NAMED_ACTION.findall(text))
    others = (known[name].action for name in named if name in known and known[name].player == 1)
    actions = {each.name: each for each in (*(game.actions or [FIRE]), *others)}
    elsewhere = [each.name for each in (*MOVE, *SHELL_ACTIONS)]
    return [each for name, each in actions.items() if name not in elsewhere]


class Site:
    """`page` is the `Page` of `engine/backend/web/page/main.js`. `packs` holds a site's own pack, if any."""

    def __init__(self, page: Any, saves: str, packs: str, query: str, awaits_games: bool) -> None:
        self._page = page
        self._saves = Path(saves)
        content = Content()
        profile = Profile(self._saves, catalog=content.catalog)
        # A browser allows it only after a key or a tap.
        if profile.settings.option("fullscreen"):
            profile.settings.set_option("fullscreen", False)
        own = Packs(Path(packs), profile.notify)
        if own.all():
            profile.packs = own
        self.app = PackApp(content, profile, own.all()[0]) if own.all() else SiteApp(content, profile)
        self.app.go_to_game(content.catalog.home.name)
        self.window = WebWindow(page, self.app.tree, content.folders)
        self._controls_for: object = None
        dropped = self.app.tree.find_all(DroppedFiles)[0]
        dropped.start_install = functools.partial(PageInstallation, page, self.app)
        if awaits_games:
            self.app.wait_for_games()
        if query:
            self.app.when_whole(functools.partial(follow_link, self.app, query))

    def on_games_arrived(self) -> None:
        with self._reporting_crashes():
            self.app.on_games_arrived()

    def frame(self, now: float, width: int, height: int) -> None:
        with self._reporting_crashes():
            self.window.frame(now, width, height)
            self._update_controls()
        if self.app.tree.display.should_close:
            self.app.shut_down()
            self._end("closed", "Thanks for playing.")

    @contextlib.contextmanager
    def _reporting_crashes(self) -> Iterator[None]:
        try:
            yield
        except Exception as cause:
            self._end("crashed", printable(report_crash(self.app, cause)))
            raise

    def _end(self, state: str, message: str) -> None:
        self.window.close()
        self._page.end(state, message)

    def _update_controls(self) -> None:
        """A touch control presses the first key of its action, so it does all that the key does."""
        bindings = self.app.tree.input.bindings
        session = self.app.session
        is_playing = session is not None and not self.app.pages
        may_rewind = session is not None and session.rewinder.timeline is not None
        situation = (bindings, self.app.screen, is_playing, may_rewind)
        if situation == self._controls_for:
            return
        self._controls_for = situation

        def key_of(name: str) -> str:
            return min(bindings.get(name, ()), key=is_pad, default="")

        ways = {action.name: action.name for action in MOVE}
        # Space, as fire is, so that a page which opens under a tapping finger ignores it.
        large = [("OK", "space")]
        small = [("Back", "escape")]
        if isinstance(self.app.screen, ReplayViewer):
            large = REPLAY_BUTTONS
        elif session is not None and is_playing:
            ways = {name: key_of(name) or name for name in ways}
            keys = {each: key_of(each.name) for each in button_actions(session.run)}
            # The games' prompts name keys.
            large = [(f"{each.title}\n{key_title(key)}", key) for each, key in keys.items()]
            small = [(PAUSE.title, key_of(PAUSE.name))]
        if may_rewind:
            small.insert(0, ("Rewind", key_of(REWIND.name)))
        self._page.showControls(json.dumps({"ways": ways, "large": large, "small": small}))

    # The storage

    def has_writes(self) -> bool:
        writer = self.app.profile.writer
        return isinstance(writer, DeferredWriter) and bool(writer.waiting)

    def write(self) -> None:
        self.app.profile.flush()

    def shut_down(self) -> None:
        self.app.shut_down()

    def notify(self, message: str) -> None:
        self.app.profile.notices.append(message)

    # The page's buttons

    def on_fullscreen(self, is_on: bool) -> None:
        self.app.profile.settings.set_option("fullscreen", is_on)
        self.app.apply_settings()

    def link(self) -> str:
        return link_to(self.app)

    def save_replay(self) -> None:
        """Of the run or the replay on the screen, or else of the last run."""
        screen = self.app.screen
        self.app.profile.flush()
        last = self._saves / "replays" / f"{LAST_REPLAY}.replay"
        if isinstance(screen, ReplayViewer):
            data = screen.replay.dump()
        elif isinstance(screen, RunScreen) and not isinstance(screen, Demo):
            data = screen.run.recording()
        elif last.is_file():
            data = last.read_bytes()
        else:
            self.notify("There is no replay yet: play first.")
            return
        self._page.download(f"{self.app.game.name}.replay", data)

    def export_saves(self) -> None:
        self.app.profile.flush()
        self._page.download("saves.zip", export_saves(self._saves))

    def import_saves(self, data: Any) -> bool:
        self.app.profile.flush()
        try:
            import_saves(data.to_bytes(), self._saves)
        except (ValueError, OSError) as cause:
            self.notify(f"Cannot import that file: {cause}.")
            return False
        return True

    def open_file(self, name: str, data: Any) -> None:
        """A replay or a pack."""
        name = re.sub(r"[/\0]", "_", name[-100:]).lstrip(".") or "file"
        if name.lower().endswith(".replay"):
            with as_file(name, data.to_bytes()) as file:
                self.app.watch(file)
        elif isinstance(self.app, PackApp):
            self.notify("This page opens only replays.")
        else:
            file = Path(tempfile.mkdtemp(), name)
            file.write_bytes(data.to_bytes())
            self.app.tree.display.window.dropped.append(file)
