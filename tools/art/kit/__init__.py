"""The drawing toolkit. A sprite is an RGBA array indexed `[y, x]`; colours are palette names.

`paint` and `paste` change the sprite they are given. Everything else returns a new array.
"""

from tools.art.kit.noise import clouds, scatter, speckle
from tools.art.kit.shading import dither, outline, recolor, sphere_light
from tools.art.kit.shapes import coords, distance, grow, polygon, rim, shift
from tools.art.kit.sprite import Field, Mask, Sprite, blank, grid, ink, mirror, paint, paste, save, strip

__all__ = [
    "Field",
    "Mask",
    "Sprite",
    "blank",
    "clouds",
    "coords",
    "distance",
    "dither",
    "grid",
    "grow",
    "ink",
    "mirror",
    "outline",
    "paint",
    "paste",
    "polygon",
    "recolor",
    "rim",
    "save",
    "scatter",
    "shift",
    "speckle",
    "sphere_light",
    "strip",
]
