"""The rules of partnership Spades."""

from __future__ import annotations

from collections.abc import Sequence

from qtcards.api import Card, Deal, Options, Result, Round, Seed, Text, TrickGame, Words, deck, playable
from qtcards_trick_games.spades import heuristics
from qtcards_trick_games.spades.about import INFO

NIL, BAGS_PENALTY, BEHIND_FOR_BLIND = 100, 100, 100
_NIL_RISK = 30
"""Real rivals break more nils than those of a play-out do. Self-play gave the number."""


def overtricks(record: Round | Result, side: int) -> int:
    """Negative for a side that falls short. The tricks of a failed nil count for its side."""
    return sum(record.taken[side::2]) - sum(filter(None, record.bids[side::2]))


def bags_held(round: Round, side: int) -> int:
    return sum([max(0, overtricks(result, side)) for result in round.earlier]) % 10


class Spades(TrickGame):
    info = INFO
    zero_bid = Text("Nil")
    quick_card = staticmethod(heuristics.choose_card)
    estimate = staticmethod(heuristics.likely_bid)

    def deal_round(self, seed: Seed, options: Options, earlier: Sequence[Result]) -> Deal:
        cards = seed.shuffled(deck(), len(earlier))
        return Deal([cards[seat::4] for seat in range(4)], trump="S", sides=2)

    def legal_bids(self, round: Round) -> Sequence[int]:
        return range(14 - (round.bids[round.turn - 2] or 0))

    def blind_bid(self, round: Round, seat: int) -> int | None:
        behind = sum(result.points[1 - seat % 2] - result.points[seat % 2] for result in round.earlier)
        return 0 if round.options["blind"] and behind >= BEHIND_FOR_BLIND else None

    def needs(self, round: Round, seat: int) -> range:
        if round.bids[seat] == 0:
            return range(-round.taken[seat], 1 - round.taken[seat])
        return super().needs(round, seat)

    def legal_cards(self, round: Round, hand: Sequence[Card]) -> Sequence[Card]:
        if round.trick or len(round.unplayed["S"]) < 13:
            return playable(hand, round.trick)
        return [card for card in hand if card.suit != "S"] or hand

    def restriction(self, round: Round) -> Words:
        if None in round.bids:
            return Text("A side may not bid more than 13")
        return Text("No spade may be led before one has fallen")

    def score(self, round: Round) -> Sequence[int]:
        points = [0, 0]
        for side in (0, 1):
            bid, bags = sum(filter(None, round.bids[side::2])), overtricks(round, side)
            points[side] = 10 * bid + bags if bags >= 0 else -10 * bid
            points[side] -= BAGS_PENALTY * ((bags_held(round, side) + max(0, bags)) // 10)
            for seat in (side, side + 2):
                if round.bids[seat] == 0:
                    stake = 2 * NIL if round.blind[seat] else NIL
                    points[side] += -stake if round.taken[seat] else stake
        return points

    def outlook(self, round: Round) -> Sequence[float]:
        points = self.score(round)
        return [points[side] - _NIL_RISK * round.bids[side::2].count(0) for side in (0, 1)]

    def match_over(self, round: Round, totals: Sequence[int]) -> bool:
        return max(map(abs, totals)) >= int(round.options["target"]) and totals[0] != totals[1]
