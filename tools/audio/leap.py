"""The sounds and the music of examples/leap."""

from tools.audio.instruments import bell, flute, hat, kick, pizzicato, upright, woodblock
from tools.audio.mixing import echo, effect, loop, mix
from tools.audio.sheet import accompany, duration, play
from tools.audio.synth import Samples, contour, decay, noise, pulse, sine, steady, triangle

BPM = 138
MELODY = """
    G4 . B4 D5 G5 - D5 .  | E5 - G5 E5 C5 - . . | D5 . B4 D5 G5 - B5 . | A5 - F#5 D5 A4 - . .
    G4 . B4 D5 G5 - D5 .  | E5 - G5 A5 C6 - . . | B5 A5 F#5 D5 E5 - F#5 . | G5 - - - . . D5 .
    E5 - - G5 B5 - G5 .   | C6 - B5 A5 G5 - E5 . | D5 - - G5 B5 - G5 . | A5 - G5 F#5 D5 - . .
    E5 - - G5 B5 - G5 .   | C6 - G5 E5 C5 - E5 . | D5 E5 F#5 G5 A5 - F#5 . | G5 - D5 - G4 - . .
"""
PROGRESSION = "G C G D G C D G Em C G D Em C D G"
CHORDS = {"G": "G2 D3 B3 D4 G4", "C": "C3 G2 C4 E4 G4", "D": "D3 A2 A3 D4 F#4", "Em": "E2 B2 B3 E4 G4"}


def jump() -> Samples:
    return effect(pulse(contour(0.14, 280, 420, 700), duty=0.25) * decay(0.14, 0.08), db=-27)


def coin() -> Samples:
    return effect(play("D6 G6 -", bell, 1200), db=-25)


def stomp() -> Samples:
    thud = mix(triangle(contour(0.16, 420, 110, 300)), 0.4 * noise(0.16, 400, 1800))
    return effect(thud * decay(0.16, 0.07), db=-21)


def spring() -> Samples:
    wobble = 1 + 0.12 * sine(steady(24, 0.4))
    return effect(triangle(contour(0.4, 160, 420, 560) * wobble) * decay(0.4, 0.16), db=-22)


def ouch() -> Samples:
    return effect(pulse(contour(0.5, 620, 700, 300, 110)) * decay(0.5, 0.25), db=-23)


def lantern() -> Samples:
    return effect(echo(play("G5 B5 D6 G6", bell, 600), 0.09, 0.3), db=-23)


def music() -> Samples:
    band = mix(
        0.8 * echo(play(MELODY, flute, BPM), 45 / BPM, 0.18),
        0.3 * play(accompany(". {2}+{3}+{4} " * 4, PROGRESSION, CHORDS), pizzicato, BPM),
        0.9 * play(accompany("{0} . {1} . {0} . {1} {0}", PROGRESSION, CHORDS), upright, BPM),
        0.5 * play("x . x . |" * 16, kick, BPM),
        0.25 * play(". G5 . G5 |" * 16, woodblock, BPM),
        0.15 * play("x x x x x x x x |" * 16, hat, BPM),
    )
    return loop(band, duration(MELODY, BPM), db=-23)


SOUNDS = {make.__name__: make for make in (jump, coin, stomp, spring, ouch, lantern)}
