"""The examples' cards, and the New game dialog."""

from pathlib import Path

from imgui_bundle import imgui

from engine import SCREEN, Canvas, Node2D, SceneTree, state
from engine.core.sheet import Frame
from game.studio.editor.examples import EXAMPLES, Example, new_game
from game.studio.editor.ui import widgets
from game.studio.editor.ui.app import EditorUi
from game.studio.editor.ui.cards import Cards
from game.studio.editor.ui.dialogs import Dialog, choose, field


class _Cover(Node2D):
    file: Path = state(Path())

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite(Frame(self.file), SCREEN.center)


class NewGame:
    def __init__(self, ui: EditorUi) -> None:
        self._ui = ui
        self._covers = {example: SceneTree() for example in EXAMPLES}
        for example, tree in self._covers.items():
            cover = _Cover()
            cover.file = example.folder / "cover.png"
            tree.add(cover)

    def draw_cards(self, marked: Example | None = None) -> Example | None:
        """Draw a card for each example. Returns the one that was clicked."""
        clicked = None
        cards = Cards(len(EXAMPLES))
        for example in EXAMPLES:
            is_clicked, box = cards.add(
                f"{example.title}##example:{example.name}", example.summary, example is marked
            )
            clicked = example if is_clicked else clicked
            slot = f"{'welcome' if marked is None else 'new'}:example:{example.name}"
            self._ui.pictures.tree(slot, self._covers[example], box, example)
        return clicked

    def ask(self, chosen: Example = EXAMPLES[0]) -> None:
        title = ""

        def draw() -> bool:
            nonlocal chosen, title
            clicked = self.draw_cards(chosen)
            chosen = clicked or chosen
            widgets.hint(f"{chosen.summary} You get your own copy to change.")
            imgui.spacing()
            title = field("Title", title, "as the menu will show it", is_first=True, takes_keys=bool(clicked))
            answer = choose("Create", "Cancel", enabled=bool(title.strip()))
            if answer == "Create":
                new_game(self._ui.editor, chosen, title)
            return answer is not None

        self._ui.dialogs.show(Dialog("New game", draw, 60))
