"""Barrage's boss theme, in D minor: a stabbing riff, a broad answer, then the riff climbing by steps."""

from tools.audio.instruments import bass, cymbal, hat, horn, kick, lead, pad, pluck, snare
from tools.audio.mixing import drive, echo, loop, mix
from tools.audio.sheet import accompany, duration, play
from tools.audio.synth import Samples

BPM = 184
DOTTED_EIGHTH = 0.75 * 60 / BPM

RIFF = """
    D5 . D5 A5 - G#5 A5 F5  | D5 - F5 - E5 D5 C#5 D5   | Eb5 . Eb5 Bb5 - A5 Bb5 G5 | A5 - - F5 - - D5 -
    F5 . F5 D6 - C#6 D6 Bb5 | G5 - Bb5 - A5 G5 F#5 G5  | Bb5 - - G5 - - Eb5 -      | E5 - - - C#5 D5 E5 A5
"""
ANSWER = """
    Bb5 - - - - - A5 G5     | E5 - - G5 - - C6 -       | A5 - - - - - G5 F5        | D5 - - F5 - - Bb5 -
    G5 - - Bb5 - - D6 -     | Eb6 - - D6 - - Bb5 -     | D6 - E6 D6                | C#6 - - .
"""
CLIMB = """
    D5 . D5 A5 - . F5 D5    | Eb5 . Eb5 Bb5 - . G5 Eb5 | E5 . E5 C6 - . G5 E5      | F5 . F5 C6 - . A5 F5
    G5 . G5 D6 - . Bb5 G5   | G#5 . G#5 D6 - . B5 G#5  | E6 - - C#6 - - A5 -       | Bb5 A5 G5 F5 E5 F5 E5 C#5
"""
HARMONY = """
    .     | .      | .     | .      | D4 F4  | Bb4 D4  | G4 Bb4 | A4 G4
    D5 Bb4 | C5 E4 | C5 A4 | Bb4 D4 | Bb4 D5 | G5 Eb5  | A4 E5  | E5 A4
    F4    | G4     | G4 C5 | A4 C5  | Bb4 D5 | B4 F5   | C#5 E5 | G4 A4
"""
RIFF_PROGRESSION = "Dm Dm Eb  Dm Bb Gm    Eb   A "
ANSWER_PROGRESSION = "Gm C  F   Bb Gm Eb    Asus A "
CLIMB_PROGRESSION = "Dm Eb C/E F  Gm G#dim A    A "
PROGRESSION = RIFF_PROGRESSION + ANSWER_PROGRESSION + CLIMB_PROGRESSION
# The bass note and its octave, then four notes for the arpeggio and the pad.
CHORDS = {
    "A": "A2 A3       A3 C#4 E4 A4",
    "Asus": "A2 A3    A3 D4 E4 A4",
    "Bb": "Bb2 Bb3    Bb3 D4 F4 Bb4",
    "C": "C3 C4       C4 E4 G4 C5",
    "C/E": "E2 E3     C4 E4 G4 C5",
    "Dm": "D2 D3      A3 D4 F4 A4",
    "Eb": "Eb2 Eb3    Bb3 Eb4 G4 Bb4",
    "F": "F2 F3       C4 F4 A4 C5",
    "G#dim": "G#2 G#3 B3 D4 F4 G#4",
    "Gm": "G2 G3      Bb3 D4 G4 Bb4",
}
GALLOP_BAR = "{0} - {0} {0} {1} - {0} {0} {0} - {0} {0} {1} - {0} {1}"
OCTAVES_BAR = "{0} {1} {0} {1} {0} {1} {0} {1}"
ARPEGGIO_BAR = "{5} {4} {3} {5} {4} {3} {5} {4} {2} {3} {4} {5} {4} {3} {4} {3}"
PAD_BAR = "{2}+{3}+{4}"

KICK = "x x x x |" * 8 + "x . . x . x . . |" * 8 + "x x x x |" * 6 + "x x x x x x x x |" * 2
SNARE_FILL = ". . . . x . . x x . x . x x x x |"
SNARE = (". x . x |" * 7 + SNARE_FILL) * 2 + ". x . x |" * 4 + "x x x x |" * 3 + SNARE_FILL
HAT = (
    ". . x x . . x x . . x x . . x x |" * 8
    + "x x x x x x x x |" * 8
    + ". . x x . . x x . . x x . . x x |" * 8
)
CYMBAL = ("x |" + ". |" * 7) * 2 + ("x |" + ". |" * 3) * 2


def theme() -> Samples:
    melody = RIFF + ANSWER + CLIMB
    tune = mix(play(melody, lead, BPM), 0.33 * play(HARMONY, horn, BPM))
    bass_line = "|".join(
        (
            accompany(GALLOP_BAR, RIFF_PROGRESSION, CHORDS),
            accompany(OCTAVES_BAR, ANSWER_PROGRESSION, CHORDS),
            accompany(GALLOP_BAR, CLIMB_PROGRESSION, CHORDS),
        )
    )
    band = mix(
        echo(tune, DOTTED_EIGHTH, 0.16),
        0.36 * play(accompany(ARPEGGIO_BAR, PROGRESSION, CHORDS), pluck, BPM),
        0.12 * play(accompany(PAD_BAR, PROGRESSION, CHORDS), pad, BPM),
        0.75 * drive(play(bass_line, bass, BPM), 1.8),
        1.0 * play(KICK, kick, BPM),
        0.9 * play(SNARE, snare, BPM),
        0.26 * play(HAT, hat, BPM),
        0.28 * play(CYMBAL, cymbal, BPM),
    )
    return loop(drive(band, 0.25), duration(melody, BPM), db=-23)
