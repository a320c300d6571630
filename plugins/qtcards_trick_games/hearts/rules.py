"""The rules of Hearts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from qtcards.api import (
    PLAYER,
    Card,
    Deal,
    InputError,
    Options,
    Result,
    Round,
    ScoreLine,
    Seed,
    Text,
    TrickGame,
    Words,
    deck,
    playable,
)
from qtcards_trick_games.hearts import heuristics
from qtcards_trick_games.hearts.about import INFO, SEATS
from qtcards_trick_games.hearts.features import QUEEN_OF_SPADES
from qtcards_trick_games.hearts.heuristics import JACK_OF_DIAMONDS, JACK_POINTS

TWO_OF_CLUBS, THREE_OF_CLUBS, TWO_OF_DIAMONDS = Card(2, "C"), Card(3, "C"), Card(2, "D")
LEFT_OUT = {3: (TWO_OF_DIAMONDS,), 4: (), 5: (TWO_OF_DIAMONDS, TWO_OF_CLUBS)}
"""By the number of seats, the cards that would not go round."""
LEFT, RIGHT, ACROSS, NOWHERE = 1, -1, 2, 0
ALL_POINTS = 26
PLAY_OUT_MOON = 5
"""Real rivals stop far more moon shots than those of a play-out, so a seat's own moon counts this little."""


def moon_points(round: Round) -> tuple[int, int]:
    """For the seat that shot the moon, and for each of the others."""
    return (-ALL_POINTS, 0) if round.options.get("moon") == "subtract" else (0, ALL_POINTS)


def opening_card(round: Round) -> Card:
    return THREE_OF_CLUBS if round.seats == 5 else TWO_OF_CLUBS


class Hearts(TrickGame):
    info = INFO
    lowest_wins = True
    scores_by_count = True
    quick_card = staticmethod(heuristics.choose_card)
    quick_pass = staticmethod(heuristics.passing_order)

    def deal_round(self, seed: Seed, options: Options, earlier: Sequence[Result]) -> Deal:
        seats = int(options.get("seats", 4))
        cards = seed.shuffled([card for card in deck() if card not in LEFT_OUT[seats]], len(earlier))
        directions = (LEFT, RIGHT, ACROSS, NOWHERE) if seats == 4 else (LEFT, RIGHT, NOWHERE)
        direction = directions[len(earlier) % len(directions)]
        return Deal([cards[seat::seats] for seat in range(seats)], passes=3, pass_to=direction % seats)

    def first_leader(self, round: Round, hands: Sequence[Sequence[Card]]) -> int:
        return next(seat for seat, hand in enumerate(hands) if opening_card(round) in hand)

    def legal_cards(self, round: Round, hand: Sequence[Card]) -> Sequence[Card]:
        if round.trick:
            cards = playable(hand, round.trick)
            return cards if round.tricks else [c for c in cards if self.card_points(round, c) <= 0] or cards
        if not round.tricks and opening_card(round) in hand:
            return [opening_card(round)]
        broken = len(round.unplayed["H"]) < 13 or QUEEN_OF_SPADES.rank not in round.unplayed["S"]
        return hand if broken else [card for card in hand if card.suit != "H"] or hand

    def restriction(self, round: Round) -> Words:
        if round.tricks:
            return Text("No heart may be led before a heart or the queen of spades has fallen")
        if round.trick:
            return Text("No points may fall on the first trick")
        return Text("{card} leads", card=opening_card(round))

    def card_points(self, round: Round, card: Card) -> int:
        if card.suit == "H":
            return 1
        if card == JACK_OF_DIAMONDS and round.options["jack"]:
            return JACK_POINTS
        return 13 if card == QUEEN_OF_SPADES else 0

    def score(self, round: Round) -> Sequence[int]:
        penalties = heuristics.penalties(round)
        if ALL_POINTS not in penalties:
            return round.points
        shooter, others = moon_points(round)
        return [
            points - own + shooter if own else points + others
            for points, own in zip(round.points, penalties, strict=True)
        ]

    def score_lines(self, round: Round) -> Sequence[ScoreLine]:
        penalties = heuristics.penalties(round)
        if ALL_POINTS in penalties:
            lines = self._moon_lines(round, penalties.index(ALL_POINTS))
        else:
            lines = self._penalty_lines(round)
        if round.options["jack"]:
            takers = (seat for seat in range(round.seats) if JACK_OF_DIAMONDS in round.won(seat))
            lines += [ScoreLine(seat, Text("Jack of diamonds"), JACK_POINTS) for seat in takers]
        return lines

    def _moon_lines(self, round: Round, shooter: int) -> list[ScoreLine]:
        label, (own, others) = Text("Shooting the moon"), moon_points(round)
        news = Text("{name} shot the moon.", name=self.names[shooter - 1])
        if shooter == PLAYER:
            news = Text("You shot the moon.")
        lines = [ScoreLine(seat, label, others) for seat in range(round.seats) if seat != shooter]
        return [*lines, ScoreLine(shooter, label, own, news=news, counter="moons")]

    def _penalty_lines(self, round: Round) -> list[ScoreLine]:
        hearts, queen = [], []
        for seat in range(round.seats):
            won = round.won(seat)
            if count := sum(card.suit == "H" for card in won):
                hearts.append(ScoreLine(seat, Text("Hearts taken"), count))
            if QUEEN_OF_SPADES in won:
                news = Text("{name} took the queen of spades.", name=self.names[seat - 1])
                if seat == PLAYER:
                    news = Text("You took the queen of spades.")
                queen.append(ScoreLine(seat, Text("Queen of spades"), 13, news=news, counter="queens"))
        return hearts + queen

    def match_target(self, round: Round) -> int:
        return int(round.options["target"])

    def outlook(self, round: Round) -> Sequence[float]:
        doubt = ALL_POINTS - PLAY_OUT_MOON
        pairs = zip(self.score(round), heuristics.penalties(round), strict=True)
        return [points + doubt if taken == ALL_POINTS else points for points, taken in pairs]

    def match_over(self, round: Round, totals: Sequence[int]) -> bool:
        return max(totals) >= int(round.options["target"])

    def bot(self, request: Mapping[str, Any], options: Options, seed: int) -> object:
        """The number of seats decides which cards are in the game, so a request may set that option."""
        seats = request.get("seats", options.get("seats", 4))
        if type(seats) is not int or seats not in SEATS:
            limits = {"field": '"seats"', "low": min(SEATS), "high": max(SEATS)}
            raise InputError(Text("{field} must be a whole number from {low} to {high}", **limits))
        return super().bot(request, {**options, "seats": seats}, seed)
