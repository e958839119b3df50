"""Playing in the editor: by hand, by the bot, or by replaying the last playtest."""

import contextlib
import enum
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from imgui_bundle import imgui

from engine import TICK, SceneTree, Vec2
from engine.core.paths import NodeNotFound
from engine.modules.editing.yaml_file import YamlFile
from game.shell.manifest import PAUSE, REWIND
from game.shell.run.held_actions import actions_for
from game.shell.run.level import Level
from game.shell.run.mouse import mouse_at
from game.shell.run.skill import SKILLS
from game.shell.saves.profile import user_folder
from game.shell.saves.settings import Settings
from game.shell.saves.writer import BackgroundWriter
from game.shell.ui.rewinder import JUMP, TICKS_PER_JUMP
from game.studio.editor.balance import skills_of
from game.studio.editor.playtest import Playtest
from game.studio.editor.ui import keys, widgets
from game.studio.editor.ui.app import EditorUi
from game.studio.editor.ui.theme import em
from game.studio.editor.ui.view import View
from game.studio.hooks import start_at

TAB = "Timeline"
MAX_FRAME_SECONDS = 0.1
SEEK_SECONDS_PER_FRAME = 0.03
SECONDS_AFTER_AN_EDIT = 0.2
"""The delay before an edit is replayed, so that a drag does not start a new run in every frame."""
TICKS_AFTER_THE_END = 72
"""Lets the last explosion play out."""
MAX_SEED = 999_999_999


class Mode(enum.Enum):
    PAUSED = enum.auto()
    READY = enum.auto()
    """Waiting for a key, which starts play by hand."""
    HAND = enum.auto()
    BOT = enum.auto()
    AGAIN = enum.auto()
    """Replaying the recorded inputs."""


class Start(NamedTuple):
    """A place to play from, such as `stage 2`, and the level's properties that start it there."""

    place: str
    options: Mapping[str, Any]


class Playing:
    def __init__(self, ui: EditorUi) -> None:
        self.editor = ui.editor
        self.ui = ui
        self.playtest: Playtest | None = None
        self.mode = Mode.PAUSED
        self.fills_viewport = False
        """Whether the run shows in place of the scene."""
        self.is_in_tab = False
        """Set in each frame that shows the timeline. Edits are replayed only while the result is visible."""
        self.skill = "average"
        self.seed = 1
        self.starts: list[Callable[[], Start | None]] = [self._start_at_node]
        """Each gives the place that a selection stands for, if any."""
        self._keyboard = SceneTree()
        self._mouse = Vec2(0, 0)
        self._tick_fraction = 0.0
        self._ticks_over = 0
        self._version = ui.editor.version
        self._edited_at = 0.0
        self._is_sounding = False
        self._scene = ui.editor.current
        ui.toolbar.append(self._draw_toolbar)
        ui.each_frame.append(self._frame)
        ui.viewport.overlays.append(self._note_mouse)

    @property
    def skills(self) -> list[str]:
        """The skills of the current scene's bot."""
        return skills_of(self.editor.content, self.editor.game)

    @contextlib.contextmanager
    def attempt(self, tab: str) -> Iterator[None]:
        """Afterwards show `tab`, or the Mistakes tab if a ContentError was raised."""
        self.editor.say("")
        with self.editor.attempt():
            yield
        self.ui.show_tab("Mistakes" if self.editor.is_error else tab)

    def start(
        self, mode: Mode, file: YamlFile | None = None, options: Mapping[str, Any] | None = None
    ) -> None:
        """Start a new playtest; by default, of the current scene."""
        editor = self.editor
        with self.attempt(TAB):
            settings = Settings(
                user_folder() / "settings.json", BackgroundWriter(), editor.say, editor.content.catalog
            )
            self.playtest = Playtest(editor.content, file or editor.file, self.seed, settings, options)
            self.resume(mode)

    def resume(self, mode: Mode) -> None:
        """Continue from the current tick."""
        assert self.playtest is not None
        self.mode = mode
        self.fills_viewport = True
        self._keyboard = SceneTree()
        self._keyboard.input.bindings = self.playtest.settings.bindings()
        # A key that is down already counts.
        for key in keys.keys_down():
            self._keyboard.input.key(key, True)
        self._tick_fraction = 0.0
        self._ticks_over = 0
        self.ui.wake()

    def go_to(self, tick: int) -> None:
        assert self.playtest is not None
        self.mode = Mode.PAUSED
        self.fills_viewport = True
        self.playtest.go_to(tick)
        self.ui.wake()

    def stop(self) -> None:
        """Show the scene again. The playtest stays on the timeline."""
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
            "##Seed", self.seed, 0.1, 0, MAX_SEED, "seed %d", imgui.SliderFlags_.always_clamp
        )[1]
        widgets.tooltip("The random seed of the next try. Drag it, or double-click to type.")
        imgui.same_line()
        if widgets.button("Stop", "stop", "Back to the scene (F8).", self.fills_viewport) or keys.is_pressed(
            "F8"
        ):
            self.stop()
        if start := next(filter(None, (find() for find in self.starts)), None):
            imgui.same_line()
            tip = "Play from what is selected (Shift+F5), or let the bot (Shift+F6)."
            if widgets.button(f"Play from {start.place}", "forward_step", tip) or keys.is_pressed("Shift+F5"):
                self.start(Mode.HAND, options=start.options)
            elif has_bot and keys.is_pressed("Shift+F6"):
                self.start(Mode.BOT, options=start.options)

    def _start_at_node(self) -> Start | None:
        scene = self.editor.scene
        options = {}
        # A level with mistakes may lack the nodes that its hook reads.
        if isinstance(scene.root, Level) and self.editor.selected and not self.editor.has_mistakes:
            with contextlib.suppress(NodeNotFound):
                options = start_at(scene.root, scene.nodes[self.editor.selected])
        place = ", ".join(f"{name} {number}" for name, number in options.items())
        return Start(place, options) if options else None

    def _frame(self) -> None:
        playtest = self.playtest
        if self.editor.current is not self._scene:
            self._scene = self.editor.current
            self.stop()
        if playtest is None:
            return
        self._follow_edits(playtest)
        self._read_keys()
        delta = min(imgui.get_io().delta_time, MAX_FRAME_SECONDS)
        if playtest.is_behind:
            self._catch_up(playtest)
        if playtest.failure:
            self.mode = Mode.PAUSED
        elif self.mode is not Mode.PAUSED:
            self._play(playtest, delta)
        self._sound(playtest, delta)
        self.is_in_tab = False
        self.ui.viewport.running = playtest.shown if self.fills_viewport else None

    def _follow_edits(self, playtest: Playtest) -> None:
        if self._version != self.editor.version:
            self._version = self.editor.version
            if playtest.look_for_edits():
                self._edited_at = imgui.get_time()
                self.mode = Mode.READY if self.mode is Mode.HAND else self.mode

    def _read_keys(self) -> None:
        if self.mode is Mode.PAUSED:
            if self.fills_viewport and keys.is_pressed("Escape"):
                self.stop()
            return
        io = imgui.get_io()
        # Otherwise the Z of Ctrl+Z would start play.
        if not (self.mode is Mode.READY and io.key_ctrl):
            keys.pass_keys(self._keyboard.input)
            is_mine = self.mode in (Mode.READY, Mode.HAND)
            keys.withhold(keys.KEYS if is_mine else self._keyboard.input.bindings[PAUSE.name])
        if self.ui.dialogs.current is not None or (io.app_focus_lost and self.mode is Mode.HAND):
            self.mode = Mode.PAUSED

    def _catch_up(self, playtest: Playtest) -> None:
        if self.fills_viewport or self.is_in_tab:
            if imgui.get_time() - self._edited_at >= SECONDS_AFTER_AN_EDIT:
                playtest.catch_up(SEEK_SECONDS_PER_FRAME)
            self.ui.wake()

    def _play(self, playtest: Playtest, delta: float) -> None:
        due, self._tick_fraction = divmod(self._tick_fraction + delta / TICK, 1)
        for _ in range(int(due)):
            if self.mode is not Mode.PAUSED and not playtest.is_behind and not playtest.failure:
                self._tick(playtest)
        self.ui.wake()

    def _tick(self, playtest: Playtest) -> None:
        self._keyboard.step()
        held = self._keyboard.input.held
        is_mine = self.mode in (Mode.READY, Mode.HAND)
        if PAUSE.name in held:
            self.mode = Mode.PAUSED
        elif is_mine and REWIND.name in held:
            self._ticks_over = 0
            if self._keyboard.ticks % TICKS_PER_JUMP == 0:
                playtest.go_to((playtest.moment - 1) // JUMP * JUMP)
        elif playtest.run.is_over:
            playtest.step()
            self._ticks_over += 1
            if self._ticks_over >= TICKS_AFTER_THE_END:
                self.mode = Mode.PAUSED
        elif is_mine:
            if held or self.mode is Mode.HAND:
                self.mode = Mode.HAND
                mouse = [mouse_at(self._mouse)] if playtest.run.level.manifest.mouse else []
                playtest.step([*actions_for(playtest.run, playtest.settings, held), *mouse])
        elif self.mode is Mode.BOT:
            playtest.step_bot(self.skill)
        elif playtest.timeline.tick < playtest.end:
            playtest.step()
        else:
            self.mode = Mode.PAUSED

    def _sound(self, playtest: Playtest, delta: float) -> None:
        if self.mode not in (Mode.PAUSED, Mode.READY):
            self._is_sounding = True
            self.ui.devices.sound(playtest.run.tree.speaker, delta)
        elif self._is_sounding:
            self._is_sounding = False
            self.ui.devices.silence()

    def _note_mouse(self, view: View) -> None:
        """Record the mouse. Called while the viewport is drawn, which gives its world position."""
        if self.playtest is None or self.mode not in (Mode.READY, Mode.HAND):
            return
        if view.is_hovered:
            self._mouse = view.mouse
        for button, name in enumerate(("mouse_left", "mouse_right")):
            if view.is_pressed(button) or view.is_released(button):
                self._keyboard.input.key(name, view.is_pressed(button))
