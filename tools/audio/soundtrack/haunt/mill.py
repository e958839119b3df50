"""Nights three and four, in F sharp minor. A minuet turns like a mill wheel round the rectory's hymn."""

from tools.audio import instruments
from tools.audio.soundtrack import kit, voices
from tools.audio.soundtrack.score import Player, Section, Theme

MINUET_CHORDS = "F#m | C#/E# | F#m | E | D | Bm | G | C#7"
MINUET = """
    C#5 - F#5 G#5 A5 F#5 | G#5 E#5 C#5 | F#5 - A5 B5 C#6 A5 | B5 G#5 E5
    A5 - F#5 E5 D5 F#5   | B5 F#5 D5   | D5 - G5 A5 B5 G5   | E#5 - - - C#5 .
"""
TENOR = "A3 - C#4 | C#4 - G#3 | A3 - F#3 | G#3 - B3 | D4 - A3 | B3 - D4 | B3 - D4 | C#4 B3 G#3"
HYMN_CHORDS = "A | E/G# | F#m | C#m | D | Dm | A | C#7"
HYMN = "E5 - C#5 | B4 - E5 | A5 - F#5 | E5 - . | F#5 A5 F#5 | F5 - D5 | C#5 E5 A5 | G#5 - ."

oboe = Player(voices.reed, pan=0.15, reverb=0.35, length=0.92)
keys = Player(voices.harpsichord, -1, pan=0.1, reverb=0.3)
wheel = Player(voices.harpsichord, -7, low="F#3", pan=-0.25, spread=0.4, reverb=0.3)
cello = Player(voices.violin, -6, pan=0.4, reverb=0.3)
pipe = Player(voices.wood_flute, -1, reverb=0.5)
organ = Player(voices.organ, -6, low="A3", spread=0.6, reverb=0.5)
bell = Player(voices.church_bell, -7, pan=-0.4, reverb=0.5)
bass = Player(instruments.upright, -4, low="D2", reverb=0.05)
shiver = Player(voices.tremolo, -7, low="C#4", reverb=0.1)
ghost = Player(voices.ghost, -4, low="A4", reverb=0.2)

TURNING = [wheel("1 2 3 4 3 2"), bass("R - F")]
RACING = [wheel("1 3 2 3 4 3 2 3 1 3 2 3"), bass("R O F")]
HAUNTING = [shiver("c"), ghost("3 | 2")]

THEME = Theme(
    bpm=116,
    beats=3,
    hall=0.4,
    sections=[
        Section("F#m | D | Bm | C#7", TURNING, [shiver("c")]),
        Section(MINUET_CHORDS, [keys(MINUET), *TURNING], HAUNTING),
        Section(MINUET_CHORDS, [oboe(MINUET), cello(TENOR), *TURNING], HAUNTING),
        Section(HYMN_CHORDS, [pipe(HYMN), organ("c"), bass("R")], [shiver("c"), ghost(HYMN, harmony=True)]),
        Section("F#m | G | F#m | C#7", [bell("F#4 | . | F#4 | ."), *RACING], [shiver("c")]),
        Section(MINUET_CHORDS, [oboe(MINUET), keys(MINUET, harmony=True), cello(TENOR), *RACING], HAUNTING),
    ],
    rhythm=[kit.heart("x . o . . . x . o . . ."), kit.blocks("F#5 C#5 C#5 F#5 C#5 C#5")],
)
