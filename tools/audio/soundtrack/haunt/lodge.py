"""Nights one and two, in F major. A clarinet goes on tiptoe, and keeps treading on a chord that creaks."""

from tools.audio import instruments
from tools.audio.soundtrack import kit, voices
from tools.audio.soundtrack.score import Player, Section, Theme

TIPTOE_CHORDS = "F | Db7 | F | D7 | Gm | Bbm | F C7 | F"
TIPTOE = """
    . C5 F5 . A5 . G#5 A5 | Ab5 . F5 . Db5 - . .    | . C5 F5 . A5 . B5 C6 | A5 . F#5 . D5 - . .
    . D5 G5 . Bb5 . A5 G5 | F5 . Db5 . Bb4 - C5 Db5 | C5 . A4 . G4 . E5 .  | F5 - . . . . . .
"""
LANDING_CHORDS = "Dm | A7 | Dm | A7 | Bb | Bdim | G7 | C7"
LANDING = """
    D5 - F5 A5  | G5 - E5 C#5 | D5 F5 A5 D6 | C#6 - A5 .
    D6 - Bb5 F5 | Ab5 - F5 D5 | B4 D5 F5 G5 | E5 - C5 .
"""
ANSWER = ". | . . . . . . Ab2 B2 | . | . . . . . . D3 C3 | . | . | . | . . . C3 D3 C3 A2 G2"

clarinet = Player(voices.clarinet, pan=-0.15, reverb=0.3)
celesta = Player(voices.glass, -1, pan=0.25, reverb=0.4)
bassoon = Player(voices.reed, -4, pan=0.35, length=0.8)
plucks = Player(instruments.pizzicato, -7, low="A3", spread=0.6, reverb=0.3)
strings = Player(voices.strings, -10, spread=0.7, reverb=0.4)
bass = Player(instruments.upright, -3, low="E2", reverb=0.05, length=0.6)
brush = Player(voices.brush, -17, pan=-0.3)
shiver = Player(voices.tremolo, -7, low="C4", reverb=0.1)
ghost = Player(voices.ghost, -4, low="A4", reverb=0.2)

STEPS = [bass("R . F ."), plucks(". . c . . . c .")]
WALK = [bass("R T F T"), plucks(". . c . . c . ."), brush("o . x o o . x o")]
HAUNTING = [shiver("c c"), ghost("3 2 | 1")]

THEME = Theme(
    bpm=120,
    swing=0.16,
    sections=[
        Section(TIPTOE_CHORDS, [clarinet(TIPTOE, -1), bassoon(ANSWER), *STEPS], HAUNTING),
        Section(TIPTOE_CHORDS, [celesta(TIPTOE), bassoon(ANSWER), *WALK], HAUNTING),
        Section(
            LANDING_CHORDS,
            [clarinet(LANDING), strings("c"), bass("R - F -"), brush(". x . x")],
            [shiver("c"), ghost(LANDING, harmony=True)],
        ),
        Section(
            TIPTOE_CHORDS, [clarinet(TIPTOE), celesta(TIPTOE, harmony=True), bassoon(ANSWER), *WALK], HAUNTING
        ),
    ],
    rhythm=[kit.heart("x o . . x o . ."), kit.blocks("C6 F5 C6 F5 |" * 3 + "C6 . F5 . C6 C6 F5 F5")],
)
