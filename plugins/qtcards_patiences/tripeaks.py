"""The rules and layout of TriPeaks."""

from typing import Literal

from qtcards import api
from qtcards.api import Cards, Options, Position, Seed, Stack, Table
from qtcards_patiences.about.tripeaks import INFO, with_run

ROWS = ((1.5, 4.5, 7.5), (1, 2, 4, 5, 7, 8), [0.5 + n for n in range(9)], range(10))
PEAKS = ("p1", "p2", "p3")


class TriPeaks(api.Patience):
    """Three peaks of cards that cover each other, played off one rank up or down."""

    info = INFO

    def stacks(self, options: Options) -> list[Stack]:
        places = [(x, y) for y, row in enumerate(ROWS) for x in row]
        hidden = 0 if options["open"] else 3
        return [
            *(api.Spot(n + 1, x, y / 2, face_down=y < hidden) for n, (x, y) in enumerate(places)),
            api.Stock(1, 3.75, 2.8, to=("d1",)),
            api.Discard(1, 5.25, 2.8, api.wrapping(api.UP_OR_DOWN)),
        ]

    def lay_out(self, seed: Seed, options: Options) -> dict[str, Cards]:
        cards = seed.shuffled(api.deck())
        return {"d1": cards[28:29], "s1": cards[29:], **{f"p{n + 1}": cards[n : n + 1] for n in range(28)}}

    def points_for(self, before: Position, after: Position, source: Stack, target: Stack) -> int:
        if source is target:
            return -5
        bonus = 15 if any(after.piles[id] for id in PEAKS) else 30
        return after.in_a_row + bonus * (source.id in PEAKS)

    def table(self, state: Position) -> Table:
        table = super().table(state)
        return table if self.outcome(state) else with_run(table, state)

    def score_kind(self, options: Options) -> Literal["high"]:
        return "high"

    def score_of(self, state: Position) -> int:
        return state.earned


@api.hookimpl
def qtcards_games() -> list[TriPeaks]:
    return [TriPeaks()]
