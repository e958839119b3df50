"""The designer's files as a list, and the dialogs that copy, rename and delete them."""

import contextlib
import functools
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from imgui_bundle import imgui

from engine.assets.folders import shown
from engine.scenes.errors import ContentError
from game.studio.editor import file_edits
from game.studio.editor.new_files import home_of
from game.studio.editor.references import own_files, own_key, users_of
from game.studio.editor.tiled_edits import maps_using
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.app import EditorUi
from game.studio.editor.ui.dialogs import Dialog, choose, name_dialog
from game.studio.editor.ui.pictures import item_box
from game.studio.editor.ui.theme import em

TAB = "Files"
ICONS = {"campaigns": "route", "levels": "gamepad", "scenes": "clapperboard"}


class FilesPanel:
    def __init__(self, ui: EditorUi) -> None:
        self._ui = ui
        self._editor = ui.editor
        self._search = ""
        self._files: dict[Path, str] = {}
        self._deleted: dict[Path, str] = {}
        self._unsaved: set[Path] = set()
        self._version = -1
        self._marked: Path | None = None
        """The file that the buttons act on: the current one, or one that would not open."""
        self._later: Callable[[], object] | None = None
        """An action that waits until the rows are drawn, as it changes them."""
        ui.text_tabs[TAB] = self._draw

    def ask_to_save_as(self) -> None:
        editor = self._editor
        path = editor.file.path
        folder = home_of(type(editor.scene.root)) or file_edits.folder_of(editor, path)
        name = (editor.library.key_of(path) or f"/{path.stem}").partition("/")[2]
        dialog = name_dialog(
            "Save as",
            "Save a copy",
            f"The copy takes the place of {path.name} here, and that stays as it was last saved.",
            folder,
            file_edits.free_name(editor, folder, name),
            lambda name: file_edits.save_as(editor, name, folder),
        )
        self._ui.dialogs.show(dialog)

    def _draw(self) -> None:
        editor = self._editor
        if self._version != editor.version:
            self._version = editor.version
            keys = {path: own_key(editor, path) for path in own_files(editor)}
            self._files = dict(sorted(keys.items(), key=lambda each: (each[1].count("/") > 1, each[1])))
            self._deleted = file_edits.deleted_files(editor)
            current = editor.file.path.resolve()
            self._marked = next((path for path in keys if path.resolve() == current), None)
        for label, symbol, action in self._commands():
            if widgets.button(f"{label}###{label} file", symbol, enabled=self._marked is not None):
                self._later = action
            imgui.same_line()
        self._search = widgets.search_field("Find a file", self._search)
        imgui.begin_child("File rows")
        self._draw_rows()
        imgui.end_child()
        later = self._later
        self._later = None
        if later is not None:
            with editor.attempt():
                later()

    def _commands(self) -> list[tuple[str, str, Callable[[], None]]]:
        path = self._marked or Path()
        return [
            ("Duplicate", "clone", functools.partial(self._ask_to_duplicate, path)),
            ("Rename", "pen", functools.partial(self._ask_to_rename, path)),
            ("Delete", "trash", functools.partial(self._ask_to_delete, path)),
        ]

    def _draw_rows(self) -> None:
        if not self._files:
            widgets.hint(f"You have no files yet. What you save goes to {shown(self._editor.folder)}")
        self._unsaved = {file.path.absolute() for file in self._editor.unsaved}
        problems = self._ui.problems
        counts = Counter(each.mistake.at.file for each in problems)
        broken = {each.mistake.at.file for each in problems if not each.is_warning}
        for folder in ICONS:
            keys = {path: key for path, key in self._files.items() if key.startswith(f"{folder}/")}
            paths = [path for path, key in keys.items() if widgets.matches(self._search, key)]
            if paths and _folder(folder, "folder", imgui.TreeNodeFlags_.default_open.value):
                for path in paths:
                    self._draw_row(path, counts[shown(path)], shown(path) in broken)
                imgui.tree_pop()
        if self._deleted and _folder("Deleted", "trash_can", 0):
            for path, key in self._deleted.items():
                if imgui.small_button(f"Restore##{path}"):
                    self._later = functools.partial(file_edits.restore, self._editor, path)
                imgui.same_line()
                widgets.text(key, theme.DIM)
            imgui.tree_pop()

    def _draw_row(self, path: Path, count: int, is_broken: bool) -> None:
        editor = self._editor
        key = self._files[path]
        folder, _, name = key.partition("/")
        left = imgui.get_cursor_screen_pos().x + em(1.8)
        if imgui.selectable(f"##file:{key}", path == self._marked)[0]:
            self._marked = path
            self._later = functools.partial(editor.open, path)
        box = item_box()
        canvas = imgui.get_window_draw_list()
        y = box.center.y - em(0.5)
        alarm = theme.packed(theme.MISTAKE if is_broken else theme.WARNING)
        is_unsaved = path in self._unsaved
        canvas.add_text((left, y), theme.packed(theme.ACCENT), widgets.icon(ICONS[folder]))
        canvas.add_text(
            (left + em(1.6), y), alarm if count else theme.packed(theme.TEXT), name + " *" * is_unsaved
        )
        if count:
            symbol = widgets.icon("circle_exclamation" if is_broken else "triangle_exclamation")
            canvas.add_text((box.right - em(2.8), y), alarm, f"{symbol} {count}")
        if imgui.begin_popup_context_item():
            self._marked = path
            for label, _, action in self._commands():
                if imgui.menu_item(label, "", False)[0]:
                    self._later = action
            imgui.end_popup()

    def _ask_to_duplicate(self, path: Path) -> None:
        editor = self._editor
        folder, _, name = self._files[path].partition("/")
        then = functools.partial(file_edits.duplicate, editor, path)
        free = file_edits.free_name(editor, folder, name)
        self._ui.dialogs.show(name_dialog(f"Duplicate {name}", "Duplicate", "", folder, free, then))

    def _ask_to_rename(self, path: Path) -> None:
        folder, _, name = self._files[path].partition("/")
        users = file_edits.listed(users_of(self._editor, path) + maps_using(self._editor, path))
        note = f"These use it: {users}. They are changed to match, and saved." if users else ""
        then = functools.partial(file_edits.rename, self._editor, path)
        self._ui.dialogs.show(name_dialog(f"Rename {name}", "Rename", note, folder, name, then))

    def _ask_to_delete(self, path: Path) -> None:
        users = file_edits.listed(users_of(self._editor, path) + maps_using(self._editor, path))

        def draw() -> bool:
            if users:
                widgets.text(f"These use it: {users}.", theme.WARNING, wrap=True)
            widgets.hint("It moves to Deleted, at the end of the list. Undo brings it back too.")
            answer = choose("Delete", "Cancel")
            if answer == "Delete":
                file_edits.delete(self._editor, path)
                self._stay_in_view()
            return answer is not None

        self._ui.dialogs.show(Dialog(f"Delete {self._files[path]}?", draw))

    def _stay_in_view(self) -> None:
        """The panels show only beside a scene, so open another if the last one was deleted."""
        for path in own_files(self._editor):
            if self._editor.current is None:
                message = self._editor.message
                with contextlib.suppress(ContentError):
                    self._editor.open(path)
                self._editor.say(message)


def _folder(name: str, symbol: str, flags: int) -> bool:
    flags |= imgui.TreeNodeFlags_.span_avail_width.value
    imgui.push_style_color(imgui.Col_.text, theme.DIM)
    is_open = imgui.tree_node_ex(f"{widgets.icon(symbol)}  {name}", flags)
    imgui.pop_style_color()
    return is_open
