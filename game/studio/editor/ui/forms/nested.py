"""The rows of lists, mappings, records and steps."""

from imgui_bundle import imgui

from game.studio.editor.forms import lists, offers, relevance
from game.studio.editor.forms.offers import PickerItem
from game.studio.editor.forms.shapes import (
    ABSENT,
    Form,
    doc_of,
    folded,
    new_member,
    shape_of,
    start_of,
    summary_of,
)
from game.studio.editor.forms.slots import Slot
from game.studio.editor.forms.wording import description_of, in_words, label_of
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.app import EditorUi
from game.studio.editor.ui.forms import inputs
from game.studio.editor.ui.forms.rows import (
    Rows,
    draw_bar,
    indented,
    is_sparse,
    place_of,
    room,
    to_last_place,
)
from game.studio.editor.ui.theme import em

HOLDERS = (Form.LIST, Form.MAPPING, Form.RECORD, Form.ONE_OF, Form.VALUES, Form.CHILD)
FOLDED = (Form.RECORD, Form.SCENE, Form.CHILD)


class Forms(Rows):
    def __init__(self, ui: EditorUi) -> None:
        super().__init__(ui)
        self._name = ""
        self._to_show = ""
        self._dragged: tuple[str, int] | None = None

    def row(self, slot: Slot) -> None:
        self.label(slot)
        if slot.shape.form is Form.ROWS:
            imgui.dummy((0, imgui.get_frame_height()))
            self.reset(slot)
            self.value(slot)
            return
        self._head(slot)
        self.reset(slot)
        self._body(slot)

    def _head(self, slot: Slot) -> None:
        """Draw the part of a slot that shares its label's line."""
        form = slot.shape.form
        if form is Form.SCENE and slot.settings:
            symbol = "caret_down" if self._is_open(slot) else "caret_right"
            if inputs.flat_button(f"fold:{slot.key}", symbol, "Show or hide its settings", theme.TEXT):
                self._opened ^= {place_of(slot, slot.key)}
            imgui.same_line(0, 2)
        if not _is_holder(slot) or (slot.is_empty and form is not Form.VALUES):
            self.value(slot)
        elif slot.is_mixed:
            widgets.text(inputs.MIXED, theme.DIM)
        elif form is Form.LIST:
            self._add_item(slot)
        elif form is Form.MAPPING:
            self._add_entry(slot)
        elif form in FOLDED:
            self.fold(slot, "", summary_of(slot.value), room())
        elif is_sparse(slot):
            self._add_setting(slot)
        elif form is Form.ONE_OF:
            if inputs.field_button(slot, in_words(slot.member[0]), room())[0]:
                self.picker.open(slot.key, offers.members(slot, slot.shape.base), slot.member[0])
            if offer := self.picker.draw(slot.key, slot.member[0]):
                slot.put(new_member(slot.shape.base, offer.value))
        else:
            imgui.dummy((0, imgui.get_frame_height()))

    def _body(self, slot: Slot) -> None:
        form = slot.shape.form
        if slot.is_mixed or not (_is_holder(slot) or isinstance(slot.value, dict)) or _is_in_line(slot):
            return
        if (slot.is_empty and form is not Form.VALUES) or (form in FOLDED and not self._is_open(slot)):
            return
        with indented():
            for index, part in enumerate(slot.parts):
                if form is Form.LIST:
                    self._item(slot, index)
                elif form is Form.MAPPING or (part.shape.form is Form.CHILD and "type" in part.settings):
                    self._entry(slot, part)
                elif part.is_set if is_sparse(slot) else relevance.applies(part, slot.parts):
                    self.row(part)
            if form in (Form.SCENE, Form.CHILD):
                self._add_setting(slot)

    # Lists

    def _add_item(self, holder: Slot) -> None:
        shape = shape_of(lists.item_kind(holder))
        is_clicked = widgets.button(f"Add##add:{holder.key}", "plus", enabled=lists.can_grow(holder))
        if is_clicked and shape.form is Form.ONE_OF:
            self.picker.open(f"add:{holder.key}", offers.members(holder, shape.base))
        elif is_clicked:
            self.show_new(holder, lists.append(holder))
        if offer := self.picker.draw(f"add:{holder.key}"):
            self.show_new(holder, lists.append(holder, new_member(shape.base, offer.value)))

    def show_new(self, holder: Slot, key: str) -> None:
        """Open what has just been added under that key."""
        self.to_pick = key
        self._to_show = key
        self._opened.add(place_of(holder, key))

    def _item(self, holder: Slot, index: int) -> None:
        item = holder.parts[index]
        _mark_change(holder, item)
        if item.key == self._to_show:
            self._to_show = ""
            if not imgui.is_rect_visible((1, 1)):
                imgui.set_scroll_here_y(0.3)
        if item.shape.form is Form.ONE_OF:
            self._step(holder, index)
            return
        imgui.align_text_to_frame_padding()
        imgui.selectable(f"{item.field.name}##item:{item.key}", False, size=(em(1.3), 0))
        self._drag(holder, index)
        imgui.same_line()
        self._head(item)
        self._item_menu(holder, index)
        self._body(item)

    def _step(self, holder: Slot, index: int) -> None:
        """Draw a step. When collapsed, it shows its nested steps and a summary of its settings."""
        step = holder.parts[index]
        key, member = step.member
        inner = lists.inner_list(step)
        others = [part for part in step.parts if part is not inner]
        is_short = len(others) == 1 and not _is_holder(others[0]) and not isinstance(others[0].value, dict)
        given = {part.field.name: part.value for part in others if part.is_set}
        words = summary_of(folded(member, given) if member else given)
        width = em(5.5) if is_short else room()
        self.fold(step, in_words(key), "" if is_short else words, width, bool(others) and not is_short)
        widgets.tooltip(doc_of(member) if member else "There is no such step.")
        self._drag(holder, index)
        if is_short:
            imgui.same_line()
            self.value(others[0])
        self._item_menu(holder, index)
        with indented():
            for part in others if self._is_open(step) and not is_short else ():
                if relevance.applies(part, others):
                    self.row(part)
            if inner is not None:
                for place in range(len(inner.parts)):
                    self._item(inner, place)
                self._add_item(inner)

    def _drag(self, holder: Slot, index: int) -> None:
        """Make the last widget a handle for reordering its list."""
        if imgui.begin_drag_drop_source():
            self._dragged = (holder.key, index)
            imgui.set_drag_drop_payload_py_id("item", index)
            widgets.text(summary_of(holder.items[index])[:40])
            imgui.end_drag_drop_source()
        if self._dragged and self._dragged[0] == holder.key and imgui.begin_drag_drop_target():
            if imgui.accept_drag_drop_payload_py_id("item") is not None:
                self._move(holder, self._dragged[1], index)
            imgui.end_drag_drop_target()

    def _move(self, holder: Slot, index: int, to: int) -> None:
        """Move an item, keeping each item's expanded state."""
        places = [place_of(holder, part.key) for part in holder.parts]
        states = [place in self._opened for place in places]
        states.insert(to, states.pop(index))
        self._opened -= set(places)
        self._opened |= {place for place, is_open in zip(places, states, strict=True) if is_open}
        lists.move(holder, index, to)

    def _item_menu(self, holder: Slot, index: int) -> None:
        item = holder.parts[index]
        to_last_place()
        if inputs.flat_button(f"menu:{item.key}", "ellipsis_vertical", "Move, duplicate or remove"):
            imgui.open_popup(f"menu:{item.key}")
        if not imgui.begin_popup(f"menu:{item.key}"):
            return
        if imgui.menu_item_simple("Move up", enabled=index > 0):
            self._move(holder, index, index - 1)
        if imgui.menu_item_simple("Move down", enabled=index < len(holder.parts) - 1):
            self._move(holder, index, index + 1)
        if item.shape.form is Form.ONE_OF:
            imgui.separator()
            if (
                index
                and lists.inner_list(holder.parts[index - 1])
                and imgui.menu_item_simple("Move into the one above")
            ):
                lists.move_in(holder, index)
            if lists.outer_list(holder) and imgui.menu_item_simple("Move out"):
                lists.move_out(holder, index)
            for key in lists.wrappers(item.shape.base):
                if imgui.menu_item_simple(f"Put in a new {key}"):
                    lists.wrap(item, key)
        imgui.separator()
        if _is_override(item) and imgui.menu_item_simple("Reset"):
            item.revert()
        if imgui.menu_item_simple("Duplicate", enabled=lists.can_grow(holder)):
            lists.duplicate(holder, index)
        if imgui.menu_item_simple("Remove", enabled=lists.can_shrink(holder)):
            item.put(ABSENT)
        imgui.end_popup()

    # Mappings

    def _add_entry(self, holder: Slot) -> None:
        if name := self._ask_name(widgets.button(f"Add##add:{holder.key}", "plus"), holder.key, ""):
            self.show_new(holder, lists.add_entry(holder, name))

    def _entry(self, holder: Slot, entry: Slot) -> None:
        old = entry.field.name
        _mark_change(holder, entry)
        is_clicked = imgui.button(f"{widgets.fitted(old, em(5.5))}###rename:{entry.key}", (em(6.5), 0))
        widgets.tooltip(f"Rename {old}")
        if (name := self._ask_name(is_clicked, entry.key, old)) and name != old:
            lists.rename_entry(holder, old, name)
        imgui.same_line()
        self._head(entry)
        if _is_override(entry):
            self.reset(entry)
        else:
            to_last_place()
            if inputs.flat_button(f"remove:{entry.key}", "xmark", "Remove"):
                entry.put(ABSENT)
        self._body(entry)

    def _ask_name(self, is_asked: bool, key: str, old: str) -> str:
        if is_asked:
            self._name = old
            imgui.open_popup(f"name:{key}")
        if not imgui.begin_popup(f"name:{key}"):
            return ""
        if imgui.is_window_appearing():
            imgui.set_keyboard_focus_here()
        imgui.set_next_item_width(em(12))
        flags = imgui.InputTextFlags_.enter_returns_true | imgui.InputTextFlags_.auto_select_all
        is_entered, self._name = imgui.input_text_with_hint(
            "##Key", "Its name, then Enter", self._name, flags
        )
        if is_entered or imgui.is_key_pressed(imgui.Key.escape):
            imgui.close_current_popup()
        imgui.end_popup()
        return self._name if is_entered else ""

    def _add_setting(self, holder: Slot) -> None:
        """Draw the button that adds a node's property, or a node to an inline scene."""
        unset = {part.field.name: part for part in holder.parts if not part.is_set}
        has_nodes = holder.field.name == "children"
        noun = "Node" if has_nodes else "Property"
        if widgets.button(f"{noun}##add:{holder.key}", "plus", enabled=has_nodes or bool(unset)):
            heading = "Change one of its own" * has_nodes
            items = [
                PickerItem(name, label_of(each.field), description_of(each.field), heading)
                for name, each in unset.items()
            ]
            self.picker.open(
                f"add:{holder.key}", [*items, *(offers.new_nodes(holder.scope) if has_nodes else ())]
            )
        offer = self.picker.draw(f"add:{holder.key}")
        if offer and offer.new_type:
            self.show_new(holder, lists.add_node(holder, offer.new_type))
        elif offer:
            part = unset[offer.value]
            part.put(start_of(part.field.kind) if part.is_empty else part.value)
            self.show_new(holder, part.key)

    # Folding

    def _is_open(self, slot: Slot) -> bool:
        return place_of(slot, slot.key) in self._opened

    def fold(self, slot: Slot, title: str, words: str, width: float, can_open: bool = True) -> bool:
        """Draw a collapsible header. Returns whether it is expanded."""
        if imgui.button(f"##{slot.key}", (width, 0)) and can_open:
            self._opened ^= {place_of(slot, slot.key)}
        canvas = imgui.get_window_draw_list()
        at = imgui.get_item_rect_min() + (em(0.2), imgui.get_style().frame_padding.y)
        if can_open:
            arrow = widgets.icon("caret_down" if self._is_open(slot) else "caret_right")
            canvas.add_text(at, theme.packed(theme.DIM), arrow)
        canvas.add_text(at + (em(1.1), 0), theme.packed(theme.CHOSEN), title)
        used = em(1.1) + (imgui.calc_text_size(title).x + em(0.5) if title else 0)
        if words:
            canvas.add_text(
                at + (used, 0), theme.packed(theme.TEXT, 0.75), widgets.fitted(words, width - used - em(0.5))
            )
        return self._is_open(slot)


def _mark_change(holder: Slot, item: Slot) -> None:
    """Mark the items that differ from an inherited list's. In the file's own list, that would be all."""
    if item.is_changed and holder.usual:
        draw_bar(-em(0.3))


def _is_override(item: Slot) -> bool:
    return item.is_changed and item.inherited is not ABSENT


def _is_in_line(slot: Slot) -> bool:
    """Whether a slot is a few numbers, which fit on one line."""
    is_fixed = slot.shape.form is Form.FIXED
    are_numbers = (part.shape.form is Form.NUMBER and not isinstance(part.value, dict) for part in slot.parts)
    return is_fixed and len(slot.parts) <= 4 and all(are_numbers)


def _is_holder(slot: Slot) -> bool:
    return slot.shape.form in HOLDERS or (slot.shape.form is Form.FIXED and not _is_in_line(slot))
