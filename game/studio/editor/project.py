"""The editor of a designer's folder, laid over the games that are installed."""

import contextlib
from pathlib import Path

from engine import ContentError, Node, SceneTree
from engine.assets.folders import SCENE_FOLDERS
from engine.modules.editing.yaml_file import YamlFile
from engine.scenes.errors import Mistake
from engine.scenes.origin import origin_of
from game.shell.catalog import NO_GAME, Catalog
from game.shell.manifest import Game
from game.shell.run.content import Content, fit_tree_to
from game.shell.run.level import Level
from game.shell.run.run import game_of
from game.shell.run.tunables import TUNABLES_FILES
from game.shell.saves.profile import user_folder
from game.studio.editor.drafts import DraftLibrary
from game.studio.editor.model import Editor
from game.studio.hooks import load_hooks
from game.studio.lint.scene import lint

DEFAULT_FOLDER = "my_levels"


def folder_for(target: Path | None) -> Path:
    """With no `--data`: the folder whose levels/ or scenes/ holds the target, or else the usual one."""
    if target is not None and target.is_file():
        shipped = [folder.resolve() for folder in Catalog().folders.data]
        for folder in target.resolve().parents:
            if folder.name in SCENE_FOLDERS and folder.parent not in shipped:
                return folder.parent
    return user_folder() / DEFAULT_FOLDER


class _DraftContent(Content):
    _library_kind = DraftLibrary
    library: DraftLibrary


class Project(Editor):
    """`content` reads what is unsaved, so a Run made from it plays what the editor shows."""

    def __init__(self, folder: Path) -> None:
        self.data = folder.absolute()
        """As `--data` would give it."""
        self.content = _DraftContent(self.data)
        self.content.reader.exists = self.content.library.has_file
        load_hooks(self.content.catalog)
        super().__init__(self.content.library)
        self.game: Game = NO_GAME
        """That of the scene that shows."""
        self._tunables_mistakes: list[Mistake] = []
        self.refresh(force=True)

    @property
    def tunables_file(self) -> YamlFile:
        """The designer's own, which is written only once it holds something."""
        paths = [self.folder / name for name in TUNABLES_FILES]
        path = next((each for each in paths if each.exists()), paths[0])
        return self.find_open(path) or self.keep_open(YamlFile(path, None if path.exists() else ""))

    def read_others(self, have_changed: bool) -> list[Mistake]:
        if have_changed:
            self._tunables_mistakes = []
            try:
                self.content.tunables = self.content.reader.read()
            except ContentError as problem:
                # The last that were right still hold.
                self._tunables_mistakes = problem.mistakes
                if "tunables" not in vars(self.content):
                    self.content.tunables = Content().tunables
        return self._tunables_mistakes

    def tree_for(self, root: Node | None) -> SceneTree:
        catalog = self.content.catalog
        game = NO_GAME
        if root is not None:
            origin = origin_of(root)
            path = origin.source.document.path if origin else None
            key = self.library.key_of(path) if path else None
            owner = catalog.of_kind(type(root)) or catalog.of_scene(key or "")
            game = catalog.get(owner)
            if isinstance(root, Level) and not owner and path:
                with contextlib.suppress(ContentError):
                    game = game_of(self.content, path)
        tree = self.content.new_tree()
        fit_tree_to(game, tree)
        if isinstance(root, Level):
            root.manifest = game
        # Not for a thumbnail of another scene.
        if root is None or root.packed is self.packed:
            self.game = game
        return tree

    def more_warnings(self) -> list[Mistake]:
        return lint(self.content, self.file.path) if self.current else []
