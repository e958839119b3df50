"""Shots. The enemy's is fat, outlined and a colour that no invader wears; the player's is a thin streak."""

from tools.art.kit import Sprite, blank, grid, outline, paste, strip

LEGEND = {"w": "white", "c": "cyan", "b": "blue", "o": "ocean", "p": "pink", "m": "magenta", "u": "purple"}

STREAKS = [".w. cwc cwc cwc bwb bcb .c. .b. .b. .o.", ".w. www cwc cwc cwc bcb bcb .c. .o. .b."]
HEAD = """
    .mpm.
    mpwpm
    pwwwp
    mpwpm
    .mpm.
"""
TAILS = [
    "..u.. .m... .mm.. ..pm. ..pm.",
    "...u. ..m.. .mm.. .mp.. ..p..",
    "..u.. ...m. ..mm. .mp.. .mp..",
    ".u... ..m.. ..mm. ..pm. ..p..",
]


def player_bullet() -> Sprite:
    return strip(grid(streak, LEGEND) for streak in STREAKS)


def enemy_bullet() -> Sprite:
    frames = []
    for tail in TAILS:
        frame = blank(7, 12)
        paste(frame, grid(tail + HEAD, LEGEND), 1, 1)
        frames.append(outline(frame))
    return strip(frames)
