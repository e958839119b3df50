"""The sounds and the music of examples/breakout."""

from tools.audio.instruments import bass, bell, hat, kick, pad, pluck, snare
from tools.audio.mixing import echo, effect, loop, mix
from tools.audio.noises import blast
from tools.audio.sheet import accompany, duration, play
from tools.audio.synth import Samples, contour, decay, fm, noise, pulse, steady, triangle

BPM = 116
MELODY = """
    F#5 - - B5 - - A5 F#5 | D5 - - - . . E5 F#5 | A5 - - F#5 - - D5 F#5 | E5 - - - - - . .
    F#5 - - B5 - - C#6 D6 | B5 - - - . . A5 G5  | E5 - - G5 - - B5 G5   | F#5 - - - A#5 - C#6 -
"""
PROGRESSION = "Bm G D A Bm G Em F# " * 2
CHORDS = {
    "Bm": "B2 B3 D4 F#4",
    "G": "G2 B3 D4 G4",
    "D": "D2 A3 D4 F#4",
    "A": "A2 A3 C#4 E4",
    "Em": "E2 B3 E4 G4",
    "F#": "F#2 A#3 C#4 F#4",
}


def paddle() -> Samples:
    return effect(pulse(contour(0.1, 220, 330), cutoff=1800) * decay(0.1, 0.04), db=-23)


def wall() -> Samples:
    return effect(triangle(steady(440, 0.06)) * decay(0.06, 0.02), db=-28)


def brick() -> Samples:
    return effect(mix(bell(988, 0.05), 0.4 * noise(0.1, 2500, 6000) * decay(0.1, 0.025)), db=-24)


def clank() -> Samples:
    return effect(fm(steady(620, 0.2), 2.76, 2 * decay(0.2, 0.04)) * decay(0.2, 0.05), db=-25)


def capsule() -> Samples:
    return effect(echo(play("B4 D5 F#5 B5", bell, 900), 0.07, 0.25, repeats=2), db=-22)


def miss() -> Samples:
    return effect(mix(blast(0.5, seed=3), 0.6 * pulse(contour(0.6, 330, 80)) * decay(0.6, 0.25)), db=-21)


def cleared() -> Samples:
    return effect(echo(play("D5 F#5 A5 D6 . A5 D6 -", bell, 260), 0.12, 0.3), db=-21)


def music() -> Samples:
    band = mix(
        0.4 * echo(play(". |" * 8 + MELODY, bell, BPM), 45 / BPM, 0.35),
        0.3 * echo(play(accompany("{1} {2} {3} {2} " * 4, PROGRESSION, CHORDS), pluck, BPM), 45 / BPM, 0.3),
        0.14 * play(accompany("{1}+{2}+{3}", PROGRESSION, CHORDS), pad, BPM),
        0.8 * play(accompany("{0} " * 8, PROGRESSION, CHORDS), bass, BPM),
        0.8 * play("x x x x |" * 16, kick, BPM),
        0.5 * play(". x . x |" * 16, snare, BPM),
        0.2 * play(". x . x . x . x |" * 16, hat, BPM),
    )
    return loop(band, 2 * duration(MELODY, BPM), db=-23)


SOUNDS = {make.__name__: make for make in (paddle, wall, brick, clank, capsule, miss, cleared)}
