"""Draws a slot as a row: its name, its widget and its reset button."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from typing import Any

from imgui_bundle import ImVec4, imgui

from engine.core.geometry import Rect, Vec2
from engine.core.properties import MUSIC, SOUND, SPRITE
from engine.scenes.scalars import describe_range
from game.studio.editor.forms import offers
from game.studio.editor.forms.shapes import ABSENT, Form, number_in, start_of, summary_of
from game.studio.editor.forms.slots import Slot
from game.studio.editor.forms.wording import description_of, in_words, label_of
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.app import EditorUi
from game.studio.editor.ui.forms import inputs
from game.studio.editor.ui.forms.picker import Picker
from game.studio.editor.ui.forms.previews import Previews
from game.studio.editor.ui.theme import em

LABEL_SHARE = 0.39
PICKED = (Form.CHOICE, Form.WORD, Form.ASSET, Form.LINK, Form.SCENE, Form.MEMBER)
_PLAIN: dict[Form, Callable[[Slot, float], Any]] = {
    Form.SWITCH: inputs.switch,
    Form.COLOR: inputs.color,
    Form.ROWS: inputs.rows,
}


class Rows:
    """The rows of single values. `Forms` adds lists, mappings and steps."""

    def __init__(self, ui: EditorUi) -> None:
        self.ui = ui
        self.picker = Picker()
        self.previews = Previews(ui)
        self.to_pick = ""
        """The key of the slot that was just added. The picker opens for its first empty name."""
        self._opened: set[tuple[object, str, str]] = set()
        self._gesture = object()
        imgui.get_io().config_drag_click_to_input_text = True
        ui.each_frame.append(self._end_gesture)

    def _end_gesture(self) -> None:
        if not imgui.is_any_item_active():
            self._gesture = object()

    def put(self, slot: Slot, value: Any) -> None:
        """Store a value. One drag, or one visit to a text field, is one undo step."""
        if value is not None:
            slot.put(value, (self._gesture, slot.key))

    def label(self, slot: Slot) -> None:
        """Draw a slot's name, highlighted if this file sets it, and move the cursor to its widget."""
        if slot.is_changed:
            draw_bar()
        start = imgui.get_cursor_pos_x() + em(0.45)
        end = max(imgui.get_window_width() * LABEL_SHARE, start + em(5))
        imgui.set_cursor_pos_x(start)
        imgui.align_text_to_frame_padding()
        widgets.text(
            widgets.fitted(label_of(slot.field), end - start - 3),
            theme.TEXT if slot.is_changed else theme.DIM,
        )
        if imgui.is_item_hovered(imgui.HoveredFlags_.for_tooltip):
            widgets.tooltip(about(slot))
        imgui.same_line(0, 0)
        imgui.set_cursor_pos_x(end)

    def reset(self, slot: Slot) -> None:
        """Draw the reset button at the end of a row."""
        if slot.is_changed and not (_is_required(slot) and slot.inherited is ABSENT):
            to_last_place()
            if inputs.flat_button(f"reset:{slot.key}", "rotate_left", "Reset"):
                slot.revert()
        elif slot.is_set and slot.parent is not None and is_sparse(slot.parent):
            to_last_place()
            if inputs.flat_button(f"remove:{slot.key}", "xmark", "Remove"):
                slot.put(ABSENT)

    def value(self, slot: Slot) -> None:
        """Draw a one-line widget, leaving room for the reset button."""
        form = slot.shape.form
        if slot.is_set and slot.parent and slot.parent.field.name == "when" and not slot.settings:
            if inputs.flat_button(f"or:{slot.key}", "plus", "Allow another value too"):
                slot.put([slot.value, start_of(slot.field.kind)])
                self.to_pick = slot.key
            imgui.same_line(0, 2)
        if form in PICKED or (slot.is_empty and offers.has_suggestions(slot)):
            self._picked(slot)
            return
        if form is Form.UNKNOWN:
            widgets.text("Only Python can set it.", theme.DIM)
            return
        if slot.is_empty:
            if inputs.field_button(slot, slot.field.unset, room(), color=theme.DIM)[0]:
                slot.put(start_of(slot.field.kind))
                self._opened.add(place_of(slot, slot.key))
            widgets.tooltip("Click to give it a value")
            return
        if slot.shape.is_optional and (slot.field.default is not None or not slot.is_set):
            if inputs.flat_button(f"none:{slot.key}", "ban", "Give it no value"):
                slot.put(None)
            imgui.same_line(0, 2)
        if form in _PLAIN:
            self.put(slot, _PLAIN[form](slot, room()))
        elif form is Form.NUMBER:
            self._number(slot)
        elif form is Form.FIXED:
            self._numbers(slot)
        else:
            self._text(slot)

    def _number(self, slot: Slot) -> None:
        ways = slot.field.ways
        width = room() - (imgui.get_frame_height() + 2) * bool(ways)
        if isinstance(slot.value, dict):
            way = next((title for title, keys in ways.items() if set(keys) == set(slot.value)), "Varies")
            is_clicked = inputs.field_button(slot, way, room())[0]
        else:
            self.put(slot, inputs.number(slot, width))
            is_clicked = False
            if ways:
                imgui.same_line(0, 2)
                is_clicked = inputs.flat_button(f"vary:{slot.key}", "dice", "Have it vary")
        if is_clicked:
            imgui.open_popup(f"ways:{slot.key}")
        if imgui.begin_popup(f"ways:{slot.key}"):
            number = number_in(next(iter(slot.settings.values()), slot.value))
            for title, keys in {"One number": (), **ways}.items():
                if imgui.menu_item_simple(title):
                    kept = {
                        key: slot.settings.get(key, 0 if key == "per_difficulty" else number) for key in keys
                    }
                    slot.put(kept or number)
            imgui.end_popup()

    def _numbers(self, slot: Slot) -> None:
        parts = slot.parts
        may_vary = bool(parts[0].field.ways)
        width = (room() - (imgui.get_frame_height() + 2) * may_vary - 2 * (len(parts) - 1)) / len(parts)
        for part in parts:
            if part is not parts[0]:
                imgui.same_line(0, 2)
            name = part.field.name
            self.put(part, inputs.number(part, width, name if name in Vec2._fields else ""))
            widgets.tooltip(name if name in Rect._fields else "")
        if may_vary:
            imgui.same_line(0, 2)
            if inputs.flat_button(f"vary:{slot.key}", "dice", "Have it vary"):
                slot.put([{"min": part.value, "max": part.value} for part in parts])

    def _text(self, slot: Slot) -> None:
        has_offers = offers.has_suggestions(slot)
        self.put(slot, inputs.text(slot, room() - (imgui.get_frame_height() + 2) * has_offers))
        if has_offers:
            imgui.same_line(0, 2)
            if inputs.flat_button(f"pick:{slot.key}", "list", "Pick from a list") or self._is_asked_for(slot):
                self.picker.open(slot.key, offers.offers_for(slot), slot.value)
            if offer := self.picker.draw(slot.key, slot.value, takes_any=True):
                offers.take(slot, offer)

    def _picked(self, slot: Slot) -> None:
        shape = slot.shape
        name = slot.value if isinstance(slot.value, str) and not slot.is_mixed else ""
        is_heard = bool(name) and shape.mark in (SOUND, MUSIC)
        is_scene = bool(name) and shape.form is Form.SCENE
        has_sprite = bool(name) and shape.mark == SPRITE
        words, color = _caption(slot)
        width = room() - (imgui.get_frame_height() + 2) * (is_heard or is_scene)
        is_clicked, box = inputs.field_button(slot, words, width, has_sprite, color)
        if has_sprite:
            self.previews.sprite(name, box)
        if is_heard:
            imgui.same_line(0, 2)
            self.previews.listen_button(slot, name, f"listen:{slot.key}")
        if is_scene:
            imgui.same_line(0, 2)
            self._scene_menu(slot, name)
        if is_clicked or self._is_asked_for(slot):
            self.picker.open(slot.key, offers.offers_for(slot), slot.value, slot.scope.game)
        has_preview = shape.form in (Form.ASSET, Form.LINK, Form.SCENE)
        preview = functools.partial(self.previews.draw, slot) if has_preview else None
        takes_any = shape.form in (Form.MEMBER, Form.WORD, Form.TEXT)
        if offer := self.picker.draw(slot.key, slot.value, preview, takes_any):
            offers.take(slot, offer)
            self._opened.add(place_of(slot, slot.key))

    def _scene_menu(self, slot: Slot, name: str) -> None:
        editor = self.ui.editor
        if inputs.flat_button(f"edit:{slot.key}", "pen", "Open or change that scene"):
            imgui.open_popup(f"edit:{slot.key}")
        if imgui.begin_popup(f"edit:{slot.key}"):
            if imgui.menu_item_simple("Open it"):
                with editor.attempt():
                    editor.open(editor.path_of(name))
            if imgui.menu_item_simple("Change it here alone"):
                slot.put({"scene": name})
                self._opened.add(place_of(slot, slot.key))
            imgui.end_popup()

    def _is_asked_for(self, slot: Slot) -> bool:
        is_asked = slot.is_set and slot.value == "" and f"{slot.key}.".startswith(f"{self.to_pick}.")
        if is_asked:
            self.to_pick = ""
        return is_asked


def about(slot: Slot) -> str:
    """A slot's tooltip: its description, limits and default."""
    limits = describe_range(slot.shape.bounds)
    default = summary_of(slot.field.default) if slot.field.default not in (None, [], {}) else ""
    lines = [
        f"{label_of(slot.field)}  (`{slot.field.name}` in YAML)",
        description_of(slot.field),
        limits and f"Limits: {limits}.",
        default and f"Default: {default[:200]}",
    ]
    return "\n".join(filter(None, lines))


def place_of(slot: Slot, key: str) -> tuple[object, str, str]:
    """Identifies a row across rebuilds."""
    return slot.scope.file, slot.scope.path, key


def draw_bar(offset: float = 0) -> None:
    """Mark the row that starts at the cursor as one that this file sets."""
    top = imgui.get_cursor_screen_pos() + (offset, 4)
    bottom = top + (2, imgui.get_frame_height() - 8)
    imgui.get_window_draw_list().add_rect_filled(top, bottom, theme.packed(theme.ACCENT))


def room() -> float:
    """The width that remains before the row's reset button."""
    return max(em(2), imgui.get_content_region_avail().x - imgui.get_frame_height() - 2)


def to_last_place(count: int = 1) -> None:
    """Move the cursor to the right end of the previous line, leaving room for `count` square buttons."""
    imgui.same_line(0, 0)
    spare = imgui.get_content_region_avail().x - imgui.get_frame_height() * count
    imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + spare)


@contextlib.contextmanager
def indented() -> Iterator[None]:
    """Indent the rows inside, with a line down their left side."""
    top = imgui.get_cursor_screen_pos() + (em(0.3), 0)
    imgui.indent(em(0.7))
    yield
    imgui.unindent(em(0.7))
    bottom = imgui.get_cursor_screen_pos().y - imgui.get_style().item_spacing.y
    if bottom > top.y:
        imgui.get_window_draw_list().add_line(top, (top.x, bottom), theme.packed(theme.RAISED))


def is_sparse(slot: Slot) -> bool:
    """Whether only the properties that are set are listed, because a node has too many."""
    is_values = slot.shape.form is Form.VALUES and slot.field.name not in ("args", "when")
    return is_values or slot.shape.form in (Form.SCENE, Form.CHILD)


def _is_required(slot: Slot) -> bool:
    """Whether a slot is a required setting of its record."""
    holder = slot.parent
    if holder is not None and holder.shape.form is Form.FIXED:
        return True
    is_in_record = holder is not None and holder.shape.form in (Form.RECORD, Form.ONE_OF, Form.NUMBER)
    return (
        holder is not None and is_in_record and slot.field.default is ABSENT and slot.field in holder.fields
    )


def _caption(slot: Slot) -> tuple[str, ImVec4]:
    """The text and colour of a picker's button."""
    if slot.is_mixed:
        return inputs.MIXED, theme.DIM
    if slot.is_set and slot.value == "":
        return "Choose…", theme.MISTAKE
    if slot.is_empty or slot.value == "":
        return slot.field.unset, theme.DIM
    if slot.shape.form is Form.CHOICE:
        return in_words(summary_of(slot.value)), theme.TEXT
    return summary_of(slot.settings.get("type") or slot.settings.get("scene") or slot.value), theme.TEXT
