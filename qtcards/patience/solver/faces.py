"""Cards as small numbers, and sets of them as the bits of an integer.

A card's *level* counts from the foundations' base rank, and its *face* is `4 * level + suit`. The black suits
are 0 and 1. In a game of two decks, *twins* share a face. A card's *parents* are those that it can go on, and
its *children* those that can go on it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

SUITS, LEVELS = 4, 13
FACES = SUITS * LEVELS
SUIT_NUMBERS = {"C": 0, "S": 1, "D": 2, "H": 3}


def mask_of(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))


def members(mask: int) -> Iterator[int]:
    """The numbers in a set, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


BIT = [1 << face for face in range(FACES)]
ALL = mask_of(range(FACES))
OF_SUIT = [mask_of(range(suit, FACES, SUITS)) for suit in range(SUITS)]
OF_LEVEL = [mask_of(range(SUITS * level, SUITS * (level + 1))) for level in range(LEVELS)]
BASES = OF_LEVEL[0]
LOWER = [sum(OF_LEVEL[: face // SUITS]) for face in range(FACES)]
"""For each face, all those of a lower level."""


def next_up(faces: int) -> int:
    """The faces that follow these on a foundation, and those that start one."""
    return faces << SUITS | BASES
