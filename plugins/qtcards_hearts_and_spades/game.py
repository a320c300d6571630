"""The rules, joined with the solver and the board format. Both load on first use, for a quick start."""

from qtcards.api import Advice, Ask, Grade, Options, Position, Seed, Solution
from qtcards_hearts_and_spades.about import INFO
from qtcards_hearts_and_spades.rules import Rules


class HeartsAndSpades(Rules):
    info = INFO

    def solve(self, state: Position) -> Solution:
        from qtcards_hearts_and_spades.coach import solve

        return solve(state)

    def grade(self, state: Position) -> Grade | None:
        from qtcards_hearts_and_spades.coach import grade

        return grade(state) if self.has_solver else None

    def advise(self, ask: Ask) -> Advice:
        from qtcards_hearts_and_spades.coach import advise

        return advise(ask.view) if self.has_solver else super().advise(ask)

    def write_board(self, state: Position) -> str:
        from qtcards_hearts_and_spades.board import write_board

        return write_board(state)

    def read_board(self, text: str, options: Options) -> Position:
        from qtcards_hearts_and_spades.board import read_board

        return read_board(text, like=self.deal(Seed(1), options))
