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

The inner loops avoid `~` and `-`, which are slow on Python's integers: `a ^ a & b` is `a` without `b`.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Literal, NamedTuple, TypeAlias

from qtcards_hearts_and_spades.solver.layout import (
    BIT,
    KINGS,
    NO_CARD,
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

Trail: TypeAlias = "tuple[Trail, int] | None"
"""The steps so far, as a linked list: the earlier ones, then the last head, negated if it went to a cell."""

_SUIT_OF = [0b11111111111110 << card - card % SUIT_SIZE for card in range(len(BIT))]
_LOWER = [suit & -2 * bit for bit, suit in zip(BIT, _SUIT_OF, strict=True)]
_NOTHING = (NO_CARD, 0)

# What makes a position look bad. Only the order of the search depends on these, never the verdict.
_BURIED, _HELD, _COLUMN, _BLOCKING_TAIL, _LONG_TAIL = 10, 24, 10, 8, 16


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
        self.under = under = [_NOTHING] * len(BIT)
        self.column_of = column_of = [0] * len(BIT)
        buried = heads = blockers = 0
        for column in layout.columns:
            head = run = cards = 0
            for card in column:
                bit = BIT[card]
                if BIT[card - 1] & run:
                    run |= bit
                else:
                    under[card] = head, run
                    if cards & _LOWER[card]:
                        blockers |= bit
                    head, run = card, bit
                cards |= bit
            for card in column:
                column_of[card] = cards
            if column:
                heads |= BIT[head]
                buried |= cards ^ run
        self.blockers = blockers  # They lie on a lower card of their suit, so must move before going home.
        held = mask_of(layout.cells)
        for suit in _SUIT_OF[::SUIT_SIZE]:
            held &= ~_unburied_bottom(suit, buried)
        buried, heads, held = self._settle(buried, heads, held, heads)
        self._add(buried << 56 | heads, buried, heads, held, None)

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
        stops = buried | heads  # A tail reaches up to the next of these.
        homeless = (buried | held) << 1
        if heads.bit_count() == self.columns:
            homeless |= KINGS
        elif held & KINGS:
            # Some king may as well take the empty column, since it can step back. The question is which.
            movers &= KINGS
            self._house_kings(buried, heads, held, trail)

        # A run needs a free cell for each card of its tail, and one more if it has nowhere else to go.
        parkable, liftable = 0, stops >> 1
        free = self.cells - held.bit_count()
        while free:
            parkable = liftable
            liftable |= liftable >> 1
            free -= 1
        movers &= parkable | (liftable ^ liftable & homeless)

        seen = self.seen
        while movers:
            card = movers.bit_length() - 1
            head = BIT[card]
            movers ^= head
            uncovered, run = self.under[card]
            parks = head & homeless
            next_heads = heads ^ head
            if card % SUIT_SIZE == 1:
                if not run & buried:
                    # A king gives up a column of its own only for another king.
                    if not (parks and (held | next_heads) & KINGS):
                        continue
                    uncovered, run = _NOTHING
                elif not parks:
                    next_heads = heads
            next_buried = buried ^ run
            if uncovered:
                next_heads |= BIT[uncovered]
            key = next_buried << 56 | next_heads
            if key in seen:
                continue
            if parks:
                next_held, step = held | _run_of(head, stops), (trail, -card)
            else:
                next_held, step = held, (trail, card)

            if not uncovered:
                pass
            elif not next_buried & _LOWER[uncovered]:
                seen.add(key)
                next_buried, next_heads, next_held = self._settle(
                    next_buried, next_heads, next_held, BIT[uncovered]
                )
                key = next_buried << 56 | next_heads
                if key in seen:
                    continue
            elif run << 1 & next_held:
                next_held ^= next_held & _run_of(BIT[uncovered], next_buried | next_heads)
            elif parks and card % SUIT_SIZE != 1 != uncovered % SUIT_SIZE:
                # This step only costs cells, so it can wait until the uncovered run is wanted: to move, or
                # to take its child. The one thing that may have to come between is digging for its parent.
                wanted = run | run << 1
                if BIT[uncovered - 1] & next_buried:
                    wanted |= self.column_of[uncovered - 1]
                self._expand(next_buried, next_heads, next_held, wanted & next_heads, step)
                continue
            self._add(key, next_buried, next_heads, next_held, step)

    def _house_kings(self, buried: int, heads: int, held: int, trail: Trail) -> None:
        for king in bits(held & KINGS):
            key = buried << 56 | heads | king
            if key not in self.seen:
                self._add(
                    key, buried, heads | king, held ^ _run_of(king, buried | heads), (trail, card_of(king))
                )

    def _settle(self, buried: int, heads: int, held: int, fresh: int) -> tuple[int, int, int]:
        """Make the harmless moves that uncovering the `fresh` heads allows."""
        while fresh:
            card = fresh.bit_length() - 1
            fresh ^= BIT[card]
            if buried & _LOWER[card]:
                if held:
                    held ^= held & _run_of(BIT[card], buried | heads)
                continue
            home = _unburied_bottom(_SUIT_OF[card], buried)
            leaving = heads & home
            heads ^= leaving
            held ^= held & home
            fresh ^= fresh & home
            while leaving:
                card = leaving.bit_length() - 1
                leaving ^= BIT[card]
                uncovered, run = self.under[card]
                if run & buried:
                    buried ^= run
                    heads |= BIT[uncovered]
                    fresh |= BIT[uncovered]
        return buried, heads, held

    def _add(self, key: int, buried: int, heads: int, held: int, trail: Trail) -> None:
        """Remember a new position, and put it on the frontier unless it is hopeless."""
        self.seen.add(key)
        badness = _BURIED * buried.bit_count() + _HELD * held.bit_count() + _COLUMN * heads.bit_count()
        stops = buried | heads
        # Each subtraction borrows through a tail, so that its bits come out set.
        blocking = (stops - ((heads & self.blockers) << 1) | stops) ^ stops
        if blocking:
            badness += _BLOCKING_TAIL * blocking.bit_count()
            if long := blocking & blocking >> 1:
                length = long.bit_count()
                if length >= self.cells and self._jammed(buried, heads, blocking):
                    return
                badness += _LONG_TAIL * length
        heappush(self.frontier, (badness, key, buried, heads, held, trail))

    def _jammed(self, buried: int, heads: int, blocking: int) -> bool:
        """Whether a run too long for the cells lies on a lower card of its suit.

        It cannot move, and cannot get shorter before that card has gone home.
        """
        for _ in range(self.cells + 1):
            blocking >>= 1
            heads &= blocking
        # A king may have left the column in which it blocked.
        return bool(heads) and any(self.under[card_of(head)][1] & buried for head in bits(heads))


def _run_of(head: int, stops: int) -> int:
    """`head` and the cards that follow it in its suit, up to the next of `stops`."""
    return (stops - head - head | stops) ^ stops | head


def _unburied_bottom(suit: int, buried: int) -> int:
    """The cards of `suit` below its lowest buried one. In rising order each is free, so all can go home."""
    kept = (buried & suit).bit_length()
    return suit >> kept << kept


def _unwind(trail: Trail) -> list[Move]:
    steps = []
    while trail:
        trail, card = trail
        steps.append((card, To.COLUMN) if card > 0 else (-card, To.CELL))
    return steps[::-1]
