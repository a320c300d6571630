"""Heuristics for shooting the moon and for stopping it. Self-play tuned the numbers."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from math import ceil

from qtcards.api import Card, Round
from qtcards_trick_games.hearts.features import HIGH, QUEEN_OF_SPADES

IN_SIGHT = 15
"""With so many points, and the others with none, a seat may be after them all."""
_HEART_KEPT = 0.3
"""Against a moon a heart counts as this much higher in its suit, since it can also be given away."""
_DRAWN = 2.3
"""The cards of a suit that one lead draws from the other hands."""


def shoot(round: Round, hand: Sequence[Card], legal: Sequence[Card], taken: int) -> Card | None:
    """For a seat that has `taken` all the points so far: its card, if the hand has few enough losers."""
    if taken == 26 or (not taken and round.left <= 4):
        return None
    losers_allowed = 3 if taken >= 13 else 1
    weak_suits = ""
    masters = {}  # The top cards that may be played, with the lengths of their suits.
    for suit in "HCDS":
        if not (own := [card for card in hand if card.suit == suit]):
            continue
        ranks = round.unplayed[suit]
        winners = _top_run(own, ranks)
        leads_to_clear = ceil((len(ranks) - len(own)) / _DRAWN)
        losers = min(len(own), leads_to_clear) - winners
        if losers > 0:
            losers_allowed -= losers
            weak_suits += suit
            if suit == "H" or losers_allowed < 0:
                return None
        if winners and own[-1] in legal:
            masters[own[-1]] = len(own)
    return _shooting_card(round, legal, masters, weak_suits)


def _shooting_card(
    round: Round, legal: Sequence[Card], masters: dict[Card, int], weak_suits: str
) -> Card | None:
    """Lead a master that carries no points, win what can be won, and discard from a weak suit."""
    if not round.trick:
        if masters:
            return max(masters, key=lambda card: (not _counts(card), masters[card]))
        return max(legal, key=lambda card: _height(round, card))
    if legal[0].suit == round.best.suit:
        wins = HIGH[legal[-1].rank] > HIGH[round.best.rank]
        return legal[-1] if wins or legal[0] == QUEEN_OF_SPADES else legal[0]
    harmless = [card for card in legal if not _counts(card)]
    return min(harmless, key=lambda card: card.suit not in weak_suits, default=None)


def stop(round: Round, legal: Sequence[Card], shooter: int) -> Card | None:
    """Against the seat that has all the points: take a heart, give one to another, or keep what can."""
    has_played = 0 < (round.turn - shooter) % round.seats <= len(round.trick)
    may_win = round.winner == shooter or not has_played
    if legal[0].suit != round.best.suit:
        if may_win:
            return min(legal, key=lambda card: _height(round, card) + _HEART_KEPT * (card.suit == "H"))
        return next((card for card in reversed(legal) if card.suit == "H"), None)
    at_stake = QUEEN_OF_SPADES not in round.trick and any(card.suit == "H" for card in round.trick)
    if at_stake and may_win:
        return legal[-1] if HIGH[legal[-1].rank] > HIGH[round.best.rank] else legal[0]
    return None


def _top_run(own: Sequence[Card], ranks: Sequence[int]) -> int:
    """How many of a suit's unplayed `ranks`, from the top down, are all among `own`."""
    run = 0
    while run < len(own) and HIGH[own[-1 - run].rank] == ranks[-1 - run]:
        run += 1
    return run


def _counts(card: Card) -> bool:
    return card.suit == "H" or card == QUEEN_OF_SPADES


def _height(round: Round, card: Card) -> float:
    """From 0 for the lowest card left in its suit to 1 for the highest."""
    ranks = round.unplayed[card.suit]
    return bisect_left(ranks, HIGH[card.rank]) / (len(ranks) - 1 or 1)
