"""The effects and the music of examples/rocks, in E minor."""

from tools.audio.instruments import bass, bell, hat, kick, pad, pluck
from tools.audio.mixing import after, drive, echo, effect, loop, mix
from tools.audio.noises import blast, whoosh
from tools.audio.sheet import accompany, duration, play
from tools.audio.synth import Samples, contour, decay, gate, glide, noise, pulse, saw, sine, steady, triangle

BPM = 104
PROGRESSION = "Em Em C C Am Am B B"
CHORDS = {
    "Em": "E2 F2 G3 B3 E4",
    "C": "C2 D2 G3 C4 E4",
    "Am": "A2 Bb2 A3 C4 E4",
    "B": "B2 C3 F#3 B3 D#4",
}
TUNE = ". B5 - G5 | E5 - . . | . C6 - G5 | E5 - . D5 | C5 - E5 A5 | C6 - B5 A5 | B5 - F#5 - | D#5 - . ."


def shoot() -> Samples:
    return effect(pulse(glide(2100, 420, 0.11, 0.04), duty=0.2) * decay(0.11, 0.04), db=-29)


def thrust() -> Samples:
    return effect(noise(0.22, 70, 520, seed=4) * gate(0.22, attack=0.05, release=0.1), db=-31)


def crack() -> Samples:
    grit = (after(0.04 * i, noise(0.05, 900, 3600, seed=i) * decay(0.05, 0.012) / (i + 1)) for i in range(5))
    return effect(mix(blast(0.5, seed=31), *grit), db=-22)


def crash() -> Samples:
    wail = saw(glide(700, 50, 1.0, 0.3), cutoff=1500) * decay(1.0, 0.3)
    return effect(drive(mix(blast(1.3, seed=32), 0.5 * wail), 1.3), db=-17)


def arrive() -> Samples:
    rise = contour(0.3, 200, 700, 2400)
    return effect(mix(whoosh(rise, seed=5), 0.5 * triangle(rise)) * gate(0.3, release=0.12), db=-25)


def saucer() -> Samples:
    pitch = steady(760, 0.5) * (1 + 0.18 * sine(steady(8, 0.5)))
    return effect(triangle(pitch) * gate(0.5, attack=0.05, release=0.1), db=-33)


def wave() -> Samples:
    return effect(echo(play("E5 G5 B5 E6", bell, 600), 0.11, 0.3), db=-23)


def music() -> Samples:
    """The bass beats between two notes, like a pulse."""
    bars = ("{0} . {1} . {0} . {1} .", "{2}+{3}+{4}", ". {2} {3} {4} . {4} {3} {4}")
    beat, chords, figure = (accompany(bar, PROGRESSION, CHORDS) for bar in bars)
    twice = "{0} | {0}".format
    band = mix(
        play(twice(beat), bass, BPM),
        0.16 * play(twice(chords), pad, BPM),
        0.22 * echo(play(twice(figure), pluck, BPM), 45 / BPM, 0.35),
        0.3 * echo(play(". |" * 8 + TUNE, bell, BPM), 45 / BPM, 0.35),
        0.6 * play("x . x . |" * 16, kick, BPM),
        0.14 * play(". |" * 8 + ". x . x . x . x |" * 8, hat, BPM),
    )
    return loop(band, duration(twice(beat), BPM), db=-25)


SOUNDS = {make.__name__: make for make in (shoot, thrust, crack, crash, arrive, saucer, wave)}
