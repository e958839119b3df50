"""One legend for all of Barrage's pixel grids. Capitals are the darker tones."""

from tools.art.kit import Sprite, blank, grid, outline, paste

LEGEND = {
    "k": "black",
    "N": "night",
    "V": "navy",
    "i": "indigo",
    "d": "slate",
    "g": "gray",
    "s": "silver",
    "w": "white",
    "M": "maroon",
    "R": "crimson",
    "r": "red",
    "l": "salmon",
    "U": "rust",
    "O": "orange",
    "Y": "gold",
    "y": "yellow",
    "e": "cream",
    "B": "ocean",
    "b": "blue",
    "c": "cyan",
    "T": "teal",
    "P": "plum",
    "u": "purple",
    "m": "magenta",
    "p": "pink",
    "W": "brown",
    "t": "tan",
    "h": "peach",
}


def pixels(text: str) -> Sprite:
    return grid(text, LEGEND)


def outlined(sprite: Sprite) -> Sprite:
    """Two pixels wider and taller, to hold the outline."""
    image = blank(sprite.shape[1] + 2, sprite.shape[0] + 2)
    paste(image, sprite, 1, 1)
    return outline(image)
