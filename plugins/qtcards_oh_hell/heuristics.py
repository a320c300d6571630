"""Quick bids and cards for play-outs, from the fitted weights."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum
from operator import add, mul

from qtcards.api import Card, Round
from qtcards_oh_hell import features
from qtcards_oh_hell.features import bid_traits, own_traits, row, table_traits


def expected_tricks(round: Round, hand: Sequence[Card]) -> float:
    situation, count, of_hand = features.bid(round, hand)
    correction = fsum(map(mul, row(bid_traits, situation), of_hand))
    return min(max(count + correction, 0), round.size)


def choose_card(round: Round, hand: Sequence[Card], legal: Sequence[Card]) -> Card:
    own, table, of_cards = features.plays(round, hand, legal)
    weights = list(map(add, row(own_traits, own), row(table_traits, table)))
    scores = [fsum(map(mul, weights, of_card)) for of_card in of_cards]
    return legal[scores.index(max(scores))]
