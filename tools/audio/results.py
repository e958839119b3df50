"""The result page's counting and stamp, and a medal's chime."""

from collections.abc import Callable

from tools.audio.instruments import bass, bell, cymbal, horn, kick, pluck
from tools.audio.mixing import echo, effect, mix
from tools.audio.sheet import pitch_of, play
from tools.audio.synth import Samples, decay, pulse, steady


def count() -> Samples:
    return effect(pulse(steady(pitch_of("C6"), 0.04), cutoff=3000) * decay(0.04, 0.008), db=-33)


def row() -> Samples:
    return effect(play("G5 C6", pluck, 1500), db=-27)


def stamp() -> Samples:
    bpm = 300
    thud = mix(play("x .", kick, bpm), 0.7 * play("C2 -", bass, bpm), 0.2 * play("x .", cymbal, bpm))
    return effect(mix(thud, 0.4 * play("C4+G4+E5 -", horn, bpm)), db=-19)


def medal() -> Samples:
    return effect(echo(play("C6 E6 G6 C7 - -", bell, 700), 0.09, 0.3, repeats=2), db=-21)


SOUNDS = {make.__name__: make for make in (count, row, stamp, medal)}
MUSIC: dict[str, Callable[[], Samples]] = {}
