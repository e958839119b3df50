"""A small scene-tree engine. Its public API is `__all__` and `engine.tools`; all else is private."""

import contextlib
from typing import TYPE_CHECKING

from PIL import Image

from engine import modules
from engine.assets.folders import Folders
from engine.backend.errors import DisplayError
from engine.core.actions import PlayerNumber, player_action, with_strength
from engine.core.canvas import SCREEN, Canvas, Place
from engine.core.checks import Command, checks
from engine.core.color import BLACK, WHITE, Color
from engine.core.director import Boost
from engine.core.geometry import ZERO, Rect, Vec2, clamp
from engine.core.input import MENU_BINDINGS, InputEvent
from engine.core.node import Node, ProcessMode
from engine.core.node2d import CanvasLayer, Node2D
from engine.core.packed import PackedScene
from engine.core.paths import Child, NodeNotFound
from engine.core.properties import (
    ActionName,
    Count,
    Flaw,
    FontName,
    Fraction,
    LevelName,
    MusicName,
    NonNegative,
    Positive,
    Range,
    Rows,
    SceneName,
    Size,
    SoundName,
    SpriteName,
    Whole,
    exposed,
    prop,
    required,
    state,
)
from engine.core.signals import Event, Signal
from engine.core.traits import Traits
from engine.core.tree import TICK, TICKS_PER_SECOND, SceneTree
from engine.core.tween import EPSILON, Tween
from engine.nodes.animation import Animation
from engine.nodes.area import Area, Hit, can_be_hit, find_targets, hit
from engine.nodes.audio import Music, Sound
from engine.nodes.backdrop import ParallaxLayer, ScrollingBackground, Starfield
from engine.nodes.button import Button, Choice
from engine.nodes.camera import Camera
from engine.nodes.effect import NO_EFFECT, Effect
from engine.nodes.fade import Fade
from engine.nodes.label import FloatingText, Label
from engine.nodes.menu import Menu
from engine.nodes.panel import Bar, ColorRect, Panel
from engine.nodes.particles import Particles
from engine.nodes.sprite import AnimatedSprite, Sprite
from engine.nodes.timer import Timer
from engine.scenes.errors import ContentError, suggest
from engine.scenes.library import Library
from engine.scenes.node_types import NodeTypes
from engine.scenes.origin import is_connected, is_written_with, last_written
from engine.scenes.reach import possible_nodes
from engine.scenes.upgrade import defaults_below, renamed

__all__ = [
    "BLACK",
    "EPSILON",
    "MENU_BINDINGS",
    "NO_EFFECT",
    "SCREEN",
    "TICK",
    "TICKS_PER_SECOND",
    "WHITE",
    "ZERO",
    "ActionName",
    "AnimatedSprite",
    "Animation",
    "Area",
    "Bar",
    "Boost",
    "Button",
    "Camera",
    "Canvas",
    "CanvasLayer",
    "Child",
    "Choice",
    "Color",
    "ColorRect",
    "Command",
    "ContentError",
    "Count",
    "DisplayError",
    "Effect",
    "Event",
    "Fade",
    "Flaw",
    "FloatingText",
    "Folders",
    "FontName",
    "Fraction",
    "Hit",
    "InputEvent",
    "Label",
    "LevelName",
    "Library",
    "Menu",
    "Music",
    "MusicName",
    "Node",
    "Node2D",
    "NodeNotFound",
    "NodeTypes",
    "NonNegative",
    "PackedScene",
    "Panel",
    "ParallaxLayer",
    "Particles",
    "Place",
    "PlayerNumber",
    "Positive",
    "ProcessMode",
    "Range",
    "Rect",
    "Rows",
    "SceneName",
    "SceneTree",
    "ScrollingBackground",
    "Signal",
    "Size",
    "Sound",
    "SoundName",
    "Sprite",
    "SpriteName",
    "Starfield",
    "Timer",
    "Traits",
    "Tween",
    "Vec2",
    "Whole",
    "can_be_hit",
    "capture",
    "checks",
    "clamp",
    "defaults_below",
    "exposed",
    "find_targets",
    "hit",
    "is_connected",
    "is_written_with",
    "last_written",
    "play",
    "player_action",
    "possible_nodes",
    "prop",
    "renamed",
    "required",
    "state",
    "suggest",
    "with_strength",
]
if TYPE_CHECKING:
    from engine.modules import *  # noqa: F403
else:
    __all__ += modules.__all__
    __getattr__ = modules.__getattr__


def play(tree: SceneTree, folders: Folders, title: str = "") -> None:
    """Show a tree in a window until it is closed. Raises DisplayError if no window can be opened."""
    from engine.backend.window import Window

    Window(tree, folders, title).run()


def capture(tree: SceneTree, folders: Folders) -> Image.Image:
    """A picture of a tree, with no window shown. Raises DisplayError if there is no OpenGL."""
    from engine.backend.offscreen import Offscreen

    with contextlib.closing(Offscreen(folders)) as screen:
        return screen.capture(tree)
