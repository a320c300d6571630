"""The columns that one search meets, each with a number, and what is worth remembering about them."""

from __future__ import annotations

from typing import TypeAlias

from qtcards.patience.solver.building_rules import BuildingRules
from qtcards.patience.solver.declaration import FACES, SUIT
from qtcards.patience.solver.weights import Weights

EMPTY = 0
SINGLE = [bytes((face,)) for face in range(FACES)]
_ALL = (1 << FACES) - 1
_LOWER = [(1 << (face & ~3)) - 1 for face in range(FACES)]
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
        self._numbers = dict[tuple[int, int, int], int]()
        self._additions = dict[tuple[int, bytes], int]()
        self.lifted: dict[int, list[Lift]] = {EMPTY: []}

    def number(self, cards: bytes, down: int) -> int:
        number = EMPTY
        for size, face in enumerate(cards, 1):
            # Whatever lies under the top card would be turned up if it were uncovered.
            number = self._topped(number, face, down if size == len(cards) else min(down, size - 1))
        return number

    def plus(self, number: int, cards: bytes) -> int:
        if not (longer := self._additions.get((number, cards))):
            longer, down = number, self.down[number]
            if down and not self.top[number]:
                return self.number(self.cards[number] + cards, down)
            for face in cards:
                longer = self._topped(longer, face, down)
            self._additions[number, cards] = longer
        return longer

    def head(self, number: int) -> int:
        """The face of the lowest card of the top run, where runs are built."""
        return (self.fronts[number] >> FACES & _ALL).bit_length() - 1

    def lifts(self, number: int) -> list[Lift]:
        """Shortest first."""
        if (lifts := self.lifted.get(number)) is None:
            lifts = self.lifted[number] = []
            cards, down, rules, left = self.cards[number], self.down[number], self._rules, number
            for depth in range(len(cards) - 1, down - 1, -1):
                face, left = cards[depth], self.under[left]
                joined = depth > down and rules.runs_on[face] >> cards[depth - 1] & 1 == 1
                lifts.append(
                    (1 << face, cards[depth:], len(cards) - depth, left, joined and rules.runs_are_built)
                )
                if not joined:
                    break
        return lifts

    def _topped(self, under: int, face: int, down: int) -> int:
        """The column `under` with one more card. It gives most of the sums."""
        if number := self._numbers.get(key := (under, face, down)):
            return number
        rules, weights, below, bit = self._rules, self._weights, self.cards[under], 1 << face
        held, cost, starts_run = self.holds[under], self.costs[under] + weights.in_play, True
        if not held:
            cost += weights.column + weights.low_base * (12 - (face >> 2))
        else:
            onto, parents = 1 << below[-1], rules.goes_on[face]
            if starts_run := down >= len(below):
                cost += weights.face_down + weights.deep_face_down * (len(below) + 1)
            if not rules.runs_on[face] & onto:
                cost += weights.out_of_run
            if not parents & onto:
                cost += weights.out_of_build + weights.on_parent * (held & parents).bit_count()
                starts_run = True
            height = 12 - ((held & -held).bit_length() - 1 >> 2)
            if lower := held & _LOWER[face]:
                cost += weights.on_lower + weights.on_each_lower * lower.bit_count()
                cost += weights.on_lowest * (height + 1)
                if lower & SUIT << (face & 3):
                    cost += weights.on_lower_of_suit
            else:
                cost += weights.on_higher * height
        heads, takes = self.fronts[under] >> FACES, rules.takes[face]
        if starts_run:
            heads = (heads & _ALL) << FACES | bit if rules.runs_are_built else heads | bit
        number = self._numbers[key] = len(self.cards)
        self.cards.append(below + SINGLE[face])
        self.down.append(down)
        self.under.append(under)
        self.top.append(bit if down <= len(below) else 0)
        self.takes.append(takes)
        self.holds.append(held | bit)
        self.costs.append(cost)
        self.fronts.append(heads << FACES | takes)
        return number
