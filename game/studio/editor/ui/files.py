"""The first screen, and the dialogs that make a level, a scene and a pack."""

import functools
import inspect
from pathlib import Path

import platformdirs
from imgui_bundle import imgui

from engine import ContentError
from engine.assets.folders import shown
from engine.scenes.errors import Location, error
from game.shell.manifest import Game
from game.shell.packs.details import read_details
from game.studio.editor.new_files import file_name, new_level, new_scene, start_of
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.app import EditorUi
from game.studio.editor.ui.dialogs import Dialog, choose, field, own_scenes
from game.studio.editor.ui.pictures import item_box
from game.studio.editor.ui.theme import em
from game.studio.packing import make_pack

CARDS_PER_ROW = 3
RECENT = 8
USUAL_ROOTS = ("Area", "Attack", "Node2D")


class FileDialogs:
    def __init__(self, ui: EditorUi) -> None:
        self._ui = ui
        self._editor = ui.editor
        self._games = list(ui.editor.content.catalog.games.values())
        self._recent: tuple[int, list[str]] = (-1, [])
        self._pack_fields = {"Title": "", "Author": "", "Folder": platformdirs.user_documents_dir()}

    def draw_welcome(self) -> None:
        editor = self._editor
        room = imgui.get_content_region_avail()
        width = min(room.x - em(4), em(82))
        imgui.set_cursor_pos(imgui.get_cursor_pos() + ((room.x - width) / 2, room.y * 0.1))
        imgui.begin_child("Welcome", (width, room.y * 0.9 - em(1.6)))
        _heading("Make a level")
        if game := self._draw_cards(None):
            self.ask_for_level(game)
        imgui.dummy((0, em(1.5)))
        _heading("Or open one")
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
        gap = em(0.8)
        width = (imgui.get_content_region_avail().x - gap * (CARDS_PER_ROW - 1)) // CARDS_PER_ROW
        for number, game in enumerate(self._games):
            if number % CARDS_PER_ROW:
                imgui.same_line(0, gap)
            imgui.push_style_var(imgui.StyleVar_.button_text_align, (0.5, 1 - em(0.8) / width))
            color = imgui.get_style_color_vec4(imgui.Col_.header if game is marked else imgui.Col_.frame_bg)
            hovered = color if game is marked else imgui.get_style_color_vec4(imgui.Col_.button_hovered)
            imgui.push_style_color(imgui.Col_.button, color)
            imgui.push_style_color(imgui.Col_.button_hovered, hovered)
            if imgui.button(f"{game.title}##new:{game.name}", (width, width * 9 / 16 + em(2.2))):
                clicked = game
            imgui.pop_style_color(2)
            imgui.pop_style_var()
            box = item_box().grown(-em(0.35))
            widgets.tooltip(game.summary)
            try:
                start = self._editor.library.load(start_of(self._editor, game))
            except ContentError:
                continue
            slot = f"{'welcome' if marked is None else 'new'}:{game.name}"
            self._ui.pictures.scene(slot, start, box._replace(bottom=box.top + box.size.x * 9 / 16))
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

    def ask_for_pack(self) -> None:
        editor = self._editor
        fields = self._pack_fields
        with editor.attempt():
            last = read_details(editor.data)
            fields["Title"] = last.title or fields["Title"]
            fields["Author"] = last.author or fields["Author"]
        hints = {"Title": "as the menu will show it", "Author": "your name, if you like", "Folder": ""}

        def draw() -> bool:
            widgets.hint(
                f"Saves everything, and writes all of {shown(editor.folder)} as one file to give away."
            )
            for label, hint in hints.items():
                fields[label] = field(label, fields[label], hint, is_first=label == "Title")
            name = file_name(fields["Title"].replace("/", " "))
            output = Path(fields["Folder"]).expanduser() / f"{name}.pack"
            is_there = output.is_file()
            widgets.hint(f"{'Replaces' if is_there else 'Writes'} {output}" if name else " ")
            answer = choose("Replace" if is_there else "Make the pack", "Cancel", enabled=bool(name))
            if answer not in (None, "Cancel") and editor.save():
                self._pack(name, output)
            return answer is not None

        self._ui.dialogs.show(Dialog("Make a pack", draw, 34))

    def _pack(self, name: str, output: Path) -> None:
        editor = self._editor
        scenes = own_scenes(editor)
        if not any(key.startswith(("levels/", "campaigns/")) for key in scenes):
            raise error(Location(name), "a pack needs a level of your own; make one with File > New level")
        for key in scenes:
            editor.library.load(key)
        try:
            output.parent.mkdir(parents=True, exist_ok=True)
            made = make_pack(
                editor.data, output, self._pack_fields["Title"], self._pack_fields["Author"], name
            )
        except OSError as cause:
            raise error(Location(name), f"cannot write {output}: {cause.strerror}") from None
        lines = [f"Wrote {output}, with:", *(f"    {offer.title}" for offer in made.pack.offers)]
        self._ui.dialogs.show(Dialog("Your pack is ready", functools.partial(_draw_made, lines), 34))


def _draw_made(lines: list[str]) -> bool:
    widgets.text("\n".join(lines), wrap=True)
    widgets.hint("A friend installs it by dropping it on the game's window.")
    return choose("OK") is not None


def _heading(words: str) -> None:
    imgui.push_font(None, theme.FONT_SIZE * 1.6)
    widgets.text(words)
    imgui.pop_font()
    imgui.spacing()
