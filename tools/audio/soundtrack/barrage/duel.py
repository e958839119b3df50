"""Barrage Arcade's bosses, in D minor. A piano runs, a trumpet answers, and the last chorus is in F minor."""

from tools.audio.soundtrack import kit, voices
from tools.audio.soundtrack.score import Player, Section, Theme

CHASE_CHORDS = "Dm | Bb | C | Am | Dm | Bb | Gm | A"
CHASE = """
    D5 E5 F5 A5 D6 - A5 F5 | Bb5 - F5 D5 F5 - Bb5 A5 | G5 - E5 C5 E5 G5 C6 Bb5   | A5 - E5 .
    D5 E5 F5 A5 D6 - E6 F6 | D6 - Bb5 F5 Bb5 - D6 C6 | Bb5 A5 G5 D5 G5 A5 Bb5 D6 | C#6 - A5 .
"""
RISE_CHORDS = "Gm | Am | Bb | C | Gm | Am | Bb | A"
RISE = """
    G4 - Bb4 D5 | E5 - C5 A4 | Bb4 - D5 F5  | G5 - E5 C5
    D5 - G5 Bb5 | A5 - E5 C5 | D5 F5 Bb5 F5 | E5 - A5 .
"""
CHORUS_CHORDS = "Bb | C | Dm | Dm | Bb | C | F | A7"
CHORUS = """
    D5 - - F5 - - G5 A5 | G5 - - E5 - - C5 -  | D5 - A4 - D5 E5 F5 G5 | A5 - - - - . F5 A5
    Bb5 - - A5 - - F5 - | G5 - - E5 - G5 C6 - | A5 - - F5 - - C5 F5   | E5 - C#5 .
"""

piano = Player(voices.piano, pan=-0.15, reverb=0.3)
trumpet = Player(voices.brass, pan=0.15, echo=0.12, reverb=0.3, length=0.95)
violin = Player(voices.violin, -1, pan=-0.25, reverb=0.4)
left_hand = Player(voices.piano, -6, low="A3", spread=0.6)
strings = Player(voices.strings, -8, spread=0.7)
bass = Player(voices.synth_bass, -3, low="D2", reverb=0, length=0.85)
cascade = Player(voices.harpsichord, -6, low="A4", reverb=0)
second = Player(voices.brass, -4, reverb=0.1, length=0.95)

BASS = bass("R O " * 4)
CASCADE = cascade("5 4 3 2 4 3 2 1 " * 2)
FILL = "x . . x . . x . x x . x x x x x"
DRUMS = kit.beat("x . . . x x . .", ". x . x", "x o " * 4, FILL)
REFRAIN = Section(
    CHORUS_CHORDS,
    [
        trumpet(CHORUS),
        left_hand("1 2 3 4 " * 4),
        strings("c"),
        BASS,
        *kit.beat("x x x x", ". x . x", ". x " * 4, FILL),
    ],
    [CASCADE, second(CHORUS, harmony=True)],
)

THEME = Theme(
    bpm=176,
    sections=[
        Section(
            "Dm | Bb | Gm | A",
            [
                left_hand("6 5 4 3 5 4 3 2 4 3 2 1 2 3 4 5"),
                strings("c"),
                bass("R - - R - - R -"),
                kit.kick("x . . x . . x ."),
                kit.opening(4),
                kit.swell(),
            ],
            [CASCADE],
        ),
        Section(
            CHASE_CHORDS, [piano(CHASE), left_hand("c . . c . . c ."), BASS, *DRUMS], [second(CHASE, -1)]
        ),
        Section(
            RISE_CHORDS,
            [
                violin(RISE),
                strings("c"),
                bass("R - - R - - R R"),
                *kit.beat("x . . x . . . .", ". . x .", "x o " * 4, FILL),
                kit.swell(8),
            ],
            [CASCADE],
        ),
        REFRAIN,
        Section(CHASE_CHORDS, [piano(CHASE), violin(CHASE, -1), strings("c"), BASS, *DRUMS], [CASCADE]),
        REFRAIN._replace(key=3, parts=[*REFRAIN.parts, piano(CHORUS, -1)]),
        Section(
            "Db | Bb | Gm | A7",
            [
                trumpet("F5 | F5 D5 | G5 Bb5 | A5 - - ."),
                strings("c"),
                bass("R - - R - - R -"),
                *kit.beat("x . . x . . x .", ". . . x", "x x x x", FILL, bars=4),
            ],
            [CASCADE],
        ),
    ],
    rhythm=[
        kit.open_hat(". x " * 4),
        kit.shaker("x o " * 8),
        kit.clap(". x . x"),
        kit.toms("D3 . . D3 . . A2 . |" * 3 + "A3 A3 F3 F3 D3 D3 A2 A2"),
    ],
)
