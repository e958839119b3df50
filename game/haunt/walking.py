"""The four ways to face, and the sprites that show them."""

from engine import AnimatedSprite, Node, Node2D, Vec2

# In the order of the rows of a walk cycle's sheet.
WAYS = {"down": Vec2(0, 1), "left": Vec2(-1, 0), "right": Vec2(1, 0), "up": Vec2(0, -1)}
NAMES = tuple(WAYS)


def way_of(motion: Vec2) -> str:
    """The one of the four directions that is nearest to a motion."""
    x, y = motion
    reaches = (y, -x, x, -y)
    return NAMES[reaches.index(max(reaches))]


def show_walk(walker: Node, facing: str, is_walking: bool) -> None:
    for sprite in walker.children_of_type(AnimatedSprite):
        if sprite.rows == len(WAYS):
            sprite.row = NAMES.index(facing)
            sprite.playing = is_walking
            if not is_walking:
                sprite.frame = 0


def show_group(holder: Node, group: str, is_shown: bool) -> None:
    for child in holder.children_of_type(Node2D):
        if group in child.groups:
            child.visible = is_shown
