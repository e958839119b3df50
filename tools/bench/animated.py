"""2,000 sprites that move, spin and run through four frames, each with its own scale and tint."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from engine import TICK, ZERO, AnimatedSprite, Color, Node, SceneTree, Sprite, Vec2, state
from tools.bench.bullets import soft_oval
from tools.bench.stage import HEIGHT, SIZE, TEXTURE, WIDTH, engine_drawing, scatter
from tools.bench.timing import Figures, time_frames

SPRITES = 2000
SIDE = 16
FRAMES = 4
FPS = 8


class Dancer(NamedTuple):
    position: Vec2
    velocity: Vec2
    spin: float
    scale: float
    tint: Color


class Spinner(AnimatedSprite):
    velocity: Vec2 = ZERO
    spin: float = 0.0

    def process(self, delta: float) -> None:
        super().process(delta)
        (x, y) = self.position
        (across, down) = self.velocity
        self.position = Vec2((x + across * delta) % WIDTH, (y + down * delta) % HEIGHT)
        self.rotation += self.spin * delta


class Troupe(Node):
    """Does what the Arcade subject does: one loop moves every sprite, and one clock picks their frame."""

    movers: list[tuple[Sprite, float, float, float]] = state(factory=list)

    def process(self, delta: float) -> None:
        frame = int(self.tree.time * FPS) % FRAMES
        is_new = frame != self.movers[0][0].frame
        for sprite, across, down, spin in self.movers:
            x, y = sprite.position
            sprite.position = (x + across * delta) % WIDTH, (y + down * delta) % HEIGHT
            sprite.rotation += spin * delta
            if is_new:
                sprite.frame = frame


def dancers() -> Iterator[Dancer]:
    chance = random.Random(2)
    for x, y, across, down in scatter(SPRITES):
        tint = Color(chance.random(), chance.random(), chance.random())
        yield Dancer(
            Vec2(x, y), Vec2(across, down), chance.uniform(-180, 180), chance.uniform(0.5, 1.5), tint
        )


def sheet() -> Image.Image:
    result = Image.new("RGBA", (SIDE * FRAMES, SIDE))
    for frame in range(FRAMES):
        result.paste(soft_oval((SIDE, SIDE - 2 * frame)), (SIDE * frame, frame))
    return result


def measure(subject: str) -> Figures:
    return {"engine": on_engine, "engine-loop": in_one_loop, "arcade": on_arcade}[subject]()


def on_engine() -> Figures:
    """Each sprite has a `process` and a clock of its own, which is more than Arcade's subject has."""
    tree = SceneTree(canvas=SIZE)
    for position, velocity, spin, scale, tint in dancers():
        sprite = Spinner(texture=TEXTURE, frames=FRAMES, fps=FPS, scale=Vec2(scale, scale), tint=tint)
        sprite.position = position
        sprite.velocity = velocity
        sprite.spin = spin
        tree.add(sprite)
    with engine_drawing(tree, sheet()) as draw:
        return time_frames(tree.step, draw)


def in_one_loop() -> Figures:
    tree = SceneTree(canvas=SIZE)
    troupe = tree.add(Troupe())
    for position, velocity, spin, scale, tint in dancers():
        sprite = Sprite(texture=TEXTURE, frames=FRAMES, position=position, scale=(scale, scale), tint=tint)
        troupe.movers.append((troupe.add_child(sprite), *velocity, spin))
    with engine_drawing(tree, sheet()) as draw:
        return time_frames(tree.step, draw)


def on_arcade() -> Figures:
    """One `SpriteList`. A texture is set only when the frame changes."""
    import arcade

    window = arcade.Window(*SIZE, vsync=False, antialiasing=False)
    frames = [arcade.Texture(sheet().crop((SIDE * at, 0, SIDE * (at + 1), SIDE))) for at in range(FRAMES)]
    sprites = arcade.SpriteList(capacity=SPRITES)
    movers = []
    for position, velocity, spin, scale, tint in dancers():
        sprite = arcade.Sprite(frames[0], scale, *position)
        sprite.color = [round(255 * part) for part in tint]
        sprites.append(sprite)
        movers.append((sprite, *velocity, spin))
    ticks = 0

    def step() -> None:
        nonlocal ticks
        ticks += 1
        texture = frames[int(ticks * TICK * FPS) % FRAMES]
        is_new = texture is not sprites[0].texture
        for sprite, across, down, spin in movers:
            x, y = sprite.position
            sprite.position = (x + across * TICK) % WIDTH, (y + down * TICK) % HEIGHT
            sprite.angle += spin * TICK
            if is_new:
                sprite.texture = texture

    def draw() -> None:
        window.clear()
        sprites.draw(pixelated=True)
        window.ctx.finish()
        window.flip()

    return time_frames(step, draw)
