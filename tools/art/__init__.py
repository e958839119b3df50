"""The sources of every sprite and the font.

`kit` is the shared toolkit. Each other subpackage draws the folder of its name under `assets/sprites`:
to add one, give it a `sprites()` function and list it in `AREAS`.
"""

from pathlib import Path

from tools.art import barrage, endings, fx, haunt, invaders, medals, ui
from tools.art.haunt import map_tiles
from tools.art.kit import save
from tools.art.ui import font

AREAS = {
    "barrage": barrage.sprites,
    "endings": endings.sprites,
    "fx": fx.sprites,
    "haunt": haunt.sprites,
    "invaders": invaders.sprites,
    "medals": medals.sprites,
    "ui": ui.sprites,
}


def render(assets: Path) -> None:
    """Write `sprites/`, `fonts/` and the images of `maps/` under `assets`, the same every time."""
    for area, sprites in AREAS.items():
        for name, sprite in sprites().items():
            save(sprite, assets / "sprites" / area / f"{name}.png")
    for name, sprite in map_tiles.pictures().items():
        save(sprite, assets / "maps" / "haunt" / f"{name}.png")
    atlas, order = font.atlas()
    save(atlas, assets / "fonts" / "pixel.png")
    (assets / "fonts" / "pixel.txt").write_text(order, encoding="utf-8", newline="\n")
