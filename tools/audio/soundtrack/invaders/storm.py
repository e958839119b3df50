"""The Storm, in A minor. Long notes ride a gallop into a chorus in C, with a calm eye before its return."""

from tools.audio.soundtrack import kit, voices
from tools.audio.soundtrack.score import Player, Section, Theme

VERSE_CHORDS = "Am | Am | F | G | Am | Am | Dm | E"
VERSE = """
    A4 - - - E5 - - - | - - D5 C5 D5 - E5 - | C5 - - - A4 - - -   | B4 - - C5 D5 - G4 -
    A4 - - - E5 - - - | - - D5 E5 G5 - E5 - | F5 - - E5 D5 - A5 - | G#5 - - - E5 - . .
"""
CLIMB = "A4 C5 F5 - A4 C5 F5 - | B4 D5 G5 - B4 D5 G5 - | C5 F5 A5 - C5 F5 A5 - | B5 - - - G5 - A5 B5"
CHORUS_CHORDS = "C | G | Am | Em | F | C | Dm | E"
CHORUS = """
    C6 - - G5 - - E5 G5 | B5 - - G5 - - D5 -  | A5 - - E5 - A5 B5 C6 | B5 - - - G5 - - -
    A5 - - F5 - A5 C6 - | G5 - - E5 - G5 C6 - | D6 - - C6 - - A5 -   | B5 - - - G#5 - E5 -
"""

lead = Player(voices.supersaw, echo=0.25, length=0.95)
calm = Player(voices.electric_piano, -2, pan=-0.15, echo=0.4, reverb=0.4)
rain = Player(voices.blip, -10, low="E4", spread=0.9, echo=0.2)
pad = Player(voices.strings, -8, spread=0.7)
bass = Player(voices.synth_bass, -2, low="D2", reverb=0, length=0.85)
thunder = Player(voices.thunder, -5, spread=0.6)
bolts = Player(voices.chip, -6, low="A4", reverb=0, length=0.7)
second = Player(voices.fuzz, -4, reverb=0.1)

GALLOP = bass("R - R R " * 4)
RAIN = rain("5 4 3 1 " * 4)
THUNDER = thunder("x | . | . | .")
BOLTS = bolts("4 . 3 4 . 2 3 . 1 . 2 3 . 4 5 .")
FILL = "x . o o x . o o x o x o x x x x"
FULL = Section(
    CHORUS_CHORDS,
    [lead(CHORUS), RAIN, pad("c"), bass("R O " * 4), *kit.beat("x x x x", ". x . x", ". x " * 4, FILL)],
    [second(CHORUS, harmony=True), BOLTS],
)

THEME = Theme(
    bpm=152,
    hall=0.36,
    sections=[
        Section("Am | Am | F | E", [THUNDER, RAIN, GALLOP, kit.kick("x . x ."), kit.swell()], [BOLTS]),
        Section(
            VERSE_CHORDS,
            [lead(VERSE), pad("c"), GALLOP, *kit.beat("x . . . x x . .", ". x . x", "x . o o " * 4, FILL)],
            [BOLTS],
        ),
        Section(
            "F | G | F | G",
            [
                lead(CLIMB),
                pad("c"),
                GALLOP,
                kit.swell(),
                *kit.beat("x x x x", "o o o o", ". x " * 4, FILL, bars=4),
            ],
            [second(CLIMB, harmony=True)],
        ),
        FULL,
        Section(
            VERSE_CHORDS,
            [calm(VERSE), THUNDER, RAIN, pad("c"), bass("R"), kit.swell(8)],
            [second(VERSE, -1)],
            db=-2,
        ),
        FULL._replace(parts=[*FULL.parts, calm(CHORUS, -1)]),
    ],
    rhythm=[
        kit.open_hat(". x " * 4),
        kit.clap(". x . x"),
        kit.toms(
            "A2 . A2 A2 . . . . A2 . A2 A2 . . E3 . |" * 3 + "A3 . A3 A3 E3 . E3 E3 C3 . C3 C3 A2 A2 A2 A2"
        ),
    ],
)
