"""Bullets of 8x8 pixels move, wrap, are tested against one circle and are drawn at 960x720."""

import os

from engine import TICK, BulletField, BulletStyle, Rect, SceneTree, Vec2
from tools.bench.stage import (
    HEIGHT,
    RED,
    SIDE,
    SIZE,
    SQUARE,
    WIDTH,
    Mover,
    engine_drawing,
    pyglet_drawing,
    scatter,
)
from tools.bench.timing import Figures, time_frames

TARGET, REACH = Vec2(480, 100), 8


def measure(subject: str, bullets: int) -> Figures:
    storms = {"engine": on_engine, "arcade": on_arcade, "pygame": on_pygame, "pyglet": on_pyglet}
    return {"bullets": bullets, **storms[subject](scatter(bullets))}


def on_engine(movers: list[Mover]) -> Figures:
    import numpy as np

    tree, (x, y, across, down) = SceneTree(), np.array(movers).T
    field = tree.add(BulletField(bounds=Rect(0, 0, *SIZE), wraps=True, most=len(movers)))
    style = BulletStyle(texture=SQUARE, radius=REACH / 2)
    field.spawn(x, y, np.degrees(np.arctan2(down, across)), np.hypot(across, down), style)

    def step() -> None:
        tree.step()
        field.sweep(TARGET, REACH / 2)

    with engine_drawing(tree) as draw:
        figures = time_frames(step, draw)
    assert field.count == len(movers)
    return figures


def move_and_test(movers: list[Mover]) -> int:
    """The peers' step, in one pass with nothing looked up inside it."""
    (target_x, target_y), reach, tick, width, height, hits = TARGET, REACH**2, TICK, WIDTH, HEIGHT, 0
    for mover in movers:
        mover[0] = x = (mover[0] + mover[2] * tick) % width
        mover[1] = y = (mover[1] + mover[3] * tick) % height
        hits += (x - target_x) ** 2 + (y - target_y) ** 2 < reach
    return hits


def on_arcade(movers: list[Mover]) -> Figures:
    import arcade

    window = arcade.Window(*SIZE, vsync=False, antialiasing=False)
    sprites = arcade.SpriteList(capacity=len(movers))
    sprites.extend([arcade.SpriteSolidColor(SIDE, SIDE, x, y, RED) for x, y, _, _ in movers])

    def step() -> None:
        move_and_test(movers)
        for sprite, mover in zip(sprites, movers, strict=True):
            sprite.position = mover[0], mover[1]

    def draw() -> None:
        window.clear()
        sprites.draw()
        window.ctx.finish()
        window.flip()

    return time_frames(step, draw)


def on_pyglet(movers: list[Mover]) -> Figures:
    sprites, draw = pyglet_drawing(movers)

    def step() -> None:
        move_and_test(movers)
        for sprite, mover in zip(sprites, movers, strict=True):
            sprite.position = mover[0], mover[1], 0

    return time_frames(step, draw)


def on_pygame(movers: list[Mover]) -> Figures:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    screen, square = pygame.display.set_mode(SIZE), pygame.Surface((SIDE, SIDE), pygame.SRCALPHA)
    square.fill(RED)

    def draw() -> None:
        screen.fill("black")
        screen.fblits([(square, (mover[0], mover[1])) for mover in movers])
        pygame.display.flip()

    return time_frames(lambda: move_and_test(movers), draw)
