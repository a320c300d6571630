"""The rules and layout of Canfield."""

from qtcards import api
from qtcards.api import Cards, Options, Seed, Stack
from qtcards_patiences.about.canfield import INFO

COLUMNS = ("c1", "c2", "c3", "c4")
BUILD = api.wrapping(api.ALTERNATE_COLOURS)


class Canfield(api.Patience):
    """Four columns that a reserve refills, and foundations from whatever rank is dealt."""

    info = INFO

    def stacks(self, options: Options) -> list[Stack]:
        draw = int(options["draw"])
        return [
            api.Stock(1, 0, 0, draw=draw, redeals=None),
            api.Waste(1, 1, 0, fanned=draw),
            *(api.Foundation(n + 1, 3 + n, 0, base_rank=None) for n in range(4)),
            api.Reserve(1, 1, 1.3, fills=COLUMNS),
            *(api.Column(n + 1, 3 + n, 1, BUILD) for n in range(4)),
        ]

    def lay_out(self, seed: Seed, options: Options) -> dict[str, Cards]:
        cards = seed.shuffled(api.deck())
        columns = {id: cards[14 + n : 15 + n] for n, id in enumerate(COLUMNS)}
        return {"r1": cards[:13], "f1": cards[13:14], **columns, "s1": cards[18:]}

    def has_grades(self, options: Options) -> bool:
        """Too few deals lie between easy and hard."""
        return False


@api.hookimpl
def qtcards_games() -> list[Canfield]:
    return [Canfield()]
