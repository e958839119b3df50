"""Loudness as ITU-R BS.1770 defines it, with its filter applied to each block's spectrum."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tools.audio.synth import RATE, Samples, count

# The standard's shelf and high-pass at 48 kHz, each as a numerator and a denominator.
K_FILTERS = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1, -1.69065929318241, 0.73248077421585)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)
BLOCK = count(0.4)


def block_powers(sound: Samples, overlap: int = 1) -> Samples:
    """The weighted power of each 0.4 seconds, summed over the channels."""
    z = np.exp(2j * np.pi * np.fft.rfftfreq(BLOCK, 1 / RATE) / 48000)
    weight = np.prod([np.abs(np.polyval(b, z) / np.polyval(a, z)) ** 2 for b, a in K_FILTERS], axis=0)
    channels = sound.reshape(len(sound), -1).T.astype(np.float32)
    blocks = sliding_window_view(channels, BLOCK, axis=1)[:, :: BLOCK // overlap]
    return np.asarray((np.abs(np.fft.rfft(blocks)) ** 2 @ weight).sum(axis=0) * 2 / BLOCK**2)


def lufs(sound: Samples) -> float:
    """Integrated loudness, which leaves out the quiet stretches."""
    powers = block_powers(sound, overlap=4)
    powers = powers[powers > 10 ** ((-70 + 0.691) / 10)]
    return float(10 * np.log10(powers[powers > powers.mean() / 10].mean()) - 0.691)
