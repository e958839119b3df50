"""A scene for each node type in which it has something to do, and other values for its properties."""

import collections
import enum
import functools
from typing import Annotated, Literal, get_args, get_origin

import attrs

from engine import Color, ColorRect, Label, Node2D, PackedScene, Rect, Vec2, possible_nodes
from engine.core.paths import needs_of
from engine.core.properties import Asset, Link, Range, Vocabulary, properties_of
from engine.scenes.converter import is_optional
from tools.games import GAMES, shipped_content

CONTENT = shipped_content()
KINDS = CONTENT.library.types.all()

# The node under test goes under `Host`, or under `Map` if it needs one.
STAGE = """
type: Level
children:
  Map:
    type: TileMap
    tile_set: haunt/tiles
    rows: ["......", "......", "......"]
    children:
      Hero:
        type: Body
        groups: [player]
        position: [40, 24]
        children: {Health: {type: Health, hits: 99}, Walk: {type: Drift, velocity: [20, 0]}}
  Host: {type: Area, position: [44, 28], children: {Mark: {type: ColorRect}}}
"""
ANY = Range()
DOT = "{type: ColorRect}"
BUSY = {
    "Sprite": "texture: haunt/grandma, frames: 4, rows: 4, row: 1, frame: 1",
    "AnimatedSprite": "texture: haunt/grandma, frames: 4, rows: 4, fps: 30",
    "Area": "detects: [player]",
    "Button": "text: Words, icon: haunt/grandma, frames: 4",
    "Camera": "follow: ../../Map/Hero",
    "Effect": "lifetime: 0.3",
    "Fade": "amount: 0.5",
    "Label": "text: Some words",
    "Menu": "children: {A: {type: Button, hint: Some words}, B: {type: Button}}",
    "Music": "music: haunt",
    "Particles": "emitting: true, count: 2",
    "ParallaxLayer": "texture: fx/glow",
    "ScrollingBackground": "texture: fx/glow, size: [40, 40]",
    "Sound": "sound: ui/move",
    "Starfield": "count: 4",
    "Timer": "autostart: true, wait_time: 0.3",
    "Bounds": "rect: [0, 0, 50, 50]",
    "Chase": "speed: 5",
    "Counter": "value: 2, goal: 1",
    "Drift": "velocity: [30, 0]",
    "FollowPath": "points: [[0, 0], [10, 10]]",
    "Harm": "interval: 0.2",
    "Sequence": "steps: [{wait: 0.2}]",
    "Spawner": f"spawns: {DOT}, interval: 0.3",
    "States": f"children: {{A: {DOT}, B: {{type: Label}}}}",
    "Tweener": "move_by: [9, 9], to_opacity: 0.5, seconds: 0.3",
    "Attack": "steps: [{aimed: {count: 1}}, {wait: 0.1}]",
    "TileMap": 'tile_set: haunt/tiles, rows: ["#."]',
    "Formation": "layout: [RG], position: [320, 60]",
}
"""Properties for the types that do little by default, or whose shipped nodes are large or need a game."""

OTHER = {
    ("Camera", "follow"): "../Mark",
    ("Camera", "limit_to"): "../../Map",
    ("Sequence", "steps"): "[{wait: 0.1}]",
    ("Attack", "steps"): "[{ring: {count: 3}}, {wait: 0.1}]",
    ("Spawner", "spawns"): "{type: Label, text: Other}",
    ("Spawner", "one_of"): "[{type: Label, text: Other}]",
    ("Spawner", "weights"): "[1, 99], one_of: [{type: Node}, {type: Node}]",
    ("Counter", "counts"): "player",
    ("Counter", "value"): "1",
    ("Counter", "goal"): "2",
    ("TileMap", "rows"): '[".#."], tile_set: haunt/tiles',
}
"""The values to set, where a property's type does not tell a good one."""
CONTEXT = {
    ("Camera", "position"): {"follow": ""},
    ("Spawner", "weights"): {"one_of": (PackedScene(Label), PackedScene(ColorRect)), "weights": (99.0, 1.0)},
    ("SaltLine", "process_mode"): {"size": Vec2(200, 8)},
    ("Formation", "cluster"): {"layout": ("??????", "??????")},
    ("Chase", "heading"): {"turn": 10.0},
    **{("Enemy", color): {"color": color} for color in ("red", "green", "yellow")},
}
"""What a specimen needs for one property to matter."""


@functools.cache
def shipped():
    """The scenes of the shipped nodes of each class."""
    levels = (f"levels/{game}" for game in GAMES)
    scenes = (f"scenes/{name}" for name in CONTENT.folders.names("scenes", ".yaml"))
    found = collections.defaultdict(dict)
    for key in (*levels, *scenes):
        # Not `load`, whose checks take seconds.
        for node in possible_nodes(CONTENT.library._entry(key).packed.instantiate()):
            if node.packed is not None:
                found[type(node)].setdefault(id(node.packed), node.packed)
    return {kind: list(each.values()) for kind, each in found.items()}


@functools.cache
def specimen(name):
    kind = KINDS[name]
    if name in BUSY:
        packed = written(name, BUSY[name])
    elif kind.__module__.startswith("engine.") or kind not in shipped():
        packed = PackedScene(kind, required_values(kind))
    else:
        packed = shipped()[kind][0]
    needed = {need.path.split("/")[0] for need in needs_of(kind)}
    if name not in BUSY and not needed and not issubclass(kind, KINDS["Boss"]):
        packed = attrs.evolve(packed, children={}, wires=())
    if issubclass(kind, Node2D) or name == "CanvasLayer":
        marks = {
            f"Mark{y}": PackedScene(ColorRect, {"position": Vec2(3, y), "size": Vec2(y, y)}) for y in (9, 5)
        }
        if name != "States":
            packed = attrs.evolve(packed, children={**packed.children, **marks})
    return packed


def required_values(kind):
    fields = properties_of(kind).values()
    return {
        field.name: next(values_of(field.type, None)) for field in fields if field.default is attrs.NOTHING
    }


@functools.cache
def stage():
    return CONTENT.library.parse(STAGE)


def other_values(name, property_name, own):
    """Up to two values that differ from the specimen's own."""
    kind = KINDS[name]
    if (text := OTHER.get((name, property_name))) is not None:
        return [written(name, f"{property_name}: {text}").properties[property_name]]
    seen = (each.properties.get(property_name, own) for each in shipped().get(kind, ()))
    found = []
    for value in (*values_of(properties_of(kind)[property_name].type, own), *seen):
        if value != own and value not in found:
            found.append(value)
    return found[:2]


def written(name, properties):
    text = STAGE.replace("children: {Mark:", f"children: {{It: {{type: {name}, {properties}}}, Mark:")
    return CONTENT.library.parse(text).children["Host"].children["It"]


NAMES = {
    "sprites": ("fx/spark", "ui/heart"),
    "sounds": ("ui/back",),
    "music": ("barrage_calm",),
    "levels": ("levels/haunt",),
    "campaigns": ("campaigns/haunt_nights",),
    "an action": ("left",),
    "an option": ("music_volume",),
}


def values_of(kind, own, limits=ANY):
    if is_optional(kind):
        yield from values_of(get_args(kind)[0], own, limits)
    elif get_origin(kind) is Annotated:
        base, *_, mark = get_args(kind)
        if isinstance(mark, Asset | Link | Vocabulary):
            yield from NAMES.get(mark[0], ())
        else:
            yield from values_of(base, own, mark if isinstance(mark, Range) else limits)
    elif get_origin(kind) is Literal:
        yield from get_args(kind)
    elif isinstance(kind, enum.EnumType):
        yield from reversed(kind)
    elif kind is bool:
        yield from (True, False)
    elif kind in (int, float):
        for number in (own / 2, own * 2 + 1) if own else (1, 0.2, 30):
            number = kind(number)
            if is_within(number, limits):
                yield number
    elif kind is Vec2:
        yield (own or Vec2(0, 0)) + (7, 5)
    elif kind is Rect:
        yield Rect(10, 10, 300, 200)
    elif kind is Color:
        yield from map(Color.parse, ("red", "blue"))
    elif kind is str:
        yield "other"
    elif get_origin(kind) is tuple and get_args(kind)[-1] is ...:
        for item in values_of(get_args(kind)[0], None):
            yield (*(own or ()), item)
    elif get_origin(kind) is PackedScene:
        yield from shipped().get(get_args(kind)[0], ())[:2]


def is_within(number, limits):
    least, most, above = limits
    return (
        (least is None or number >= least)
        and (most is None or number <= most)
        and (above is None or number > above)
    )
