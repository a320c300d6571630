"""The rules, joined with the solver."""

from qtcards.api import Cell, Column, Grade, Position, Solution, deck
from qtcards_hearts_and_spades.about import INFO
from qtcards_hearts_and_spades.rules import Rules
from qtcards_hearts_and_spades.solver.layout import NO_CARD, Layout, number
from qtcards_hearts_and_spades.solver.lines import spell
from qtcards_hearts_and_spades.solver.search import search

EASY_UP_TO, MEDIUM_UP_TO = 26, 55
"""Positions that the search tries on its way to a win. They cut the winnable deals roughly in thirds."""

_NUMBERS = {card: number(card.rank, card.suit) for card in deck()}
# There cannot be more of either than there are cards.
_COLUMNS, _CELLS = ([kind(n + 1, 0, 0).id for n in range(len(_NUMBERS))] for kind in (Column, Cell))


class HeartsAndSpades(Rules):
    info = INFO

    def solve(self, state: Position) -> Solution:
        layout = layout_of(state)
        verdict, steps, _ = search(layout)
        return Solution(verdict, tuple(spell(layout, steps).notation) if verdict == "winnable" else ())

    def grade(self, state: Position) -> Grade | None:
        if not self.has_solver:  # A variant has other rules than the search knows.
            return None
        verdict, _, effort = search(layout_of(state))
        if verdict != "winnable":
            return None
        return "easy" if effort <= EASY_UP_TO else "medium" if effort <= MEDIUM_UP_TO else "hard"


def layout_of(state: Position) -> Layout:
    piles = state.piles
    return Layout(
        [[_NUMBERS[card] for card in piles[id]] for id in _COLUMNS if id in piles],
        [_NUMBERS[piles[id][0]] if piles[id] else NO_CARD for id in _CELLS if id in piles],
    )
