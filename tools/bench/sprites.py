"""A frame of 2,000 moving sprites: nodes that each move themselves, or pyglet's own in one batch."""

from engine import ZERO, SceneTree, Sprite, Vec2
from tools.bench.stage import HEIGHT, TEXTURE, WIDTH, drift, engine_drawing, pyglet_drawing, scatter, square
from tools.bench.timing import Figures, time_frames

SPRITES = 2000


class Drifter(Sprite):
    velocity: Vec2 = ZERO

    def process(self, delta: float) -> None:
        (x, y) = self.position
        (across, down) = self.velocity
        self.position = Vec2((x + across * delta) % WIDTH, (y + down * delta) % HEIGHT)


def measure(subject: str) -> Figures:
    movers = scatter(SPRITES)
    if subject == "engine":
        tree = SceneTree()
        for x, y, *velocity in movers:
            tree.add(Drifter(texture=TEXTURE, position=Vec2(x, y), velocity=Vec2(*velocity)))
        with engine_drawing(tree, square()) as draw:
            return time_frames(tree.step, draw)
    sprites, draw = pyglet_drawing(movers)

    def step() -> None:
        drift(movers)
        for sprite, mover in zip(sprites, movers, strict=True):
            sprite.position = mover[0], mover[1], 0

    return time_frames(step, draw)
