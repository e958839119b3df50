"""The balance button, a plot of how far each run got, and marks on the scene where they were lost."""

import math
import statistics
from collections.abc import Callable

from imgui_bundle import imgui

from engine import Rect, Vec2
from game.shell.run.shell import clock_text
from game.studio.editor.balance import ONLY_SKILL, SEEDS, Balance, Outcome
from game.studio.editor.playtest import sources_of
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.playing import Mode, Playing
from game.studio.editor.ui.theme import em
from game.studio.editor.ui.view import View

TAB = "Balance"
POLL_SECONDS = 0.5
MAX_SEEDS = 1000
LOOKS = {
    "novice": (theme.CHOSEN, 3),
    "average": (theme.ACCENT, 4),
    "expert": (theme.rgb(0xE08CFF), 16),
    ONLY_SKILL: (theme.ACCENT, 16),
}
"""Each skill's colour and its marker's number of corners, so that colour is not the only cue."""
MEASURES: dict[str, Callable[[Outcome], float]] = {
    "Time": lambda outcome: outcome.seconds,
    "Score": lambda outcome: outcome.score,
    "Stage": lambda outcome: outcome.stage,
}
ENDINGS = {"won": "won", "lost": "lost", "running": "still playing", "crashed": "crashed"}
CLOCK_STEPS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600)
MAX_STEPS = 6


def draw_mark(at: Vec2, skill: str, is_solid: bool = True, size: float = 0.3) -> None:
    color, corners = LOOKS[skill]
    canvas = imgui.get_window_draw_list()
    canvas.add_ngon_filled(at, em(size) + 2, theme.packed(theme.BACK, 0.8), corners)
    if is_solid:
        canvas.add_ngon_filled(at, em(size), theme.packed(color), corners)
    else:
        canvas.add_ngon(at, em(size), theme.packed(color), corners)


def describe_outcome(outcome: Outcome) -> str:
    stage = f" in stage {outcome.stage}" if outcome.stage else ""
    ending = f"{ENDINGS[outcome.result]} at {clock_text(outcome.seconds)}{stage}, score {outcome.score}"
    return f"{outcome.skill.capitalize()}, seed {outcome.seed}: {ending}. {outcome.reason}".strip()


def axis_step(most: float, is_clock: bool) -> int:
    """A round step that reaches `most` in a few grid lines."""
    steps = CLOCK_STEPS if is_clock else (unit * 10**power for power in range(18) for unit in (1, 2, 5))
    return next((step for step in steps if step * MAX_STEPS >= most), math.ceil(most / MAX_STEPS))


class BalancePanel:
    def __init__(self, playing: Playing) -> None:
        self.balance: Balance | None = None
        self.seeds = SEEDS
        self._playing = playing
        self._editor = playing.editor
        self._measure = "Time"
        self._hidden: set[str] = set()
        self._version = -1
        self._is_outdated = False
        self._was_shown = False
        self._pointed: Outcome | None = None
        ui = playing.ui
        ui.toolbar.append(self._draw_button)
        ui.bottom_tabs[TAB] = self._draw
        ui.each_frame.append(self._collect)
        ui.viewport.overlays.append(self._draw_losses)
        ui.on_exit.append(self._cancel)

    def _draw_button(self) -> None:
        has_bot = bool(self._playing.skills)
        tip = f"Let the bot play {self.seeds} seeds at each skill, in the background."
        if widgets.button(
            "Balance", "scale_balanced", tip if has_bot else "This scene's game has no bot.", has_bot
        ):
            self._start()

    def _start(self) -> None:
        editor = self._editor
        self._playing.stop()
        with self._playing.attempt(TAB):
            balance = Balance(editor, self.seeds)
            self._cancel()
            self.balance = balance
            self._is_outdated = False
            self._measure = "Stage" if balance.is_campaign else "Time"

    def _cancel(self) -> None:
        if self.balance is not None:
            self.balance.cancel()

    def _collect(self) -> None:
        balance = self.balance
        if balance is None:
            return
        balance.collect()
        if balance.is_running:
            self._playing.ui.wake(POLL_SECONDS)
        if self._version != self._editor.version:
            self._version = self._editor.version
            self._is_outdated = sources_of(self._editor.content, balance.file.path) != balance.sources

    def _draw(self) -> None:
        balance = self.balance
        self._was_shown = True
        self._pointed = None
        self._draw_heading()
        if balance is None:
            widgets.hint(
                "Balance lets the bot play many seeds at each skill while you work. It plots how far each run"
                " got, and marks on the scene where it was lost."
            )
            return
        crash = next((each for each in balance.outcomes if each.result == "crashed"), None)
        if crash or balance.failure:
            widgets.text(describe_outcome(crash) if crash else balance.failure, theme.MISTAKE, wrap=True)
        self._draw_plot(balance)

    def _draw_heading(self) -> None:
        balance = self.balance
        if balance is not None and balance.is_running:
            if widgets.button("Cancel", "xmark", "The runs so far stay."):
                balance.cancel()
        else:
            imgui.set_next_item_width(em(5.5))
            flags = imgui.SliderFlags_.always_clamp
            self.seeds = imgui.drag_int("##Seeds", self.seeds, 0.2, 1, MAX_SEEDS, "%d seeds", flags)[1]
            widgets.tooltip("How many the next balance plays at each skill.")
        if balance is None:
            return
        for name in MEASURES:
            if name != "Stage" or balance.is_campaign:
                imgui.same_line()
                if imgui.radio_button(name, name == self._measure):
                    self._measure = name
        widgets.gap()
        count = f"{len(balance.outcomes)} of {balance.total} runs of {balance.file.path.stem}"
        if self._is_outdated:
            widgets.text(f"{count}, edited since", theme.WARNING)
        else:
            widgets.text(count, theme.DIM)

    def _draw_plot(self, balance: Balance) -> None:
        """A row for each skill, and in it a mark for each run."""
        corner = imgui.get_cursor_screen_pos()
        room = imgui.get_content_region_avail()
        height = max(em(2.6), (room.y - em(1.4)) / max(1, len(balance.skills)))
        left = corner.x + em(7.5)
        right = corner.x + max(em(12), room.x - em(1.5))
        most = max([1, *map(MEASURES[self._measure], balance.outcomes)])
        step = axis_step(most, self._measure == "Time")
        top = math.ceil(most / step) * step
        self._draw_axis(Rect(left, corner.y, right, corner.y + height * len(balance.skills)), step, top)
        for index, skill in enumerate(balance.skills):
            row = Rect(left, corner.y + height * index, right, corner.y + height * (index + 1))
            outcomes = [each for each in balance.outcomes if each.skill == skill]
            imgui.set_cursor_screen_pos((corner.x, row.center.y - em(1.25)))
            self._draw_legend(skill, outcomes)
            imgui.set_cursor_screen_pos((row.left - em(0.5), row.top))
            imgui.invisible_button(f"##Runs of {skill}", row.size + (em(), 0))
            self._draw_row(row, outcomes, top)

    def _draw_axis(self, box: Rect, step: int, top: int) -> None:
        canvas = imgui.get_window_draw_list()
        for value in range(0, top + 1, step):
            x = round(box.left + box.size.x * value / top)
            canvas.add_line((x, box.top), (x, box.bottom), theme.packed(theme.FIELD))
            words = clock_text(value) if self._measure == "Time" else f"{value:,}"
            canvas.add_text(
                (x - imgui.calc_text_size(words).x / 2, box.bottom), theme.packed(theme.DIM), words
            )

    def _draw_legend(self, skill: str, outcomes: list[Outcome]) -> None:
        imgui.begin_group()
        imgui.push_style_var(imgui.StyleVar_.frame_padding, (1, 1))
        imgui.push_style_color(imgui.Col_.check_mark, LOOKS[skill][0])
        if imgui.checkbox(skill.capitalize(), skill not in self._hidden)[0]:
            self._hidden ^= {skill}
        imgui.pop_style_color()
        imgui.pop_style_var()
        widgets.tooltip("Mark its losses on the scene.")
        lost = sum(each.result == "lost" for each in outcomes)
        widgets.text(f"{lost} of {len(outcomes)} lost", theme.DIM)
        imgui.end_group()

    def _draw_row(self, row: Rect, outcomes: list[Outcome], top: int) -> None:
        if not outcomes:
            return
        measure = MEASURES[self._measure]
        marks = {}
        for each in outcomes:
            # Spread the marks by the golden ratio, so that equal results do not overlap.
            down = 0.2 + 0.6 * (each.seed * 0.618 % 1)
            marks[each] = Vec2(row.left + row.size.x * measure(each) / top, row.top + row.size.y * down)
        x = row.left + row.size.x * statistics.median(map(measure, outcomes)) / top
        line = theme.packed(theme.TEXT, 0.7)
        imgui.get_window_draw_list().add_line((x, row.top + em(0.2)), (x, row.bottom - em(0.2)), line, 2)
        for each, at in marks.items():
            draw_mark(at, each.skill, is_solid=each.result == "lost")
        if imgui.is_item_hovered():
            self._offer_nearest(marks)

    def _offer_nearest(self, marks: dict[Outcome, Vec2]) -> None:
        mouse = Vec2(*imgui.get_mouse_pos())
        outcome = min(marks, key=lambda each: math.dist(marks[each], mouse))
        if math.dist(marks[outcome], mouse) > em():
            imgui.set_tooltip("A solid mark is a run that was lost. The line is the median.")
            return
        self._pointed = outcome
        draw_mark(marks[outcome], outcome.skill, outcome.result == "lost", 0.5)
        imgui.begin_tooltip()
        widgets.text(describe_outcome(outcome))
        widgets.text("Click to watch it.", theme.DIM)
        imgui.end_tooltip()
        if imgui.is_item_clicked() and self.balance is not None:
            playing = self._playing
            playing.seed = outcome.seed
            playing.skill = playing.skill if outcome.skill == ONLY_SKILL else outcome.skill
            playing.start(Mode.BOT, self.balance.file)

    def _draw_losses(self, view: View) -> None:
        balance = self.balance
        was_shown = self._was_shown
        self._was_shown = False
        if balance is None or not was_shown or self._playing.fills_viewport or balance.is_campaign:
            return
        if balance.file.path == self._editor.file.path:
            for each in balance.outcomes:
                if each.place is not None and each.skill not in self._hidden:
                    at = view.to_screen(each.place)
                    size = 0.8 if each == self._pointed else 0.45
                    # A white outline keeps the mark visible on any background.
                    imgui.get_window_draw_list().add_ngon_filled(
                        at, em(size) + 4, theme.packed(theme.TEXT), LOOKS[each.skill][1]
                    )
                    draw_mark(at, each.skill, size=size)
