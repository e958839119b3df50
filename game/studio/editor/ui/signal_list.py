"""The Timeline tab's list of the signals of the last playtest."""

import bisect

from imgui_bundle import imgui

from engine import TICKS_PER_SECOND, ZERO, Rect
from engine.assets.folders import shown
from engine.scenes.errors import Location, Mistake
from game.shell.run.shell import clock_text
from game.studio.editor.playtest import Playtest
from game.studio.editor.problems import Problem
from game.studio.editor.signal_log import MOST_OF_A_NAME, Emission, SignalLog, tick_of
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.playing import Playing
from game.studio.editor.ui.theme import em
from game.studio.editor.ui.view import View

NOISY_COUNT = 60
NOISY_PER_SECOND = 4
"""A name that passes both is hidden until the designer asks for it."""
ROW_TIP = "Click to go to this moment and node. Double-click to open the node's own scene."
_TABLE = imgui.TableFlags_.scroll_y | imgui.TableFlags_.sizing_stretch_prop
_ROW = imgui.SelectableFlags_.span_all_columns | imgui.SelectableFlags_.allow_double_click


def moment_text(tick: int) -> str:
    """As in 1:05.25."""
    return f"{clock_text(tick / TICKS_PER_SECOND)}.{tick % TICKS_PER_SECOND * 100 // TICKS_PER_SECOND:02}"


def arguments_text(emission: Emission) -> str:
    return ", ".join(f"{name}: {_short(value)}" for name, value in emission.arguments.items())


def _short(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_short, value))}]"
    return f"{value:.4g}" if isinstance(value, float) and abs(value) < 10_000 else str(value)


class SignalList:
    def __init__(self, playing: Playing) -> None:
        self.rows: list[Emission] = []
        """The emissions that pass the search and the filter."""
        self._playing = playing
        self._search = ""
        self._choices: dict[str, bool] = {}
        """Whether to show each signal that the designer has chosen for."""
        self._hidden: set[str] = set()
        self._source: list[Emission] = []
        self._filter: object = None
        self._seen = 0
        self._chosen: Emission | None = None
        self._scrolled_to = -1
        playing.ui.viewport.overlays.append(self._draw_place)

    def update(self, log: SignalLog) -> None:
        most = max(NOISY_COUNT, NOISY_PER_SECOND * log.last_tick / TICKS_PER_SECOND)
        # A search looks among the noisy ones too.
        self._hidden = {
            name
            for name, count in log.counts.items()
            if not self._choices.get(name, count <= most or bool(self._search))
        }
        if log.emissions is not self._source or self._filter != (self._search, self._hidden):
            self._source = log.emissions
            self._filter = (self._search, self._hidden)
            self._seen = 0
            self._scrolled_to = -1
            self.rows = []
        self.rows += filter(self._passes, log.emissions[self._seen :])
        self._seen = len(log.emissions)

    def _passes(self, emission: Emission) -> bool:
        if emission.signal in self._hidden:
            return False
        return not self._search or widgets.matches(
            self._search, f"{emission.node}.{emission.signal} {arguments_text(emission)}"
        )

    def draw_marks(self, track: Rect, end: int) -> None:
        """A line above the scrub bar wherever a listed signal came."""
        canvas = imgui.get_window_draw_list()
        ticks_per_mark = 2 * max(1, end) / max(1, track.size.x)
        index = 0
        while index < len(self.rows):
            tick = self.rows[index].tick
            x = round(track.left + track.size.x * tick / max(1, end))
            canvas.add_rect_filled((x, track.top - em(0.5)), (x + 1, track.top - 1), theme.packed(theme.DIM))
            index = bisect.bisect_right(self.rows, tick + ticks_per_mark, key=tick_of)

    def draw_filter(self, log: SignalLog) -> None:
        widgets.gap()
        if imgui.get_content_region_avail().x < em(12):
            imgui.new_line()
        label = f"{len(self._hidden)} hidden" if self._hidden else "All"
        tip = "Choose which signals to list. The most frequent are hidden at first."
        if widgets.button(f"{label}###Signals", "filter", tip):
            imgui.open_popup("Signals")
        imgui.same_line()
        self._search = widgets.search_field("Search signals", self._search)
        if imgui.begin_popup("Signals"):
            for name, count in sorted(log.counts.items()):
                is_changed, is_shown = imgui.checkbox(name, name not in self._hidden)
                if is_changed:
                    self._choices[name] = is_shown
                imgui.same_line()
                widgets.text(f"{'the first ' * (count >= MOST_OF_A_NAME)}{count:,}", theme.DIM)
            if not log.counts:
                widgets.text("No signal has come yet.", theme.DIM)
            imgui.end_popup()

    def draw(self, playtest: Playtest) -> None:
        if not self.rows:
            widgets.hint("No signal fits." if self._source else "Signals are listed here as they come.")
            return
        imgui.push_style_var(imgui.StyleVar_.cell_padding, (em(0.3), 1))
        if imgui.begin_table("Emissions", 2, _TABLE):
            imgui.table_setup_column("Time", imgui.TableColumnFlags_.width_fixed, em(3.6))
            past = bisect.bisect_right(self.rows, playtest.goal, key=tick_of)
            height = imgui.get_text_line_height() + 2
            if self._scrolled_to != playtest.goal:
                self._scrolled_to = playtest.goal
                imgui.set_scroll_y(max(0, past * height - imgui.get_window_height() / 2))
            clipper = imgui.ListClipper()
            clipper.begin(len(self.rows), height)
            while clipper.step():
                for index in range(clipper.display_start, clipper.display_end):
                    imgui.push_id(index)
                    self._draw_row(self.rows[index], is_past=index < past)
                    imgui.pop_id()
            imgui.end_table()
        imgui.pop_style_var()

    def _draw_row(self, emission: Emission, is_past: bool) -> None:
        imgui.table_next_row()
        imgui.table_next_column()
        imgui.push_style_var(imgui.StyleVar_.alpha, 1 if is_past else 0.55)
        node = "Level" if emission.node == "." else emission.node
        name = f"{node}.{emission.signal}"
        is_clicked = imgui.selectable(
            f"{moment_text(emission.tick)}##{name}", emission is self._chosen, _ROW
        )[0]
        widgets.tooltip(f"{name}  {arguments_text(emission)}\n{ROW_TIP}")
        imgui.table_next_column()
        widgets.text(f"{node}.")
        imgui.same_line(0, 0)
        widgets.text(emission.signal, theme.ACCENT)
        imgui.same_line(0, em(0.7))
        widgets.text(arguments_text(emission), theme.DIM)
        imgui.pop_style_var()
        if is_clicked:
            self._go_to(emission, opens=imgui.is_mouse_double_clicked(0))

    def _go_to(self, emission: Emission, opens: bool) -> None:
        """Select the nearest node that the open scene writes. With `opens`, open the node's own scene."""
        editor = self._playing.editor
        playtest = self._playing.playtest
        assert playtest is not None
        self._chosen = emission
        self._scrolled_to = emission.tick
        self._playing.go_to(emission.tick)
        places: list[Location] = [origin.at for origin in emission.origins]
        if not opens and playtest.file is editor.file and emission.node in editor.scene.nodes:
            editor.select(emission.node)
        elif at := next((each for each in places if opens or each.file == shown(editor.file.path)), None):
            editor.go_to(Problem(Mistake(at, ""), None))

    def _draw_place(self, view: View) -> None:
        chosen = self._chosen
        playtest = self._playing.playtest
        if chosen is None or chosen.place == ZERO or playtest is None or not self._playing.fills_viewport:
            return
        if playtest.goal == chosen.tick and playtest.signals.emissions is self._source:
            view.cross(chosen.place, theme.CHOSEN)
            view.label(chosen.place, f"{chosen.node.rpartition('/')[2]}.{chosen.signal}", theme.CHOSEN)
