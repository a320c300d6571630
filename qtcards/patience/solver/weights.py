"""How far a position of a building game looks from a win. Weights order a search, and decide no verdict.

They were fitted on deals from 100,001 up, with `tests/benchmarks/patience_weights.py`.
"""

from __future__ import annotations

import random
from typing import NamedTuple

from qtcards.patience.solver.building_rules import BuildingRules


class Weights(NamedTuple):
    # For each card in a column
    in_play: int
    out_of_run: int
    out_of_build: int
    on_parent: int
    on_lower: int
    on_each_lower: int
    on_lowest: int
    on_lower_of_suit: int
    on_higher: int
    face_down: int
    deep_face_down: int
    # For each column in use
    column: int
    low_base: int
    # For the other stacks
    cell: int
    cramped: int
    talon: int
    waste: int
    reserve: int
    # Taken off for each card that has somewhere to go
    ready: int
    ready_next: int
    ready_in_cell: int


WEIGHTS = {
    "cells": Weights(15, 10, 118, 13, 6, 1, 7, 4, 3, 54, 6, 5, 18, 102, 262, 65, 11, 97, 137, 25, 54),
    "cells in suit": Weights(
        20, 9, 140, 26, 12, 2, 5, 18, 1, 20, 7, 7, 10, 122, 358, 103, 16, 98, 129, 44, 81
    ),
    "whole runs": Weights(143, 1063, 52, 8, 5, 5, 0, 0, 1, 85, 2, 101, 0, 31, 48, 72, 4, 638, 103, 1, 27),
    "any order": Weights(11, 1, 33, 5, 4, 1, 1, 11, 2, 101, 7, 18, 1, 100, 14, 35, 15, 54, 15, 6, 13),
    "one pass": Weights(35, 25, 26, 9, 4, 1, 1, 29, 1, 101, 3, 97, 3, 81, 11, 65, 97, 35, 17, 4, 15),
    "other": Weights(10, 10, 9, 15, 5, 2, 2, 21, 0, 23, 5, 12, 1, 68, 5, 41, 28, 239, 24, 5, 29),
}


def kind_of(rules: BuildingRules) -> str:
    """The key of the weights that suit a game."""
    stock = rules.declaration.stock
    if rules.whole_run:
        return "whole runs"
    if rules.declaration.tableau.cells:
        return "cells" if any(parents & parents - 1 for parents in rules.goes_on) else "cells in suit"
    if not rules.runs_are_built:
        return "any order"
    return "one pass" if stock and stock.redeals == 0 and not rules.rows else "other"


def varied(weights: Weights, variation: int) -> Weights:
    """Other tastes for a fresh start. A search that is stuck seldom gets out by going on."""
    chance = random.Random(variation)
    return (
        Weights(*(round(weight * (0.3 + 1.7 * chance.random()) ** 2) for weight in weights))
        if variation
        else weights
    )
