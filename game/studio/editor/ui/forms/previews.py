"""Previews of sprites, sounds, scenes, fonts and maps in the picker."""

import contextlib
import functools

from imgui_bundle import imgui

from engine.core.geometry import Rect
from engine.core.node import Node
from engine.core.node2d import Node2D
from engine.core.output import Speaker, Track
from engine.core.packed import PackedScene
from engine.core.properties import MUSIC, SOUND, SPRITE
from engine.core.tree import SceneTree
from engine.nodes.effect import Effect
from game.studio.editor.edited_scene import tree_for
from game.studio.editor.forms.offers import PickerItem, picture_of
from game.studio.editor.forms.slots import Slot
from game.studio.editor.ui import pictures, theme, widgets
from game.studio.editor.ui.app import EditorUi
from game.studio.editor.ui.forms import inputs

LISTENING_SECONDS = 10.0
EFFECT_TICKS = 8


class Previews:
    def __init__(self, ui: EditorUi) -> None:
        self._ui = ui
        self._scene: tuple[object, PackedScene[Node] | None] = (None, None)
        self._effect: tuple[PackedScene[Node], SceneTree] | None = None
        self._speaker = Speaker()
        self._heard = ""
        self._until = 0.0
        ui.each_frame.append(self._keep_playing)

    def draw(self, slot: Slot, offer: PickerItem) -> None:
        """Draw a preview in the remaining space."""
        if offer.new_type:
            widgets.hint("It is written here, and has no file of its own.")
            return
        if slot.shape.mark in (SOUND, MUSIC):
            self.listen_button(slot, offer.value, "Listen")
            imgui.same_line()
            widgets.text(offer.value, theme.DIM)
            return
        room = imgui.get_content_region_avail()
        box = pictures.room(room.x, room.y - imgui.get_text_line_height_with_spacing())
        imgui.get_window_draw_list().add_rect_filled(box[:2], box[2:], theme.packed(theme.BACK))
        caption = offer.value
        if slot.shape.mark == SPRITE:
            self.sprite(offer.value, box.grown(-4))
            width, height = self._ui.editor.canvas.sprite_size(offer.value)
            caption += f"   {width:g} x {height:g}"
        elif packed := self._picture(slot, offer.value):
            self._draw_scene(packed, box)
        else:
            caption = "It has mistakes."
        widgets.text(caption, theme.DIM)

    def sprite(self, name: str, box: Rect) -> None:
        self._ui.pictures.sprite(name, box)

    def _draw_scene(self, packed: PackedScene[Node], box: Rect) -> None:
        texture = packed.properties.get("texture")
        if isinstance(texture, str) and not issubclass(packed.kind, Node2D):
            # A style draws nothing by itself.
            self.sprite(texture, box.grown(-box.size.x / 4))
        elif issubclass(packed.kind, Effect):
            self._draw_effect(packed, box)
        else:
            self._ui.pictures.scene("picker", packed, box)

    def _draw_effect(self, packed: PackedScene[Node], box: Rect) -> None:
        """Draw an effect at double size, a moment after it starts. Before that, it shows nothing."""
        if self._effect is None or self._effect[0] is not packed:
            effect = packed.instantiate()
            assert isinstance(effect, Effect)
            tree = tree_for(self._ui.editor.content, effect)
            effect.position = tree.screen.center
            # A node in it may need a level.
            with contextlib.suppress(Exception):
                tree.add(effect)
                tree.step(EFFECT_TICKS)
            self._effect = (packed, tree)
        tree = self._effect[1]
        canvas = imgui.get_window_draw_list()
        canvas.push_clip_rect(box[:2], box[2:], True)
        self._ui.pictures.tree("effect", tree, Rect.around(box.center, tree.screen.size * 2), tree)
        canvas.pop_clip_rect()

    def listen_button(self, slot: Slot, name: str, label: str) -> None:
        is_playing = self._heard == name and slot.shape.mark == MUSIC
        if inputs.flat_button(label, "stop" if is_playing else "volume_high", "Listen", theme.ACCENT):
            self._stop()
            if not is_playing:
                self._play(name, slot.shape.mark == MUSIC)

    def _picture(self, slot: Slot, name: str) -> PackedScene[Node] | None:
        key = (slot.field.kind, name, self._ui.editor.version)
        if self._scene[0] != key:
            self._scene = (key, picture_of(self._ui.editor, slot, name))
        return self._scene[1]

    @functools.cached_property
    def _player(self) -> Node:
        """Music plays only for a node in a tree."""
        return SceneTree().add(Node())

    def _play(self, name: str, is_music: bool) -> None:
        if is_music:
            self._speaker.tracks[self._player] = Track(name, 1.0, 0.0)
        else:
            self._speaker.play(name)
        self._heard = name
        self._until = imgui.get_time() + LISTENING_SECONDS
        self._ui.wake()

    def _stop(self) -> None:
        if self._speaker.tracks:
            self._ui.devices.silence()
        self._speaker = Speaker()
        self._heard = ""

    def _keep_playing(self) -> None:
        if self._heard and imgui.get_time() >= self._until:
            self._stop()
        elif self._heard:
            self._ui.devices.sound(self._speaker, imgui.get_io().delta_time)
            self._ui.wake(0.1 if self._speaker.tracks else self._until - imgui.get_time())
