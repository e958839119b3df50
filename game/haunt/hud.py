import math
from typing import ClassVar

from engine import Bar, Child, Color, FloatingText, Label, Node2D, Rect, Sprite, Traits, Vec2, exposed, state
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
        grandma = self.tree.find(Grandma)
        if grandma is None:
            return place
        room = GRANDMA_CLEARANCE.moved(grandma.global_position)
        return Vec2(place.x, room.top) if room.contains(place) else place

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
        self.hands.text = self._hands_text(grandma)
        self.prompt.visible = level.result == "running"
        if (near := grandma.tool_in_reach) is not None:
            self._prompt(near.title or near.name, near)
        elif self._needs_salt_hint(grandma):
            self._prompt("salt its way", grandma)
        else:
            self.prompt.visible = False

    def _prompt(self, text: str, over: Node2D) -> None:
        self.prompt.text = f"{self.tree.get(Shell).key_name('grab')}: {text}"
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
