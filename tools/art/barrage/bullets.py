"""Enemy bullets, pointing right. They are grey because the engine tints all but pure white."""

from tools.art.barrage.legend import outlined, pixels
from tools.art.kit import Sprite

# Shaded from the core outwards, not from the top left, as bullets turn.
SHAPES = {
    "pellet": ".ss. swws swws .ss.",
    "orb": ".gssg. gswwsg swwwws swwwws gswwsg .gssg.",
    "big_orb": """
        ....gssg....
        ..gssssssg..
        .ssswwwwsss.
        .sswwwwwwss.
        sswwwwwwwwss
        sswwwwwwwwss
        sswwwwwwwwss
        sswwwwwwwwss
        .sswwwwwwss.
        .ssswwwwsss.
        ..gssssssg..
        ....gssg....
    """,
    "rice": "..ssss.. gsswwwws gsswwwws ..ssss..",
    "needle": "....ggsssss... ggssswwwwwwwws ....ggsssss...",
    "star": """
        ...s.....
        ...ss....
        sg.sws...
        .swwwwss.
        ..swwwwws
        .swwwwss.
        sg.sws...
        ...ss....
        ...s.....
    """,
    "petal": """
        ....sss..
        ..gsswws.
        gssswwwws
        gssswwwws
        ..gsswws.
        ....sss..
    """,
    "ring": """
        ...ssss...
        .gswwwwsg.
        .swsggsws.
        swsg..gsws
        swg....gws
        swg....gws
        swsg..gsws
        .swsggsws.
        .gswwwwsg.
        ...ssss...
    """,
}


def bullets() -> dict[str, Sprite]:
    return {name: outlined(pixels(shape)) for name, shape in SHAPES.items()}
