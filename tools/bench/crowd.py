"""1,000 enemies and 200 shots, each an object with a sprite. All move, and each shot asks what it touches."""

import itertools
import math

from engine import TICK, ZERO, Area, SceneTree, Sprite, Vec2
from tools.bench.bullets import soft_oval
from tools.bench.peers import pygame_screen
from tools.bench.stage import HEIGHT, SIZE, TEXTURE, WIDTH, engine_drawing, scatter
from tools.bench.timing import Figures, time_frames

ENEMIES = 1000
SHOTS = 200
SIDE = 16


class Enemy(Area):
    velocity: Vec2 = ZERO
    field: Vec2 = ZERO

    def process(self, delta: float) -> None:
        (x, y) = self.position
        (across, down) = self.velocity
        (width, height) = self.field
        self.position = Vec2((x + across * delta) % width, (y + down * delta) % height)


class Shot(Area):
    velocity: Vec2 = ZERO
    field: Vec2 = ZERO

    def process(self, delta: float) -> None:
        Enemy.process(self, delta)  # type: ignore[arg-type]
        self.overlapping(Enemy)


def measure(subject: str) -> Figures:
    if subject == "pygame":
        return on_pygame()
    return on_arcade() if subject == "arcade" else on_engine(10 if subject == "engine-x10" else 1)


def on_engine(times: int) -> Figures:
    """A larger crowd has a larger field, of which the window shows as much."""
    tree = SceneTree(canvas=SIZE)
    stretch = math.sqrt(times)
    for index, (x, y, *velocity) in enumerate(scatter((ENEMIES + SHOTS) * times)):
        kind = Enemy if index < ENEMIES * times else Shot
        node = kind(position=Vec2(x, y) * stretch, velocity=Vec2(*velocity), field=Vec2(*SIZE) * stretch)
        tree.add(node).add_child(Sprite(texture=TEXTURE))
    with engine_drawing(tree, soft_oval((SIDE, SIDE))) as draw:
        return time_frames(tree.step, draw)


def on_arcade() -> Figures:
    """With its spatial hash, and boxes for hit boxes."""
    import arcade

    window = arcade.Window(*SIZE, vsync=False, antialiasing=False)
    texture = arcade.Texture(soft_oval((SIDE, SIDE)), hit_box_algorithm=arcade.hitbox.algo_bounding_box)
    enemies = arcade.SpriteList(use_spatial_hash=True)
    shots = arcade.SpriteList()
    movers = []
    for index, (x, y, across, down) in enumerate(scatter(ENEMIES + SHOTS)):
        sprite = arcade.Sprite(texture, center_x=x, center_y=y)
        (enemies if index < ENEMIES else shots).append(sprite)
        movers.append((sprite, across, down))

    def step() -> None:
        for sprite, across, down in movers:
            x, y = sprite.position
            sprite.position = (x + across * TICK) % WIDTH, (y + down * TICK) % HEIGHT
        for shot in shots:
            arcade.check_for_collision_with_list(shot, enemies)

    def draw() -> None:
        window.clear()
        enemies.draw(pixelated=True)
        shots.draw(pixelated=True)
        window.ctx.finish()
        window.flip()

    return time_frames(step, draw)


def on_pygame() -> Figures:
    """A rectangle each, `collidelistall` and one `fblits`."""
    pygame, screen = pygame_screen()
    picture = soft_oval((SIDE, SIDE))
    surface = pygame.image.frombytes(picture.tobytes(), picture.size, "RGBA").convert_alpha().premul_alpha()
    movers = [
        (pygame.FRect(x, y, SIDE, SIDE), across, down) for x, y, across, down in scatter(ENEMIES + SHOTS)
    ]
    boxes = [box for box, _, _ in movers]
    enemies = boxes[:ENEMIES]
    shots = boxes[ENEMIES:]

    def step() -> None:
        for box, across, down in movers:
            box.topleft = (box.x + across * TICK) % WIDTH, (box.y + down * TICK) % HEIGHT
        for shot in shots:
            shot.collidelistall(enemies)

    def draw() -> None:
        screen.fill(0)
        screen.fblits(zip(itertools.repeat(surface), boxes), pygame.BLEND_PREMULTIPLIED)
        pygame.display.flip()

    return time_frames(step, draw)
