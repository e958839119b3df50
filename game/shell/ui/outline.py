"""What a menu says of a campaign, read from its file alone: loading every stage would stall the page."""

from typing import NamedTuple

from engine import Node
from engine.assets import limits
from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES, OutsideFolders
from engine.scenes.document import Mapping, Scalar, Sequence, Value
from game.shell.manifest import Game
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.content import Content
from game.shell.run.run import game_of

STAGE_WORD = "stage"


class Outline(NamedTuple):
    game: Game
    kind: type[Node]
    """That of its first stage."""
    stage_count: int
    stage_word: str
    has_endless: bool
    has_upgrades: bool


def outline_of(content: Content, name: str) -> Outline | None:
    """None if the scene is no campaign. It raises ContentError only for the mistakes that it meets."""
    return skimmed(content, name) or loaded(content, name)


def loaded(content: Content, name: str) -> Outline | None:
    campaign = content.library.load(name).instantiate()
    if not isinstance(campaign, Campaign):
        return None
    return Outline(
        game_of(content, name),
        campaign.stages[0].level.kind,
        campaign.stage_count,
        campaign.stage_word,
        campaign.endless is not None,
        bool(campaign.upgrades),
    )


def skimmed(content: Content, name: str) -> Outline | None:
    """None where only the loader can tell, as for a campaign that inherits from another."""
    _, root = _file(content, name)
    parts = root.get("parts")
    if _text(root.get("type")) != "Campaign" or not isinstance(parts, Sequence):
        return None
    written = [part.values for part in parts.items if isinstance(part, Mapping)]
    stages = [part["stage"] for part in written if "stage" in part]
    kind = _kind_of(content, stages[0]) if stages else None
    game = content.catalog.games.get(getattr(kind, "game", ""))
    if kind is None or game is None:
        return None
    upgrades = root.get("upgrades")
    return Outline(
        game,
        kind,
        len(stages),
        _text(root.get("stage_word")) or STAGE_WORD,
        any("endless" in part for part in written),
        isinstance(upgrades, Mapping) and bool(upgrades.values),
    )


def _kind_of(content: Content, stage: Value) -> type[Node] | None:
    key = ""
    values = stage.values if isinstance(stage, Mapping) else {"scene": stage}
    for _ in range(limits.INCLUDES):
        if kind := _text(values.get("type")):
            return content.library.types.find(kind, content.catalog.of_scene(key))
        if not (base := _text(values.get("scene"))):
            break
        key, values = _file(content, base)
    return None


def _file(content: Content, scene: str) -> tuple[str, dict[str, Value]]:
    """A scene's key, and what is written at its root; nothing if there is no such file."""
    folder, _, rest = scene.partition("/")
    places = [(folder, rest)] if folder in SCENE_FOLDERS and rest else []
    for folder, name in (*places, *((folder, scene) for folder in SCENE_FOLDERS)):
        try:
            path = content.folders.find(folder, name, *SCENE_SUFFIXES)
        except OutsideFolders:
            break
        if path is not None:
            root = content.library.document(path).root
            return f"{folder}/{name}", root.values if isinstance(root, Mapping) else {}
    return "", {}


def _text(value: Value | None) -> str:
    return value.text if isinstance(value, Scalar) else ""
