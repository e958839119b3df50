"""The whole program as a tree: one screen, the pages over it, and the player's options."""

import contextlib
import datetime
import functools
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from engine import CanvasLayer, ContentError, Fade, InputEvent, Node, Node2D, ProcessMode, Signal
from engine.tools import print_error, printable
from game.shell.catalog import NO_GAME
from game.shell.launch import Launch
from game.shell.manifest import Game
from game.shell.navigator import Navigator
from game.shell.run.content import Content, content_of_pack, menu_tree, own_page, trust_shipped_campaigns
from game.shell.run.daily import Daily
from game.shell.run.playback import replay_run
from game.shell.run.run import Run
from game.shell.saves.profile import Profile
from game.shell.saves.replay import Replay
from game.shell.starter import Starter
from game.shell.ui.dropped_files import DroppedFiles
from game.shell.ui.messages import Messages
from game.shell.ui.page import Page
from game.shell.ui.readouts import KeyLabel
from game.shell.ui.replay_viewer import ReplayViewer
from game.shell.ui.screens import Demo, RunScreen
from game.shell.ui.session import Session
from game.shell.ui.stray_presses import StrayPresses
from game.shell.warm_up import warm_up

TAKE_OVER_SECONDS = 1.5
SECONDS_BEFORE_IDLE = 4


class _TopLayer(CanvasLayer):
    """Drawn over all else, so it gets each event first."""

    process_mode: ProcessMode = ProcessMode.ALWAYS
    layer: int = 100

    takes: Callable[[InputEvent], bool]

    ticked = Signal[()]()

    def input(self, event: InputEvent) -> bool:
        return self.takes(event)

    def process(self, delta: float) -> None:
        self.ticked.emit()


class App(Navigator):
    def __init__(self, content: Content, profile: Profile, launch: Launch | None = None) -> None:
        self.content = content
        self.profile = profile
        self.launch = launch or Launch()
        trust_shipped_campaigns(content)
        tree = content.new_tree() if content.is_custom else menu_tree(content)
        self.tree = tree
        tree.provide(profile)
        tree.provide(self, Navigator)
        self.tools = tree.add(Node(name="Tools"))
        self.stage = tree.add(Node(name="Stage"))
        self._pages = tree.add(CanvasLayer(name="Pages", layer=50))
        top = tree.add(_TopLayer(takes=self._on_event))
        self._fade = top.add_child(Fade(seconds=0.3))
        self.messages = top.add_child(Messages())
        top.add_child(DroppedFiles()).refused.connect(self.messages.report)
        self._strays = StrayPresses(tree)
        self.starter = Starter(tree, self._fade, self._show, self.messages.report)
        top.ticked.connect(self._tick)
        self.sources: dict[Node, str] = {}
        """The scene that each open menu came from."""
        self.is_watching = False
        # The command line has already printed the warnings of the level that it was given.
        self.told_warnings = set(content.library.warnings)
        self._last_activity = 0.0
        self.apply_settings()

    @property
    def screen(self) -> Node | None:
        return next(iter(self.stage.children), None)

    @property
    def game(self) -> Game:
        """The game on the screen."""
        return self.profile.settings.game

    @property
    def pages(self) -> list[Page]:
        return self._pages.children_of_type(Page)

    @property
    def session(self) -> Session | None:
        return self.screen if isinstance(self.screen, Session) else None

    # Navigator

    def go_to(self, screen: str) -> None:
        with self._reporting():
            catalog = self.content.catalog
            key = next(iter(self.content.library.texts(screen)))
            self._show_menu(screen, catalog.games.get(catalog.of_scene(key), self.game))

    def go_to_game(self, game: str) -> None:
        if self.content.catalog.is_playable(game):
            with self._reporting():
                declared = self.content.catalog.get(game)
                self._show_menu(own_page(self.content, declared, "menu"), declared)

    def leave(self) -> None:
        is_in_run = isinstance(self.screen, RunScreen) and self.game is not NO_GAME
        self.go_to_game((self.game if is_in_run else self.content.catalog.home).name)

    def open_own(self, page: str) -> Node | None:
        return self.open(own_page(self.content, self.game, page))

    def open(self, page: str) -> Node | None:
        with self._reporting():
            self.profile.refresh()
            scene = self.content.library.load(page).instantiate()
            self.sources[scene] = page
            holder = scene if isinstance(scene, Page) else Page()
            if holder is not scene:
                holder.add_child(scene)
            self._pages.add_child(holder)
            self.stack_pages()
            return scene
        return None

    def guard_keys(self) -> None:
        self._strays.guard()

    def close(self, page: Node) -> None:
        if page.parent is self._pages:
            page.free()
            self.stack_pages()

    def play(self, level: str | Path, options: Mapping[str, Any] | None = None) -> None:
        # What follows a pack's level, such as the next stage, is in that pack too.
        is_in_pack = self.session is not None and self.session.pack
        self._play(self.session.content if self.session and is_in_pack else self.content, level, options)

    def play_pack(self, pack: str, level: str, options: Mapping[str, Any] | None = None) -> None:
        if (content := self._pack_content(pack)) is not self.content:
            self._play(content, level, options)

    def _pack_content(self, name: str, replay: Replay | None = None) -> Content:
        """A pack's content. If it is not installed, notify the player and return the games' own."""
        packs = self.profile.packs
        pack = (packs.of_replay(replay) if replay else packs.get(name)) if name else None
        if name and pack is None:
            self.profile.notices.append(f"The pack {printable(name)} is not installed.")
        return content_of_pack(self.content, pack.name, pack.folder, pack.id) if pack else self.content

    def _play(self, content: Content, level: str | Path, options: Mapping[str, Any] | None) -> None:
        session = functools.partial(self.launch.level_session, content, self.profile, level, options or {})
        self.starter.start(warm_up(content, self.game, level), session)

    def play_daily(self, day: datetime.date | None = None) -> None:
        daily = Daily(self.content, self.game, day) if day else Daily(self.content, self.game)
        session = functools.partial(self.launch.daily_session, daily)
        self.starter.start(warm_up(self.content, self.game, daily.level), session)

    def demonstrate(self, level: str) -> None:
        if (
            self.screen in self.sources
            and not self.pages
            and not self.is_watching
            and not self.tools.children
        ):
            with self._reporting():
                self._show(
                    Demo(run=Run(self.content, level, self.launch.seed), back_to=self.sources[self.screen])
                )

    def watch(self, replay: Path | None = None) -> None:
        with self._reporting():
            if replay is not None:
                self.view(Replay.load(replay), str(replay))
            elif self.session is not None and self.session.is_recordable:
                self.view(self.session.run.recorder.replay, "replay")
            else:
                self.profile.notices.append("A run that was edited while it was played has no replay.")

    def view(self, replay: Replay, shown: str) -> None:
        viewer = ReplayViewer(
            run=replay_run(self._pack_content(replay.pack, replay), replay, shown), replay=replay
        )
        viewer.taken_over.connect(lambda: self._take_over(viewer))
        is_from_menu = self.screen in self.sources
        viewer.left.connect(
            functools.partial(self._return_to, self.game, *self.sources.values())
            if is_from_menu
            else self.leave
        )
        self._show(viewer)

    def restart(self) -> None:
        if self.session is not None:
            self._close_pages()
            self.session.restart()
            self._fade_in()

    def quit(self) -> None:
        self.tree.display.should_close = True

    def apply_settings(self) -> None:
        self._bind_keys()
        self.profile.settings.apply_to(self.tree)

    def option(self, name: str) -> int | None:
        return self.launch.options.get(name)

    def tell_warnings(self) -> None:
        """Print each new warning about the loaded scenes on standard error."""
        for warning in sorted(self.content.library.warnings.keys() - self.told_warnings):
            print_error(warning)
        self.told_warnings = set(self.content.library.warnings)

    def shut_down(self) -> None:
        """Save the current run, and wait until all is written."""
        if self.session is not None:
            self.session.keep()
        self.profile.finish()
        while self.profile.notices:
            print_error(self.profile.notices.popleft())

    def _show_menu(self, screen: str, game: Game) -> None:
        menu = self.content.library.load(screen).instantiate()
        self._show(menu, game)
        self.sources[menu] = screen

    def _return_to(self, game: Game, screen: str, *pages: str) -> None:
        with self._reporting():
            self._show_menu(screen, game)
        for page in pages:
            self.open(page)

    def _take_over(self, viewer: ReplayViewer) -> None:
        session = Session(
            run=viewer.run,
            source=viewer.replay.level,
            seed=viewer.replay.seed,
            practice="Practice",
            past=viewer.timeline,
        )
        viewer.release()
        self._show(session)
        session.hold_for(TAKE_OVER_SECONDS)

    def _show(self, screen: Node, game: Game = NO_GAME) -> None:
        is_first = self.screen is None
        self.profile.refresh()
        self.starter.cancel()
        self._close_pages()
        for old in self.stage.children:
            old.free()
        self.sources.clear()
        players = screen.run.level.player_count if isinstance(screen, RunScreen) else 1
        self.profile.settings.select(screen.game if isinstance(screen, RunScreen) else game, players)
        self.tree.input.pads.seat(players if isinstance(screen, Session) else 1)
        self._bind_keys()
        self.tree.display.hints.folders = (
            screen.content.folders if isinstance(screen, RunScreen) and screen.pack else None
        )
        self.stage.add_child(screen)
        self._refresh_key_labels()
        self.tell_warnings()
        if not is_first:
            self._fade_in()

    def _fade_in(self) -> None:
        self._fade.amount = 1.0
        self._fade.fade_in()

    def _close_pages(self) -> None:
        for page in self.pages:
            page.free()
        self.stack_pages()

    def stack_pages(self) -> None:
        """Only the top page shows, and a menu screen hides its buttons under it."""
        pages = self.pages
        for page in pages:
            page.visible = page is pages[-1]
        for node in self.tree.nodes_in_group("hidden_under_pages"):
            if isinstance(node, Node2D):
                node.visible = not pages
        self.tree.paused = any(page.pauses for page in pages)
        self.sources = {node: name for node, name in self.sources.items() if not node.is_freed}

    def _bind_keys(self) -> None:
        self.tree.input.bindings = self.profile.settings.bindings()
        self._refresh_key_labels()

    def _refresh_key_labels(self) -> None:
        screen = self.screen
        for tree in (self.tree, *(screen.run.trees if isinstance(screen, RunScreen) else ())):
            for label in tree.find_all(KeyLabel):
                label.refresh()

    def _follow_layout(self) -> None:
        settings = self.profile.settings
        before = settings.key_caps
        # Always the window's own object, so that comparing them seldom reads every key.
        settings.key_caps = self.tree.display.window.key_caps
        if settings.key_caps is not before and settings.key_caps != before:
            self._bind_keys()

    def _tick(self) -> None:
        screen = self.screen
        self._strays.update()
        self._pace(screen)
        self.starter.look_ahead(screen, self.content, self.game)
        self._follow_layout()

    def _pace(self, screen: Node | None) -> None:
        display = self.tree.display
        is_live = isinstance(screen, RunScreen) and screen.can_process and not self.pages
        is_still = isinstance(screen, RunScreen) and screen.is_still
        if is_live:
            self._last_activity = self.tree.time
        if self.tree.time - self._last_activity > SECONDS_BEFORE_IDLE:
            display.hints.activity = "idle"
        else:
            display.hints.activity = "high" if is_live and not is_still else "low"
        display.speed = (
            self.profile.settings.option("speed") / 100 if is_live and isinstance(screen, Session) else 1.0
        )

    def _on_event(self, event: InputEvent) -> bool:
        self._last_activity = self.tree.time
        if self.starter.holds_back(event):
            return True
        if isinstance(self.screen, Page):
            self.screen.notice_input(event)
        if event.pressed and not self.is_watching:
            self.messages.report(None)
        if event.is_key("f11"):
            self.profile.settings.set_option("fullscreen", not self.profile.settings.option("fullscreen"))
            self.tree.speaker.play("ui/accept")
            self.apply_settings()
        pages = self.pages
        is_playing = self.session is not None and not pages
        return self._strays.is_stray(event, pages[-1] if pages else self.screen, is_playing)

    @contextlib.contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except ContentError as problem:
            self.messages.report(problem)
