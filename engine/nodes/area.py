from collections.abc import Hashable, Iterable
from typing import Any, ClassVar, Literal, NamedTuple, TypeVar

from engine.core.canvas import Canvas
from engine.core.color import WHITE, Color
from engine.core.geometry import ZERO, Rect, Vec2, new_tuple
from engine.core.node import Node
from engine.core.node2d import CanvasLayer, Node2D
from engine.core.properties import Positive, Size, exposed, prop, state, watched
from engine.core.roster import tree_order
from engine.core.rules import BOXES_TURN
from engine.core.shapes import Outline
from engine.core.signals import Signal
from engine.core.traits import Traits
from engine.core.tween import Tween
from engine.nodes.touch import Sensor, overlap

A = TypeVar("A", bound="Area")
FLASH_SECONDS = 0.25
FLASH_COLOR = Color.parse("salmon")
_DETECTED = {"other": "detects", "name": "*"}


class Contact(NamedTuple):
    area: "Area"
    share: float
    """How much of the motion comes before the touch."""


class Hit(NamedTuple):
    """What an Area's `on_hit` is told about a hit."""

    damage: float
    """The damage; 1 is a normal shot."""
    weapon: str
    """The game's name for the weapon; empty for the engine's own."""
    direction: Vec2
    """The way that the hit pushes, or zero."""


class Armour(Node):
    """The base class of Health: a child of an Area that absorbs damage first."""

    frees: bool = prop(True, "Whether the Area is destroyed when it is emptied.")

    def absorb(self, amount: float) -> bool:
        """Take damage. Returns whether the hit goes on to the Area."""
        raise NotImplementedError


def start_sensing(area: "Area", groups: Iterable[str]) -> tuple[str, ...]:
    if groups and area.is_inside_tree and not area.is_queued_for_deletion:
        area.tree.space.sensors.add(area)
    return (groups,) if isinstance(groups, str) else tuple(groups)


def _on_solid_change(area: "Area", solid: bool) -> bool:
    if area.is_inside_tree and not area.is_queued_for_deletion:
        area._become_solid(solid)  # noqa: SLF001
    return solid


class Area(Node2D):
    """An upright box or a circle that touches others, unless it is disabled or queued to be freed."""

    size: Size = prop(
        Vec2(16, 16),
        "Width and height, centred on its position. It turns by quarter turns, and `scale` leaves it alone.",
    )
    detects: tuple[str, ...] = watched(
        (), "The groups of the areas that `entered` and `exited` tell of.", start_sensing
    )
    shape: Literal["box", "circle"] = prop("box", "A circle is the largest that fits in its `size`.")
    solid: bool = watched(False, "Whether it stops every Body.", _on_solid_change)
    one_way: bool = prop(False, "Whether, if it is solid, it stops only a Body that comes down on it.")

    entered = Signal["Area", str, Vec2](
        "other", "name", "at", doc="An area that it detects has come to touch it.", names=_DETECTED
    )
    exited = Signal["Area", str, Vec2](
        "other", "name", "at", doc="One no longer touches it, or is gone.", names=_DETECTED
    )

    node_traits: ClassVar[Traits] = Traits(has_box=True)
    turns_box: ClassVar[bool] = True
    """Whether its box follows its rotation, to the nearest quarter turn."""

    _sensor: Sensor = state(factory=Sensor)
    _hit_flash: Tween | None = state()
    _tint_before_flash: Color = state(WHITE)

    @property
    def box(self) -> Rect:
        """Its rectangle, in global coordinates."""
        x, y = self.global_position
        width, height = self.size
        # A global position is kept only if nothing above is turned.
        if width != height and (self._global_position is None or self.rotation):
            width, height = self.size_in(None)
        across = width / 2
        down = height / 2
        return new_tuple(Rect, (x - across, y - down, x + across, y + down))

    _plain_box = box

    def size_in(self, frame: Node | None) -> Vec2:
        """Internal: its `size` along the axes of a node above it, or the world's; swapped on its side."""
        size = self.size
        if size[0] == size[1] or not self.turns_box:
            return size
        degrees = 0.0
        node: Node | None = self
        while node is not None and node is not frame and not isinstance(node, CanvasLayer):
            if isinstance(node, Node2D):
                degrees += node.rotation
            node = node.parent
        if 45 < degrees % 180 < 135 and (self._tree is None or self._tree.rules >= BOXES_TURN):
            return Vec2(size[1], size[0])
        return size

    @property
    def _stops_bodies(self) -> bool:
        return self.solid

    def _become_solid(self, solid: bool) -> None:
        solids = self.tree.space.solids
        (solids.add if solid else solids.discard)(self)

    @property
    def is_touchable(self) -> bool:
        """Whether touches, shots and harm can reach it now."""
        return self.can_process

    def overlapping(self, kind: type[A]) -> list[A]:
        """The areas of a class that it touches, in tree order."""
        tree = self._tree
        if tree is None or self.is_queued_for_deletion:
            return []
        left, top, right, bottom = box = self.box
        found = []
        for entry in tree.space.near(box, kind, self):
            other = entry.edges
            is_touching = left < other[2] and other[0] < right and top < other[3] and other[1] < bottom
            if is_touching and not self.shape == entry.node.shape == "box":
                is_touching = overlap(self, box, entry.node, entry.box)
            if is_touching:
                found.append(entry.node)
        if len(found) > 1:
            found.sort(key=tree_order)
        return found

    def is_touching(self, group: str) -> bool:
        """Whether it touches an enabled area of a group now."""
        return any(group in other.groups and other.is_touchable for other in self.overlapping(Area))

    def sweep(self, motion: Vec2, *kinds: type["Area"]) -> list[Contact]:
        """What it would touch on a move of any length, nearest first."""
        tree = self._tree
        if tree is None or self.is_queued_for_deletion:
            return []
        x, y = start = self.global_position
        may_be_turned = self._global_position is None or self.rotation
        width, height = size = self.size_in(None) if may_be_turned else self.size
        # The box round the whole move, from its middle.
        dx, dy = motion
        x += dx / 2
        y += dy / 2
        across = (width + abs(dx)) / 2
        down = (height + abs(dy)) / 2
        contacts = []
        for entry in tree.space.near((x - across, y - down, x + across, y + down), kinds, self):
            other = entry.node
            if self.shape == other.shape == "box":
                share = entry.box.grown(*(size / 2)).entry(start, motion)
            else:
                own = Outline.of(Rect.around(start, size), self.shape)
                share = Outline.of(entry.box, other.shape).grown(own).entry(start, motion)
            if share is not None:
                rank = next(index for index, kind in enumerate(kinds) if isinstance(other, kind))
                contacts.append((share, rank, tree_order(other), other))
        return [Contact(other, share) for share, _, _, other in sorted(contacts)] if contacts else []

    @exposed
    def take_damage(self, amount: Positive = 1.0) -> None:
        """Be hit, as by a shot or by Harm. A Health under it takes the hit first."""
        hit(self, amount)

    def on_hit(self, hit: Hit) -> None:
        """Calls `on_damage`. Override this one instead if the weapon or the direction matters."""
        self.on_damage(hit.damage)

    def on_damage(self, amount: float) -> None:
        """Called for a hit that no Health under it has stopped. By default, the last hit frees it."""
        if any(armour.frees for armour in self.children_of_type(Armour)):
            self.queue_free()

    def show_hit(self, color: Color = FLASH_COLOR) -> None:
        """Tint it for a moment. Steady fire holds the tint, so that it does not flicker."""
        if self._hit_flash is None:
            self._tint_before_flash = self.tint
        else:
            self._hit_flash.kill()
        self.tint = self._tint_before_flash.times(color)
        self._hit_flash = self.after(FLASH_SECONDS, self._end_hit_flash)

    def _end_hit_flash(self) -> None:
        self.tint = self._tint_before_flash
        self._hit_flash = None

    def after_set(self, name: str, before: Any) -> None:
        if name == "tint" and self._hit_flash is not None:
            self._tint_before_flash = self.tint

    def sense(self) -> None:
        """Called at the end of each tick while it `detects` anything."""
        for other, is_touching, at in self._sensor.changes(self, self.detects):
            (self.entered if is_touching else self.exited).emit(other, other.name, at)

    def lose_touch(self) -> None:
        """Internal: called once it is disabled. All that it touches exits, and can enter again later."""
        while self._sensor.touching and not self.is_queued_for_deletion:
            other = self._sensor.touching.pop(0)
            self.exited.emit(other, other.name, other.global_position)

    def extent(self, canvas: Canvas) -> Rect:
        return Rect.around(ZERO, self.size)

    def checked_state(self) -> Hashable:
        return (self.global_position, self.size, self.can_process)


def can_be_hit(area: Area, group: str) -> bool:
    """Whether a weapon that hurts a group hits this area. Every weapon uses this test.

    The area must be in the group, be touchable, and have a Health or its own `on_damage` or `on_hit`.
    """
    return group in area.groups and area.is_touchable and takes_hits(area)


def takes_hits(area: Area) -> bool:
    """Whether a hit does anything to it."""
    kind = type(area)
    has_handler = kind.on_damage is not Area.on_damage or kind.on_hit is not Area.on_hit
    return has_handler or bool(area.children_of_type(Armour))


def find_targets(weapon: Node, group: str) -> list[Area]:
    """The areas of a group that pass `can_be_hit`, in tree order."""
    nodes = weapon.tree.nodes_in_group(group)
    return [node for node in nodes if isinstance(node, Area) and can_be_hit(node, group)]


def hit(area: Area, damage: float = 1.0, weapon: str = "", direction: Vec2 = ZERO) -> bool:
    """Hit an area: first each Health under it, then its `on_hit`. Returns whether the hit got that far."""
    if not area.is_inside_tree or area.is_queued_for_deletion:
        return False
    for armour in area.children_of_type(Armour):
        if not armour.absorb(damage):
            return False
    area.on_hit(Hit(damage, weapon, direction))
    return True
