"""Barrage's effects. The chimes keep to D, E and A, which suit both its major and its minor theme."""

from tools.audio import barrage_calm, barrage_tense
from tools.audio.instruments import bass, bell, horn, lead
from tools.audio.mixing import after, drive, echo, effect, mix
from tools.audio.noises import blast, whoosh
from tools.audio.sheet import pitch_of, play
from tools.audio.synth import (
    Samples,
    contour,
    decay,
    fm,
    gate,
    glide,
    noise,
    pulse,
    saw,
    sine,
    steady,
    triangle,
)


def shoot() -> Samples:
    """Over before the next shot, and nearly pure, so that a stream of them is only a patter."""
    return effect(triangle(glide(1250, 520, 0.055, 0.02)) * decay(0.055, 0.016), db=-37)


def enemy_shoot() -> Samples:
    """Rises where the player's shot falls."""
    puff = fm(glide(330, 660, 0.11, 0.04), 2, 0.8 * decay(0.11, 0.04))
    return effect(puff * decay(0.11, 0.035) * gate(0.11, attack=0.008), db=-31)


def hit() -> Samples:
    tick = mix(sine(steady(pitch_of("A6"), 0.03)), 0.8 * noise(0.03, 900, 3000, seed=10))
    return effect(tick * decay(0.03, 0.007), db=-37)


def pop() -> Samples:
    body = pulse(glide(900, 160, 0.15, 0.03), cutoff=1500) * decay(0.15, 0.04)
    return effect(drive(mix(body, 0.8 * noise(0.18, 500, 2800, seed=11) * decay(0.18, 0.04)), 1.2), db=-24)


def big_pop() -> Samples:
    body = pulse(glide(520, 70, 0.4, 0.07), cutoff=1300) * decay(0.4, 0.11)
    return effect(drive(mix(blast(0.7, seed=12), after(0.09, 0.5 * blast(0.5, seed=15)), body), 1.1), db=-19)


def player_hit() -> Samples:
    """A sour, stuttering cry, so that it is never taken for an enemy blowing up."""
    pitch = glide(1250, 170, 0.55, 0.22)
    cry = (pulse(pitch, 0.3, 2400) + pulse(pitch * 1.41, 0.3, 2400)) * (0.6 + 0.4 * sine(steady(22, 0.55)))
    return effect(drive(mix(cry * decay(0.55, 0.25), 0.9 * blast(0.6, seed=18)), 1.2), db=-16)


def power() -> Samples:
    pitch = glide(1500, pitch_of("D3"), 0.36, 0.07)
    beam = saw(pitch, glide(4000, 800, 0.36, 0.12)) + 0.6 * saw(1.5 * pitch, 2000)
    air = whoosh(glide(2600, 700, 0.3, 0.1), seed=21) * decay(0.3, 0.08)
    return effect(echo(drive(mix(beam * decay(0.36, 0.12), 0.5 * air), 1.3), 0.08, 0.2, repeats=2), db=-21)


def ultimate() -> Samples:
    """The wind-up is brief, since the attack has already begun when it plays."""
    charge = saw(contour(0.14, 220, 1760), 2500) * gate(0.14, attack=0.08)
    chord = mix(
        *(saw(steady(pitch_of(note), 1.1), glide(4500, 600, 1.1, 0.4)) for note in ("D3", "A3", "D4", "A4"))
    )
    release = mix(
        0.9 * blast(1.2, seed=22), 0.5 * chord * decay(1.1, 0.4), 0.3 * play("D6 A6 E6 A5 D6 A5", bell, 480)
    )
    return effect(drive(mix(0.6 * charge, after(0.12, release)), 0.9), db=-17)


def dash() -> Samples:
    air = whoosh(contour(0.22, 700, 2600, 1500), seed=25)
    zip_up = 0.25 * triangle(contour(0.22, 300, 1200))
    return effect((air + zip_up) * gate(0.22, attack=0.03, release=0.17), db=-24)


def ready() -> Samples:
    return effect(play("A5 E6 -", bell, 1200), db=-25)


def unlock() -> Samples:
    bpm = 460
    fanfare = mix(
        play("D5 E5 A5 E5 - A5 | D6 - - .", lead, bpm),
        0.35 * play("A4 E4+A4 | A4+D5 - - .", horn, bpm),
        0.6 * play("D3 A2 | D3 - - .", bass, bpm),
        0.3 * play(". | D6 E6 A6 D7 . . . .", bell, bpm),
    )
    return effect(echo(fanfare, 0.09, 0.22, repeats=2), db=-18)


def warning() -> Samples:
    low, high = pitch_of("D4"), pitch_of("A4")
    pitch = contour(0.56, low, high * 0.94, high, high, high * 0.94)
    wail = (pulse(pitch, 0.35, 2000) + 0.5 * saw(pitch * 1.19, 1600)) * gate(0.56, attack=0.03, release=0.1)
    return effect(mix(wail, after(0.62, wail)), db=-18)


def freeze() -> Samples:
    crystals = [
        after(0.045 * i, fm(steady(pitch_of(note), 0.5), 1.41, 0.7 * decay(0.5, 0.08)) * decay(0.5, 0.12))
        for i, note in enumerate(("D7", "A6", "E6", "D6", "A5", "E5"))
    ]
    frost = whoosh(glide(5000, 2200, 0.7, 0.3), seed=26) * decay(0.7, 0.2)
    return effect(echo(mix(0.5 * frost, *crystals), 0.12, 0.25, repeats=2), db=-21)


def boss_form() -> Samples:
    """A growl that climbs, and lands on the tritone of the boss's theme."""
    pitch = contour(0.45, 70, 290)
    growl = (
        saw(pitch, contour(0.45, 600, 3000)) * (0.7 + 0.3 * sine(steady(27, 0.45))) * gate(0.45, attack=0.1)
    )
    stab = mix(*(saw(steady(pitch_of(note), 0.7), 1800) for note in ("D3", "G#3", "D4"))) * decay(0.7, 0.25)
    return effect(drive(mix(growl, after(0.43, mix(0.7 * stab, 0.7 * blast(0.7, seed=27)))), 1.2), db=-18)


def boss_down() -> Samples:
    bursts = [
        after(start, 0.6 * blast(0.5, seed=30 + 3 * i)) for i, start in enumerate((0, 0.19, 0.35, 0.48))
    ]
    wail = saw(contour(0.7, 1100, 130) * (1 + 0.06 * sine(steady(14, 0.7))), 2000) * gate(0.7, release=0.2)
    finale = mix(1.4 * blast(1.5, seed=42), 0.15 * play(". D5 A5 D6 E6 A6", bell, 300))
    return effect(drive(mix(*bursts, 0.4 * wail, after(0.66, finale)), 1.0), db=-16)


def graze() -> Samples:
    """A thin hiss, which stays pleasant when many come at once."""
    return effect(whoosh(glide(6000, 3800, 0.06, 0.03), seed=50) * decay(0.06, 0.02), db=-31)


def gem() -> Samples:
    return effect(play("E6 A6", bell, 1600), db=-28)


def pickup() -> Samples:
    return effect(play("A4 D5 E5 A5 D6 -", lead, 1200), db=-22)


def repair() -> Samples:
    return effect(play("D4+A4 F4+C5 A4+E5 - -", horn, 700), db=-22)


def multiplier_up() -> Samples:
    return effect(play("D6 E6 A6 D7 -", bell, 1100), db=-22)


def multiplier_lost() -> Samples:
    return effect(play("A4 E4 D4 A3 -", lead, 800), db=-22)


def bonus() -> Samples:
    return effect(mix(play("A5 D6 E6 A6 E6 A6 D7 -", bell, 800), 0.4 * play("D4+A4 -", horn, 240)), db=-19)


def laser() -> Samples:
    hum = saw(glide(880, pitch_of("A2"), 0.45, 0.05), 1800) * (0.7 + 0.3 * sine(steady(38, 0.45)))
    return effect(hum * gate(0.45, attack=0.01, release=0.3), db=-26)


SOUNDS = {
    make.__name__: make
    for make in (
        shoot,
        enemy_shoot,
        hit,
        pop,
        big_pop,
        player_hit,
        power,
        ultimate,
        dash,
        ready,
        unlock,
        warning,
        freeze,
        boss_form,
        boss_down,
        graze,
        gem,
        pickup,
        repair,
        multiplier_up,
        multiplier_lost,
        bonus,
        laser,
    )
}
MUSIC = {"barrage_calm": barrage_calm.theme, "barrage_tense": barrage_tense.theme}
