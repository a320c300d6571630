"""Sets of cards as integers, for searches that visit too many positions to use `Card`.

Each suit has fifteen bits, trumps first. A set of cards uses the lowest five of them, ten to ace,
which leaves room to pack three sets into one integer, a *layout*.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product

RANKS = 5
SUIT_BITS = 3 * RANKS
SHIFTS = range(0, 4 * SUIT_BITS, SUIT_BITS)
FIELD = (1 << SUIT_BITS) - 1
TRUMPS = 0b11111
DECK = sum(TRUMPS << shift for shift in SHIFTS)
SUIT_OF = {1 << (shift + rank): TRUMPS << shift for shift in SHIFTS for rank in range(RANKS)}


def card(suit: int, rank: int) -> int:
    """Both count from 0: trumps are the first suit, and the ten is the first rank."""
    return 1 << (SHIFTS[suit] + rank)


@lru_cache(maxsize=1 << 15)
def each(cards: int) -> tuple[int, ...]:
    return tuple(card for card in SUIT_OF if card & cards)


def hands(pool: int, size: int) -> Iterator[int]:
    return map(sum, combinations(each(pool), size))


def playable(hand: int, led: int, trumps: int = TRUMPS) -> tuple[int, ...]:
    """`led` is 0 for the leader."""
    return each((hand & SUIT_OF[led] or hand & trumps or hand) if led else hand)


def beats(reply: int, led: int, trumps: int = TRUMPS) -> bool:
    return reply > led if reply & SUIT_OF[led] else bool(reply & trumps)


def _squeezed_suits() -> dict[int, int]:
    """Every layout of one suit, and the same with the gaps between its cards closed."""

    def pack(owners: tuple[int | None, ...]) -> int:
        return sum(1 << (RANKS * owner + rank) for rank, owner in enumerate(owners) if owner is not None)

    return {
        pack(owners): pack(tuple(owner for owner in owners if owner is not None))
        for owners in product((None, 0, 1, 2), repeat=RANKS)
    }


SQUEEZED = _squeezed_suits()


def layout(first: int, second: int, third: int = 0) -> int:
    """Three sets packed so that positions which play alike are equal.

    Only the order of the cards within a suit matters, and the plain suits are interchangeable.
    """
    packed = first | second << 5 | third << 10
    a, b, c = sorted((SQUEEZED[packed >> 15 & FIELD], SQUEEZED[packed >> 30 & FIELD], SQUEEZED[packed >> 45]))
    return SQUEEZED[packed & FIELD] | a << 15 | b << 30 | c << 45


def unpack(packed: int) -> tuple[int, int, int]:
    return packed & DECK, packed >> 5 & DECK, packed >> 10 & DECK
