"""What hunts the girl: ghosts, and the things that they possess."""

import math
from typing import ClassVar

from engine import (
    EPSILON,
    NO_EFFECT,
    TARGETS,
    ZERO,
    Canvas,
    Effect,
    Event,
    Hit,
    NavigationAgent,
    PackedScene,
    Signal,
    Sprite,
    Traits,
    Vec2,
    prop,
    spawn_at,
    state,
)
from game.haunt import rules
from game.haunt.girl import Cause, Girl
from game.haunt.things import ITEM_FRAMES, ITEM_MIDDLE, Possessable
from game.haunt.tunables import Tunables

BROOM = "broom"
"""The `weapon` of the broom's hits."""
ITEM_FPS = 8
ITEM_SEARCHES_A_SECOND = 4


class Hunter(NavigationAgent):
    """The base of all that chases the girl. It fades in, frightens her by touch, and is beaten by hits."""

    farewell: PackedScene[Effect] = prop(NO_EFFECT, "Shown when it is beaten.")

    struck = Signal[()](doc="The broom or another weapon has hit it.")

    cause: ClassVar[Cause] = "ghost"

    node_traits: ClassVar[Traits] = NavigationAgent.node_traits._replace(groups=(TARGETS,))

    speed_factor: float = state(1.0)
    """Multiplies its speed. Its level sets it."""
    hits: int = state(0)
    """The hits that it has taken."""
    is_beaten: bool = state(False)
    """Whether it has taken its last hit."""
    _age: float = state(0.0)
    _push: Vec2 = state(ZERO)
    _push_for: float = state(0.0)
    _is_touching: bool = state(False)

    @property
    def is_formed(self) -> bool:
        """Whether it has finished fading in, and can move and frighten."""
        return self._age >= self.tree.get(Tunables).ghosts.forming - EPSILON

    @property
    def worth(self) -> int:
        """The points for beating it."""
        return int(getattr(self.tree.get(Tunables).score, self.cause))

    @property
    def _speed(self) -> float:
        raise NotImplementedError

    @property
    def _strength(self) -> int:
        raise NotImplementedError

    def on_hit(self, hit: Hit) -> None:
        """Every weapon counts as one hit of the broom."""
        broom = self.tree.get(Tunables).broom
        self.hits += 1
        self._push = hit.direction * (broom.knock_back / broom.stun)
        self._push_for = broom.stun
        self.struck.emit()
        if self.hits < self._strength:
            return
        self.is_beaten = True
        # The broom's points go through its `scored` signal.
        if hit.weapon != BROOM and self.tree.rules >= rules.WEAPONS_WORK_ALIKE:
            self.tree.director.award(self.worth)
        spawn_at(self.farewell, self, self.global_position)
        self._on_beaten()
        self.queue_free()

    def _vanish(self) -> None:
        spawn_at(self.farewell, self, self.global_position)
        self.queue_free()

    def _advance(self, goal: Vec2, distance: float) -> Vec2:
        return self.walk_toward(goal, distance)

    def _on_beaten(self) -> None:
        raise NotImplementedError

    def _goal(self, girl: Girl) -> Vec2:
        return girl.position

    def ready(self) -> None:
        super().ready()
        self._fade_in()

    def process(self, delta: float) -> None:
        tree = self.tree
        was_forming = not self._age or self._age < tree.get(Tunables).ghosts.forming
        self._age += delta
        if was_forming:
            self._fade_in()
        girl = tree.find(Girl) if not was_forming or self.is_formed else None
        if self._push_for > EPSILON:
            self.steer_by(self._push * min(delta, self._push_for))
            self._push_for -= delta
        elif girl is not None and not self._is_touching:
            x, y = self._advance(self._goal(girl), self._speed * self.speed_factor * delta)
            if abs(x) > abs(y) / 2:
                for sprite in self.children_of_type(Sprite):
                    if sprite.scale.x * x < 0:
                        sprite.scale = Vec2(-sprite.scale.x, sprite.scale.y)
        if girl is not None:
            self._touch(girl)

    def _fade_in(self) -> None:
        self.opacity = min(1.0, self._age / (self.tree.get(Tunables).ghosts.forming or EPSILON))

    def _touch(self, girl: Girl) -> None:
        """Frighten her once for each touch, and recoil."""
        was_touching = self._is_touching
        self._is_touching = self.footprint.overlaps(girl.footprint)
        if self._is_touching and self._push_for <= EPSILON:
            away = (self.position - girl.position).normalized()
            if was_touching or away == ZERO:
                # Recoiling did not get it clear, as in a corner, so it tries a random direction.
                away = Vec2.polar(self.tree.random.uniform(0, 360))
            self._push = away * self._speed
            self._push_for = self.tree.get(Tunables).ghosts.recoil
        if self._is_touching and not was_touching:
            girl.frighten(self.cause)


class PossessedItem(Hunter):
    """An object with a poltergeist in it. Salt does not stop it."""

    restored = Event[str]("item", doc="It is an object again, back where it stood.", names={"item": "*"})

    cause: ClassVar[Cause] = "possessed"

    item: Possessable = state(factory=Possessable)
    """The object that it has replaced."""

    @property
    def _speed(self) -> float:
        return self.tree.get(Tunables).possessed.speed

    @property
    def _strength(self) -> int:
        return self.tree.get(Tunables).possessed.hits

    def _fade_in(self) -> None:
        """The object was visible already, so it does not fade in."""

    def _on_beaten(self) -> None:
        self.item.set_possessed(False)
        if self.item.is_inside_tree:
            spawn_at(self.farewell, self, self.item.global_position)
        self.restored.emit(self.item.name)

    def draw(self, canvas: Canvas) -> None:
        frame = 1 + int(self._age * ITEM_FPS) % (ITEM_FRAMES - 1)
        hover = min(3.0, self._age * 6) + math.sin(self._age * 6)
        canvas.sprite(self.item.texture, ITEM_MIDDLE - (0, hover), frame, (ITEM_FRAMES, 1))


class Ghost(Hunter):
    """Heads for the girl along the mesh. Salt stops it."""

    blocked_by: tuple[str, ...] = prop(("salt",), "The layers of the Barriers that stop it.")

    ghost_dispelled = Event[()](doc="Hits have dispelled it.")

    @property
    def _speed(self) -> float:
        return self.tree.get(Tunables).ghosts.speed

    @property
    def _strength(self) -> int:
        return self.tree.get(Tunables).ghosts.hits

    def _on_beaten(self) -> None:
        self.ghost_dispelled.emit()


class Poltergeist(Ghost):
    """A ghost that possesses the first object that it touches, and makes a short detour for one."""

    becomes: PackedScene[PossessedItem] = prop(PackedScene(PossessedItem), "What replaces it and the object.")

    possessed = Event[str]("item", doc="It has possessed an object.", names={"item": "*"})

    _target_item: Possessable | None = state()
    _next_search_at: float = state(0.0)

    def process(self, delta: float) -> None:
        super().process(delta)
        if self.can_process and self.is_formed:
            box = self.footprint
            item = next((each for each in self._free_items() if box.overlaps(each.footprint)), None)
            if item is not None:
                self._possess(item)

    def _free_items(self) -> list[Possessable]:
        return [item for item in self.tree.find_all(Possessable) if not item.is_possessed]

    def _goal(self, girl: Girl) -> Vec2:
        if self._age >= self._next_search_at:
            self._next_search_at = self._age + 1 / ITEM_SEARCHES_A_SECOND
            self._target_item = self._nearest_item()
        return girl.position if self._target_item is None else self._target_item.position

    def _nearest_item(self) -> Possessable | None:
        """The free object with the shortest route, if that is within the tunable `lure`."""
        lure = self.tree.get(Tunables).ghosts.lure
        lengths = {}
        for item in self._free_items():
            if item.position.distance_to(self.position) <= lure:
                route = self.route_to(item.position)
                if route.arrives and route.length <= lure:
                    lengths[item] = route.length
        return min(lengths, key=lambda item: lengths[item], default=None)

    def _possess(self, item: Possessable) -> None:
        assert self.parent is not None
        thing = self.becomes.instantiate(position=item.position)
        thing.item = item
        thing.speed_factor = self.speed_factor
        item.set_possessed(True)
        self.parent.add_child(thing)
        self.possessed.emit(item.name)
        self.queue_free()
