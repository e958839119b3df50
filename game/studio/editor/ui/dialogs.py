"""Modal dialogs, including Open, unsaved changes and conflicts."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from imgui_bundle import imgui

from engine.assets.folders import shown
from engine.modules.editing.yaml_file import YamlFile
from engine.scenes.errors import ContentError
from game.studio.editor.external_changes import resolve_conflict
from game.studio.editor.model import Editor
from game.studio.editor.new_files import file_name
from game.studio.editor.references import own_files, own_key
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.pictures import Pictures, room
from game.studio.editor.ui.theme import em

APPEARING_FRAMES = 3


class Dialog(NamedTuple):
    """`draw` returns whether it is done. A ContentError from it is shown in the dialog, which stays."""

    title: str
    draw: Callable[[], bool]
    width: float = 28
    can_escape: bool = True


class Dialogs:
    """Shows one modal dialog at a time."""

    def __init__(self) -> None:
        self.current: Dialog | None = None
        self._problem = ""
        self._frames_shown = 0

    @property
    def is_appearing(self) -> bool:
        """ImGui takes a few frames to measure a dialog and show it, even if no input asks for them."""
        return self.current is not None and self._frames_shown < APPEARING_FRAMES

    def show(self, dialog: Dialog) -> None:
        self.current = dialog
        self._problem = ""
        self._frames_shown = 0

    def draw(self) -> None:
        dialog = self.current
        if dialog is None:
            return
        self._frames_shown += 1
        if not imgui.is_popup_open(dialog.title):
            imgui.open_popup(dialog.title)
        imgui.set_next_window_pos(imgui.get_io().display_size * (0.5, 0.16), pivot=(0.5, 0))
        imgui.set_next_window_size((em(dialog.width), 0))
        imgui.push_style_var(imgui.StyleVar_.window_padding, (em(1), em(0.9)))
        is_open = imgui.begin_popup_modal(dialog.title, flags=imgui.WindowFlags_.no_resize)[0]
        imgui.pop_style_var()
        if not is_open:
            return
        is_done = dialog.can_escape and imgui.is_key_pressed(imgui.Key.escape)
        try:
            is_done = dialog.draw() or is_done
        except ContentError as problem:
            self._problem = problem.mistakes[0].message
            if problem.mistakes[0].at.excerpt:
                self._problem = f"{problem.mistakes[0].at}: {self._problem}"
        if self._problem:
            widgets.text(self._problem, theme.MISTAKE, wrap=True)
        if is_done:
            imgui.close_current_popup()
            self.current = None if self.current is dialog else self.current
        imgui.end_popup()


def choose(main: str, *others: str, enabled: bool = True, by_enter: bool = True) -> str | None:
    """Draw a dialog's buttons. Returns the label of the one that was pressed."""
    imgui.dummy((0, em(0.4)))
    is_entered = any(imgui.is_key_pressed(key, False) for key in (imgui.Key.enter, imgui.Key.keypad_enter))
    is_entered = is_entered and by_enter and enabled and not imgui.is_window_appearing()
    chosen = main if widgets.button(main, enabled=enabled, is_on=True) or is_entered else None
    for label in others:
        imgui.same_line()
        chosen = label if widgets.button(label) else chosen
    return chosen


def field(label: str, value: str, hint: str = "", is_first: bool = False, takes_keys: bool = False) -> str:
    """A labelled text field. With `is_first`, it gets the focus when its dialog opens."""
    imgui.align_text_to_frame_padding()
    widgets.text(label, theme.DIM)
    imgui.same_line(em(5.5))
    if takes_keys or (is_first and imgui.is_window_appearing()):
        imgui.set_keyboard_focus_here()
    imgui.set_next_item_width(-1)
    return imgui.input_text_with_hint(f"##{label}", hint, value)[1]


def name_dialog(
    title: str, verb: str, note: str, folder: str, name: str, then: Callable[[str], None]
) -> Dialog:
    """Ask for the name of a file in `folder`. `then` may raise ContentError to refuse it."""

    def draw() -> bool:
        nonlocal name
        name = field("Name", name, is_first=True)
        widgets.hint(f"{folder}/{file_name(name)}.yaml")
        if note:
            widgets.text(note, wrap=True)
        answer = choose(verb, "Cancel", enabled=bool(name.strip()))
        if answer == verb:
            then(name)
        return answer is not None

    return Dialog(title, draw)


def unsaved_dialog(editor: Editor, files: list[YamlFile], then: Callable[[], None]) -> Dialog:
    """Ask whether to save. `then` is called once the files are saved or their changes are dropped."""

    def draw() -> bool:
        widgets.text("These have changes that are not saved:")
        for file in files:
            home = editor.save_path(file)
            is_own = home.is_relative_to(editor.folder)
            widgets.hint(home.relative_to(editor.folder).as_posix() if is_own else shown(home))
        answer = choose("Save", "Don't save", "Cancel")
        if answer == "Don't save":
            for file in files:
                editor.close(file)
        if answer == "Don't save" or (answer == "Save" and editor.save(files)):
            then()
        return answer is not None

    return Dialog("Save your changes?", draw)


def conflict_dialog(editor: Editor, file: YamlFile) -> Dialog:
    def draw() -> bool:
        widgets.text(f"Another program has changed {file.path.name}, and so have you.", wrap=True)
        widgets.hint("Whichever you choose, the other is kept in a file beside it.")
        answer = choose("Keep mine", "Take theirs", by_enter=False)
        if answer is not None:
            resolve_conflict(editor, file, keeps_mine=answer == "Keep mine")
        return answer is not None

    return Dialog("Changed in two places", draw, can_escape=False)


class SceneList:
    """A searchable list of scenes, the user's first, with a thumbnail of the highlighted one."""

    def __init__(self, editor: Editor, pictures: Pictures) -> None:
        self._editor = editor
        self._pictures = pictures
        self._search = ""
        self._marked = ""
        self._own = own_scenes(editor)
        self._keys = list(dict.fromkeys([*self._own, *editor.scene_keys("levels", "scenes", "campaigns")]))

    def draw(self) -> bool:
        self._search = field("Search", self._search, "a name, or the path of a file", is_first=True)
        found = [key for key in self._keys if widgets.matches(self._search, key)]
        place = found.index(self._marked) if self._marked in found else 0
        step = widgets.arrow_step()
        self._marked = found[(place + step) % len(found)] if found else ""
        is_chosen = False
        with widgets.panel("Scenes", em(22), em(19)):
            for key in found:
                label = f"{widgets.icon('user' if key in self._own else 'box')}  {key}"
                if imgui.selectable(label, key == self._marked, imgui.SelectableFlags_.allow_double_click)[0]:
                    self._marked = key
                    is_chosen = imgui.is_mouse_double_clicked(0)
                if step and key == self._marked:
                    imgui.set_scroll_here_y()
        imgui.same_line()
        draw_thumbnail(self._editor, self._pictures, self._marked, imgui.get_content_region_avail().x, em(19))
        answer = "Open" if is_chosen else choose("Open", "Cancel", enabled=bool(self._marked or self._search))
        if answer == "Open":
            self._editor.open(self._editor.path_of(self._marked or Path(self._search.strip('" '))))
        return answer is not None


def own_scenes(editor: Editor) -> list[str]:
    """The keys of the user's scenes, most recently saved first."""
    return [
        own_key(editor, path) for path in sorted(own_files(editor), key=lambda path: -path.stat().st_mtime)
    ]


def draw_thumbnail(editor: Editor, pictures: Pictures, key: str, width: float, height: float) -> None:
    box = room(width, height)
    try:
        pictures.scene("marked", editor.library.load(key), box)
    except ContentError:
        words = "It has mistakes." if key else ""
        imgui.get_window_draw_list().add_text(box[:2], theme.packed(theme.DIM), words)
