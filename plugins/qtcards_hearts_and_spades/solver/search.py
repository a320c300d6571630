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

from collections import defaultdict
from collections.abc import Sequence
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

Trail: TypeAlias = "tuple[Trail, int] | None"
"""The steps so far, as a linked list: the earlier ones, then the last head, negated if it went to a cell."""

_SUIT_OF = [0b11111111111110 << card - card % SUIT_SIZE for card in range(len(BIT))]
_LOWER = [suit & -2 * bit for bit, suit in zip(BIT, _SUIT_OF, strict=True)]
_SHIFT = len(BIT)  # A position's key is `buried << _SHIFT | heads`.

# How bad a card looks, beside one that has yet to move. These order the search and never change a verdict.
_HELD, _BLOCKING_TAIL, _LONG_TAIL = 2, 1, 2


class Result(NamedTuple):
    verdict: Literal["winnable", "lost", "unknown"]
    steps: list[Move]
    """Each names the head of a run."""
    effort: int
    """How many positions the search took from its frontier."""


def search(layout: Layout, limit: int = LIMIT) -> Result:
    return _Search(layout).run(limit)


class _Search:
    def __init__(self, layout: Layout) -> None:
        self.cells, self.columns = len(layout.cells), len(layout.columns)
        self.seen: set[int] = set()
        self.frontier: dict[int, list[tuple[int, int, int, int, Trail]]] = defaultdict(list)  # By badness.
        self.least = 0  # Nothing on the frontier is better.
        # For each card that heads a run at the start: the head under it, the whole of that run, and the
        # bits of a key that change when the card leaves.
        self.under = [(0, 0)] * len(BIT)
        self.change = [0] * len(BIT)
        self.column_of = [0] * len(BIT)
        self.blockers = 0  # They lie on a lower card of their suit, so must move before they can go home.
        self.raised = 0  # Cards that did not start at the bottom of a column.
        buried = heads = 0
        for column in layout.columns:
            head, covered = self._survey(column)
            heads |= head
            buried |= covered
        held = mask_of(layout.cells)
        for suit in _SUIT_OF[::SUIT_SIZE]:
            held &= ~_unburied_bottom(suit, buried)
        self._settle(buried, heads, held, heads, None)

    def _survey(self, column: Sequence[int]) -> tuple[int, int]:
        """Fill in the tables for a column. Returns the head of its top run, and the cards under that."""
        head = run = cards = 0
        for card in column:
            bit = BIT[card]
            if BIT[card - 1] & run:
                run |= bit
            else:
                self.under[card] = head, run
                self.change[card] = run << _SHIFT | head | bit
                if cards:
                    self.raised |= bit
                if cards & _LOWER[card]:
                    self.blockers |= bit
                head = run = bit
            cards |= bit
        for card in column:
            self.column_of[card] = cards
        return head, cards ^ run

    def run(self, limit: int) -> Result:
        frontier, seen, effort = self.frontier, self.seen, 0
        while frontier:
            if self.least not in frontier:
                self.least = min(frontier)
            best = frontier[self.least]
            key, buried, heads, held, trail = best.pop()
            if not best:
                del frontier[self.least]
            if not buried:
                return Result("winnable", _unwind(trail), effort)
            if len(seen) > limit:
                return Result("unknown", [], effort)
            effort += 1
            self._expand(key, buried, heads, held, heads, trail)
        return Result("lost", [], effort)

    def _expand(self, key: int, buried: int, heads: int, held: int, movers: int, trail: Trail) -> None:
        """Try the step of each head in `movers`."""
        stops = buried | heads  # A tail reaches up to the next of these.
        homeless = (buried | held) << 1
        if heads.bit_count() == self.columns:
            homeless |= KINGS
        elif held & KINGS:
            # Some king may as well take the empty column, since it can step back. The question is which.
            movers &= KINGS
            for king in bits(held & KINGS):
                if key | king not in self.seen:
                    self._add(
                        key | king, buried, heads | king, held ^ _run_of(king, stops), (trail, card_of(king))
                    )

        # A run needs a free cell for each card of its tail, and one more if it has nowhere else to go.
        parkable, liftable = 0, stops >> 1
        free = self.cells - held.bit_count()
        while free:
            parkable = liftable
            liftable |= liftable >> 1
            free -= 1
        movers &= parkable | (liftable ^ liftable & homeless)

        while movers:
            card = movers.bit_length() - 1
            head = BIT[card]
            movers ^= head
            if card % SUIT_SIZE == 1:
                if head & homeless:
                    self._park_king(card, buried, heads, held, trail)
                elif self.under[card][1] & buried:
                    uncovered, run = self.under[card]
                    self._settle(buried ^ run, heads | uncovered, held, uncovered, (trail, card))
                continue
            next_key = key ^ self.change[card]
            if next_key in self.seen:
                continue
            uncovered, run = self.under[card]
            next_buried, next_heads = buried ^ run, heads ^ head | uncovered
            if parks := head & homeless:
                next_held, step = held | _run_of(head, stops), (trail, -card)
            else:
                next_held, step = held, (trail, card)

            card = uncovered.bit_length() - 1
            if not uncovered:
                # Spending cells on an empty column can wait until a king could take it.
                if parks and not (held | heads & self.raised) & KINGS:
                    continue
            elif not next_buried & _LOWER[card]:
                self.seen.add(next_key)
                self._settle(next_buried, next_heads, next_held, uncovered, step)
                continue
            elif (children := run << 1) & next_held:
                next_held ^= next_held & _run_of(uncovered, next_buried | next_heads)
            elif parks and card % SUIT_SIZE != 1:
                # This step only costs cells, so it can wait until the uncovered run is wanted: to take its
                # child, or to move. The one thing that may have to come between is digging for its parent.
                wanted = children & next_heads
                parent = BIT[card - 1]
                if next_held.bit_count() < self.cells:
                    wanted |= uncovered
                    if parent & next_buried:
                        wanted |= self.column_of[card - 1] & next_heads
                elif not parent & (next_buried | next_held):
                    wanted |= uncovered
                if wanted:
                    self._expand(next_key, next_buried, next_heads, next_held, wanted, step)
                continue
            self._add(next_key, next_buried, next_heads, next_held, step)

    def _park_king(self, card: int, buried: int, heads: int, held: int, trail: Trail) -> None:
        uncovered, run = self.under[card]
        others = heads ^ BIT[card]
        if not run & buried:
            # It gives up a column of its own only for another king.
            if not (held | others & self.raised) & KINGS:
                return
            uncovered = run = 0
        held |= _run_of(BIT[card], buried | heads)
        self._settle(buried ^ run, others | uncovered, held, uncovered, (trail, -card))

    def _settle(self, buried: int, heads: int, held: int, fresh: int, trail: Trail) -> None:
        """Make the harmless moves that uncovering the `fresh` heads allows, and add the result."""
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
                    heads |= uncovered
                    fresh |= uncovered
        key = buried << _SHIFT | heads
        if key not in self.seen:
            self._add(key, buried, heads, held, trail)

    def _add(self, key: int, buried: int, heads: int, held: int, trail: Trail) -> None:
        """Remember a new position, and put it on the frontier unless it is hopeless."""
        self.seen.add(key)
        stops = buried | heads
        badness = stops.bit_count() + _HELD * held.bit_count()
        # Each subtraction borrows through a tail, so that its bits come out set.
        blocking = (stops - ((heads & self.blockers) << 1) | stops) ^ stops
        if blocking:
            badness += _BLOCKING_TAIL * blocking.bit_count()
            if long := blocking & blocking >> 1:
                if long & long >> 3 and self._jammed(buried, heads, blocking):
                    return
                badness += _LONG_TAIL * long.bit_count()
        self.frontier[badness].append((key, buried, heads, held, trail))
        if badness < self.least:
            self.least = badness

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
