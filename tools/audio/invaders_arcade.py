"""The effects of Invaders Arcade, and a loop of eight bars for each sector."""

from tools.audio.instruments import bass, bell, flute, hat, horn, kick, lead, pluck, snare
from tools.audio.mixing import after, drive, echo, effect, loop, mix
from tools.audio.noises import blast, whoosh
from tools.audio.sheet import Instrument, accompany, duration, play
from tools.audio.synth import Samples, decay, fm, gate, glide, pulse, saw, sine, steady, triangle

CHORDS = {
    "Am": "A2 A3 C4 E4",
    "F": "F2 A3 C4 F4",
    "C": "C3 G3 C4 E4",
    "G": "G2 G3 B3 D4",
    "Dm": "D2 A3 D4 F4",
    "E": "E2 G#3 B3 E4",
    "Bb": "Bb2 Bb3 D4 F4",
}
FROST = """
    E5 - - A5 - G5 E5 - | F5 - - C5 - - . . | E5 - G5 - C6 - B5 G5 | D5 - - - . . B4 D5
    E5 - - A5 - B5 C6 - | A5 - - F5 - G5 A5 - | G5 - D5 - G5 - B5 - | G#5 - - - E5 - . .
"""
EMBER = """
    A4 . A4 C5 . A4 D5 E5 | - . E5 D5 C5 - A4 . | D5 . D5 F5 . D5 G5 A5 | G#5 - E5 - B4 - . .
    A5 . A5 G5 . E5 D5 E5 | F5 - C5 - A4 C5 F5 - | F5 E5 D5 - A5 - F5 D5 | E5 - - - G#4 - B4 -
"""
HIVE = """
    A5 - E5 - A5 Bb5 A5 E5 | F5 - D5 - Bb4 - D5 F5 | E5 - C5 - A4 C5 E5 A5 | G#5 - - - B5 - G#5 -
    A5 - F5 - D5 F5 A5 D6 | D6 - Bb5 - F5 - Bb5 - | C6 - A5 - F5 - A5 C6 | B5 - G#5 - E5 F5 G#5 B5
"""


def _track(tune: str, voice: Instrument, chords: str, bpm: float, low: str, kicks: str) -> Samples:
    def part(bar: str, instrument: Instrument) -> Samples:
        return play(accompany(bar, chords, CHORDS), instrument, bpm)

    layers = mix(
        0.55 * echo(play(tune, voice, bpm), 45 / bpm, 0.3),
        0.22 * part("{1} {2} {3} {2} " * 4, pluck),
        0.55 * part(low, bass),
        0.7 * part(kicks, kick),
        0.35 * part(". x . x", snare),
        0.16 * part(". x " * 4, hat),
    )
    return loop(layers, duration(tune, bpm), db=-25)


def frost() -> Samples:
    return _track(FROST, flute, "Am F C G Am F G E", 128, "{0} - . {0} {0} - {0} .", "x . x .")


def ember() -> Samples:
    return _track(EMBER, lead, "Am Am Dm E Am F Dm E", 140, "{0} {0} . {0} . {0} {0} {1}", "x . . x . x . .")


def hive() -> Samples:
    return _track(HIVE, lead, "Am Bb Am E Dm Bb F E", 156, "{0} {0} {1} {0} " * 2, "x x x x")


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
MUSIC = {f"invaders_{make.__name__}": make for make in (frost, ember, hive)}
