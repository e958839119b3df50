"""Haunt's waltz, in G minor. A music box plays the tune, and a ghost joins in underneath.

The ghost then sings a warmer tune of its own in B flat, and at last takes over the first one.
"""

from tools.audio.instruments import music_box, pad, pizzicato, theremin, upright, woodblock
from tools.audio.mixing import echo, loop, mix, room
from tools.audio.sheet import Instrument, accompany, duration, play, sing
from tools.audio.synth import Samples

BPM = 144
BEATS = 3

BOX = """
    D5 - G5 A5 Bb5 - | C#6 D6 Bb5      | G5 Bb5 C#6          | D6 - A5
    D5 - G5 A5 B5 -  | D6 Eb6 C6       | C#6 - A5 G5 E5 G5   | F#5 A5 .

    D5 - G5 A5 Bb5 - | C#6 D6 Bb5      | G5 Bb5 C#6          | D6 - F#6
    G6 - Eb6 C6 G5 - | D6 - Bb5 G5 D5 - | C6 - A5 F#5 Eb5 F#5 | G5 . .

    . G5 Bb5         | . A5 Eb6        | . . F5 Bb5 D6 F6    | G6 D6 .
    . G5 Eb6         | . Bb5 Gb6       | F6 D6 Bb5 F5 D5 F5  | F#5 A5 C6 D6 F#6 A6

    G6 . D6          | . . G5 Bb5 D6 G6 | . Eb6 G6           | F#6 D6 A5 F#5 A5 D6
    G6 - Eb6 C6 G5 - | Eb6 - C6 Ab5 Eb5 - | C6 - A5 F#5 Eb5 F#5 | G5 . .
"""
GHOST = """
    .                | .               | .                   | .
    .                | .               | .                   | . . D4

    G4               | Bb4             | - - G4              | A4 - .
    C5 - Eb5         | D5 - Bb4        | A4 - F#4            | G4 - .

    G4 Bb4 Eb5       | D5 - C5         | F5 - Eb5            | D5 - .
    Eb5 D5 C5        | Gb5 - Eb5       | F5 - D5             | C5 A4 .

    D4 - G4 A4 Bb4 - | C#5 D5 Bb4      | G4 Bb4 C#5          | D5 - .
    Eb5 - G5         | Ab5 Eb5 C5      | A4 - F#4            | G4 - .
"""
PROGRESSION = """
    Gm Gm/D Eb7 D    G7 Cm  A7   D7
    Gm Gm/D Eb7 D    Cm Gm/D D7  Gm
    Eb F7   Bb  Gm   Cm Ebm Bb/F D7
    Gm Gm/D Eb7 D    Cm Ab  D7   Gm
"""
# Three notes for the second and third beats.
CHORDS = {
    "A7": "G3 C#4 E4",
    "Ab": "Ab3 C4 Eb4",
    "Bb": "Bb3 D4 F4",
    "Bb/F": "Bb3 D4 F4",
    "Cm": "G3 C4 Eb4",
    "D": "A3 D4 F#4",
    "D7": "A3 C4 F#4",
    "Eb": "G3 Bb3 Eb4",
    "Eb7": "G3 Bb3 Db4",
    "Ebm": "Gb3 Bb3 Eb4",
    "F7": "A3 C4 Eb4",
    "G7": "B3 D4 F4",
    "Gm": "G3 Bb3 D4",
    "Gm/D": "G3 Bb3 D4",
}
BASS = """
    G2 . .  | D2 . . | Eb2 . . | D2 E2 F#2 | G2 . . | C3 . .  | A2 . . | D3 C3 A2
    G2 . .  | D2 . . | Eb2 . . | D2 . D3   | C3 . . | D3 . .  | D2 . . | G2 . F2
    Eb2 - . | F2 - . | Bb2 - A2 | G2 - .   | C3 - . | Eb3 - . | F2 - . | D2 E2 F#2
    G2 . .  | D2 . . | Eb2 . . | D2 . D3   | C3 . . | Ab2 . . | D2 . . | G2 D2 F#2
"""
OFFBEAT_BAR = ". . {0}+{1}+{2} . {0}+{1}+{2} ."
PAD_BAR = "{0}+{1}+{2}"
# Bones rattle at the ends of phrases.
BONES = (". |" * 7 + ". . . . . . D5 . D5 A4 . . |") * 4


def theme() -> Samples:
    chords = PROGRESSION.split()
    # The pad waits for the second half, so that the room seems to fill.
    late_chords = ". |" * 16 + accompany(PAD_BAR, " ".join(chords[16:]), CHORDS)
    band = mix(
        _waltz(BOX, music_box),
        0.42 * echo(sing(GHOST, theremin, BPM, BEATS), 60 / BPM, 0.16, repeats=2),
        0.33 * _waltz(accompany(OFFBEAT_BAR, PROGRESSION, CHORDS), pizzicato),
        0.09 * _waltz(late_chords, pad),
        0.3 * _waltz(BONES, woodblock),
    )
    # The bass stays dry, or the room would turn it to mud.
    return loop(mix(room(band, 0.3), 0.9 * _waltz(BASS, upright)), duration(BOX, BPM, BEATS), db=-25)


def _waltz(sheet: str, instrument: Instrument) -> Samples:
    return play(sheet, instrument, BPM, BEATS)
