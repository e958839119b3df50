"""Haunt's effects: wood, straw and glass rather than lasers. The chimes are in the waltz's G minor."""

from tools.audio import haunt_waltz
from tools.audio.instruments import music_box, pizzicato, theremin, woodblock
from tools.audio.mixing import after, drive, effect, mix, room
from tools.audio.noises import whoosh
from tools.audio.sheet import pitch_of, play
from tools.audio.synth import (
    Samples,
    contour,
    count,
    decay,
    gate,
    glide,
    noise,
    sine,
    steady,
    triangle,
    vowel,
)


def step() -> Samples:
    """A slipper on floorboards."""
    thud = sine(glide(230, 130, 0.06, 0.015)) + 0.8 * noise(0.06, 200, 1100, seed=50)
    return effect(thud * decay(0.06, 0.015) * gate(0.06, attack=0.005), db=-37)


def pickup() -> Samples:
    lift = mix(play("D5 G5 -", pizzicato, 1100), 0.25 * play(". G6 .", music_box, 1100))
    return effect(_brief(lift, 0.35), db=-24)


def put_down() -> Samples:
    knock = triangle(glide(260, 150, 0.1, 0.02)) * decay(0.1, 0.028)
    return effect(mix(0.8 * play("G4 D4", pizzicato, 1700), after(0.07, knock)), db=-26)


def swing() -> Samples:
    air = whoosh(contour(0.2, 500, 1700, 800), seed=51) + 0.2 * noise(0.2, 2500, 5000, seed=52)
    return effect(air * gate(0.2, attack=0.06, release=0.13), db=-28)


def thwack() -> Samples:
    straw = noise(0.12, 900, 4200, seed=53) * decay(0.12, 0.025)
    thump = triangle(glide(380, 120, 0.16, 0.025)) * decay(0.16, 0.05)
    return effect(drive(mix(0.8 * straw, thump, 0.7 * woodblock(pitch_of("D5"), 0)), 1.6), db=-20)


def dispel() -> Samples:
    """A puff, and a last "whee" on the way up."""
    puff = whoosh(glide(700, 2600, 0.35, 0.15), seed=54) * decay(0.35, 0.09)
    whee = theremin(contour(0.35, 520, 800, 1570)) * decay(0.35, 0.2)
    sparkle = play(". G5 D6 G6", music_box, 800)
    return effect(_brief(mix(0.6 * puff, 0.6 * whee, 0.5 * sparkle), 0.8), db=-22)


def salt() -> Samples:
    """Three shakes of the cellar."""
    shakes = [
        after(
            0.1 * i,
            level * noise(0.12, 3200, 6000, seed=55 + i) * decay(0.12, 0.035) * gate(0.12, attack=0.015),
        )
        for i, level in enumerate((1, 0.7, 0.85))
    ]
    return effect(mix(*shakes), db=-29)


def salt_gone() -> Samples:
    fizz = whoosh(glide(4200, 1100, 0.4, 0.2), seed=58) * (0.7 + 0.3 * sine(steady(31, 0.4)))
    return effect(_brief(mix(fizz * decay(0.4, 0.15), 0.5 * play("D6 A5", music_box, 1000)), 0.55), db=-28)


def ghost() -> Samples:
    """An "ooo" that swells slowly, so that it warns without startling."""
    pitch = contour(0.9, 370, 555, 587, 523, 415) * (1 + 0.025 * sine(steady(7, 0.9)))
    moan = theremin(pitch) + 0.15 * whoosh(2 * pitch, seed=59)
    return effect(room(moan * gate(0.9, attack=0.25, release=0.45), 0.35), db=-22)


def scare() -> Samples:
    """An "eek" over a sour pluck."""
    pitch = contour(0.3, 800, 1350, 1400, 1300, 1000) * (1 + 0.03 * sine(steady(19, 0.3)))
    eek = (sine(pitch) + 0.2 * sine(2 * pitch)) * gate(0.3, attack=0.015, release=0.16)
    return effect(room(mix(0.6 * eek, 0.7 * play("G3+C#4+D4+Ab4", pizzicato, 600)), 0.2), db=-19)


def possess() -> Samples:
    """The music box winds down as something shudders into the furniture."""
    pitch = contour(0.8, 587, 415, 196) * (1 + 0.05 * sine(steady(11, 0.8)))
    shudder = (theremin(pitch) + 0.7 * theremin(1.41 * pitch)) * gate(0.8, attack=0.06, release=0.35)
    return effect(
        _brief(room(mix(0.5 * shudder, 0.6 * play("D6 C#6 Ab5 -", music_box, 420)), 0.25), 1.2), db=-22
    )


def restore() -> Samples:
    """Climbs back out of `possess`, into the major."""
    chime = mix(play("G5 B5 D6 G6", music_box, 800), 0.5 * play("G3+D4+B4", pizzicato, 500))
    return effect(_brief(room(chime, 0.2), 1.0), db=-22)


def objective() -> Samples:
    return effect(_brief(room(play("D6 G6+D6 -", music_box, 700), 0.2), 0.9), db=-22)


def calm() -> Samples:
    return effect(_brief(room(play("B5 G5 D5+G5 -", music_box, 420), 0.2), 1.1), db=-24)


def tick() -> Samples:
    escapement = 0.4 * noise(0.015, 2000, 5000, seed=60) * decay(0.015, 0.004)
    return effect(mix(woodblock(pitch_of("D6"), 0), escapement, 0.5 * woodblock(pitch_of("G4"), 0)), db=-26)


def meow() -> Samples:
    """The mouth opens from "ee" to "ah", then rounds to "oo"."""
    pitch = contour(0.6, 520, 720, 790, 750, 660, 500) * (1 + 0.008 * sine(steady(17, 0.6)))
    jaw = contour(0.6, 500, 900, 1500, 1500, 1000, 600)
    tongue = contour(0.6, 3400, 3300, 2800, 2200, 1600, 1200)
    return effect(
        (vowel(pitch, jaw) + 0.8 * vowel(pitch, tongue)) * gate(0.6, attack=0.08, release=0.2), db=-24
    )


def key() -> Samples:
    return effect(_brief(play("D6 G6 Bb6 D7", music_box, 1300), 0.6), db=-23)


def unlock() -> Samples:
    """The bolt, and then the hinge."""
    pitch = contour(0.45, 240, 330, 300, 420)
    creak = triangle(pitch) * (0.6 + 0.4 * sine(steady(38, 0.45))) * gate(0.45, attack=0.05, release=0.2)
    return effect(mix(woodblock(pitch_of("G5"), 0), after(0.1, 0.5 * creak)), db=-23)


def rattle() -> Samples:
    knocks = [after(0.07 * i, woodblock(pitch_of(note), 0)) for i, note in enumerate(("G4", "Bb4", "G4"))]
    return effect(mix(*knocks), db=-26)


def kindle() -> Samples:
    """A match, and the room warms."""
    match = noise(0.18, 1500, 5000, seed=61) * decay(0.18, 0.06) * gate(0.18, attack=0.02)
    return effect(_brief(mix(0.6 * match, after(0.1, play("G4+D5 B5", music_box, 700))), 0.7), db=-23)


def clang() -> Samples:
    ring = sum(sine(steady(pitch, 0.3)) * decay(0.3, 0.08) for pitch in (784, 1175, 1870))
    return effect(ring * gate(0.3, attack=0.002, release=0.1), db=-24)


def sizzle() -> Samples:
    fry = noise(0.4, 2200, 5500, seed=62) * decay(0.4, 0.15)
    return effect(
        mix(0.6 * fry, 0.7 * theremin(contour(0.4, 1170, 700, 390)) * decay(0.4, 0.2)) * gate(0.4), db=-23
    )


def wail() -> Samples:
    """Two voices a tritone apart, lower than a ghost's."""
    pitch = contour(0.9, 220, 294, 277, 196) * (1 + 0.03 * sine(steady(5, 0.9)))
    return effect(
        (theremin(pitch) + 0.6 * theremin(1.41 * pitch)) * gate(0.9, attack=0.3, release=0.4), db=-22
    )


def gloop() -> Samples:
    bubbles = [
        after(0.09 * i, sine(glide(200 + 90 * i, 620, 0.1, 0.05)) * gate(0.1, release=0.05)) for i in range(3)
    ]
    return effect(mix(*bubbles), db=-24)


def _brief(sound: Samples, seconds: float) -> Samples:
    """Damp the music box, which would otherwise ring on into the waltz's next chord."""
    return sound[: count(seconds)] * gate(seconds, release=0.6 * seconds)


SOUNDS = {
    make.__name__: make
    for make in (
        step,
        pickup,
        put_down,
        swing,
        thwack,
        dispel,
        salt,
        salt_gone,
        ghost,
        scare,
        possess,
        restore,
        objective,
        calm,
        tick,
        meow,
        key,
        unlock,
        rattle,
        kindle,
        clang,
        sizzle,
        wail,
        gloop,
    )
}
MUSIC = {"haunt": haunt_waltz.theme}
