"""What a shot would hit, for the player to see and for bots to aim by."""

from collections.abc import Iterable, Iterator

from engine import Area, Canvas, Color, Health, Node2D, PlayerNumber, Rect, Vec2, prop
from game.invaders.enemy import Enemy
from game.invaders.field import FIELD
from game.invaders.formation import Formation
from game.invaders.player import Player, ship_of
from game.invaders.shield import Shield
from game.invaders.tunables import Tunables

HALF_SHOT_WIDTH = 1.5
CORNER = 4


def _bounced(travel: float, least: float, most: float) -> float:
    """The end of a move that reflects off both limits."""
    span = max(most - least, 1e-9)
    folded = (travel - least) % (2 * span)
    return least + (folded if folded < span else 2 * span - folded)


def lowest_enemies(formation: Formation) -> Iterable[Enemy]:
    """The lowest enemy of each column that can be hit."""
    return {column: enemy for (_, column), enemy in formation.in_grid.items() if enemy.is_touchable}.values()


def exposed_enemies(formation: Formation, player: Player) -> Iterator[tuple[Enemy, float]]:
    """Each of the lowest enemies, and its x when a shot that is fired now gets there."""
    bounds = formation.bounds
    slope = formation.direction * formation.speed / player.tree.get(Tunables).player.bullet_speed
    top = player.box.top
    for enemy in lowest_enemies(formation):
        at = enemy.global_position
        travel = slope * (top - at.y - enemy.size.y / 2)
        yield enemy, at.x + _bounced(travel, FIELD.left - bounds.left, FIELD.right - bounds.right)


def would_fall(formation: Formation, hit: Enemy) -> list[Enemy]:
    """The enemies that one shot at an enemy in the grid would destroy."""
    if _is_armoured(hit):
        return []
    chain = (formation.enemies[cell] for cell in formation.chain_from(hit.cell))
    return [enemy for enemy in chain if not _is_armoured(enemy)]


def is_shielded(area: Area) -> bool:
    return any(health.shielded for health in area.children_of_type(Health))


def _is_armoured(enemy: Enemy) -> bool:
    return any(health.stops_next_hit for health in enemy.children_of_type(Health))


class ChainSight(Node2D):
    """Frames the ships that a shot from the player would destroy now, and shows how many they are."""

    colors: tuple[Color, ...] = prop(
        tuple(Color.parse(name) for name in ("gray", "cyan", "mint", "yellow", "pink")),
        "For a chain of one ship, of two, and so on. The last is for any longer one too.",
    )
    player: PlayerNumber = prop(1, "Whose shot.")

    @property
    def chain(self) -> list[Enemy]:
        """The enemies that a shot would destroy now. Empty if it would miss or be blocked."""
        player = ship_of(self, self.player)
        if player is None:
            return []
        x = player.global_position.x
        above = [
            (formation, enemy)
            for formation in self.tree.find_all(Formation)
            for enemy, arrives_at in exposed_enemies(formation, player)
            if abs(arrives_at - x) < enemy.size.x / 2 + HALF_SHOT_WIDTH
        ]
        if not above:
            return []
        formation, enemy = max(above, key=lambda each: each[1].global_position.y)
        return [] if self._is_blocked(x, formation, enemy) else would_fall(formation, enemy)

    def _is_blocked(self, x: float, formation: Formation, enemy: Enemy) -> bool:
        """Whether a shield is over the player, or a shielded Area is under the enemy."""
        passes = self.tree.get(Tunables).player.through_shields
        for shield in () if passes else self.tree.find_all(Shield):
            if abs(shield.box.center.x - x) < shield.size.x / 2 + HALF_SHOT_WIDTH:
                return True
        at = enemy.global_position
        barriers = (part for each in formation.in_grid.values() for part in each.children_of_type(Area))
        boxes = (each.box for each in barriers if each.is_touchable and is_shielded(each))
        return any(
            box.left - HALF_SHOT_WIDTH < at.x < box.right + HALF_SHOT_WIDTH and box.top > at.y
            for box in boxes
        )

    def draw(self, canvas: Canvas) -> None:
        chain = self.chain
        if not chain or not self.colors:
            return
        color = self.colors[min(len(chain), len(self.colors)) - 1]
        boxes = [enemy.box.grown(2).moved(-self.global_position) for enemy in chain]
        for box in boxes:
            canvas.rect(box, color.faded(0.16))
            _draw_corners(canvas, box, color)
        if len(chain) > 1:
            lowest = max(boxes, key=lambda box: box.bottom)
            canvas.text(
                str(len(chain)), Vec2(round(lowest.center.x), round(lowest.bottom) + 1), color, "center"
            )


def _draw_corners(canvas: Canvas, box: Rect, color: Color) -> None:
    for left in (box.left, box.right - CORNER):
        for top in (box.top, box.bottom - 1):
            canvas.rect(Rect(left, top, left + CORNER, top + 1), color)
    for left in (box.left, box.right - 1):
        for top in (box.top, box.bottom - CORNER):
            canvas.rect(Rect(left, top, left + 1, top + CORNER), color)
