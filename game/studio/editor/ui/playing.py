"""Playing in the editor: by hand, by the bot, or as the last try went."""

import contextlib
import enum
from collections.abc import Iterator

from imgui_bundle import imgui

from engine import TICK, SceneTree, Vec2
from engine.modules.editing.yaml_file import YamlFile
from game.shell.manifest import PAUSE, REWIND
from game.shell.run.hands import actions_for
from game.shell.run.mouse import mouse_at
from game.shell.run.skill import SKILLS
from game.shell.saves.profile import user_folder
from game.shell.saves.settings import Settings
from game.shell.saves.writer import BackgroundWriter
from game.shell.ui.rewinder import JUMP, TICKS_PER_JUMP
from game.studio.editor.balance import skills_of
from game.studio.editor.project import Project
from game.studio.editor.trial import Trial
from game.studio.editor.ui import keys, widgets
from game.studio.editor.ui.app import EditorUi
from game.studio.editor.ui.theme import em
from game.studio.editor.ui.view import View

TAB = "Timeline"
LONGEST_FRAME = 0.1
SECONDS_A_SEEK_STEP = 0.03
SECONDS_AFTER_AN_EDIT = 0.2
"""So that a drag is not slowed by a new run in each of its frames."""
TICKS_AFTER_THE_END = 72
"""Lets the last explosion play out."""
LAST_SEED = 999_999_999


class Mode(enum.Enum):
    PAUSED = enum.auto()
    READY = enum.auto()
    """By hand, from the first key."""
    HAND = enum.auto()
    BOT = enum.auto()
    AGAIN = enum.auto()
    """As it was played."""


class Playing:
    def __init__(self, project: Project, ui: EditorUi) -> None:
        self.project = project
        self.ui = ui
        self.trial: Trial | None = None
        self.mode = Mode.PAUSED
        self.fills_viewport = False
        """Whether the run shows in place of the scene."""
        self.is_in_tab = False
        """Set in each frame that the timeline shows in. An edit is only played while someone can see it."""
        self.skill = "average"
        self.seed = 1
        self._hands = SceneTree()
        self._mouse = Vec2(0, 0)
        self._owed = 0.0
        self._ticks_over = 0
        self._version = project.version
        self._edited_at = 0.0
        self._is_sounding = False
        self._scene = project.current
        ui.toolbar.append(self._draw_toolbar)
        ui.each_frame.append(self._frame)
        ui.each_empty_frame.append(self._frame)
        ui.viewport.overlays.append(self._note_mouse)

    @property
    def skills(self) -> list[str]:
        """Those of the bot of the scene that shows."""
        return skills_of(self.project.content, self.project.game)

    @contextlib.contextmanager
    def attempt(self, tab: str) -> Iterator[None]:
        """Show a tab afterwards, or the mistakes if they were in the way."""
        self.project.say("")
        with self.project.attempt():
            yield
        self.ui.show_tab("Mistakes" if self.project.is_refusal else tab)

    def start(self, mode: Mode, file: YamlFile | None = None) -> None:
        """A new try; by default, of the scene that shows."""
        project = self.project
        with self.attempt(TAB):
            settings = Settings(
                user_folder() / "settings.json", BackgroundWriter(), project.say, project.content.catalog
            )
            self.trial = Trial(project.content, file or project.file, self.seed, settings)
            self.go_on(mode)

    def go_on(self, mode: Mode) -> None:
        """From the moment that shows."""
        assert self.trial is not None
        self.mode = mode
        self.fills_viewport = True
        self._hands = SceneTree()
        self._hands.input.bindings = self.trial.settings.bindings()
        # A key that is down already counts.
        for key in keys.keys_down():
            self._hands.input.key(key, True)
        self._owed = 0.0
        self._ticks_over = 0
        self.ui.wake()

    def go_to(self, tick: int) -> None:
        assert self.trial is not None
        self.mode = Mode.PAUSED
        self.fills_viewport = True
        self.trial.go_to(tick)
        self.ui.wake()

    def stop(self) -> None:
        """Back to the scene. The try stays on the timeline."""
        self.mode = Mode.PAUSED
        self.fills_viewport = False
        self.ui.wake()

    def _draw_skill_choice(self) -> None:
        imgui.begin_disabled(self.skills != list(SKILLS))
        imgui.set_next_item_width(em(6))
        if imgui.begin_combo("##Skill", self.skill):
            for name in SKILLS:
                if imgui.selectable(name, name == self.skill)[0]:
                    self.skill = name
            imgui.end_combo()
        imgui.end_disabled()
        widgets.tooltip("How well the bot plays.")

    def _draw_toolbar(self) -> None:
        is_mine = self.mode in (Mode.HAND, Mode.READY)
        tip = "Play this scene with your own keys (F5). No score is kept."
        if widgets.button("Play", "play", tip, is_on=is_mine) or keys.is_pressed("F5"):
            self.start(Mode.HAND)
        imgui.same_line()
        has_bot = bool(self.skills)
        tip = "Watch the bot play this scene (F6)." if has_bot else "This scene's game has no bot."
        if widgets.button("Bot", "robot", tip, has_bot, self.mode is Mode.BOT) or (
            has_bot and keys.is_pressed("F6")
        ):
            self.start(Mode.BOT)
        imgui.same_line()
        self._draw_skill_choice()
        imgui.same_line()
        imgui.set_next_item_width(em(6))
        self.seed = imgui.drag_int(
            "##Seed", self.seed, 0.1, 0, LAST_SEED, "seed %d", imgui.SliderFlags_.always_clamp
        )[1]
        widgets.tooltip("The chance of the next try. Drag it, or double-click to type.")
        imgui.same_line()
        if widgets.button("Stop", "stop", "Back to the scene (F8).", self.fills_viewport) or keys.is_pressed(
            "F8"
        ):
            self.stop()

    def _frame(self) -> None:
        trial = self.trial
        if self.project.current is not self._scene:
            self._scene = self.project.current
            self.stop()
        if trial is None:
            return
        self._follow_edits(trial)
        self._read_keys()
        delta = min(imgui.get_io().delta_time, LONGEST_FRAME)
        if trial.is_behind:
            self._catch_up(trial)
        if trial.failure:
            self.mode = Mode.PAUSED
        elif self.mode is not Mode.PAUSED:
            self._play(trial, delta)
        self._sound(trial, delta)
        self.is_in_tab = False
        self.ui.viewport.running = trial.shown if self.fills_viewport else None

    def _follow_edits(self, trial: Trial) -> None:
        if self._version != self.project.version:
            self._version = self.project.version
            if trial.look_for_edits():
                self._edited_at = imgui.get_time()
                self.mode = Mode.READY if self.mode is Mode.HAND else self.mode

    def _read_keys(self) -> None:
        if self.mode is Mode.PAUSED:
            if self.fills_viewport and keys.is_pressed("Escape"):
                self.stop()
            return
        io = imgui.get_io()
        # The Z of Ctrl+Z would otherwise be the key that play waits for.
        if not (self.mode is Mode.READY and io.key_ctrl):
            keys.pass_keys(self._hands.input)
            is_mine = self.mode in (Mode.READY, Mode.HAND)
            keys.withhold(keys.KEYS if is_mine else self._hands.input.bindings[PAUSE.name])
        if self.ui.dialogs.current is not None or (io.app_focus_lost and self.mode is Mode.HAND):
            self.mode = Mode.PAUSED

    def _catch_up(self, trial: Trial) -> None:
        if self.fills_viewport or self.is_in_tab:
            if imgui.get_time() - self._edited_at >= SECONDS_AFTER_AN_EDIT:
                trial.catch_up(SECONDS_A_SEEK_STEP)
            self.ui.wake()

    def _play(self, trial: Trial, delta: float) -> None:
        due, self._owed = divmod(self._owed + delta / TICK, 1)
        for _ in range(int(due)):
            if self.mode is not Mode.PAUSED and not trial.is_behind and not trial.failure:
                self._tick(trial)
        self.ui.wake()

    def _tick(self, trial: Trial) -> None:
        self._hands.step()
        held = self._hands.input.held
        is_mine = self.mode in (Mode.READY, Mode.HAND)
        if PAUSE.name in held:
            self.mode = Mode.PAUSED
        elif is_mine and REWIND.name in held:
            self._ticks_over = 0
            if self._hands.ticks % TICKS_PER_JUMP == 0:
                trial.go_to((trial.moment - 1) // JUMP * JUMP)
        elif trial.run.is_over:
            trial.step()
            self._ticks_over += 1
            if self._ticks_over >= TICKS_AFTER_THE_END:
                self.mode = Mode.PAUSED
        elif is_mine:
            if held or self.mode is Mode.HAND:
                self.mode = Mode.HAND
                mouse = [mouse_at(self._mouse)] if trial.run.level.manifest.mouse else []
                trial.step([*actions_for(trial.run, trial.settings, held), *mouse])
        elif self.mode is Mode.BOT:
            trial.step_bot(self.skill)
        elif trial.timeline.tick < trial.end:
            trial.step()
        else:
            self.mode = Mode.PAUSED

    def _sound(self, trial: Trial, delta: float) -> None:
        if self.mode not in (Mode.PAUSED, Mode.READY):
            self._is_sounding = True
            self.ui.devices.sound(trial.run.tree.speaker, delta)
        elif self._is_sounding:
            self._is_sounding = False
            self.ui.devices.silence()

    def _note_mouse(self, view: View) -> None:
        """Called while the viewport is drawn, which alone knows where the world is."""
        if self.trial is None or self.mode not in (Mode.READY, Mode.HAND):
            return
        if view.is_hovered:
            self._mouse = view.mouse
        for button, name in enumerate(("mouse_left", "mouse_right")):
            if view.is_pressed(button) or view.is_released(button):
                self._hands.input.key(name, view.is_pressed(button))
