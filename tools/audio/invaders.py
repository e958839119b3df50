"""Invaders' effects and its music bed, in A minor."""

from tools.audio.instruments import bass, bell, drone, horn, lead, pad, pluck
from tools.audio.mixing import after, drive, echo, effect, loop, mix
from tools.audio.noises import blast
from tools.audio.sheet import duration, pitch_of, play
from tools.audio.synth import RATE, Samples, decay, fm, gate, glide, noise, pulse, saw, sine, steady, triangle

# The bed stays above the march's octave and holds no beat, since the march's tempo keeps changing.
BED_BPM = 54
BED_DRONE = "A3 | - | - | -"
BED_CHORDS = "C4+E4+B4 | C4+F4+A4 | D4+F4+Bb4 | D4+E4+G#4"
BED_GLINTS = ". . E5 - - | . . . C6 - - - | . F5 - | . . B5 - -"


def shoot() -> Samples:
    zap = pulse(glide(1700, 260, 0.14, 0.05), duty=0.3) * decay(0.14, 0.05)
    return effect(mix(zap, 0.25 * noise(0.03, 1500, 4500) * decay(0.03, 0.008)), db=-26)


def enemy_shoot() -> Samples:
    """Hollow and wobbling, so that it is never taken for the player's own shot."""
    pitch = glide(620, 190, 0.18, 0.09) * (1 + 0.08 * sine(steady(38, 0.18)))
    return effect(triangle(pitch) * decay(0.18, 0.07), db=-31)


def pop() -> Samples:
    body = pulse(glide(760, 110, 0.16, 0.035), cutoff=1800) * decay(0.16, 0.05)
    burst = noise(0.2, 400, 3200, seed=3) * decay(0.2, 0.04)
    return effect(drive(mix(body, 0.9 * burst), 1.2), db=-22)


def chain() -> Samples:
    # Pitched low enough to leave the engine an octave to climb.
    return effect(echo(play("A4 E5 A5 C6 E6", bell, 1150), 0.07, 0.3, repeats=2), db=-23)


def shield_hit() -> Samples:
    clang = fm(glide(390, 330, 0.18, 0.03), 1.41, 2.5 * decay(0.18, 0.04)) * decay(0.18, 0.045)
    return effect(mix(clang, 0.6 * noise(0.07, 600, 3000, seed=4) * decay(0.07, 0.018)), db=-25)


def shield_break() -> Samples:
    shards = [
        after(0.05 * i, 0.4 * fm(steady(hz, 0.2), 1.41, decay(0.2, 0.05)) * decay(0.2, 0.05))
        for i, hz in enumerate((1320, 930, 1110, 700, 520, 390))
    ]
    return effect(mix(blast(0.55, seed=5), *shards), db=-20)


def block() -> Samples:
    knock = triangle(glide(420, 240, 0.06, 0.012)) * decay(0.06, 0.015)
    return effect(mix(knock, 0.4 * noise(0.03, 300, 1400) * decay(0.03, 0.008)), db=-32)


def player_hit() -> Samples:
    wail = saw(glide(900, 55, 0.9, 0.3), cutoff=1800) * decay(0.9, 0.3)
    blasts = mix(blast(1.3, seed=6), after(0.17, 0.55 * blast(0.8, seed=9)), 0.5 * wail)
    return effect(drive(blasts, 1.3), db=-16)


def march() -> Samples:
    """An A, so that steps down the minor scale (A G F E) fit the bed."""
    root = pitch_of("A2")
    pitch = glide(1.6 * root, root, 0.12, 0.008)
    # Laptop speakers lose the root, so a narrow pulse and the octave above carry the note.
    tone = pulse(pitch, 0.18, cutoff=900) + 0.5 * saw(2 * pitch, cutoff=glide(1600, 500, 0.12, 0.04))
    return effect(drive(tone, 1.2) * decay(0.12, 0.06), db=-24)


def drop() -> Samples:
    slide = saw(glide(330, 82, 0.28, 0.09), cutoff=glide(1800, 400, 0.28, 0.12)) * decay(0.28, 0.14)
    return effect(mix(slide, 0.35 * noise(0.2, 100, 600, seed=7) * decay(0.2, 0.07)), db=-24)


def level() -> Samples:
    bpm = 520
    call = mix(
        play("A4 . A4 E5 - D5 | A5 - - .", lead, bpm),
        0.35 * play("E4 . E4 A4 - B4 | E5 - - .", horn, bpm),
        0.6 * play("A2 E2 | A2 - - .", bass, bpm),
    )
    return effect(echo(call, 0.11, 0.25, repeats=2), db=-20)


def clear() -> Samples:
    """Ends in A major: the minor key's tension lets go."""
    bpm = 440
    run = mix(
        play("F4 A4 C5 F5 G4 B4 D5 G5", pluck, bpm),
        play(". | A5 - - .", lead, bpm),
        0.35 * play(". | C#5+E5 - - .", horn, bpm),
        0.6 * play("F2 G2 | A2 - - .", bass, bpm),
        0.25 * play(". | A5 C#6 E6 A6 . . . .", bell, bpm),
    )
    return effect(echo(run, 0.08, 0.22, repeats=2), db=-19)


def near() -> Samples:
    shimmer = play("E6 B5 E6 G6 E6 B6 G6 B6", bell, 600)
    swell = gate(len(shimmer) / RATE, attack=0.2, release=0.1)
    return effect(echo(shimmer * swell, 0.11, 0.4), db=-27)


def bed() -> Samples:
    layers = mix(
        0.8 * play(BED_DRONE, drone, BED_BPM),
        0.6 * play(BED_CHORDS, pad, BED_BPM),
        0.35 * play(BED_GLINTS, bell, BED_BPM),
    )
    return loop(echo(layers, 0.43, 0.35, repeats=5), duration(BED_CHORDS, BED_BPM), db=-30)


SOUNDS = {
    make.__name__: make
    for make in (
        shoot,
        enemy_shoot,
        pop,
        chain,
        shield_hit,
        shield_break,
        block,
        player_hit,
        march,
        drop,
        level,
        clear,
        near,
    )
}
MUSIC = {"invaders": bed}
