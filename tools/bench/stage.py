"""The plain scene that the storm and the sprites share: red squares that drift and wrap."""

import contextlib
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from engine import TICK, Folders, SceneTree
from engine.backend.context import open_window
from tools.bench.timing import Call

WIDTH, HEIGHT = SIZE = (960, 720)
SIDE = 8
RED = (255, 80, 80, 255)
FASTEST = 120
TEXTURE = "mover"
Mover = list[float]
"""x and y, then the speed across and down."""


def square() -> Image.Image:
    return Image.new("RGBA", (SIDE, SIDE), RED)


def scatter(count: int) -> list[Mover]:
    chance = random.Random(1)
    ranges = ((0, WIDTH), (0, HEIGHT), (-FASTEST, FASTEST), (-FASTEST, FASTEST))
    return [[chance.uniform(*each) for each in ranges] for _ in range(count)]


def drift(movers: list[Mover]) -> None:
    for mover in movers:
        mover[0] = (mover[0] + mover[2] * TICK) % WIDTH
        mover[1] = (mover[1] + mover[3] * TICK) % HEIGHT


@contextlib.contextmanager
def engine_drawing(tree: SceneTree, picture: Image.Image) -> Iterator[Call]:
    """A call that draws a tree through the games' own renderer, and waits for the GPU."""
    window = open_window(SIZE, "Benchmark", vsync=False)
    from pyglet import gl

    from engine.backend.renderer import Renderer

    with tempfile.TemporaryDirectory() as assets:
        Path(assets, "sprites").mkdir()
        picture.save(Path(assets, "sprites", f"{TEXTURE}.png"))
        renderer = Renderer(Folders(assets=[assets]), SIZE)

        def draw() -> None:
            renderer.show(renderer.collect(tree), SIZE)
            gl.glFinish()
            window.flip()

        yield draw


def pyglet_drawing(movers: list[Mover]) -> tuple[list[Any], Call]:
    """A pyglet sprite for each mover, and a call that draws their batch."""
    import pyglet

    window = open_window(SIZE, "Benchmark", vsync=False)
    batch = pyglet.graphics.Batch()
    texture = pyglet.image.ImageData(SIDE, SIDE, "RGBA", bytes(RED) * SIDE**2).get_texture()

    def draw() -> None:
        window.clear()
        batch.draw()
        pyglet.gl.glFinish()
        window.flip()

    return [pyglet.sprite.Sprite(texture, x, y, batch=batch) for x, y, _, _ in movers], draw
