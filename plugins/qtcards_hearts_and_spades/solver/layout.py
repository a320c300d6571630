"""A position as small integers, and sets of cards as the bits of one integer.

Each suit has 14 numbers: a gap, then the king down to the ace. So a card's *parent*, the only card that it
can go on, is `card - 1`, and a run is a row of neighbouring bits.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

_SUITS = "CDHS"
SUIT_SIZE = 14
NO_CARD = 0
NAMES = [rank + suit for suit in _SUITS for rank in "-KQJT98765432A"]
BIT = [1 << card for card in range(len(NAMES))]
KINGS = sum(BIT[1::SUIT_SIZE])


class Layout(NamedTuple):
    """Columns are listed from the bottom up. Cards that are nowhere are on their ace piles."""

    columns: Sequence[Sequence[int]]
    cells: Sequence[int]


class To(Enum):
    """Where a card goes. Which cell or column follows from the position."""

    HOME = "f"
    CELL = "w"
    COLUMN = "c"


Move = tuple[int, To]


def number(rank: int, suit: str) -> int:
    return (_SUITS.index(suit) + 1) * SUIT_SIZE - rank


def is_king(card: int) -> bool:
    return card % SUIT_SIZE == 1


def mask_of(cards: Iterable[int]) -> int:
    return sum(BIT[card] for card in cards if card)


def card_of(bit: int) -> int:
    return bit.bit_length() - 1


def bits(mask: int) -> Iterator[int]:
    while mask:
        bit = mask & -mask
        mask ^= bit
        yield bit
