"""Render every sprite, font and sound from its source: python -m tools.render_assets"""

from pathlib import Path

from engine.assets.folders import DEFAULT_ASSETS
from game.studio.new_game import PLACEHOLDER, TEMPLATE
from tools import art, audio
from tools.art import breakout as breakout_art
from tools.art import leap as leap_art
from tools.art import leap_land, manual
from tools.art import rocks as rocks_art
from tools.art import starter as starter_art
from tools.art.kit import save
from tools.audio import breakout as breakout_audio
from tools.audio import leap as leap_audio
from tools.audio import ogg, wav
from tools.audio import rocks as rocks_audio
from tools.audio import starter as starter_audio

ASSETS = Path(__file__).parent.parent / "assets"
EXAMPLES = ASSETS.parent / "examples"
# What the engine's own nodes use, and so every game has.
DEFAULTS = (
    "fonts/*",
    "sounds/ui/*",
    *(f"sprites/ui/{name}.png" for name in ("button", "button_focus", "cursor", "icon", "inset", "panel")),
    *(f"sprites/ui/{name}.png" for name in ("heart", "sign")),
    *(f"sprites/fx/{name}.png" for name in ("glow", "spark")),
)


def render_template() -> None:
    assets = TEMPLATE / PLACEHOLDER / "data" / "assets"
    for name, sprite in starter_art.sprites().items():
        save(sprite, assets / "sprites" / PLACEHOLDER / f"{name}.png")
    for name, make in starter_audio.SOUNDS.items():
        wav.write(assets / "sounds" / PLACEHOLDER / f"{name}.wav", make())


def render_examples() -> None:
    for game, sprites, sounds in (
        ("breakout", breakout_art.sprites(), breakout_audio),
        ("leap", {**leap_art.sprites(), **leap_land.sprites()}, leap_audio),
        ("rocks", rocks_art.sprites(), rocks_audio),
    ):
        assets = EXAMPLES / game / "assets"
        for name, sprite in sprites.items():
            save(sprite, assets / "sprites" / game / f"{name}.png")
        for name, make in sounds.SOUNDS.items():
            wav.write(assets / "sounds" / game / f"{name}.wav", make())
        ogg.write(assets / "music" / f"{game}.ogg", sounds.music())
    save(leap_land.tiles(), EXAMPLES / "leap" / "assets" / "maps" / "meadow.png")


if __name__ == "__main__":
    render_examples()
    render_template()
    save(manual.frog(), ASSETS.parent / "docs" / "images" / "frog.png")
    art.render(ASSETS)
    audio.render(ASSETS)
    for path in [path for pattern in DEFAULTS for path in ASSETS.glob(pattern)]:
        path.replace(DEFAULT_ASSETS / path.relative_to(ASSETS))
        if not any(path.parent.iterdir()):
            path.parent.rmdir()
