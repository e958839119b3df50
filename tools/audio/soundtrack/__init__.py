"""The campaigns' stereo themes. Each module in a game's folder is one theme; `score` has the notation."""

from pathlib import Path

import numpy as np

from tools.audio import ogg
from tools.audio.mixing import seam
from tools.audio.soundtrack import ending
from tools.audio.soundtrack.barrage import black_sun, duel, foundry, reef
from tools.audio.soundtrack.haunt import castle, inn, lady, lodge, mill
from tools.audio.soundtrack.invaders import ember, flagship, frost, hive, storm, tangle
from tools.audio.soundtrack.render import render
from tools.audio.synth import Samples

THEMES = {
    "invaders_frost": frost.THEME,
    "invaders_ember": ember.THEME,
    "invaders_tangle": tangle.THEME,
    "invaders_hive": hive.THEME,
    "invaders_storm": storm.THEME,
    "invaders_boss": flagship.THEME,
    "barrage_reef": reef.THEME,
    "barrage_foundry": foundry.THEME,
    "barrage_black_sun": black_sun.THEME,
    "barrage_boss": duel.THEME,
    "haunt_lodge": lodge.THEME,
    "haunt_mill": mill.THEME,
    "haunt_inn": inn.THEME,
    "haunt_castle": castle.THEME,
    "haunt_lady": lady.THEME,
    "ending": ending.THEME,
}
SUFFIXES = ("", "_layer1", "_layer2")
COMPRESSION = (0.9, 1.0, 1.0)
"""Vorbis quality 1, 0 and 0. A layer is heard only over its theme, which masks its flaws."""
LEAD_INS = range(0, 200, 10)
"""Frames by which a file may start before its first beat."""


def write(folder: Path, name: str) -> None:
    """The encoder's error differs at a file's two ends, so this looks for a start at which they meet."""
    rendered = render(THEMES[name])
    for lead_in in LEAD_INS:
        tracks = [np.roll(track, lead_in, axis=0) for track in rendered]
        if _worst_seam(tracks) <= 1:
            for track, suffix, compression in zip(tracks, SUFFIXES, COMPRESSION, strict=False):
                ogg.write(folder / f"{name}{suffix}.ogg", track, compression)
            return
    raise ValueError(f"{name} clicks where it loops: start it with a drum or a plucked note")


def _worst_seam(tracks: list[Samples]) -> float:
    """Of the encoded theme, as each layer joins it."""
    reach = 1000
    total = np.zeros((2 * reach, 2))
    seams = []
    for track, compression in zip(tracks, COMPRESSION, strict=False):
        heard = ogg.decode(ogg.encode(track, compression))
        total += np.concatenate([heard[-reach:], heard[:reach]])
        seams.append(seam(total, reach))
    return max(seams)
