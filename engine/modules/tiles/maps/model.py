"""A Tiled map once it is read and checked. Nothing in it changes, so every copy of a node shares it."""

import array
import dataclasses
from typing import Annotated, NamedTuple

import attrs

from engine.core.color import Color
from engine.core.geometry import Rect, Vec2
from engine.core.immutable import Immutable
from engine.core.properties import Range, prop
from engine.core.sheet import Clip, Frame
from engine.scenes.errors import Location, Mistake


@attrs.frozen(kw_only=True)
class TileTraits:
    """The custom properties of a tile that the engine reads."""

    solid: bool | None = prop(None, "Whether it stops bodies; by default, if it is `standing`.")
    standing: bool = prop(False, "Whether it is furniture, which bodies pass behind and in front of.")
    width: Annotated[int, Range(1, 16)] = prop(1, "Cells that it covers, rightward from its own.")
    height: Annotated[int, Range(1, 16)] = prop(1, "Cells that it covers, upward from its own.")
    light: Annotated[float, Range(0, 256)] = prop(0.0, "The radius of the light that it gives, in pixels.")
    light_color: Color = prop(Color.parse("orange"), "The colour of that light.")

    @property
    def is_solid(self) -> bool:
        return self.standing if self.solid is None else self.solid


class Property(NamedTuple):
    at: Location
    kind: str
    value: "str | dict[str, Property]"


class MapTile(NamedTuple):
    """A tile of a tile set, flipped as the map has it."""

    clip: Clip[Frame]
    box: Rect
    """Where it is drawn, from the bottom left corner of its cell."""
    traits: TileTraits


@attrs.frozen(kw_only=True, eq=False)
class Layer:
    """With those of its groups counted in."""

    offset: Vec2
    tint: Color
    is_visible: bool
    is_in_front: bool = False
    """Whether it lies above a layer whose objects become nodes."""


@attrs.frozen(kw_only=True, eq=False)
class TileLayer(Layer):
    width: int
    height: int
    cells: "array.array[int]"
    tiles: dict[int, MapTile]
    """By their numbers in `cells`."""


@attrs.frozen(kw_only=True, eq=False)
class ImageLayer(Layer):
    tile: MapTile
    """The whole image, from the layer's top left corner."""
    repeats: tuple[bool, bool]


class Decal(NamedTuple):
    """A tile that is placed freely. `box` is from `position`, which it is turned about."""

    tile: MapTile
    position: Vec2
    box: Rect
    rotation: float
    tint: Color

    @property
    def bounds(self) -> Rect:
        if not self.rotation:
            return self.box.moved(self.position)
        corners = (Vec2(x, y).rotated(self.rotation) for x in self.box[::2] for y in self.box[1::2])
        xs, ys = zip(*corners, strict=True)
        return Rect(min(xs), min(ys), max(xs), max(ys)).moved(self.position)


@attrs.frozen(kw_only=True, eq=False)
class DecalLayer(Layer):
    decals: tuple[Decal, ...]


class MapObject(NamedTuple):
    """An object that becomes a node, or changes one."""

    at: Location
    number: int
    name: str
    scene: str
    placing: dict[str, str | list[str] | list[list[str]]]
    """The properties that its shape and its layer give it."""
    properties: dict[str, Property]


# Not an attrs class, as the loader would look through it for scenes.
@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class TiledMap(Immutable):
    """Equal to another that was read from the same files."""

    name: str
    texts: tuple[tuple[str, str], ...]
    """Its own file, its tile sets and its templates, by their paths from `assets/` on."""
    images: tuple[object, ...]
    width: int = dataclasses.field(compare=False)
    height: int = dataclasses.field(compare=False)
    cell: tuple[int, int] = dataclasses.field(compare=False)
    order: str = dataclasses.field(compare=False)
    background: Color | None = dataclasses.field(compare=False)
    layers: tuple[Layer, ...] = dataclasses.field(compare=False)
    objects: tuple[MapObject, ...] = dataclasses.field(compare=False)
    warnings: tuple[Mistake, ...] = dataclasses.field(compare=False)

    @property
    def bounds(self) -> Rect:
        return Rect(0, 0, self.width * self.cell[0], self.height * self.cell[1])

    def __repr__(self) -> str:
        return self.name
