"""The mistakes and warnings that the editor lists, and the node that each is about."""

from typing import NamedTuple

from engine.scenes.errors import Location, Mistake
from engine.scenes.origin import origin_of
from game.studio.editor.spans import Span, node_at
from game.studio.node_index import ROOT, NodeIndex, parent_path

WARNING = "warning: "


class Problem(NamedTuple):
    """A mistake or a warning, with the node of the open scene that it is about."""

    mistake: Mistake
    node: str | None

    @property
    def is_warning(self) -> bool:
        return self.mistake.message.startswith(WARNING)

    @property
    def message(self) -> str:
        return self.mistake.message.removeprefix(WARNING)


def node_of(at: Location, scene: NodeIndex, spans: dict[str, Span] | None) -> str | None:
    """The path of the node that is written at a location. Give `spans` if that is in the open file."""
    if spans is not None:
        path = node_at(spans, at.line - 1, at.column - 1)
        while path not in scene.nodes and path != ROOT:
            path = parent_path(path)
        return path
    for path, node in reversed(scene.nodes.items()):
        if origin := origin_of(node):
            places = (value.at for value in (origin.key, *origin.values.values()))
            if any(place[:2] == at[:2] for place in places):
                return path
    return None
