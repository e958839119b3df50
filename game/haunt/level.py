import math
from collections.abc import Hashable
from typing import Annotated, ClassVar

from engine import (
    EPSILON,
    PLAYER,
    TICKS_PER_SECOND,
    Camera,
    Child,
    PackedScene,
    Positive,
    Range,
    Rect,
    Signal,
    TileMap,
    defaults_below,
    exposed,
    prop,
    state,
)
from game import Level
from game.haunt.girl import Girl
from game.haunt.grandma import RESUME, Grandma
from game.haunt.hunters import Ghost, Hunter, Poltergeist
from game.haunt.salt import SaltLine
from game.haunt.things import Lair, Possessable
from game.haunt.tools import Tool
from game.haunt.tunables import Tunables
from game.haunt.walking import WAYS

MIN_SPAWN_DISTANCE = 96
"""Ghosts appear at least this far from the girl, unless every lair is nearer."""
LAST_SECONDS = 10
FULL_FEAR_BAR = 100
Factor = Annotated[float, Range(above=0, most=100)]


class HauntLevel(Level):
    """A night in one house: hold out until the timer ends, with something left in the fear bar."""

    ghost: PackedScene[Ghost] = prop(PackedScene(Ghost), "The ordinary ghost.")
    poltergeist: PackedScene[Poltergeist] = prop(PackedScene(Poltergeist), "The ghost that possesses things.")
    ghost_factor: Factor = prop(1.0, "Multiplies how often ghosts appear.")
    speed_factor: Factor = prop(1.0, "Multiplies the speed of ghosts and possessed items.")
    rota: tuple[PackedScene[Ghost], ...] = prop((), "Ghosts that come in turn, in place of those two.")
    seconds: Positive | None = prop(None, "How long the night is; by default, the tunable `time_limit`.")
    partner: PackedScene[Grandma] = prop(
        PackedScene(Grandma), "Whom a second player plays. He starts beside Grandma.", start_only=True
    )

    game: ClassVar[str] = "haunt"
    switches: ClassVar[tuple[str, ...]] = (RESUME,)

    counted_down = Signal[()](doc="One of the last ten seconds has passed.")

    house = Child(TileMap, "House")
    grandma = Child(Grandma, "House/Grandma")
    girl = Child(Girl, "House/Girl")
    camera = Child(Camera, "%Camera")

    _ticks: int = state(0)
    _ghosts_spawned: int = state(0)
    _last_ghost_at: float | None = state()

    @property
    def time_limit(self) -> float:
        """Seconds from dusk to dawn."""
        return self.seconds or self.tree.get(Tunables).time_limit

    @property
    def seconds_left(self) -> int:
        """Whole seconds until dawn, rounded up."""
        left = self.time_limit - self._ticks / TICKS_PER_SECOND
        return max(0, math.ceil(left - EPSILON))

    def begin(self) -> None:
        if self.player_count > 1:
            self._add_partner()

    def _add_partner(self) -> None:
        grandma = self.grandma
        grid = self.house.grid
        beside = (grandma.position + WAYS[way] * grid.side for way in ("right", "left", "down", "up"))
        place = next((each for each in beside if not grid.is_solid(*grid.cell_at(each))), grandma.position)
        partner = self.partner.instantiate(
            name="Grandpa", player=2, position=place, apron=grandma.apron, blocked_by=grandma.blocked_by
        )
        partner.partner = grandma
        grandma.partner = self.house.add_child(partner)
        self.camera.also_follows = PLAYER
        self.camera.snap()

    def process(self, delta: float) -> None:
        self._ticks += 1
        score = self.tree.get(Tunables).score
        left = self.seconds_left
        if self._ticks % TICKS_PER_SECOND == 0:
            self.add_points(score.second)
            if 0 < left <= LAST_SECONDS:
                self.counted_down.emit()
        if left:
            self._spawn_ghost_if_due()
        else:
            self.bring_dawn()

    @exposed
    def bring_dawn(self) -> None:
        """Win the night now, and score what is left in the fear bar."""
        if self.is_inside_tree and self.result == "running":
            self.add_points(self.girl.fear * self.tree.get(Tunables).score.fear)
            self.win("The sun is up, and the ghosts are gone.")

    def _spawn_ghost_if_due(self) -> None:
        tunables = self.tree.get(Tunables).ghosts
        now = self._ticks / TICKS_PER_SECOND
        if self._last_ghost_at is None:
            due = tunables.first
        else:
            due = self._last_ghost_at + tunables.interval / self.ghost_factor
        lairs = self.tree.find_all(Lair)
        if now < due - EPSILON or not lairs or len(self.tree.find_all(Hunter)) >= tunables.most:
            return
        self._ghosts_spawned += 1
        self._last_ghost_at = now
        far = [lair for lair in lairs if lair.position.distance_to(self.girl.position) >= MIN_SPAWN_DISTANCE]
        scene = self.ghost if self._ghosts_spawned % tunables.poltergeist_every else self.poltergeist
        if self.rota:
            scene = self.rota[(self._ghosts_spawned - 1) % len(self.rota)]
        ghost = scene.instantiate(position=self.tree.random.choice(far or lairs).position)
        ghost.speed_factor = self.speed_factor
        self.house.add_child(ghost)

    def lives_used(self) -> int:
        return FULL_FEAR_BAR - self.girl.fear

    def set_lives_used(self, count: int) -> None:
        self.girl.fear = max(1, FULL_FEAR_BAR - count)

    def checked_state(self) -> Hashable:
        find_all = self.tree.find_all
        return (
            (self._ticks, self._ghosts_spawned, self.girl.position, self.girl.fear),
            (self.grandma.position, self.grandma.facing),
            tuple((hunter.cause, hunter.position, hunter.hits) for hunter in find_all(Hunter)),
            tuple((tool.position, tool.is_lying) for tool in find_all(Tool)),
            tuple(line.footprint for line in find_all(SaltLine)),
            tuple(item.is_possessed for item in find_all(Possessable)),
        )


defaults_below(HauntLevel, Camera, follow="%House/Grandma", limit_to="%House", view=Rect(0, 40, 640, 360))
