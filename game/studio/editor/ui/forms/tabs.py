"""The Properties, Connections and Tunables tabs."""

from imgui_bundle import imgui

from engine import ContentError
from engine.modules.editing.scene_reader import is_removal
from game.studio.editor.forms import connections, offers, relevance
from game.studio.editor.forms.connections import Inherited
from game.studio.editor.forms.properties import slots_of
from game.studio.editor.forms.scope import Scope
from game.studio.editor.forms.shapes import ABSENT, doc_of, summary_of
from game.studio.editor.forms.slots import Slot
from game.studio.editor.forms.tunables import tunable_slots, tuned_games
from game.studio.editor.forms.wording import in_words, label_of
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.app import Draw
from game.studio.editor.ui.forms import inputs
from game.studio.editor.ui.forms.nested import Forms
from game.studio.editor.ui.forms.rows import indented, room, to_last_place
from game.studio.editor.ui.theme import em
from game.studio.node_index import ROOT

_FOLDED = imgui.TreeNodeFlags_.no_tree_push_on_open | imgui.TreeNodeFlags_.span_avail_width


class PropertiesTab:
    def __init__(self, forms: Forms, draw_preview: Draw) -> None:
        self._forms = forms
        self._editor = forms.ui.editor
        self._search = ""
        self._sections: dict[str, list[Slot]] = {}
        self._made_for: object = None
        self._draw_preview = draw_preview
        """Draws between the heading and the rows, and does not scroll with them."""

    def draw(self) -> None:
        editor = self._editor
        if self._made_for != (editor.version, editor.selection):
            self._made_for = (editor.version, list(editor.selection))
            self._sections = relevance.sections_of(slots_of(editor))
        if editor.selected is None:
            widgets.hint("Select a node to see its properties.")
            return
        self._draw_heading(editor.selected)
        self._draw_preview()
        self._search = widgets.search_field("Find a property", self._search)
        problems = [each for each in editor.problems if each.node in editor.selection]
        imgui.begin_child(f"Rows of {editor.file.path} {editor.selection}", (0, -em(4.5) if problems else 0))
        draw_sections(self._forms, self._sections, self._search)
        imgui.end_child()
        if problems:
            imgui.separator()
            imgui.begin_child("Problems")
            for problem in problems:
                widgets.text(
                    problem.message, theme.WARNING if problem.is_warning else theme.MISTAKE, wrap=True
                )
            imgui.end_child()

    def _draw_heading(self, path: str) -> None:
        editor = self._editor
        if len(editor.selection) > 1:
            widgets.text(f"{len(editor.selection)} nodes")
            widgets.hint("A change goes to them all.")
            return
        kind = Scope(editor, editor.file).kind_of_node(path)
        name = editor.scene.nodes[path].name
        if name != kind.__name__:
            widgets.text(name)
            imgui.same_line()
        widgets.text(kind.__name__, theme.ACCENT)
        widgets.hint(doc_of(kind))


def draw_sections(forms: Forms, sections: dict[str, list[Slot]], search: str) -> None:
    """A search finds any row. Otherwise those that cannot apply are left out, and the rare ones folded."""
    siblings = [slot for slots in sections.values() for slot in slots]
    found = {
        heading: [slot for slot in slots if _matches(search, slot)]
        if search
        else [slot for slot in slots if relevance.applies(slot, siblings)]
        for heading, slots in sections.items()
    }
    for heading, slots in found.items():
        imgui.push_style_color(imgui.Col_.text, theme.DIM)
        if slots and heading == relevance.RARE_SECTION and not search:
            imgui.separator()
            if not imgui.tree_node_ex(heading, _FOLDED):
                slots = [slot for slot in slots if slot.is_changed]
        elif slots and heading:
            imgui.separator_text(heading)
        imgui.pop_style_color()
        for slot in slots:
            forms.row(slot)
    if search and not any(found.values()):
        widgets.hint("Nothing matches.")


def _matches(search: str, slot: Slot) -> bool:
    return widgets.matches(search, f"{slot.key} {label_of(slot.field)} {slot.field.doc}")


class ConnectionsTab:
    def __init__(self, forms: Forms) -> None:
        self._forms = forms
        self._editor = forms.ui.editor
        self._own: list[Slot] = []
        self._inherited: list[Inherited] = []
        self._made_for: object = None
        self._signal = ""
        """The signal of the connection that is being made."""

    def draw(self) -> None:
        editor = self._editor
        top = editor.selected or ROOT
        if self._made_for != (editor.version, top):
            self._made_for = (editor.version, top)
            self._own = connections.own_connections(editor, top)
            self._inherited = connections.inherited_connections(editor, top)
        self._draw_new(top)
        imgui.begin_child("Connections")
        if not self._own:
            widgets.hint(
                "A connection calls a method when a signal is sent. "
                f"This file has none{'' if top == ROOT else f' for {top}'}."
            )
        for slot in self._own:
            self._draw_own(slot)
        if self._inherited:
            imgui.separator_text("From other scenes")
        for number, each in enumerate(self._inherited):
            _draw_ends(each.signal, each.to, theme.DIM)
            if inputs.flat_button(f"drop:{number}", "xmark", "Leave it out of this scene"):
                connections.remove_inherited(editor, each)
        imgui.end_child()

    def _draw_new(self, top: str) -> None:
        """Draw the button that makes a connection: pick a signal, and then a method."""
        picker = self._forms.picker
        scope = Scope(self._editor, self._editor.file)
        if widgets.button("Connect a signal", "plug"):
            picker.open("new signal", offers.signals(scope), heading=top, title="When this signal is sent")
        if offer := picker.draw("new signal"):
            self._signal = offer.value
            picker.open(
                "new method",
                offers.methods(scope, {"signal": offer.value}),
                heading="root",
                title=f"When {offer.value}, call",
            )
        if offer := picker.draw("new method", takes_any=True):
            connections.connect(self._editor, self._signal, offer)
            for slot in connections.own_connections(self._editor)[-1:]:
                self._forms.show_new(slot, slot.key)

    def _draw_own(self, slot: Slot) -> None:
        imgui.separator()
        settings = slot.settings
        if is_removal(settings):
            _draw_ends(f"Left out: {settings.get('signal')}", str(settings.get("to")), theme.DIM)
            if inputs.flat_button(f"reset:{slot.key}", "rotate_left", "Bring it back"):
                slot.put(ABSENT)
            return
        forms = self._forms
        is_open = forms.fold(
            slot, "", f"{settings.get('signal')}  {widgets.icon('arrow_right')}  {settings.get('to')}", room()
        )
        to_last_place()
        if inputs.flat_button(f"remove:{slot.key}", "xmark", "Disconnect"):
            slot.put(ABSENT)
        with indented():
            details = {key: each for key, each in settings.items() if key not in ("signal", "to")}
            if details and not is_open:
                widgets.text(widgets.fitted(summary_of(details), room()), theme.DIM)
            for part in slot.parts if is_open else ():
                # Most methods take nothing, and many signals carry nothing.
                if (
                    part.is_set
                    or part.field.name not in ("args", "when", "set")
                    or (part.field.name != "set" and part.parts)
                ):
                    forms.row(part)


def _draw_ends(signal: str, to: str, color: imgui.ImVec4) -> None:
    """Draw a connection's signal and target, and move the cursor to the row's button."""
    words = f"{signal}  {widgets.icon('arrow_right')}  {to}"
    imgui.align_text_to_frame_padding()
    widgets.text(widgets.fitted(words, room()), color)
    widgets.tooltip(words)
    to_last_place()


class TunablesTab:
    def __init__(self, forms: Forms) -> None:
        self._forms = forms
        self._editor = forms.ui.editor
        self._search = ""
        self._picked: dict[str, str] = {}
        """The game whose tunables are shown, for each game of an open scene."""
        self._sections: dict[str, list[Slot]] = {}
        self._made_for: object = None

    def draw(self) -> None:
        editor = self._editor
        games = tuned_games(editor)
        if not games:
            widgets.hint("No game has tunables.")
            return
        own = editor.game.name
        game = self._picked.get(own, own if own in games else games[0])
        imgui.set_next_item_width(-1)
        is_changed, index = imgui.combo("##Game", games.index(game), games)
        if is_changed:
            game = games[index]
            self._picked[own] = game
        widgets.hint("They hold for all of your levels, and go in your own tunables file.")
        if self._made_for != (editor.version, game):
            try:
                slots = tunable_slots(editor, game)
            except ContentError as problem:
                widgets.text(str(problem), theme.MISTAKE, wrap=True)
                return
            self._made_for = (editor.version, game)
            self._sections = {}
            for slot in slots:
                self._sections.setdefault(in_words(slot.field.section), []).append(slot)
        self._search = widgets.search_field("Find a tunable", self._search)
        imgui.begin_child(f"Tunables of {game}")
        draw_sections(self._forms, self._sections, self._search)
        imgui.end_child()
