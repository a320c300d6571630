"""The cards of a game that is won by clearing the table, and which of them cover which."""

from __future__ import annotations

from collections import defaultdict

from qtcards.patience.position import Position
from qtcards.patience.solver.declaration import declaration_of, require
from qtcards.patience.stacks import Spot, Stack
from qtcards.patience.tableau import Rules


class Heap:
    """The cards to be cleared, numbered, so that a set of them is the bits of an integer."""

    def __init__(self, game: Rules, state: Position) -> None:
        self.declaration = declaration = declaration_of(game, state)
        tableau = declaration.tableau
        require(len(tableau.homes) == 1 and tableau.clears and not (tableau.columns or tableau.cells))
        require(not tableau.refills and not game._declared_bar_to_deal([0, 2]))
        require(declaration.shows_top(state, declaration.reserves))
        self.home = tableau.stacks[next(iter(tableau.homes))]
        self.stacks: list[Stack] = [tableau.stacks[id] for id in tableau.to_empty for _ in state.piles[id]]
        self.cards = [card for id in tableau.to_empty for card in state.piles[id]]
        self.faces = declaration.pack(self.cards)
        self.all = (1 << len(self.cards)) - 1
        self.over = [0] * len(self.cards)
        """For each card, all that must go before it."""
        self._covered: dict[int, int] = defaultdict(int)
        for n in reversed(range(len(self.cards))):
            stack = self.stacks[n]
            if isinstance(stack, Spot):
                require(len(state.piles[stack.id]) == 1)
                require(tableau.is_covered(state, stack) or not state.face_down[stack.id])
                above = [m for m, other in enumerate(self.stacks) if other.id in tableau.covers[stack.id]]
            else:
                above = [n + 1] if self.stacks[n + 1 : n + 2] == [stack] else []
            for m in above:
                require(m > n)
                self._covered[m - n] |= 1 << n
                self.over[n] |= 1 << m | self.over[m]
        self._shifts = list(self._covered.items())
        self.under = [
            sum(1 << m for m, over in enumerate(self.over) if over >> n & 1) for n in range(len(self.cards))
        ]
        self._planes = [
            sum(1 << n for n, under in enumerate(self.under) if under.bit_count() >> plane & 1)
            for plane in range(3)
        ]

    def free(self, left: int) -> int:
        covered = 0
        for shift, mask in self._shifts:
            covered |= left >> shift & mask
        return left & ~covered

    def depth(self, left: int) -> int:
        """Roughly how often a card covers another."""
        ones, twos, fours = self._planes
        return (left & ones).bit_count() + 2 * (left & twos).bit_count() + 4 * (left & fours).bit_count()
