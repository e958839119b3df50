from typing import NoReturn

from engine.assets.media import BadAsset


def JpegImageFile(file: object) -> NoReturn:
    """`invaders web` converts a site's own, so only a pack that is dropped on the page comes here."""
    raise BadAsset("a page cannot read a JPG; save it as a PNG, or build the pack with `invaders web --pack`")
