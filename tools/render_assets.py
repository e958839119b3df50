"""Render every sprite, font and sound from its source: python -m tools.render_assets"""

from pathlib import Path

from tools import art, audio

ASSETS = Path(__file__).parent.parent / "assets"

if __name__ == "__main__":
    art.render(ASSETS)
    audio.render(ASSETS)
