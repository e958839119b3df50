from collections.abc import Hashable
from typing import ClassVar

from engine import (
    NO_EFFECT,
    Child,
    Color,
    Effect,
    Event,
    Fade,
    LifeIcons,
    Node,
    NodeNotFound,
    PackedScene,
    Signal,
    Vec2,
    defaults_below,
    exposed,
    possible_nodes,
    prop,
    spawn_at,
    state,
)
from game import Level
from game.invaders.bullet import Bullet
from game.invaders.formation import Formation
from game.invaders.player import Player
from game.invaders.shield import Shield
from game.invaders.tunables import Tunables


class InvadersLevel(Level):
    """A level of Invaders. It repeats, with the score carried on, until the player loses."""

    explosion: PackedScene[Effect] = prop(NO_EFFECT, "Shown where an enemy falls, in its colour.")
    near_explosion: PackedScene[Effect] = prop(NO_EFFECT, "Shown instead when the high score is close.")

    game: ClassVar[str] = "invaders"

    level_started = Event[int, int, list[int], list[str]](
        "level", "lives", "shields", "grid", doc="A level has begun."
    )
    level_cleared = Signal[int]("level", doc="The last enemy has fallen.")
    high_score_neared = Signal[()](doc="The score has just come close to the high score.")

    player = Child(Player, "%Player")
    curtain = Child(Fade, "%Curtain")

    number: int = state(0)
    """The level's number, from 1. It goes up with each repeat."""

    @property
    def formation(self) -> Formation:
        """The one named `Formation`, or else the first. Raises NodeNotFound between two waves."""
        formations = self.tree.find_all(Formation) if self.is_inside_tree else ()
        # A name that is not there takes a search of the whole level, and each explosion asks.
        if len(formations) == 1 and self in formations[0].lineage():
            return formations[0]
        try:
            return self.get_node("%Formation", Formation)
        except NodeNotFound:
            for node in self.walk():
                if isinstance(node, Formation):
                    return node
            raise

    @property
    def is_near_high_score(self) -> bool:
        margin = self.tree.get(Tunables).score.near_margin
        return self.is_scored and 0 < self.score <= self.score_to_beat <= self.score + margin

    def add_points(self, points: int) -> None:
        was_near = self.is_near_high_score
        super().add_points(points)
        if self.is_near_high_score and not was_near:
            self.high_score_neared.emit()

    @exposed
    def explode(self, at: Vec2, color: Color) -> None:
        """Show an enemy's explosion."""
        source = self.formation if self.tree.find(Formation) else self.player
        if self.is_near_high_score:
            spawn_at(self.near_explosion, source, at)
        else:
            spawn_at(self.explosion, source, at, tint=color)

    @exposed
    def next_level(self) -> None:
        """Fade out, put enemies, player and shields back, and fade in."""
        self._clear_bullets()
        self.level_cleared.emit(self.number)
        self.kill_tweens()
        pause = self.tree.get(Tunables).level_pause
        self.after(pause, self._fade_out).wait(self.curtain.seconds).call(self._reset_field)

    def _fade_out(self) -> None:
        self.curtain.fade_out()

    def _reset_field(self) -> None:
        self._clear_bullets()
        assert self.packed is not None
        self.reset_children(*(name for name, child in self.packed.children.items() if _is_reset(child)))
        self.curtain.fade_in()
        self.begin()

    def begin(self) -> None:
        self.number = max(self.number + 1, self.stage_number)
        for formation in self.tree.find_all(Formation):
            formation.grow_in()
        shields = self.tree.find_all(Shield)
        for index, shield in enumerate(shields):
            shield.index = index
        hits_left = [shield.hits_left for shield in shields]
        grid = self.formation.grid if self.tree.find(Formation) else []
        self.level_started.emit(self.number, self.player.lives, hits_left, grid)

    def _clear_bullets(self) -> None:
        for bullet in self.tree.find_all(Bullet):
            bullet.vanish()

    def on_end(self) -> None:
        self._clear_bullets()

    def lives_used(self) -> int:
        return self.player.lives_used

    def set_lives_used(self, count: int) -> None:
        self.player.lives_used = count

    def checked_state(self) -> Hashable:
        find_all = self.tree.find_all
        return (
            self.number,
            tuple((player.position, player.lives, player.safe_for) for player in find_all(Player)),
            tuple((each.position, each.direction, *each.grid) for each in find_all(Formation)),
            tuple((shield.index, shield.hits_left) for shield in find_all(Shield)),
            tuple((bullet.by, bullet.position) for bullet in find_all(Bullet)),
        )


def _is_reset(packed: PackedScene[Node]) -> bool:
    """Whether a child is, holds or spawns a formation, the player or a shield."""
    return any(isinstance(node, Formation | Player | Shield) for node in possible_nodes(packed.instantiate()))


defaults_below(InvadersLevel, LifeIcons, texture="invaders/life")
