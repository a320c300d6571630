"""The rules of Hearts."""

from __future__ import annotations

from collections.abc import Sequence

from qtcards.api import Card, Deal, Options, Result, Round, Seed, Text, TrickGame, Words, deck, playable
from qtcards_trick_games.hearts import heuristics
from qtcards_trick_games.hearts.about import INFO
from qtcards_trick_games.hearts.features import QUEEN_OF_SPADES
from qtcards_trick_games.hearts.heuristics import JACK_OF_DIAMONDS, JACK_POINTS

TWO_OF_CLUBS = Card(2, "C")
LEFT, RIGHT, ACROSS, NOWHERE = 1, 3, 2, 0
ALL_POINTS = 26
PLAY_OUT_MOON = 5
"""Real rivals stop far more moon shots than those of a play-out, so there a moon counts this little."""


def with_moon(round: Round, price: int) -> Sequence[int]:
    """The points by seat. If one has taken all the penalties, each of the others gets `price` instead."""
    penalties = heuristics.penalties(round)
    if ALL_POINTS not in penalties:
        return round.points
    return [
        points - own if own else points + price for points, own in zip(round.points, penalties, strict=True)
    ]


class Hearts(TrickGame):
    info = INFO
    lowest_wins = True
    quick_card = staticmethod(heuristics.choose_card)
    quick_pass = staticmethod(heuristics.passing_order)

    def deal_round(self, seed: Seed, options: Options, earlier: Sequence[Result]) -> Deal:
        cards = seed.shuffled(deck(), len(earlier))
        direction = (LEFT, RIGHT, ACROSS, NOWHERE)[len(earlier) % 4]
        return Deal([cards[seat::4] for seat in range(4)], passes=3, pass_to=direction)

    def first_leader(self, round: Round, hands: Sequence[Sequence[Card]]) -> int:
        return next(seat for seat, hand in enumerate(hands) if TWO_OF_CLUBS in hand)

    def legal_cards(self, round: Round, hand: Sequence[Card]) -> Sequence[Card]:
        if round.trick:
            cards = playable(hand, round.trick)
            return cards if round.tricks else [c for c in cards if self.card_points(round, c) <= 0] or cards
        if TWO_OF_CLUBS in hand:
            return [TWO_OF_CLUBS]
        broken = len(round.unplayed["H"]) < 13 or QUEEN_OF_SPADES.rank not in round.unplayed["S"]
        return hand if broken else [card for card in hand if card.suit != "H"] or hand

    def restriction(self, round: Round) -> Words:
        if round.tricks:
            return Text("No heart may be led before a heart or the queen of spades has fallen")
        return (
            Text("No points may fall on the first trick") if round.trick else Text("The two of clubs leads")
        )

    def card_points(self, round: Round, card: Card) -> int:
        if card.suit == "H":
            return 1
        if card == JACK_OF_DIAMONDS and round.options["jack"]:
            return JACK_POINTS
        return 13 if card == QUEEN_OF_SPADES else 0

    def score(self, round: Round) -> Sequence[int]:
        return with_moon(round, ALL_POINTS)

    def outlook(self, round: Round) -> Sequence[float]:
        return with_moon(round, PLAY_OUT_MOON)

    def match_over(self, round: Round, totals: Sequence[int]) -> bool:
        return max(totals) >= int(round.options["target"])
