"""Installs the packs that are dropped on the window."""

from pathlib import Path

from engine import ContentError, Node, Signal
from game.shell.navigator import Navigator
from game.shell.run.content import Content
from game.shell.saves.profile import Profile
from game.shell.ui.session import Session


class DroppedFiles(Node):
    refused = Signal[ContentError]("problem", doc="A file is no pack, or a bad one.")

    def process(self, delta: float) -> None:
        dropped = self.tree.display.dropped
        if dropped and self.tree.get(Profile).folder is not None:
            self._install(dropped.popleft())

    def _install(self, file: Path) -> None:
        from game.shell.packs.installing import install
        from game.shell.ui.packs import PACKS_PAGE

        profile, content, navigator = (
            self.tree.get(Profile),
            self.tree.get(Content),
            self.tree.get(Navigator),
        )
        try:
            pack = install(file, profile.packs, content)
        except ContentError as problem:
            self.refused.emit(problem)
        except OSError as cause:
            profile.notices.append(f"Cannot install {file.name}: {cause.strerror or 'another copy is busy'}.")
        else:
            profile.notices.append(f"Installed {pack.credit}. It is under Packs.")
            if self.tree.find(Session) is None:
                navigator.go_to_game(content.catalog.home.name)
                navigator.open(PACKS_PAGE)
