"""The title theme, in A minor: the A tune, the A tune harmonised, then a broader B tune."""

from tools.audio.instruments import bass, bell, cymbal, hat, horn, kick, lead, pad, pluck, snare
from tools.audio.mixing import drive, echo, loop, mix
from tools.audio.sheet import accompany, duration, play
from tools.audio.synth import Samples

BPM = 150
DOTTED_EIGHTH = 0.75 * 60 / BPM

MELODY_A = """
    A4 - - E5 - - D5 E5 | A5 - - - G5 - F5 -  | E5 - - G5 - - E5 C5 | D5 - - - - . B4 G4
    A4 - - E5 - - D5 E5 | A5 - - - C6 - B5 A5 | F5 - - A5 - - F5 D5 | E5 - - - - . C5 B4
    A4 - - E5 - - D5 E5 | A5 - - - G5 - F5 -  | E5 - - G5 - - E5 G5 | B5 - - - - . A5 G5
    A5 - - F5 - - G5 A5 | B5 - - G5 - - D5 B5 | A5                  | - - - . E5 G5 A5 B5
"""
MELODY_B = """
    C6 - - - - - A5 C6  | D6 B5 G5            | B5 - - - - - G5 B5  | C6 A5 E5
    F5 - - - A5 - D6 -  | D6 - - C6 - - Bb5 - | B5 - - - A5 - E5 -  | G#5 - - - E5 D5 C5 B4
"""
HARMONY = """
    . | . | . | .
    . | . | . | .
    E4 - - C5 - - B4 C5 | F5 - - - E5 - C5 -  | C5 - - E5 - - C5 E5 | G5 - - - - . D5 B4
    F5 - - C5 - - E5 F5 | G5 - - D5 - - B4 D5 | E5 D5               | C5 - - .
    A4 C5               | B4 D5               | E5 B4               | C5 A4
    A4 D5               | F5 D5               | E5 B4               | B4 G#4
"""
PROGRESSION = """
    Am F  C  G    Am F  Dm   E
    Am F  C  G    F  G  Am   Am
    F  G  Em Am   Dm Bb Esus E
"""
# The bass note and its octave, then four notes for the arpeggio and the pad.
CHORDS = {
    "Am": "A2 A3   A3 C4 E4 A4",
    "Bb": "Bb2 Bb3 Bb3 D4 F4 Bb4",
    "C": "C3 C4    G3 C4 E4 G4",
    "Dm": "D2 D3   A3 D4 F4 A4",
    "E": "E2 E3    G#3 B3 E4 G#4",
    "Em": "E2 E3   G3 B3 E4 G4",
    "Esus": "E2 E3 A3 B3 E4 A4",
    "F": "F2 F3    A3 C4 F4 A4",
    "G": "G2 G3    G3 B3 D4 G4",
}
BASS_BAR = "{0} - {0} {0} {1} - {0} - {0} - {0} {0} {1} - {0} {1}"
ARPEGGIO_BAR = "{2} {3} {4} {5} {4} {3} {4} {5} {2} {3} {4} {5} {4} {5} {4} {3}"
PAD_BAR = "{2}+{3}+{4}"

# The B tune drops to half time, then builds back up into the loop.
KICK = "x . . x x . . . |" * 16 + "x . . . . . . x |" * 4 + "x x x x |" * 4
SNARE_FILL = ". . . . x . . . . . x . x . x x |"
SNARE = (". x . x |" * 7 + SNARE_FILL) * 2 + ". . x . |" * 4 + ". x . x |" * 3 + SNARE_FILL
HAT = "x x x x x x x x |" * 8 + "x . x x x . x x x . x x x . x x |" * 8 + ". x . x . x . x |" * 8
CYMBAL = ("x |" + ". |" * 7) * 3


def theme() -> Samples:
    melody = MELODY_A + MELODY_B
    bells = ". |" * 16 + MELODY_B
    tune = mix(play(melody, lead, BPM), 0.3 * play(HARMONY, horn, BPM), 0.25 * play(bells, bell, BPM))
    arpeggio, chords, bass_line = (
        accompany(bar, PROGRESSION, CHORDS) for bar in (ARPEGGIO_BAR, PAD_BAR, BASS_BAR)
    )
    band = mix(
        echo(tune, DOTTED_EIGHTH, 0.22),
        0.36 * echo(play(arpeggio, pluck, BPM), DOTTED_EIGHTH, 0.3),
        0.13 * play(chords, pad, BPM),
        0.85 * play(bass_line, bass, BPM),
        0.95 * play(KICK, kick, BPM),
        0.8 * play(SNARE, snare, BPM),
        0.24 * play(HAT, hat, BPM),
        0.25 * play(CYMBAL, cymbal, BPM),
    )
    return loop(drive(band, 0.2), duration(melody, BPM), db=-20)
