"""Barrage's flying theme, in D major: a tune that takes off, then one that soars.

The raised fourth (G#) gives the lift, and two borrowed chords (Bb, C) climb back to the start.
"""

from tools.audio.instruments import bass, bell, cymbal, flute, hat, horn, kick, pad, pluck, snare
from tools.audio.mixing import drive, echo, loop, mix
from tools.audio.sheet import accompany, duration, play
from tools.audio.synth import Samples

BPM = 128
DOTTED_EIGHTH = 0.75 * 60 / BPM

TAKE_OFF = """
    A4 D5 E5 A5 - - F#5 -  | G#5 - - B5 - - E5 -  | G5 - - F#5 - - D5 B4 | E5 - - .
    B4 D5 F#5 B5 - - A5 -  | A5 - - C#6 - - F#5 - | B5 - - A5 - - G5 F#5 | E5 - - - . E5 F#5 A5
"""
SOAR = """
    B5 - - - - G5 A5 B5    | C#6 - - B5 - - A5 -  | A5 - - - - E5 F#5 A5 | D6 - - C#6 - - B5 -
    E5 G5 B5 E6 - - D6 -   | C#6 - - A5 - - E5 -  | D5 F5 Bb5 D6 - - Bb5 - | C6 - - G5 - - E5 .
"""
HARMONY = """
    . | . | . | .
    F#4 D4 | C#4 A4  | G4 B4  | C#5 A4
    D5 B4  | E5 C#5  | C#5 A4 | F#4 D5
    B4 G4  | A4 C#5  | Bb4 F4 | G4 C5
"""
# Answers the tune where it pauses for breath.
GLINTS = ". | . | . | . . . A5 C#6 E6 A6 E6 | . | . | . | . . A6 E6 C#6 . . . |"
PROGRESSION = """
    D E/D G   A    Bm F#m G  A
    G A   F#m Bm   Em A   Bb C
"""
# The bass note and its octave, then four notes for the arpeggio and the pad.
CHORDS = {
    "A": "A2 A3     A3 C#4 E4 A4",
    "Bb": "Bb2 Bb3  Bb3 D4 F4 Bb4",
    "Bm": "B2 B3    B3 D4 F#4 B4",
    "C": "C3 C4     C4 E4 G4 C5",
    "D": "D2 D3     A3 D4 F#4 A4",
    "E/D": "D2 D3   B3 E4 G#4 B4",
    "Em": "E2 E3    B3 E4 G4 B4",
    "F#m": "F#2 F#3 A3 C#4 F#4 A4",
    "G": "G2 G3     B3 D4 G4 B4",
}
BASS_BAR = "{0} - {1} {0} - {0} {1} {0}"
ARPEGGIO_BAR = "{2} {3} {4} {5} {3} {4} {5} {4} {2} {3} {4} {5} {3} {4} {5} {4}"
PAD_BAR = "{2}+{3}+{4}"

KICK = "x . . x . . . . |" * 4 + "x . . x . x . . |" * 4 + "x x x x |" * 8
SNARE_FILL = ". . . . x . . . . . x . x . x x |"
SNARE = ". . . x |" * 4 + ". x . x |" * 3 + SNARE_FILL + ". x . x |" * 7 + SNARE_FILL
HAT = ". x . x . x . x |" * 8 + ". . x x . . x . . . x x . . x . |" * 8
CYMBAL = ("x |" + ". |" * 7) * 2


def theme() -> Samples:
    melody = TAKE_OFF + SOAR
    tune = mix(
        play(melody, flute, BPM), 0.27 * play(HARMONY, horn, BPM), 0.25 * play(GLINTS + SOAR, bell, BPM)
    )
    arpeggio, chords, bass_line = (
        accompany(bar, PROGRESSION, CHORDS) for bar in (ARPEGGIO_BAR, PAD_BAR, BASS_BAR)
    )
    band = mix(
        echo(tune, DOTTED_EIGHTH, 0.25),
        0.42 * echo(play(arpeggio, pluck, BPM), DOTTED_EIGHTH, 0.3),
        0.16 * play(chords, pad, BPM),
        0.9 * play(bass_line, bass, BPM),
        0.85 * play(KICK, kick, BPM),
        0.65 * play(SNARE, snare, BPM),
        0.28 * play(HAT, hat, BPM),
        0.22 * play(CYMBAL, cymbal, BPM),
    )
    return loop(drive(band, 0.2), duration(melody, BPM), db=-24)
