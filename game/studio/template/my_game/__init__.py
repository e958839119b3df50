from pathlib import Path

import attrs

from engine import Area, Child, Node2D, PackedScene, Positive, Signal, Vec2, clamp, exposed, required, state
from game import Action, Game, Level


@attrs.frozen
class Tunables:
    gravity: Positive = required("Pixels a second, gained each second.")
    lift: Positive = required("Pixels a second upward, after a flap.")


class Bird(Area):
    ground: Positive = required("The y at which it stands.")
    flapped = Signal[()]()
    fall: float = state(0.0)

    def process(self, delta: float) -> None:
        self.fall += self.tree.get(Tunables).gravity * delta
        if self.tree.input.is_just_pressed("flap"):
            self.fall = -self.tree.get(Tunables).lift
            self.flapped.emit()
        self.position = Vec2(self.position.x, clamp(self.position.y + self.fall * delta, 0, self.ground))
        self.rotation = clamp(self.fall / 12, -20, 45) if self.position.y < self.ground else 0


class Flight(Level):
    gates: tuple[PackedScene[Node2D], ...] = required("What may come; one more of them every ten seconds.")
    bird = Child(Bird, "Bird")
    gem_taken = Signal[Vec2]("at")

    @exposed
    def send_gate(self) -> None:
        gate = self.tree.random.choice(self.gates[: 1 + int(self.tree.time // 10)])
        self.add_child(gate.instantiate(position=(680, self.tree.random.randint(120, 230))))

    def process(self, delta: float) -> None:
        for area in self.bird.overlapping(Area):
            if "gems" in area.groups:
                self.gem_taken.emit(area.global_position)
                area.queue_free()
            else:
                self.lose("You flew into a pillar.")


@attrs.frozen
class Bot:
    level: Flight

    def decide(self) -> list[str]:
        bird = self.level.bird
        gaps = (gap.global_position for gap in self.level.tree.find_all(Node2D) if "gaps" in gap.groups)
        height = next((gap.y for gap in gaps if gap.x > bird.position.x - 30), 180)
        return ["flap"] if bird.position.y > height + 14 and bird.fall > -150 else []


GAME = Game(
    name="my_game",
    summary="Flap between the pillars for a minute, and take the gems.",
    nodes=[Bird, Flight],
    tunables=Tunables,
    actions=[Action("flap", keys=["space", "up", "pad_a"])],
    bot=Bot,
    data=Path(__file__).parent / "data",
)
