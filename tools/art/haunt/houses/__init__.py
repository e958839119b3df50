"""The floors, walls and furniture of the seven nights. Each sprite is named after its house."""

from tools.art.haunt.houses import castle, farm, inn, lodge, mill, rectory, school
from tools.art.kit import Sprite

HOUSES = {
    "lodge": lodge.sprites,
    "farm": farm.sprites,
    "mill": mill.sprites,
    "rectory": rectory.sprites,
    "inn": inn.sprites,
    "school": school.sprites,
    "castle": castle.sprites,
}


def sprites() -> dict[str, Sprite]:
    return {f"{house}_{name}": sprite for house, make in HOUSES.items() for name, sprite in make().items()}
