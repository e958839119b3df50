"""Nights five and six, in B flat minor. A tango for accordion, with a violin's daydream in the major."""

from tools.audio import instruments
from tools.audio.soundtrack import kit, voices
from tools.audio.soundtrack.score import Player, Section, Theme

TANGO_CHORDS = "Bbm | Ebm | F7 | Bbm | Bb7 | Ebm | Gb7 | F7"
TANGO = """
    . F5 E5 F5 Db5 . Bb4 . | Gb5 - - F5 Eb5 . . .    | . Eb5 D5 Eb5 C5 . A4 . | F5 - - Eb5 Db5 . . .
    . F5 E5 F5 Ab5 . D5 .  | Bb5 - - Ab5 Gb5 . Eb5 . | E5 - - Gb5 Db5 . Bb4 . | A4 . C5 . F5 . . .
"""
DAYDREAM_CHORDS = "Bb | Bb | Cm | F7 | Dm G7 | Cm Ebm | Bb/F | F7"
DAYDREAM = """
    D5 - F5 Bb5         | - - A5 G5 F5 - D5 -   | Eb5 - G5 C6  | - - Bb5 G5 A5 - . .
    A5 - - F5 B5 - - G5 | C6 - - G5 Gb5 - - Eb5 | D5 F5 Bb5 D6 | C6 - A5 .
"""
BONES = "Bb5 . F5 E5 F5 . Db5 . | B5 . Gb5 F5 Gb5 . Eb5 . | Bb5 F5 Db5 F5 Bb4 Db5 F5 Bb5 | A5 . F5 . C5 . . ."

accordion = Player(voices.accordion, pan=0.2, length=0.9)
violin = Player(voices.violin, pan=-0.25, reverb=0.35)
bones = Player(voices.xylophone, -2, spread=0.5, reverb=0.35)
piano = Player(voices.piano, -6, low="F3", pan=-0.15, spread=0.5, length=0.5)
bellows = Player(voices.accordion, -9, low="Bb3", pan=0.25, spread=0.4)
bass = Player(instruments.upright, -3, low="Eb2", reverb=0.05, length=0.7)
brush = Player(voices.brush, -16, pan=0.3)
shiver = Player(voices.tremolo, -7, low="Db4", reverb=0.1)
ghost = Player(voices.ghost, -4, low="Bb4", reverb=0.2)

HABANERA = [bass("R - - F O - F -"), piano("c . . c c . c .")]
MARCATO = [bass("R F O F"), piano("c . c . c . c c"), brush("x . x . x . x o")]
HAUNTING = [shiver("c"), ghost("3 | 2")]

THEME = Theme(
    bpm=124,
    hall=0.26,
    sections=[
        Section(
            "Bbm | F7 | Bbm | F7", [*HABANERA, bellows(". . . . . . . c | - . . . . . . .")], [shiver("c")]
        ),
        Section(TANGO_CHORDS, [accordion(TANGO), *HABANERA], HAUNTING),
        Section(
            DAYDREAM_CHORDS,
            [violin(DAYDREAM), bellows("c c"), bass("R - - R - - F -"), piano("1 2 3 4 5 4 3 2")],
            [shiver("c c"), ghost(DAYDREAM, harmony=True)],
        ),
        Section(
            "Bbm | B | Bbm | F7",
            [bones(BONES), bass("R . . R . . R ."), piano("c . . c . . c .")],
            [shiver("c")],
        ),
        Section(TANGO_CHORDS, [violin(TANGO), accordion(TANGO, harmony=True), *MARCATO], HAUNTING),
    ],
    rhythm=[kit.heart("x o . . x o . ."), kit.blocks(". . F6 F6 F6 . Bb5 . . . F6 F6 F6 . Bb5 Bb5")],
)
