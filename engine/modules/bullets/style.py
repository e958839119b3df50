from collections.abc import Iterator

from engine.core.node import Node
from engine.core.properties import Flaw, NonNegative, SpriteName, prop
from engine.modules.behaviour.steps.base import Step
from engine.modules.bullets.life_steps import flaws_of_life

USE_ANOTHER = "write a second style, and name it as a pattern's `bullet`"


class BulletStyle(Node):
    """The look and size of one kind of bullet. Its scene is named by the patterns that fire it."""

    texture: SpriteName = prop(
        "fx/spark",
        "A sprite of up to 40 pixels, pointing right. Pure white is not tinted.",
        start_only=USE_ANOTHER,
    )
    radius: NonNegative = prop(
        2.0,
        "The radius that hits, in pixels.",
        start_only=USE_ANOTHER,
    )
    rotates: bool = prop(
        False,
        "Whether it points the way it flies.",
        start_only=USE_ANOTHER,
    )
    life: tuple[Step, ...] = prop(
        (),
        "Steps that each bullet goes through, unless its pattern gives others.",
        start_only=USE_ANOTHER,
    )

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        yield from flaws_of_life(self.life)
        for child in self.children:
            example = "`life: [{wait: 1}, {ring: {count: 12}}, {vanish: {}}]`"
            message = f"a bullet is not a node, so its children do nothing; to split it, write {example}"
            yield Flaw(message, node=child, is_warning=True)
