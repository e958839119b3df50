"""The preview of an Attack, with its buttons."""

from imgui_bundle import imgui

from engine import Attack, Rect, Vec2
from engine.core.tree import TICK
from game.shell.run.preview import STAGE
from game.studio.editor.attack_preview import AttackPreview
from game.studio.editor.ui import pictures, theme, widgets
from game.studio.editor.ui.playing import Mode, Playing
from game.studio.editor.ui.view import View

MAX_TICKS_PER_FRAME = 4


class AttackView:
    """An Attack that is the whole scene plays in the viewport, and any other above its properties."""

    def __init__(self, playing: Playing) -> None:
        self._ui = playing.ui
        self._playing = playing
        self._editor = playing.editor
        self._preview = AttackPreview(playing.editor)
        self._seconds = 0.0

    @property
    def _is_large(self) -> bool:
        return isinstance(self._editor.scene.root, Attack)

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
        if preview.tree is not None and preview.ticks_left and self._playing.mode is Mode.PAUSED:
            ticks, self._seconds = divmod(self._seconds + imgui.get_io().delta_time, TICK)
            preview.step(min(int(ticks), MAX_TICKS_PER_FRAME))
            self._ui.wake(TICK)
        return preview.tree is not None

    def _draw_stage(self, box: Rect, is_dragged: bool) -> None:
        preview = self._preview
        assert preview.tree is not None
        scale = box.size.y / STAGE.size.y
        # Crop the canvas to the stage.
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
