"""Editor hooks for Invaders."""

from collections.abc import Iterator
from pathlib import PurePath
from typing import Any

import attrs

from engine import ZERO, Rect
from game.invaders.enemy import COLORS, Enemy
from game.invaders.formation import Formation
from game.invaders.layout import RANDOM, FormationLayout
from game.invaders.legend import fixed_color
from game.invaders.level import InvadersLevel
from game.studio.hooks import Palette, Swatch, palette, win_connections
from game.studio.lint.invaders import repeats_for_ever


@win_connections.register
def ending_connections(level: InvadersLevel) -> list[dict[str, Any]]:
    if level.packed is None or not repeats_for_ever(level.packed):
        return []
    return [
        {"signal": "Formation.cleared", "to": ".next_level", "remove": True},
        {"signal": "Formation.cleared", "to": ".win"},
    ]


@palette.register
def formation_palette(formation: Formation) -> Palette:
    layout = FormationLayout.of(formation.layout, formation.rows, formation.columns, formation.spacing)
    return Palette(
        property="layout",
        rows=tuple(row.replace(" ", ".") for row in layout.rows),
        cell=Rect.around(ZERO, formation.spacing),
        swatches=tuple(_swatches(formation)),
        legend="legend",
    )


def _swatches(formation: Formation) -> Iterator[Swatch]:
    legend = formation.legend
    for letter in dict.fromkeys((*COLORS, RANDOM, *legend)):
        color = fixed_color(letter, legend)
        enemy = legend[letter].enemy if letter in legend else formation.enemy
        name = PurePath(enemy.origin.at.file).stem if letter in legend else "enemy"
        title = f"{name} ({color or 'any colour'})"
        if issubclass(enemy.kind, Enemy) and (color or letter in legend):
            own = (each for each in COLORS.values() if each in enemy.properties)
            properties = {**enemy.properties, "color": color or next(own, "blue")}
            yield Swatch(letter, title, attrs.evolve(enemy, properties=properties))
        else:
            yield Swatch(letter, title)
