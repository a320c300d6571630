"""A newcomer's rules of thumb, with a newcomer's mistakes.

It counts trumps and high cards hopefully, grabs tricks until it has enough and then tries to duck.
It does not remember what has gone, and never thinks of spoiling the other contract.
"""

from __future__ import annotations

from math import fsum
from random import Random

from qtcards.api import Card, ace_high, trick_winner
from qtcards_micro_whist.round import Choice, View

PLAIN_TRICKS = {14: 0.85, 13: 0.6, 12: 0.35, 11: 0.15, 10: 0.05}
TRUMP_BONUS = 0.6
MISCOUNT = 0.6
"""The most by which its count of tricks is off."""
CARELESS = 0.25
"""How often it wins with a higher card than it needs, or ducks with its lowest and keeps a winner."""


def choose(view: View, chance: Random) -> Choice:
    course = view.course

    def strength(card: Card) -> float:
        return PLAIN_TRICKS[ace_high(card)] + TRUMP_BONUS * (card.suit == course.trump)

    if course.bidding:
        hoped = fsum(min(1, strength(card)) for card in view.hand) + chance.uniform(-MISCOUNT, MISCOUNT)
        return min(course.legal_bids(), key=lambda bid: abs(bid - hoped))

    hungry = course.needs(view.seat) > 0
    led = course.led
    cards = sorted(course.legal_cards(view.hand, led), key=lambda card: (strength(card), card))
    if led is None:
        return cards[-1] if hungry else cards[0]
    fitting = [card for card in cards if bool(trick_winner((led, card), course.trump)) == hungry]
    thrifty = not fitting or chance.random() > CARELESS
    return (fitting or cards)[0 if hungry == thrifty else -1]
