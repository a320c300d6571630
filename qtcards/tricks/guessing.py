"""Guesses at the hidden hands that fit what one seat has seen and heard."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from random import Random

from qtcards.rules.cards import Card
from qtcards.tricks.helpers import ace_high
from qtcards.tricks.inference import alternatives, possible_cards
from qtcards.tricks.round import Round, View, copied, rewound
from qtcards.tricks.rules import TrickRules, place_bid

_WARM_UP = 6
"""The first guess takes as many swaps as this many later ones."""
_ODD_PLAY, _ODD_PLAY_UNBID = 0.5, 0.15
"""What it counts against a card that `quick_card` would have played it rather than the one that fell.

It is less where no bid tells what the seat is after.
"""
_ODD_POINT = 0.12
"""More for each point at stake: hardly anyone misses a chance to shed a card that costs many."""


def guesses(rules: TrickRules, view: View, chance: Random) -> Iterator[list[list[Card]]]:
    """Everyone's cards, by seat and from low to high, without end.

    A Metropolis walk swaps unseen cards. It gives no seat a card that it cannot hold, and favours
    hands that explain the seat's bid and play.
    """
    round, pack = view.round, view.round.seats
    played = [[card for who, card in round.plays() if who == seat] for seat in range(pack)]
    others = [seat for seat in range(pack) if seat != view.seat]
    holders = [seat for seat in others for _ in range(round.size - len(played[seat]))]
    in_hands = len(holders)
    holders += [pack] * (len(view.unseen) - in_hands)
    costs = [*_costs(rules, view), dict.fromkeys(set(view.unseen) - set(view.passed), 0.0)]
    cards = _fitted(chance.sample(view.unseen, len(view.unseen)), [costs[holder] for holder in holders])
    if cards is None:  # Somebody has revoked, or the rules are of a kind that misleads the inference.
        cards, costs = list(view.unseen), [dict.fromkeys(view.unseen, 0.0)] * (pack + 1)
    spans = [slice(holders.index(s), holders.index(s) + holders.count(s)) if s in holders else slice(0)
             for s in range(pack)]  # fmt: skip

    asked, spread = _before_bids(round), 0.8 + 0.25 * round.size
    telling = rules.estimate(asked[(round.dealer + 1) % round.seats], view.hand) is not None
    bids = [bid if telling and not round.blind[seat] else None for seat, bid in enumerate(round.bids)]
    bids.append(None)

    def misfit(seat: int) -> float:
        """Heavy-tailed, so that an odd bid does not rule out the true hand."""
        if (bid := bids[seat]) is None:
            return 0.0
        error = (rules.estimate(asked[seat], played[seat] + cards[spans[seat]]) or 0) - bid
        return 3 * math.log(1 + error * error / spread)

    misfits = [misfit(seat) if seat != view.seat else 0.0 for seat in range(pack + 1)]
    between = in_hands if not telling else (in_hands + 1) // 2
    swaps, random, own = _WARM_UP * between, chance.random, sorted(view.hand, key=ace_high)
    while True:
        for _ in range(swaps):
            i, j = int(random() * in_hands), int(random() * len(cards))
            a, b, first, second = holders[i], holders[j], cards[i], cards[j]
            if a == b or second not in costs[a] or first not in costs[b]:
                continue
            cards[i], cards[j] = second, first
            for_a, for_b = misfit(a), misfit(b)
            worse = costs[a][second] + costs[b][first] - costs[a][first] - costs[b][second]
            worse += for_a + for_b - misfits[a] - misfits[b]
            if worse <= 0 or random() < math.exp(-worse):
                misfits[a], misfits[b] = for_a, for_b
            else:
                cards[i], cards[j] = first, second
        yield [own if seat == view.seat else sorted(cards[spans[seat]], key=ace_high) for seat in range(pack)]
        swaps = between


def _before_bids(round: Round) -> dict[int, Round]:
    """By seat, the round as it stood when that seat was to bid. It ends with the first that has not."""
    then, found = rewound(round), {}
    then.bids, then.turn = [None] * round.seats, (round.dealer + 1) % round.seats
    while then.turn not in found:
        found[then.turn] = copied(then)
        if (bid := round.bids[then.turn]) is not None:
            place_bid(then, bid)
    return found


def _costs(rules: TrickRules, view: View) -> list[dict[Card, float]]:
    """By seat, each card that it may hold, and how much its play so far speaks against that."""
    costs = [dict.fromkeys(cards, 0.0) for cards in possible_cards(rules, view)]
    odd = _ODD_PLAY_UNBID if None in view.round.bids else _ODD_PLAY
    for round, played, kept, legal in alternatives(rules, view):
        if round.trick and len(legal) == 2 and kept in costs[round.turn]:
            # Which suit to lead or to throw away depends on the whole hand, so those cards tell little.
            cost = odd * (played.suit == kept.suit == round.trick[0].suit)
            cost += _ODD_POINT * max(
                0, abs(rules.card_points(round, kept)) - abs(rules.card_points(round, played))
            )
            if cost and rules.quick_card(round, legal, legal) == kept != played:
                costs[round.turn][kept] += cost
    return costs


def _fitted(cards: list[Card], allowed: Sequence[dict[Card, float]]) -> list[Card] | None:
    """`cards` in an order that gives each place a card that it allows, if there is one."""
    place_of: dict[Card, int] = {}

    def fill(place: int, tried: set[Card]) -> bool:
        for card in sorted(cards, key=place_of.__contains__):
            if card in allowed[place] and card not in tried:
                tried.add(card)
                if card not in place_of or fill(place_of[card], tried):
                    place_of[card] = place
                    return True
        return False

    fits = all(fill(place, set()) for place in range(len(allowed)))
    return sorted(cards, key=place_of.__getitem__) if fits else None
