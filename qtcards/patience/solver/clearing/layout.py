"""The cards to be cleared, and which cover which. They are numbered, and a set of them is a bit mask."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from qtcards.patience.position import Position
from qtcards.patience.solver.declaration import Declaration
from qtcards.patience.solver.faces import mask_of
from qtcards.patience.stacks import Reserve, Spot, Stack


def obstacles(declaration: Declaration, state: Position) -> Iterator[str]:
    """Why neither clearing model can play a position."""
    tableau, stock = declaration.tableau, declaration.stock
    if len(tableau.homes) > 1 or tableau.columns or tableau.cells or tableau.refills:
        yield "beside its discard pile it has another, or foundations, columns, cells or a reserve that fills"
    filled = [id for id in tableau.to_empty if state.piles[id]]
    for n, id in enumerate(filled):
        if isinstance(stack := tableau.stacks[id], Spot):
            if len(state.piles[id]) > 1 or (state.face_down[id] and not tableau.is_covered(state, stack)):
                yield f"the spot {id} holds several cards, or a free one face down"
            if set(tableau.covers[id]).intersection(filled[:n]):
                yield "its spots are not listed from the top row down"
        elif tableau.pairs and not isinstance(stack, Reserve):
            yield f"the stack {id} is neither a spot nor a reserve"
    if stock and tableau.pairs and not declaration.wastes:
        yield "its stock has no waste"
    if stock and not tableau.pairs and (list(stock.to) != list(tableau.homes) or stock.draw > 1):
        yield "its stock does not turn single cards onto the discard pile"


class Layout:
    def __init__(self, declaration: Declaration, state: Position) -> None:
        tableau = declaration.tableau
        self.home = tableau.stacks[next(iter(tableau.homes))]
        self.stacks: list[Stack] = [tableau.stacks[id] for id in tableau.to_empty for _ in state.piles[id]]
        self.cards = [card for id in tableau.to_empty for card in state.piles[id]]
        self.faces = declaration.pack(self.cards)
        numbers = range(len(self.cards))
        self.all = mask_of(numbers)
        self.over = [0] * len(self.cards)
        """For each card, all that must go before it."""
        self._covered_at: dict[int, int] = defaultdict(int)
        """By a distance, the cards that are covered by the one whose number is so much higher."""
        for n in reversed(numbers):
            stack = self.stacks[n]
            if isinstance(stack, Spot):
                covers = [m for m in numbers if self.stacks[m].id in tableau.covers[stack.id]]
            else:
                covers = [n + 1] if self.stacks[n + 1 : n + 2] == [stack] else []
            for m in covers:
                self._covered_at[m - n] |= 1 << n
                self.over[n] |= 1 << m | self.over[m]
        self.under = [mask_of(m for m in numbers if self.over[m] & 1 << n) for n in numbers]
        # Each card's count of those under it, in binary digits, so that three steps sum it over any set.
        self._digits = [mask_of(n for n in numbers if self.under[n].bit_count() & d) for d in (1, 2, 4)]

    def free(self, left: int) -> int:
        covered = 0
        for distance, cards in self._covered_at.items():
            covered |= (left >> distance) & cards
        return left & ~covered

    def covering(self, left: int) -> int:
        """Roughly how often a card lies over another."""
        ones, twos, fours = self._digits
        return (left & ones).bit_count() + 2 * (left & twos).bit_count() + 4 * (left & fours).bit_count()
