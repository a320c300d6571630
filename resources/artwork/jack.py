"""The jacks: feathered cap, ruff and striped doublet. The origin is the middle of the card's top edge."""

from artwork import heads
from artwork.palette import GOLD, STEEL_SHADE, WHITE, Livery
from artwork.paths import along, oval, paired, symmetric
from artwork.svg import line, patch, shape
from artwork.trimmings import BEAD, LOZENGE, band, braids, embroidery

# Hair and the lines in it.
_HAIR = {
    "club": ("#e9c067", "#a6741f"),
    "diamond": ("#3f3340", "#8a7d90"),
    "heart": ("#a35f2e", "#5e3114"),
    "spade": ("#d47f38", "#8a4516"),
}
_ONE_EYED = ("heart", "spade")


def robe(suit: str, livery: Livery) -> str:
    stripes = paired("M62 116Q80 136 79 175H71Q72 138 54 118ZM76 120Q96 138 95 175H87Q88 140 70 119Z")
    baldric = "M-56 119L0 175"
    return (
        shape(symmetric("M0 106L62 115C90 118 101 144 101 175"), livery.trim)
        + shape(stripes, GOLD, stroke_width=1)
        + shape(symmetric("M0 104H18L58 113Q52 146 60 175"), livery.cloth)
        + patch("M0 107H18L57 115Q51 146 59 175H0Z", livery.fold)
        + embroidery(suit, [(40, 135), (20, 133), (40, 158), (22, 151)])
        + band("M0 118V175", 6, GOLD)
        + patch(along("M0 126L0 166", BEAD, 5), livery.fold)
        + band(baldric, 10, WHITE)
        + patch(along(baldric, LOZENGE, 8), livery.trim)
        + braids("M57 116Q53 146 57 175", 7, livery.fold, 6, BEAD)
        + shape(paired("M44 111Q60 105 76 117Q72 125 61 125Q48 123 44 111Z"), GOLD)
        + shape(paired(oval(60, 117, 3.2)), livery.trim, stroke_width=0.9)
    )


def head(suit: str, livery: Livery) -> str:
    hair, strands = _HAIR[suit]
    if suit in _ONE_EYED:
        face = heads.youth_in_profile()
        behind = ""
        lock = "M-19 50L-20 57L3 55C8 66 3 78 6 88C8 101 22 103 30 99C39 95 36 85 32 80C30 70 33 58 26 46Z"
        combing = "M11 58C14 70 9 80 13 90Q16 96 22 96M21 58C23 68 18 78 22 86C24 92 30 92 30 87"
    else:
        face = heads.youth()
        behind = shape("M-24 50C-32 62-28 72-32 82C-37 94-26 101-16 96Z", hair)
        lock = (
            "M-23 50L-24 58Q-4 54 17 57C22 68 19 78 18 88C17 100 30 102 35 96"
            "C41 89 35 82 33 76C31 66 33 56 26 46Z"
        )
        combing = "M24 58C28 70 24 80 24 88C24 95 33 95 32 88M-27 70C-26 80-31 86-27 92"
    return (
        behind
        + heads.neck()
        + _ruff()
        + face
        + shape(lock, hair)
        + line(combing, 1.1, strands)
        + _cap(livery)
    )


def _ruff() -> str:
    frill = symmetric(
        "M0 104Q14 104 19 97Q29 97 29 105Q33 112 24 114Q23 121 15 119Q11 125 5 121.5Q3 124 0 124"
    )
    pleats = paired("M5 121L4 112M15 119L11 111M24 114L17 108M29 105L21 103")
    return shape(frill, WHITE, stroke_width=1.3) + line(pleats, 1, STEEL_SHADE)


def _cap(livery: Livery) -> str:
    plume = (
        "M8 42C6 24 20 11 36 13C50 15 56 28 50 47Q48 42 46 40L44 44Q43 36 40 33L37 37Q36 32 33 30"
        "C24 31 16 36 8 42Z"
    )
    brim = "M-26 46Q0 41 28 48L28 56Q0 49-25 54Z"
    return (
        shape("M-25 50C-42 48-46 35-34 29C-20 21 10 21 26 29C38 35 38 48 27 52Z", livery.cloth)
        + line("M-31 34Q-28 42-20 45M-16 29Q-15 38-10 43M0 28V42", 2.2, livery.fold)
        + shape(plume, WHITE, stroke_width=1.3)
        + line("M10 39C16 22 36 14 48 28M22 25L23 18M30 22L34 17M36 22L39 28M28 23L31 27", 1, STEEL_SHADE)
        + shape(brim, livery.trim)
        + patch(along("M-24 50Q0 45 27 52", BEAD, 7), GOLD)
        + shape(oval(9, 43, 5.2), GOLD, stroke_width=1.2)
        + patch(oval(9, 43, 2.3), livery.cloth)
    )
