"""Every position with trumps and both hands open, solved in advance.

A position's row has a byte for each number of tricks, first for the player on lead, then for the
other: the prospect, out of `SURE`, of taking exactly that many against resistance. It is at least
`FORCED` if and only if the number can be forced. The rest of it tells how well the attempt stands
up to slips by either player, which is what hidden cards cause.
tests/benchmarks/whist_open_hands.py writes the file.
"""

from __future__ import annotations

import lzma
from collections import defaultdict
from functools import cache
from importlib.resources import files
from itertools import combinations_with_replacement

from qtcards_micro_whist.ai import bits

FILE = "tables/open_hands.xz"
COUNTS = 10
ROW = 2 * COUNTS
SURE, FORCED = 255, 128

# One suit of a position takes ten bits: five for the leader's cards, and five for the follower's.
_SUITS = sorted({suit for suit in bits.SQUEEZED.values() if suit < 1 << 10})
# Three numbers are determined by the sums of their first three powers. So adding up the codes of
# the plain suits names a position, whatever their order, with no need to sort them.
_CODES = {suit: n | n**2 << 8 | n**3 << 22 for n, suit in enumerate(_SUITS)}
_PLAIN = [_CODES[bits.SQUEEZED[suit]] if suit in bits.SQUEEZED else 0 for suit in range(1 << 10)]
_TRUMP = [bits.SQUEEZED.get(suit, 0) << 42 for suit in range(1 << 10)]


def key(leader: int, follower: int) -> int:
    """A number that is the same for positions which play alike. It is computed in the innermost loops."""
    both = leader | follower << bits.RANKS
    return _TRUMP[both & 1023] + _PLAIN[both >> 15 & 1023] + _PLAIN[both >> 30 & 1023] + _PLAIN[both >> 45]


def positions() -> list[tuple[int, int]]:
    """The leader's and follower's hands of every distinct position, in the order of the file."""
    surplus = {suit: (suit & 31).bit_count() - (suit >> 5).bit_count() for suit in _SUITS}
    plain_suits = defaultdict(list)
    for a, b, c in combinations_with_replacement(_SUITS, 3):
        plain_suits[surplus[a] + surplus[b] + surplus[c]].append(a << 15 | b << 30 | c << 45)
    return [
        ((trumps | plain) & bits.DECK, (trumps | plain) >> 5 & bits.DECK)
        for trumps in _SUITS
        if trumps.bit_count() < 5  # One trump is turned up.
        for plain in plain_suits[-surplus[trumps]]
    ]


@cache
def rows() -> dict[int, bytes]:
    data = lzma.decompress((files(__package__) / FILE).read_bytes())
    starts = range(0, len(data), ROW)
    return {key(*hands): data[i : i + ROW] for hands, i in zip(positions(), starts, strict=True)}


class _Forced(dict[int, tuple[int, int]]):
    """By key, the counts that the leader and the follower can force.

    Each count is the lowest bit of a byte of its own, so that adding such numbers tallies them all.
    """

    _BIT = bytes(prospect >= FORCED for prospect in range(256))

    def __missing__(self, key: int) -> tuple[int, int]:
        self[key] = self._split(rows()[key].translate(self._BIT))
        return self[key]

    @staticmethod
    @cache
    def _split(row: bytes) -> tuple[int, int]:
        return int.from_bytes(row[:COUNTS], "little"), int.from_bytes(row[COUNTS:], "little")


forced = _Forced()
