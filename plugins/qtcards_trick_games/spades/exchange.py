"""Which cards to give in the exchange after a blind nil."""

from __future__ import annotations

from collections.abc import Sequence

from qtcards.api import Card, Round, ace_high

_SPADE_DANGER = 5
"""A spade is as hard to lose a trick with as a plain card that is so many ranks higher."""
_GUARD = 2
"""Each lower card of its suit makes a plain card as safe as one that is so many ranks lower."""


def passing_order(round: Round, hand: Sequence[Card]) -> list[Card]:
    """A nil gives the cards that are likeliest to win a trick, and its partner those least likely to."""

    def danger(card: Card) -> int:
        if card.suit == "S":
            return ace_high(card) + _SPADE_DANGER
        guards = sum(other.suit == card.suit and ace_high(other) < ace_high(card) for other in hand)
        return ace_high(card) - _GUARD * guards

    if round.bids[round.turn] == 0:
        return sorted(hand, key=danger, reverse=True)
    return sorted(hand, key=lambda card: (card.suit == "S", ace_high(card)))
