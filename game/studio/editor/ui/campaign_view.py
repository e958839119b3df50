"""A campaign's parts as a list, in place of the scene, and the dialog that starts a campaign."""

import contextlib
import functools
from collections.abc import Callable

from imgui_bundle import imgui

from engine.core.geometry import Rect
from game.shell.manifest import Game
from game.shell.run.campaign.parts import UpgradeChoice
from game.studio.editor import campaigns, file_edits
from game.studio.editor.campaigns import STAGES, Keys, PartEdits, PartRow
from game.studio.editor.endings import Ending, endings_of
from game.studio.editor.forms import relevance
from game.studio.editor.forms.offers import PickerItem
from game.studio.editor.forms.properties import slots_in
from game.studio.editor.forms.scope import Scope
from game.studio.editor.forms.slots import Slot
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.dialogs import Dialog, choose, draw_thumbnail, field
from game.studio.editor.ui.forms.nested import Forms
from game.studio.editor.ui.pictures import item_box
from game.studio.editor.ui.playing import Mode, Playing, Start
from game.studio.editor.ui.theme import em
from game.studio.node_index import ROOT

LOOKS = {
    "stage": ("gamepad", "Stage"),
    "one_of": ("dice", "One of"),
    "card": ("message", "Card"),
    "choice": ("gift", "Choice"),
    "route": ("code_fork", "Route"),
    "way": ("arrow_right", "Way"),
    "endless": ("infinity", "Endless"),
}
"""Each kind of row's icon and name."""
PICTURE_WIDTH = 5.6


class CampaignView:
    def __init__(self, playing: Playing) -> None:
        self._playing = playing
        self._ui = playing.ui
        self._editor = playing.editor
        self._edits = PartEdits(self._editor)
        self._forms = Forms(self._ui)
        self._rows: list[PartRow] = []
        self._slots: dict[str, Slot] = {}
        self._endings: dict[Keys, list[Ending]] = {}
        self._made_for: tuple[object, int] = (None, -1)
        self._marked: Keys = ()
        self._asks_ending: Keys = ()
        self._dragged: PartRow | None = None
        self._later: Callable[[], Keys | None] | None = None
        """An edit that waits until the rows are drawn. It returns the part to select."""
        self._ui.middle = self._draw
        playing.starts.append(self._start_at_selection)

    @property
    def _selected(self) -> PartRow | None:
        rows = self._rows if self._made_for[0] is self._editor.current else []
        return next((row for row in rows if row.keys == self._marked), None)

    def _start_at_selection(self) -> Start | None:
        """None for a card or a choice that no stage follows."""
        row = self._selected
        if row is None or not any(each.kind in STAGES and each.stage == row.stage for each in self._rows):
            return None
        return _start_at(row)

    def ask_for_campaign(self) -> None:
        editor = self._editor
        firsts: dict[str, Game | str] = {
            f"A new {game.title} level": game for game in editor.content.catalog.games.values()
        }
        firsts.update({key: key for key in campaigns.level_keys(editor)[0]})
        first = next((label for label in firsts if firsts[label] is editor.game), next(iter(firsts), ""))
        title = ""

        def draw() -> bool:
            nonlocal title, first
            widgets.hint("Levels of one game in order, with cards and upgrades between them, as one run.")
            title = field("Title", title, "as the menu will show it", is_first=True)
            widgets.text("First stage", theme.DIM)
            imgui.same_line(em(5.5))
            with widgets.panel("First stages", 0, em(10)):
                for label in firsts:
                    first = label if imgui.selectable(label, label == first)[0] else first
            answer = choose("Create", "Cancel", enabled=bool(title.strip() and first))
            if answer == "Create":
                campaigns.new_campaign(editor, title, firsts[first])
            return answer is not None

        self._ui.dialogs.show(Dialog("New campaign", draw, 34))

    def _draw(self) -> None:
        editor = self._editor
        if (
            not campaigns.is_campaign(editor)
            or self._ui.viewport.running
            or editor.selected not in (ROOT, None)
        ):
            self._ui.viewport.draw()
            return
        if self._made_for != (editor.current, editor.version):
            self._marked = self._marked if self._made_for[0] is editor.current else ()
            self._made_for = (editor.current, editor.version)
            self._rows = campaigns.part_rows(editor)
            self._endings = {}
            self._slots = slots_in(Scope(editor, editor.file, ROOT))
        self._draw_bar()
        imgui.begin_child("Parts")
        for row in self._rows:
            imgui.push_id(_name(row))
            self._draw_row(row)
            imgui.pop_id()
        widgets.hint(
            "Drag a part to reorder it. Click a card or a choice to edit it; double-click a stage to open it."
        )
        imgui.end_child()
        if not imgui.is_mouse_down(0):
            self._dragged = None
        later = self._later
        self._later = None
        if later is not None:
            with editor.attempt():
                self._marked = later() or ()

    def _draw_bar(self) -> None:
        editor = self._editor
        edits = self._edits
        after = self._selected
        picker = self._forms.picker
        if widgets.button(
            "New stage", "file_circle_plus", "Write a new level for this campaign, and add it."
        ):
            self._later = functools.partial(edits.add_new_stage, after)
        imgui.same_line()
        if widgets.button("Add a level", "gamepad", "Add one of your levels, or a shipped one, as a stage."):
            lists = zip(("Yours", "Shipped"), campaigns.level_keys(editor), strict=True)
            offers = [
                PickerItem(key, key.partition("/")[2], heading=name) for name, keys in lists for key in keys
            ]
            picker.open("level", offers)
        if offer := picker.draw("level", preview=self._draw_preview):
            self._later = functools.partial(edits.add_level, offer.value, after)
        imgui.same_line()
        if widgets.button("Add a card", "message", "A title, a text or a dialogue."):
            self._later = functools.partial(edits.add_card, after)
        imgui.same_line()
        if widgets.button("Add a choice", "gift", "The player takes one of the campaign's upgrades."):
            self._later = functools.partial(edits.add_choice, after)
        path = editor.file.path.absolute()
        if path.is_relative_to(editor.folder) and not path.is_relative_to(editor.folder / "campaigns"):
            widgets.gap()
            if widgets.button("Move to campaigns/", "triangle_exclamation", "Menus and packs look there."):
                self._later = functools.partial(file_edits.rename, editor, path, path.stem, "campaigns")
        imgui.spacing()

    def _draw_preview(self, offer: PickerItem) -> None:
        draw_thumbnail(self._editor, self._ui.pictures, offer.value, em(16), em(9))

    def _draw_row(self, row: PartRow) -> None:
        indent = em(1.5) * row.depth
        imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + indent)
        is_marked = row.keys == self._marked
        height = em(3.6 if row.kind in STAGES else 2.2)
        color = imgui.get_style_color_vec4(imgui.Col_.header) if is_marked else theme.FIELD
        imgui.push_style_color(imgui.Col_.button, color)
        imgui.push_style_color(imgui.Col_.button_hovered, color if is_marked else theme.RAISED)
        imgui.set_next_item_allow_overlap()
        if imgui.button(f"##part:{_name(row)}", (imgui.get_content_region_avail().x, height)):
            self._marked = () if is_marked and row.kind not in STAGES else row.keys
        imgui.pop_style_color(2)
        box = item_box()
        if row.scene and imgui.is_item_hovered() and imgui.is_mouse_double_clicked(0):
            self._later = functools.partial(self._open, row)
        is_visible = imgui.is_item_visible()
        self._take_drag(row, box)
        if is_visible:
            below = imgui.get_cursor_screen_pos()
            self._draw_words(row, box._replace(right=self._draw_buttons(row, box)))
            imgui.set_cursor_screen_pos(below - (0, imgui.get_style().item_spacing.y))
            imgui.dummy((0, 0))
        if is_marked and row.kind in ("card", "choice", "one_of") and self._dragged is None:
            # A part that is written wrongly may have no slot.
            with contextlib.suppress(StopIteration, KeyError):
                self._draw_settings(row, indent)

    def _draw_words(self, row: PartRow, box: Rect) -> None:
        canvas = imgui.get_window_draw_list()
        symbol, kind = LOOKS.get(row.kind, ("question", row.kind))
        dim = theme.packed(theme.TEXT, 0.6)
        y = box.center.y - em(0.5)
        if row.kind != "way":
            canvas.add_text((box.left + em(0.5), y), dim, widgets.icon("grip_vertical"))
        picture = Rect(
            box.left + em(2), box.top + em(0.25), box.left + em(2 + PICTURE_WIDTH), box.bottom - em(0.25)
        )
        if row.level is not None:
            self._ui.pictures.scene(f"part:{_name(row)}", row.level, picture)
        else:
            canvas.add_text((picture.left, y), theme.packed(theme.ACCENT), widgets.icon(symbol))
            canvas.add_text((picture.left + em(1.6), y), dim, kind)
        x = picture.right + em(0.8)
        title, note = _words(row)
        canvas.push_clip_rect(box[:2], box[2:], True)
        if row.kind in STAGES:
            # A stage with overrides may lack its level because of another part's mistake.
            is_broken = row.level is None and row.scene == row.value
            canvas.add_text(
                (x, y - em(0.65)), theme.packed(theme.MISTAKE if is_broken else theme.TEXT), title
            )
            canvas.add_text((x, y + em(0.65)), dim, note)
        else:
            canvas.add_text((x, y), theme.packed(theme.TEXT), title)
            canvas.add_text((x + imgui.calc_text_size(title).x + em(0.8) * bool(title), y), dim, note)
        canvas.pop_clip_rect()

    def _draw_buttons(self, row: PartRow, box: Rect) -> float:
        """Draw a row's buttons from the right. Returns where they begin."""
        edits = self._edits
        buttons: list[tuple[str, str, str, str, Callable[[PartRow], Keys | None]]] = []
        if row.kind != "way":
            buttons.append(
                ("remove", "", "trash", "Take it out of the campaign. No file is deleted.", edits.remove)
            )
        if row.kind in STAGES:
            buttons.append(("play", "", "play", f"Play from {_start_at(row).place}.", self._play))
        if row.scene:
            buttons.append(("open", "", "pen", "Open its level.", self._open))
        if self._endings_of(row):
            tip = "Nothing ends this level as won, so the campaign would never go on. Make this stage end."
            buttons.append(("winnable", "Make winnable", "triangle_exclamation", tip, self._make_winnable))
        x = box.right
        for name, label, symbol, tip, action in buttons:
            words = f"{widgets.icon(symbol)} {label}".strip()
            x -= imgui.calc_text_size(words).x + 2 * imgui.get_style().frame_padding.x + em(0.35)
            imgui.set_cursor_screen_pos((x, box.center.y - imgui.get_frame_height() / 2))
            imgui.push_style_color(imgui.Col_.text, theme.WARNING if label else theme.TEXT)
            if widgets.button(f"{label}##{name}:{_name(row)}", symbol, tip):
                self._later = functools.partial(action, row)
            imgui.pop_style_color()
        self._draw_endings(row)
        return x - em(0.5)

    def _endings_of(self, row: PartRow) -> list[Ending]:
        if row.keys not in self._endings:
            self._endings[row.keys] = endings_of(row.level)
        return self._endings[row.keys]

    def _make_winnable(self, row: PartRow) -> Keys:
        first, *others = self._endings_of(row)
        if others:
            self._asks_ending = row.keys
        else:
            self._edits.make_winnable(row, first)
        return row.keys

    def _draw_endings(self, row: PartRow) -> None:
        if self._asks_ending == row.keys:
            self._asks_ending = ()
            imgui.open_popup("Endings")
        if imgui.begin_popup("Endings"):
            widgets.text("This stage is won", theme.DIM)
            for ending in self._endings_of(row):
                if imgui.menu_item(ending.title, "", False)[0]:
                    self._later = functools.partial(self._edits.make_winnable, row, ending)
            imgui.end_popup()

    def _draw_settings(self, row: PartRow, indent: float) -> None:
        # A slot's key leaves out the kind of each part, and counts from 1.
        keys = (each for each in row.keys if each not in ("route", "endless"))
        slot = self._slots["parts"].part(
            ".".join(str(each + 1) if isinstance(each, int) else each for each in keys)
        )
        imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + indent + em(2))
        width = min(em(34), imgui.get_content_region_avail().x)
        imgui.begin_child("Settings", (width, 0), imgui.ChildFlags_.auto_resize_y.value)
        for part in (*slot.parts, *[self._slots["upgrades"]] * (row.kind == "choice")):
            if relevance.applies(part, slot.parts):
                self._forms.row(part)
        imgui.end_child()

    def _take_drag(self, row: PartRow, box: Rect) -> None:
        if row.kind != "way" and imgui.begin_drag_drop_source():
            self._dragged = row
            imgui.set_drag_drop_payload_py_id("part", 0)
            widgets.text(_words(row)[0] or row.kind)
            imgui.end_drag_drop_source()
        dragged = self._dragged
        if dragged is None or dragged.keys[:-1] != row.keys[:-1] or not imgui.begin_drag_drop_target():
            return
        index = int(row.keys[-1])
        y = box.top - 2 if index < int(dragged.keys[-1]) else box.bottom + 2
        imgui.get_window_draw_list().add_line((box.left, y), (box.right, y), theme.packed(theme.CHOSEN), 2)
        if imgui.accept_drag_drop_payload_py_id("part", imgui.DragDropFlags_.accept_no_draw_default_rect):
            self._later = functools.partial(self._edits.move, dragged, index)
        imgui.end_drag_drop_target()

    def _open(self, row: PartRow) -> Keys:
        self._editor.open(self._editor.path_of(row.scene))
        return row.keys

    def _play(self, row: PartRow) -> Keys:
        self._playing.start(Mode.HAND, options=_start_at(row).options)
        return row.keys


def _name(row: PartRow) -> str:
    return ".".join(map(str, row.keys))


def _start_at(row: PartRow) -> Start:
    return Start(f"stage {row.stage}", {"stage": row.stage, "chosen": row.ways})


def _words(row: PartRow) -> tuple[str, str]:
    """A row's title, and a note for beside it or under it."""
    if row.kind == "stage":
        title = row.level.properties.get("title") if row.level else ""
        return f"{row.stage}.  {title or row.scene}", row.scene
    if row.kind == "one_of":
        levels = row.value if isinstance(row.value, list) else []
        names = (each.get("scene", "") if isinstance(each, dict) else each for each in levels)
        return f"{row.stage}.  A level that the seed picks", ", ".join(map(str, names))
    if row.kind == "choice":
        lists = (row.setting("always", []), row.setting("pool", ["any upgrade"]))
        names = (name for each in lists if isinstance(each, list) for name in each)
        return str(row.setting("title", UpgradeChoice().title)), ", ".join(map(str, names))
    lines = row.setting("lines", [])
    first = (
        lines[0].get("text", "") if lines and isinstance(lines, list) and isinstance(lines[0], dict) else ""
    )
    note = row.setting("text") or first or row.setting("backdrop")
    return str(row.setting("title")), " ".join(str(note).split())
