import numpy as np

from .Image import Image


def multiply(first: Image, second: Image) -> Image:
    return Image((first.pixels.astype(np.uint16) * second.pixels // 255).astype(np.uint8))


def difference(first: Image, second: Image) -> Image:
    return Image(np.maximum(first.pixels, second.pixels) - np.minimum(first.pixels, second.pixels))


def lighter(first: Image, second: Image) -> Image:
    return Image(np.maximum(first.pixels, second.pixels))
