"""The foundry, in F minor and five beats. Brass and an anvil limp along: long, long, short, short."""

from tools.audio.soundtrack import kit, voices
from tools.audio.soundtrack.score import Player, Section, Theme

FORGE_CHORDS = "Fm | Fm | Db | C | Fm | Ab | Bbm | C"
FORGE = """
    F4 - - Ab4 - - C5 - B4 - | C5 - - - - - Ab4 - F4 -   | F4 - - Ab4 - - Db5 - C5 -  | G4 - - - - - E4 - . .
    F4 - - C5 - - F5 - Eb5 - | Eb5 - - C5 - - Ab4 - C5 - | Db5 - - F5 - - Db5 - Bb4 - | C5 - - - - - E5 - . .
"""
SPARKS_CHORDS = "Db | Eb | Cm | Fm | Bbm | Gb | Csus4 | C"
SPARKS = """
    Ab5 - - F5 Ab5 | G5 - - Bb5 - - G5 - Eb5 - | G5 - - Eb5 G5            | F5 - - Ab5 - - C6 - . .
    Db6 - - Bb5 F5 | Bb5 - - Gb5 Db5           | F5 - - G5 - - C6 - - -   | - - - G5 - - E5 - . .
"""

brass = Player(voices.brass, pan=0.1, reverb=0.3, length=0.92)
violin = Player(voices.violin, pan=-0.2, reverb=0.4)
pistons = Player(voices.spiccato, -6, low="F3", pan=-0.2, spread=0.5)
horns = Player(voices.brass, -8, low="Eb3", pan=0.2, spread=0.5)
hammers = Player(voices.piano, -2, low="Db2", reverb=0.1)
timpani = Player(voices.timpani, -6, low="E2")
anvil = Player(voices.anvil, -11, spread=0.6, reverb=0.4)
rivets = Player(voices.xylophone, -6, low="C5", reverb=0.1)
trumpet = Player(voices.brass, -3, reverb=0.1, length=0.9)

WORKS = [hammers("R+O - - R+O - - F - R+O -"), pistons("3 1 1 3 1 1 4 1 3 2")]
ANVIL = anvil(". . . . . . x . o .")
DRUMS = kit.beat("x . . x . . . . . .", ". . . . . . x . x .", "x o o x o o x o x o", "x . o x . o x x x x")
RIVETS = rivets("1 2 3 1 2 3 4 3 2 3")

THEME = Theme(
    bpm=150,
    beats=5,
    sections=[
        Section("Fm | Fm | Fm | C", [*WORKS, ANVIL, timpani("R . . . ."), kit.swell()], [RIVETS]),
        Section(FORGE_CHORDS, [brass(FORGE), *WORKS, ANVIL, *DRUMS], [RIVETS]),
        Section(
            SPARKS_CHORDS,
            [
                violin(SPARKS),
                horns("c"),
                *WORKS,
                *kit.beat("x . . . .", ". . . x .", "x o " * 5, "x . o x . o x x x x"),
            ],
            [RIVETS, trumpet(SPARKS, harmony=True)],
        ),
        Section(
            "Fm | Gb | Fm | C7",
            [
                horns("c - . c - . . . . ."),
                hammers("R+O - . R+O - . . . . ."),
                timpani("R . . R . . . . R R"),
                anvil(". . . . . . x o x o"),
                kit.swell(),
            ],
            [RIVETS],
        ),
        Section(
            FORGE_CHORDS,
            [brass(FORGE), violin(FORGE, 1), horns("c - - c - - c . c ."), *WORKS, ANVIL, *DRUMS],
            [RIVETS, trumpet(FORGE, 1, harmony=True)],
        ),
    ],
    rhythm=[
        kit.toms("F2 . F3 F2 . F3 C3 C3 F2 . | F2 . F3 F2 . F3 Ab3 F3 C3 F2"),
        kit.shaker("x o " * 10),
        kit.clap(". . . x x"),
    ],
)
