"""Reading the other hand from its bid and its plays, by Bayes' rule."""

from __future__ import annotations

from math import fsum
from random import Random

from qtcards_micro_whist.ai import bits, model
from qtcards_micro_whist.ai.knowledge import THEM, Knowledge

Belief = list[tuple[int, float]]
"""Hands that the other player may hold, each with its weight."""

HANDS_READ = 200
"""The most hands whose plays are examined; this bounds the work."""


def read_hand(known: Knowledge, chance: Random) -> Belief:
    belief = [(hand, 1.0) for hand in known.their_hands()]
    gone = sum(card for _, card in known.their_plays)
    they_have_bid = len(known.bids) >= (1 if known.opener == THEM else 2)
    if they_have_bid:
        opening_bid, bid = (None, known.bids[0]) if known.opener == THEM else known.bids
        belief = [(hand, model.bid_odds(hand | gone, known.pack, opening_bid)[bid]) for hand, _ in belief]
    if known.their_plays:
        belief = thinned(belief, HANDS_READ, chance)
    for stage, card in known.their_plays:
        reweighed = []
        for hand, weight in belief:
            cards = bits.playable(hand | gone, stage.led)
            # Only after a proven revoke can the card have been illegal; then it tells nothing.
            odds = model.card_odds(stage, hand | gone)[cards.index(card)] if card in cards else 1.0
            reweighed.append((hand, weight * odds))
        belief = reweighed
        gone ^= card
    return belief


def thinned(belief: Belief, count: int, chance: Random) -> Belief:
    """At most `count` hands that stand for all: the likely ones, and an even sample of the rest."""
    if len(belief) <= count:
        return belief
    weights = sorted(weight for _, weight in belief)
    rest, places = fsum(weights), count
    while places > 1 and weights[-1] * places > rest:
        rest -= weights.pop()
        places -= 1
    # Systematic resampling: the lighter hands lie in a row, and one is taken at every `step` of weight.
    step = rest / places
    due = chance.random() * step
    kept = []
    for hand, weight in belief:
        if weight > step:
            kept.append((hand, weight))
        elif (due := due - weight) < 0:
            kept.append((hand, step))
            due += step
    return kept
