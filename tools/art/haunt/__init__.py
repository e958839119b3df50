"""The art of Haunt."""

from tools.art.haunt import (
    card,
    fittings,
    furniture,
    houses,
    hud,
    lady,
    logo,
    nights,
    people,
    props,
    spirits,
    tiles,
    title,
)
from tools.art.kit import Sprite


def sprites() -> dict[str, Sprite]:
    return {
        **tiles.floors(),
        **tiles.walls(),
        **tiles.ornaments(),
        **furniture.pieces(),
        **fittings.pieces(),
        **spirits.possessables(),
        **nights.sprites(),
        **houses.sprites(),
        **lady.sprites(),
        "broom": props.broom(),
        "card": card.card(),
        "cat": props.cat(),
        "ghost": spirits.ghost(),
        "girl": people.girl(),
        "grandma": people.grandma(),
        "grandpa": people.grandpa(),
        "heart": props.heart(),
        "hud": hud.hud(),
        "icon_clock": hud.icon_clock(),
        "logo": logo.logo(),
        "objective": props.objective(),
        "poltergeist": spirits.poltergeist(),
        "portrait": hud.portrait(),
        "salt": props.salt(),
        "salt_shaker": props.salt_shaker(),
        "shadow": props.shadow(),
        "swoosh": props.swoosh(),
        "title": title.title(),
        "wall_rim": tiles.wall_rim(),
        "wall_top": tiles.wall_top(),
    }
