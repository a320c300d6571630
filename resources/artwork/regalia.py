"""What the court holds. The origin is the hand that grips it."""

from artwork.palette import GOLD, LEAF, OLD_GOLD, SKIN, STEEL, STEEL_SHADE, WHITE, WOOD, Livery
from artwork.paths import around, oval, paired, placed, symmetric
from artwork.svg import line, patch, shape
from artwork.trimmings import band

_LEAVES = "M0-22C4-34 14-38 22-38C20-28 12-21 0-22ZM0-32C-10-31-17-37-19-46C-9-46-2-41 0-32Z"


def hand(livery: Livery) -> str:
    """A fist seen from the fingers' side, with its cuff and forearm."""
    fist = "M-6-9C0-12 8-10 10-3C11 5 7 10 0 10H-5Q-9 9-7.5 5Q-11 3-8.5 .3Q-11-2-8.5-4.3Q-10-8-6-9Z"
    return (
        shape("M12-3C22 2 27 14 27 27H10Q7 18 2 11Z", livery.cloth)
        + shape("M12-4L20 2Q19 15 7 20L1 11Z", GOLD)
        + shape("M7-7L14-3Q14 9 4 15L0 9Z", WHITE)
        + shape(fist, SKIN)
        + line("M-8.5-4.3H1M-8.5 .3H1M-7.5 5H1", 0.9)
    )


def sword(livery: Livery) -> str:
    return (
        shape(symmetric("M0-87L6.5-74L5.5-16"), STEEL)
        + patch("M0-85L5.7-74L4.8-16H0Z", STEEL_SHADE)
        + shape(symmetric("M0-21L4-18Q13-17 17-22Q22-19 19-15Q14-11 3-11V12") + oval(0, 15, 4.5), GOLD)
        + shape(oval(0, -15.5, 2.6), livery.trim, stroke_width=0.8)
    )


def flower(suit: str, livery: Livery) -> str:
    blooms = {"club": _daisy, "diamond": _tulip, "heart": _rose, "spade": _lily}
    return (
        band("M1 17C-2-10 2-30 0-52", 2.2, LEAF)
        + shape(_LEAVES, LEAF, stroke_width=1.2)
        + line("M2-23L15-33M-2-33L-13-41", 0.7)
        + blooms[suit](livery)
    )


def _rose(livery: Livery) -> str:
    petal = "M0 0L-8-8C-13-17-4-21 0-17.5C4-21 13-17 8-8Z"
    return (
        shape(around("M-5-12L0-21L5-12Z", 5, 0, -65, 36), LEAF, stroke_width=1)
        + shape(around(petal, 5, 0, -65), livery.cloth, stroke_width=1.2)
        + shape(around(placed(petal, scale=0.56), 5, 0, -65, 36), WHITE, stroke_width=0.9)
        + shape(oval(0, -65, 3.8), GOLD, stroke_width=0.9)
    )


def _daisy(livery: Livery) -> str:
    return (
        shape(around("M0-4C-6-12-4-19 0-20C4-19 6-12 0-4Z", 10, 0, -65), WHITE, stroke_width=1)
        + shape(oval(0, -65, 7), GOLD, stroke_width=1.1)
        + patch(oval(0, -65, 3), livery.trim)
    )


def _tulip(livery: Livery) -> str:
    return (
        shape(symmetric("M0-85Q12-74 8-58"), GOLD, stroke_width=1.2)
        + shape(paired("M0-50C-1-66 5-77 16-81C12-70 20-50 0-50Z"), livery.cloth, stroke_width=1.2)
        + line(paired("M5-56Q9-61 9-69"), 1.2, GOLD)
    )


def _lily(livery: Livery) -> str:
    return (
        shape(symmetric("M0-87Q15-72 0-54"), WHITE, stroke_width=1.2)
        + shape(paired("M0-52C1-70 10-79 17-74C22-70 21-63 17-60C15-68 7-65 4-52Z"), WHITE, stroke_width=1.2)
        + line("M0-62V-76", 2, livery.trim)
        + shape(symmetric("M0-55H6Q6-47 0-46"), GOLD, stroke_width=1.1)
    )


def polearm(suit: str, livery: Livery) -> str:
    """A spear, a pennon, an axe or a halberd."""
    spike = symmetric("M0-88L4.5-73L2-66V-40")
    axe = "M2-64Q10-64 14-73C25-65 25-47 14-39Q10-50 2-50Z"
    heads = {
        "club": shape(symmetric("M0-88Q13-66 6-54L11-50L2.5-47V-40"), STEEL)
        + patch("M0-85Q11.5-66 5-54L0-46Z", STEEL_SHADE),
        "diamond": shape("M2-66C12-70 19-60 30-64L21-54L29-44C18-41 12-50 2-46Z", livery.trim)
        + line("M4-56C10-58 14-55 19-54.5", 3, GOLD)
        + shape(spike, STEEL),
        "heart": shape(paired(placed(axe, -0.5, -13, 0.8)) + spike, STEEL),
        "spade": shape(axe + "M-2-62Q-9-62-16-52Q-8-55-2-52Z" + spike, STEEL)
        + line("M15-66Q21-56 15-46", 2.5, STEEL_SHADE),
    }
    return (
        band("M0-42V30", 4, WOOD)
        + heads[suit]
        + shape(symmetric("M0-41H4L7-28Q3-26 0-26"), GOLD, stroke_width=1.1)
        + line("M0-36V-28" + paired("M2.3-36L3.5-29"), 0.9, OLD_GOLD)
    )
