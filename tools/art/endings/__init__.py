"""The pictures that end the campaigns. The dialogue covers their lower third, and the credits their left."""

from tools.art.endings import cottage, daybreak, homecoming
from tools.art.kit import Sprite


def sprites() -> dict[str, Sprite]:
    return {
        "cottage": cottage.cottage(),
        "daybreak": daybreak.daybreak(),
        "homecoming": homecoming.homecoming(),
        "homeward_ship": homecoming.ship(),
    }
