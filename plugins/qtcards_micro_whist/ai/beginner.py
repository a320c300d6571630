"""A newcomer's heuristics, with a newcomer's mistakes.

It counts trumps and high cards hopefully, grabs tricks until it has enough and then tries to duck.
It does not remember what has gone, and never thinks of spoiling the other contract.
"""

from __future__ import annotations

from math import fsum
from random import Random

from qtcards.api import Card, View, ace_high, trick_winner
from qtcards_micro_whist.rules import Choice, is_bidding, legal_bids, legal_cards, tricks_needed

PLAIN_TRICKS = {14: 0.85, 13: 0.6, 12: 0.35, 11: 0.15, 10: 0.05}
TRUMP_BONUS = 0.6
MISCOUNT = 0.6
"""The most by which its count of tricks is off."""
CARELESS = 0.25
"""How often it wins with a higher card than it needs, or ducks with its lowest and keeps a winner."""


def choose(view: View, chance: Random) -> Choice:
    round = view.round

    def strength(card: Card) -> float:
        return PLAIN_TRICKS[ace_high(card)] + (TRUMP_BONUS if card.suit == round.trump else 0)

    if is_bidding(round):
        hoped = fsum(min(1, strength(card)) for card in view.hand) + chance.uniform(-MISCOUNT, MISCOUNT)
        return min(legal_bids(round), key=lambda bid: abs(bid - hoped))

    hungry = tricks_needed(round, view.seat) > 0
    cards = sorted(legal_cards(view.hand, round.trick, round.trump), key=lambda card: (strength(card), card))
    if not round.trick:
        return cards[-1] if hungry else cards[0]
    winners = [card for card in cards if trick_winner((*round.trick, card), round.trump) == 1]
    losers = [card for card in cards if card not in winners]
    if hungry:
        return winners[-1] if winners and chance.random() <= CARELESS else (winners or cards)[0]
    return losers[0] if losers and chance.random() <= CARELESS else (losers or cards)[-1]
