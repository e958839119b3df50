"""Enemy bullets, pointing right. They are pale because the engine tints all but pure white."""

from tools.art.barrage.legend import outlined, pixels
from tools.art.kit import Sprite

# Shaded from the core outwards, not from the top left, as bullets turn.
SHAPES = {
    "pellet": ".ses. seees eewee seees .ses.",
    "orb": "..sees.. .seeees. seewwees eewwwwee eewwwwee seewwees .seeees. ..sees..",
    "big_orb": """
        ....gssssg....
        ..gseeeeeesg..
        .gseeeeeeeesg.
        .seeewwwweees.
        geeewwwwwweeeg
        seewwwwwwwwees
        seewwwwwwwwees
        seewwwwwwwwees
        seewwwwwwwwees
        geeewwwwwweeeg
        .seeewwwweees.
        .gseeeeeeeesg.
        ..gseeeeeesg..
        ....gssssg....
    """,
    "rice": "...seee... .sseewwee. gseewwwwee .sseewwee. ...seee...",
    "needle": "....gsseeeee... gsseeewwwwwwwee ....gsseeeee...",
    "star": """
        ...e.....
        ...ee....
        es.eee...
        .eeewwee.
        ..ewwwwee
        .eeewwee.
        es.eee...
        ...ee....
        ...e.....
    """,
    "petal": """
        .....see...
        ...sseeeee.
        .gseeewwwee
        gseeewwwwee
        .gseeewwwee
        ...sseeeee.
        .....see...
    """,
    "ring": """
        ...eeee...
        .seewwees.
        .ewessewe.
        eees..seee
        ews....swe
        ews....swe
        eees..seee
        .ewessewe.
        .seewwees.
        ...eeee...
    """,
}


def bullets() -> dict[str, Sprite]:
    return {name: outlined(pixels(shape)) for name, shape in SHAPES.items()}
