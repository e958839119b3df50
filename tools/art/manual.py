"""The sheet that docs/packs.md hands to a reader who has drawn none."""

from tools.art.haunt.pen import inked, panels
from tools.art.kit import Sprite, strip

FROG = """
    .............. .............. .............. ...NN....NN...
    .............. .............. .............. ..NwkE..NkwE..
    .............. .............. .............. ..EwkEEEEkwM..
    .............. .............. .............. ..EEEEEEEEEM..
    .............. .............. .............. ..EfccccccfM..
    ...NN....NN... ...NN....NN... .............. .EEeefaafeeMM.
    ..NwkE..NkwE.. ..NwkE..NkwE.. .............. EM.EeeeeeeM.EM
    ..EwkEEEEkwM.. ..EwkEEEEkwM.. ...NN....NN... ...EEeeeeMM...
    ..EEEEEEEEEM.. ..EEEEEEEEEM.. ..NffEEEEffE.. ...EEM..EEM...
    ..EfEEEEEEfM.. ..EfEEEEEEfM.. ..EEEEEEEEEM.. ...EM....EM...
    .EEEffffffEMM. .EeeffffffeeM. .EEfEEEEEEfMM. ...EM....EM...
    EEMEeeeeeeMfEM EEeeeeeeeeeeEM EEEEffffffEMEM ..EEM....EEM..
    EEMEMeeeeEMfEM EEMEeeeeeeMfEM EEMEeeeeeeMfEM ..............
    .EEEEM..EEMEM. .EEEEM..EEMEM. EEEEEM..EEMEEM ..............
"""


def frog() -> Sprite:
    return strip(inked(frame) for frame in panels(FROG))
