"""A small scene-tree engine. `__all__` is its whole public API; every other module is private."""

import contextlib
import importlib
from typing import TYPE_CHECKING, Any

from PIL import Image

from engine.assets.folders import Folders
from engine.backend.errors import DisplayError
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
from engine.scenes.errors import ContentError, suggest
from engine.scenes.node_types import NodeTypes
from engine.scenes.origin import is_connected, is_written_with, last_written
from engine.scenes.reach import possible_nodes
from engine.scenes.upgrade import renamed

if TYPE_CHECKING:
    from engine.modules.behaviour.health import PLAYER, TARGETS, Harm, Health
    from engine.modules.behaviour.logic import ActionInput, Counter, States
    from engine.modules.behaviour.motion.curve import Points
    from engine.modules.behaviour.motion.path import FollowPath
    from engine.modules.behaviour.motion.simple import Bounds, Chase, Drift, Orbit, Oscillate, Steer
    from engine.modules.behaviour.spawner import Spawner
    from engine.modules.behaviour.speech import SpeechBox
    from engine.modules.behaviour.steps.sequence import Sequence
    from engine.modules.behaviour.tweener import Tweener
    from engine.modules.bullets.attack import ANNOUNCER, Attack
    from engine.modules.bullets.field import BulletField
    from engine.modules.bullets.gun import OWN_HITBOX
    from engine.modules.bullets.laser import LaserBeam
    from engine.modules.bullets.style import BulletStyle
    from engine.modules.editing.scene_file import SceneFile
    from engine.modules.tiles.agent import NavigationAgent
    from engine.modules.tiles.body import Barrier, Body, OnMap
    from engine.modules.tiles.grid import Grid
    from engine.modules.tiles.tile import Tile, TileSet
    from engine.modules.tiles.tile_map import TileMap
    from engine.nodes.animation import Animation
    from engine.nodes.area import Area
    from engine.nodes.audio import Music, Sound
    from engine.nodes.backdrop import ParallaxLayer, ScrollingBackground, Starfield
    from engine.nodes.button import Button, Choice
    from engine.nodes.camera import Camera
    from engine.nodes.effect import NO_EFFECT, Effect, spawn_effect
    from engine.nodes.fade import Fade
    from engine.nodes.label import FloatingText, Label
    from engine.nodes.menu import Menu
    from engine.nodes.panel import Bar, ColorRect, Panel
    from engine.nodes.particles import Particles
    from engine.nodes.sprite import AnimatedSprite, Sprite
    from engine.nodes.timer import Timer
    from engine.scenes.library import Library

# Imported on first use, so that a menu waits for neither numpy nor nodes that it does not have.
_LATE = {
    "nodes.animation": "Animation",
    "nodes.area": "Area",
    "nodes.audio": "Music Sound",
    "nodes.backdrop": "ParallaxLayer ScrollingBackground Starfield",
    # Sequence comes by way of Attack, so that the family of steps is whole.
    "modules.bullets.attack": "ANNOUNCER Attack Sequence",
    "modules.bullets.field": "BulletField",
    "modules.bullets.gun": "OWN_HITBOX",
    "modules.bullets.laser": "LaserBeam",
    "modules.bullets.style": "BulletStyle",
    "nodes.button": "Button Choice",
    "nodes.camera": "Camera",
    "nodes.effect": "NO_EFFECT Effect spawn_effect",
    "nodes.fade": "Fade",
    "modules.behaviour.health": "PLAYER TARGETS Harm Health",
    "nodes.label": "FloatingText Label",
    "modules.behaviour.logic": "ActionInput Counter States",
    "nodes.menu": "Menu",
    "modules.behaviour.motion.curve": "Points",
    "modules.behaviour.motion.path": "FollowPath",
    "modules.behaviour.motion.simple": "Bounds Chase Drift Orbit Oscillate Steer",
    "nodes.panel": "Bar ColorRect Panel",
    "nodes.particles": "Particles",
    "modules.behaviour.spawner": "Spawner",
    "modules.behaviour.speech": "SpeechBox",
    "nodes.sprite": "AnimatedSprite Sprite",
    "modules.tiles.agent": "NavigationAgent",
    "modules.tiles.body": "Barrier Body OnMap",
    "modules.tiles.grid": "Grid",
    "modules.tiles.tile": "Tile TileSet",
    "modules.tiles.tile_map": "TileMap",
    "nodes.timer": "Timer",
    "modules.behaviour.tweener": "Tweener",
    "modules.editing.scene_file": "SceneFile",
    "scenes.library": "Library",
}
_MODULES = {name: f"engine.{module}" for module, names in _LATE.items() for name in names.split()}

__all__ = [
    "ANNOUNCER",
    "BLACK",
    "EPSILON",
    "MENU_BINDINGS",
    "NO_EFFECT",
    "OWN_HITBOX",
    "PLAYER",
    "SCREEN",
    "TARGETS",
    "TICK",
    "TICKS_PER_SECOND",
    "WHITE",
    "ZERO",
    "ActionInput",
    "AnimatedSprite",
    "Animation",
    "Area",
    "Attack",
    "Bar",
    "Barrier",
    "Body",
    "Boost",
    "Bounds",
    "BulletField",
    "BulletStyle",
    "Button",
    "Camera",
    "Canvas",
    "CanvasLayer",
    "Chase",
    "Child",
    "Choice",
    "Color",
    "ColorRect",
    "Command",
    "ContentError",
    "Count",
    "Counter",
    "DisplayError",
    "Drift",
    "Effect",
    "Event",
    "Fade",
    "Flaw",
    "FloatingText",
    "Folders",
    "FollowPath",
    "FontName",
    "Fraction",
    "Grid",
    "Harm",
    "Health",
    "InputEvent",
    "Label",
    "LaserBeam",
    "LevelName",
    "Library",
    "Menu",
    "Music",
    "MusicName",
    "NavigationAgent",
    "Node",
    "Node2D",
    "NodeNotFound",
    "NodeTypes",
    "NonNegative",
    "OnMap",
    "Orbit",
    "Oscillate",
    "PackedScene",
    "Panel",
    "ParallaxLayer",
    "Particles",
    "Place",
    "Points",
    "Positive",
    "ProcessMode",
    "Range",
    "Rect",
    "Rows",
    "SceneFile",
    "SceneName",
    "SceneTree",
    "ScrollingBackground",
    "Sequence",
    "Signal",
    "Size",
    "Sound",
    "SoundName",
    "Spawner",
    "SpeechBox",
    "Sprite",
    "SpriteName",
    "Starfield",
    "States",
    "Steer",
    "Tile",
    "TileMap",
    "TileSet",
    "Timer",
    "Traits",
    "Tween",
    "Tweener",
    "Vec2",
    "Whole",
    "capture",
    "checks",
    "clamp",
    "exposed",
    "is_connected",
    "is_written_with",
    "last_written",
    "play",
    "possible_nodes",
    "prop",
    "renamed",
    "required",
    "spawn_effect",
    "state",
    "suggest",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'engine' has no attribute {name!r}")
    return getattr(importlib.import_module(_MODULES[name]), name)


def play(tree: SceneTree, folders: Folders, title: str = "") -> None:
    """Show a tree in a window until it is closed. Raises DisplayError if no window can be opened."""
    from engine.backend.window import Window

    Window(tree, folders, title).run()


def capture(tree: SceneTree, folders: Folders) -> Image.Image:
    """A picture of a tree, with no window shown. Raises DisplayError if there is no OpenGL."""
    from engine.backend.offscreen import Offscreen

    with contextlib.closing(Offscreen(folders)) as screen:
        return screen.capture(tree)
