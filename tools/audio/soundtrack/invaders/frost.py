"""The Frost, in B minor. A leap of a fifth in threes and a two, on glass and then on a chip."""

from tools.audio.soundtrack import kit, voices
from tools.audio.soundtrack.score import Player, Section, Theme

VERSE_CHORDS = "Bm | Gmaj7 | D | A | Bm | Gmaj7 | Em7 | F#sus4 F#"
VERSE = """
    B4 - - F#5 - - E5 D5 | F#5 - - - - . D5 E5  | F#5 - - A5 - - F#5 D5 | E5 - - - - . C#5 A4
    B4 - - F#5 - - E5 D5 | B5 - - A5 - - F#5 G5 | G5 - - E5 - - D5 E5   | F#5 - - - - - . .
"""
CHORUS_CHORDS = "G | A | F#m | Bm | Em | A | D G | F#"
CHORUS = """
    B5 - - - A5 - G5 - | A5 - E5 - - . E5 G5   | A5 - - - C#6 - A5 - | B5 - F#5 - - . F#5 A5
    B5 - - - D6 - B5 - | C#6 - - E6 - - C#6 A5 | D6 - A5 - B5 - D6 - | C#6 - - - A#5 - . .
"""
THAW = "B4 - - F#5 - - E5 D5 | B4 - - G5 - - F#5 E5 | C5 - - G5 - - F#5 E5 | F#5 - - - A#4 - C#5 -"

lead = Player(voices.chip, echo=0.3, length=0.95)
glass = Player(voices.glass, -1, pan=0.15, echo=0.35, reverb=0.4)
flakes = Player(voices.glass, -10, low="F#4", spread=0.8, reverb=0.5)
pad = Player(voices.warm_pad, -7, spread=0.7, reverb=0.4)
bass = Player(voices.synth_bass, -3, low="E2", reverb=0, length=0.9)
runs = Player(voices.blip, -5, low="B4", reverb=0)
second = Player(voices.square, -4, reverb=0.1)

PAD = pad("c |" * 7 + "c c")
FLAKES = flakes("1 3 4 2 3 5 4 3")
RUNS = runs("1 2 3 4 2 3 4 5 3 4 5 4 3 2 3 2")
FILL = ". . . . x . . . . . o . x o x x"

THEME = Theme(
    bpm=126,
    hall=0.42,
    sections=[
        Section(
            "Bm | Gmaj7 | Bm | A",
            [
                FLAKES,
                pad("c"),
                bass("R - - R - - R ."),
                kit.kick("x . x ."),
                kit.hat(". x " * 4),
                kit.swell(),
            ],
            [RUNS],
        ),
        Section(
            VERSE_CHORDS,
            [
                glass(VERSE),
                PAD,
                bass("R - - R - - O R"),
                *kit.beat("x . . x . . x .", ". . x .", "o x " * 4, FILL),
            ],
            [RUNS, second(VERSE, -1)],
        ),
        Section(
            CHORUS_CHORDS,
            [
                lead(CHORUS),
                FLAKES,
                pad("c |" * 6 + "c c | c"),
                bass("R R O R R O R O"),
                *kit.beat("x x x x", ". x . x", "o x " * 4, FILL),
            ],
            [RUNS, second(CHORUS, harmony=True)],
        ),
        Section("Gmaj7 | Em | Cmaj7 | F#", [glass(THAW), pad("c"), bass("R"), kit.swell()], [RUNS], db=-2),
        Section(
            VERSE_CHORDS,
            [
                lead(VERSE),
                glass(VERSE, harmony=True),
                PAD,
                bass("R - O R - O R F"),
                *kit.beat("x x x x", ". x . x", "o x " * 4, FILL),
            ],
            [RUNS, second(VERSE, -1)],
        ),
    ],
    rhythm=[
        kit.shaker("x o o x o o x o " * 2),
        kit.open_hat(". x " * 4),
        kit.clap(". x . x"),
        kit.toms(". | . . . . . . B2 . | . | . . . F#3 . D3 B2 B2"),
    ],
)
