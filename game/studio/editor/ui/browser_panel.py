"""The Scenes and Sprites tabs: pictures to drag onto the scene."""

from typing import Any

import attrs
from imgui_bundle import imgui

from engine.core.geometry import Rect, Vec2
from engine.core.node import Node
from engine.core.node2d import to_global
from engine.core.packed import PackedScene
from game.studio.editor.placing import Drop, near_scenes, placeable, sprite_names
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.app import EditorUi
from game.studio.editor.ui.pictures import NO_SCENES, captioned_button, room
from game.studio.editor.ui.theme import em
from game.studio.editor.ui.view import View

PAYLOAD = "picture"
SIDE = 5.4
_ACCEPT = (
    imgui.DragDropFlags_.accept_before_delivery
    | imgui.DragDropFlags_.accept_no_draw_default_rect
    | imgui.DragDropFlags_.accept_no_preview_tooltip
)


class BrowserPanel:
    def __init__(self, ui: EditorUi, has_sprites: bool) -> None:
        self._ui = ui
        self._editor = ui.editor
        self._has_sprites = has_sprites
        self._title = "Sprites" if has_sprites else "Scenes"
        self._usual = "All" if has_sprites else "Yours and this game's"
        self._folder = self._usual
        self._search = ""
        self._seen: object = None
        self._folders: list[str] = []
        self._names: list[str] = []
        self._scenes: dict[str, PackedScene[Node]] = {}
        self._drop: Drop | None = None
        ui.bottom_tabs[self._title] = self._draw
        ui.viewport.overlays.append(self._take_drop)

    def _list(self) -> None:
        editor = self._editor
        names = sprite_names(editor) if self._has_sprites else editor.scene_names("scenes")
        self._folders = sorted({name.partition("/")[0] for name in names if "/" in name})
        if self._folder != self._usual:
            names = [name for name in names if name.startswith(f"{self._folder}/")]
        elif not self._has_sprites:
            names = near_scenes(editor)
        if not self._has_sprites:
            self._scenes = placeable(editor, names)
        self._names = names if self._has_sprites else list(self._scenes)

    def _draw(self) -> None:
        # Each step of a drag is a new version, so wait for its end.
        if self._seen != (self._editor.version, self._folder) and not imgui.is_any_mouse_down():
            self._seen = (self._editor.version, self._folder)
            self._list()
        self._draw_bar()
        imgui.begin_child("Pictures")
        names = [name for name in self._names if widgets.matches(self._search, name)]
        for name in names:
            self._draw_item(name)
        imgui.new_line()
        if not names and self._seen is not None:
            widgets.hint("Nothing fits." if self._names or self._folder != self._usual else NO_SCENES)
        imgui.end_child()

    def _draw_bar(self) -> None:
        imgui.set_next_item_width(em(11.5))
        if imgui.begin_combo(f"##{self._title} folder", self._folder, imgui.ComboFlags_.height_large):
            for folder in (self._usual, *self._folders):
                if imgui.selectable(f"{folder}##folder:{folder}", folder == self._folder)[0]:
                    self._folder = folder
            imgui.end_combo()
        imgui.same_line()
        self._search = widgets.search_field(f"Find {self._title.lower()}", self._search, "Search", em(10))
        imgui.same_line()
        widgets.text("Drag one onto the scene", theme.DIM)

    def _draw_item(self, name: str) -> None:
        _, box = captioned_button(f"{'sprite' if self._has_sprites else 'scene'}:{name}", name, SIDE)
        if imgui.is_rect_visible(box[:2], box[2:]):
            self._draw_picture(name, box)
        if imgui.is_item_activated():
            self._drop = None
            with self._editor.attempt():
                self._drop = Drop(self._editor, name, self._has_sprites)
        if imgui.begin_drag_drop_source():
            imgui.set_drag_drop_payload_py_id(f"{PAYLOAD}:{self._title}", 0)
            # Over the scene, the tooltip is hidden and has no room.
            if min((tip := room(*box.size)).size) > 0:
                self._draw_picture(name, tip)
            imgui.end_drag_drop_source()

    def _draw_picture(self, name: str, box: Rect) -> None:
        if self._has_sprites:
            self._ui.pictures.sprite(self._ui.pictures.first_frame(name), box)
        else:
            self._ui.pictures.scene(f"browser:{name}", self._scenes[name], box)

    def _take_drop(self, view: View) -> None:
        viewport = self._ui.viewport
        drop = self._drop
        if drop is None or viewport.running is not None or self._editor.scene.root is None:
            return
        if not imgui.begin_drag_drop_target():
            return
        if imgui.accept_drag_drop_payload_py_id(f"{PAYLOAD}:{self._title}", _ACCEPT):
            parent, place = drop.target(view.mouse, viewport.select_tool.grid_step)
            if imgui.is_mouse_down(0):
                self._draw_preview(view, drop, parent, place)
            else:
                drop.put(parent, place)
                self._drop = None
        imgui.end_drag_drop_target()

    def _draw_preview(self, view: View, drop: Drop, parent: str, properties: dict[str, Any]) -> None:
        position = Vec2(*properties["position"])
        turn = {name: value for name, value in properties.items() if name != "position"}
        picture = attrs.evolve(drop.picture, properties={**drop.picture.properties, **turn})
        pictures = self._ui.pictures
        holder = self._editor.scene.nodes[parent]
        place = to_global(holder, position)
        scene = pictures.built("dropped", picture)
        if scene.bounds is not scene.tree.screen:
            box = scene.bounds.moved(place - scene.origin("."))
            pictures.scene("dropped", picture, view.box_on_screen(box), is_stretched=True)
            view.outline(box, theme.CHOSEN, 2)
        else:
            box = Rect.around(place, Vec2(8, 8))
            view.cross(place, theme.CHOSEN)
        view.label(Vec2(*box[:2]), f"Under {holder.name}, at [{position.x:g}, {position.y:g}]")
