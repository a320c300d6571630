from qtcards import api
from qtcards.api import Text

COLUMNS = tuple(f"c{n}" for n in range(1, 8))


class Easthaven(api.FullRows):
    info = api.Info(
        "easthaven",
        "Easthaven",
        Text("Build down in alternate colours; the stock deals to every column."),
        rules=(api.Topic(Text("Aim"), Text("Build up the ace piles in suit."), api.parse_cards("AH 2H 3H")),),
        options=(api.Option("kings", Text("Only kings fill a gap"), False, at_start=True),),
    )

    def stacks(self, options):
        yield api.Stock(1, x=0, y=0, to=COLUMNS)
        for n, suit in enumerate(api.SUITS):
            yield api.Foundation(n + 1, x=3 + n, y=0, suit=suit)
        for n in range(7):
            yield api.Column(n + 1, n, 1, api.ALTERNATE_COLOURS, face_down=2, kings_only=options["kings"])

    def lay_out(self, seed, options):
        cards = seed.shuffled(api.deck())
        return {"s1": cards[21:], **{id: cards[n:21:7] for n, id in enumerate(COLUMNS)}}

    def score_of(self, state):
        return sum(len(state.piles[f"f{n}"]) for n in range(1, 5))


@api.hookimpl
def qtcards_games():
    return [Easthaven()]
