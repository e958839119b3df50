"""The file's text, with the selected nodes marked, and the list of mistakes."""

import contextlib
import re
from pathlib import PurePath

from imgui_bundle import ImVec4, imgui

from engine.assets.folders import shown
from engine.scenes.errors import ContentError
from game.studio.editor.folder_check import FolderCheck
from game.studio.editor.forms.wording import with_quotes
from game.studio.editor.model import Editor
from game.studio.editor.spans import block_lines, node_at
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.viewport import Viewport
from game.studio.node_index import ROOT

_TOKENS = re.compile(
    r"""(?P<text>"[^"]*"|'[^']*')|(?P<comment>(?<!\S)#.*)"""
    r"|(?P<key>[\w<]+(?=:(?: |$)))|(?P<number>(?<![\w/])-?\d[\d.]*\b)"
)
_COLORS = {"text": theme.GOOD, "comment": theme.DIM, "key": theme.ACCENT, "number": theme.CHOSEN}
MAX_LINE_LENGTH = 1000


class TextPanel:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._followed: object = None
        self._blocks: set[int] = set()
        self._blocks_version = -1

    def draw(self) -> None:
        editor = self._editor
        if self._blocks_version != editor.version:
            self._blocks_version = editor.version
            self._blocks = set()
            with contextlib.suppress(ContentError):
                self._blocks = set(block_lines(editor.library.document(editor.file.path).root))
        lines = editor.file.text.removesuffix("\n").split("\n")
        spans = [editor.spans[path] for path in editor.selection if path in editor.spans and path != ROOT]
        own = (each for each in reversed(editor.problems) if each.mistake.at.file == shown(editor.file.path))
        marks = {
            each.mistake.at.line - 1: theme.WARNING if each.is_warning else theme.MISTAKE for each in own
        }
        imgui.push_font(theme.code_font(), 0)
        letter = imgui.calc_text_size("0").x
        height = imgui.get_text_line_height() + 1
        gutter = letter * (len(str(len(lines))) + 2)
        imgui.begin_child("Lines", window_flags=imgui.WindowFlags_.horizontal_scrollbar)
        corner = imgui.get_cursor_screen_pos()
        width = max(
            imgui.get_content_region_avail().x, gutter + letter * min(MAX_LINE_LENGTH, max(map(len, lines)))
        )
        if imgui.invisible_button("##Text", (width, height * len(lines))):
            mouse = imgui.get_mouse_pos() - corner
            line = min(int(mouse.y / height), len(lines) - 1)
            indent = len(lines[line]) - len(lines[line].lstrip())
            editor.select(node_at(editor.spans, line, max(indent, int((mouse.x - gutter) / letter))))
            self._followed = (editor.file, editor.selected)
        if self._followed != (editor.file, editor.selected):
            self._followed = (editor.file, editor.selected)
            if spans or editor.selected == ROOT:
                imgui.set_scroll_y(height * (spans[-1].start[0] - 2) if spans else 0)
        canvas = imgui.get_window_draw_list()
        first = int(imgui.get_scroll_y() / height)
        for number in range(first, min(len(lines), first + int(imgui.get_window_height() / height) + 2)):
            y = corner.y + number * height
            is_chosen = any(span.start[0] <= number <= span.last_line for span in spans)
            if color := marks.get(number, theme.ACCENT if is_chosen else None):
                canvas.add_rect_filled(
                    (corner.x, y), (corner.x + width, y + height), theme.packed(color, 0.17)
                )
            label = str(number + 1)
            canvas.add_text(
                (corner.x + gutter - letter * (len(label) + 1.5), y),
                theme.packed(marks.get(number, theme.DIM), 0.7),
                label,
            )
            x = corner.x + gutter
            line_text = lines[number][:MAX_LINE_LENGTH]
            for words, color in (
                [(line_text, _COLORS["text"])] if number in self._blocks else _colored(line_text)
            ):
                canvas.add_text((x, y), theme.packed(color), words)
                x += letter * len(words) if words.isascii() else imgui.calc_text_size(words).x
        imgui.end_child()
        imgui.pop_font()


def _colored(line: str) -> list[tuple[str, ImVec4]]:
    parts = []
    done = 0
    for token in _TOKENS.finditer(line):
        parts += [(line[done : token.start()], theme.TEXT), (token[0], _COLORS[str(token.lastgroup)])]
        done = token.end()
    return [*parts, (line[done:], theme.TEXT)]


def draw_mistakes(editor: Editor, viewport: Viewport, folder: FolderCheck) -> None:
    problems = [*editor.problems, *folder.problems]
    if not problems and folder.is_current:
        widgets.text(f"{widgets.icon('circle_check')} No mistakes in this scene or your folder.", theme.GOOD)
    elif not problems:
        widgets.hint(f"{widgets.icon('hourglass_half')} This scene passes. Checking your folder...")
    for number, problem in enumerate(problems):
        if number == len(editor.problems):
            imgui.separator_text("Elsewhere in your folder")
        at = problem.mistake.at
        words = f"{with_quotes(problem.message)}  ({PurePath(at.file).name}:{at.line})"
        corner = imgui.get_cursor_pos()
        size = imgui.calc_text_size(words, wrap_width=imgui.get_content_region_avail().x - theme.em(1.5))
        is_clicked = imgui.selectable(f"##mistake:{number}", False, size=(0, size.y))[0]
        imgui.set_cursor_pos(corner)
        if problem.is_warning:
            widgets.text(widgets.icon("triangle_exclamation"), theme.WARNING)
        else:
            widgets.text(widgets.icon("circle_xmark"), theme.MISTAKE)
        imgui.same_line(corner.x + theme.em(1.5))
        widgets.text(words, wrap=True)
        if is_clicked:
            editor.go_to(problem)
            viewport.bring_into_view(editor.selected or ROOT)
            return
