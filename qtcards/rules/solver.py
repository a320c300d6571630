"""What the host asks of a solver, and the answers for a game that brings its own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from qtcards.rules.game import Game
from qtcards.rules.info import Options
from qtcards.rules.moves import PLAYER
from qtcards.rules.text import Text, Words
from qtcards.rules.thinking import Ask, Grade, Solution

Effort: TypeAlias = Literal["par", "hint", "full", "quick", "deal", "glance"]
"""From the longest search to the shortest. A "hint" line is tidy, and holds with clean-up on or off.

A "par" line is a "hint" line that leaves as many moves as it can to clean-up.
"""


class Solver:
    """It passes each question on to the game. A kit that can solve its games has a subclass."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game

    def solve(self, state: Any, effort: Effort = "full") -> Solution:
        return self.game.solve(state)

    def is_of_grade(self, state: Any, grade: Grade) -> bool:
        return self.game.grade(state) == grade

    def follow(self, state: Any, line: Sequence[str]) -> tuple[str, ...]:
        """What is left of a winning line that has been followed to here; nothing if it does not fit."""
        rests = (tuple(line[start:]) for start in reversed(range(len(line))))
        return next((rest for rest in rests if wins(self.game, state, rest)), ())

    def explain(self, state: Any, line: Sequence[str], options: Options) -> Words:
        """The reason for a winning line's first move."""
        return self._advisors_reason(state, line[0], options) or Text("it leads to a win")

    def other_line(self, state: Any, move: str) -> tuple[str, ...]:
        """A winning line that begins with `move`, if one is quickly found and the move has a use in it."""
        solution = self.solve(self.game.play(state, move), "deal")
        return (move, *solution.moves) if solution.verdict == "winnable" else ()

    def fair_plan(self, state: Any, moves: Sequence[str]) -> tuple[str, ...] | None:
        """The best plan that begins with one of `moves`, by what the player has seen.

        It is empty if nothing helps, and None if the solver cannot guess this game's hidden cards.
        """
        return None

    def chance(self, state: Any) -> float | None:
        """Of the deals that the player cannot tell from this one, the share that the solver wins."""
        return None

    def clearly_better_move(self, state: Any, played: Sequence[str]) -> str | None:
        """One that wins far more of those deals than the moves `played` do."""
        return None

    def dead_end(self, state: Any) -> Words | None:
        """What was proved, if moves are left but none can gain anything."""
        return None

    def finishing_line(self, state: Any) -> list[str]:
        """The rest of the game, if it takes no skill."""
        return []

    def describe(self, state: Any) -> str | None:
        """For an author who did not write the solver: which search the game gets, and why."""
        return None

    def _advisors_reason(self, state: Any, move: str, options: Options) -> Words:
        view = self.game.view(state, PLAYER)
        advice = self.game.advise(Ask(view, (move,), purpose="hint", options=options, seed=0))
        return advice.reason if advice.move == move else ""


def wins(game: Game[Any], state: object, line: Sequence[str]) -> bool:
    for move in line:
        if game.outcome(state) or not game.allows(state, move):
            return False
        state = game.play(state, move)
    outcome = game.outcome(state)
    return outcome is not None and outcome.result == "won"
