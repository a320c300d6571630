"""What the bids and the play so far tell one seat about the other hands, found by asking the rules.

It assumes that a card which is illegal beside one other card stays illegal in any larger hand.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from random import Random

from qtcards.players.determinization import Evidence, guessed_deals
from qtcards.rules.cards import Card, Cards
from qtcards.tricks.helpers import ace_high
from qtcards.tricks.round import Round, View, copied, rewound
from qtcards.tricks.rules import TrickRules, place_bid, place_card

_ODD_PLAY = 0.5
"""The cost of holding a card that `quick_card` would have played rather than the one that fell."""
_ODD_PLAY_UNBID = 0.15
"""It is less where no bid tells what the seat is after."""
_ODD_POINT = 0.12
"""More for each point at stake: hardly anyone misses a chance to shed a card that costs many."""


def possible_cards(rules: TrickRules, view: View) -> list[set[Card]]:
    """By seat, the unseen cards that it may hold: none that would have made a play illegal."""
    round = view.round
    possible = [set(view.unseen) for _ in range(round.seats)]
    if view.hand:  # Or else it has yet to look.
        possible[view.seat].clear()
    for then, played, kept, legal in _alternatives(rules, view):
        if played not in legal:
            possible[then.turn].discard(kept)
    for seat, cards in enumerate(possible):
        if seat != (view.seat + round.pass_to) % round.seats:
            cards.difference_update(view.passed)
    return possible


def guesses(rules: TrickRules, view: View, chance: Random) -> Iterator[list[list[Card]]]:
    """Everyone's cards, by seat and from low to high, without end. They favour hands that fit the play."""
    round = view.round
    sizes = [round.size - len(_played_by(round, seat)) for seat in range(round.seats)]
    if view.hand:
        sizes[view.seat] = 0
    if len(view.hand) > round.size:  # In an exchange, the partner has yet to get its cards back.
        sizes[view.seat - round.pass_to] -= round.passes
    in_hands = sum(sizes)
    in_pack = dict.fromkeys(set(view.unseen) - set(view.passed), 0.0)
    bid_cost = _bid_cost(rules, view)
    evidence = Evidence(
        view.unseen,
        sizes=[*sizes, len(view.unseen) - in_hands],
        card_costs=[*_card_costs(rules, view), in_pack],
        hand_cost=bid_cost or (lambda seat, hand: 0.0),
    )
    # Judging a bid is slow, so where bids count there are half as many swaps.
    swaps = math.ceil(in_hands / 2) if bid_cost else in_hands
    for *hands, _pack in guessed_deals(evidence, swaps, chance):
        hands[view.seat] += view.hand
        yield [sorted(hand, key=ace_high) for hand in hands]


def _alternatives(rules: TrickRules, view: View) -> Iterator[tuple[Round, Card, Card, Cards]]:
    """Each card that another seat played, with each unseen card that it may have kept back.

    Yields the round as it stood, the two cards, and those of them that a hand of just these may play.
    """
    round = rewound(view.round)
    for seat, played in view.round.plays():
        if seat != view.seat:
            rank = ace_high(played)
            for kept in view.unseen:
                pair = (kept, played) if ace_high(kept) < rank else (played, kept)
                yield round, played, kept, tuple(rules.legal_cards(round, pair))
        place_card(rules, round, played)


def _card_costs(rules: TrickRules, view: View) -> list[dict[Card, float]]:
    """By seat, each card that it may hold, and how much its play so far speaks against that."""
    costs = [dict.fromkeys(cards, 0.0) for cards in possible_cards(rules, view)]
    odd_play = _ODD_PLAY_UNBID if None in view.round.bids else _ODD_PLAY
    for round, played, kept, legal in _alternatives(rules, view):
        if not round.trick or len(legal) < 2 or kept not in costs[round.turn]:
            continue
        # Which suit to lead or to throw away depends on the whole hand, so only following suit tells much.
        cost = odd_play if played.suit == kept.suit == round.trick[0].suit else 0.0
        points_kept = abs(rules.card_points(round, kept)) - abs(rules.card_points(round, played))
        cost += _ODD_POINT * max(0, points_kept)
        if cost and rules.quick_card(round, legal, legal) == kept:
            costs[round.turn][kept] += cost
    return costs


def _bid_cost(rules: TrickRules, view: View) -> Callable[[int, list[Card]], float] | None:
    """How much a seat's bid speaks against the cards guessed for it. None if the game has no `estimate`."""
    round = view.round
    asked = _before_bids(round)
    any_hand = view.hand or view.unseen[: round.size]
    if rules.estimate(asked[(round.dealer + 1) % round.seats], any_hand) is None:
        return None
    bids = {seat: bid for seat, bid in enumerate(round.bids) if seat != view.seat and not round.blind[seat]}
    played = {seat: _played_by(round, seat) for seat in bids}
    variance = 0.8 + 0.25 * round.size

    def cost(seat: int, hand: list[Card]) -> float:
        if (bid := bids.get(seat)) is None:
            return 0.0
        error = (rules.estimate(asked[seat], played[seat] + hand) or 0) - bid
        # The tails are heavy, so that an odd bid does not rule out the true hand.
        return 3 * math.log(1 + error * error / variance)

    return cost


def _before_bids(round: Round) -> dict[int, Round]:
    """By seat, the round as it stood when that seat was to bid. It ends with the first that has not."""
    then = rewound(round)
    then.bids = [None] * round.seats
    then.turn = (round.dealer + 1) % round.seats
    found: dict[int, Round] = {}
    while then.turn not in found:
        found[then.turn] = copied(then)
        if (bid := round.bids[then.turn]) is not None:
            place_bid(then, bid)
    return found


def _played_by(round: Round, seat: int) -> list[Card]:
    return [card for who, card in round.plays() if who == seat]
