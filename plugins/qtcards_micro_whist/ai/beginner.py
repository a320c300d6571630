"""A newcomer's heuristics, with a newcomer's mistakes.

It counts trumps and high cards hopefully, grabs tricks until it has enough and then tries to duck.
It does not remember what has gone, and never thinks of spoiling the other contract.
"""

from __future__ import annotations

from collections.abc import Sequence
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
    if is_bidding(round):
        return bid(view.hand, round.trump, legal_bids(round), chance.uniform(-MISCOUNT, MISCOUNT))
    hungry = tricks_needed(round, view.seat) > 0
    careful, careless = cards(view.hand, round.trick, round.trump, hungry=hungry)
    return careless if chance.random() <= CARELESS else careful


def bid(hand: Sequence[Card], trump: str | None, legal: Sequence[int], miscount: float) -> int:
    hoped = fsum(min(1, _strength(card, trump)) for card in hand) + miscount
    return min(legal, key=lambda bid: abs(bid - hoped))


def cards(
    hand: Sequence[Card], trick: Sequence[Card], trump: str | None, *, hungry: bool
) -> tuple[Card, Card]:
    """The card that it plays as a rule, and the one that it plays when it is careless."""
    legal = sorted(legal_cards(hand, trick, trump), key=lambda card: (_strength(card, trump), card))
    if not trick:
        lead = legal[-1] if hungry else legal[0]
        return lead, lead
    winners = [card for card in legal if trick_winner((*trick, card), trump) == 1]
    losers = [card for card in legal if card not in winners]
    if hungry:
        return (winners[0], winners[-1]) if winners else (legal[0], legal[0])
    return (losers[-1], losers[0]) if losers else (legal[-1], legal[-1])


def _strength(card: Card, trump: str | None) -> float:
    return PLAIN_TRICKS[ace_high(card)] + (TRUMP_BONUS if card.suit == trump else 0)
