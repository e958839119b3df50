"""The ghosts, and the things a poltergeist can get into."""

import numpy as np

from tools.art.haunt.pen import draw, inked, panels, placed
from tools.art.kit import Sprite, blank, coords, grow, ink, paint, paste, shift, strip

GHOST = """
    .....wwwww....
    ...wwwwwwwww..
    ..wwwwwwwwwww.
    ..wwwwwwwwwww.
    .lwwwvvwwwvvw.
    .lwwwvvwwwvvw.
    .lwwwviwwwviw.
    .lwwKKwwwwwKw.
    .lwwwwwvvvwww.
    .llwwwwvvvwlww
    .llwwlwwAvwlww
    .llwwwlwwwwll.
    .lllllwwwwwl..
"""
HEMS = """
    llllwwwwwwwl.. .lllwwwwwwwl.. .lllwwwwwwwl.. llllwwwwwwwl..
    llllllwwwlll.. llllllwwwlll.. .lllllwwwlll.. llllllwwwlll..
    Cll.Clll.Cll.. lll.lll.Clll.. llCllllClllC.. .Clll.Clll.C..
    C...CC...CC... CC..CC..CC.... C..CC..CC..... ..CC...CC.....
"""
POLTERGEIST = """
    ..K.......K.....
    .KA...A...AK....
    .KAA.AAp.AAK....
    .AAAAKAAAAAp....
    ..AKKAAAAAAAp...
    .pAkkAAAAAkkp...
    .pAyykkAkkyyp...
    .pAyyykAkyyyp...
    .ppAyyAAAyyAp...
    .ppAAAAAAAAAp...
    .ppkwkwkwkwkp...
    ..ppkkkkkkkp....
    ..pppkwkwkpp....
    ...pppppppp.....
"""
TAILS = """
    ....pppppP...... ....pppppP...... ....pppppP...... ....pppppP......
    .....pppP....... ....ppppP....... ....ppppP....... .....ppppP......
    .p...ppP........ ....pppP........ ...pppP......... ......ppP.......
    .pppppP......... ..pppP.......... ...ppP.......... ..p..ppP........
    ...PP........... pppP............ ....ppp......... ...pppP.........
"""
# Open, then clutching.
CLAWS = """
    .KKw. .....
    KK... .KKK.
    KKKKw KKAKw
    AK... AKAw.
    .AKw. .AK..
"""
THINGS = """
    .............. ..ht......tb.. .............. ......y.......
    .............. ..thhhhhhttb.. ...rr....rr... ......ey......
    .............. ..ttttttttbb.. ...rcGyyGcr... .y...yeo....y.
    .............. ..tbcrrrrctb.. ...GyyyyyGG... .ey...e....ye.
    .......G...... ..tbrarrrctb.. ..GyyGeeGyGG.. .eo..eeh...oe.
    .....wwwl..... ..tbrrrrcctb.. ..GGeeeeeeGo.. .eh..eeh...eh.
    ....BBBBOO.... ..tbccccmmtb.. ..oGeOeeOeGo.. .eh..eeh...eh.
    w..wwwwwwllww. ..tttttttbbb.. ..GoaeeeeaoG.. .eh..eeh...eh.
    wwwwwwwwwwl..l ..tb......tb.. ..o.eeccee.o.. yGGR.yGR..yGGR
    .wwwwBwwBwl..l .htrrrrrrrrtb. ....BwwwwB.... .GR..yGR...GR.
    .lwwBCBBCBl..l .traarrrrrrcb. ..eBBBwwBBOe.. .GGGyGGGGGGGR.
    ..lwwBwwBllll. .tcccccccccmb. ..eeBBBBBOee.. ..RRRyGRRRRR..
    ..lwwwwwlllg.. .htttttttttbb. ...BBBCBBBO... ......GR......
    ...llllllgg... .tb.u....u.tb. ..wwlwwlwwll.. .....yGGR.....
    ....BBBOOO.... .tb........tb. ...ee....ee... ....yGGGGR....
    .............. .bu........bu. ...cc....cc... ...GGGRRRRR...
"""
# Drawn over the things above once they are possessed.
SCOWLS = """
    .............. .............. .............. ......A.......
    .............. .............. .............. ......KA......
    .............. .............. .............. .A...AwA....A.
    .......G...... ...kkkkkkkk... .............. .KA...K....AK.
    .....wwwl..... ...ykkkkkky... .............. .wA........Aw.
    ....BBBBOO.... ...yyykkyyy... ...kkeeeekk... ....eeeeeh....
    ....wwwwww.... ...kyykkyyk... ...rrkeekrr... ...kkeeeekk...
    ...kkwwwwkk... ...kkkkkkkk... ...errkkrre... ...rrkeekrr...
    ...rrkwwkrr... ...w.w..w.w... ....eeeeee.... ...errkkrrh...
    ...wrrwwrrw... .............. ....kwkkwk.... ...eeeeeehh...
    ...wwwwwwww... ...w.w..w.w... .....kkkk..... ....kwkkwk....
    ....kwkkwk.... .............. .............. .....kkkk.....
    ....kkkkkk.... .............. .............. ..............
"""
# How far each thing drops to stand on the floor.
DROPS = {"teapot": 1, "chair": 0, "doll": 0, "candlestick": 0}
# Lift and lean for each frame of the hop.
HOP = ((0, 0), (1, -1), (2, 0), (1, 1))


def ghost() -> Sprite:
    frames = [inked(np.vstack([draw(GHOST), hem]), "indigo") for hem in panels(HEMS)]
    return strip(placed(frame, 16, 20, 0, top) for frame, top in zip(frames, (0, 0, 1, 1), strict=True))


def poltergeist() -> Sprite:
    claws = [inked(claw) for claw in panels(CLAWS)]
    frames = []
    for index, tail in enumerate(panels(TAILS)):
        top = index // 2
        frame = placed(inked(np.vstack([draw(POLTERGEIST), tail])), 18, 22, 0, top)
        paste(frame, claws[index % 2], 11, 11 + top)
        paste(frame, claws[1 - index % 2][:, ::-1], 0, 11 + top)
        frames.append(frame)
    return strip(frames)


def possessables() -> dict[str, Sprite]:
    made = {}
    for (name, drop), thing, scowl in zip(DROPS.items(), panels(THINGS), panels(SCOWLS), strict=True):
        angry = thing.copy()
        paste(angry, scowl)
        frames = [_hopping(angry, 2 + drop, index) for index in range(len(HOP))]
        made[name] = strip([placed(inked(thing), 16, 20, 0, 2 + drop), *frames])
    return made


def _hopping(thing: Sprite, top: int, index: int) -> Sprite:
    lift, lean = HOP[index]
    body = placed(inked(thing), 16, 20, 0, top - lift)
    # Only the top leans, and only where there is room, so nothing is cut off.
    if lean and not ink(body)[:8, [0, -1]].any():
        body[:8] = np.roll(body[:8], lean, axis=1)
    aura = grow(ink(body))
    x, y = coords(16, 20)
    tongues = (np.floor(x) + index) % 4 == 0
    image = blank(16, 20)
    paint(image, grow(aura) | (shift(aura, 0, -3) & tongues), "purple", 130)
    paint(image, aura | (shift(aura, 0, -1) & tongues), "purple")
    paint(image, aura & ((np.floor(y) + index * 2) % 8 < 3), "magenta")
    paste(image, body)
    return image
