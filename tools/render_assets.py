"""Render every sprite, font and sound from its source: python -m tools.render_assets"""

from pathlib import Path

from engine.assets.folders import DEFAULT_ASSETS
from game.studio.new_game import PLACEHOLDER, TEMPLATE
from tools import art, audio
from tools.art import manual
from tools.art import starter as starter_art
from tools.art.kit import save
from tools.audio import starter as starter_audio
from tools.audio import wav

ASSETS = Path(__file__).parent.parent / "assets"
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


if __name__ == "__main__":
    render_template()
    save(manual.frog(), ASSETS.parent / "docs" / "images" / "frog.png")
    art.render(ASSETS)
    audio.render(ASSETS)
    for path in [path for pattern in DEFAULTS for path in ASSETS.glob(pattern)]:
        path.replace(DEFAULT_ASSETS / path.relative_to(ASSETS))
        if not any(path.parent.iterdir()):
            path.parent.rmdir()
