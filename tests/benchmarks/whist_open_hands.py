"""Solves every open-handed position of Micro-Whist, and rewrites the expert's table of them.

python tests/benchmarks/whist_open_hands.py
"""

from __future__ import annotations

import lzma
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from qtcards_micro_whist.ai import bits
from qtcards_micro_whist.ai.open_hands import COUNTS, FILE, SURE, key, positions

SLIP = 0.4
"""How often a fallible player picks a card at random."""
FALLIBLE_SHARE = 0.3
"""The weight of fallible play in a prospect; perfect play has the rest."""
STEPS = 15
"""Fallible chances are rounded to this many steps, which keeps the file small."""


class Outlook(NamedTuple):
    """One player's prospect of each exact number of tricks, while the other resists."""

    forced: Sequence[bool]
    fallible: Sequence[float]

    def with_trick(self, won: bool) -> Outlook:
        if won:
            return Outlook((False, *self.forced), (0.0, *self.fallible))
        return Outlook((*self.forced, False), (*self.fallible, 0.0))

    def row(self) -> bytes:
        return bytes(
            round(SURE * ((1 - FALLIBLE_SHARE) * forced + FALLIBLE_SHARE * round(chance * STEPS) / STEPS))
            for forced, chance in zip(*self, strict=True)
        ).ljust(COUNTS, b"\0")


Outlooks = tuple[Outlook, Outlook]
"""The leader's and the follower's."""


def _choose(options: Sequence[Outlook], own_choice: bool) -> Outlook:
    if len(options) == 1:
        return options[0]
    can: Callable[[Iterable[bool]], bool] = any if own_choice else all
    best: Callable[[Iterable[float]], float] = max if own_choice else min
    forced, fallible = (zip(*columns, strict=True) for columns in zip(*options, strict=True))
    return Outlook(
        [can(column) for column in forced],
        [(1 - SLIP) * best(column) + SLIP * fmean(column) for column in fallible],
    )


def _decide(options: Sequence[Outlooks], by_leader: bool) -> Outlooks:
    for_leader, for_follower = zip(*options, strict=True)
    return _choose(for_leader, by_leader), _choose(for_follower, not by_leader)


def solve(leader: int, follower: int, solved: dict[int, Outlooks]) -> Outlooks:
    def after_trick(led: int, reply: int) -> Outlooks:
        if taken := bits.beats(reply, led):
            for_follower, for_leader = solve(follower ^ reply, leader ^ led, solved)
        else:
            for_leader, for_follower = solve(leader ^ led, follower ^ reply, solved)
        return for_leader.with_trick(not taken), for_follower.with_trick(taken)

    def after_lead(led: int) -> Outlooks:
        return _decide([after_trick(led, reply) for reply in bits.playable(follower, led)], by_leader=False)

    if not leader:
        return Outlook([True], [1.0]), Outlook([True], [1.0])
    if (position := key(leader, follower)) not in solved:
        solved[position] = _decide([after_lead(led) for led in bits.each(leader)], by_leader=True)
    return solved[position]


def main() -> None:
    solved: dict[int, Outlooks] = {}
    data = b"".join(outlook.row() for hands in positions() for outlook in solve(*hands, solved))
    (Path(bits.__file__).parent / FILE).write_bytes(lzma.compress(data))


if __name__ == "__main__":
    main()
