"""A level being played by a person."""

from pathlib import Path

from engine import InputEvent, Menu, Node, state
from engine.tools import INTERRUPT
from game.shell.run import daily
from game.shell.run.daily import Daily
from game.shell.run.held_actions import actions_for
from game.shell.run.mouse import mouse_at
from game.shell.run.timeline import Timeline
from game.shell.saves.profile import Profile
from game.shell.ui.judge import Judge
from game.shell.ui.page import ResultPage
from game.shell.ui.rewinder import Rewinder
from game.shell.ui.score_keeper import ScoreKeeper
from game.shell.ui.screens import RunScreen

SECONDS_BEFORE_RESULT = 1.2
"""Lets the last explosion play out."""
SECONDS_OF_DAILY_CAPTION = 3
SECONDS_OF_REWIND_HINT = 6
TICKS_OF_A_TAP = 15
"""A key that pressed a button in a menu, and is still down after this long, is meant to fire."""


class Session(RunScreen):
    """Feeds a run from the keyboard, and saves its scores, its progress and its replay."""

    source: str | Path
    """The level's name or file, which its high score is saved under."""
    seed: int | None = None
    """If set, every restart uses it too."""
    record_to: Path | None = None
    practice: str = ""
    """If set, why no run of this session counts."""
    daily: Daily | None = None
    past: Timeline | None = None
    """The run's history, if it was taken over from a replay."""

    judge: Judge = state(factory=Judge)
    rewinder: Rewinder = state(factory=Rewinder)
    score_keeper: ScoreKeeper = state()
    is_recordable: bool = state(True)
    keeps_progress: bool = state(True)
    """Whether the run is all the player's own: not taken over, rewound or edited."""
    _note: str = state("")
    _since_end: float | None = state()
    _result_page: Node | None = state()
    _is_saved: bool = state(False)
    _countdown: float = state(0.0)
    _on_menus: tuple[str, ...] = state(())
    """What the mouse has done on the Menus inside the run since the last tick."""
    _last_tick: int = state(0)
    _resumed_at: int = state(0)

    @property
    def _profile(self) -> Profile:
        return self.tree.get(Profile)

    @property
    def _result_delay(self) -> float:
        level = self.run.level
        return SECONDS_BEFORE_RESULT + (level.ending_seconds if level.result == "won" else 0.0)

    @property
    def _daily_caption(self) -> str:
        """Shown at the start, on cards and at the end, and not over the play between."""
        run = self.run
        is_due = run.stage is None or run.is_over or run.tree.time < SECONDS_OF_DAILY_CAPTION
        return f"{daily.TITLE}\n{self.daily.date_text}" if self.daily and is_due else ""

    def ready(self) -> None:
        self.score_keeper = ScoreKeeper(self.run, self._profile, self.source, self.daily)
        self.add_child(self.judge)
        self.add_child(self.rewinder).pressed.connect(self._close_result)
        self._begin()

    def exit_tree(self) -> None:
        self.keep()
        super().exit_tree()

    def restart(self) -> None:
        self.keep()
        if not self.practice:
            self.score_keeper.update_earned_ships()
        self.run.restart(self.seed)
        if not self.is_recordable and not self.practice:
            self.is_recordable = True
        self._begin()

    def hold_for(self, seconds: float) -> None:
        """Count down before the next tick, so that the player can find the keys."""
        self._countdown = seconds

    def stop_scoring(self, why: str, keeps_progress: bool = False) -> None:
        """With `keeps_progress`, the stages that it reaches are still saved."""
        self.keeps_progress = self.keeps_progress and keeps_progress
        if self.run.level.is_scored and not self.run.is_over:
            self._mark_unscored(why)

    def _mark_unscored(self, why: str) -> None:
        self.run.level.score_to_beat = self.score_keeper.high_score
        self.run.level.is_scored = False
        self._note = f"{why}: not scored"

    def _begin(self) -> None:
        level = self.run.level
        self._profile.refresh()
        self.score_keeper.begin()
        self._note = "" if self._profile.keeps_scores else "Custom data: scores are not saved"
        self._since_end = None
        self._is_saved = False
        self.keeps_progress = True
        self._resumed_at = self.tree.ticks
        # A level from outside the data can be as easy as its author likes.
        is_shipped = not self.pack and not isinstance(self.source, Path)
        self.judge.begin(self.run, wins_medals=is_shipped and level.player_count == 1)
        if self.practice:
            self.stop_scoring(self.practice)
        may_rewind = self.practice or level.is_practice
        self.rewinder.begin((self.past or Timeline(self.run)) if may_rewind else None, self.judge.tally)
        self.past = None

    def process(self, delta: float) -> None:
        run = self.run
        settings = self._profile.settings
        if not self.is_recordable:
            # Rewinding to a snapshot would undo the edit.
            self.rewinder.begin(None, None)
        self.caption.hint = ""
        if self.rewinder.is_rewinding:
            self._rewind()
            return
        self.caption.is_large = self._countdown > 0
        if self._countdown > 0:
            self._count_down(delta)
            return
        self.caption.text = self._daily_caption if run.level.is_scored else self._note
        if run.is_over or run.tree.time < SECONDS_OF_REWIND_HINT:
            self.caption.hint = self.rewinder.hint
        if settings.option("speed") != 100:
            self._freeze_score("Slower speed", keeps_progress=True)
        self._take_held_fire()
        held = actions_for(run, settings, self.tree.input.held_with_strengths)
        held += self._on_menus
        self._on_menus = ()
        if self.game.mouse:
            held.append(self._mouse_action())
        (self.rewinder.timeline or run).step(held)
        self.judge.step()
        self.rewinder.note_tick()
        self.score_keeper.save_score(self.keeps_progress)
        if run.is_over:
            self._after_end(delta)

    def _take_held_fire(self) -> None:
        tree = self.tree
        if tree.ticks != self._last_tick + 1:
            self._resumed_at = tree.ticks
        self._last_tick = tree.ticks
        if tree.ticks == self._resumed_at + TICKS_OF_A_TAP:
            tree.input.hold_if_down("fire")
            tree.input.hold_if_down("fire_2")

    def _freeze_score(self, why: str, keeps_progress: bool = False) -> None:
        if self.run.level.has_new_high_score and self.is_recordable:
            # The high score so far is kept, so save the replay up to this tick.
            self.score_keeper.save_as_best(self.run.recording())
        self.stop_scoring(why, keeps_progress)

    def _rewind(self) -> None:
        self.keeps_progress = False
        if self.run.level.is_scored:
            self._freeze_score("Rewound")
            # `stop_scoring` leaves a finished run alone, so do it here.
            self._mark_unscored("Rewound")
        self._since_end = None
        self._is_saved = False
        self._countdown = 0.0
        self.rewinder.go_back()
        self.caption.is_large = True
        self.caption.text = self.rewinder.status
        self.warn_if_slow(self.rewinder.timeline)

    def _close_result(self) -> None:
        page = self._result_page
        if page is not None and page.is_inside_tree and getattr(page, "visible", False):
            self.navigator.close(page)

    def _mouse_action(self) -> str:
        tree = self.tree
        world = self.run.trees[-1]
        pointer = tree.screen.center if tree.input.pointer is None else tree.input.pointer
        pointer = tree.display.window.between(pointer, tree.screen, world.screen)
        # Over the bars beside the picture, it counts as at the picture's edge.
        pointer = world.screen.grown(-0.5).nearest(pointer)
        return mouse_at(pointer - (world.camera_offset - world.camera_shake))

    def _count_down(self, delta: float) -> None:
        self._countdown -= delta
        text = f"Your turn in {int(self._countdown * 2) + 1}"
        if text != self.caption.text:
            self.caption.text = text
            self.tree.speaker.play("ui/move")

    def _after_end(self, delta: float) -> None:
        before = self._since_end or 0.0
        self._since_end = before + delta
        self.keep()
        if before < self._result_delay <= self._since_end:
            self.navigator.guard_keys()
            self._show_result()

    def _show_result(self) -> None:
        self._result_page = self._open("result")
        if isinstance(self._result_page, ResultPage):
            self._result_page.present(self.run.level, self._note)

    def _open(self, name: str) -> Node | None:
        """Open one of the game's pages. If it has mistakes, go to the menu instead."""
        navigator = self.navigator
        page = navigator.open_own(name)
        if page is None:
            navigator.leave()
        return page

    def input(self, event: InputEvent) -> bool:
        if self._countdown <= 0 and self._offer_to_menus(event):
            return True
        is_asked = event.is_press("pause")
        if not self.run.is_over and (is_asked or event.is_press(INTERRUPT)):
            self.tree.speaker.play("ui/pause")
            if not is_asked:
                self.navigator.guard_keys()
            self._open("pause")
            return True
        if is_asked and (self._since_end or 0.0) >= SECONDS_BEFORE_RESULT:
            # Skip the ending, or try again to load a result page that had mistakes.
            self._since_end = self._result_delay
            self._show_result()
            return True
        return False

    def _offer_to_menus(self, event: InputEvent) -> bool:
        """Return whether a Menu in the run takes it. A later move in the same tick cannot undo a click."""
        is_click = event.is_key("mouse_left")
        if event.position is None or (event.key and not is_click) or self.run.is_over:
            return False
        world = self.run.trees[-1]
        position = self.tree.display.window.between(event.position, self.tree.screen, world.screen)
        answers = (menu.mouse_actions(position, is_click) for menu in world.find_all(Menu))
        actions = next(filter(None, answers), ())
        if actions and (is_click or not self._on_menus):
            self._on_menus = actions
        return bool(actions)

    def keep(self, recording: bytes | None = None) -> None:
        """Save the score and the replay of the run so far, once."""
        if self._is_saved or not self.world.ticks:
            return
        self._is_saved = True
        level = self.run.level
        profile = self._profile
        self.score_keeper.save_score(self.keeps_progress)
        if not self.is_recordable:
            if self.record_to is not None:
                profile.notify("A run that was edited while it was played cannot be recorded.")
            return
        recording = recording or self.run.recording()
        profile.replays.keep(recording)
        if level.has_new_high_score:
            self.score_keeper.save_as_best(recording)
        if level.is_scored and profile.keeps_scores:
            # The time of the result page, which leaves out cards and choices.
            tally = self.judge.tally
            seconds = tally.values()["seconds"] if tally else self.run.tree.time
            if place := self.score_keeper.rank(recording, seconds):
                self._note = f"Number {place} in your top ten"
        if self.record_to is not None:
            profile.replays.export(recording, self.record_to)
