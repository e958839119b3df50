from engine.core.node import Node
from engine.core.properties import NonNegative, SpriteName, prop


class BulletStyle(Node):
    """The look and size of one kind of bullet. Its scene is named by the patterns that fire it."""

    texture: SpriteName = prop(
        "fx/spark", "A sprite of up to 40 pixels, pointing right. Pure white is not tinted."
    )
    radius: NonNegative = prop(2.0, "The radius that hits, in pixels.")
    rotates: bool = prop(False, "Whether it points the way it flies.")
