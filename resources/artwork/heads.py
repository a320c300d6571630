"""Faces of the court, looking left. The origin is the middle of the card's top edge."""

from artwork.palette import BLUSH, INK, LIPS, SKIN, SKIN_SHADE, WHITE
from artwork.paths import oval
from artwork.svg import line, patch, shape

_MAN = "M-22 46C-24 56-24.5 63-23 69C-25 78-23 88-18 96C-14 103-10 105-4 105C8 104 22 96 24 80V46Z"
_WOMAN = "M-21 46C-23 56-23.5 63-22.5 69C-24 79-21 88-15 96C-11 101-8 103-4 102.5C8 101 21 92 23 76V46Z"
_EYES = "M0 71Q6 64.5 14 70.5Q7 74.5 0 71ZM-20 70.5Q-15 65-10 71Q-15 74-20 70.5Z"
_LIDS = "M0 71Q6 64.5 14.5 70.5M-20.5 70.5Q-15 65-10 71"
_IRISES = oval(5.6, 70, 2.6) + oval(-15.8, 70, 2.2, 2.5)


def _eyes() -> str:
    return shape(_EYES, WHITE, stroke_width=0.6) + patch(_IRISES, INK) + line(_LIDS, 1.5)


def neck() -> str:
    return shape("M-10 92V116H16V84Z", SKIN) + patch("M-9.3 98V107Q8 110 15.3 95V88Z", SKIN_SHADE)


def man(brows: float) -> str:
    """A three-quarter face, with eyebrows of this weight."""
    return (
        shape(_MAN, SKIN)
        + patch(oval(10, 82, 7, 5), BLUSH)
        + _eyes()
        + line("M-8 64C-7 70-10 76-13 82Q-11 86-7 85Q-3 86-1.5 82.5", 1.2)
        + line("M-1 63.5Q7 59 16 63.5M-21.5 63Q-15 59.5-9 63.5", brows)
    )


def youth() -> str:
    return (
        man(brows=1.7)
        + patch("M-12 92.3Q-9 89.5-6.5 91Q-3 89.5 2 92Q-5 100-12 92.3Z", LIPS)
        + line("M-13 92Q-6 94.5 3.5 91.3", 1)
    )


def youth_in_profile() -> str:
    return (
        shape(
            "M-17 46C-21 54-22.5 61-21 67C-23 73-28 79-29.5 82Q-28 86-22.5 86L-23.5 90.5L-21 92.5L-22.5 95"
            "L-20 97.5C-22 104-17 107-11 106C0 104 18 96 22 80V46Z",
            SKIN,
        )
        + patch(oval(-5, 84, 7, 5.5), BLUSH)
        + shape("M-15 68Q-9 66-3 71Q-9 74-14.5 73Z", WHITE, stroke_width=0.6)
        + patch(oval(-12.5, 70.2, 2.1, 2.7), INK)
        + line("M-16.5 68Q-9 65.5-3 71M-18.5 63Q-10 59.5-1 64", 1.6)
        + patch("M-23 90L-14 92.3L-22 96L-20.5 92.5Z", LIPS)
        + line("M-21 92.5Q-16 93.5-13 91.3M-22.5 83.5Q-18 84.5-19 80.5", 1)
    )


def woman() -> str:
    return (
        shape(_WOMAN, SKIN)
        + patch(oval(10, 82, 7, 5.5) + oval(-18, 81, 3, 4.5), BLUSH)
        + _eyes()
        + line("M13 69.5L17 68M-19.5 69.5L-22 68", 1.3)
        + line("M-1 62.5Q7 57.5 16 63M-20.5 62.5Q-14 58.5-9 63.5C-7 69-9 76-11 80.5Q-9 84-4 82.5", 1.1)
        + patch("M-12 90.3Q-9 86.5-6 88.5Q-3 86.5 2 90Q-5 99-12 90.3Z", LIPS)
        + line("M-12 90.3Q-6 92.3 2.5 89.8", 0.8)
    )


def throat() -> str:
    """The shadow under a woman's chin."""
    return patch("M-10 96V103Q2 111 10.5 101V92Z", SKIN_SHADE)
