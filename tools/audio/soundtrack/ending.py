"""The credits, in C major. The Frost's tune comes home in the major, with echoes of the other games."""

from tools.audio import instruments
from tools.audio.soundtrack import kit, voices
from tools.audio.soundtrack.score import Player, Section, Theme

HOME_CHORDS = "C | Fmaj7 | Am | G | C | Fmaj7 | Dm7 | Gsus4 G"
HOME = """
    C5 - - G5 - - F5 E5 | A5 - - - - . E5 F5  | E5 - - A5 - - E5 C5 | D5 - - - - . B4 G4
    C5 - - G5 - - F5 E5 | C6 - - A5 - - G5 A5 | F5 - - D5 - - C5 D5 | G5 - - - - - . .
"""
FRIENDS_CHORDS = "Fmaj7 | G | Em7 | Am | F | Fm | C/G G7 | C"
REEF = "A5 - - C6 E6 - C6 A5 | B5 - G5 D5 | E5 G5 B5 - D6 - B5 G5 | A5 - - . | . | . | . | ."
LODGE = ". | . | . | . | . C5 F5 . A5 . G#5 A5 | Ab5 F5 C5 . | E5 G5 D5 B4 | C5 - - ."

piano = Player(voices.piano, reverb=0.4)
flute = Player(voices.wood_flute, pan=-0.25, reverb=0.4)
clarinet = Player(voices.clarinet, -1, pan=0.25, reverb=0.35)
chip = Player(voices.chip, -2, echo=0.3)
harp = Player(voices.harp, -7, low="E3", spread=0.7, reverb=0.4)
strings = Player(voices.strings, -7, spread=0.7, reverb=0.4)
bass = Player(instruments.upright, -4, low="E2", reverb=0.05)
brush = Player(voices.brush, -15, pan=0.3)

HARP = harp("1 2 3 4 5 4 3 2")
FAREWELL = "C5 - - Ab5 - - G5 Eb5 | D5 - - Bb5 - - F5 D5 | G5 - C6 - | - - . ."

THEME = Theme(
    bpm=96,
    hall=0.45,
    sections=[
        Section(HOME_CHORDS, [piano(HOME), HARP, bass("R F")], []),
        Section(
            FRIENDS_CHORDS,
            [
                flute(REEF),
                clarinet(LODGE),
                HARP,
                strings("c c"),
                bass("R - - R F - - ."),
                brush(". x . x"),
                kit.swell(8),
            ],
            [],
        ),
        Section(
            "Ab | Bb | C | C",
            [chip(FAREWELL), piano(FAREWELL, -1), HARP, strings("c"), bass("R"), kit.opening(4)],
            [],
        ),
    ],
    rhythm=[],
)
