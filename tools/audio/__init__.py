"""The project's effects and music, synthesised from their sources.

Each area is a module with SOUNDS and MUSIC: file names mapped to the functions that make them.
To add a game, write such a module and list it in AREAS. The long stereo themes are in `soundtrack`.
"""

from pathlib import Path

from tools.audio import barrage, haunt, invaders, invaders_arcade, ogg, results, soundtrack, ui, wav

AREAS = {
    "ui": ui,
    "results": results,
    "invaders": invaders,
    "invaders_arcade": invaders_arcade,
    "barrage": barrage,
    "haunt": haunt,
}


def render(assets: Path) -> None:
    """Write sounds/AREA/NAME.wav and music/NAME.ogg under `assets`."""
    for area, module in AREAS.items():
        for name, make in module.SOUNDS.items():
            wav.write(assets / "sounds" / area / f"{name}.wav", make())
        for name, make in module.MUSIC.items():
            ogg.write(assets / "music" / f"{name}.ogg", make())
    for name in soundtrack.THEMES:
        soundtrack.write(assets / "music", name)
