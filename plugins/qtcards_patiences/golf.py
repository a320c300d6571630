"""The rules and layout of Golf."""

from typing import Literal

from qtcards import api
from qtcards.api import Cards, Options, Position, Seed, Stack, Text
from qtcards_patiences.about.golf import INFO

COLUMNS = tuple(f"r{n + 1}" for n in range(7))
BUILDS = {
    "wrap": api.wrapping(api.UP_OR_DOWN),
    "queen": api.UP_OR_DOWN,
    "stop": api.Build(
        lambda card, onto: onto.rank != api.KING and api.UP_OR_DOWN.fits(card, onto),
        Text("{rule}; nothing goes on a king", rule=api.UP_OR_DOWN.rule),
    ),
}


class Golf(api.Patience):
    """Seven columns, played off one rank up or down."""

    info = INFO

    def stacks(self, options: Options) -> list[Stack]:
        return [
            *(api.Reserve(n + 1, n, 0, fan="down") for n in range(7)),
            api.Stock(1, 0, 2.2, to=("d1",)),
            api.Discard(1, 1.25, 2.2, BUILDS[str(options["kings"])], fanned=18),
        ]

    def lay_out(self, seed: Seed, options: Options) -> dict[str, Cards]:
        cards = seed.shuffled(api.deck())
        return {"d1": cards[35:36], "s1": cards[36:], **{id: cards[n:35:7] for n, id in enumerate(COLUMNS)}}

    def score_kind(self, options: Options) -> Literal["low"]:
        return "low"

    def score_of(self, state: Position) -> int:
        return sum(len(state.piles[id]) for id in COLUMNS) or -len(state.piles["s1"])

    def has_grades(self, options: Options) -> bool:
        """Unless kings and aces join, too few deals are easy."""
        return options.get("kings") == "wrap"


@api.hookimpl
def qtcards_games() -> list[Golf]:
    return [Golf()]
