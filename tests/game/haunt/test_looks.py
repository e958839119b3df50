import numpy as np
from PIL import Image

from game import SHIPPED

SPRITES = SHIPPED / "assets" / "sprites" / "haunt"


def brightness(path):
    return np.asarray(Image.open(path).convert("L")).mean()


def test_the_top_of_a_wall_is_paler_than_every_floor_and_so_is_no_hole():
    brightest_floor = max(map(brightness, SPRITES.glob("floor_*.png")))
    assert brightness(SPRITES / "wall_top.png") > 1.4 * brightest_floor


def test_the_fear_bar_is_captioned_as_what_she_has_left(night):
    game = night()
    game.girl.frighten()
    game.play(0)
    hud = game.level.get_node("HUD")
    assert (hud.get_node("%FearCaption").text, hud.fear_number.text) == ("HER COURAGE", "90%")
