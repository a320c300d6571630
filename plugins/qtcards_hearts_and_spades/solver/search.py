"""Best-first search over whole steps. Every variable that names cards is a bit mask.

The cards in play are of four kinds:

    heads    the highest card of the run on top of each column
    tails    the rest of those runs
    buried   the cards under the runs
    held     the cards in cells

Two kinds of move are taken for granted, as they can do no harm. A card goes home when it can, since the
only card that could go on it is there already. A held card goes on its parent when it can, since it may
come straight back. So `buried` and `heads` fix the whole position, in whatever order the cells and columns
stand. Part of a run can go nowhere but to the cells and back, which leaves one kind of step: a whole run
goes to a column, or else to the cells.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Literal, NamedTuple, TypeAlias

from qtcards_hearts_and_spades.solver.layout import (
    BIT,
    KINGS,
    SUIT_SIZE,
    Layout,
    Move,
    To,
    bits,
    card_of,
    mask_of,
)

LIMIT = 400_000
"""The positions that a search may remember before it answers "unknown"."""

Trail: TypeAlias = "tuple[Trail, int, To] | None"
"""The steps so far, as a linked list: the earlier ones, then the last head moved and where it went."""

_TO_CELL, _TO_COLUMN = To.CELL, To.COLUMN
_SUIT_OF = {bit: 0b11111111111110 << card - card % SUIT_SIZE for card, bit in enumerate(BIT)}
_LOWER = {bit: suit & -2 * bit for bit, suit in _SUIT_OF.items()}
_SUITS = sorted(set(_SUIT_OF.values()))
_NOTHING = (0, 0)

# What makes a position look bad. Only the order of the search depends on these, never the verdict.
_BURIED, _HELD, _COLUMN, _TAIL, _BLOCKING_TAIL, _LONG_TAIL = 10, 20, 10, 5, 10, 20


class Result(NamedTuple):
    verdict: Literal["winnable", "lost", "unknown"]
    steps: list[Move]
    """Each names the head of a run."""
    positions: int
    """How many the search remembered."""


def search(layout: Layout, limit: int = LIMIT) -> Result:
    return _Search(layout).run(limit)


class _Search:
    def __init__(self, layout: Layout) -> None:
        self.cells, self.columns = len(layout.cells), len(layout.columns)
        self.seen: set[int] = set()
        self.frontier: list[tuple[int, int, int, int, int, Trail]] = []
        # For each card that heads a run at the start: the head of the run under it, and that whole run.
        self.under = under = dict.fromkeys(bits(KINGS), _NOTHING)
        self.column_of: dict[int, int] = {}
        buried = heads = blockers = bottoms = 0
        for column in layout.columns:
            head = run = cards = 0
            for card in column:
                bit = BIT[card]
                if bit >> 1 & run:
                    run |= bit
                else:
                    under[bit] = head, run
                    if not cards:
                        bottoms |= bit
                    elif cards & _LOWER[bit]:
                        blockers |= bit
                    head = run = bit
                cards |= bit
            for card in column:
                self.column_of[BIT[card]] = cards
            heads |= head
            buried |= cards ^ run
        self.blockers = blockers  # They lie on a lower card of their suit, so must move before going home.
        self.covers = ~bottoms & ~KINGS | blockers
        held = mask_of(layout.cells)
        for suit in _SUITS:
            held &= ~_unburied_bottom(suit, buried)
        self._remember(*self._settle(buried, heads, held, heads), None)

    def run(self, limit: int) -> Result:
        frontier, seen, expand = self.frontier, self.seen, self._expand
        while frontier:
            _, _, buried, heads, held, trail = heappop(frontier)
            if not buried:
                return Result("winnable", _unwind(trail), len(seen))
            if len(seen) > limit:
                return Result("unknown", [], len(seen))
            expand(buried, heads, held, heads, trail)
        return Result("lost", [], len(seen))

    def _expand(self, buried: int, heads: int, held: int, movers: int, trail: Trail) -> None:
        """Try the step of each head in `movers`."""
        free = self.cells - held.bit_count()
        stops = buried | heads
        loose = ~stops
        space = heads.bit_count() < self.columns
        if space and held & KINGS:
            # Some king may as well take the column, since it can step back. The only question is which.
            movers &= KINGS
            for king in bits(held & KINGS):
                run = king | (stops - 2 * king) & loose
                self._remember(buried, heads | king, held & ~run, (trail, king, _TO_COLUMN))
        homeless = (buried | held) << 1 if space else (buried | held) << 1 | KINGS
        if not free:
            movers &= stops >> 1 & ~homeless
        while movers:
            head = movers & -movers
            movers ^= head
            # The subtraction borrows through the tail, up to the next card that is not loose.
            tail = (stops - 2 * head) & loose
            parked = head | tail if head & homeless else 0
            if (parked or tail).bit_count() > free:
                continue
            uncovered, run = self.under[head]
            step = (trail, head, _TO_CELL if parked else _TO_COLUMN)
            next_heads = heads ^ head
            if head & KINGS:
                if not run & buried:
                    # A king gives up a column only for another king.
                    if parked and (held | next_heads) & KINGS:
                        self._remember(buried, next_heads, held | parked, step)
                    continue
                if not parked:
                    next_heads = heads
            next_buried, next_held = buried ^ run, held | parked
            next_heads |= uncovered
            if not uncovered:
                self._remember(next_buried, next_heads, next_held, step)
            elif not next_buried & _LOWER[uncovered] or run << 1 & next_held:
                self._remember(*self._settle(next_buried, next_heads, next_held, uncovered), step)
            elif not parked or (head | uncovered) & KINGS:
                self._remember(next_buried, next_heads, next_held, step)
            else:
                # This step only costs cells, so it can wait until the uncovered run is wanted: to move, or
                # to take its child. The one thing that may have to come between is digging for its parent.
                wanted = uncovered | run << 1
                if uncovered >> 1 & next_buried:
                    wanted |= self.column_of[uncovered >> 1]
                self._expand(next_buried, next_heads, next_held, wanted & next_heads, step)

    def _settle(self, buried: int, heads: int, held: int, fresh: int) -> tuple[int, int, int]:
        """Make the harmless moves that uncovering the `fresh` heads allows."""
        while fresh:
            head = fresh & -fresh
            if buried & _LOWER[head]:
                stops = buried | heads
                held &= ~(stops - 2 * head) | stops
                fresh ^= head
                continue
            home = _unburied_bottom(_SUIT_OF[head], buried)
            leaving = heads & home
            heads ^= leaving
            held &= ~home
            fresh &= ~home
            while leaving:
                head = leaving & -leaving
                leaving ^= head
                uncovered, run = self.under[head]
                if run & buried:
                    buried ^= run
                    heads |= uncovered
                    fresh |= uncovered
        return buried, heads, held

    def _remember(self, buried: int, heads: int, held: int, trail: Trail) -> None:
        """Put a position on the frontier, unless it is known or hopeless."""
        key = buried << 56 | heads
        seen = self.seen
        if key in seen:
            return
        seen.add(key)
        stops = buried | heads
        tails = (stops - 2 * (heads & self.covers)) & ~stops
        blocking = (stops - 2 * (heads & self.blockers)) & tails
        if blocking.bit_count() > self.cells and self._jammed(buried, heads, blocking):
            return
        badness = (
            _BURIED * buried.bit_count()
            + _HELD * held.bit_count()
            + _COLUMN * heads.bit_count()
            + _TAIL * tails.bit_count()
            + _BLOCKING_TAIL * blocking.bit_count()
            + _LONG_TAIL * (tails & tails >> 1 & tails >> 2).bit_count()
        )
        heappush(self.frontier, (badness, key, buried, heads, held, trail))

    def _jammed(self, buried: int, heads: int, blocking: int) -> bool:
        """Whether a run too long for the cells lies on a lower card of its suit.

        It cannot move, and cannot get shorter before that card has gone home.
        """
        too_long = heads & blocking >> 1
        for shift in range(2, self.cells + 2):
            too_long &= blocking >> shift
        # A king may have left the column in which it blocked.
        return bool(too_long) and any(self.under[head][1] & buried for head in bits(too_long))


def _unburied_bottom(suit: int, buried: int) -> int:
    """The cards of `suit` below its lowest buried one. In rising order each is free, so all can go home."""
    return suit & -1 << (buried & suit).bit_length()


def _unwind(trail: Trail) -> list[Move]:
    steps = []
    while trail:
        trail, head, to = trail
        steps.append((card_of(head), to))
    return steps[::-1]
