"""The sounds of the game that `invaders new` writes."""

from tools.audio.instruments import bell
from tools.audio.mixing import echo, effect, mix
from tools.audio.noises import blast
from tools.audio.sheet import play
from tools.audio.synth import Samples, contour, decay, noise, triangle


def flap() -> Samples:
    wing = mix(triangle(contour(0.1, 260, 520)), 0.5 * noise(0.1, 600, 2400))
    return effect(wing * decay(0.1, 0.04), db=-28)


def gem() -> Samples:
    return effect(echo(play("E6 A6 -", bell, 1100), 0.06, 0.25, repeats=2), db=-23)


def crash() -> Samples:
    return effect(blast(0.4, seed=7), db=-20)


SOUNDS = {make.__name__: make for make in (flap, gem, crash)}
