"""The designer's side of the App: live reload and the inspector."""

from pathlib import Path

from engine import CanvasLayer, ContentError, InputEvent, Node, ProcessMode, state
from engine.core.input import INTERRUPT
from engine.core.properties import MUSIC, SPRITE
from engine.scenes.errors import Location, Mistakes
from engine.scenes.folders import shown
from engine.scenes.library import asset_problem
from engine.tools.reload import Watcher, patch
from game.shell.app import App
from game.shell.content import IS_INSTALLED, SHIPPED
from game.shell.run import as_level
from game.shell.screens import RunScreen
from game.shell.session import Session

TICKS_A_POLL = 6


class Workshop(CanvasLayer):
    process_mode: ProcessMode = ProcessMode.ALWAYS
    layer: int = 99
    app: App

    _watcher: Watcher | None = state()
    _bad_assets: dict[Path, str] = state(factory=dict)

    def watch(self, *files: Path) -> None:
        """Reload whenever a data file, an asset or one of these files is saved."""
        content = self.app.content
        self._watcher = Watcher(content.folders, [*files, *content._tunables_paths()])
        self.app.is_watching = True

    def process(self, delta: float) -> None:
        if self._watcher is not None and self.tree.ticks % TICKS_A_POLL == 0:
            changed = self._watcher.changes()
            if changed:
                self._reload_assets({path for path in changed if path.suffix in (".png", ".wav", ".txt")})
                self.reload()

    def input(self, event: InputEvent) -> bool:
        if event.is_key("f3"):
            self._toggle_inspector()
        # A designer who turns to the editor wants to see the level, and not the pause menu over it.
        return event.key == "f3" or (self._watcher is not None and event.is_press(INTERRUPT))

    def reload(self) -> None:
        """Read the files again. If anything is wrong, say so and change nothing."""
        app, mistakes = self.app, Mistakes()
        content, session = app.content, app.session if app.session and not app.session.practice else None
        restore = content.library._forget_for_now()
        try:
            with mistakes:
                tunables = content._read_tunables()
            scenes = {}
            for node, name in app.sources.items():
                with mistakes:
                    scenes[node] = content.library.load(name)
            if session is not None:
                with mistakes:
                    content.library.load(session.run._source)
            for path, problem in self._bad_assets.items() if not mistakes.found else ():
                mistakes.add(Location(shown(path)), f"cannot use this file: {problem}")
            mistakes.raise_any()
        except ContentError as problem:
            restore()
            app.messages.report(problem)
            return
        app.messages.report(None)
        has_new_tunables, content.tunables = tunables != content.tunables, tunables
        content._provide_tunables(self.tree)
        for node, packed in scenes.items():
            if type(node) is packed.kind and node.is_inside_tree:
                patch(node, packed)
            elif node is app.screen:
                app.go_to(app.sources[node])
        app._stack_pages()
        if session is not None:
            self._reload_level(session, has_new_tunables)

    def _reload_level(self, session: Session, has_new_tunables: bool) -> None:
        run, content = session.run, self.app.content
        packed = as_level(content.library.load(run._source), run._options)
        is_edit = has_new_tunables or packed != run.level.packed
        if is_edit:
            self._on_interference(is_edit=True)
        content._provide_tunables(run.tree)
        run._scenes = content.library.texts(run._source)
        if type(run.level) is packed.kind:
            patch(run.level, packed)
            if is_edit and run.is_over:
                self.app.restart()
        else:
            self.app.play(run._source)

    def _reload_assets(self, paths: set[Path]) -> None:
        for path in paths:
            self._bad_assets.pop(path, None)
            kind = {".png": SPRITE, ".wav": MUSIC}.get(path.suffix)
            if kind and path.exists() and (problem := asset_problem(path, kind)):
                self._bad_assets[path] = problem
        if paths and not self._bad_assets:
            self.tree.display.asset_version += 1

    def _toggle_inspector(self) -> None:
        from engine.tools.inspector import Inspector

        app = self.app
        if app.tools.children:
            app.tools.children[0].free()
            return
        inspector = app.tools.add_child(
            Inspector(scene=self._scene, stage=app.stage, may_write=self._may_write)
        )
        inspector.interfered.connect(self._on_interference)
        inspector.saved.connect(self.reload)

    def _scene(self) -> Node | None:
        screen, pages = self.app.screen, self.app.pages
        if isinstance(screen, RunScreen):
            level = screen.run.level
            return level if level.packed and level.packed.origin else next(iter(level.children), None)
        return pages[-1] if pages else screen

    def _may_write(self, path: Path) -> bool:
        """The shipped files are a designer's own only in a checkout, played as it is."""
        is_shipped = path.resolve().is_relative_to((SHIPPED / "data").resolve())
        return not is_shipped or not (IS_INSTALLED or len(self.app.content.folders.data) > 1)

    def _on_interference(self, is_edit: bool) -> None:
        if (session := self.app.session) is not None:
            session.stop_scoring("Edited" if is_edit else "Inspected")
            session.is_recordable = session.is_recordable and not is_edit
