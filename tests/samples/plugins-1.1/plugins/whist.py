from qtcards import api
from qtcards.api import Text


class Whist(api.TrickGame):
    info = api.Info(
        "whist",
        "Whist",
        Text("Each trick above six scores a point, and five points win."),
        kind="tricks",
        options=(api.OPPONENTS,),
    )

    def deal_round(self, seed, options, earlier):
        cards = seed.shuffled(api.deck(), len(earlier))
        trump = "HDSC"[len(earlier) % 4]
        return api.Deal([cards[seat::4] for seat in range(4)], trump=trump, sides=2)

    def score(self, round):
        return [max(0, sum(round.taken[side::2]) - 6) for side in (0, 1)]

    def match_over(self, round, totals):
        return max(totals) >= 5


@api.hookimpl
def qtcards_games():
    return [Whist()]
