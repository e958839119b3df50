"""A map's objects as the `children:` that a scene file would have written for them."""

import contextlib
import re
from collections import abc
from collections.abc import Callable

from engine.core.geometry import Vec2
from engine.core.node import Node
from engine.core.packed import PackedScene
from engine.core.paths import with_article
from engine.core.properties import bare_type, properties_of
from engine.modules.tiles.maps.tiled_map import MapObject, TiledMap
from engine.modules.tiles.maps.values import Values
from engine.nodes.label import Label
from engine.scenes.document import Document, Mapping, Value
from engine.scenes.errors import ContentError, Mistakes, closest, did_you_mean, error, quoted
from engine.scenes.origin import Broken

Packed = PackedScene[Node]
NO_CLASS = "this object has no class, so it does nothing"
NO_CLASS_ADVICE = "; give it the name of a scene as its class, make it or its layer `solid`, or hide it"


def _takes_points(kind: type) -> bool:
    """The `points` of a Health are a score."""
    field = properties_of(kind).get("points")
    return field is not None and bare_type(field.type) is not int


class Children:
    """`inherited` are the children that the node has already, which objects may move and change."""

    def __init__(
        self,
        owner: Document,
        inherited: abc.Mapping[str, Packed],
        include: Callable[[Value], Packed],
        mistakes: Mistakes,
    ) -> None:
        self._values = Values()
        self._values.owner = owner
        # The sprites that objects name then count as that scene's, for its limit and its replays.
        self._values.text = owner.text
        self._at = owner.locate(0, 0)
        self._inherited = inherited
        self._include = include
        self._mistakes = mistakes
        self._scenes: dict[str, Packed] = {}

    def of(self, tiled: TiledMap) -> Mapping:
        named: dict[str, MapObject] = {}
        written = {each.name for each in tiled.objects}
        warned = set()
        for each in tiled.objects:
            if each.scene or each.lettering or (each.name in self._inherited and each.name not in named):
                named[self._name_for(each, named, written)] = each
            elif "visible" not in each.placing and not each.has_class:
                meant = closest(each.name, self._inherited.keys() - named.keys())
                advice = did_you_mean(meant) or NO_CLASS_ADVICE
                if (each.name, advice) not in warned:
                    warned.add((each.name, advice))
                    self._mistakes.warn(each.at, f"{NO_CLASS}{advice}")
        self._values.paths = {str(each.number): f"../{name}" for name, each in named.items()}
        nodes: dict[str, Value] = {name: self._node(name, each) for name, each in named.items()}
        return self._values.mapping(nodes, self._at)

    def _scene_of(self, each: MapObject) -> Packed:
        if not each.scene:
            return PackedScene(Label) if each.lettering else self._inherited[each.name]
        if each.scene not in self._scenes:
            self._scenes[each.scene] = PackedScene(Broken)
            # The builder reports the error when it includes the same scene.
            with contextlib.suppress(ContentError):
                self._scenes[each.scene] = self._include(self._values.scalar(each.scene, each.at))
        return self._scenes[each.scene]

    def _name_for(self, each: MapObject, named: dict[str, MapObject], written: set[str]) -> str:
        own = re.sub("[./%]", "_", each.name)
        if own and own not in named:
            return own
        stem = own or re.sub(r"[\W_]", "", each.scene.rpartition("/")[2].title()) or "Text"
        # The first `x/hero` with no name is the inherited `Hero` or `Hero1`.
        for name in () if each.name else (stem, f"{stem}1"):
            is_free = name in self._inherited and name not in named and name not in written
            if is_free and self._inherited[name].kind is self._scene_of(each).kind:
                return name
        name = f"{stem}{each.number}"
        while name in named or name in written or name in self._inherited:
            name = f"{name}_{len(named)}"
        return name

    def _node(self, name: str, each: MapObject) -> Mapping:
        values = self._values
        kind = self._scene_of(each).kind
        fields = properties_of(kind)
        items: dict[str, Value] = {}
        if name not in self._inherited and not each.scene:
            items["type"] = values.scalar("Label", each.at)
        elif name not in self._inherited:
            items["scene"] = values.scalar(each.scene, each.at)
        elif kind is not (other := self._inherited[name].kind) and other is not Broken:
            own = quoted(each.scene) if each.scene else "a text"
            problem = f"{quoted(name)} is already {with_article(other)}, which {own} is not"
            self._mistakes.add(each.at, f"{problem}; change this object's name or its class")
            return values.mapping({}, each.at)
        for key, value in each.placing.items():
            if key == "points" and not _takes_points(kind) and kind is not Broken:
                with self._mistakes:
                    items["children"] = self._path(each, values.plain(value, each.at))
            elif key in fields and (key != "size" or bare_type(fields[key].type) is Vec2):
                items[key] = values.plain(value, each.at)
        for key, text in each.lettering.items():
            if issubclass(kind, Label) or (key == "text" and key in fields):
                items[key] = values.scalar(text, each.at)
        for key, given in each.defaults.items():
            if key not in fields and kind is not Broken:
                self._mistakes.warn(
                    given.at, f"{quoted(key)} does nothing: {kind.__name__} has no such property"
                )
        defaults = {key: given for key, given in each.defaults.items() if key in fields}
        for key, given in {**defaults, **each.properties}.items():
            with self._mistakes:
                if key in ("type", "scene"):
                    raise error(given.at, f"`{key}` cannot be a property; an object's class names its scene")
                items[key] = values.of(given, fields[key].type if key in fields else None)
        return values.mapping(items, each.at)

    def _way(self, each: MapObject, follower: Packed) -> dict[str, Value]:
        """Follow a path as it is drawn, unless the follower's scene says otherwise."""
        unset = properties_of(follower.kind).keys() - follower.properties.keys()
        return {key: self._values.scalar(text, each.at) for key, text in each.path.items() if key in unset}

    def _path(self, each: MapObject, points: Value) -> Mapping:
        """Give a polygon or a line to the first child that has `points`, such as a FollowPath."""
        for name, child in self._scene_of(each).children.items():
            if _takes_points(child.kind):
                items = {"points": points, **self._way(each, child)}
                return self._values.mapping({name: self._values.mapping(items, each.at)}, each.at)
        problem = "neither this object's scene nor a child of it takes `points`"
        raise error(each.at, f"{problem}; draw it as a point or a rectangle, not as a polygon or a line")
