"""The steps from a position. Every variable that names cards is a bit mask (see `masks`), except `card`.

Two kinds of move are taken for granted, as they can do no harm. A card goes home when it can, since the
only card that could go on it is there already. A held card goes on its parent when it can, since it may
come straight back. So `buried` and `heads` fix the whole position, in whatever order the cells and columns
stand. Part of a run can go nowhere but to the cells and back, which leaves one kind of step: a whole run
goes to a column, or else to the cells.

A step is *quiet* if it could as well be made later: a run goes to the cells, or a lone card to a parent
that was ready for it, and the card uncovered is no king, cannot go home and takes nothing from the cells.
Any other step needs at most two rows of quiet ones, to uncover its run and to make its parent ready. So
quiet steps are made only in such rows, and the positions on the way are not remembered.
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

    @abstractmethod
    def add(self, key: int, buried: int, heads: int, held: int, trail: Trail) -> None:
        """Take a position that is not in `seen`, and put its key there."""

    def expand(self, key: int, buried: int, heads: int, held: int, movers: int, trail: Trail) -> None:
        """Try the step of each head in `movers`, and after a quiet step the next one down its column."""
        start = key, buried, heads, held, trail
        seen, under, change, cells = self.seen, self.under, self.change, self.cells
        stops = buried | heads
        homeless = (buried | held) << 1
        if heads.bit_count() == self.columns:
            homeless |= KINGS

        # A run needs a free cell for each card of its tail, and one more if it has nowhere else to go.
        parkable = 0
        liftable = lone = stops >> 1
        hoppers = lone ^ lone & homeless  # They need no cell at all.
        free = cells - held.bit_count()
        while free:
            parkable = liftable
            liftable |= liftable >> 1
            free -= 1
        movers &= parkable | (liftable ^ liftable & homeless)

        if kings := movers & KINGS:
            movers ^= kings
            if held & KINGS or self.under_kings[heads & KINGS] & buried:
                self._move_kings(kings, buried, heads, held, trail)
        while movers:
            card = movers.bit_length() - 1
            head = BIT[card]
            movers ^= head
            key, buried, heads, held, trail = start
            parks = head & homeless
            moving = head if head & lone else run_of(head, stops)
            while (key := key ^ change[card]) not in seen:
                if parks:
                    held |= moving
                    trail = trail, -card
                else:
                    trail = trail, card
                uncovered, run, card = under[card]
                buried ^= run
                heads ^= head | uncovered
                if not uncovered:
                    # An empty column is of no use until a king wants one.
                    if (
                        held & KINGS
                        or self.under_kings[heads & KINGS] & buried
                        or not (parks or moving == head)
                    ):
                        self.add(key, buried, heads, held, trail)
                    elif not parks and (child := head << 1 & heads):
                        self._build(child, buried, heads, held, trail)
                    break
                if not buried & LOWER[card]:
                    seen.add(key)
                    self.settle(uncovered, buried, heads, held, trail)
                    break
                if (children := run << 1) & held:
                    self.add(key, buried, heads, held ^ held & run_of(uncovered, buried | heads), trail)
                    break
                if uncovered & KINGS or not (parks or moving == head):
                    self.add(key, buried, heads, held, trail)
                    break

                # The step was quiet, so it must serve a child, or else the run uncovered must move.
                if child := children & heads:
                    self._build(child, buried, heads, held, trail)
                if not parks and (child := head << 1 & heads):
                    self._build(child, buried, heads, held, trail)
                spare = cells + 1 - (held | run).bit_count()  # Beyond the cells that its tail needs.
                if spare < 0:
                    break
                parent = uncovered >> 1
                if parks := parent & buried:
                    obstacle = self.column_of[card - 1] & heads
                    if obstacle & hoppers or (spare and obstacle != uncovered):
                        self._prepare(parent, obstacle, buried, heads, held, trail)
                elif parent & hoppers & heads:
                    self._prepare(parent, parent, buried, heads, held, trail)
                else:
                    parks = parent & held
                if parks and not spare:
                    break
                head, moving = uncovered, run

    def _prepare(self, parent: int, head: int, buried: int, heads: int, held: int, trail: Trail) -> None:
        """Make quiet steps from `head` down to `parent`, whose child goes on it before or after it moves."""
        while head:
            card = head.bit_length() - 1
            uncovered, run, next_card = self.under[card]
            if (head | uncovered) & KINGS:
                return
            lone = head << 1 & (buried | heads)
            if BIT[card - 1] & (buried | held):
                held |= head if lone else run_of(head, buried | heads)
                if head == parent or held.bit_count() > self.cells:
                    return
                trail = trail, -card
            elif lone:
                trail = trail, card
            else:
                return
            buried ^= run
            if run and (run << 1 & held or not buried & LOWER[next_card]):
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
            uncovered, run, next_card = self.under[card]
            buried ^= run
            heads ^= head | uncovered
            if run and (run << 1 & held or not buried & LOWER[next_card]):
                self.settle(uncovered, buried, heads, held, (trail, card))
            elif (key := buried << SHIFT | heads) not in self.seen:
                self.add(key, buried, heads, held, (trail, card))

    def _move_kings(self, kings: int, buried: int, heads: int, held: int, trail: Trail) -> None:
        """Some king wants a column. Move each of `kings` to an empty one, or else to the cells."""
        full = heads.bit_count() == self.columns
        while kings:
            card = kings.bit_length() - 1
            king = BIT[card]
            kings ^= king
            uncovered, run, _ = self.under[card]
            if not run & buried:  # It has a column of its own.
                uncovered = run = 0
            if full:
                parked = held | run_of(king, buried | heads)
                self.settle(uncovered, buried ^ run, heads ^ king | uncovered, parked, (trail, -card))
            elif run:
                self.settle(uncovered, buried ^ run, heads | uncovered, held, (trail, card))

    def settle(self, fresh: int, buried: int, heads: int, held: int, trail: Trail) -> None:
        """Make the harmless moves that uncovering the `fresh` heads allows, and add the result."""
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
