"""A level being played by a person."""

import datetime
import functools
from pathlib import Path

import attrs

from engine import TICKS_PER_SECOND, InputEvent, Menu, Node, state
from engine.tools import INTERRUPT
from game.shell.run import daily
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.campaign.parts import Stage
from game.shell.run.daily import Daily
from game.shell.run.hands import actions_for
from game.shell.run.mouse import mouse_at
from game.shell.run.players import players_variant
from game.shell.run.timeline import Timeline
from game.shell.saves.profile import Profile
from game.shell.saves.scores import score_key
from game.shell.saves.top_tens import TopTenEntry
from game.shell.ui.judge import Judge
from game.shell.ui.page import ResultPage
from game.shell.ui.rewinder import Rewinder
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
    is_recordable: bool = state(True)
    keeps_progress: bool = state(True)
    """Whether the run is all the player's own: not taken over, rewound or edited."""
    _note: str = state("")
    _since_end: float | None = state()
    _result_page: Node | None = state()
    _is_saved: bool = state(False)
    _saved_standing: object = state()
    _countdown: float = state(0.0)
    _on_menus: tuple[str, ...] = state(())
    """What the mouse has done on the Menus inside the run since the last tick."""
    _last_tick: int = state(0)
    _resumed_at: int = state(0)

    @property
    def _key(self) -> str:
        variant = players_variant(self.run.level.variant, self.players)
        return self.daily.score_key if self.daily else score_key(self.source, variant, self.pack)

    @property
    def players(self) -> int:
        return self.run.level.player_count

    @functools.cached_property
    def _progress_key(self) -> str:
        return score_key(self.source, players_variant("", self.players), self.pack)

    @property
    def _is_own_file(self) -> bool:
        """Whether the level is from outside the data, and so can be as easy as its author likes."""
        return isinstance(self.source, Path)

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
        self.add_child(self.judge)
        self.add_child(self.rewinder).pressed.connect(self._close_result)
        self._begin()

    def exit_tree(self) -> None:
        self.keep()
        super().exit_tree()

    def restart(self) -> None:
        self.keep()
        self._update_earned_ships()
        self.run.restart(self.seed)
        if not self.is_recordable and not self.practice:
            self.is_recordable = True
        self._begin()

    def _update_earned_ships(self) -> None:
        """A restart offers the ships that the last run earned."""
        level = self.run.level
        if isinstance(level, Campaign) and level.packed and level.cleared is not None and not self.practice:
            earned = {"cleared": max(level.cleared, self._profile.scores.record(self._progress_key))}
            level.packed = attrs.evolve(level.packed, properties={**level.packed.properties, **earned})
            self.run.recorder.options.update(earned)

    def hold_for(self, seconds: float) -> None:
        """Count down before the next tick, so that the player can find the keys."""
        self._countdown = seconds

    def stop_scoring(self, why: str, keeps_progress: bool = False) -> None:
        """With `keeps_progress`, the stages that it reaches are still saved."""
        self.keeps_progress = self.keeps_progress and keeps_progress
        if self.run.level.is_scored and not self.run.is_over:
            self.run.level.score_to_beat = self._profile.scores.high_score(self._key)
            self.run.level.is_scored = False
            self._note = f"{why}: not scored"

    def _begin(self) -> None:
        level = self.run.level
        self._profile.refresh()
        level.score_to_beat = self._profile.scores.high_score(self._key)
        level.is_scored = True
        self._note = "" if self._profile.keeps_scores else "Custom data: scores are not saved"
        self._since_end = None
        self._is_saved = False
        self._saved_standing = None
        self.keeps_progress = True
        self._resumed_at = self.tree.ticks
        self.judge.begin(self.run, wins_medals=not self.pack and not self._is_own_file and self.players == 1)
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
        self._save_score()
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
            self._save_as_best(self.run.recording())
        self.stop_scoring(why, keeps_progress)

    def _rewind(self) -> None:
        level = self.run.level
        self.keeps_progress = False
        if level.is_scored:
            self._freeze_score("Rewound")
            # `stop_scoring` leaves a finished run alone, so do it here.
            level.score_to_beat = self._profile.scores.high_score(self._key)
            level.is_scored = False
            self._note = "Rewound: not scored"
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

    def _save_score(self) -> None:
        level = self.run.level
        stage = self.run.stage
        figures = (level.score, level.has_won, level.record, stage, stage and stage.record)
        standing = (figures, level.is_scored, self.keeps_progress, getattr(level, "choices", ()))
        if standing == self._saved_standing:
            return
        self._saved_standing = standing
        if level.is_scored:
            self._profile.scores.submit_score(self._key, level.score, level.has_won)
        if self.keeps_progress and not (self.daily and self.daily.own_campaign):
            self._save_progress()

    def _save_progress(self) -> None:
        level = self.run.level
        scores = self._profile.scores
        key = self._progress_key
        scores.set_record(key, level.record or 0)
        if not isinstance(level, Campaign):
            return
        if level.choices and (level.record or level.stage - 1) == scores.record(key):
            scores.set_upgrades(key, level.choices)
        stage = self.run.stage
        # A stage keeps its own record too, as it would if it were played alone.
        if stage and stage.record and isinstance(level.part, Stage) and not self._is_own_file:
            variant = players_variant("", self.players)
            scores.set_record(score_key(level.part.name, variant, self.pack), stage.record)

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
        self._save_score()
        if not self.is_recordable:
            if self.record_to is not None:
                profile.notify("A run that was edited while it was played cannot be recorded.")
            return
        recording = recording or self.run.recording()
        profile.replays.keep(recording)
        if level.has_new_high_score:
            self._save_as_best(recording)
        if level.is_scored and profile.keeps_scores:
            self._rank(recording)
        if self.record_to is not None:
            profile.replays.export(recording, self.record_to)

    def _save_as_best(self, recording: bytes) -> None:
        if self._profile.keeps_scores and not self.daily:
            self._profile.replays.keep(recording, self._key, self.run.level.score)

    def _rank(self, recording: bytes) -> None:
        level = self.run.level
        moment = daily.now()
        if self.daily and moment.date() != self.daily.day:
            # The run began before midnight, or is of an earlier day, so date it on the challenge's day.
            moment = datetime.datetime.combine(self.daily.day, datetime.time.max)
        entry = TopTenEntry(
            mode=self.daily.mode if self.daily else self._key,
            game=self.game.name,
            title=daily.TITLE if self.daily else self._mode_title(),
            score=level.score,
            date=moment.isoformat(timespec="seconds"),
            seconds=self.run.recorder.replay.ticks // TICKS_PER_SECOND,
            has_won=level.has_won,
        )
        place = self._profile.top_tens.submit(entry, recording)
        if place is not None:
            self._note = f"Number {place} in your top ten"

    def _mode_title(self) -> str:
        level = self.run.level
        is_main = score_key(self.source, pack=self.pack) == self.game.name
        title = self.game.title if is_main else self.run.recorder.replay.title
        title = f"{self.pack}: {title}" if self.pack else title
        chosen = level.variant.split("/")
        options = (each for each in self.game.options if each.splits_scores)
        shown = (
            text
            for each in options
            for value, text in each.values.items()
            if f"{each.name}-{value}" in chosen
        )
        return title + "".join(f" ({text})" for text in shown) + " (2 players)" * (self.players > 1)
