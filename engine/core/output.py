"""What a tree asks of whoever presents it, as plain data. None of it changes play."""

from collections import deque
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

import attrs

from engine.core.color import Color
from engine.core.geometry import Rect, Vec2, clamp
from engine.core.node import Node
from engine.core.node2d import CanvasLayer

if TYPE_CHECKING:
    from engine.assets.folders import Folders
    from engine.core.tree import SceneTree

Chore = Iterator["str | SceneTree | None"]
"""Slow work in short steps. A step may yield a sprite to have it read, or a tree to have it drawn unseen."""

PANNING = 0.8
"""How far a sound at the canvas's edge is panned by default. Some of it still reaches the other ear."""


class SoundRequest(NamedTuple):
    node: Node | None
    sound: str
    volume: float
    pitch: float
    pan: float = 0.0
    """From -1, the left, to 1."""


class Track(NamedTuple):
    music: str
    volume: float
    fade: float
    loop_start: float | None = None
    loop_end: float | None = None
    intensity: float = 0.0


class Speaker:
    """Sounds waiting to be played, and the music that nodes want. The last track requested plays."""

    def __init__(self) -> None:
        # Bounded, as nothing empties it when there is no window.
        self.effects: deque[SoundRequest] = deque(maxlen=32)
        """The sounds that have been requested and not yet played."""
        self.tracks: dict[Node, Track] = {}
        """Internal: the music that each node has requested."""
        self.effects_volume = 1.0
        """The volume of sounds, from 0 to 1."""
        self.music_volume = 1.0
        """The volume of music, from 0 to 1."""

    def play(
        self, sound: str, volume: float = 1.0, pitch: float = 1.0, node: Node | None = None, pan: float = 0.0
    ) -> None:
        """With a node, the sound pauses and ends with it; without, it plays to its end.

        `pan` goes from -1, the left, to 1.
        """
        self.effects.append(SoundRequest(node, sound, volume, pitch, clamp(pan, -1.0, 1.0)))


def pan_of(node: Node, point: Vec2) -> float:
    """Where a point on a node's layer is on the canvas: -1 at its left edge or beyond, and 1 at its right."""
    layer: Node | None = node
    while layer is not None and not isinstance(layer, CanvasLayer):
        layer = layer.parent
    view = node.tree.screen if layer is not None and layer.layer > 0 else node.tree.view
    return clamp(2 * (point.x - view.center.x) / view.size.x, -1.0, 1.0)


def is_audible(node: Node) -> bool:
    """Sounds pause with their node, and with the node that hosts its tree."""
    return node.can_process and (node.tree.host is None or is_audible(node.tree.host))


class KeyCap(NamedTuple):
    """A key that is named for its position on a US keyboard, as the player's own layout has it."""

    text: str = ""
    """What it types, if that is something else."""
    typed_names: tuple[str, ...] = ()
    """Internal: its names where keys are known by what they type."""


@attrs.define
class WindowStatus:
    """What the window reports to its tree."""

    size: tuple[int, int] = (1280, 720)
    """In pixels."""
    frame_seconds: float = 0.0
    """The average cost of the last few frames."""
    key_caps: Mapping[str, KeyCap] = attrs.field(factory=dict)
    """The keyboard's layout."""
    dropped: deque[Path] = attrs.field(factory=lambda: deque(maxlen=100))
    """The files that were dropped on the window, until a node takes them."""

    def between(self, point: Vec2, source: Rect, target: Rect) -> Vec2:
        """Convert a point from one canvas to another. Each is centred in the window, as large as fits."""
        if source == target:
            return point
        width, height = (max(side, 1) for side in self.size)
        source_scale, target_scale = (
            min(width / each.size.x, height / each.size.y) for each in (source, target)
        )
        return target.center + (point - source.center) * (source_scale / target_scale)


@attrs.define
class RenderHints:
    """What a program with menus and screens tells the window about the current screen."""

    activity: Literal["high", "low", "idle"] = "high"
    """`low` is drawn at half the frame rate, and `idle` at a quarter."""
    folders: "Folders | None" = None
    """If set, sprites and sounds come from these, and not from the window's own."""
    asset_version: int = 0
    """Raise it to have sprites and sounds read again."""
    chores: deque[Chore] | None = None
    """What the window does between frames. None unless a window is running."""


@attrs.define
class Display:
    """How the player wants a tree to be shown. A tree inside another shares it."""

    fullscreen: bool = False
    """Whether the window fills the screen."""
    speed: float = 1.0
    """Game time per second of real time."""
    shake: float = 1.0
    """How much the camera shakes, from 0 to 1."""
    reduced_flashes: bool = False
    """Whether nodes should tone down flashes."""
    recolor: Mapping[Color, Color] = attrs.field(factory=dict)
    """Colours to replace in every sprite, as for colour blindness."""
    should_close: bool = False
    """Set it to close the window."""
    to_clipboard: str | None = None
    """Set it to put a text on the system's clipboard. The window then makes it None again."""
    window: WindowStatus = attrs.field(factory=WindowStatus)
    """What the window reports: its `size`, `frame_seconds`, `key_caps` and `dropped` files."""
    hints: RenderHints = attrs.field(factory=RenderHints)
    """For the shell: the frame rate and the assets that the current screen needs."""
