"""The scene in the middle of the window, with zoom and pan."""

import math
from collections.abc import Callable

from imgui_bundle import imgui

from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.node2d import Node2D
from engine.core.tree import SceneTree
from game.studio.editor.flags import Flag, NodeFlags
from game.studio.editor.model import Editor
from game.studio.editor.ui import keys, theme, widgets
from game.studio.editor.ui.guides import Guides
from game.studio.editor.ui.pictures import Pictures, item_box
from game.studio.editor.ui.select_tool import SelectTool
from game.studio.editor.ui.view import View
from game.studio.picking import union

ZOOMS = (0.0625, 0.125, 0.25, 0.35, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0)
MAX_FIT_ZOOM = 6.0
PATH_MARGIN = 24
ViewTool = Callable[[View], None]
_BUTTONS = (
    imgui.ButtonFlags_.mouse_button_left
    | imgui.ButtonFlags_.mouse_button_right
    | imgui.ButtonFlags_.mouse_button_middle
)


class Viewport:
    def __init__(self, editor: Editor, pictures: Pictures) -> None:
        self.tool: ViewTool | None = None
        """A tool that takes the mouse in place of the select tool."""
        self.overlays: list[ViewTool] = []
        """Called in each frame, to draw over the scene or over the tree that runs."""
        self.bar: list[Callable[[], None]] = []
        """Each adds buttons to the row above the scene."""
        self.running: SceneTree | None = None
        """A running tree to show instead of the scene. Whoever sets it must step it."""
        self.view: View | None = None
        """The last frame's view."""
        self.guides = Guides(editor)
        self.select_tool = SelectTool(editor, self.guides)
        self.zoom = 1.0
        self.center = ZERO
        self._editor = editor
        self._pictures = pictures
        self._box = Rect(0, 0, 1, 1)
        self._shown: object = None
        self._is_fitted = True
        self._is_panning = False
        self._wheel = 0.0

    @property
    def flags(self) -> NodeFlags:
        """What is hidden and locked in the current scene."""
        return self._editor.flags.of(self._editor.file)

    def toggle(self, flag: Flag, *paths: str) -> None:
        self._editor.flags.toggle(self._editor.file, flag, *paths)

    def draw(self) -> None:
        self._draw_bar()
        size = imgui.get_content_region_avail()
        imgui.invisible_button("##Scene", (max(size.x, 1), max(size.y, 1)), _BUTTONS)
        box = item_box()
        self._box = box
        canvas = imgui.get_window_draw_list()
        canvas.push_clip_rect(box[:2], box[2:], True)
        view = self._show_running(self.running) if self.running else self._show_scene()
        self.view = view
        for overlay in self.overlays:
            overlay(view)
        canvas.pop_clip_rect()

    def fit(self, world: Rect | None = None) -> None:
        """Zoom to a region. By default, fit the whole scene, and keep it fitted as the window resizes."""
        self._is_fitted = world is None
        if world is None:
            scene = self._editor.scene
            # Paths begin a little off the screen.
            whole = scene.bounds.grown(PATH_MARGIN if self.guides.geometry.paths else 0)
            world = union([whole, scene.offscreen_box(self._editor.selected)]) or whole
        self.center = world.center
        spare = self._box.size - (theme.em(), theme.em())
        self.zoom = max(
            ZOOMS[0], min(spare.x / max(world.size.x, 1), spare.y / max(world.size.y, 1), MAX_FIT_ZOOM)
        )

    def look_at(self, path: str) -> None:
        """Put a node in the middle."""
        scene = self._editor.scene
        place = scene.box(path) or Rect.around(scene.origin(path), ZERO)
        self.fit(place.grown(80))

    def bring_into_view(self, path: str) -> None:
        scene = self._editor.scene
        if isinstance(scene.nodes.get(path), Node2D):
            place = scene.origin(path)
            if not self._box.contains(self._origin() + place * self.zoom):
                self.center = place
                self._is_fitted = False

    def _draw_bar(self) -> None:
        imgui.begin_disabled(self.running is not None)
        if widgets.button(
            f"{self.zoom:.0%}###Fit",
            "expand",
            "Fit the scene (Home), or the selection (F). The wheel zooms; the middle button or Space pans.",
        ):
            self.fit()
        for draw in (self.select_tool.draw_switches, self.guides.draw_switches, *self.bar):
            widgets.gap()
            draw()
        imgui.end_disabled()

    def _show_running(self, tree: SceneTree) -> View:
        imgui.get_window_draw_list().add_rect_filled(self._box[:2], self._box[2:], theme.packed(theme.rgb(0)))
        place = self._pictures.tree("running", tree, self._box)
        zoom = place.size.x / tree.screen.size.x
        return View(Vec2(*place[:2]) + (tree.camera_offset - tree.camera_shake) * zoom, zoom)

    def _show_scene(self) -> View:
        scene = self._editor.scene
        scene.flags = self.flags
        scene.reveal(self._editor.selected)
        # Do not refit during a stroke that enlarges the scene, or the world would slide under the mouse.
        is_refitted = self._is_fitted and not imgui.is_item_active() and not imgui.is_item_deactivated()
        if self._editor.current is not self._shown or is_refitted or keys.is_pressed("Home"):
            self._shown = self._editor.current
            self.fit()
        if keys.is_pressed("F") and self._editor.selected is not None:
            self.look_at(self._editor.selected)
        self._pan_and_zoom()
        view = View(self._origin(), self.zoom, self._is_panning)
        first = view.to_world(Vec2(*self._box[:2]))
        last = view.to_world(Vec2(*self._box[2:]))
        world = Rect(*map(math.floor, first), *map(math.ceil, last))
        # Over a world that scrolls, a HUD would only be in the way.
        is_wide = scene.has_moving_camera or not scene.tree.screen.grown(1).contains(Vec2(*scene.bounds[2:]))
        self._pictures.region("scene", scene, world, view.box_on_screen(world), not is_wide)
        view.outline(scene.tree.screen, theme.faded(theme.ACCENT, 0.4))
        self.guides.draw(view)
        (self.tool or self.select_tool)(view)
        return view

    def _origin(self) -> Vec2:
        return self._box.center - self.center * self.zoom

    def _pan_and_zoom(self) -> None:
        io = imgui.get_io()
        if imgui.is_item_activated():
            self._is_panning = imgui.is_mouse_down(2) or imgui.is_key_down(imgui.Key.space)
        elif not imgui.is_item_active() and not imgui.is_item_deactivated():
            self._is_panning = False
        elif self._is_panning:
            self.center -= Vec2(io.mouse_delta.x, io.mouse_delta.y) / self.zoom
            self._is_fitted = False
        # A touchpad scrolls by fractions of a notch.
        self._wheel = self._wheel + io.mouse_wheel if imgui.is_item_hovered() else 0.0
        if abs(self._wheel) >= 1:
            mouse = Vec2(io.mouse_pos.x, io.mouse_pos.y)
            under = (mouse - self._origin()) / self.zoom
            if self._wheel > 0:
                self.zoom = next((each for each in ZOOMS if each > self.zoom), self.zoom)
            else:
                self.zoom = next((each for each in reversed(ZOOMS) if each < self.zoom), self.zoom)
            self.center = under - (mouse - self._box.center) / self.zoom
            self._wheel = 0.0
            self._is_fitted = False
