"""A position as bit masks, and the facts about its columns that stay true throughout a search.

The cards in play are of four kinds:

    heads    the highest card of the run on top of each column
    tails    the rest of those runs
    buried   the cards under the runs
    held     the cards in cells

Heads and buried cards together are `stops`, since a tail reaches up to the next of them.
The inner loops avoid `~` and `-x`, which are slow on Python's integers: `a ^ a & b` is `a` without `b`.
"""

from __future__ import annotations

from collections.abc import Sequence

from qtcards_hearts_and_spades.solver.layout import BIT, KINGS, SUIT_SIZE, Layout

SUIT_OF = [0b11111111111110 << card - card % SUIT_SIZE for card in range(len(BIT))]
LOWER = [suit & -2 * bit for bit, suit in zip(BIT, SUIT_OF, strict=True)]
SHIFT = len(BIT)
"""A position's key is `buried << SHIFT | heads`."""


class Survey:
    """The columns at the start of a search. A card that is still buried has the same cards under it."""

    def __init__(self, layout: Layout) -> None:
        # For each card that heads a run: the head under it, the whole of that run and that head's number;
        # and the bits of a key that change when the card leaves.
        self.under = [(0, 0, 0)] * len(BIT)
        self.change = [0] * len(BIT)
        self.column_of = [0] * len(BIT)  # Without kings, which stay heads when they change columns.
        self.heads = self.buried = 0
        self.blockers = 0  # They lie over a lower card of their suit, so must move before they can go home.
        self.cornered = 0  # Blockers that lie over their parent too, so can only move to the cells.
        for column in layout.columns:
            self._enter(column)
        # For each set of kings, the runs that they lay on. While one is buried, its king is still there.
        self.under_kings = {0: 0}
        for king in range(1, len(BIT), SUIT_SIZE):
            for kings, runs in list(self.under_kings.items()):
                self.under_kings[kings | BIT[king]] = runs | self.under[king][1]

    def _enter(self, column: Sequence[int]) -> None:
        head = run = cards = 0
        for card in column:
            bit, parent = BIT[card], BIT[card - 1]
            if parent & run:
                run |= bit
            else:
                self.under[card] = head, run, head.bit_length() - 1
                self.change[card] = run << SHIFT | head | bit
                if cards & LOWER[card]:
                    self.blockers |= bit
                    if cards & parent:
                        self.cornered |= bit
                head = run = bit
            cards |= bit
        others = cards ^ cards & KINGS
        for card in column:
            self.column_of[card] = others
        self.heads |= head
        self.buried |= cards ^ run


def run_of(head: int, stops: int) -> int:
    """`head` and its tail. The subtraction borrows through the tail, so that its bits come out set."""
    return (stops - head - head | stops) ^ stops | head


def unburied_bottom(suit: int, buried: int) -> int:
    """The cards of `suit` below its lowest buried one. In rising order each is free, so all can go home."""
    kept = (buried & suit).bit_length()
    return suit >> kept << kept
