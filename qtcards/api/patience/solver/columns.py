"""The columns that one search meets, each with a number, and what is worth remembering about them."""

from __future__ import annotations

from typing import TypeAlias

from qtcards.api.patience.solver.building_rules import BuildingRules
from qtcards.api.patience.solver.declaration import FACES, SUIT
from qtcards.api.patience.solver.weights import Weights

EMPTY = 0
_ALL = (1 << FACES) - 1
Lift: TypeAlias = tuple[int, bytes, int, int, bool]
"""The mask of the lowest card, the cards, their count, the column left, and whether a run is split."""


class Columns:
    """Parallel lists by a column's number. A search looks at them millions of times."""

    def __init__(self, rules: BuildingRules, weights: Weights) -> None:
        self.cards: list[bytes] = [b""]
        self.down = [0]
        self.under = [EMPTY]
        """The column without its top card."""
        self.top = [0]
        """The top card, as a mask, if it lies face up."""
        self.takes = [0]
        self.holds = [0]
        self.costs = [0]
        self.fronts = [0]
        """Three masks in one: what it takes, the lowest card of its top run, and that of the run below."""
        self._rules, self._weights = rules, weights
        self._numbers = {(b"", 0): EMPTY}
        self.lifted: dict[int, list[Lift]] = {EMPTY: []}

    def number(self, cards: bytes, down: int) -> int:
        if (number := self._numbers.get((cards, down))) is not None:
            return number
        # The column without its top card has nearly always been met, and gives most of the sums.
        face, weights = cards[-1], self._weights
        under = self.number(cards[:-1], min(down, max(0, len(cards) - 2)))
        held, cost = self.holds[under], self.costs[under] + weights.in_play
        if not held:
            cost += weights.column + weights.low_base * (12 - (face >> 2))
        else:
            onto = cards[-2]
            if down >= len(cards) - 1:
                cost += weights.face_down + weights.deep_face_down * len(cards)
            if not self._rules.runs_on[face] >> onto & 1:
                cost += weights.out_of_run
            if not self._rules.goes_on[face] >> onto & 1:
                cost += (
                    weights.out_of_build + weights.on_parent * (held & self._rules.goes_on[face]).bit_count()
                )
            if lower := held & (1 << (face & ~3)) - 1:
                cost += weights.on_lower + weights.on_each_lower * lower.bit_count()
                cost += weights.on_lowest * (13 - ((lower & -lower).bit_length() - 1 >> 2))
                if lower & SUIT << (face & 3):
                    cost += weights.on_lower_of_suit
            elif lowest := 12 - ((held & -held).bit_length() - 1 >> 2):
                cost += weights.on_higher * lowest
        number = self._numbers[cards, down] = len(self.cards)
        self.cards.append(cards)
        self.down.append(down)
        self.under.append(under)
        self.top.append(1 << face if down < len(cards) else 0)
        self.takes.append(self._rules.takes[face])
        self.holds.append(held | 1 << face)
        self.costs.append(cost)
        heads = self.fronts[under] >> FACES
        if not held or down >= len(cards) - 1 or not self._rules.goes_on[face] >> cards[-2] & 1:
            heads = (heads & _ALL) << FACES | 1 << face if self._rules.runs_are_built else heads | 1 << face
        self.fronts.append(heads << FACES | self._rules.takes[face])
        return number

    def lifts(self, number: int) -> list[Lift]:
        """Shortest first."""
        if (lifts := self.lifted.get(number)) is None:
            lifts = self.lifted[number] = []
            cards, down, runs_on = self.cards[number], self.down[number], self._rules.runs_on
            for depth in range(len(cards) - 1, down - 1, -1):
                face = cards[depth]
                left = self.number(cards[:depth], down - (0 < depth == down))
                joined = depth > down and runs_on[face] >> cards[depth - 1] & 1 == 1
                lifts.append(
                    (
                        1 << face,
                        cards[depth:],
                        len(cards) - depth,
                        left,
                        joined and self._rules.runs_are_built,
                    )
                )
                if not joined:
                    break
        return lifts

    def plus(self, number: int, cards: bytes) -> int:
        return self.number(self.cards[number] + cards, self.down[number])
