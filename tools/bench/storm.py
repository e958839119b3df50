"""Bullets of 8x8 pixels move, wrap, are tested against one circle and are drawn at 960x720."""

import numpy as np

from engine import BulletField, BulletStyle, Rect, SceneTree
from tools.bench import peers
from tools.bench.bullets import REACH, TARGET, Bullets, Storm
from tools.bench.stage import SIZE, TEXTURE, engine_drawing, scatter
from tools.bench.timing import Figures, time_frames

PEERS = {
    "pygame": peers.pygame_blits,
    "arcade": peers.arcade_sprite_list,
    "arcade-shader": peers.arcade_shader,
    "pyglet": peers.pyglet_shader,
}


def measure(subject: str, bullets: int, turn: float = 0.0) -> Figures:
    storm = Storm(scatter(bullets), turn)
    figures = on_engine(storm) if subject == "engine" else on_peer(subject, storm)
    return {"bullets": bullets, **figures}


def bullet_field(storm: Storm) -> BulletField:
    x, y, across, down = np.array(storm.movers).T
    field = BulletField(bounds=Rect(0, 0, *SIZE), wraps=True, most=len(storm.movers))
    style = BulletStyle(texture=TEXTURE, radius=REACH / 2, rotates=bool(storm.turn))
    field.spawn(x, y, np.degrees(np.arctan2(down, across)), np.hypot(across, down), style, turn=storm.turn)
    return field


def on_engine(storm: Storm) -> Figures:
    tree = SceneTree()
    field = tree.add(bullet_field(storm))

    def step() -> None:
        tree.step()
        field.sweep(TARGET, REACH / 2)

    with engine_drawing(tree, storm.picture) as draw:
        figures = time_frames(step, draw)
    assert field.count == len(storm.movers)
    return figures


def on_peer(peer: str, storm: Storm) -> Figures:
    bullets = Bullets(storm)
    return time_frames(bullets.step, PEERS[peer](storm, bullets))
