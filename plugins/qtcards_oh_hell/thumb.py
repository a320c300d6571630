"""Rules of thumb for imagined bids and plays."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum
from operator import add, mul

from qtcards.api import Card, Round
from qtcards_oh_hell import judgement
from qtcards_oh_hell.judgement import bid_traits, own_traits, row, table_traits


def expected_tricks(round: Round, hand: Sequence[Card]) -> float:
    situation, count, measures = judgement.bid(round, hand)
    correction = fsum(map(mul, row(bid_traits, situation), measures))
    return min(max(count + correction, 0), round.size)


def choose_card(round: Round, hand: Sequence[Card], legal: Sequence[Card]) -> Card:
    own, table, measures = judgement.plays(round, hand, legal)
    weights = list(map(add, row(own_traits, own), row(table_traits, table)))
    worths = [fsum(map(mul, weights, of_card)) for of_card in measures]
    return legal[worths.index(max(worths))]
