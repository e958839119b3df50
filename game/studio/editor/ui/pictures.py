"""Scenes and sprites as ImGui images."""

import functools
import math
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from imgui_bundle import imgui

from engine.backend.batch import Batch, size_of
from engine.backend.frame import Run
from engine.backend.letterbox import letterbox
from engine.core.geometry import Rect, Vec2
from engine.core.node import Node
from engine.core.packed import PackedScene
from engine.core.sheet import Frame
from engine.core.tree import SceneTree
from game.studio.editor.edited_scene import EditedScene
from game.studio.editor.forms.sheets import counts_of, scene_texts
from game.studio.editor.model import Editor
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.theme import em

NO_SCENES = "You have no scenes yet. Right-click a node in the tree, and choose Save branch as a scene."


class TextureSource(Protocol):
    """The backend's textures. Tests supply their own."""

    def of_runs(
        self,
        slot: str,
        batch: Batch,
        runs: list[Run],
        size: tuple[int, int],
        pixels: tuple[int, int],
        corner: tuple[float, float] = (0, 0),
        scale: float = 1.0,
    ) -> int: ...

    def upload(self, batch: Batch) -> None: ...


class Pictures:
    """Each method draws into a box of the screen, on the current window's draw list."""

    def __init__(self, editor: Editor, textures: TextureSource) -> None:
        self._editor = editor
        self._textures = textures
        self._kept: dict[str, tuple[object, int]] = {}
        self._scenes: dict[str, tuple[PackedScene[Node], EditedScene]] = {}
        self._frames: dict[str, Frame] = {}
        self._frames_made_for: object = None
        self._texts: dict[Path, str] = {}

    def tree(self, slot: str, tree: SceneTree, box: Rect, version: object = None) -> Rect:
        """Draw a tree's canvas as large as fits, and return its box. Cached while `version` is the same."""
        size = size_of(tree)
        place = letterbox(size, (max(1, int(box.size.x)), max(1, int(box.size.y)))).moved(Vec2(*box[:2]))
        self._show(slot, lambda: tree, size, place, version)
        return place

    def region(
        self, slot: str, scene: EditedScene, world: Rect, box: Rect, shows_overlays: bool = True
    ) -> None:
        """Draw a whole-pixel region of a scene's world, stretched over a box of the same shape."""
        # Render at up to twice the shown size, so that shrinking blends pixels instead of dropping them.
        scale = min(1.0, 2 * box.size.x * _density() / world.size.x)
        size = (max(1, round(world.size.x * scale)), max(1, round(world.size.y * scale)))
        view = functools.partial(scene.view_of, world, shows_overlays)
        self._show(slot, view, size, box, (scene, scene.look, world, shows_overlays), world[:2], scale)

    def scene(self, slot: str, packed: PackedScene[Node], box: Rect, is_stretched: bool = False) -> None:
        """A thumbnail of a scene as it is written, on black."""
        scene = self.built(slot, packed)
        if is_stretched:
            left, top, right, bottom = scene.bounds
            world = Rect(math.floor(left), math.floor(top), math.floor(right), math.floor(bottom))
            if min(world.size) > 0:
                # Whole pixels keep the picture's size the same, and so cached, wherever it is.
                size = Vec2(math.ceil(box.size.x - 0.01), math.ceil(box.size.y - 0.01))
                self.region(slot, scene, world, Rect.around(box.center, size))
            return
        bounds = scene.bounds.grown(1)
        zoom = _whole(min(box.size.x / bounds.size.x, box.size.y / bounds.size.y))
        world = Rect(*map(math.floor, Rect.around(bounds.center, box.size / zoom)))
        if min(world.size) > 0:
            self.region(slot, scene, world, Rect.around(box.center, world.size * zoom))

    def built(self, slot: str, packed: PackedScene[Node]) -> EditedScene:
        """The scene that a slot's thumbnail shows."""
        if slot not in self._scenes or self._scenes[slot][0] != packed:
            editor = self._editor
            self._scenes[slot] = (packed, EditedScene(editor.content, packed.instantiate(), editor.canvas))
        return self._scenes[slot][1]

    def first_frame(self, name: str) -> Frame:
        """Of a sprite, by its own file or as the saved scenes cut it."""
        editor = self._editor
        saved = [editor.canvas, *(file.stored for file in editor.files)]
        if saved != self._frames_made_for:
            self._frames_made_for = saved
            self._frames = {}
            self._texts = scene_texts(editor)
        if name not in self._frames:
            counts = counts_of(editor, name, self._texts)
            grid = (max(1, counts.get("frames", 1)), max(1, counts.get("rows", 1)))
            self._frames[name] = Frame(name, 0, grid)
        return self._frames[name]

    def sprite(self, name: str | Frame, box: Rect) -> None:
        """A frame or a whole sheet, as large as fits."""
        canvas = self._editor.canvas
        page, x, y, width, height = canvas.atlas.sprite(name)
        self._textures.upload(canvas)
        size = Vec2(width, height)
        first = Vec2(x, y)
        place = Rect.around(box.center, size * _whole(min(box.size.x / size.x, box.size.y / size.y)))
        uvs = [(u / page.size[0], v / page.size[1]) for u, v in (first, first + size)]
        imgui.get_window_draw_list().add_image(
            imgui.ImTextureRef(page.texture), place[:2], place[2:], uvs[0], uvs[1]
        )

    def _show(
        self,
        slot: str,
        make_tree: Callable[[], SceneTree],
        size: tuple[int, int],
        box: Rect,
        version: object,
        corner: tuple[float, float] = (0, 0),
        scale: float = 1.0,
    ) -> None:
        canvas = self._editor.canvas
        pixels = (max(1, round(box.size.x * _density())), max(1, round(box.size.y * _density())))
        key = (version, pixels, canvas)
        if version is None or slot not in self._kept or self._kept[slot][0] != key:
            runs = canvas.collect(make_tree())
            self._kept[slot] = (key, self._textures.of_runs(slot, canvas, runs, size, pixels, corner, scale))
        texture = imgui.ImTextureRef(self._kept[slot][1])
        left = round(box.left)
        top = round(box.top)
        end = (left + pixels[0] / _density(), top + pixels[1] / _density())
        imgui.get_window_draw_list().add_image(texture, (left, top), end, (0, 1), (1, 0))


def picture_button(name: str, tip: str, is_on: bool = False, side: float = 3.7) -> tuple[bool, Rect]:
    """A button in a wrapping grid. Returns whether it was clicked, and the box for its picture."""
    if imgui.get_content_region_avail().x < em(side):
        imgui.new_line()
    is_clicked = imgui.invisible_button(f"##{name}", (em(side), em(side)))
    box = item_box()
    canvas = imgui.get_window_draw_list()
    canvas.add_rect_filled(box[:2], box[2:], theme.packed(theme.rgb(0)), 4)
    color = theme.CHOSEN if is_on else theme.ACCENT if imgui.is_item_hovered() else theme.RAISED
    canvas.add_rect(box[:2], box[2:], theme.packed(color), 4, thickness=2.5 if is_on else 1)
    widgets.tooltip(tip)
    imgui.same_line(0, em(0.3))
    return is_clicked, box.grown(-3)


def captioned_button(name: str, path: str, side: float) -> tuple[bool, Rect]:
    """A `picture_button` with the last part of a path under its picture."""
    is_clicked, box = picture_button(name, path, side=side)
    above = box._replace(bottom=box.bottom - em(1.2))
    caption = path.rpartition("/")[2]
    left = max(box.left, box.center.x - imgui.calc_text_size(caption).x / 2)
    canvas = imgui.get_window_draw_list()
    canvas.push_clip_rect(box[:2], box[2:], True)
    canvas.add_text((round(left), above.bottom + 2), theme.packed(theme.DIM), caption)
    canvas.pop_clip_rect()
    return is_clicked, above


def room(width: float, height: float) -> Rect:
    """Reserve space for a picture, and return its box."""
    imgui.dummy((width, height))
    return item_box()


def item_box() -> Rect:
    """Where the last item is, such as a button to draw a sprite on."""
    first = imgui.get_item_rect_min()
    last = imgui.get_item_rect_max()
    return Rect(first.x, first.y, last.x, last.y)


def _density() -> float:
    return imgui.get_io().display_framebuffer_scale.x


def _whole(zoom: float) -> float:
    return math.floor(zoom) or zoom
