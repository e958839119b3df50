"""The Tangle, in E Dorian. A swung pentatonic tune that winds round its own echo, over a rubbery bass."""

from tools.audio.soundtrack import kit, voices
from tools.audio.soundtrack.score import Player, Section, Theme

VINE_CHORDS = "Em7 | A | Em7 | A | Cmaj7 | D | Em7 | Bm7"
VINE = """
    E5 . G5 A5 . B5 A5 G5 | E5 - - . C#5 E5 . .     | E5 . G5 A5 . B5 D6 B5 | A5 - - - . . E5 F#5
    G5 . B5 G5 . E5 G5 B5 | A5 . F#5 D5 . F#5 A5 D6 | B5 - G5 E5 . G5 D5 E5 | F#5 - D5 - B4 - . .
"""
BLOOM_CHORDS = "Am7 | D | Gmaj7 | Cmaj7 | F#m7b5 | B7 | Em7 | B7"
BLOOM = """
    C5 - - E5 - G5 - E5 | F#5 - - - D5 - A4 -      | B4 - - D5 - F#5 - D5 | E5 - - - C5 - G4 -
    A4 - C5 - E5 - A5 - | F#5 - - D#5 - B4 D#5 F#5 | G5 - - - B5 - G5 -   | F#5 - - - D#5 - . .
"""

lead = Player(voices.square, echo=0.25, length=0.9)
drops = Player(voices.marimba, -1, pan=-0.2, echo=0.35)
whistle = Player(voices.wood_flute, pan=0.15, echo=0.2, reverb=0.35)
keys = Player(voices.electric_piano, -6, spread=0.7)
pad = Player(voices.warm_pad, -10, low="B3", spread=0.8)
bass = Player(voices.rubber_bass, -2, low="E2", reverb=0, length=0.8)
tendrils = Player(voices.blip, -5, low="E4", reverb=0)
second = Player(voices.chip, -5, reverb=0.1, length=0.8)

GROOVE = [bass("R - . R . F O . | R . . R F . R F"), keys("c - . c . . c . | . c - . . c . .")]
DRUMS = kit.beat("x . . x . x . .", ". . x . . . x o", "x o " * 4, ". . x . o x o x")
TENDRILS = tendrils("1 2 3 2 3 4 3 4 5 4 3 2")

THEME = Theme(
    bpm=108,
    swing=0.16,
    sections=[
        Section(
            "Em7 | A | Em7 | Bm7", [*GROOVE, kit.kick("x . . x . x . ."), kit.hat("x o " * 4)], [TENDRILS]
        ),
        Section(VINE_CHORDS, [drops(VINE), *GROOVE, *DRUMS], [second(VINE, -1), TENDRILS]),
        Section(
            BLOOM_CHORDS,
            [
                whistle(BLOOM),
                keys("c - - c - - - ."),
                pad("c"),
                bass("R - F O"),
                *kit.beat("x . . . . x . .", ". . x .", "x o " * 4, ". . x . o x o x"),
            ],
            [second(BLOOM, harmony=True), TENDRILS],
        ),
        Section(
            VINE_CHORDS,
            [lead(VINE), drops(VINE, harmony=True), pad("c"), *GROOVE, *DRUMS],
            [second(VINE, -1), TENDRILS],
        ),
    ],
    rhythm=[
        kit.shaker("x o " * 4),
        kit.clap(". x . x"),
        kit.toms(". B3 . E3 E3 . B3 B3 | . B3 . E3 . G3 E3 ."),
        kit.blocks("E5 . . E5 . . E5 . | . . B5 . B5 . . ."),
    ],
)
