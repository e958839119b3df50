"""What a Batch keeps of each node between frames, so that a frame touches only what has changed.

A node tells its CanvasItem of each change, and that marks the way up to the root.
"""

import functools
import itertools
from typing import TYPE_CHECKING, Any

from engine.backend.frame import Part
from engine.backend.sprite_table import SpriteTable
from engine.core.canvas import Place
from engine.core.error_notes import note_node
from engine.core.node import Node
from engine.core.node2d import CanvasLayer, Node2D, reports_changes, y_of

if TYPE_CHECKING:
    from engine.backend.batch import Batch

MANY_SPRITES = 48
"""With fewer siblings than this, a table is slower than one sprite at a time."""
ANYWHERE = Place()
"""Stands for every place, by its identity. What draws nothing need not follow its parent."""


class CanvasItem:
    """Does what its node's `paint` does, from what it has kept."""

    __slots__ = (
        "children", "done_for", "draws", "has_own_paint", "has_place", "index", "inner", "is_folded",
        "is_kept", "node", "outer", "own_parts", "owner", "parent", "parts", "place", "row", "steps", "table",
    )  # fmt: skip

    def __init__(self, node: Any, owner: object) -> None:
        self.node = node
        self.owner = owner
        """Stands for the Batch that it draws on."""
        kind: Any = type(node)
        paint = _function_of(node.paint)
        self.has_place = paint is Node2D.paint and reports_changes(kind, Node2D)
        self.has_own_paint = not self.has_place and paint is not Node.paint
        self.draws = self.has_place and _function_of(node.draw) is not Node2D.draw
        if paint is CanvasLayer.paint:
            self.is_kept = reports_changes(kind, CanvasLayer)
        else:
            self.is_kept = self.draws and _function_of(node.draw) is _keepable_draw(kind)
        self.parent: CanvasItem | None = None
        self.children: list[CanvasItem] = []
        self.steps: list[CanvasItem | SpriteTable] | None = None
        """How its children are painted, or None if they must be listed again."""
        self.is_folded = False
        """Whether the `steps` above it depend on its own children."""
        self.outer: Place | None = None
        """The parent's place that `place` was worked out from, or None if the node has changed since."""
        self.place: Place | None = None
        """None while it is hidden."""
        self.inner: Place | None = None
        """The place that the node's own `paint` last gave its children."""
        self.own_parts: list[Part] | None = None
        self.parts: list[Part] = []
        """All that it and its descendants drew."""
        self.done_for: Place | None = None
        """The parent's place that `parts` is good for, or None if something must be drawn again."""
        self.row: bytes | None = None
        """Its row of a SpriteTable, but for its position and rotation."""
        self.table: SpriteTable | None = None
        """The table that last drew it, where its node's setters write those two at `index`."""
        self.index = 0

    def on_move(self) -> None:
        self.outer = None
        item: CanvasItem | None = self
        while item is not None and item.done_for is not None:
            item.done_for = None
            item = item.parent

    def on_change(self) -> None:
        self.own_parts = None
        self.row = None
        if self.table is not None:
            self.table.has_changed = True
        self.on_move()

    def on_children_change(self) -> None:
        self.steps = None
        self.row = None
        self.on_move()
        if self.is_folded and self.parent is not None:
            self.parent.on_children_change()

    def paint(self, batch: "Batch", outer: Place) -> None:
        node = self.node
        start = len(batch.parts)
        self.done_for = outer
        try:
            if self.has_own_paint or batch.observer is not None:
                if batch.observer is not None or not (self.is_kept and node._is_still()):
                    self.done_for = None
                node.paint(batch, outer)
            else:
                if outer is not self.outer:
                    self.outer = outer
                    place = outer if not self.has_place else node._place_in(outer) if node.visible else None
                    # An equal place stays the same object, which is all that the children look at.
                    if place != self.place:
                        self.place = place
                        self.own_parts = None
                place = self.place
                if place is not None:
                    if self.own_parts is not None:
                        batch.parts += self.own_parts
                    elif self.is_kept:
                        self._draw_to_keep(batch, place)
                    elif self.draws:
                        self.done_for = None
                        batch.place = place
                        node.draw(batch)
                    if node._children:
                        self.paint_children(batch, place)
        except Exception as error:
            self.done_for = None
            note_node(error, node)
            raise
        if self.done_for is not None:
            self.parts = batch.parts[start:]
            if not self.parts and outer.tint.a:
                self.done_for = ANYWHERE

    def _draw_to_keep(self, batch: "Batch", place: Place) -> None:
        start = len(batch.parts)
        screen_fills = len(batch.screen_fills)
        batch.place = place
        self.node.draw(batch)
        if self.node._is_still() and len(batch.screen_fills) == screen_fills:
            self.own_parts = batch.parts[start:]
        else:
            self.done_for = None

    def paint_children(self, batch: "Batch", place: Place) -> None:
        steps = self.steps if self.steps is not None else self.list_children()
        is_sorted = isinstance(self.node, Node2D) and self.node.y_sort
        if is_sorted and len(steps) > 1:
            steps = [*sorted(self.children, key=_y_of)]
        for step in steps:
            done_for = step.done_for if batch.observer is None else None
            if done_for is ANYWHERE:
                continue
            if isinstance(step, SpriteTable):
                self.done_for = None
                if batch.observer is not None or not step.paint(batch, place, is_sorted):
                    for item in sorted(step.items, key=_y_of) if is_sorted else step.items:
                        item.paint(batch, place)
            elif done_for is place:
                batch.parts += step.parts
            else:
                step.paint(batch, place)
                if step.done_for is None:
                    self.done_for = None

    def list_children(self) -> list["CanvasItem | SpriteTable"]:
        self.children = [item_of(child, self.owner) for child in self.node._children.values()]
        shown = []
        for item in self.children:
            if item.parent is not self:
                item.on_change()
                item.parent = self
            # Timers, sounds and their like are left out.
            item.is_folded = not (item.has_place or item.has_own_paint or item.node._children)
            if not item.is_folded:
                shown.append(item)
        steps: list[CanvasItem | SpriteTable] = [*shown]
        if len(shown) >= MANY_SPRITES:
            steps = []
            for fit, group in itertools.groupby(shown, lambda item: item.has_place and item.fits_table()):
                items = list(group)
                steps += [SpriteTable(items)] if fit and len(items) >= MANY_SPRITES else items
        self.steps = steps
        return steps

    def fits_table(self) -> bool:
        """Whether it and all below it are plain sprites, or draw nothing."""
        if self.has_own_paint or (self.draws and not (self.is_kept and self.node._is_sprite)):
            return False
        if self.steps is None:
            self.list_children()
        return all(map(CanvasItem.fits_table, self.children))


def item_of(node: Node, owner: object) -> CanvasItem:
    """A node reports to one item, so a Batch that draws it takes it from any other."""
    item: CanvasItem | None = node._canvas_item
    if item is None or item.owner is not owner:
        if item is not None and item.parent is not None:
            item.parent.on_children_change()
        item = node._canvas_item = CanvasItem(node, owner)
    return item


def _y_of(item: CanvasItem) -> float:
    return item.node.position[1] if item.has_place else y_of(item.node)


def _function_of(method: object) -> object:
    """None for one that was put on the node itself, as the editor does."""
    return getattr(method, "__func__", None)


@functools.lru_cache(maxsize=1024)
def _keepable_draw(kind: Any) -> object:
    """The `draw` that its `drawn_fields` were listed for, unless a subclass changes what that reads."""
    owner: Any = next(base for base in kind.__mro__ if "drawn_fields" in vars(base))
    return owner.draw if kind.extent is owner.extent and reports_changes(kind, owner) else Node2D.draw
