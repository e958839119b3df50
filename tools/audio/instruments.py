"""The voices that play note sheets. Each takes a pitch and a length; drums ignore both.

The theremin is sung rather than played, so it takes a whole phrase's pitch curve.
"""

from tools.audio.mixing import drive, mix
from tools.audio.synth import (
    RATE,
    Samples,
    count,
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
    vibrato,
)


def lead(hz: float, seconds: float) -> Samples:
    pitch = vibrato(hz, seconds)
    tone = pulse(pitch, duty=0.25) + 0.25 * saw(pitch * 1.004, cutoff=2400)
    return tone * decay(seconds, 0.15, sustain=0.7)


def flute(hz: float, seconds: float) -> Samples:
    """A rounder lead, which leaves the treble to a busy game's effects."""
    pitch = vibrato(hz, seconds)
    tone = 0.65 * triangle(pitch) + 0.3 * pulse(pitch, duty=0.35, cutoff=2600)
    return tone * decay(seconds, 0.2, sustain=0.75) * gate(seconds, attack=0.012)


def horn(hz: float, seconds: float) -> Samples:
    """A darker voice, for harmony under the lead."""
    return pulse(vibrato(hz, seconds), cutoff=1400) * gate(seconds, attack=0.02, release=0.05)


def pluck(hz: float, seconds: float) -> Samples:
    length = seconds + 0.04
    return pulse(steady(hz, length), cutoff=2200) * decay(length, 0.07)


def bell(hz: float, seconds: float) -> Samples:
    length = 0.25 + 1.5 * seconds
    return fm(steady(hz, length), 2, 1.1 * decay(length, length / 8)) * decay(length, length / 4)


def music_box(hz: float, seconds: float) -> Samples:
    """A tine has no damper, so it rings for as long whatever the sheet says."""
    ring = sine(steady(hz, 1.3)) + 0.2 * sine(steady(2.003 * hz, 1.3))
    # A struck bar's overtone is out of tune with it, which is what sounds like metal.
    plink = sine(steady(4.2 * hz, 0.2)) * decay(0.2, 0.04)
    return mix(ring * decay(1.3, 0.3), 0.25 * plink)


def theremin(pitch: Samples) -> Samples:
    seconds = len(pitch) / RATE
    wavering = pitch * (1 + 0.014 * sine(steady(5.8, seconds)))
    tone = sine(wavering) + 0.3 * sine(2 * wavering) + 0.1 * sine(3 * wavering)
    return tone * gate(seconds, attack=min(0.12, seconds / 8), release=min(0.25, seconds / 4))


def pizzicato(hz: float, seconds: float) -> Samples:
    length = seconds + 0.12
    return saw(steady(hz, length), glide(7 * hz, 1.5 * hz, length, 0.05)) * decay(length, 0.09)


def upright(hz: float, seconds: float) -> Samples:
    """A plucked double bass."""
    length = seconds + 0.2
    pitch = steady(hz, length)
    return (0.4 * sine(pitch) + saw(pitch, glide(1100, 380, length, 0.1))) * decay(length, 0.35)


def woodblock(hz: float, seconds: float) -> Samples:
    return (sine(steady(hz, 0.08)) + 0.5 * sine(steady(2.6 * hz, 0.08))) * decay(0.08, 0.014)


def bass(hz: float, seconds: float) -> Samples:
    pitch = steady(hz, seconds)
    bite = saw(pitch, cutoff=glide(2200, 500, seconds, 0.06))
    return (0.5 * triangle(pitch) + bite) * decay(seconds, 0.12, sustain=0.55)


def pad(hz: float, seconds: float) -> Samples:
    """Swells and lingers, so that each chord melts into the next."""
    fade = 0.4 * seconds
    length = seconds + fade
    cutoff = 500 + 600 * gate(length, attack=length / 2, release=length / 2)
    # Weaker side voices shimmer without ever cancelling the middle one.
    tone = saw(steady(hz, length), cutoff)
    for detune in (0.995, 1.004):
        tone += 0.3 * saw(steady(hz * detune, length), cutoff)
    return tone * gate(length, attack=fade, release=fade) ** 0.5


def drone(hz: float, seconds: float) -> Samples:
    """Lasts a whole loop: it has no envelope, and is tuned to whole cycles so that its ends meet."""
    length = count(seconds) / RATE
    return saw(steady(round(hz * length) / length, seconds), cutoff=700)


def kick(hz: float, seconds: float) -> Samples:
    return drive(sine(glide(220, 52, 0.18, 0.025)) * decay(0.18, 0.06), 1.8)


def snare(hz: float, seconds: float) -> Samples:
    shell = triangle(glide(300, 180, 0.1, 0.02)) * decay(0.1, 0.035)
    return mix(0.6 * shell, noise(0.2, 800, 5000) * decay(0.2, 0.055))


def hat(hz: float, seconds: float) -> Samples:
    return noise(0.06, 5000, 7000, seed=1) * decay(0.06, 0.016)


def cymbal(hz: float, seconds: float) -> Samples:
    return noise(1.1, 3000, 6000, seed=2) * decay(1.1, 0.3)
