"""The last night, in E flat minor. Variations on a sinking bass, under the Grey Lady's sigh."""

from tools.audio import instruments
from tools.audio.soundtrack import kit, voices
from tools.audio.soundtrack.score import Player, Section, Theme

GROUND = "Ebm | Bb/D | Db | Ab/C | Cb | Gb/Bb | Abm | Bb"
SIGH = """
    Bb4 - Bb4 - - Cb5 | Bb4 - F4 - - .   | Ab4 - Ab4 - - Bb4 | Ab4 - Eb4 - - .
    Gb4 - Cb5 - - Db5 | Db5 - Gb5 - - F5 | Eb5 - Cb5 - - Ab4 | Bb4 - - - - .
"""
GALLERY = """
    Gb5 F5 Eb5 F5 Gb5 Bb5 | F5 D5 Bb4   | F5 Eb5 Db5 Eb5 F5 Ab5 | Eb5 C5 Ab4
    Eb5 Gb5 Cb6 - Bb5 Ab5 | Gb5 Db5 Bb5 | Ab5 Gb5 Eb5 - Cb5 -   | D5 - F5 - - .
"""

box = Player(instruments.music_box, -1, pan=0.2, reverb=0.5)
violin = Player(voices.violin, pan=-0.2, reverb=0.5)
singer = Player(voices.choir, reverb=0.55)
organ = Player(voices.organ, -7, low="Gb3", spread=0.6, reverb=0.5)
harp = Player(voices.harp, -6, low="Eb3", spread=0.7, reverb=0.4)
pedal = Player(voices.organ, -5, low="Ab1", reverb=0.1)
bell = Player(voices.church_bell, -4, pan=-0.3, reverb=0.5)
timpani = Player(voices.timpani, -7, low="F2")
shiver = Player(voices.tremolo, -6, low="Eb4", reverb=0.1)
ghost = Player(voices.ghost, -4, reverb=0.2)

THEME = Theme(
    bpm=80,
    beats=3,
    hall=0.6,
    sections=[
        Section(GROUND, [box(SIGH, 1), organ("c c -"), pedal("O")], [shiver("c"), ghost(SIGH)], db=-1),
        Section(GROUND, [violin(GALLERY), harp("1 3 4 5 4 3"), pedal("O")], [shiver("c"), ghost(SIGH)]),
        Section(
            "Ebm | E | Ebm | Bb7",
            [bell("Eb4 | . | Eb4 | ."), organ("c"), pedal("R"), timpani("R . . . R R")],
            [shiver("c")],
        ),
        Section(
            GROUND,
            [singer(SIGH), box(GALLERY), organ("c c -"), harp("1 2 3 4 5 6 5 4 3"), pedal("R+O")],
            [shiver("c"), ghost(SIGH, 1)],
        ),
    ],
    rhythm=[kit.heart("x o . . " * 3), kit.blocks(". Bb5 . Eb5 . Bb5")],
)
