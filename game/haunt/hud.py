import math
from typing import ClassVar

from engine import (
    Bar,
    Child,
    Color,
    FloatingText,
    Label,
    Node2D,
    PlayerNumber,
    Rect,
    Sprite,
    Traits,
    Vec2,
    exposed,
    player_action,
    prop,
    state,
)
from game import Shell, score_text
from game.haunt.grandma import Grandma
from game.haunt.hunters import Hunter
from game.haunt.level import LAST_SECONDS, HauntLevel
from game.haunt.spectres import Spectre
from game.haunt.tools import SaltShaker

FEAR_COLORS = [Color.parse(name) for name in ("green", "yellow", "gold", "orange", "red")]
NIGHT_COLOR = Color.parse("blue")
DAWN_COLOR = Color.parse("gold")
POINTS_COLOR = Color.parse("gold")
PROMPT_OFFSET = Vec2(0, -36)
POINTS_OFFSET = Vec2(0, -28)
GRANDMA_CLEARANCE = Rect(-32, -34, 32, 28)
SECONDS_TO_VANISH = 0.8
SALT_HINT_DISTANCE = 90


class HauntHUD(Node2D):
    """The girl's portrait and fear bar, the timer, the score, and what the keys would do now."""

    node_traits: ClassVar[Traits] = Traits(groups=("hud",))

    portrait = Child(Sprite, "%Portrait")
    fear = Child(Bar, "%Fear")
    fear_number = Child(Label, "%FearNumber")
    time = Child(Bar, "%Time")
    time_number = Child(Label, "%TimeNumber")
    score = Child(Label, "%Score")
    high_score = Child(Label, "%HighScore")
    wish = Child(Label, "%Wish")
    hands = Child(Label, "%Hands")
    prompt = Child(Label, "%Prompt")
    points = Child(FloatingText, "%Points")

    _has_salted: bool = state(False)

    @exposed
    def show_points(self, points: int, at: Vec2) -> None:
        """Show points where they were earned."""
        self.points.pop_up(f"+{points}", self._clear_of_grandma(at + POINTS_OFFSET), POINTS_COLOR)

    def _clear_of_grandma(self, place: Vec2) -> Vec2:
        """Move a text above her head if it would cover her, or float up across her."""
        rooms = [GRANDMA_CLEARANCE.moved(each.global_position) for each in self.tree.find_all(Grandma)]
        for room in sorted(rooms, key=lambda room: -room.top):
            if room.contains(place):
                place = Vec2(place.x, room.top)
        return place

    def process(self, delta: float) -> None:
        level = self.tree.find(HauntLevel)
        if level is None:
            return
        girl = level.girl
        left = level.seconds_left
        portrait = girl.portrait
        self.portrait.frame = min(portrait, self.portrait.frames - 1)
        self.fear.value = girl.fear / 100
        self.fear_number.text = f"{girl.fear}%"
        self.fear.color = FEAR_COLORS[min(portrait, len(FEAR_COLORS) - 1)]
        self.time.value = left / math.ceil(level.time_limit)
        self.time.color = DAWN_COLOR if left <= LAST_SECONDS else NIGHT_COLOR
        self.time_number.text = str(left)
        self.score.text = score_text(level.score)
        self.high_score.text = score_text(level.high_score)
        objective = girl.objective
        self.wish.text = f"She wants {objective.title or objective.name}." if objective else ""
        self._show_keys(level)
        if level.result == "won":
            for hunter in self.tree.find_all(Hunter):
                hunter.opacity = max(0.0, hunter.opacity - delta / SECONDS_TO_VANISH)

    def _show_keys(self, level: HauntLevel) -> None:
        grandma = level.grandma
        partner = grandma.partner
        self.hands.text = "" if partner else self._hands_text(grandma)
        self.prompt.visible = level.result == "running"
        for walker in (grandma, partner) if partner else (grandma,):
            if (near := walker.tool_in_reach) is not None:
                self._prompt(walker, near.title or near.name, near)
                return
            if self._needs_salt_hint(walker):
                self._prompt(walker, "salt its way", walker)
                return
        self.prompt.visible = False

    def _prompt(self, walker: Grandma, text: str, over: Node2D) -> None:
        self.prompt.text = f"{self.tree.get(Shell).key_name(player_action('grab', walker.player))}: {text}"
        self.prompt.global_position = self._clear_of_grandma(over.global_position + PROMPT_OFFSET)

    def _hands_text(self, grandma: Grandma) -> str:
        held = grandma.tool
        pocket = grandma.pocket
        keys = self.tree.get(Shell).key_name
        if pocket is not None:
            salt = f"{keys('grab')}: salt" if pocket.is_full else f"salt in {math.ceil(pocket.refill_left)}"
        elif held is None:
            return f"{keys('grab')}: pick up the broom or the salt"
        elif grandma.apron and self.tree.find(SaltShaker) is not None:
            salt = "Fetch the salt"
        else:
            return f"{keys('fire')}: {held.verb}"
        hand = f"{keys('fire')}: {held.title or held.name}" if held else "Fetch the broom"
        return f"{hand}  ·  {salt}"

    def _needs_salt_hint(self, grandma: Grandma) -> bool:
        """Whether a ghost that only salt can hurt is near, and she has laid none tonight."""
        if self._has_salted or (pocket := grandma.pocket) is None:
            return False
        self._has_salted = not pocket.is_full
        return pocket.is_full and any(
            each.guards == "all" and each.position.distance_to(grandma.position) < SALT_HINT_DISTANCE
            for each in self.tree.find_all(Spectre)
        )


class HandsLabel(Label):
    """Shows what one of two players carries, and the key that uses it."""

    player: PlayerNumber = prop(1, "Whose hands.")
    text: str = prop("", "The keys replace it.", start_only="show it in a Label of its own")

    def process(self, delta: float) -> None:
        for walker in self.tree.find_all(Grandma):
            if walker.player == self.player:
                self.text = self._text_for(walker)

    def _text_for(self, walker: Grandma) -> str:
        tool = walker.tool or walker.pocket
        if tool is None:
            ways = "".join(self._key(way) for way in ("up", "left", "down", "right"))
            return f"{ways}: walk · {self._key('grab')}: pick up"
        if isinstance(tool, SaltShaker) and not tool.is_full:
            return f"salt in {math.ceil(tool.refill_left)}"
        return f"{self._key('fire')}: {tool.title or tool.name}"

    def _key(self, action: str) -> str:
        return self.tree.get(Shell).key_name(player_action(action, self.player))
