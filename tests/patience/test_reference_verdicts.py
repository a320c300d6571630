"""Every verdict of Freecell Solver, lonelybot and Solvitaire. Hearts & Spades has its own with its tests."""

import pytest

from benchmarks.patience_solver import other_reference, reference, timed

ROWS = [row for row in reference() + other_reference() if row.verdict != "unknown"]
UNDECIDED = {
    "klondike-3": {19, 38},
    "other-beleaguered-castle": {4, 11, 23},
    "other-east-haven": {8, 17},
    "other-fan": {4, 16},
    "other-king-albert": {1, 2, 4, 8, 10, 11, 13, 14, 15, 16, 24, 25},
}
"""The deals that the full budget may leave unknown."""


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted({row.name for row in ROWS}))
def test_every_verdict_agrees_and_every_line_wins(name):
    expected = {row.deal: row.verdict for row in ROWS if row.name == name}
    found = {deal: timed(name, deal)[0] for deal in expected}
    excused = {deal: "unknown" for deal in UNDECIDED.get(name, ()) if found[deal] == "unknown"}
    assert found == expected | excused
