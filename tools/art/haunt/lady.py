"""The Grey Lady's three forms and her reflection, and the icons of four upgrades."""

import numpy as np

from tools.art.haunt.pen import draw, inked, placed
from tools.art.kit import Sprite, blank, mirror, paste, recolor, strip

WIDTH = 36
HEIGHT = 46
VEILED = """
    ...........w..w. ...........lw.lw ...........llwlC ..........gllwww .........gllwwww .........glwllll
    ........gllwlggg ........glwlgsgg ........glwlsCsg ........glwlgsgg .......gllwlgggg .......glwllggss
    .......glwlllggg ......gllwlsllll ......glwlssiwww .....gllwlsggiil .....glwlsggggsC .....glwlsgggsss
    ....gllwlsggssgg ....glwlgssggggw ....glwlgsissgww ....glwlgsggisss
"""
UNVEILED = """
    ...........w..w. ...........lw.lw ...........llwlC ..........ssgggg .........sgglllg .........sglwwww
    ........sgglwwww ........sglwkkww ........sglwkCww ........sgllwwww ........sgglwwww .......sgsgllwwm
    .......sgssgllww .......sgs.ssill ......sgsssgiwww ......sgsgggggil .......ssgggggsC ........sggggsss
    ........sgggssgg ........sssggggw .........sissgww .........sggisss
"""
FURIOUS = """
    ....l......w..w. ..l..l..l..lw.lw ...ll.ll.l.llwlr l...lllllllwwwww .lll.llwwwwlllww ...llllwwwlkwwww
    .ll..lllwllwkkww ...llllgllwwrrkw ..l...glllwwkkww w.w.....glllwwww .ww.w....gllwwkk wwww......glwkkk
    .wwls.....sglkkc ..lggs...ssglwkk ..sgggssssggilww ..ssggggggggggil ...ssgggssggggsr ...sissssisggsss
    ...si.sis.sgggss ...i..si..ssgggg ......i...sissgg .........sggisss
"""
SKIRT = """
    ......gl.sgggsgl ......g.sgglgsgl ......gsgglggsgl .......sgglgsggl ......sgglggsgll ......sglggsgglw
    .....sgglggsgglw .....sglggsggglw ....sgglggsgglll ....sglggsggglgl ...sllwllwllwllw ...ssgssgssgssgs
    ...si.ssi.ssi.ss ...i...si..si..s .......i....i...
"""
FLAMES = (".y. yey .o.", "y.. yey .o.", ".y. .e. oGo", "..y yey .o.")
HANDLE = """
    ..............ht .............htb ............htb. ...........rrc.. ..........htb... .........htb....
    ........rrc..... .......htb...... ......htb....... ....rrtb........ ..yyGrc......... .yyGGoc.........
    yyGGoo.......... yGGoo........... .Goo............
"""
GREASE = """
    ...lllllll... .llwwwwwwwll. lwwyyeeyyywwl lwyyyyyyyGGwl glwwGGGGGwwlg ggllllllllggs rrrrrrrrrrrcc
    rrrreerrrrrcc rrrrerrreerrc rrrreeeeeerrc rrrreeeeerrcc .ggllllllggs.
"""
BIG_SHAKER = """
    ...llll... ..lwkwkl.. .lwwwwwll. .ggggggss. .CwwwwwwB. CwwwwwwwlB CwwOOOOwlB CwwOwwwwlB CwwOOOOwlB
    CwwwwwOwlB
    CwwOOOOwlB CwwwwwwllB .BBBBBBBB.
"""
ROCK_SALT = """
    ......ww...... .....wwKl..... .....wwKl..w.. .ww..wKKl.wwl. wwKl.wKKlwwKl. wKKlwwKKlwKKl. wKKlwKKalwKKl.
    .wKKwKKalwKal. .wKawKaalKaal. llllllllllllll
"""


def _form(top: str, has_candle: bool) -> Sprite:
    """Four frames. A wave runs down her gown as she bobs."""
    body = np.pad(mirror(draw(f"{top} {SKIRT}")), ((0, 0), (1, 1), (0, 0)))
    frames = []
    for index in range(4):
        frame = body.copy()
        for row in range(25, len(frame)):
            frame[row] = np.roll(frame[row], (0, 1, 0, -1)[(index + row // 3) % 4], axis=0)
        if has_candle:
            paste(frame, draw(".ee. .eh. .eh. GGGR"), 15, 18)
            paste(frame, draw(FLAMES[index]), 15, 15)
        frames.append(placed(inked(frame, "night"), WIDTH, HEIGHT, 0, 2 + (0, 1, 2, 1)[index]))
    return strip(frames)


def _halo() -> Sprite:
    """A ring of beads, which shows that the broom cannot touch her."""
    frames = []
    for index in range(4):
        image = blank(48, 56)
        for bead in range(14):
            angle = (bead + index / 4) * 2 * np.pi / 14
            paste(
                image, draw(".C. CwC .C."), round(22.5 + 21 * np.cos(angle)), round(26.5 + 25 * np.sin(angle))
            )
        frames.append(image)
    return strip(frames)


def sprites() -> dict[str, Sprite]:
    storm = {"gray": "purple", "slate": "plum", "indigo": "navy"}
    icons = {"handle": HANDLE, "grease": GREASE, "shaker": BIG_SHAKER, "rock_salt": ROCK_SALT}
    return {
        "lady": _form(VEILED, has_candle=True),
        "lady_unveiled": _form(UNVEILED, has_candle=True),
        "lady_reflection": _form(UNVEILED, has_candle=False),
        "lady_furious": recolor(_form(FURIOUS, has_candle=False), storm),
        "lady_halo": _halo(),
        **{f"icon_{name}": inked(draw(text)) for name, text in icons.items()},
    }
