"""The rules and layout of Black Hole."""

from qtcards import api
from qtcards.api import Card, Cards, Options, Seed, Stack
from qtcards_patiences.about.black_hole import INFO

HOLE = Card(api.ACE, "S")
# Where each fan starts, in steps of one fan: a row above the hole, two rows beside it, and one below.
ROWS = ((0, 1, 2, 3, 4), (0, 1, 3, 4), (0, 1, 3, 4), (0.5, 1.5, 2.5, 3.5))


class BlackHole(api.Patience):
    """Seventeen fans, played off one rank up or down, round the corner."""

    info = INFO

    def stacks(self, options: Options) -> list[Stack]:
        places = [(1.8 * step, y) for y, row in enumerate(ROWS) for step in row]
        return [
            *(api.Reserve(n + 1, x, y, fan="right") for n, (x, y) in enumerate(places)),
            api.Discard(1, 3.9, 1.5, api.wrapping(api.UP_OR_DOWN)),
        ]

    def lay_out(self, seed: Seed, options: Options) -> dict[str, Cards]:
        cards = seed.shuffled(card for card in api.deck() if card != HOLE)
        return {"d1": (HOLE,), **{f"r{n + 1}": cards[n::17] for n in range(17)}}

    def has_grades(self, options: Options) -> bool:
        """A simple player hardly ever wins."""
        return False


@api.hookimpl
def qtcards_games() -> list[BlackHole]:
    return [BlackHole()]
