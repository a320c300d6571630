"""The kings: crown, beard and ermine. The origin is the middle of the card's top edge."""

from artwork import heads
from artwork.palette import GOLD, INK, LIPS, OLD_GOLD, WHITE, Livery
from artwork.paths import along, oval, paired, scattered, symmetric
from artwork.svg import line, patch, shape
from artwork.trimmings import ERMINE, LOZENGE, band, braids, embroidery

# Hair and the lines in it.
_HAIR = {
    "club": ("#8a5632", "#4d2c17"),
    "diamond": ("#d9813a", "#8c4517"),
    "heart": ("#ead9b0", "#a08650"),
    "spade": ("#b9bfcb", "#5d6275"),
}
# The lower edge of the beard from left to right, and its strands.
_BEARDS = {
    "club": (
        "C-29 92-27 104-21 110Q-21 119-12 119Q-5 126 3 120Q13 121 15 112C24 106 27 92 24 76",
        "M-21 98Q-21 106-16 112M-10 104Q-12 112-7 118M2 103Q6 110 3 116M17 94Q18 103 12 110",
    ),
    "diamond": (
        "C-27 92-23 104-17 112Q-11 120-8 131C-2 122 6 119 12 112C21 104 27 92 24 76",
        "M-19 99Q-16 108-11 114M-8 104Q-6 112-7 121M1 103Q2 111-2 118M10 101Q9 108 5 113M19 90Q18 98 14 103",
    ),
    "heart": (
        "C-29 92-25 102-23 110Q-21 120-19 129Q-8 126-4 116Q0 126 11 129Q12 118 17 109C23 100 27 90 24 76",
        "M-19 100Q-15 110-15 122M-9 104Q-7 111-9 118M2 104Q1 113 6 122M17 93Q15 102 10 109",
    ),
    "spade": (
        "C-28 90-25 100-24 108Q-23 116-20 124Q-4 132 12 124Q15 114 19 106C24 96 26 88 24 76",
        "M-19 100Q-15 110-15 122M-9 104Q-6 114-7 125M2 104Q4 114 2 124M17 93Q12 104 10 116",
    ),
}
# The right half of the crown's points, and the pearls on them.
_CROWNS = {
    "club": ("M0 19Q3 35 11 35Q17 34 19 22Q20 36 27 35Q33 33 37 24L27 48", [(0, 17), (19, 20), (37, 22)]),
    "diamond": ("M0 15L9 36L19 19L23 37L37 22L27 48", [(0, 15), (19, 18), (37, 21)]),
    "heart": ("M0 16L7 25L3 30Q8 39 15 37Q24 36 26 31L24 25L36 22L27 48", [(0, 15), (36, 21)]),
    "spade": ("M0 13L6 22L2.5 27Q4 36 10 36Q15 35 17 26Q19 37 25 36Q32 33 37 20L27 48", [(17, 25), (37, 20)]),
}


def robe(suit: str, livery: Livery) -> str:
    cape = symmetric("M0 100H22C36 108 54 108 68 114C62 136 34 148 0 148")
    tails = along("M60 119C52 134 28 141 0 141", ERMINE, 5, upright=True) + scattered(
        ERMINE, [(46, 116), (36, 124), (23, 128)]
    )
    return (
        shape(symmetric("M0 108L66 113C92 120 104 146 104 175"), livery.cloth)
        + patch(paired("M64 120Q79 144 78 175H72Q71 148 58 128Z"), livery.fold)
        + embroidery(suit, [(80, 131), (88, 146), (91, 162), (58, 146), (61, 162)])
        + shape(symmetric("M0 130H42V175"), livery.trim)
        + line(paired("M0 150L24 174M12 146L38 172M0 166L22 144M8 174L36 146M24 174L38 160"), 1.2, GOLD)
        + braids("M36 134Q44 152 44 175", 10, livery.fold, 4)
        + shape(cape, WHITE)
        + patch(paired(tails), INK)
    )


def head(suit: str, livery: Livery) -> str:
    hair, strands = _HAIR[suit]
    edge, combing = _BEARDS[suit]
    locks = symmetric("M0 48H26C34 58 31 68 35 78C37 85 43 88 42 97C41 107 27 109 22 101")
    waves = paired("M28 60C30 70 28 76 32 85C34 90 38 93 37 98C36 103 29 103 29 98Q30 95 32.5 96.5")
    beard = f"M-23.5 78{edge}L25 52H19Q22 66 19 76C16 86 10 89 4 90H-14Q-21 88-23.5 78Z"
    moustache = "M-7 87C-12 84-17 91-25 89C-22 97-11 96-6.5 91C-1 97 12 97 16 88C7 92 0 84-7 87Z"
    return (
        shape(locks, hair)
        + line(waves, 1.1, strands)
        + heads.man(brows=2.5)
        + shape(beard, hair, stroke_width=1.3)
        + line(combing, 1.1, strands)
        + patch(oval(-6, 94, 6.5, 3.2), LIPS)
        + shape(moustache, hair, stroke_width=1.2)
        + _crown(suit, livery)
    )


def _crown(suit: str, livery: Livery) -> str:
    points, pearls = _CROWNS[suit]
    rim = "M-27.5 51Q0 44 27.5 51"
    return (
        shape(symmetric("M0 21C16 21 29 26 28 44"), livery.cloth)
        + shape(symmetric(points), GOLD)
        + line("M-26 43.5Q0 37 26 43.5", 2, OLD_GOLD)
        + shape(paired("".join(oval(x, y, 3) for x, y in pearls)), WHITE, stroke_width=1.1)
        + band(rim, 7.5, GOLD)
        + line(paired("M28.7 46.8L26.4 55.3"), 1.5)
        + patch(along(rim, LOZENGE, 5), livery.trim)
    )
