"""Best-first search over whole steps. Every variable that names cards is a bit mask; see `masks`."""

from __future__ import annotations

from collections import defaultdict
from typing import Literal, NamedTuple

from qtcards_hearts_and_spades.solver.layout import (
    KINGS,
    SUIT_SIZE,
    Layout,
    Move,
    To,
    bits,
    card_of,
    mask_of,
    number,
)
from qtcards_hearts_and_spades.solver.masks import SUIT_OF, run_of, unburied_bottom
from qtcards_hearts_and_spades.solver.steps import Steps, Trail

LIMIT = 400_000
"""The positions that a search may remember before it answers "unknown"."""

# The heuristic orders the search and never changes a verdict. Its unit is a card that has yet to move.
_AWKWARD = 2  # A low card buried, a held card whose parent is buried, or the tail of a blocker.
_LONG_TAIL = 3  # More for each card of such a tail after the first.
_PUT_OFF = 3  # More for the steps to the cells, while there are others to try.
_LOW = mask_of(number(rank, suit) for rank in range(1, 7) for suit in "CDHS")


class Result(NamedTuple):
    verdict: Literal["winnable", "lost", "unknown"]
    steps: list[Move]
    """Each names the head of a run."""
    effort: int
    """How many positions the search took from its frontier."""


def search(layout: Layout, limit: int = LIMIT) -> Result:
    return _Search(layout).run(limit)


class _Search(Steps):
    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        # The arguments for `expand`, by their heuristic.
        self.frontier: dict[int, list[tuple[int, int, int, int, int, Trail]]] = defaultdict(list)
        self.least = 0  # Nothing on the frontier is better.
        held = mask_of(layout.cells)
        for suit in SUIT_OF[::SUIT_SIZE]:
            held &= ~unburied_bottom(suit, self.buried)
        self.settle(self.heads, self.buried, self.heads, held, None)

    def run(self, limit: int) -> Result:
        frontier, seen, effort = self.frontier, self.seen, 0
        while frontier:
            least = self.least
            while least not in frontier:
                least = self.least = least + 1
            best = frontier[least]
            key, buried, heads, held, movers, trail = best.pop()
            if not best:
                del frontier[least]
            if not buried:
                return Result("winnable", _unwind(trail), effort)
            if len(seen) > limit:
                return Result("unknown", [], effort)
            effort += 1
            if held & KINGS and heads.bit_count() < self.columns:
                self._seat_a_king(key, buried, heads, held, trail)
                movers &= KINGS
            elif movers == heads and held.bit_count() + 2 <= self.cells:
                # There are many ways to fill several cells, and most are never needed, so they come later.
                homeless = heads & (buried | held) << 1
                if homeless and homeless != heads:
                    frontier[least + _PUT_OFF].append((key, buried, heads, held, homeless, trail))
                    movers ^= homeless
            self.expand(key, buried, heads, held, movers, trail)
        return Result("lost", [], effort)

    def add(self, key: int, buried: int, heads: int, held: int, trail: Trail) -> None:
        """Remember a new position, and put it on the frontier unless it is a dead end."""
        self.seen.add(key)
        stops, taken = buried | heads, held.bit_count()
        if taken == self.cells and self._is_frozen(buried, heads, held):
            return
        blocking = (stops - ((heads & self.blockers) << 1) | stops) ^ stops  # Tails, found as in `run_of`.
        awkward = buried & _LOW | held & buried << 1 | blocking
        estimate = stops.bit_count() + taken * (taken + 1) + _AWKWARD * awkward.bit_count()
        if long := blocking & blocking >> 1:
            if long & long >> 2 and self._is_jammed(buried, heads, blocking):
                return
            estimate += _LONG_TAIL * long.bit_count()
        self.frontier[estimate].append((key, buried, heads, held, heads, trail))
        if estimate < self.least:
            self.least = estimate

    def _seat_a_king(self, key: int, buried: int, heads: int, held: int, trail: Trail) -> None:
        """Dominance: some king takes an empty column before any other card moves, since it can step back.

        Which one matters, so each is tried.
        """
        for king in bits(held & KINGS):
            if key | king not in self.seen:
                rest = held ^ run_of(king, buried | heads)
                self.add(key | king, buried, heads | king, rest, (trail, card_of(king)))

    def _is_frozen(self, buried: int, heads: int, held: int) -> bool:
        """Dead end: with cells and columns full, only a lone card can move, and only to its parent."""
        if heads.bit_count() < self.columns:
            return False
        lone = heads & (buried | heads) >> 1
        homeless = (buried | held) << 1 | KINGS
        return lone & homeless == lone

    def _is_jammed(self, buried: int, heads: int, blocking: int) -> bool:
        """Dead end: a blocker's run needs more cells than there are.

        It cannot move, and cannot get shorter before the lower card under it has gone home. A cornered one
        can only go to the cells, so its head needs one too.
        """
        heads &= self.blockers
        for _ in range(self.cells):
            blocking >>= 1
            heads &= blocking
        heads &= self.cornered | blocking >> 1
        kings = heads & KINGS  # They may have left the columns in which they blocked.
        return heads != kings or bool(self.under_kings[kings] & buried)


def _unwind(trail: Trail) -> list[Move]:
    steps = []
    while trail:
        trail, card = trail
        steps.append((card, To.COLUMN) if card > 0 else (-card, To.CELL))
    return steps[::-1]
