"""The Embers, in G Dorian. A blues riff on a fuzzy lead, a broad chorus, and a solo over a falling bass."""

from tools.audio.soundtrack import kit, voices
from tools.audio.soundtrack.score import Player, Section, Theme

RIFF_CHORDS = "Gm | Gm | C | Gm | Eb | F | Gm | D7"
RIFF = """
    G4 . G4 Bb4 . C5 Db5 D5  | - . F5 D5 C5 Bb4 G4 . | E5 . E5 G5 . E5 C5 D5   | - - - - . . Bb4 D5
    Eb5 - G5 - Bb5 - G5 F5   | - - C5 F5 A5 - F5 G5  | - - D5 Bb4 G4 Bb4 D5 F5 | F#5 - - - D5 - . .
"""
CHORUS_CHORDS = "Cm | F | Bb | Eb | Cm | D7 | Eb | D"
CHORUS = """
    G5 - - - - - Eb5 G5  | A5 - - - F5 - C5 -  | F5 - - - - - D5 F5   | G5 - - - Eb5 - Bb4 -
    C5 - Eb5 - G5 - C6 - | - - A5 - F#5 - A5 - | Bb5 - - G5 - - Bb5 - | A5 - - - - - . .
"""
SOLO = """
    G5 - - - D5 F5 G5 - Bb5 - G5 F5 D5 - F5 G5   | A5 - - - F5 - C5 - F5 G5 A5 - C6 - A5 -
    Bb5 - - - G5 Bb5 G5 - Eb5 - F5 G5 Bb4 - - .  | A4 - D5 - F#5 - A5 - - - - - . . . .
    D6 - Bb5 G5 D6 - Bb5 G5 D6 - C6 Bb5 G5 - . . | C6 - A5 F5 C6 - A5 F5 C6 - Bb5 A5 F5 - . .
    Bb5 G5 Eb5 G5 Bb5 G5 Eb5 G5 Bb5 - C6 - Bb5 - G5 - | A5 - - - F#5 - D5 - C5 - A4 - F#4 - . .
"""

lead = Player(voices.fuzz, echo=0.18, reverb=0.15)
soloist = Player(voices.square, -1, pan=0.2, echo=0.3)
chug = Player(voices.supersaw, -8, low="D3", spread=0.8, reverb=0.1, length=0.6)
organ = Player(voices.organ, -8, low="Bb3", spread=0.6)
bass = Player(voices.rubber_bass, -2, low="D2", reverb=0, length=0.85)
stabs = Player(voices.brass, -4, low="G4", reverb=0.1, length=0.8)
second = Player(voices.chip, -4, reverb=0.1)

GROOVE = [bass("R - . R . . O . R - . R . F O ."), chug("R+F . R+F R+F . R+F . R+F")]
DRUMS = kit.beat(
    "x . . x . x . .", ". . . . x . . o . o . . x . . .", "x o " * 4, ". . . . x . . o x . x o x x x x"
)
STABS = stabs(". . . c . . c . | . c . . c - . .")

THEME = Theme(
    bpm=138,
    hall=0.22,
    sections=[
        Section(
            "Gm | Gm | C | D7",
            [*GROOVE, kit.kick("x . . x . x . ."), kit.hat("x o " * 4), kit.swell()],
            [STABS],
        ),
        Section(RIFF_CHORDS, [lead(RIFF), *GROOVE, *DRUMS], [STABS]),
        Section(
            CHORUS_CHORDS,
            [
                lead(CHORUS),
                organ("c"),
                bass("R R R R R R F O"),
                *kit.beat("x x x x", ". x . x", "o x " * 4, ". . x . x x x x"),
            ],
            [second(CHORUS, harmony=True), STABS],
        ),
        Section(
            "Gm | F | Eb | D | Gm | F | Eb | D7",
            [soloist(SOLO), organ("c - - c - - . ."), bass("R - - R - - O F"), *DRUMS],
            [STABS],
        ),
        Section(
            RIFF_CHORDS,
            [lead(RIFF), soloist(RIFF, -1), organ("c"), *GROOVE, *DRUMS],
            [second(RIFF, harmony=True), STABS],
        ),
    ],
    rhythm=[
        kit.shaker("x o x o " * 4),
        kit.clap(". x . x"),
        kit.blocks("G5 . . G5 . . D5 . . . G5 . D5 . . ."),
        kit.toms(". | . . . . . . G2 G2 | . | . . D3 D3 . Bb2 G2 G2"),
    ],
)
