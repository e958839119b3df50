"""A Tiled map once it is read and checked. It never changes, so every copy of a node shares it."""

import dataclasses
from typing import NamedTuple

from engine.core.immutable import Immutable
from engine.modules.tiles.layers import MapLayout
from engine.scenes.errors import Location, Mistake


class Property(NamedTuple):
    """A custom property, with the type that Tiled gives it."""

    at: Location
    kind: str
    value: "str | dict[str, Property]"


class MapObject(NamedTuple):
    """An object that becomes a node, or changes one."""

    at: Location
    number: int
    name: str
    scene: str
    placing: dict[str, str | list[str] | list[list[str]]]
    """The properties that its shape and its layer give it."""
    properties: dict[str, Property]
    defaults: dict[str, Property]
    """Properties that its node need not have, such as those of its class in the project."""
    lettering: dict[str, str]
    """For a text, the properties of a Label."""
    path: dict[str, str]
    """For a polygon or a line, how a FollowPath goes along it."""
    has_class: bool = True
    """Whether it has a class in Tiled, even one that names no scene."""


# Not an attrs class, as the loader would look through it for scenes.
@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class TiledMap(Immutable):
    """Equal to another that was read from the same files."""

    name: str
    texts: tuple[tuple[str, str], ...]
    """Its own file, its tile sets and its templates, by their paths from `assets/` on."""
    images: tuple[object, ...]
    rules: int
    missing_scenes: frozenset[str]
    """The classes that name no scene."""
    layout: MapLayout = dataclasses.field(compare=False)
    objects: tuple[MapObject, ...] = dataclasses.field(compare=False)
    warnings: tuple[Mistake, ...] = dataclasses.field(compare=False)

    def __repr__(self) -> str:
        return self.name
