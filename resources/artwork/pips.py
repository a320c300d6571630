"""The middle of the cards from ace to ten. The origin is the centre of the card."""

from artwork.palette import GOLD, OLD_GOLD, PAPER
from artwork.paths import around, oval, paired, placed, symmetric
from artwork.signs import SIGNS
from artwork.svg import at, line, patch, pen, use

# The outer rows stay clear of the strip that shows when the card is covered.
_ROW = 89
_ENDS = [(0.0, -1.0), (0.0, 1.0)]
_CENTRE = [(0.0, 0.0)]
_FOUR = [(x, y) for x in (-1.0, 1.0) for y in (-1.0, 1.0)]
_SIX = [*_FOUR, (-1.0, 0.0), (1.0, 0.0)]
_EIGHT = [(x, y) for x in (-1.0, 1.0) for y in (-1, -1 / 3, 1 / 3, 1)]
LAYOUTS = {
    2: _ENDS,
    3: _ENDS + _CENTRE,
    4: _FOUR,
    5: _FOUR + _CENTRE,
    6: _SIX,
    7: [*_SIX, (0, -1 / 2)],
    8: [*_SIX, (0, -1 / 2), (0, 1 / 2)],
    9: _EIGHT + _CENTRE,
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def pips(rank: int, suit: str) -> str:
    if rank == 1:
        return _ace_of_spades() if suit == "spade" else _ace(suit)
    column, size = (38, 0.53) if rank <= 6 else (39, 0.49) if rank <= 8 else (43, 0.46)
    return "".join(
        use(suit, transform=at(x * column, y * _ROW, size, 180 if y > 0 else 0)) for x, y in LAYOUTS[rank]
    )


def _ace(suit: str) -> str:
    return use(suit, transform=at(0, 0, 1.25))


def _ace_of_spades() -> str:
    """A large spade, inlaid with a gold lily and scrolls."""
    inlay = symmetric("M0-73C23-41 71-19 71 17C71 36 59 48 43 48C24 48 11 36 0 14")
    scrolls = paired(
        "M0 8C8-10 28-18 44-8C62 3 60 32 42 35C29 37 22 24 28 16C33 9 44 12 43 20C42 25 36 25 36 21"
        "M9-5C12-18 18-26 28-27"
    )
    leaf = "M0 0C-5-5-4-13 0-19C4-13 5-5 0 0Z"
    lily = symmetric("M0-56C10-42 11-28 0-8") + paired(
        placed(leaf, 17, -10, 0.9, 55) + placed(leaf, 27, -10, 0.85, 185) + placed(leaf, 17, -4, 1, 178)
    )
    flourish = paired("M10 101C24 93 36 109 52 102C60 98 58 89 52 90C47 91 48 97 52 96")
    return use("spade", transform=at(0, -4, 1.8)) + pen(
        GOLD,
        1,
        line(inlay, 1.5, PAPER),
        line(scrolls, 2.4),
        patch(lily + paired(oval(31, -27, 2.6)), GOLD),
        line(flourish, 2, OLD_GOLD),
        patch(placed(SIGNS["diamond"], 0, 102, 0.15), OLD_GOLD),
        patch(around("M0-2L2-6L0-12L-2-6Z", 4, 0, 70), GOLD),
    )
