"""The Hive, on F sharp with a flat second. It is in seven eighths, two and two and three, and it buzzes."""

from tools.audio.soundtrack import kit, voices
from tools.audio.soundtrack.score import Player, Section, Theme

SWARM_CHORDS = "F# | G | F# | Em | F# | G | Em | F#"
SWARM = """
    F#5 - C#5 - F#5 G5 F#5 | G5 - D5 - B4 D5 G5 | F#5 - C#5 - A#4 C#5 F#5 | E5 - - - G5 F#5 E5
    F#5 - A#5 - C#6 B5 A#5 | B5 - G5 - D6 B5 G5 | G5 - E5 - B4 E5 G5      | F#5 - - - - . .
"""
THRONE_CHORDS = "Bm | Bm | G | D | Em | Bm | G | F#"
THRONE = """
    B4 - - - D5 - F#5 | B5 - - - A5 - F#5 | G5 - - - B5 - G5    | A5 - - - F#5 - D5
    E5 - G5 - B5 - E6 | D6 - - - B5 - F#5 | G5 - B5 - D6 C#6 B5 | A#5 - - - C#6 - .
"""

lead = Player(voices.buzz, echo=0.15, length=0.92)
queen = Player(voices.supersaw, echo=0.2, reverb=0.35)
drones = Player(voices.choir, -7, low="F#3", spread=0.7, reverb=0.4)
cells = Player(voices.blip, -8, low="C#4", spread=0.8, reverb=0.1)
bass = Player(voices.synth_bass, -2, low="D2", reverb=0, length=0.8)
wings = Player(voices.blip, -5, low="A#4", reverb=0)
second = Player(voices.square, -4, reverb=0.1)

BASS = bass("R R O R R O R")
CELLS = cells("3 1 3 1 4 3 2")
WINGS = wings("1 2 1 2 3 2 3 2 4 3 2 3 2 1")
KICKS = "x . . . x . ."
DRUMS = kit.beat(KICKS, ". . x . . . x", "x o x o x o o", ". . x o x x x")
WIDE_DRUMS = kit.beat("x . . . . . o", ". . . . x . .", "x o x o x o o", "x o x o x x x")

THEME = Theme(
    bpm=160,
    beats=3.5,
    sections=[
        Section("F# | F# | G | F#", [BASS, CELLS, kit.kick(KICKS), kit.swell()], [WINGS]),
        Section(SWARM_CHORDS, [lead(SWARM, -1), BASS, CELLS, *DRUMS], [WINGS]),
        Section(
            SWARM_CHORDS,
            [lead(SWARM), drones("c"), BASS, CELLS, *DRUMS],
            [WINGS, second(SWARM, harmony=True)],
        ),
        Section(THRONE_CHORDS, [queen(THRONE, -1), drones("c"), bass("R - - - R - F"), *WIDE_DRUMS], [WINGS]),
        Section("Em | G | Em | F#", [CELLS, drones("c"), bass("R"), kit.swell()], [WINGS], db=-2),
        Section(
            THRONE_CHORDS,
            [queen(THRONE), drones("c"), BASS, CELLS, *DRUMS],
            [WINGS, second(THRONE, harmony=True)],
        ),
        Section(
            SWARM_CHORDS,
            [lead(SWARM), queen(SWARM, -1), drones("c"), BASS, *DRUMS],
            [WINGS, second(SWARM, harmony=True)],
        ),
    ],
    rhythm=[
        kit.shaker("x o o o x o o o x o o o x o"),
        kit.clap(". . x . . . x"),
        kit.toms("F#2 . . F#3 C#3 . . | F#2 . . F#3 C#3 C#3 F#2"),
    ],
)
