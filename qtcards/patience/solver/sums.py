"""A position of a one-deck game with cells as one integer, so that a move is an addition.

The integer is the sum of a term for each column, each card in a cell and each card at home. That forgets the
order of columns and cells, and keeps count of all that the position's cost depends on.
"""

from __future__ import annotations

from functools import lru_cache
from struct import Struct

from qtcards.patience.solver.building_rules import BuildingRules
from qtcards.patience.solver.columns import EMPTY, Columns
from qtcards.patience.solver.declaration import FACES, faces_in, require
from qtcards.patience.solver.weights import Weights

# The fields, by their lowest bit. Below them are a byte for the cells in use and one for the columns.
_POINTS = 16
_CELLS, _HEADS, _NEXT_HEADS, _PLACES = range(48, 48 + 4 * FACES, FACES)
"""Masks of faces. Those that have a place take four: on a foundation, and on each of three parents."""
_ON_PARENTS, _HOME = _PLACES + FACES, _PLACES + 4 * FACES
_TOPS = _HOME + FACES
_NUMBERS = _TOPS + FACES
"""32 bits for each card that has been at the bottom of a column: the number of that column, or 0."""
_ONE_COLUMN, _IN_USE, _COUNTS = 1 << 8, (1 << _POINTS) - 1, (1 << _CELLS) - 1
_TWO_MASKS, _THREE_MASKS, _FOUR_MASKS = 2 * FACES, 3 * FACES, 4 * FACES
_ALL, _NOT_WON = (1 << FACES) - 1, 1 << 20
_BELOW_HEADS, _BELOW_HOME, _BELOW_NUMBERS = ((1 << field) - 1 for field in (_HEADS, _HOME, _NUMBERS))
_READERS = [(4 * count, Struct(f"<{count}I").unpack) for count in range(FACES + 1)]
"""By the count of column numbers: their size in bytes, and what reads them."""

NOTHING = 15 << _PLACES
"""The position without cards, where the foundations have a place for each ace."""
AT_HOME = [
    (1 << _HOME + face) - (1 << _PLACES + face) + ((16 << face & _ALL) << _PLACES) for face in range(FACES)
]


class Sums:
    """The terms of one search, and what a sum of them says."""

    def __init__(self, rules: BuildingRules, weights: Weights) -> None:
        tableau = rules.declaration.tableau
        self._cells, self._width = len(tableau.cells), len(tableau.columns)
        require(max(self._cells, self._width) < _ONE_COLUMN)
        self._weights, self._places = weights, _places(rules)
        self.known = Columns(rules, weights)
        self.in_cell = [1 + (weights.cell << _POINTS) + (1 << _CELLS + face) for face in range(FACES)]
        self._terms, self._fields = {EMPTY: 0}, dict[int, int]()
        self._crowding = {
            held + used * _ONE_COLUMN: _NOT_WON
            + weights.cramped * 4 // (self._cells - held + 1 << self._width - used)
            for held in range(self._cells + 1)
            for used in range(self._width + 1)
        }

    def term(self, column: int) -> int:
        if (term := self._terms.get(column)) is None:
            known = self.known
            cards = known.cards[column]
            field = self._fields.setdefault(cards[0], _NUMBERS + 32 * len(self._fields))
            low = (known.fronts[column] >> FACES << _HEADS) + (known.costs[column] << _POINTS) + _ONE_COLUMN
            term = self._terms[column] = (column << field) + (self._places[cards[-1]] + low)
        return term

    def parts(self, node: int) -> tuple[list[int], int, int, int, int]:
        """The columns in use; and the faces on top of them, that go on them, in the cells and at home."""
        size, unpack = _READERS[len(self._fields)]
        columns = [*filter(None, unpack((node >> _NUMBERS).to_bytes(size, "little")))]
        high = (node & _BELOW_NUMBERS) >> _ON_PARENTS
        taken = (high | high >> FACES | high >> _TWO_MASKS) & _ALL
        return (
            columns,
            high >> _FOUR_MASKS,
            taken,
            (node & _BELOW_HEADS) >> _CELLS,
            high >> _THREE_MASKS & _ALL,
        )

    def cost(self, node: int) -> int:
        if not (counts := node & _COUNTS):
            return 0
        node &= _BELOW_HOME
        places = node >> _PLACES
        places |= places >> _TWO_MASKS
        places = (places | places >> FACES) & _ALL
        weights = self._weights
        return (
            (counts >> _POINTS)
            + self._crowding[counts & _IN_USE]
            - weights.ready * (node >> _HEADS & places).bit_count()
            - weights.ready_next * (node >> _NEXT_HEADS & places).bit_count()
        )


@lru_cache(maxsize=32)
def _places(rules: BuildingRules) -> list[int]:
    """For each face on top of a column, the term for itself and the places that it gives."""
    places = [1 << _TOPS + face for face in range(FACES)]
    for face, parents in enumerate(rules.goes_on):
        require(parents.bit_count() <= 3)
        for n, parent in enumerate(faces_in(parents), 1):
            places[parent] |= 1 << _PLACES + n * FACES + face
    return places
