"""Guesses where the hidden cards lie, by a Metropolis walk that swaps two of them at a time.

A *holder* is a hand or a pile of hidden cards. A *cost* says how much the evidence speaks against something:
a deal is guessed in proportion to e to the power of minus its costs.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from math import exp
from random import Random
from typing import NamedTuple

from qtcards.rules.cards import Card, Cards

_WARM_UP = 6
"""The first guess takes as many swaps as this many later ones."""


class Evidence(NamedTuple):
    """What one seat knows of the hidden cards. The last holder is the pack, which may be empty."""

    unseen: Cards
    sizes: Sequence[int]
    """By holder, how many of the unseen cards it has."""
    card_costs: Sequence[Mapping[Card, float]]
    """By holder, the only cards that it may have, each with its cost."""
    hand_cost: Callable[[int, list[Card]], float]
    """The cost of a holder's cards taken together."""


def guessed_deals(evidence: Evidence, swaps: int, chance: Random) -> Iterator[list[list[Card]]]:
    """Each holder's cards, without end. So many `swaps` are tried from one guess to the next."""
    unseen, sizes, card_costs, hand_cost = evidence
    holders = [holder for holder, size in enumerate(sizes) for _ in range(size)]
    places = [slice(start, end) for start, end in pairwise(accumulate(sizes, initial=0))]
    cards = _matched(chance.sample(unseen, len(unseen)), [card_costs[holder] for holder in holders])
    if cards is None:  # Somebody has cheated, or the rules are of a kind that misleads the inference.
        cards = list(unseen)
        card_costs = [dict.fromkeys(unseen, 0.0) for _ in sizes]
    hand_costs = [hand_cost(holder, cards[place]) for holder, place in enumerate(places)]
    in_hands = len(cards) - sizes[-1]

    def try_swap(i: int, j: int) -> None:
        a, b = holders[i], holders[j]
        first, second = cards[i], cards[j]
        if a == b or second not in card_costs[a] or first not in card_costs[b]:
            return
        cards[i], cards[j] = second, first
        cost_a = hand_cost(a, cards[places[a]])
        cost_b = hand_cost(b, cards[places[b]])
        rise = card_costs[a][second] + card_costs[b][first] - card_costs[a][first] - card_costs[b][second]
        rise += cost_a + cost_b - hand_costs[a] - hand_costs[b]
        if rise <= 0 or chance.random() < exp(-rise):
            hand_costs[a], hand_costs[b] = cost_a, cost_b
        else:
            cards[i], cards[j] = first, second

    tries = _WARM_UP * swaps
    while True:
        for _ in range(tries):
            try_swap(int(chance.random() * in_hands), int(chance.random() * len(cards)))
        yield [cards[place] for place in places]
        tries = swaps


def _matched(cards: list[Card], allowed: Sequence[Container[Card]]) -> list[Card] | None:
    """`cards` in an order that gives each place a card that it allows: a matching by augmenting paths."""
    place_of: dict[Card, int] = {}

    def fill(place: int, tried: set[Card]) -> bool:
        free_first = sorted(cards, key=place_of.__contains__)
        for card in free_first:
            if card in allowed[place] and card not in tried:
                tried.add(card)
                if card not in place_of or fill(place_of[card], tried):
                    place_of[card] = place
                    return True
        return False

    fits = all(fill(place, set()) for place in range(len(allowed)))
    return sorted(cards, key=place_of.__getitem__) if fits else None
