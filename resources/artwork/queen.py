"""The queens: diadem, long hair and pearls. The origin is the middle of the card's top edge."""

from artwork import heads
from artwork.palette import GOLD, SKIN, STEEL_SHADE, WHITE, Livery
from artwork.paths import along, oval, paired, symmetric
from artwork.svg import line, patch, shape
from artwork.trimmings import BEAD, LOZENGE, braids, embroidery

# Hair and the lines in it.
_HAIR = {
    "club": ("#b8532a", "#6f2a12"),
    "diamond": ("#7a4628", "#b98252"),
    "heart": ("#f2cd72", "#b07c22"),
    "spade": ("#35303f", "#837d99"),
}
# The right half of the diadem's upper edge, and the pearls on it.
_DIADEMS: dict[str, tuple[str, list[tuple[float, float]]]] = {
    "club": ("M0 22Q9 26 8 34Q14 27 20 30Q22 34 19 39Q24 35 29 38", [(0, 20), (20, 28)]),
    "diamond": ("M0 19L7 34L15 26L18 38L29 33", [(0, 18), (15, 25), (29, 32)]),
    "heart": ("M0 21Q3 33 9 33Q13 33 15 27Q16 38 22 38Q26 38 29 33", [(0, 19), (15, 25), (29, 31)]),
    "spade": ("M0 20C6 30 20 27 29 37", [(0, 18), (10, 24.5), (19, 27.5), (27, 32)]),
}


def robe(suit: str, livery: Livery) -> str:
    veil = symmetric("M0 36C24 34 38 46 42 68C45 90 54 104 66 122")
    sleeves = paired("M44 120C62 108 88 118 89 140Q89 148 84 153Q68 148 52 154Z")
    slashes = paired("M58 120Q70 130 68 145Q61 134 58 120ZM70 121Q84 129 81 145Q77 132 70 121Z")
    return (
        shape(veil, WHITE, stroke_width=1.2)
        + line(paired("M38 74Q41 98 55 116"), 1, STEEL_SHADE)
        + shape(symmetric("M0 120H50L84 146Q100 156 102 175"), livery.cloth)
        + embroidery(suit, [(67, 162), (85, 162)])
        + shape(sleeves, livery.cloth)
        + shape(slashes, WHITE, stroke_width=0.9)
        + patch(paired("M44 130Q56 150 57 175H30Z"), livery.fold)
        + shape(symmetric("M0 130H38Q32 156 22 175"), livery.trim)
        + line("M-28 142L24 153L-20 164M28 142L-24 153L20 164", 1.3, GOLD)
        + braids("M42 126Q38 154 25 176", 7, livery.fold, 6, BEAD)
        + shape(symmetric("M0 96H12C12 112 26 114 42 119C34 134 16 139 0 139"), SKIN)
        + braids("M44 118C34 134 16 139 0 139", 7, livery.trim, 5)
    )


def head(suit: str, livery: Livery) -> str:
    hair, strands = _HAIR[suit]
    mane = symmetric("M0 36C20 35 32 48 32 66C32 82 38 90 34 104L14 108")
    tresses = paired(
        "M22 78C27 88 18 98 21 108C23 118 32 120 31 130Q30 137 26 141"
        "C40 140 47 130 44 119C41 108 36 106 37 96C38 84 32 78 32 66"
    )
    waves = paired("M28 76C33 88 25 98 27 107C29 116 38 120 35 132M33 92C31 106 39 112 40 123")
    fringe = (
        "M-6 48C-10 55-19 55-22 64Q-24 72-23 80C-32 72-33 58-26 46C-16 33 16 33 26 46"
        "C33 56 33 74 22 84C25 58 4 60-6 48Z"
    )
    return (
        shape(mane, hair)
        + patch("M-12 92V112H12V90Z", SKIN)
        + shape(paired("M11 96C11 106 14 111 23 114L28 90Z"), hair, stroke_width=1.2)
        + heads.throat()
        + shape(along("M-13 109C-10 122 10 122 13 109", oval(0, 0, 2.2), 8), WHITE, stroke_width=0.7)
        + shape("M0 120L4 125.5L0 131L-4 125.5Z", livery.cloth, stroke_width=1)
        + shape(tresses, hair)
        + heads.woman()
        + shape(fringe, hair, stroke_width=1.3)
        + line(waves + "M5 49C13 54 26 56 26 72M-13 49C-18 52-26 56-27 68", 1.1, strands)
        + shape(oval(21, 88, 2.4, 3.2), WHITE, stroke_width=0.9)
        + _diadem(suit, livery)
    )


def _diadem(suit: str, livery: Livery) -> str:
    edge, pearls = _DIADEMS[suit]
    return (
        shape(symmetric(edge + "L25 50Q14 44 0 44"), GOLD)
        + shape(paired("".join(oval(x, y, 2.6) for x, y in pearls)), WHITE, stroke_width=1)
        + shape(oval(0, 36, 3.2, 4.4), livery.cloth, stroke_width=0.9)
        + patch(paired(along("M5 39.5Q16 40 25 45", LOZENGE, 2)), livery.trim)
    )
