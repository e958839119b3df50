"""An Attack by itself, looping, with a target to steer."""

from engine import (
    PLAYER,
    WHITE,
    ZERO,
    Area,
    Attack,
    Canvas,
    Color,
    Label,
    Node,
    Node2D,
    PackedScene,
    Rect,
    Vec2,
    state,
)
from game.shell.run.level import Level

STAGE = Rect(140, 0, 500, 360)
BACKDROP = Color.parse("#14142c")
EDGE = Color.parse("gray")
SAFE = Color.parse("cyan")
HURT = Color.parse("red")
SPEED = 130
HURT_SECONDS = 0.4
PAUSE_SECONDS = 2.0


class _PreviewStage(Node2D):
    """Restarts the Attack when it has finished."""

    _idle: float = state(0.0)

    def process(self, delta: float) -> None:
        for attack in self.children_of_type(Attack):
            self._idle = 0.0 if attack.is_running else self._idle + delta
            if self._idle >= PAUSE_SECONDS:
                self._idle = 0.0
                attack.start()

    def draw(self, canvas: Canvas) -> None:
        canvas.rect(STAGE.moved(self.position * -1), BACKDROP)
        canvas.outline(STAGE.moved(self.position * -1), EDGE)
        canvas.circle(ZERO, 8, EDGE)


class _PreviewTarget(Area):
    hits: int = state(0)
    _hurt_for: float = state(0.0)

    def process(self, delta: float) -> None:
        input = self.tree.input
        steer = Vec2(input.axis("left", "right"), input.axis("up", "down")).normalized()
        self.position = STAGE.grown(-8).nearest(self.position + steer * SPEED * delta)
        self._hurt_for = max(0.0, self._hurt_for - delta)

    def on_damage(self, amount: float) -> None:
        if not self._hurt_for:
            self.hits += 1
            self._hurt_for = HURT_SECONDS

    def draw(self, canvas: Canvas) -> None:
        canvas.circle(ZERO, 11 if self._hurt_for else 8, HURT if self._hurt_for else SAFE, 2)
        canvas.rect(self.extent(canvas), WHITE)
        canvas.text(f"Hits: {self.hits}", Vec2(10, 40) - self.position)


def preview_of(attack: PackedScene[Node]) -> PackedScene[Level]:
    groups = {PLAYER, attack.properties.get("at", PLAYER), attack.properties.get("hurts", PLAYER)}
    # An attack that gives a position keeps it.
    middle = ZERO if "position" in attack.properties else Vec2(STAGE.center.x, 90)
    target = {"position": Vec2(STAGE.center.x, 300), "size": Vec2(4, 4), "z_index": 16}
    children: dict[str, PackedScene[Node]] = {
        "Stage": PackedScene(_PreviewStage, {"position": middle}, {"Scene": attack}),
        "Target": PackedScene(_PreviewTarget, {**target, "groups": tuple(sorted(groups))}),
        "Hint": PackedScene(Label, {"position": Vec2(10, 10), "text": "Attack preview\nSteer the target."}),
    }
    return PackedScene(Level, children=children)
