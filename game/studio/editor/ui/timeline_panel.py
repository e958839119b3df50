"""The last try as a bar to scrub along, with a picture of the moment and the player's path."""

from imgui_bundle import imgui

from engine import TICKS_PER_SECOND, Rect, clamp
from game.shell.manifest import PAUSE, REWIND
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.shell import clock_text
from game.studio.editor.balance import skills_of
from game.studio.editor.trial import Trial
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.pictures import item_box
from game.studio.editor.ui.playing import TAB, Mode, Playing
from game.studio.editor.ui.theme import em
from game.studio.editor.ui.view import View

TRAIL_TICKS = 5 * TICKS_PER_SECOND
PICTURE_SHARE = 0.45
EMPTY = (
    "Press Play or Bot, and the try is kept here. Stop at any moment of it and change the level:"
    " the same inputs are played to that same moment."
)


def moment_text(tick: int) -> str:
    """As in 1:05.25."""
    return f"{clock_text(tick / TICKS_PER_SECOND)}.{tick % TICKS_PER_SECOND * 100 // TICKS_PER_SECOND:02}"


class TimelinePanel:
    def __init__(self, playing: Playing) -> None:
        self._playing = playing
        self._was_shown = False
        playing.ui.bottom_tabs[TAB] = self._draw
        playing.ui.viewport.overlays.append(self._draw_trail)

    def _draw(self) -> None:
        playing = self._playing
        trial = playing.trial
        if trial is None:
            widgets.hint(EMPTY)
            return
        playing.is_in_tab = self._was_shown = True
        self._draw_buttons(trial)
        self._draw_bar(trial)
        if not playing.fills_viewport:
            self._draw_picture(trial)
            imgui.same_line()
        imgui.begin_group()
        self._draw_status(trial)
        imgui.end_group()

    def _draw_buttons(self, trial: Trial) -> None:
        playing = self._playing
        imgui.push_item_flag(imgui.ItemFlags_.button_repeat, True)
        for name, symbol, ticks in (("A tick back", "backward_step", -1), ("A tick on", "forward_step", 1)):
            if widgets.icon_button(name, symbol):
                playing.go_to(trial.moment + ticks)
            imgui.same_line()
        imgui.pop_item_flag()
        if playing.mode is not Mode.PAUSED:
            if widgets.icon_button("Pause", "pause"):
                playing.mode = Mode.PAUSED
        elif widgets.icon_button("Watch", "play", "Watch the same inputs from here.", not trial.failure):
            if trial.goal == trial.end or trial.run.is_over:
                trial.go_to(0)
            playing.go_on(Mode.AGAIN)
        widgets.gap()
        can_go_on = not trial.failure and (trial.is_behind or not trial.run.is_over)
        tip = "Take over at this moment. The rest of the try is dropped."
        if widgets.button("Play on", "gamepad", tip, can_go_on):
            playing.go_on(Mode.READY)
        imgui.same_line()
        has_bot = bool(skills_of(trial.content, trial.run.level.manifest))
        tip = "Let the bot take over at this moment. The rest of the try is dropped."
        if widgets.button("Bot on", "robot", tip, can_go_on and has_bot):
            playing.go_on(Mode.BOT)
        widgets.gap()
        imgui.push_font(theme.code_font(), 0)
        imgui.align_text_to_frame_padding()
        widgets.text(f"{moment_text(trial.goal)} / {moment_text(trial.end)}")
        imgui.pop_font()

    def _draw_bar(self, trial: Trial) -> None:
        imgui.invisible_button("##Moment", (max(1, imgui.get_content_region_avail().x), em(1.5)))
        track = item_box().grown(-em(0.5), -em(0.5))
        if imgui.is_item_active():
            share = clamp((imgui.get_mouse_pos().x - track.left) / max(1, track.size.x), 0, 1)
            self._playing.go_to(round(share * trial.end))
        canvas = imgui.get_window_draw_list()

        def x_of(tick: int) -> float:
            return track.left + track.size.x * tick / max(1, trial.end)

        played = 0 if trial.is_outdated else trial.timeline.tick
        spans = [(0, trial.end, theme.RAISED), (0, played, theme.ACCENT)]
        if trial.timeline.differs_at is not None and trial.timeline.differs_at < played:
            spans.append((trial.timeline.differs_at, played, theme.CHOSEN))
        for first, last, color in spans:
            canvas.add_rect_filled(
                (x_of(first), track.top), (x_of(last), track.bottom), theme.packed(color), 2
            )
        knob = (x_of(trial.goal), track.center.y)
        canvas.add_circle_filled(knob, em(0.55), theme.packed(theme.BACK))
        canvas.add_circle_filled(knob, em(0.45), theme.packed(theme.TEXT))

    def _draw_picture(self, trial: Trial) -> None:
        room = imgui.get_content_region_avail()
        screen = trial.shown.screen.size
        zoom = max(0.01, min(room.x * PICTURE_SHARE / screen.x, room.y / screen.y))
        if imgui.invisible_button("##Picture", (screen.x * zoom, screen.y * zoom)):
            self._playing.go_to(trial.goal)
        widgets.tooltip("Show this moment in place of the scene.")
        box = Rect(*map(round, item_box()))
        self._playing.ui.pictures.tree("moment", trial.shown, box, (trial.shown, trial.shown.ticks))

    def _draw_status(self, trial: Trial) -> None:
        level = trial.run.level
        mode = self._playing.mode
        if trial.failure:
            widgets.text(trial.failure, theme.MISTAKE, wrap=True)
            return
        if (trial.is_behind and trial.shown is not trial.run.tree) or trial.is_outdated:
            widgets.text("Playing the same inputs again...", theme.CHOSEN, wrap=True)
            return
        heading = f"{trial.level.stem}, seed {trial.seed}: score {level.score}"
        widgets.text(heading, wrap=True)
        if trial.run.is_over:
            ending = f"{level.result.capitalize()} at {moment_text(trial.timeline.tick)}. {level.reason}"
            widgets.text(ending, theme.GOOD if level.result == "won" else theme.MISTAKE, wrap=True)
        if trial.timeline.differs_at is not None:
            since = clock_text(trial.timeline.differs_at / TICKS_PER_SECOND)
            widgets.text(f"It goes differently from the try since {since}.", theme.CHOSEN, wrap=True)
        if trial.timeline.problem:
            widgets.text(f"Going back is slow, as {trial.timeline.problem}.", theme.WARNING, wrap=True)
        if mode is Mode.READY:
            widgets.text("Press a key to play on.", theme.CHOSEN, wrap=True)
        elif mode is Mode.HAND:
            widgets.hint(self._keys_text(trial))
        elif mode is Mode.PAUSED:
            widgets.hint("Change the level, and the same inputs are played to this moment.")

    def _keys_text(self, trial: Trial) -> str:
        actions = (*trial.run.level.manifest.actions, REWIND, PAUSE)
        titles = ((each.title, trial.settings.key_titles(each.name)) for each in actions)
        return "  ·  ".join(f"{title}: {key}" for title, key in titles if key)

    def _draw_trail(self, view: View) -> None:
        """Where the player is at the moment, and came from."""
        playing = self._playing
        trial = playing.trial
        was_shown = self._was_shown
        self._was_shown = False
        if trial is None or not was_shown or playing.fills_viewport or isinstance(trial.run.level, Campaign):
            return
        if trial.level == playing.project.file.path and not trial.is_behind:
            ticks = range(max(0, trial.moment - TRAIL_TICKS), trial.moment + 1)
            if points := [trial.trail[tick] for tick in ticks if tick in trial.trail]:
                view.line(points, theme.CHOSEN, 2)
                view.dot(points[-1], theme.CHOSEN)
                view.label(points[-1], moment_text(trial.moment), theme.CHOSEN)
