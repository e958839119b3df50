"""The Timeline tab: a scrub bar for the last playtest, its picture, its signals and the player's trail."""

from imgui_bundle import imgui

from engine import TICKS_PER_SECOND, Rect, clamp
from game.shell.manifest import PAUSE, REWIND
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.shell import clock_text
from game.studio.editor.balance import skills_of
from game.studio.editor.playtest import Playtest
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.pictures import item_box
from game.studio.editor.ui.playing import TAB, Mode, Playing
from game.studio.editor.ui.signal_list import SignalList, moment_text
from game.studio.editor.ui.theme import em
from game.studio.editor.ui.view import View

TRAIL_TICKS = 5 * TICKS_PER_SECOND
PICTURE_SHARE = 0.3
EMPTY = (
    "Press Play or Bot, and the try is kept here. Stop at any moment of it and change the level:"
    " the same inputs are played to that same moment."
)


class TimelinePanel:
    def __init__(self, playing: Playing) -> None:
        self._playing = playing
        self._was_shown = False
        self._signals = SignalList(playing)
        playing.ui.bottom_tabs[TAB] = self._draw
        playing.ui.viewport.overlays.append(self._draw_trail)

    def _draw(self) -> None:
        playing = self._playing
        playtest = playing.playtest
        if playtest is None:
            widgets.hint(EMPTY)
            return
        playing.is_in_tab = True
        self._was_shown = True
        self._signals.update(playtest.signals)
        self._draw_buttons(playtest)
        self._signals.draw_filter(playtest.signals)
        self._draw_bar(playtest)
        if not playing.fills_viewport:
            self._draw_picture(playtest)
            imgui.same_line()
        imgui.begin_group()
        self._draw_status(playtest)
        self._signals.draw(playtest)
        imgui.end_group()

    def _draw_buttons(self, playtest: Playtest) -> None:
        playing = self._playing
        imgui.push_item_flag(imgui.ItemFlags_.button_repeat, True)
        for name, symbol, ticks in (("A tick back", "backward_step", -1), ("A tick on", "forward_step", 1)):
            if widgets.icon_button(name, symbol):
                playing.go_to(playtest.moment + ticks)
            imgui.same_line()
        imgui.pop_item_flag()
        if playing.mode is not Mode.PAUSED:
            if widgets.icon_button("Pause", "pause"):
                playing.mode = Mode.PAUSED
        elif widgets.icon_button("Watch", "play", "Watch the same inputs from here.", not playtest.failure):
            if playtest.goal == playtest.end or playtest.run.is_over:
                playtest.go_to(0)
            playing.resume(Mode.AGAIN)
        widgets.gap()
        can_resume = not playtest.failure and (playtest.is_behind or not playtest.run.is_over)
        tip = "Take over at this moment. The rest of the try is dropped."
        if widgets.button("Play on", "gamepad", tip, can_resume):
            playing.resume(Mode.READY)
        imgui.same_line()
        has_bot = bool(skills_of(playtest.content, playtest.run.level.manifest))
        tip = "Let the bot take over at this moment. The rest of the try is dropped."
        if widgets.button("Bot on", "robot", tip, can_resume and has_bot):
            playing.resume(Mode.BOT)
        widgets.gap()
        imgui.push_font(theme.code_font(), 0)
        imgui.align_text_to_frame_padding()
        widgets.text(f"{moment_text(playtest.goal)} / {moment_text(playtest.end)}")
        imgui.pop_font()

    def _draw_bar(self, playtest: Playtest) -> None:
        imgui.invisible_button("##Moment", (max(1, imgui.get_content_region_avail().x), em(1.5)))
        widgets.tooltip("Drag to a moment. Change the level, and the same inputs are played to that moment.")
        track = item_box().grown(-em(0.5), -em(0.5))
        if imgui.is_item_active():
            share = clamp((imgui.get_mouse_pos().x - track.left) / max(1, track.size.x), 0, 1)
            self._playing.go_to(round(share * playtest.end))
        canvas = imgui.get_window_draw_list()

        def x_of(tick: int) -> float:
            return track.left + track.size.x * tick / max(1, playtest.end)

        played = 0 if playtest.is_outdated else playtest.timeline.tick
        spans = [(0, playtest.end, theme.RAISED), (0, played, theme.ACCENT)]
        if playtest.timeline.differs_at is not None and playtest.timeline.differs_at < played:
            spans.append((playtest.timeline.differs_at, played, theme.CHOSEN))
        for first, last, color in spans:
            canvas.add_rect_filled(
                (x_of(first), track.top), (x_of(last), track.bottom), theme.packed(color), 2
            )
        self._signals.draw_marks(track, playtest.end)
        knob = (x_of(playtest.goal), track.center.y)
        canvas.add_circle_filled(knob, em(0.55), theme.packed(theme.BACK))
        canvas.add_circle_filled(knob, em(0.45), theme.packed(theme.TEXT))

    def _draw_picture(self, playtest: Playtest) -> None:
        room = imgui.get_content_region_avail()
        screen = playtest.shown.screen.size
        zoom = max(0.01, min(room.x * PICTURE_SHARE / screen.x, room.y / screen.y))
        if imgui.invisible_button("##Picture", (screen.x * zoom, screen.y * zoom)):
            self._playing.go_to(playtest.goal)
        widgets.tooltip("Show this moment in place of the scene.")
        box = Rect(*map(round, item_box()))
        self._playing.ui.pictures.tree("moment", playtest.shown, box, (playtest.shown, playtest.shown.ticks))

    def _draw_status(self, playtest: Playtest) -> None:
        level = playtest.run.level
        mode = self._playing.mode
        if playtest.failure:
            widgets.text(playtest.failure, theme.MISTAKE, wrap=True)
            return
        if (playtest.is_behind and playtest.shown is not playtest.run.tree) or playtest.is_outdated:
            widgets.text("Playing the same inputs again...", theme.CHOSEN, wrap=True)
            return
        heading = f"{playtest.level.stem}, seed {playtest.seed}: score {level.score}"
        widgets.text(heading, wrap=True)
        if playtest.run.is_over:
            ending = f"{level.result.capitalize()} at {moment_text(playtest.timeline.tick)}. {level.reason}"
            widgets.text(ending, theme.GOOD if level.result == "won" else theme.MISTAKE, wrap=True)
        if playtest.timeline.differs_at is not None:
            since = clock_text(playtest.timeline.differs_at / TICKS_PER_SECOND)
            widgets.text(f"It goes differently from the try since {since}.", theme.CHOSEN, wrap=True)
        if playtest.timeline.problem:
            widgets.text(f"Going back is slow, as {playtest.timeline.problem}.", theme.WARNING, wrap=True)
        if mode is Mode.READY:
            widgets.text("Press a key to play on.", theme.CHOSEN, wrap=True)
        elif mode is Mode.HAND:
            widgets.hint(self._keys_text(playtest))

    def _keys_text(self, playtest: Playtest) -> str:
        actions = (*playtest.run.level.manifest.actions, REWIND, PAUSE)
        titles = ((each.title, playtest.settings.key_titles(each.name)) for each in actions)
        return "  ·  ".join(f"{title}: {key}" for title, key in titles if key)

    def _draw_trail(self, view: View) -> None:
        """Draw the player's current position and recent trail."""
        playing = self._playing
        playtest = playing.playtest
        was_shown = self._was_shown
        self._was_shown = False
        if (
            playtest is None
            or not was_shown
            or playing.fills_viewport
            or isinstance(playtest.run.level, Campaign)
        ):
            return
        if playtest.level == playing.editor.file.path and not playtest.is_behind:
            ticks = range(max(0, playtest.moment - TRAIL_TICKS), playtest.moment + 1)
            if points := [playtest.trail[tick] for tick in ticks if tick in playtest.trail]:
                view.line(points, theme.CHOSEN, 2)
                view.dot(points[-1], theme.CHOSEN)
                view.label(points[-1], moment_text(playtest.moment), theme.CHOSEN)
