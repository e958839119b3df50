"""Cards and portraits give a frame the same size, however its sheet is laid out."""

import json

import pytest

from engine import SpeechBox, Vec2
from engine.backend.batch import Batch
from engine.backend.frame import QUAD
from game import Content, Run
from game.shell.ui.games import GameCard
from tests.engine.sheet_files import export, gif, grid
from tests.game.playing import write

CAMPAIGN = """
type: Campaign
parts:
  - card: {title: Hello, picture: %s, frames: 4}
  - stage: levels/invaders
"""


@pytest.fixture
def mine(tmp_path):
    packed = json.loads(export([100] * 4, form="array", image="packed.png"))
    packed["meta"]["size"] = {"w": 192, "h": 192}
    for number, frame in enumerate(packed["frames"]):
        frame["frame"] = {"x": number % 2 * 96, "y": number // 2 * 96, "w": 96, "h": 96}
        frame["spriteSourceSize"].update(w=96, h=96)
        frame["sourceSize"].update(w=96, h=96)
    sprites = tmp_path / "assets" / "sprites"
    sprites.mkdir(parents=True)
    (sprites / "strip.png").write_bytes(grid(4, side=96))
    (sprites / "moving.gif").write_bytes(gif([100] * 4, side=96))
    (sprites / "packed.png").write_bytes(grid(2, 2, side=96))
    write(sprites, json.dumps(packed), "packed.json")
    return Content(tmp_path)


def portrait(content, sprite, folder):
    tree = content.new_tree()
    tree.add(SpeechBox()).say("Hello", portrait=sprite, frames=4)
    return tree


def game_card(content, sprite, folder):
    tree = content.new_tree()
    tree.add(GameCard(game="haunt", picture=sprite, frames=4, card_size=Vec2(60, 200)))
    return tree


def campaign_card(content, sprite, folder):
    return Run(content, write(folder, CAMPAIGN % sprite, f"{sprite}.yaml"), seed=1).tree


@pytest.mark.parametrize("sprite", ["moving", "packed"])
@pytest.mark.parametrize("show", [portrait, game_card, campaign_card])
def test_a_gif_or_a_packed_sheet_is_laid_out_as_a_strip_is(mine, tmp_path, show, sprite):
    def boxes(name):
        tree = show(mine, name, tmp_path)
        tree.step(20)
        runs = Batch(mine.folders).collect(tree)
        return [quad[:6] for run in runs for quad in QUAD.iter_unpack(b"".join(run.parts))]

    assert boxes(sprite) == boxes("strip")
