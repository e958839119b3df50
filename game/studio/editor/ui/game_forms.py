"""The Properties, Connections and Tunables tabs, and the preview of an attack."""

from collections.abc import Callable

from imgui_bundle import imgui

from engine import Attack, ContentError, Rect, Vec2
from engine.core.tree import TICK
from game.shell.run.preview import STAGE
from game.studio.editor.attack_preview import AttackPreview
from game.studio.editor.forms.slots import Slot
from game.studio.editor.project import Project
from game.studio.editor.tunables import tunable_slots, tuned_games
from game.studio.editor.ui import pictures, theme, widgets
from game.studio.editor.ui.app import EditorUi
from game.studio.editor.ui.forms.nested import Forms
from game.studio.editor.ui.forms.tabs import ConnectionsTab, PropertiesTab, draw_sections, search_box
from game.studio.editor.ui.view import View

MAX_TICKS_A_FRAME = 4


def add_forms(ui: EditorUi, project: Project, is_try_moving: Callable[[], bool]) -> None:
    forms = Forms(ui)
    properties = PropertiesTab(forms)
    attack = AttackView(ui, project, is_try_moving)
    properties.above.append(attack.draw_small)
    ui.viewport.overlays.append(attack.draw_large)
    ui.side_tabs["Properties"] = properties.draw
    ui.side_tabs["Connections"] = ConnectionsTab(forms).draw
    ui.side_tabs["Tunables"] = TunablesTab(forms, project).draw


class TunablesTab:
    def __init__(self, forms: Forms, project: Project) -> None:
        self._forms = forms
        self._project = project
        self._search = ""
        self._picked: dict[str, str] = {}
        """The game that shows, by the game of the open scene."""
        self._slots: list[Slot] = []
        self._made_for: object = None

    def draw(self) -> None:
        project = self._project
        games = tuned_games(project)
        if not games:
            widgets.hint("No game has tunables.")
            return
        own = project.game.name
        game = self._picked.get(own, own if own in games else games[0])
        imgui.set_next_item_width(-1)
        is_changed, index = imgui.combo("##Game", games.index(game), games)
        if is_changed:
            self._picked[own] = game = games[index]
        widgets.hint("They hold for all of your levels, and go in your own tunables file.")
        if self._made_for != (project.version, game):
            try:
                self._slots = tunable_slots(project, game)
            except ContentError as problem:
                widgets.text(str(problem), theme.MISTAKE, wrap=True)
                return
            self._made_for = (project.version, game)
        self._search = search_box("Find a tunable", self._search)
        imgui.begin_child(f"Tunables of {game}")
        draw_sections(self._forms, self._slots, self._search)
        imgui.end_child()


class AttackView:
    """An Attack that is the whole scene plays in the viewport, and any other above its properties."""

    def __init__(self, ui: EditorUi, project: Project, is_try_moving: Callable[[], bool]) -> None:
        self._ui = ui
        self._is_try_moving = is_try_moving
        self._project = project
        self._preview = AttackPreview(project)
        self._seconds = 0.0

    @property
    def _is_large(self) -> bool:
        return isinstance(self._project.scene.root, Attack)

    def draw_large(self, view: View) -> None:
        if self._is_large and self._ui.viewport.running is None and self._advance():
            canvas = imgui.get_window_draw_list()
            box = Rect(*canvas.get_clip_rect_min(), *canvas.get_clip_rect_max())
            canvas.add_rect_filled(box[:2], box[2:], theme.packed(theme.BACK))
            side = min(box.size)
            self._draw_stage(Rect.around(box.center, Vec2(side, side)), view.is_down())

    def draw_small(self) -> None:
        if self._is_large:
            self._preview.follow()
            self._draw_buttons()
        elif self._advance():
            room = imgui.get_content_region_avail()
            side = max(1, min(room.x, room.y * 0.33))
            imgui.invisible_button("##Attack preview", (side, side))
            self._draw_stage(pictures.item_box(), imgui.is_item_active())
            self._draw_buttons()

    def _advance(self) -> bool:
        """Returns whether there is an attack to show."""
        preview = self._preview
        preview.follow()
        if preview.tree is not None and preview.ticks_left and not self._is_try_moving():
            ticks, self._seconds = divmod(self._seconds + imgui.get_io().delta_time, TICK)
            preview.step(min(int(ticks), MAX_TICKS_A_FRAME))
            self._ui.wake(TICK)
        return preview.tree is not None

    def _draw_stage(self, box: Rect, is_dragged: bool) -> None:
        preview = self._preview
        assert preview.tree is not None
        scale = box.size.y / STAGE.size.y
        # Only the stage shows, of the whole canvas.
        corner = Vec2(*box[:2]) - Vec2(*STAGE[:2]) * scale
        if is_dragged:
            preview.aim_at((Vec2(*imgui.get_mouse_pos()) - corner) / scale)
            preview.play()
        canvas = imgui.get_window_draw_list()
        canvas.push_clip_rect(box[:2], box[2:], True)
        whole = Rect(*corner, *(corner + preview.tree.screen.size * scale))
        self._ui.pictures.tree("attack", preview.tree, whole, (preview.starts, preview.tree.ticks))
        canvas.pop_clip_rect()

    def _draw_buttons(self) -> None:
        preview = self._preview
        if preview.problem:
            imgui.align_text_to_frame_padding()
            widgets.text(preview.problem, theme.WARNING, wrap=True)
            return
        if not preview.ticks_left:
            if widgets.icon_button("Play the attack", "play"):
                preview.play()
        elif widgets.icon_button("Pause the attack", "pause"):
            preview.ticks_left = 0
        imgui.same_line()
        if widgets.icon_button("Start the attack again", "backward_step"):
            preview.restart()
        imgui.same_line()
        widgets.text("Drag in the preview to move its target.", theme.DIM)
