"""The steps from a position. Every variable that names cards is a bit mask (see `masks`), except `card`.

In a step, the whole run on top of a column goes to another column, or else is *parked* in the cells. A run is
*homeless* if no column takes it, and a *hopper* is a lone card that one does take.

A step is *quiet* if it could as well be made later: a run is parked, or a hopper goes to a parent that was
ready for it, and nothing comes of the card uncovered. Any other step needs at most two rows of quiet ones,
to uncover its run and to make its parent ready. So quiet steps are made only in such rows, and the positions
on the way are not remembered.

Each rule that spares the search positions is a function whose docstring begins "Dominance" or "Dead end".
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TypeAlias

from qtcards_hearts_and_spades.solver.layout import BIT, KINGS, Layout
from qtcards_hearts_and_spades.solver.masks import LOWER, SHIFT, SUIT_OF, Survey, run_of, unburied_bottom

Trail: TypeAlias = "tuple[Trail, int] | None"
"""The steps so far, as a linked list: the earlier ones, then the last head, negated if it went to a cell."""


class Steps(Survey, ABC):
    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        self.cells, self.columns = len(layout.cells), len(layout.columns)
        self.seen: set[int] = set()
        """The transposition table."""

    @abstractmethod
    def add(self, key: int, buried: int, heads: int, held: int, trail: Trail) -> None:
        """Take a position that is not in `seen`, and put its key there."""

    def expand(self, key: int, buried: int, heads: int, held: int, movers: int, trail: Trail) -> None:
        """Try the step of each head in `movers`."""
        stops, homeless = buried | heads, (buried | held) << 1
        if heads.bit_count() == self.columns:
            homeless |= KINGS
        movers &= _whole_runs(stops, homeless, self.cells - held.bit_count())
        if kings := movers & KINGS:
            movers ^= kings
            if self._a_king_wants_a_column(buried, heads, held):
                self._move_kings(kings, buried, heads, held, trail)
        lone = stops >> 1
        hoppers = lone ^ lone & homeless
        while movers:
            card = movers.bit_length() - 1
            movers ^= BIT[card]
            if (after := key ^ self.change[card]) not in self.seen:
                self._uncover(card, BIT[card] & homeless, hoppers, after, buried, heads, held, trail)

    def _uncover(
        self, card: int, parks: int, hoppers: int, key: int, buried: int, heads: int, held: int, trail: Trail
    ) -> None:
        """Dominance: a quiet step is made only for a step that needs it. Until then it would only take cells.

        So after one, either a child uses the place that it made, or the run uncovered moves next. `key` is
        that of the position after the first step.
        """
        head = BIT[card]
        can_wait = parks or head & hoppers
        if parks:
            held |= run_of(head, buried | heads)
        while True:
            trail = trail, -card if parks else card
            uncovered, run, card = self.under[card]
            buried ^= run
            heads ^= head | uncovered
            if not can_wait or self._opens_a_move(card, run, buried, heads, held):
                self.settle(uncovered, buried, heads, held, trail)
                self.seen.add(key)
                return
            if child := run << 1 & heads:
                self._build(child, buried, heads, held, trail)
            if not parks and (child := head << 1 & heads):
                self._build(child, buried, heads, held, trail)
            spare = self.cells + 1 - (held | run).bit_count()  # Beyond the cells that its tail needs.
            if not uncovered or spare < 0:
                return
            parent = uncovered >> 1
            if parent & buried:
                obstacle = self.column_of[card - 1] & heads
                if obstacle & hoppers or (spare and obstacle != uncovered):
                    self._prepare(parent, obstacle, buried, heads, held, trail)
            elif parent & hoppers & heads:
                self._prepare(parent, parent, buried, heads, held, trail)
            parks = parent & (buried | held)
            key ^= self.change[card]
            if (parks and not spare) or key in self.seen:
                return
            head, can_wait = uncovered, parks or run == uncovered
            if parks:
                held |= run

    def _opens_a_move(self, card: int, run: int, buried: int, heads: int, held: int) -> int:
        """Dominance: a step is not quiet if the run uncovered is a king's, goes home or takes a held card.

        Nor is it if it empties a column that a king wants. Nothing else gains by an empty one.
        """
        if not run:
            return self._a_king_wants_a_column(buried, heads, held)
        return run & KINGS or run << 1 & held or not buried & LOWER[card]

    def _a_king_wants_a_column(self, buried: int, heads: int, held: int) -> int:
        """Dominance: a king gives up a column of its own only for one that is held or lies on others."""
        return held & KINGS or self.under_kings[heads & KINGS] & buried

    def _prepare(self, parent: int, head: int, buried: int, heads: int, held: int, trail: Trail) -> None:
        """Dominance: quiet steps lead from `head` down to `parent`, only for its child to go on it.

        That is before or after the parent itself hops. The row ends at a step that is not quiet, since
        `expand` makes that one for its own sake.
        """
        while head:
            card = head.bit_length() - 1
            uncovered, run, next_card = self.under[card]
            if (head | uncovered) & KINGS:
                return
            is_lone = head << 1 & (buried | heads)
            if head >> 1 & (buried | held):
                held |= head if is_lone else run_of(head, buried | heads)
                if head == parent or held.bit_count() > self.cells:
                    return
                trail = trail, -card
            elif is_lone:
                trail = trail, card
            else:
                return
            buried ^= run
            if run and self._opens_a_move(next_card, run, buried, heads, held):
                return
            heads ^= head | uncovered
            if parent & buried:
                head = uncovered
            else:
                self._build(parent << 1, buried, heads, held, trail)
                head = uncovered & parent

    def _build(self, head: int, buried: int, heads: int, held: int, trail: Trail) -> None:
        """Move a run to its parent, which quiet steps have just made ready, if the cells allow it."""
        stops = buried | heads
        if head << 1 & stops or (held | run_of(head, stops)).bit_count() <= self.cells + 1:
            card = head.bit_length() - 1
            uncovered, run, _ = self.under[card]
            self.settle(uncovered, buried ^ run, heads ^ head | uncovered, held, (trail, card))

    def _move_kings(self, kings: int, buried: int, heads: int, held: int, trail: Trail) -> None:
        """Move each of `kings` to an empty column, or else to the cells."""
        is_full = heads.bit_count() == self.columns
        while kings:
            card = kings.bit_length() - 1
            king = BIT[card]
            kings ^= king
            uncovered, run, _ = self.under[card]
            if not run & buried:  # It has a column of its own.
                uncovered = run = 0
            if is_full:
                parked = held | run_of(king, buried | heads)
                self.settle(uncovered, buried ^ run, heads ^ king | uncovered, parked, (trail, -card))
            elif run:
                self.settle(uncovered, buried ^ run, heads | uncovered, held, (trail, card))

    def settle(self, fresh: int, buried: int, heads: int, held: int, trail: Trail) -> None:
        """Dominance: two kinds of move can do no harm. Make those that the `fresh` heads allow, and `add`.

        A card goes home when it can, since the only card that could go on it is there already. A held card
        goes on its parent when it can, since it may come straight back. So `buried` and `heads` fix the whole
        position, in whatever order the cells and columns stand.
        """
        while fresh:
            card = fresh.bit_length() - 1
            fresh ^= BIT[card]
            if buried & LOWER[card]:
                if held & LOWER[card]:
                    held ^= held & run_of(BIT[card], buried | heads)
                continue
            home = unburied_bottom(SUIT_OF[card], buried)
            leaving = heads & home
            heads ^= leaving
            held ^= held & home
            fresh ^= fresh & home
            while leaving:
                card = leaving.bit_length() - 1
                leaving ^= BIT[card]
                uncovered, run, _ = self.under[card]
                if run & buried:
                    buried ^= run
                    heads |= uncovered
                    fresh |= uncovered
        key = buried << SHIFT | heads
        if key not in self.seen:
            self.add(key, buried, heads, held, trail)


def _whole_runs(stops: int, homeless: int, free: int) -> int:
    """Dominance: only whole runs move, since part of one can go nowhere but to the cells and back.

    A run needs a free cell for each card of its tail, and one more if it is homeless. This gives the heads
    for which there are enough.
    """
    parkable, liftable = 0, stops >> 1
    while free:
        parkable = liftable
        liftable |= liftable >> 1
        free -= 1
    return parkable | (liftable ^ liftable & homeless)
