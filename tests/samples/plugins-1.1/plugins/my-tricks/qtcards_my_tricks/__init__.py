"""My Tricks: a short trick game for three. The table, the opponents, hints and the review come with it."""

from collections.abc import Sequence

from qtcards import api
from qtcards.api import Deal, Options, Result, Round, Seed, Text

SEATS, CARDS, ROUNDS = 3, 5, 3


class MyTricksGame(api.TrickGame):
    info = api.Info(
        "my-tricks",
        "My Tricks",
        Text("Take the most tricks in three short rounds."),
        kind="tricks",
        tip=Text("Follow suit if you can. Click a card to play it."),
        options=(api.OPPONENTS,),
        rules=(
            api.Topic(
                Text("Aim"),
                Text("Each trick scores a point. Spades are trumps, and the ace is high."),
                api.parse_cards("AH KH 9S"),
            ),
        ),
    )

    def deal_round(self, seed: Seed, options: Options, earlier: Sequence[Result]) -> Deal:
        cards = seed.shuffled(api.deck([api.ACE, *range(9, 14)]), len(earlier))
        hands = [cards[seat * CARDS : (seat + 1) * CARDS] for seat in range(SEATS)]
        return Deal(hands, pack=cards[SEATS * CARDS :], trump="S", rounds=ROUNDS)

    def score(self, round: Round) -> Sequence[int]:
        return round.taken


@api.hookimpl
def qtcards_games() -> list[MyTricksGame]:
    return [MyTricksGame()]
