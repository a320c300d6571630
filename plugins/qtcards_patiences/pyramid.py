"""The rules and layout of Pyramid."""

from typing import Literal

from qtcards import api
from qtcards.api import Cards, Options, Position, Seed, Stack
from qtcards_patiences.about.pyramid import INFO

PLACES = [(3.5 + 0.92 * (n - row / 2), row / 2) for row in range(7) for n in range(row + 1)]
BONUSES = (50, 35, 20)


class Pyramid(api.Patience):
    """Twenty-eight cards that cover each other, removed in pairs that make thirteen."""

    info = INFO

    def stacks(self, options: Options) -> list[Stack]:
        passes = int(options["passes"])
        return [
            api.Stock(1, 0, 0, redeals=passes - 1 if passes else None),
            api.Waste(1, 1, 0),
            api.Pairs(1, 7, 0),
            *(api.Spot(n + 1, x, y) for n, (x, y) in enumerate(PLACES)),
        ]

    def lay_out(self, seed: Seed, options: Options) -> dict[str, Cards]:
        cards = seed.shuffled(api.deck())
        return {"s1": cards[28:], **{f"p{n + 1}": cards[n : n + 1] for n in range(28)}}

    def score_kind(self, options: Options) -> Literal["high"]:
        return "high"

    def score_of(self, state: Position) -> int:
        cleared = self.outcome(state) and state.redeals < len(BONUSES)
        left = sum(len(pile) for id, pile in state.piles.items() if id != "d1")
        return (BONUSES[state.redeals] if cleared else 0) - left

    def has_grades(self, options: Options) -> bool:
        """With one pass, a simple player hardly ever wins."""
        return options.get("passes") != 1


@api.hookimpl
def qtcards_games() -> list[Pyramid]:
    return [Pyramid()]
