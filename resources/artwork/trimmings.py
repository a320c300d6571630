"""Braid, jewels and embroidery that the whole court wears."""

from artwork.palette import GOLD
from artwork.paths import along, around, oval, paired, scattered, symmetric
from artwork.svg import line, patch

OUTLINE = 1.5
BEAD = oval(0, 0, 1.9)
LOZENGE = "M-4 0L0-2.8L4 0L0 2.8Z"
ERMINE = "M0-3.5L2.3 3.5L0 2.3L-2.3 3.5Z"

# The motif woven into each suit's cloth.
EMBROIDERY = {
    "club": around(oval(0, -2.5, 1.9), 3),
    "diamond": "M0-5L1.3-1.3L5 0L1.3 1.3L0 5L-1.3 1.3L-5 0L-1.3-1.3Z",
    "heart": symmetric("M0-1.5C1-5 4.5-4 4-1Q3.5 1 0 4"),
    "spade": symmetric("M0-5.5Q3-2 1 .5Q4-2.5 5 1.5L1 2L0 5"),
}


def band(course: str, width: float, colour: str) -> str:
    """An outlined ribbon."""
    return line(course, width + 2 * OUTLINE, stroke_linecap="butt") + line(
        course, width, colour, stroke_linecap="butt"
    )


def braids(curve: str, width: float, gem: str, count: int, motif: str = LOZENGE) -> str:
    """A gold band set with gems, on both sides of the figure."""
    return band(paired(curve), width, GOLD) + patch(paired(along(curve, motif, count)), gem)


def embroidery(suit: str, spots: list[tuple[float, float]]) -> str:
    return patch(paired(scattered(EMBROIDERY[suit], spots)), GOLD)
