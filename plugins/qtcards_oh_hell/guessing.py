"""Guesses at the hidden hands that fit what one seat has seen and heard."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator

from qtcards.api import deck
from qtcards_oh_hell.round import Trick, View
from qtcards_oh_hell.thumb import Play, encode, worth

_WARM_UP, _SWAPS_BETWEEN_GUESSES = 400, 30


def guesses(view: View, chance: random.Random) -> Iterator[list[list[Play]]]:
    """Everyone's cards, by seat, without end.

    A Metropolis walk swaps unseen cards. It never gives a seat a suit that it has failed to follow, and
    favours hands whose worth is near the bid that was made on them.
    """
    round, shares = view.round, worth(view.round.seats, view.round.size)
    played, voids = _evidence(view)
    seen = {encode(card, round.trump) for card in (round.turned, *view.hand)}.union(*played)
    unseen = [play for card in deck() if (play := encode(card, round.trump)) not in seen]
    others = [seat for seat in range(round.seats) if seat != view.seat]
    holders = [seat for seat in others for _ in range(round.size - len(played[seat]))]
    in_hands, pack = len(holders), round.seats
    holders += [pack] * (len(unseen) - in_hands)
    voids.append(set())
    chance.shuffle(unseen)
    cards = _fitted(unseen, [voids[holder] for holder in holders])

    # How far each hand's worth lies above its bid, and how much that counts against it.
    excess = [sum(shares[play] for play in played[s]) - (round.bid(s) or 0) for s in range(pack)] + [0.0]
    for holder, card in zip(holders, cards, strict=True):
        excess[holder] += shares[card]
    variance = 0.04 + 0.05 * round.size
    weight = [0.0 if round.bid(seat) is None else 0.5 / variance for seat in range(pack)] + [0.0]

    swaps = _WARM_UP
    while True:
        for _ in range(swaps if in_hands else 0):
            i, j = int(chance.random() * in_hands), int(chance.random() * len(cards))
            a, b = holders[i], holders[j]
            if a == b or cards[j][0] in voids[a] or cards[i][0] in voids[b]:
                continue
            gain = shares[cards[j]] - shares[cards[i]]
            misfit = gain * (weight[a] * (gain + 2 * excess[a]) + weight[b] * (gain - 2 * excess[b]))
            if misfit <= 0 or chance.random() < math.exp(-misfit):
                cards[i], cards[j] = cards[j], cards[i]
                excess[a] += gain
                excess[b] -= gain
        hands: list[list[Play]] = [[] for _ in range(round.seats)]
        hands[view.seat] = [encode(card, round.trump) for card in view.hand]
        for holder, card in zip(holders[:in_hands], cards, strict=False):
            hands[holder].append(card)
        yield hands
        swaps = _SWAPS_BETWEEN_GUESSES


def _evidence(view: View) -> tuple[list[list[Play]], list[set[int]]]:
    """By seat: the cards played, and the suits not followed."""
    round = view.round
    played: list[list[Play]] = [[] for _ in range(round.seats)]
    voids: list[set[int]] = [set() for _ in range(round.seats)]
    for trick in (*round.tricks, Trick(round.leader, round.lying)):
        for seat, card in round.by_seat(trick).items():
            played[seat].append(encode(card, round.trump))
            if card.suit != trick.cards[0].suit:
                voids[seat].add(encode(trick.cards[0], round.trump)[0])
    return played, voids


def _fitted(cards: list[Play], barred: list[set[int]]) -> list[Play]:
    """`cards` in an order that keeps each place free of its barred suits. The true deal is one such."""
    place_of: dict[Play, int] = {}

    def fill(place: int, tried: set[Play]) -> bool:
        for card in sorted(cards, key=lambda card: card in place_of):
            if card[0] not in barred[place] and card not in tried:
                tried.add(card)
                if card not in place_of or fill(place_of[card], tried):
                    place_of[card] = place
                    return True
        return False

    for place in range(len(barred)):
        fill(place, set())
    return sorted(cards, key=place_of.__getitem__)
