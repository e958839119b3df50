"""Invaders Arcade's bosses, in C minor. A hammered note over four falling ones; it returns higher."""

from tools.audio.soundtrack import kit, voices
from tools.audio.soundtrack.score import Player, Section, Theme

ATTACK_CHORDS = "Cm | Bb | Ab | G | Cm | Bb | Db | G"
ATTACK = """
    C5 C5 . C5 G5 - F#5 G5 | F5 - D5 - Bb4 - D5 F5  | Eb5 Eb5 . Eb5 Ab5 - G5 Ab5 | G5 - D5 - B4 - . .
    C6 C6 . C6 G5 - Eb5 G5 | Bb5 - F5 - D5 - F5 Bb5 | Ab5 - F5 - Db5 F5 Ab5 Db6  | B5 - - - D6 - . .
"""
DEFIANCE_CHORDS = "Fm | Cm | Fm | Cm | Ab | Eb | D7 | G"
DEFIANCE = """
    Ab5 - - - - - G5 F5 | G5 - - - Eb5 - C5 -  | Ab5 - - - C6 - Bb5 Ab5 | G5 - - - - - . .
    C6 - - - Eb6 - C6 - | Bb5 - - - G5 - Eb5 - | F#5 - A5 - C6 - A5 -   | B5 - G5 - F5 - D5 -
"""

lead = Player(voices.fuzz, echo=0.12, length=0.9)
hero = Player(voices.chip, echo=0.25)
stabs = Player(voices.supersaw, -6, spread=0.8, length=0.7)
pad = Player(voices.organ, -8, spread=0.6)
bass = Player(voices.synth_bass, -1.5, low="Db2", reverb=0, length=0.8)
siren = Player(voices.square, -5, pan=-0.3, echo=0.4)
runs = Player(voices.blip, -5, low="G4", reverb=0)
second = Player(voices.buzz, -4, reverb=0.1)

BASS = bass("R R O R R O R O")
HAMMER = "c c . c . . c ."
RUNS = runs("4 3 2 1 5 4 3 2 4 3 2 1 2 3 4 5")
FILL = "x . x x . x x . x x x x x x x x"
DRUMS = kit.beat("x x . x . x . .", ". x . x", "x o " * 4, FILL)
ASSAULT = Section(
    ATTACK_CHORDS,
    [lead(ATTACK), hero(ATTACK, -1), stabs(HAMMER), BASS, *DRUMS],
    [RUNS, second(ATTACK, harmony=True)],
)

THEME = Theme(
    bpm=168,
    hall=0.24,
    sections=[
        Section(
            "Cm | Cm | Cm | G",
            [
                siren("G5 F#5 G5 F#5 | G5 F#5 G5 F#5 | G5 F#5 G5 Ab5 | G5 - - ."),
                bass("C3 Bb2 Ab2 G2"),
                kit.kick("x x x x"),
                kit.opening(4),
                kit.swell(),
            ],
            [RUNS],
        ),
        Section(ATTACK_CHORDS, [lead(ATTACK, -1), stabs(HAMMER), BASS, *DRUMS], [RUNS]),
        ASSAULT,
        Section(
            DEFIANCE_CHORDS,
            [
                hero(DEFIANCE),
                pad("c"),
                bass("R - R R " * 4),
                *kit.beat("x x x x", ". x . x", ". x " * 4, FILL),
            ],
            [RUNS, second(DEFIANCE, harmony=True)],
        ),
        Section(
            "Cm | Db | Cm | Ab7",
            [
                stabs("c c . c . . . ."),
                bass("R R . R . . . ."),
                kit.kick("x x . x . . . ."),
                kit.snare(". . . . . o x x"),
                kit.swell(),
            ],
            [RUNS],
        ),
        ASSAULT._replace(key=1),
        Section(
            "Ab | Fm | Db | G7",
            [
                hero("C6 - Ab5 Eb5 | Ab5 - F5 C5 | F5 - Db5 Ab4 | B4 D5 F5 ."),
                pad("c"),
                BASS,
                *kit.beat("x x x x", ". x . x", "x o " * 4, FILL, bars=4),
            ],
            [RUNS],
        ),
    ],
    rhythm=[
        kit.open_hat(". x " * 4),
        kit.clap(". x . x"),
        kit.shaker("x o " * 8),
        kit.toms("C3 C3 . C3 . . G2 G2 | . . C3 . . G3 Eb3 C3"),
    ],
)
