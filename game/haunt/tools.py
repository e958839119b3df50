"""What Grandma can pick up."""

from collections.abc import Hashable

from engine import (
    EPSILON,
    TARGETS,
    ZERO,
    Area,
    Body,
    Canvas,
    Child,
    Color,
    Event,
    Health,
    Node2D,
    OnMap,
    PackedScene,
    Rect,
    Signal,
    Size,
    Vec2,
    can_be_hit,
    find_targets,
    hit,
    prop,
    state,
)
from game import Level
from game.haunt import rules
from game.haunt.hunters import BROOM, Hunter
from game.haunt.salt import SaltLine, draw_heaps, line_across
from game.haunt.spectres import Spectre
from game.haunt.tunables import Tunables
from game.haunt.walking import WAYS, show_group

HAND_OFFSETS = {"down": Vec2(6, -5), "left": Vec2(-7, -5), "right": Vec2(7, -5), "up": Vec2(7, -7)}
PREVIEW_TINT = Color.parse("cyan").faded(0.5)
POCKET_PREVIEW_TINT = PREVIEW_TINT.faded(0.35)
SWING_DEGREES = 75
SWING_SECONDS = 0.2


class Tool(OnMap):
    """The base of what Grandma can hold. Its `Look` child moves into her hand."""

    size: Size = prop(Vec2(10, 10), "Width and height, centred on its position.")
    title: str = prop("", "Its name in the HUD.")
    verb: str = prop("use", "What the HUD says that the fire key does with it.")

    look = Child(Node2D, "Look")

    holder: Body | None = state()
    """Who is holding it, or None."""
    facing: str = state("down")
    """The way that its holder faces."""

    @property
    def is_lying(self) -> bool:
        """Whether it is on the floor, to be picked up."""
        return self.visible and (self.holder is None or not self.holder.is_inside_tree)

    @property
    def player(self) -> int:
        """Which player holds it, or 0."""
        return getattr(self.holder, "player", 0)

    def use(self, is_new_press: bool) -> bool:
        """Called while the fire key is held. Returns False if it cannot be used here."""
        raise NotImplementedError

    def let_go(self, at: Vec2) -> bool:
        """Called when its holder swaps it for another tool. Returns False if she cannot here."""
        self.put_down(at)
        return True

    def carry(self, holder: Body, facing: str) -> None:
        """Move into a holder's hand."""
        self.holder = holder
        self.facing = facing
        # A tiny offset makes y-sorting draw it in front of her, or behind her when she faces up.
        self.position = holder.position + (0, -0.01 if facing == "up" else 0.01)
        self.look.position = HAND_OFFSETS[facing]
        show_group(self, "lying", False)

    def put_down(self, at: Vec2) -> None:
        """Leave the hand, and lie on the floor at a position."""
        self.holder = None
        self.position = at
        self.look.position = ZERO
        show_group(self, "lying", True)


class Broom(Tool):
    """Strikes all that is in front of Grandma. Nodes under it in the group `lying` hide while it is held."""

    swung = Signal[()](doc="It has been swung.")
    landed = Signal[Vec2]("at", doc="It has hit something.")
    scored = Signal[int, Vec2]("points", "at", doc="It has beaten something.")

    swing = Child(Node2D, "Swing")

    _cooldown: float = state(0.0)

    def process(self, delta: float) -> None:
        self._cooldown -= delta

    def targets(self, at: Vec2, facing: str) -> list[Hunter]:
        """The hunters that a swing from a place would hit. It does not reach through walls."""
        return [
            each
            for each in self.tree.find_all(Hunter)
            if self._can_hit(each) and self.reaches(at, facing, each.footprint, each.position)
        ]

    def reaches(self, at: Vec2, facing: str, box: Rect, middle: Vec2) -> bool:
        """Whether a swing from a place would hit a box."""
        broom = self.tree.get(Tunables).broom
        way = WAYS[facing]
        size = Vec2(broom.reach, broom.width) if way.x else Vec2(broom.width, broom.reach)
        is_near = Rect.around(at + way * (broom.reach / 2), size).overlaps(box)
        return is_near and (self.map is None or self.map.grid.is_open_between(at, middle))

    def _can_hit(self, area: Area) -> bool:
        if self.tree.rules < rules.WEAPONS_WORK_ALIKE:
            return isinstance(area, Hunter) or bool(area.children_of_type(Health))
        return can_be_hit(area, TARGETS)

    def use(self, is_new_press: bool) -> bool:
        if self._cooldown > EPSILON:
            return True
        self._cooldown = self.tree.get(Tunables).broom.cooldown
        self._show_swing(WAYS[self.facing])
        for hunter in self.targets(self.position, self.facing):
            if self._strike(hunter) and hunter.is_beaten:
                self.scored.emit(hunter.worth, hunter.global_position)
        for area in find_targets(self, TARGETS):
            if not isinstance(area, Hunter) and self._can_hit(area):
                box = area.box.moved(self.position - self.global_position)
                if self.reaches(self.position, self.facing, box, box.center):
                    self._strike(area)
        return True

    def _strike(self, area: Area) -> bool:
        if (level := self.tree.find(Level)) is not None:
            # A ghost that salt has dazed is the work of both.
            level.credit(0 if isinstance(area, Spectre) and area.is_dazed else self.player)
        self.landed.emit(area.global_position)
        return hit(area, weapon=BROOM, direction=WAYS[self.facing])

    def _show_swing(self, way: Vec2) -> None:
        # Its bristles are at the bottom of the sprite, so it points down when it is not turned.
        self.swing.rotation = way.angle()
        middle = (way.angle() + 90) % 360 - 180
        self.look.rotation = middle - SWING_DEGREES
        self.kill_tweens()
        tween = self.create_tween().to(self.look, "rotation", middle + SWING_DEGREES, SWING_SECONDS, "out")
        tween.to(self.look, "rotation", 0.0, 0.0, delay=0.05)
        self.swung.emit()


class SaltShaker(Tool):
    """Dropped, it becomes a line of salt. It comes back to its first place when that has faded.

    In an apron it stays with her, and fills again after a time.
    """

    line: PackedScene[SaltLine] = prop(PackedScene(SaltLine), "What it becomes.")

    salt_laid = Event[()](doc="It has become a line of salt.")
    returned = Signal[()](doc="It is back in its first place, or full again.")

    is_pocketed: bool = state(False)
    """Whether it is in Grandma's apron."""
    refill_left: float = state(0.0)
    """Seconds until one in an apron is full."""
    _home: Vec2 = state(ZERO)
    _laid: SaltLine | None = state()

    def ready(self) -> None:
        self._home = self.position

    @property
    def is_full(self) -> bool:
        """Whether it has salt for a line."""
        return self.refill_left <= EPSILON

    @property
    def preview(self) -> Rect | None:
        """Where its line would lie."""
        return self.line_for(self.facing) if self.is_full else None

    def line_for(self, facing: str) -> Rect | None:
        """Where its line would lie if its holder faced that way."""
        if self.holder is None or self.map is None:
            return None
        reach = self.tree.get(Tunables).salt.reach
        passes_furniture = self.tree.rules >= rules.SALT_PASSES_FURNITURE
        return line_across(self.map.grid, self.holder.footprint, WAYS[facing], reach, passes_furniture)

    def use(self, is_new_press: bool) -> bool:
        place = self.preview
        if place is not None and self.parent is not None and is_new_press:
            line = self.parent.add_child(self.line.instantiate(position=place.center, size=place.size))
            line.player = self.player
            if self.is_pocketed:
                self.refill_left = self.tree.get(Tunables).salt.refill
            else:
                self._laid = line
                self.put_down(self._home)
                self.visible = False
            self.salt_laid.emit()
        return place is not None

    def put_down(self, at: Vec2) -> None:
        super().put_down(at)
        if self.is_pocketed:
            self.is_pocketed = False
            self.look.visible = True

    def let_go(self, at: Vec2) -> bool:
        if self.tree.rules < rules.SWAPPING_LAYS_SALT:
            return super().let_go(at)
        return self.use(is_new_press=True)

    def process(self, delta: float) -> None:
        if not self.is_full:
            self.refill_left -= delta
            if self.is_full:
                self.returned.emit()
        if self._laid is not None and not self._laid.can_process:
            self._laid = None
            self.visible = True
            self.returned.emit()

    def draw(self, canvas: Canvas) -> None:
        if (place := self.preview) is not None:
            texture = self.line.properties.get("texture", "haunt/salt")
            draw_heaps(
                canvas,
                texture,
                place.moved(-self.position),
                POCKET_PREVIEW_TINT if self.is_pocketed else PREVIEW_TINT,
            )

    def checked_state(self) -> Hashable:
        return (super().checked_state(), self.is_pocketed, self.refill_left)
