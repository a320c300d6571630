"""The rules of Oh Hell."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from qtcards.api import Deal, Options, Result, Round, ScoreLine, Seed, Text, TrickGame, Words, deck
from qtcards_oh_hell import heuristics
from qtcards_oh_hell.about import INFO

SCORINGS: dict[str, Callable[[int, int], int]] = {
    "tricks": lambda bid, taken: 10 + taken if taken == bid else taken,
    "exact": lambda bid, taken: 10 + bid if taken == bid else 0,
    "penalty": lambda bid, taken: 10 + bid if taken == bid else -abs(taken - bid),
    "squares": lambda bid, taken: 10 + bid * bid if taken == bid else 0,
}


def sizes(options: Options) -> list[int]:
    """How many cards each seat gets, round by round. One card must be left to turn up."""
    length = int(options["rounds"])
    most = min(length, 10, 51 // int(options["seats"]))
    first = list(range(1, most + 1) if options.get("rising") else range(most, 0, -1))
    return first + first[-2::-1] if length == 19 else first


class OhHell(TrickGame):
    info = INFO
    scores_by_count = True
    quick_card = staticmethod(heuristics.choose_card)
    estimate = staticmethod(heuristics.expected_tricks)

    def deal_round(self, seed: Seed, options: Options, earlier: Sequence[Result]) -> Deal:
        seats, plan = int(options["seats"]), sizes(options)
        size, cards = plan[len(earlier)], seed.shuffled(deck(), len(earlier))
        hands = [cards[1 + seat * size : 1 + (seat + 1) * size] for seat in range(seats)]
        return Deal(hands, turned=cards[0], pack=cards[1 + seats * size :], rounds=len(plan))

    def legal_bids(self, round: Round) -> Sequence[int]:
        hooked = round.options["hook"] and round.turn == round.dealer
        barred = round.size - sum(filter(None, round.bids)) if hooked else None
        return [bid for bid in range(round.size + 1) if bid != barred]

    def restriction(self, round: Round) -> Words:
        return Text("The dealer may not make the bids add up to {size}", size=round.size)

    def needs(self, round: Round, seat: int) -> range:
        short = (round.bids[seat] or 0) - round.taken[seat]
        return range(short, short + 1)

    def score(self, round: Round) -> Sequence[int]:
        points = SCORINGS[str(round.options.get("scoring", "tricks"))]
        return [points(bid or 0, taken) for bid, taken in zip(round.bids, round.taken, strict=True)]

    def score_lines(self, round: Round) -> Sequence[ScoreLine]:
        made, lost, tricks = [], [], []
        each_trick_scores = round.options.get("scoring", "tricks") == "tricks"
        for seat, points in enumerate(self.score(round)):
            for_tricks = round.taken[seat] if each_trick_scores else 0
            if round.taken[seat] == round.bids[seat]:
                made.append(ScoreLine(seat, Text("Bid made"), points - for_tricks))
            elif not each_trick_scores:
                lost.append(ScoreLine(seat, Text("Bid lost"), points))
            if for_tricks:
                tricks.append(ScoreLine(seat, Text("Tricks"), for_tricks))
        return made + lost + tricks
