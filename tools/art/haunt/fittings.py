"""The furniture that stands on one tile."""

import numpy as np

from tools.art.haunt.pen import panels, standing
from tools.art.kit import Sprite, ink

PARLOUR = """
    .............. .............. ....eeeeyy.... .....yGGR.....
    .............. .............. ...eeeeeyyG... ...httttttb...
    .............. .............. ...eeweeyyG... ..htRRRRRRbb..
    .............. ......E....... ..eewweeyyGG.. .htRReeeeRRbb.
    .............. ..E..EN...E... ..eeweeeyyGG.. ..tReeekeeRb..
    .............. ..NE.EM..EN... .eeeeeeeyyyGo. ..tReeekehRb..
    .............. ...EMEM.EEM... .yeeeeeyyyGGo. ..tReekkehRb..
    ....httttb.... EE.MEMfEMM..E. .GoGoGoGoGoGo. ..tRekeehhRb..
    ..htrrrrrrtb.. .NEEfEMEMf.ENE .o.o.oGR.o.o.. ..tRRehhhRRb..
    .htraarrrrctb. ..MEEfEMfEEEM. ......GR.G.... .htttttttttbb.
    .trarrrrrrccb. E..MMEfMEEMf.. ......GR.y.... ..ubbbbbbbbu..
    .trrrcrrcrccb. NEEEfMMfMMfEE. ......GR...... ...tRRRRRRb...
    .trrrrrrrrccb. .MMEEMfMffEEMN ......GR...... ...tRnGnnRb...
    .trrrrccrrccb. ...MMffMfMMM.M .....yGGR..... ...tRnGnvRb...
    ararrrrrrrcarc ..M...fMf..... ......GR...... ...tRnGnvRb...
    arcmmmmmmmmarc ..hhttuuuttR.. ......GR...... ...tRnGnnRb...
    rrmaarrrrrmrcc ..ooooooooRR.. ......GR...... ...tRnGnnRb...
    rcmarrrrrcmrcm ...bbbbbbbb... ......GR...... ...tRyGGnRb...
    rcmrrrrrccmrcm ...ohooooRR... ......GR...... ...tRGGRnRb...
    ccmmmmmmmmmccm ...oeoeoeRR... ......GR...... ...tRnnnnRb...
    cccccccccccccm ...oooooRRb... .....yGGR..... ..httttttttb..
    .GmGmGmGmGmGm. ....ooRRRR.... ...yGGGGGGR... .htRRRRRRRRbb.
    .tb........tb. ....RRRRbb.... ...RRRRRRbb... .bbbbbbbbbbuu.
"""
KITCHEN = """
    ..........gs.. .............. ..............
    ...rrc....gi.. .............. ......yGG.....
    ..r...c...gi.. ..........ll.. .....yR.GR....
    r.rarrc...gi.. ...Gtt...wCCl. .....GR.CR....
    .rrarrcc..gi.. .GhGhGt..Crrl. ..r..GR....B..
    ggrrrrccgggigs eGtGtttbeCrcle eeGeeGReeeeGee
    gsnccccnsnnnsi eebbbbbbeellee elggggggggggle
    gssnnnnssnonsi eeeeeeeeeeeeee egTTTTTTCTTTle
    gssssssssnnnsi eeeeeeeeeeeeee egTCCwwCCCCCle
    llgggggggggggs eeeeeeeeeeeeeh ellllllllllllh
    ivGvvGvvGvvGvn hhhhhhhhhhhhtt hhhhhhhhhhhhtt
    ivvvvvvvvvvvvn ffffffffffffff ffffffffffffff
    ivsssssssssivn TTTTTTGGTTTTTf TwrwrwTTTTTTTf
    ivskrkoknokivn TffffffffffffT TrarawfTCCCCTf
    ivskokGkokGivn TCCCCTffCCCCTf TwrwrwfTCTTTTf
    ivskGkykGkyivn TCTTTGffGTTTTf TrarawfGCTTTTf
    ivsiiiiiiiiivn TCTTTTffCTTTTf TTTTTTfTCTTTTf
    nnnnnnnnnnnnnn TTTTTTffTTTTTf TTTTTTfTTTTTTf
    sv..........sv ffffffffffffff ffffffffffffff
"""
STORES = """
    .............. .............. ....gllggs....
    ..OOOOOOOOOO.. hhhhhhhhhhhhht ..lgttttttgs..
    .OBBBBBBBBBBO. htttbtttbttttb .lthhbhhhbtts.
    .OvvvvvvvvvvO. htttbtttbttttb .gthtbtutbtts.
    .OtvvtvvvrrvO. htttbtttbttttb .tggttttttssb.
    .vttttvvrwrcv. htttbtttbttttb .httggssssRbb.
    .vkttkvyrrccv. bbbbbbbbbbbbbu hthtbtttbRRbbu
    yGthhtGGGGGGGR hhttttttttttbb lgttbtttbRRbsi
    GCBBBByGBBBBOR hgbuuuuuuuhtgb hllggtttbsssiu
    GBBBBBGkBBBBOR htubbbbbhhtbtb hthtgggsssRbbu
    GBrrBBRRBBEEOR htubbbhhttbutb hthtbtttbRRbbu
    GBrcByyGBBEMOR htubhhttbubbtb hthtbtttbRRbbu
    GBBBBBGBBBBOOR hthhttbubbbbtb .lgtbtttbRRsi.
    GOOOOOOOOOOOOR htttbubbbbbbtb .tlggtttbssiu.
    yGGGGGGGGGGGRR hgttttttttttgb ..ttgggsssbu..
    RR..........RR bbbbbbbbbbbbbu ....bbbbuu....
"""
SHEETS = {
    PARLOUR: ("armchair", "plant", "lamp", "tall_clock"),
    KITCHEN: ("stove", "counter", "sink"),
    STORES: ("toy_chest", "crate", "barrel"),
}


def pieces() -> dict[str, Sprite]:
    return {
        name: standing(piece[np.nonzero(ink(piece))[0].min() :])
        for sheet, names in SHEETS.items()
        for name, piece in zip(names, panels(sheet), strict=True)
    }
