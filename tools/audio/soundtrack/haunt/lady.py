"""The Grey Lady, in G sharp minor and written in G minor. The castle's sigh, whirled into a fast waltz."""

from tools.audio import instruments
from tools.audio.soundtrack import kit, voices
from tools.audio.soundtrack.score import Player, Section, Theme

WALTZ_CHORDS = "Gm | D/F# | F | C/E | Eb | Bb/D | Cm | D | Gm | D/F# | F | C/E | Eb | Ab | D7 | Gm"
WALTZ = """
    D5 - D5 - - Eb5    | D5 A4 .         | C5 - C5 - - D5 | C5 G4 .
    Bb4 C5 Eb5 F5 G5 - | F5 - Bb5 - - A5 | G5 Eb5 C5      | D5 F#5 A5
    D6 - D6 - - Eb6    | D6 A5 F#5       | C6 - C6 - - D6 | C6 G5 E5
    Eb5 F5 G5 - Bb5 -  | C6 Ab5 Eb5      | F#5 A5 C6      | G5 - .
"""
COURT_CHORDS = "Cm | Gm | D7 | Gm | Cm | Gm | A7 | D"
COURT = """
    G5 G5 Eb5 Eb5 C5 . | G5 G5 D5 D5 Bb4 .  | A4 C5 D5 F#5 A5 C6  | Bb5 G5 D5
    C6 C6 G5 G5 Eb5 .  | Bb5 Bb5 G5 G5 D5 . | C#5 E5 G5 A5 C#6 E6 | D6 A5 D5
"""
LONGING_CHORDS = "Eb | Bb | Cm | Gm | Ab | Ebm | Adim | D7"
LONGING = "G5 | F5 - D5 | Eb5 - G5 | D5 - . | C5 Eb5 Ab5 | Gb5 - Eb5 | C5 - Eb5 | D5 - ."

violin = Player(voices.violin, pan=-0.2, reverb=0.35)
lady = Player(voices.ghost, pan=0.15, reverb=0.5)
bones = Player(voices.xylophone, -1, pan=0.25, spread=0.3, reverb=0.35)
organ = Player(voices.organ, -6, spread=0.6, reverb=0.4, length=0.6)
choir = Player(voices.choir, -6, low="Bb3", spread=0.7, reverb=0.5)
harp = Player(voices.harp, -6, spread=0.7, reverb=0.4)
bass = Player(instruments.upright, -2, low="D2", reverb=0.05)
timpani = Player(voices.timpani, -6, low="E2")
bell = Player(voices.church_bell, -3, pan=-0.3, reverb=0.5)
whirl = Player(voices.harpsichord, -5, low="G4", reverb=0.1)
horn = Player(voices.brass, -4, reverb=0.1)

DANCE = [bass("R . ."), organ(". c c")]
WHIRL = whirl("1 2 3 4 3 2")
WRITTEN = [
    Section("Gm | Gm | Eb7 | D7", [bell("G4 | . | G4 | ."), *DANCE, kit.swell()], [WHIRL]),
    Section(WALTZ_CHORDS, [violin(WALTZ), *DANCE, timpani("R | . | . | ."), kit.opening(16)], [WHIRL]),
    Section(COURT_CHORDS, [bones(COURT), *DANCE], [horn("c - . | .")]),
    Section(COURT_CHORDS, [bones(COURT), violin(COURT, harmony=True), *DANCE, timpani("R | .")], [WHIRL]),
    Section(LONGING_CHORDS, [lady(LONGING), harp("1 2 3 4 5 6"), bass("R")], [horn(LONGING, -1)], db=-2),
    Section(
        LONGING_CHORDS,
        [lady(LONGING), choir("c"), harp("1 2 3 4 5 6"), bass("R"), kit.swell(8)],
        [WHIRL, horn(LONGING, -1)],
    ),
    Section(
        WALTZ_CHORDS,
        [violin(WALTZ), lady(WALTZ, -1), choir("c"), *DANCE, timpani("R | ."), kit.opening()],
        [WHIRL, horn(WALTZ, -1, harmony=True)],
    ),
]

THEME = Theme(
    bpm=192,
    beats=3,
    hall=0.42,
    sections=[section._replace(key=1) for section in WRITTEN],
    rhythm=[kit.heart("x o ."), kit.snare(". o o | . . x o x . | . o o | o o x o x x")],
)
