"""My Game: an open patience with eight columns and a few cells. The solver and the coach come with it."""

from qtcards import api
from qtcards.api import Cards, Options, Seed, Stack, Text

CELLS = {3: Text("Three"), 2: Text("Two"), 1: Text("One")}


class MyGameGame(api.Patience):
    info = api.Info(
        "my-game",
        "My Game",
        Text("Build down in any suit, with a few cells to help."),
        tip=Text("Put a card on any card of the next higher rank. Aces go to the top right."),
        options=(api.Option("cells", Text("Cells"), 2, CELLS, at_start=True, level=True),),
        rules=(
            api.Topic(
                Text("Aim"),
                Text("Build the four ace piles up in suit, from ace to king."),
                api.parse_cards("AH 2H 3H"),
            ),
            api.Topic(
                Text("Moves"),
                Text("Columns are built down in any suit, and such a run moves as one. A cell holds one card."),
                api.parse_cards("9C 8C 7D"),
            ),
        ),
    )

    def stacks(self, options: Options) -> list[Stack]:
        return [
            *(api.Cell(n + 1, x=n, y=0) for n in range(int(options["cells"]))),
            *(api.Foundation(n + 1, x=4 + n, y=0, suit=suit) for n, suit in enumerate("HCDS")),
            *(api.Column(n + 1, x=n, y=1, build=api.ANY_SUIT) for n in range(8)),
        ]

    def lay_out(self, seed: Seed, options: Options) -> dict[str, Cards]:
        cards = seed.shuffled(api.deck())
        return {f"c{n + 1}": cards[n::8] for n in range(8)}


@api.hookimpl
def qtcards_games() -> list[MyGameGame]:
    return [MyGameGame()]
