"""Random values and scenes that fit their declared types, for the fuzzer."""

import random
from collections.abc import Callable
from typing import Annotated, Any, get_args, get_origin

from engine import Color, Node, PackedScene, Rect, Vec2
from engine.assets.folders import SCENE_SUFFIXES
from engine.core.orders import parameters_of
from engine.core.properties import Asset, Lines, Link, Range, choices_of, is_optional, properties_of
from engine.core.signals import signals_of
from engine.scenes.converter import is_family, is_record, missing
from engine.scenes.node_types import exposed_methods
from game import Content

NUMBERS = (0, 1, 1, 2, 3, -1, 0.5, 0.01, 1e-9, 7, 60, 320, -400, 1000, 1e6, 1e12, -1e12)
TEXTS = ("", " ", "a", "007", "é→", "x" * 300, "two\nlines", "../up", "%", "nan", "1,5")


class Inventor:
    """Makes up YAML values that fit a declared type, so that cases get past the loader and into play."""

    def __init__(self, content: Content, rng: random.Random, numbers: tuple[float, ...] = NUMBERS) -> None:
        self.content = content
        self.rng = rng
        self.numbers = numbers

    def value(self, kind: Any, bounds: Range = Range()) -> Any:  # noqa: B008
        pick = self.rng.choice
        origin = get_origin(kind)
        arguments = get_args(kind)
        if origin is Annotated:
            return self._annotated(arguments[0], arguments[-1])
        if is_optional(kind):
            return self.value(arguments[0])
        if choices := choices_of(kind):
            return pick(list(choices))
        if kind in (int, float):
            return pick([each for each in self._within(bounds) if kind is float or each == int(each)])
        if origin in (tuple, list):
            count = self.rng.randint(int(bounds.least or 0), int(bounds.least or 0) + 2)
            kinds = arguments if origin is tuple and ... not in arguments else arguments[:1] * count
            return [self.value(each) for each in kinds]
        if origin is dict:
            return {pick("a#."): self.value(arguments[1])}
        if origin is PackedScene:
            nodes = self.content.library.types.all().values()
            return self.node(pick([each for each in nodes if issubclass(each, arguments[0])]))
        if is_family(kind):
            name, member = pick(list(kind.members.items()))
            first, *rest = properties_of(member).values()
            return {name: self.properties(member) if rest else self.value(first.type)}
        if is_record(kind):
            return self.properties(kind)
        if kind is Vec2:
            return [self.value(float, bounds), self.value(float, bounds)]
        if kind is Rect:
            low, high = sorted(self.rng.sample(sorted(set(self.numbers)), 2))
            return [low, low, high, high]
        return pick({bool: (True, False), Color: ("red", "#00000000")}.get(kind, TEXTS))

    def _annotated(self, base: Any, mark: object) -> Any:
        pick = self.rng.choice
        folders = self.content.folders
        if isinstance(mark, Asset):
            return pick(folders.names(mark.folder, *mark.suffixes) or [""])
        if isinstance(mark, Link):
            return pick(folders.names(mark.folder, *SCENE_SUFFIXES))
        if isinstance(mark, Lines):
            return ["".join(self.rng.choices(pick(("?", ".B", "#.")), k=pick((1, 3, 9))))] * pick((1, 3))
        return self.value(base, mark) if isinstance(mark, Range) else self.value(base)

    def _within(self, bounds: Range) -> list[float]:
        least, most, above = bounds
        return [
            each
            for each in (*self.numbers, *([] if least is None else [least]))
            if (least is None or each >= least)
            and (most is None or each <= most)
            and (above is None or each > above)
        ]

    def properties(self, kind: type, max_count: int = 2) -> dict[str, Any]:
        fields = properties_of(kind)
        names = [*missing(kind, ()), *self.rng.sample(list(fields), min(max_count, len(fields)))]
        return {name: self.value(fields[name].type) for name in names}

    def node(self, kind: type[Node], max_count: int = 2) -> dict[str, Any]:
        return {"type": kind.__name__, **self.properties(kind, max_count)}

    def arguments(self, method: Callable[..., Any]) -> dict[str, Any]:
        return {name: self.value(each.annotation) for name, each in parameters_of(method).items()}

    def variation(self, key: str) -> dict[str, Any]:
        """A scene that inherits from another, with nodes changed, removed, added and wired anew."""
        pick = self.rng.choice
        nodes = list(self.content.library.load(key).instantiate().walk())
        scene: dict[str, Any] = {"scene": key, "children": {}, "connections": []}
        scene["children"]["Pulse"] = {"type": "Timer", "wait_time": pick((0.01, 0.4)), "autostart": True}
        for number in range(pick((1, 2, 3))):
            # By type first, or labels and sounds would crowd out the nodes that have rules.
            kind = pick(list(dict.fromkeys(map(type, nodes))))
            node = pick([each for each in nodes if type(each) is kind])
            change = pick("ssaww-")
            override = scene
            for name in node.node_path.split("/")[1:] if change != "w" else ():
                override = override.setdefault("children", {}).setdefault(name, {})
            if change == "s":
                override.update(self.properties(kind))
            elif change == "a":
                added = self.node(pick(list(self.content.library.types.all().values())))
                override.setdefault("children", {})[f"Added{number}"] = added
            elif change == "w":
                signals = [f"{_path(each)}.{name}" for each in nodes for name in signals_of(type(each))]
                name, method = pick(list(exposed_methods(kind).items()))
                signal = pick([*signals, *["Pulse.timeout"] * (len(signals) + 1)])
                wire = {"signal": signal, "to": f"{_path(node)}.{name}", "args": self.arguments(method)}
                scene["connections"].append({**wire, "deferred": pick((False, False, True))})
            elif node.parent is not None:
                override["remove"] = True
        return scene


def _path(node: Node) -> str:
    return node.node_path.partition("/")[2]
