import math
from typing import ClassVar

from engine import Bar, Child, Color, FloatingText, Label, Node2D, Rect, Sprite, Traits, Vec2, exposed
from game import Shell, score_text
from game.haunt.grandma import Grandma
from game.haunt.hunters import Hunter
from game.haunt.level import LAST_SECONDS, HauntLevel

FEAR_COLORS = [Color.parse(name) for name in ("green", "yellow", "gold", "orange", "red")]
NIGHT, DAWN, POINTS = map(Color.parse, ("blue", "gold", "gold"))
ABOVE_A_THING = Vec2(0, -36)
ABOVE_A_HEAD = Vec2(0, -28)
ROUND_GRANDMA = Rect(-32, -34, 32, 28)
SECONDS_TO_VANISH = 0.8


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

    @exposed
    def show_points(self, points: int, at: Vec2) -> None:
        """Show points where they were earned."""
        self.points.pop_up(f"+{points}", self._clear_of_grandma(at + ABOVE_A_HEAD), POINTS)

    def _clear_of_grandma(self, place: Vec2) -> Vec2:
        """A text that would lie on her, or rise across her, goes over her head."""
        grandma = self.tree.find(Grandma)
        if grandma is None:
            return place
        room = ROUND_GRANDMA.moved(grandma.global_position)
        return Vec2(place.x, room.top) if room.contains(place) else place

    def process(self, delta: float) -> None:
        level = self.tree.find(HauntLevel)
        if level is None:
            return
        girl, left = level.girl, level.seconds_left
        self.portrait.frame = min(girl.portrait, self.portrait.frames - 1)
        self.fear.value, self.fear_number.text = girl.fear / 100, f"{girl.fear}%"
        self.fear.color = FEAR_COLORS[min(girl.portrait, len(FEAR_COLORS) - 1)]
        self.time.value = left / math.ceil(level.time_limit)
        self.time.color, self.time_number.text = DAWN if left <= LAST_SECONDS else NIGHT, str(left)
        self.score.text = score_text(level.score)
        self.high_score.text = score_text(level.high_score)
        objective = girl.objective
        self.wish.text = f"She wants {objective.title or objective.name}." if objective else ""
        self._show_keys(level)
        if level.result == "won":
            for hunter in self.tree.find_all(Hunter):
                hunter.opacity = max(0.0, hunter.opacity - delta / SECONDS_TO_VANISH)

    def _show_keys(self, level: HauntLevel) -> None:
        held, near, keys = level.grandma.tool, level.grandma.tool_in_reach, self.tree.get(Shell).key_name
        empty = f"{keys('grab')}: pick up the broom or the salt"
        self.hands.text = f"{keys('fire')}: {held.verb}" if held else empty
        if (pocket := level.grandma.pocket) is not None:
            salt = f"{keys('grab')}: salt" if pocket.is_full else f"salt in {math.ceil(pocket.refill_left)}"
            hand = f"{keys('fire')}: {held.title or held.name}" if held else "Fetch the broom"
            self.hands.text = f"{hand}  ·  {salt}"
        self.prompt.visible = near is not None and level.result == "running"
        if near is not None:
            self.prompt.text = f"{keys('grab')}: {near.title or near.name}"
            self.prompt.global_position = self._clear_of_grandma(near.global_position + ABOVE_A_THING)
