"""What the games share: menu sounds and jingles, in C major and A minor to suit the title theme."""

from tools.audio import title
from tools.audio.instruments import bass, bell, cymbal, horn, kick, lead, pluck
from tools.audio.mixing import after, echo, effect, mix
from tools.audio.sheet import pitch_of, play
from tools.audio.synth import Samples, decay, gate, pulse, steady


def move() -> Samples:
    return effect(pulse(steady(pitch_of("E5"), 0.05), cutoff=2000) * decay(0.05, 0.014), db=-32)


def accept() -> Samples:
    return effect(echo(play("E5 A5 E6 -", pluck, 1100), 0.06, 0.25, repeats=2), db=-23)


def back() -> Samples:
    return effect(echo(play("E5 A4", pluck, 1800), 0.06, 0.2, repeats=2), db=-25)


def pause() -> Samples:
    return effect(play("A5 E5 A4 -", bell, 900), db=-24)


def deny() -> Samples:
    buzz = mix(*(pulse(steady(pitch_of(note), 0.08), 0.3, 1200) for note in ("D3", "Eb3"))) * gate(0.08)
    return effect(mix(buzz, after(0.11, buzz)), db=-24)


def rewind() -> Samples:
    """A pluck played backwards. It repeats while the key is held."""
    return effect(play("A4 E5", pluck, 700)[::-1], db=-27)


def notice() -> Samples:
    return effect(play("G5 C6 -", bell, 900), db=-25)


def record() -> Samples:
    bpm = 480
    fanfare = mix(
        play("G4 C5 E5 G5 . G5 | C6", lead, bpm),
        0.4 * play("E4 G4 C5 E5 . D5 | E5+G5", horn, bpm),
        0.6 * play("C3 G2 | C3", bass, bpm),
        0.3 * play(". | C6 E6 G6 C7 . . . .", bell, bpm),
    )
    return effect(echo(fanfare, 0.08, 0.2, repeats=2), db=-18)


def win() -> Samples:
    bpm = 340
    jingle = mix(
        play("E5 G5 C6 A5 - F5 | G5 B5 D6 C6 - - | - .", lead, bpm),
        0.35 * play("E4+G4 F4+A4 | G4+B4 G4+E5 | - .", horn, bpm),
        0.7 * play("C3 F2 | G2 C3 | - .", bass, bpm),
        0.5 * play("x x | x x", kick, bpm),
        0.15 * play(". | . x", cymbal, bpm),
        0.25 * play(". | . . . . . . C6 E6 G6 C7 . .", bell, bpm),
    )
    return effect(echo(jingle, 0.1, 0.2, repeats=2), db=-18)


def lose() -> Samples:
    bpm = 250
    jingle = mix(
        play("E5 C5 D5 Bb4 | G#4 A4 - -", lead, bpm),
        0.4 * play("A4 F4 | D4 C4+E4 - -", horn, bpm),
        0.7 * play("A2 Bb2 | E2 A2 - -", bass, bpm),
    )
    return effect(echo(jingle, 0.12, 0.25, repeats=2), db=-20)


SOUNDS = {
    make.__name__: make for make in (move, accept, back, pause, deny, rewind, notice, record, win, lose)
}
MUSIC = {"title": title.theme}
