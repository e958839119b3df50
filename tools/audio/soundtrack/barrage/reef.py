"""Lantern Reef, in E flat Lydian and twelve eighths. A flute drifts over a marimba, and the strings dive."""

from tools.audio import instruments
from tools.audio.soundtrack import kit, voices
from tools.audio.soundtrack.score import Player, Section, Theme

SHALLOWS_CHORDS = "Ebmaj7 | F/Eb | Gm7 | Cm7 | Abmaj7 | Bb | Gm7 Cm7 | Fm7 Bb"
SHALLOWS = """
    G5 - - - - Bb5 D6 - - Bb5 - G5  | A5 - - - - - F5 - - C5 - -
    D5 - F5 G5 - - Bb5 - - A5 - F5  | G5 - - .
    Eb5 - - - - G5 C6 - - G5 - Eb5  | F5 - - - - G5 F5 - - D5 - Bb4
    D5 - F5 Bb5 - - G5 - - Eb5 - G5 | Ab5 F5 D5 .
"""
DEEP_CHORDS = "Abmaj7 | Bb/Ab | Gm7 | Cm7 | Bmaj7 | Db | Ebsus4 | Bb7"
DEEP = """
    C5 - - Eb5 - - G5 - - Ab5 - G5  | F5 - D5 Bb4 | Bb4 - - D5 - - F5 - - G5 - F5 | Eb5 - C5 .
    Eb5 - - Gb5 - - Bb5 - - - - Gb5 | Ab5 - - - - - F5 - - Ab5 - Db6 | Bb5 - - Ab5 | F5 - D5 .
"""

flute = Player(voices.wood_flute, pan=0.1, reverb=0.4)
violin = Player(voices.violin, pan=-0.2, reverb=0.45)
marimba = Player(voices.marimba, -6, low="Bb3", pan=0.2, spread=0.5)
harp = Player(voices.harp, -6, low="G3", pan=-0.2, spread=0.6, reverb=0.4)
strings = Player(voices.strings, -9, spread=0.7, reverb=0.4)
bass = Player(instruments.upright, -3, low="Eb2", reverb=0.05)
brush = Player(voices.brush, -14, pan=0.25)
lanterns = Player(voices.glass, -6, low="Bb4", reverb=0.1)
horn = Player(voices.brass, -4, reverb=0.1)

RIPPLE = marimba("1 3 4 2 4 5 1 3 4 5 4 2")
BASS = bass("R - - - - R F - - O - F")
SWAY = [kit.kick("x . . . . o x . . . . ."), brush(". . o x . . . . o x . o")]
LANTERNS = lanterns("4 . 3 . 2 . 5 . 4 . 3 .")

THEME = Theme(
    bpm=104,
    hall=0.45,
    sections=[
        Section(
            "Ebmaj7 | F/Eb | Ebmaj7 | F/Eb", [RIPPLE, strings("c"), bass("R - - F"), kit.swell()], [LANTERNS]
        ),
        Section(
            SHALLOWS_CHORDS,
            [flute(SHALLOWS), RIPPLE, BASS, *SWAY],
            [LANTERNS, horn(SHALLOWS, -1, harmony=True)],
        ),
        Section(
            DEEP_CHORDS,
            [
                violin(DEEP),
                harp("1 2 3 4 5 6 7 6 5 4 3 2"),
                strings("c"),
                bass("R - R F"),
                kit.kick("x . o ."),
                kit.opening(),
                kit.swell(8),
            ],
            [LANTERNS, horn(DEEP, -1)],
        ),
        Section(
            SHALLOWS_CHORDS,
            [flute(SHALLOWS), violin(SHALLOWS, -1), RIPPLE, strings("c c"), BASS, *SWAY, kit.opening()],
            [LANTERNS, horn(SHALLOWS, harmony=True)],
        ),
    ],
    rhythm=[
        kit.shaker("x o o " * 4),
        kit.snare(". x . x"),
        kit.toms("Eb3 . . . . Bb3 Eb3 . Eb3 . Bb3 . | Eb3 . . . . Bb3 Eb3 . Bb3 G3 Eb3 Bb2"),
    ],
)
