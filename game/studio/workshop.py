"""Adds live reload and the inspector to the App."""

import contextlib
from pathlib import Path

from engine import CanvasLayer, ContentError, InputEvent, Node, ProcessMode, state
from engine.assets.folders import shown
from engine.core.actions import INTERRUPT
from engine.core.properties import KIND_OF_SUFFIX
from engine.scenes.asset_names import asset_problem
from engine.scenes.errors import Location, Mistakes
from game.shell.app import App
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.content import provide_tunables
from game.shell.run.run import as_level
from game.shell.ui.screens import RunScreen
from game.shell.ui.session import Session
from game.studio.hooks import load_hooks
from game.studio.inspector import Inspector
from game.studio.lint.scene import lint
from game.studio.reload import Watcher, patch, refresh_campaign

TICKS_PER_POLL = 6


class Workshop(CanvasLayer):
    process_mode: ProcessMode = ProcessMode.ALWAYS
    layer: int = 99
    app: App

    _watcher: Watcher | None = state()
    _bad_assets: dict[Path, str] = state(factory=dict)
    _linted: Session | None = state()

    def watch(self, *files: Path) -> None:
        """Reload whenever a data file, an asset or one of these files is saved."""
        content = self.app.content
        self._watcher = Watcher(content.folders, [*files, *content.reader.paths()])
        self.app.is_watching = True

    def process(self, delta: float) -> None:
        if self._watcher is None:
            return
        if self.app.session is not self._linted:
            self._print_warnings()
        if self.tree.ticks % TICKS_PER_POLL == 0 and (changed := self._watcher.changes()):
            self._reload_assets(
                {path for path in changed if path.suffix.lower() in (*KIND_OF_SUFFIX, ".txt")}
            )
            self.reload()

    def _print_warnings(self) -> None:
        """Print the new warnings about the open menus and the level. Playing alone does not look for them."""
        app = self.app
        self._linted = app.session
        scenes: list[str | Path] = [*app.sources.values()]
        if app.session is not None and not (app.session.practice or app.session.pack):
            scenes.append(app.session.run.recorder.source)
        for scene in scenes:
            # A mistake is reported when the scene is reloaded.
            with contextlib.suppress(ContentError):
                app.content.library.warnings.update(dict.fromkeys(lint(app.content, scene)))
        app.tell_warnings()

    def input(self, event: InputEvent) -> bool:
        if event.is_key("f3"):
            self.toggle_inspector()
        # While watching, losing the focus does not pause, so the menu does not cover the level.
        return event.key == "f3" or (self._watcher is not None and event.is_press(INTERRUPT))

    def reload(self) -> None:
        """Read the files again. If anything is wrong, say so and change nothing."""
        app = self.app
        mistakes = Mistakes()
        content = app.content
        session = app.session
        if session is not None and (session.practice or session.pack):
            session = None
        restore = content.library.forget()
        try:
            with mistakes:
                tunables = content.reader.read()
                if app.game in content.reader.problems:
                    raise content.reader.problems[app.game]
            scenes = {}
            for node, name in app.sources.items():
                with mistakes:
                    scenes[node] = content.library.load(name)
            if session is not None:
                with mistakes:
                    content.library.load(session.run.recorder.source)
            for path, problem in self._bad_assets.items() if not mistakes.found else ():
                mistakes.add(Location(shown(path)), f"cannot use this file: {problem}")
            mistakes.raise_any()
        except ContentError as problem:
            restore()
            app.messages.report(problem)
            return
        app.messages.report(None)
        has_new_tunables = tunables != content.tunables
        content.tunables = tunables
        self._print_warnings()
        provide_tunables(content, self.tree)
        for node, packed in scenes.items():
            if type(node) is packed.kind and node.is_inside_tree:
                patch(node, packed)
            elif node is app.screen:
                app.go_to(app.sources[node])
        app.stack_pages()
        if session is not None:
            self._reload_level(session, has_new_tunables)

    def _reload_level(self, session: Session, has_new_tunables: bool) -> None:
        run = session.run
        content = self.app.content
        packed = as_level(content.library.load(run.recorder.source), run.recorder.options)
        is_edit = has_new_tunables or packed != run.level.packed
        if is_edit:
            self._on_interference(is_edit=True)
        provide_tunables(content, run.tree)
        run.recorder.read_content()
        if type(run.level) is packed.kind:
            patch(run.level, packed)
            if is_edit and isinstance(run.level, Campaign):
                refresh_campaign(run.level)
            if is_edit and run.is_over:
                self.app.restart()
        else:
            self.app.play(run.recorder.source)

    def _reload_assets(self, paths: set[Path]) -> None:
        # A sheet's JSON may have been wrong only because its PNG was not saved yet.
        for path in {*paths, *self._bad_assets}:
            self._bad_assets.pop(path, None)
            kind = KIND_OF_SUFFIX.get(path.suffix.lower())
            if kind and path.exists() and (problem := asset_problem(path, kind, whole=False)):
                self._bad_assets[path] = problem
        if paths and not self._bad_assets:
            self.tree.display.hints.asset_version += 1

    def toggle_inspector(self) -> None:
        app = self.app
        if app.tools.children:
            app.tools.children[0].free()
            return
        load_hooks(app.content.catalog)
        inspector = app.tools.add_child(
            Inspector(scene=self._scene, stage=app.stage, may_write=self._may_write)
        )
        inspector.interfered.connect(self._on_interference)
        inspector.saved.connect(self.reload)

    def _scene(self) -> Node | None:
        screen = self.app.screen
        pages = self.app.pages
        if isinstance(screen, RunScreen):
            level = screen.run.stage or screen.run.level
            return level if level.packed and level.packed.origin else next(iter(level.children), None)
        return pages[-1] if pages else screen

    def _may_write(self, path: Path) -> bool:
        """Whether the inspector may save a file. Shipped files qualify only in a checkout, with no --data."""
        content = self.app.content
        if self.app.profile.packs.folder in path.parents:
            return False
        own = content.catalog.folders.data
        if not any(path.resolve().is_relative_to(folder.resolve()) for folder in own):
            return True
        is_installed = not {"site-packages", "dist-packages"}.isdisjoint(path.resolve().parts)
        return not is_installed and content.folders.data == own

    def _on_interference(self, is_edit: bool) -> None:
        if (session := self.app.session) is not None:
            session.stop_scoring("Edited" if is_edit else "Inspected")
            session.is_recordable = session.is_recordable and not is_edit
