"""The first screen, and the dialogs that make a level and a scene."""

import inspect
from collections.abc import Callable

from imgui_bundle import imgui

from engine import ContentError
from engine.assets.folders import shown
from game.shell.manifest import Game
from game.studio.editor.new_files import new_level, new_scene, start_of
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.app import EditorUi
from game.studio.editor.ui.cards import Cards
from game.studio.editor.ui.dialogs import Dialog, choose, field, own_scenes
from game.studio.editor.ui.new_game import NewGame
from game.studio.editor.ui.theme import em

CARDS_PER_ROW = 3
RECENT = 8
USUAL_ROOTS = ("Area", "Attack", "Node2D")


class FileDialogs:
    def __init__(self, ui: EditorUi) -> None:
        self._ui = ui
        self._editor = ui.editor
        self._games = list(ui.editor.content.catalog.games.values())
        self._recent: tuple[int, list[str]] = (-1, [])
        self.new_game = NewGame(ui)

    def draw_welcome(self, ask_for_campaign: Callable[[], None]) -> None:
        editor = self._editor
        room = imgui.get_content_region_avail()
        width = min(room.x - em(4), em(82))
        imgui.set_cursor_pos(imgui.get_cursor_pos() + ((room.x - width) / 2, room.y * 0.04))
        imgui.begin_child("Welcome", (width, room.y * 0.96 - em(1.6)))
        _heading("Make a level")
        if game := self._draw_cards(None):
            self.ask_for_level(game)
        imgui.spacing()
        if widgets.button("New campaign", "route"):
            ask_for_campaign()
        imgui.same_line()
        widgets.text("Several levels as one run, with cards and upgrades between them.", theme.DIM)
        imgui.dummy((0, em(1.5)))
        _heading("Make a game of your own")
        if example := self.new_game.draw_cards():
            self.new_game.ask(example)
        imgui.dummy((0, em(1.5)))
        _heading("Or open a scene")
        if self._recent[0] != editor.version:
            self._recent = (editor.version, own_scenes(editor)[:RECENT])
        for key in self._recent[1]:
            if imgui.selectable(f"{widgets.icon('file')}  {key}", False)[0]:
                with editor.attempt():
                    editor.open(editor.path_of(key))
        if widgets.button("Open...", "folder_open"):
            self._ui.ask_to_open()
        widgets.hint(f"Any shipped scene opens too. What you save goes to {shown(editor.folder)}")
        imgui.end_child()

    def _draw_cards(self, marked: Game | None) -> Game | None:
        """Draw a card for each game's new level. Returns the game that was clicked."""
        clicked = None
        cards = Cards(CARDS_PER_ROW)
        for game in self._games:
            is_clicked, box = cards.add(f"{game.title}##new:{game.name}", game.summary, game is marked)
            clicked = game if is_clicked else clicked
            try:
                start = self._editor.library.load(start_of(self._editor, game))
            except ContentError:
                continue
            slot = f"{'welcome' if marked is None else 'new'}:{game.name}"
            self._ui.pictures.scene(slot, start, box)
        return clicked

    def ask_for_level(self, game: Game | None = None) -> None:
        editor = self._editor
        chosen = game or (editor.game if editor.game in self._games else self._games[0])
        title = ""

        def draw() -> bool:
            nonlocal chosen, title
            clicked = self._draw_cards(chosen)
            chosen = clicked or chosen
            imgui.spacing()
            title = field("Title", title, "as the menu will show it", is_first=True, takes_keys=bool(clicked))
            answer = choose("Create", "Cancel", enabled=bool(title.strip()))
            if answer == "Create":
                new_level(editor, chosen, title)
            return answer is not None

        self._ui.dialogs.show(Dialog("New level", draw, 42))

    def ask_for_scene(self) -> None:
        kinds = self._editor.library.types.all()
        names = list(dict.fromkeys([*USUAL_ROOTS, *sorted(kinds)]))
        name = ""
        search = ""
        kind = ""

        def draw() -> bool:
            nonlocal name, search, kind
            name = field("Name", name, "such as saucer, or attacks/spiral", is_first=True)
            search = field("Type", search, "search")
            found = [each for each in names if widgets.matches(search, each)]
            kind = kind if kind in found else next(iter(found), "")
            with widgets.panel("Types", 0, em(12)):
                for each in found:
                    kind = each if imgui.selectable(each, each == kind)[0] else kind
            widgets.hint((inspect.getdoc(kinds[kind]) or "").partition("\n")[0] if kind else "No such type.")
            answer = choose("Create", "Cancel", enabled=bool(name.strip() and kind))
            if answer == "Create":
                new_scene(self._editor, name, kind)
            return answer is not None

        self._ui.dialogs.show(Dialog("New scene", draw))


def _heading(words: str) -> None:
    imgui.push_font(None, theme.FONT_SIZE * 1.6)
    widgets.text(words)
    imgui.pop_font()
    imgui.spacing()
