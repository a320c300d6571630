"""The rules and layout of Forty Thieves."""

from qtcards import api
from qtcards.api import Cards, Options, Seed, Stack
from qtcards_patiences.about.forty_thieves import INFO


class FortyThieves(api.OneByOne):
    """Two decks in ten open columns, built in suit, with one pass through the stock."""

    info = INFO

    def stacks(self, options: Options) -> list[Stack]:
        build = api.ALTERNATE_COLOURS if options["streets"] else api.IN_SUIT
        return [
            api.Stock(1, 0, 0),
            api.Waste(1, 1, 0, fanned=3),
            *(api.Foundation(n + 1, 2.7 + n, 0) for n in range(8)),
            *(api.Column(n + 1, 0.35 + n, 1, build) for n in range(10)),
        ]

    def lay_out(self, seed: Seed, options: Options) -> dict[str, Cards]:
        cards = seed.shuffled(api.deck(copies=2))
        return {"s1": cards[40:], **{f"c{n + 1}": cards[n:40:10] for n in range(10)}}

    def has_grades(self, options: Options) -> bool:
        """A simple player hardly ever wins."""
        return False


@api.hookimpl
def qtcards_games() -> list[FortyThieves]:
    return [FortyThieves()]
