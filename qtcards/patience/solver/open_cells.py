"""A game of one deck, face up in cells and in columns that build down, where no card comes back."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from qtcards.patience.position import Position
from qtcards.patience.solver.building_rules import BuildingRules, building_rules
from qtcards.patience.solver.declaration import FACES, declaration_of, require
from qtcards.patience.tableau import Rules


class OpenCells:
    """One position of such a game, in faces."""

    def __init__(self, game: Rules, state: Position) -> None:
        self.declaration = declaration = declaration_of(game, state)
        tableau, piles, pack = declaration.tableau, state.piles, declaration.pack
        require(tableau.cells and not declaration.stock and not declaration.reserves)
        self.rules = rules = building_rules(declaration)
        require(rules.runs_are_built and not rules.whole_run and not rules.gives_back)
        # Otherwise a run could go on its own top card.
        require(all(not parents % (16 << (face & ~3)) for face, parents in enumerate(rules.goes_on)))
        require(set(declaration.copies.values()) == {1})
        require(not any(state.face_down.values()) and all(len(piles[c.id]) < 2 for c in tableau.cells))
        rules.pack_home(state)  # It refuses foundations that are out of order.
        self.state, self.allowed = state, _allowed(rules)
        self.columns = [pack(piles[stack.id]) for stack in tableau.columns]
        self.held = pack(card for stack in tableau.cells for card in piles[stack.id])
        self.home = pack(card for stack in tableau.foundations for card in piles[stack.id])
        self.cells = len(tableau.cells)
        self.longest_runs = [
            [game._declared_run_limit(free, spare) or FACES for spare in range(len(self.columns) + 1)]
            for free in range(self.cells + 1)
        ]
        """By the free cells, and then the spare columns."""

    def is_roomy(self, free_cells: int, spare_columns: int) -> bool:
        """With so much room a game is nearly always won, and it has too many positions to visit them all."""
        return free_cells + 2 * spare_columns > self.cells


@lru_cache(maxsize=8)
def _allowed(rules: BuildingRules) -> Callable[[int], tuple[int, int]]:
    """From the faces at home to those that are wanted there, and those that are safe to send."""
    deck = sum(1 << face for face in rules.declaration.copies)

    @lru_cache(maxsize=20_000)
    def allowed(home: int) -> tuple[int, int]:
        wanted = (home << 4 | 15) & ~home & deck
        return wanted, rules.safe_of(wanted, home)

    return allowed
