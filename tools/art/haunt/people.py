"""Grandma, Grandpa and the girl. Each sheet has a four-step walk for down, left, right and up."""

import numpy as np

from tools.art.haunt.pen import draw, inked, panels
from tools.art.kit import Sprite, blank, paste, strip

# Front, side and back, without hands or feet.
GRANDMA = """
    .....lwwl..... ...lwwl....... .....lwwl.....
    ....lwlllg.... ..lwlllg...... ....lwlllg....
    ....gllggsG... .Ggllggwwl.... ...Gllgllg....
    ...lwwsslll... ..sggslwwwll.. ...lglllggl...
    ..lwwllglllg.. ...sllwwlllll. ..lwwsggsllg..
    .lwwllhhllllg. ..lllllllhhhl. .lwwllsslllgg.
    .lllhhhhhhllg. ..llglllhhhh.. .lwllllllllgg.
    .lhhbbhhbbhhg. ..lgllghhbbh.. .lllglllgllgg.
    .ghbwwbbwwbhg. ..gllgbbbwwb.. .gllglllglggg.
    .ghbwkbbkwbhg. ..gglhhhbwkbh. .hglglllglggh.
    ..aabbhhbbaa.. ...ggthaabbhh. ..gggglggggg..
    ..thhhcchhht.. ...rgthhhhch.. ..csggggggsc..
    .rrrthhhhtrcc. ..rarrthhhh... .rarrrrrrrrcc.
    rarrrrGyrrrrcc .rarrrrrrrG... rarrrrrrrrrrcc
    rrrrrcGGcrrccc .rrrrrrrrcc... GrrrrrrrrrrccG
    GccrGceecGccGG .crrrrrrcGe... TGcrrrrrrrccGf
    .TGGTeeeeTGGf. .GcGcGcGGeee.. .TTGcrrrccGff.
    .TTTeeeeehTff. .TTTTTTTTeee.. .TTTTGccGTTff.
    .TTTeeeehhTff. .TTTTTTTfeeh.. .TTTTeGGeTTff.
    .fTfThhhhfTff. .fTfTTfTfffh.. .fTfTeTfefTff.
"""
GRANDPA = """
    .............. .............. ..............
    ....tttbbb.... ....tttbb..... ....tttbbb....
    ..tttbtbbbbu.. ..ttttbtbbb... ..tttbtbbbbu..
    .ttbbbbbbbbuu. .ttbbbbbbbbb.. .ttbbbbbbbbuu.
    .bbbbbbbbbbuu. .bbbbbbbbbbbbb .bbbbbbbbbbuu.
    uuuuuuuuuuuuuu .uuuuuuuuuuuuu .uuuuuuuuuuuu.
    .wlthhhhhhtlg. ..lwlthhhttt.. .wlthhhhhhtlg.
    .lhwwhhhhwwhg. ..lwllhhhwww.. .lwlhhhhhhllg.
    .hhhkhhhhkhht. ..gllhthhhkh.. .hlwllllllggt.
    .thhhhaahhhht. ...glhhhhhhaa. .tglllllllggt.
    ..hwwwwwwwlt.. ...thhhhwwwww. ...gglllggg...
    ..wwlhcchlll.. ....thhwwlhh.. ....thhhht....
    .BBOthhhhtOOO. ...OBBthhhh... .BCBBBBBBBOOO.
    BCBBBwrrwBBBOO ..BCBBBBwrr... BCBBBBBBBBBBOO
    BBBBBBwwBBBOOO ..BBBBBBBBw... BBBBBBBBBBBBOO
    OBBBBBGBBBBOOO ..BBBBBBBBG... OBBBBBBBBBBOOO
    .OBBBBGBBBOOO. ..OBBBBBBBG... .OBBBBBBBBOOO.
    ..OOOOOOOOOO.. ..OOOOOOOOO... ..OOOOOOOOOO..
    ...ggssgssi... ....ggsssi.... ...ggssgssi...
    ...gsi..ssi... ....gsssii.... ...gsi..ssi...
"""
GIRL = """
    .....oooo..... .....oooo..... .....oooo.....
    ...oGGGoooo... ...ooGGGooo... ...oGGGoooo...
    ..oGGoooooRR.. ..ooGGoooooo.. ..oGGooRoooR..
    .CoooooRoooRC. .CCoooooRoooo. .CoGoooRoooRC.
    oBooRhhhRhoRBo oCBooooRhhhRo. oBoooooRoooRBo
    GoRhhhhhhhhRoo GoRoooRhhhhh.. GoRooooRooRRoo
    oRRhkhhhhkhRoR oRRRoohhhkhh.. oRRooooRooRRoR
    oR.hkhhhhkh.oR oR.RRohhhkhhh. oR.RooRRoRR.oR
    R..aahcchaa..R R...RRhaahhc.. R..RRRRRRRR..R
    ....thhhht.... ......thhhh... .....thht.....
    ....KwwwwK.... .....KKwww.... ....KwwwwK....
    ...KKKwwKKA... ....KKKKKK.... ...KKKKKKKA...
    ...KKKKKKAA... ....KKKKKKK... ...KKKwwKAA...
    ...KKKKKKKA... ...AKKKKKKK... ...KKwKKwKA...
    ..KKKKKKKKAA.. ..AAKKKKKKKK.. ..KKKKKKKKAA..
    ..wwlwwlwwll.. ..llwwlwwlww.. ..wwlwwlwwll..
"""
WIDTH, HEIGHT = 14, 22
# Which foot leads in each column.
STEPS = (0, 1, 0, -1)


def grandma() -> Sprite:
    return _sheet(GRANDMA, foot=draw("KKK AAA"), hand=draw("hh ht"), reach=0)


def grandpa() -> Sprite:
    return _sheet(GRANDPA, foot=draw("bbb uuu"), hand=draw("hh ht"), reach=0)


def girl() -> Sprite:
    return _sheet(GIRL, foot=draw("hh hh"), hand=draw("ww hh"), reach=2)


def _sheet(bodies: str, foot: Sprite, hand: Sprite, reach: int) -> Sprite:
    """`reach` is how far in from the frame's edge the hands hang."""
    front, side, back = panels(bodies)
    right = [_profile(side, foot, hand, step) for step in STEPS]
    rows = [
        [_square(front, foot, hand, reach, step) for step in STEPS],
        [frame[:, ::-1] for frame in right],
        right,
        [_square(back, foot, hand, reach, -step) for step in STEPS],
    ]
    return np.vstack([strip(inked(frame) for frame in row) for row in rows])


def _square(body: Sprite, foot: Sprite, hand: Sprite, reach: int, step: int) -> Sprite:
    image = blank(WIDTH, HEIGHT)
    paste(image, foot, 6 - foot.shape[1], HEIGHT - 2 - 2 * (step < 0))
    paste(image, foot, 8, HEIGHT - 2 - 2 * (step > 0))
    paste(image, body, 0, HEIGHT - 2 - len(body) + abs(step))
    top = HEIGHT - 6 - reach // 2 + abs(step)
    paste(image, hand, reach, top - step)
    paste(image, hand, WIDTH - 2 - reach, top + step)
    return image


def _profile(body: Sprite, foot: Sprite, hand: Sprite, step: int) -> Sprite:
    image = blank(WIDTH, HEIGHT)
    for left in (2, 9) if step else (5, 6):
        paste(image, foot, left, HEIGHT - 2)
    paste(image, body, 0, HEIGHT - 2 - len(body) + abs(step))
    paste(image, hand, 6 - 2 * step, HEIGHT - 6 + abs(step))
    return image
