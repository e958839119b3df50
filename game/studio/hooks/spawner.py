"""Editor hooks for the `layout` of a Spawner."""

from pathlib import PurePath

from engine import ZERO, Node, PackedScene, Rect, Spawner, Vec2
from engine.modules.behaviour.spawner import ANY, NOTHING
from game.studio.hooks.base import Palette, Swatch, palette, preview

PLAIN_CELL = Vec2(16, 16)


@palette.register
def spawner_palette(spawner: Spawner) -> Palette:
    scenes = dict(spawner.legend)
    if spawner.spawns is not NOTHING:
        scenes.setdefault(ANY, spawner.spawns)
    swatches = [Swatch(key, _title(scene), scene) for key, scene in scenes.items()]
    if spawner.one_of and ANY not in scenes:
        swatches.append(Swatch(ANY, "one at random"))
    spacing = spawner.spacing
    if not all(spacing):
        size = _size_of(next(iter([*scenes.values(), *spawner.one_of]), NOTHING))
        spacing = Vec2(spacing.x or size.x, spacing.y or size.y)
    return Palette(
        property="layout",
        rows=tuple(row.replace(" ", ".") for row in spawner.layout),
        cell=Rect.around(ZERO, spacing),
        swatches=tuple(swatches),
        legend="legend",
        settings={"spacing": spacing},
    )


@preview.register
def preview_layout(spawner: Spawner, selected: Node) -> None:
    """Show a layout that play would fill later, or only by chance."""
    if spawner.layout and not spawner.made:
        spawner.chance = 1.0
        spawner.spawn()


def _title(scene: PackedScene[Node]) -> str:
    """The name of the file that defines it, or else its type."""
    first = scene.origin.layers[0]
    if named := scene.origin.source.values.get("scene"):
        return PurePath(named.text).name
    return PurePath(first.at.file).stem if first is first.document.root else scene.kind.__name__


def _size_of(scene: PackedScene[Node]) -> Vec2:
    """The first `size` in a scene, so that its copies lie side by side."""
    sizes = (getattr(node, "size", None) for node in scene.instantiate().walk())
    return next((size for size in sizes if isinstance(size, Vec2)), PLAIN_CELL)
