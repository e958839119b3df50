"""Render every sprite, font and sound from its source: python -m tools.render_assets"""

from pathlib import Path

from engine.assets.folders import DEFAULT_ASSETS
from tools import art, audio

ASSETS = Path(__file__).parent.parent / "assets"
# What the engine's own nodes use, and so every game has.
DEFAULTS = (
    "fonts/*",
    "sounds/ui/*",
    *(f"sprites/ui/{name}.png" for name in ("button", "button_focus", "cursor", "icon", "inset", "panel")),
    *(f"sprites/fx/{name}.png" for name in ("glow", "spark")),
)

if __name__ == "__main__":
    art.render(ASSETS)
    audio.render(ASSETS)
    for path in [path for pattern in DEFAULTS for path in ASSETS.glob(pattern)]:
        path.replace(DEFAULT_ASSETS / path.relative_to(ASSETS))
        if not any(path.parent.iterdir()):
            path.parent.rmdir()
