"""The black sun, in C sharp minor. A chorale, a violin that falls by fifths, and a toccata for organ."""

from tools.audio.soundtrack import kit, voices
from tools.audio.soundtrack.score import Player, Section, Theme

CHORALE_CHORDS = "C#m | A | F#m | G# | C#m | E | D | G#7"
CHORALE = "G#4 | A4 C#5 | C#5 A4 | B#4 | C#5 E5 | G#5 E5 | F#5 D5 | D#5 B#4"
ORBIT_CHORDS = "C#m | F#m | B | E | A | D#dim | G#sus4 | G#"
ORBIT = """
    G#5 - - - E5 D#5 E5 G#5 | A5 - - - - . C#5 E5  | F#5 - - - D#5 C#5 D#5 F#5 | G#5 - - - - . B4 D#5
    E5 - - - C#5 B4 C#5 E5  | F#5 - - - A5 - F#5 - | G#5 C#6                   | B#5 - G#5 .
"""
CORONA_CHORDS = "A | B | C#m | C#m | A | B | G#7 | C#m"
CORONA = """
    C#6 - - B5 - - A5 - | B5 - - F#5 - - B5 -  | G#5 C#6 D#6 E6  | D#6 C#6 - - G#5 - . .
    E6 - - C#6 - - A5 - | D#6 - - B5 - - F#5 - | G#5 B#5 D#6 B#5 | C#6 - - .
"""

singer = Player(voices.choir, -1, reverb=0.5)
violin = Player(voices.violin, pan=-0.15, reverb=0.4)
trumpet = Player(voices.brass, -1, pan=0.2, reverb=0.35)
toccata = Player(voices.organ, -2, low="G#4", spread=0.4, reverb=0.45, length=0.8)
organ = Player(voices.organ, -7, low="E3", spread=0.6, reverb=0.4)
choir = Player(voices.choir, -7, low="G#3", spread=0.7, reverb=0.5)
piano = Player(voices.piano, -6, low="G#3", spread=0.6)
bass = Player(voices.synth_bass, -3, low="C#2", reverb=0)
timpani = Player(voices.timpani, -6, low="E2")
bows = Player(voices.spiccato, -5, low="C#4", reverb=0.1)
bells = Player(voices.glass, -5, reverb=0.1)

ROLL = piano("1 2 3 4 5 4 3 2 " * 2)
BOWS = bows("4 4 3 3 5 5 3 3 4 4 3 3 2 2 3 3")
FILL = ". . . . x . . . x . x x x x x x"
BLAZE = [choir("c"), ROLL, bass("R R O R " * 2), *kit.beat("x x x x", ". x . x", "o x " * 4, FILL)]

THEME = Theme(
    bpm=148,
    hall=0.5,
    sections=[
        Section(
            CHORALE_CHORDS,
            [singer(CHORALE), organ("c"), bass("R"), timpani("R . . . | R . . R"), kit.swell(8)],
            [BOWS],
            db=-1,
        ),
        Section(
            ORBIT_CHORDS,
            [
                violin(ORBIT),
                ROLL,
                bass("R - - R - - R F"),
                *kit.beat("x . . x . . x .", ". . x .", "x o " * 4, FILL),
            ],
            [BOWS, bells(ORBIT)],
        ),
        Section(CORONA_CHORDS, [trumpet(CORONA, -1), *BLAZE], [BOWS, bells(CORONA)]),
        Section(
            CHORALE_CHORDS,
            [
                toccata("4 1 3 1 2 1 3 1 4 1 5 1 4 3 2 1"),
                singer(CHORALE, -1),
                bass("R R"),
                timpani("R . R ."),
                kit.swell(8),
            ],
            [bells(CHORALE, 1)],
        ),
        Section(
            CORONA_CHORDS, [violin(CORONA), trumpet(CORONA, -1), *BLAZE], [BOWS, bells(CORONA, harmony=True)]
        ),
    ],
    rhythm=[
        kit.toms("C#3 . . C#3 . . G#2 . | C#3 . . C#3 . G#3 E3 G#2"),
        kit.shaker("x o o o " * 4),
        kit.snare(". . o o x . . o . . o o x . o o"),
    ],
)
