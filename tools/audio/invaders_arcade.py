"""The effects of Invaders Arcade."""

from collections.abc import Callable

from tools.audio.instruments import bell, horn, lead, pluck
from tools.audio.mixing import after, drive, echo, effect, mix
from tools.audio.noises import blast, whoosh
from tools.audio.sheet import play
from tools.audio.synth import Samples, decay, fm, gate, glide, pulse, saw, sine, steady, triangle


def power() -> Samples:
    return effect(echo(play("A4 C#5 E5 A5 C#6 E6 A6 -", lead, 620), 0.06, 0.3, repeats=2), db=-21)


def prize() -> Samples:
    return effect(play("E6 A6 . E7", bell, 700), db=-26)


def combo_up() -> Samples:
    return effect(play("E5 B5", pluck, 1800), db=-27)


def combo_down() -> Samples:
    return effect(triangle(glide(330, 160, 0.16, 0.07)) * decay(0.16, 0.07), db=-28)


def clank() -> Samples:
    return effect(fm(steady(740, 0.16), 2.76, 3 * decay(0.16, 0.04)) * decay(0.16, 0.04), db=-25)


def dive() -> Samples:
    return effect(saw(glide(1500, 350, 0.8, 0.5), cutoff=2400) * gate(0.8, 0.1, 0.4), db=-29)


def split() -> Samples:
    bubble = sine(glide(180, 900, 0.1, 0.06)) * decay(0.1, 0.05)
    return effect(mix(bubble, after(0.08, bubble)), db=-23)


def fade() -> Samples:
    return effect(whoosh(glide(1400, 500, 0.4, 0.2), seed=2) * gate(0.4, 0.1, 0.25), db=-35)


def beam() -> Samples:
    return effect(drive(pulse(110 + 8 * sine(steady(45, 0.5)), 0.15), 2) * gate(0.5, 0.01, 0.3), db=-26)


def boom() -> Samples:
    return effect(drive(blast(0.6, seed=12), 1.4), db=-20)


def saucer() -> Samples:
    return effect(triangle(880 + 160 * sine(steady(7, 1.2))) * gate(1.2, 0.15, 0.5), db=-29)


def alarm() -> Samples:
    return effect(play("A3+Eb4 - . A3+Eb4 - . A3+Eb4 -", horn, 170), db=-21)


SOUNDS = {
    make.__name__: make
    for make in (power, prize, combo_up, combo_down, clank, dive, split, fade, beam, boom, saucer, alarm)
}
MUSIC: dict[str, Callable[[], Samples]] = {}
