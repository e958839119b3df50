"""The four invaders, four frames each. Their silhouettes differ, so that colour is never the only cue."""

from tools.art.kit import Sprite, blank, grid, mirror, outline, paste

# d, m and l are a creature's dark, middle and light tones.
FACE = {"k": "black", "w": "white", "s": "silver"}
BLUE = FACE | {"d": "ocean", "m": "blue", "l": "cyan"}
RED = FACE | {"n": "maroon", "d": "crimson", "m": "red", "l": "salmon", "c": "cream", "y": "yellow"}
GREEN = FACE | {"n": "forest", "d": "moss", "m": "green", "l": "mint", "r": "crimson"}
YELLOW = FACE | {
    "n": "rust",
    "o": "orange",
    "d": "gold",
    "m": "yellow",
    "l": "cream",
    "c": "white",
    "u": "umber",
}

JELLY_BELL = """
    ....mllllm....
    ..mlwwlmmmmm..
    .mlwlddddmmmd.
    .llmdwwwwdmmd.
    mlmdwwwwwwdmmd
    mmmdwwwwwwdmdd
    mmmdswwwwsdmdd
    dmmmdssssdmddd
    .dlddlddlddld.
"""
JELLY_IRIS = "kk kk"
JELLY_ARMS = [
    "..md.md. ..m..m.. .lm..m.. .l...lm. ......l.",
    "..md.md. .mm..m.. ll..lm.. ....l... ........",
    "..md.md. ..m..mm. ..lm..m. ...l..l. ........",
    "..md.md. ..m...m. ..m...m. ..l..lm. ..l..l..",
]

BAT_BODY = """
    .c......c.
    .cl....lc.
    ..mllmmd..
    .mllmmmmd.
    .nnmmmmnn.
    .myknnkyd.
    .myymmyyd.
    .mmmmmmmd.
    .dkwkkwkd.
    ..dwnnwd..
    ...dmmd...
    ....dd....
"""
BAT_WINGS = [
    "l... ml.. mml. mdml mddm dndd d.nd ...n .... .... .... ....",
    ".... .... .l.. lml. mdml mddm mndd d.nd d..n .... .... ....",
    ".... .... .... .... ..ll .lmm lmdd mddn mdn. mn.. m... d...",
    ".... .... .... .... llll mmmm mddd dndn d.d. .... .... ....",
]

TOAD_BODY = """
    ...mllmmmmmmd...
    .mlllmmmmmmmmmd.
    mlmmmmnmmnmmmmmd
    mmkmmmmmmmmmmkdd
"""
TOAD_JAWS = [
    "mmmkwkwkkwkwkmdd .dmmmmmmmmmmmdd. ..dddddddddddd..",
    "mmkkwkwkkwkwkkdd .dmkkkrrrrkkkdd. ..dmmmmmmmmmdd.. ...dddddddddd...",
]
TOAD_EYE = """
    .lmm.
    lwwwd
    mwkwd
    mwkwd
    .dmd.
    ..d..
"""
TOAD_FOOT = ".dd. lmmd"

WASP_BODY = """
    ....lm....
    ...lcmd...
    ..lcmmmd..
    .lmmmmmdd.
    lmuuuuuudo
    mukkkkkkuo
    .mmmmmddo.
    ..onnnnn..
    ..lmmmdo..
    ...onnn...
    ...mmdo...
    ....do....
    ....cn....
"""
WASP_BLADES = [
    "l... mm.. dmm. .dmm ..od .... .... ..md .mo. .d..",
    ".... .... lm.. dmmm .odd .... .... .mmd mo.. ....",
    ".... .... .... .lmm mmdd doo. .... ..md ..mo ..d.",
    ".... .... lm.. dmmm .odd .... .... .mmd mo.. ....",
]


def blue() -> list[Sprite]:
    """A one-eyed jellyfish that looks about."""
    bell, iris = grid(JELLY_BELL, BLUE), grid(JELLY_IRIS, BLUE)
    return [
        _assemble((mirror(grid(arms, BLUE)), 1, 10 + dip), (bell, 2, 1 + dip), (iris, 8 + look, 5 + dip))
        for arms, dip, look in zip(JELLY_ARMS, (0, 1, 1, 0), (0, -1, 0, 1), strict=True)
    ]


def red() -> list[Sprite]:
    """A horned bat that rises on each downbeat."""
    frames = []
    for pose, top in zip(BAT_WINGS, (3, 2, 1, 2), strict=True):
        wing = grid(pose, RED)
        frames.append(_assemble((wing, 1, top), (wing[:, ::-1], 13, top), (grid(BAT_BODY, RED), 4, top)))
    return frames


def green() -> list[Sprite]:
    """A toad with eyes on stalks, chewing as it stamps."""
    body, eye, foot = grid(TOAD_BODY, GREEN), grid(TOAD_EYE, GREEN), grid(TOAD_FOOT, GREEN)
    return [
        _assemble(
            (eye, 2, 1 + left),
            (eye[:, ::-1], 11, 1 + right),
            (foot, 2, 13 - left),
            (foot[:, ::-1], 12, 13 - right),
            (body, 1, 6),
            (grid(TOAD_JAWS[jaw], GREEN), 1, 10),
        )
        for left, right, jaw in ((0, 0, 1), (1, 0, 0), (0, 0, 1), (0, 1, 0))
    ]


def yellow() -> list[Sprite]:
    """A wasp drone whose eyes sweep along its visor."""
    body, eyes = grid(WASP_BODY, YELLOW), grid("ww..ww", YELLOW)
    frames = []
    for pose, top, look in zip(WASP_BLADES, (2, 2, 1, 1), (0, 1, 0, -1), strict=True):
        blade = grid(pose, YELLOW)
        parts = (blade, 1, top), (blade[:, ::-1], 13, top), (body, 4, top), (eyes, 6 + look, top + 5)
        frames.append(_assemble(*parts))
    return frames


def _assemble(*parts: tuple[Sprite, int, int]) -> Sprite:
    frame = blank(18, 16)
    for part, x, y in parts:
        paste(frame, part, x, y)
    return outline(frame)
