from typing import ClassVar

from engine import (
    PLAYER,
    ZERO,
    Body,
    Camera,
    OnMap,
    PlayerNumber,
    Signal,
    Traits,
    Vec2,
    player_action,
    prop,
    state,
)
from game.haunt.girl import Girl
from game.haunt.things import Pet
from game.haunt.tools import SaltShaker, Tool
from game.haunt.tunables import Tunables
from game.haunt.walking import WAYS, show_walk

RESUME = "resume_held_key"
PIXELS_A_STEP = 22
JUMP_PIXELS = 32
"""A move of more than this in one tick is a teleport."""
WAYS_BY_ACTION = {player: {player_action(way, player): way for way in WAYS} for player in (1, 2)}
EDGE_ROOM = Vec2(32, 64)
"""Two players stay this much closer together than the view is wide and high."""


class Grandma(OnMap, Body):
    """The player. She walks one way at a time, and holds one thing at a time."""

    blocked_by: tuple[str, ...] = prop(("salt",), "The layers of the Barriers that stop her.")
    apron: bool = prop(False, "Whether the shaker goes in her pocket, where the pick-up key lays its salt.")
    player: PlayerNumber = prop(1, "Who plays her.", start_only=True)

    stepped = Signal[()](doc="A foot has come down.")
    picked_up = Signal[()](doc="She has picked something up.")
    put_down = Signal[()](doc="She has put something down as it is.")
    refused = Signal[()](doc="A key was pressed that can do nothing here.")

    node_traits: ClassVar[Traits] = Body.node_traits._replace(groups=(PLAYER,))

    facing: str = state("down")
    """`down`, `left`, `right` or `up`."""
    partner: "Grandma | None" = state()
    """The other player. Each of two carries either the broom or the salt, and they stay in one view."""
    _direction: str | None = state()
    _walked: float = state(0.0)
    _was_at: Vec2 | None = state()

    @property
    def tool(self) -> Tool | None:
        """The tool in her hand."""
        for tool in self.tree.find_all(Tool):
            if tool.holder is self and tool is not self.pocket:
                return tool
        return None

    @property
    def pocket(self) -> SaltShaker | None:
        """The shaker in her apron."""
        for shaker in self.tree.find_all(SaltShaker):
            if shaker.is_pocketed and (self.partner is None or shaker.holder is self):
                return shaker
        return None

    @property
    def tool_in_reach(self) -> Tool | None:
        """The nearest tool that she could pick up."""
        tools = [tool for tool in self.tree.find_all(Tool) if tool.is_lying and self._reaches(tool)]
        return min(tools, key=lambda tool: tool.position.distance_to(self.position), default=None)

    def on_damage(self, amount: float) -> None:
        """Nothing hurts her, but the girl is frightened for her."""
        for girl in self.tree.find_all(Girl):
            girl.take_damage(amount)

    def process(self, delta: float) -> None:
        input = self.tree.input
        if self.partner is not None:
            self._bring_along(self.partner)
        self._steer()
        self._walk(delta)
        tool = self.tool
        if tool is not None:
            tool.carry(self, self.facing)
        if (pocket := self.pocket) is not None:
            pocket.carry(self, self.facing)
        if input.is_just_pressed("grab", self.player):
            self._grab(tool)
        elif input.is_held("fire", self.player):
            is_new_press = input.is_just_pressed("fire", self.player)
            if self.partner is not None:
                tool = tool or pocket
            if (tool is None or not tool.use(is_new_press)) and is_new_press:
                self.refused.emit()

    def _steer(self) -> None:
        """The newest key sets the direction. An older key that is held resumes only with the option."""
        input = self.tree.input
        ways = WAYS_BY_ACTION[self.player]
        held = [ways[action] for action in input.held if action in ways]
        pressed = [way for way in held if input.is_just_pressed(way, self.player)]
        if pressed:
            self._direction = pressed[-1]
        elif self._direction not in held:
            self._direction = held[-1] if held and input.is_held(RESUME) else None

    def _walk(self, delta: float) -> None:
        moved = ZERO
        if self._direction is not None:
            self.facing = self._direction
            way = WAYS[self._direction]
            if self.partner is None or not self._would_leave_view(way, self.partner):
                moved = self.steer_by(way * (self.tree.get(Tunables).grandma.speed * delta))
        self._walked += moved.length()
        if self._walked >= PIXELS_A_STEP:
            self._walked = 0.0
            self.stepped.emit()
        show_walk(self, self.facing, moved != ZERO)

    def _bring_along(self, partner: "Grandma") -> None:
        """A teleport that would part the two takes both."""
        has_jumped = self._was_at is not None and self.position.distance_to(self._was_at) > JUMP_PIXELS
        if has_jumped and any(self._would_leave_view(way, partner) for way in WAYS.values()):
            partner.position = self.position
        self._was_at = self.position

    def _would_leave_view(self, way: Vec2, partner: "Grandma") -> bool:
        camera = self.tree.find(Camera)
        view = camera.view if camera and camera.view else self.tree.screen
        return (self.position - partner.position).dot(way) >= abs((view.size - EDGE_ROOM).dot(way))

    def _grab(self, held: Tool | None) -> None:
        """The pick-up key takes a tool, or else lays salt, puts a tool down or strokes a pet."""
        near = self.tool_in_reach
        shaker = self.pocket or held
        if self.partner is not None and near is not None and shaker is not None:
            shaker.put_down(self.position)
            held = None
        if self.apron and isinstance(near, SaltShaker) and self.pocket is None:
            near.is_pocketed = True
            # With a partner, it stays in sight, to show who has it.
            near.look.visible = self.partner is not None
            near.carry(self, self.facing)
            self.picked_up.emit()
        elif near is not None:
            if held is None or held.let_go(self.position):
                near.carry(self, self.facing)
                self.picked_up.emit()
            else:
                self.refused.emit()
        elif isinstance(shaker, SaltShaker):
            if not shaker.use(is_new_press=True):
                self.refused.emit()
        elif held is not None:
            held.put_down(self.position)
            self.put_down.emit()
        elif pet := next(filter(self._reaches, self.tree.find_all(Pet)), None):
            pet.stroked.emit()
        else:
            self.refused.emit()

    def _reaches(self, thing: OnMap) -> bool:
        is_near = thing.position.distance_to(self.position) <= self.tree.get(Tunables).grandma.reach
        return is_near and (self.map is None or self.map.grid.is_open_between(self.position, thing.position))
