"""The rules and layout of Klondike."""

from typing import Literal

from qtcards import api
from qtcards.api import Cards, Options, Position, Seed, Stack
from qtcards_klondike.about import INFO

STOCK, WASTE = "s1", "t1"
FOUNDATIONS = {"H": "f1", "C": "f2", "D": "f3", "S": "f4"}


class Klondike(api.Patience):
    """Seven columns in alternate colours, and a stock that is turned by ones or threes."""

    info = INFO

    def stacks(self, options: Options) -> list[Stack]:
        draw, passes = int(options["draw"]), int(options["passes"])
        return [
            api.Stock(1, 0, 0, draw=draw, redeals=passes - 1 if passes else None),
            api.Waste(1, 1, 0, fanned=draw),
            *(api.Foundation(n + 1, 3 + n, 0, suit, gives_back=True) for n, suit in enumerate(FOUNDATIONS)),
            *(api.Column(n + 1, n, 1, api.ALTERNATE_COLOURS, kings_only=True, face_down=n) for n in range(7)),
        ]

    def lay_out(self, seed: Seed, options: Options) -> dict[str, Cards]:
        cards = iter(seed.shuffled(api.deck()))
        columns = {f"c{size}": tuple(next(cards) for _ in range(size)) for size in range(1, 8)}
        return {**columns, STOCK: tuple(cards)}

    def points_for(self, before: Position, after: Position, source: Stack, target: Stack) -> int:
        if source is target and not before.piles[source.id]:
            points = -100 if before.options["draw"] == 1 else -20
        elif isinstance(source, api.Foundation):
            points = -15
        else:
            points = 10 if isinstance(target, api.Foundation) else 5 * (source.id == WASTE)
            points += 5 * (source is not target and after.face_down[source.id] < before.face_down[source.id])
        return max(points, -before.earned)

    def score_kind(self, options: Options) -> Literal["high", "balance"]:
        return "balance" if options.get("scoring") == "vegas" else "high"

    def score_of(self, state: Position) -> int | None:
        cards = sum(map(len, state.piles.values()))
        vegas = 5 * sum(len(state.piles.get(id, ())) for id in FOUNDATIONS.values()) - cards
        return {"standard": state.earned, "vegas": vegas}.get(str(state.options.get("scoring")))

    def has_grades(self, options: Options) -> bool:
        """With fewer passes, too few deals lie between easy and hard."""
        return not options.get("passes") or (options.get("draw"), options["passes"]) == (1, 3)
