"""What the host asks about a patience. Answers are the same on every machine: budgets count positions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

from qtcards.patience import lines
from qtcards.patience.dead_ends import dead_end as dead_end
from qtcards.patience.game import Patience
from qtcards.patience.position import Position
from qtcards.patience.reasons import reason
from qtcards.patience.solver.comparing import disagreement as disagreement
from qtcards.patience.solver.portfolio import find, find_with_clean_up
from qtcards.patience.tableau import overrides
from qtcards.rules.cards import Seed
from qtcards.rules.moves import PLAYER
from qtcards.rules.text import Words
from qtcards.rules.thinking import Ask, Grade, Solution

Effort: TypeAlias = Literal["hint", "full", "quick", "deal", "glance"]

BUDGETS: dict[Effort, int] = {
    "hint": 650_000,
    "full": 650_000,
    "quick": 150_000,
    "deal": 8_000,
    "glance": 2_000,
}
_SAMPLE_DEALS, _SAMPLE_WINS = 45, 36


def solve(game: Patience, state: Position, effort: Effort = "full") -> Solution:
    """By the game's own solver, or else the general one.

    A "hint" line is tidy whoever found it, and holds whether automatic clean-up is on or off.
    """
    if game.has_solver:
        solution = game.solve(state)
        hinting = effort == "hint" and solution.verdict == "winnable"
        line = lines.won(game, state, solution.moves) if hinting else None
    else:
        verdict, line, _ = find(game, state, BUDGETS[effort])
        solution = Solution(verdict)
    if line is None:
        return solution
    moves = line.moves if effort in ("deal", "glance") else lines.tidy(game, line)
    if effort == "hint":
        cleaned = lines.with_clean_up(game, state, moves)
        moves = cleaned or find_with_clean_up(game, state, BUDGETS["quick"]) or moves
    return Solution("winnable", tuple(moves))


def effort_for_candidate(tried: int) -> Effort:
    """Where wins are rare, a glance at many deals finds one sooner than a long look at a few."""
    return "glance" if tried else "deal"


def follow(game: Patience, state: Position, line: Sequence[str]) -> tuple[str, ...] | None:
    """What is left of a winning line that has been followed to here; None if it does not fit."""
    rest = lines.follow(game, state, line)
    return None if rest is None else tuple(rest)


def explain(game: Patience, state: Position, line: Sequence[str]) -> Words:
    """The reason for the line's first move. A game with a solver and hints of its own has the first word."""
    if game.has_solver and overrides(game, "advise"):
        ask = Ask(game.view(state, PLAYER), (line[0],), purpose="hint", options=state.options, seed=0)
        advice = game.advise(ask)
        if advice.move == line[0] and advice.reason:
            return advice.reason
    return reason(game, state, line)


def grade(game: Patience, state: Position) -> Grade | None:
    """None unless a win is found quickly. The general grades cut the game's own quick wins into thirds."""
    if game.has_solver and overrides(game, "grade"):
        return game.grade(state)
    verdict, _, spent = find(game, state, BUDGETS["deal"])
    if verdict != "winnable":
        return None
    easy, medium = _thirds(game, tuple(state.options.items()))
    return "easy" if spent <= easy else "medium" if spent <= medium else "hard"


@lru_cache(maxsize=32)
def _thirds(game: Patience, options: tuple[tuple[str, bool | int | str], ...]) -> tuple[int, int]:
    efforts = []
    for number in range(1, _SAMPLE_DEALS + 1):
        verdict, _, spent = find(game, game.deal(Seed(number), dict(options)), BUDGETS["deal"])
        efforts += [spent] * (verdict == "winnable")
        if len(efforts) == _SAMPLE_WINS:
            break
    if len(efforts) < 3:
        return BUDGETS["deal"] // 2, BUDGETS["deal"] * 3 // 4
    efforts.sort()
    return efforts[len(efforts) // 3 - 1], efforts[2 * len(efforts) // 3 - 1]
