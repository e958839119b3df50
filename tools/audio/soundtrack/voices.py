"""The soundtrack's own instruments. Like those in `instruments`, each takes a pitch and a length."""

from collections.abc import Callable

import numpy as np

from tools.audio.mixing import after, drive, mix
from tools.audio.synth import Samples, clock, decay, fm, gate, glide, noise, sine, steady, vibrato, wavetable

Timbre = Callable[[Samples, Samples], Samples]


def _saw(cutoff: float) -> Timbre:
    return lambda n, hz: 1 / n / np.sqrt(1 + (hz / cutoff) ** 4)


def _pulse(duty: float, cutoff: float) -> Timbre:
    return lambda n, hz: np.sin(np.pi * n * duty) * _saw(cutoff)(n, hz)


def _formants(*peaks: tuple[float, float]) -> Timbre:
    """A body or a mouth, which favours the harmonics near each peak's pitch."""
    return lambda n, hz: (
        _saw(3500)(n, hz) * (0.3 + sum(k / (1 + (5 * (hz - at) / at) ** 2) for at, k in peaks))
    )


def _ensemble(hz: float, seconds: float, timbre: Timbre, detune: float) -> Samples:
    t = clock(seconds)
    total = wavetable(steady(hz, seconds), timbre)
    for side, speed in ((1, 4.7), (-1.2, 5.6)):
        total += 0.45 * wavetable(hz * (1 + detune * (side + 0.6 * np.sin(2 * np.pi * speed * t))), timbre)
    return total


def _sweep(pitch: Samples, dark: Timbre, bright: Timbre, brightness: Samples) -> Samples:
    return (1 - brightness) * wavetable(pitch, dark) + brightness * wavetable(pitch, bright)


def _struck(hz: float, seconds: float, *modes: tuple[float, float, float]) -> Samples:
    """Each mode has a ratio to the pitch, a strength and a decay time."""
    t = clock(seconds)
    total = np.zeros(len(t))
    for ratio, strength, lag in modes:
        if ratio * hz < 9000:
            total += strength * np.sin(2 * np.pi * ratio * hz * t) * np.exp(-t / lag)
    return total * gate(seconds, release=seconds / 4)


def chip(hz: float, seconds: float) -> Samples:
    return wavetable(vibrato(hz, seconds), _pulse(0.25, 3200)) * decay(seconds, 0.15, sustain=0.7)


def square(hz: float, seconds: float) -> Samples:
    """It slides up into each note."""
    pitch = vibrato(hz, seconds) * glide(0.95, 1, seconds, 0.02)
    return wavetable(pitch, _pulse(0.5, 2600)) * decay(seconds, 0.2, sustain=0.6)


def supersaw(hz: float, seconds: float) -> Samples:
    length = seconds + 0.04
    return _ensemble(hz, length, _saw(3200), 0.004) * gate(length, 0.008, 0.06)


def fuzz(hz: float, seconds: float) -> Samples:
    pitch = vibrato(hz, seconds)
    tone = _sweep(pitch, _saw(1700), _formants((1300, 2), (2400, 2)), decay(seconds, 0.2, sustain=0.3))
    return tone * gate(seconds, 0.004, 0.03)


def buzz(hz: float, seconds: float) -> Samples:
    """A narrow pulse that trembles like a wing."""
    wings = 1 + 0.25 * sine(steady(13, seconds))
    return wavetable(vibrato(hz, seconds), _pulse(0.12, 2800)) * wings * gate(seconds, 0.005, 0.03)


def blip(hz: float, seconds: float) -> Samples:
    length = seconds + 0.08
    tone = _sweep(steady(hz, length), _pulse(0.5, 900), _saw(4500), decay(length, 0.05))
    return tone * decay(length, 0.09)


def synth_bass(hz: float, seconds: float) -> Samples:
    tone = _sweep(steady(hz, seconds), _saw(420), _saw(2000), decay(seconds, 0.07))
    return tone * decay(seconds, 0.2, sustain=0.6)


def rubber_bass(hz: float, seconds: float) -> Samples:
    return fm(steady(hz, seconds), 1, 3.2 * decay(seconds, 0.09, sustain=0.35)) * decay(seconds, 0.3, 0.5)


def warm_pad(hz: float, seconds: float) -> Samples:
    length = seconds + 0.25
    return _ensemble(hz, length, _saw(1100), 0.003) * gate(length, 0.2, 0.35)


def electric_piano(hz: float, seconds: float) -> Samples:
    length = seconds + 0.1
    return fm(steady(hz, length), 1, 1.8 * decay(length, 0.2, sustain=0.2)) * decay(length, 0.7)


def piano(hz: float, seconds: float) -> Samples:
    length = seconds + 0.18
    lag = 0.9 * (260 / hz) ** 0.5
    # A stiff string's overtones are slightly sharp, and the higher ones die sooner.
    modes = [(n * (1 + 0.0002 * n * n), abs(np.sin(n * 0.39)) / n**1.4, lag / n**0.7) for n in range(1, 11)]
    return _struck(hz, length, *modes, (1.0015, 0.15, 2 * lag))


def harp(hz: float, seconds: float) -> Samples:
    return _struck(hz, 0.9, (1, 1, 0.35), (2, 0.45, 0.2), (3, 0.2, 0.1), (4, 0.1, 0.06), (5, 0.05, 0.04))


def harpsichord(hz: float, seconds: float) -> Samples:
    length = seconds + 0.12
    tone = _sweep(steady(hz, length), _pulse(0.14, 2200), _pulse(0.07, 6000), decay(length, 0.25))
    return tone * decay(length, 0.4)


def marimba(hz: float, seconds: float) -> Samples:
    return _struck(hz, 0.5, (1, 1, 0.14), (4, 0.35, 0.035), (9.9, 0.1, 0.012))


def xylophone(hz: float, seconds: float) -> Samples:
    return _struck(hz, 0.3, (1, 1, 0.08), (3, 0.6, 0.03), (6.2, 0.2, 0.012))


def glass(hz: float, seconds: float) -> Samples:
    return _struck(hz, 1.1, (1, 1, 0.35), (2.002, 0.3, 0.25), (4, 0.2, 0.1), (5.4, 0.08, 0.03))


def church_bell(hz: float, seconds: float) -> Samples:
    return _struck(
        hz, 3, (0.5, 0.4, 1.3), (1, 1, 1), (1.19, 0.4, 0.6), (2, 0.7, 0.6), (3, 0.35, 0.3), (4.1, 0.2, 0.2)
    )


def strings(hz: float, seconds: float) -> Samples:
    length = seconds + 0.15
    return _ensemble(hz, length, _saw(2200), 0.003) * gate(length, min(0.14, seconds / 4), 0.2)


def tremolo(hz: float, seconds: float) -> Samples:
    tone = strings(hz, seconds)
    return tone * (1 + 0.6 * sine(steady(11, seconds + 0.15)))


def spiccato(hz: float, seconds: float) -> Samples:
    return _ensemble(hz, 0.22, _saw(2600), 0.003) * decay(0.22, 0.07) * gate(0.22, attack=0.008)


def violin(hz: float, seconds: float) -> Samples:
    length = seconds + 0.05
    body = _formants((480, 1), (1100, 0.8), (2600, 1.4))
    return wavetable(vibrato(hz, length), body) * gate(length, 0.04, 0.07)


def brass(hz: float, seconds: float) -> Samples:
    """It brightens as the breath arrives."""
    pitch = vibrato(hz, seconds) * glide(0.98, 1, seconds, 0.02)
    breath = gate(seconds, 0.06, 0.05) * decay(seconds, 0.3, sustain=0.65)
    return _sweep(pitch, _saw(1.5 * hz), _formants((1200, 2.5), (2200, 1.5)), breath) * gate(
        seconds, 0.012, 0.04
    )


def clarinet(hz: float, seconds: float) -> Samples:
    return wavetable(steady(hz, seconds), _pulse(0.48, 1900)) * gate(seconds, 0.025, 0.05)


def reed(hz: float, seconds: float) -> Samples:
    """An oboe, or low down a bassoon."""
    return wavetable(vibrato(hz, seconds), _formants((500, 1), (1250, 3))) * gate(seconds, 0.02, 0.05)


def wood_flute(hz: float, seconds: float) -> Samples:
    length = seconds + 0.04
    tone = wavetable(vibrato(hz, length), lambda n, _: n**-2.2)
    return (tone + 0.08 * noise(length, hz, 3 * hz) * decay(length, 0.05)) * gate(length, 0.03, 0.07)


def accordion(hz: float, seconds: float) -> Samples:
    reeds = _pulse(0.3, 3000)
    tone = wavetable(steady(hz, seconds), reeds) + 0.55 * wavetable(steady(hz * 1.006, seconds), reeds)
    return tone * gate(seconds, 0.015, 0.04)


def organ(hz: float, seconds: float) -> Samples:
    length = seconds + 0.05
    stops = wavetable(steady(hz, length), lambda n, _: np.isin(n, (1, 2, 3, 4, 6, 8)) / n**0.9)
    return (stops + 0.2 * sine(steady(hz * 2.003, length))) * gate(length, 0.025, 0.07)


def choir(hz: float, seconds: float) -> Samples:
    length = seconds + 0.2
    mouth = _formants((700, 3), (1100, 2), (2700, 1))
    return _ensemble(hz, length, mouth, 0.004) * gate(length, min(0.2, seconds / 3), 0.28)


def ghost(hz: float, seconds: float) -> Samples:
    """A theremin that slides up into each note."""
    length = seconds + 0.08
    pitch = glide(0.94 * hz, hz, length, 0.04) * (1 + 0.012 * sine(steady(5.8, length)))
    return wavetable(pitch, lambda n, _: n**-1.9 * (n < 5)) * gate(length, 0.06, 0.12)


def timpani(hz: float, seconds: float) -> Samples:
    skin = _struck(hz, 1, (1, 1, 0.3), (1.5, 0.5, 0.22), (1.99, 0.35, 0.15), (2.44, 0.15, 0.08))
    return mix(skin, 0.3 * noise(0.06, 100, 900) * decay(0.06, 0.015))


def tom(hz: float, seconds: float) -> Samples:
    skin = sine(glide(1.6 * hz, hz, 0.25, 0.025)) * decay(0.25, 0.07)
    return mix(drive(skin, 1.4), 0.2 * noise(0.03, 500, 3000, seed=3) * decay(0.03, 0.008))


def clap(hz: float, seconds: float) -> Samples:
    slap = noise(0.02, 900, 3200, seed=4) * decay(0.02, 0.005)
    return mix(slap, after(0.009, slap), after(0.018, noise(0.16, 900, 3200, seed=5) * decay(0.16, 0.04)))


def shaker(hz: float, seconds: float) -> Samples:
    return noise(0.08, 4000, 7000, seed=6) * decay(0.08, 0.025) * gate(0.08, attack=0.012)


def open_hat(hz: float, seconds: float) -> Samples:
    return noise(0.2, 5000, 7500, seed=7) * decay(0.2, 0.07)


def brush(hz: float, seconds: float) -> Samples:
    return noise(0.18, 1200, 4500, seed=8) * decay(0.18, 0.05) * gate(0.18, attack=0.01)


def anvil(hz: float, seconds: float) -> Samples:
    return _struck(
        698, 0.5, (1, 0.7, 0.1), (2.76, 1, 0.12), (4.07, 0.6, 0.07), (5.4, 0.5, 0.05), (8.2, 0.3, 0.02)
    )


def heartbeat(hz: float, seconds: float) -> Samples:
    return drive(sine(glide(130, 58, 0.22, 0.03)) * decay(0.22, 0.06), 2.2)


def thunder(hz: float, seconds: float) -> Samples:
    return mix(
        noise(3, 40, 260, seed=9) * decay(3, 0.8), 0.5 * noise(0.8, 200, 2200, seed=10) * decay(0.8, 0.15)
    )


def riser(hz: float, seconds: float) -> Samples:
    """A cymbal backwards, which ends with its note."""
    return noise(seconds, 1500, 5500, seed=11) * decay(seconds, seconds / 3)[::-1]
