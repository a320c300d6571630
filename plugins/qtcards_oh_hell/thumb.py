"""Rules of thumb. The casual opponent plays by them, and the strong one imagines everyone doing so."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from qtcards.api import SUITS, Card, ace_high, deck

Hand: TypeAlias = list[list[int]]
"""Ranks from 2 to 14 in rising order, for each suit. Trumps are suit 0."""
Play: TypeAlias = tuple[int, int]
"""A suit and a rank."""

TRUMPS = 0
_PLAIN_SUITS = (1, 2, 3)


def encode(card: Card, trump: str) -> Play:
    return (SUITS.index(card.suit) - SUITS.index(trump)) % 4, ace_high(card)


def hand_of(plays: Iterable[Play]) -> Hand:
    hand: Hand = [[], [], [], []]
    for suit, rank in sorted(plays):
        hand[suit].append(rank)
    return hand


@lru_cache(maxsize=64)
def worth(seats: int, size: int) -> dict[Play, float]:
    """What each card adds to a bid. An average hand bids a little under its fair share of the tricks."""
    dealt_to_others = (seats - 1) * size / (51 - size)
    cards = [encode(card, "S") for card in deck()]
    # What is left of a card's worth with each rank below the ace; the factors were tuned by self-play.
    trump_decay = 1 - 0.75 * dealt_to_others / (1 + 0.6 * size)
    plain_decay = 0.9 * (1 - 0.85 * dealt_to_others)
    trumps = {(suit, rank): trump_decay ** (14 - rank) for suit, rank in cards if suit == TRUMPS}
    plain = {(suit, rank): plain_decay ** (14 - rank) for suit, rank in cards if suit != TRUMPS}
    scale = (0.91 * 51 / seats - sum(trumps.values()) * 12 / 13) / sum(plain.values())
    return trumps | {card: min(0.9, max(0, scale * share)) for card, share in plain.items()}


def choose_bid(expected: float, size: int, forbidden: int | None) -> int:
    return min((bid for bid in range(size + 1) if bid != forbidden), key=lambda bid: abs(bid - expected))


def lead(hand: Hand, needed: int) -> Play:
    """The strongest card while tricks are needed, and then the weakest."""
    trumps, end = hand[TRUMPS], -1 if needed else 0
    plain = [(hand[suit][end], suit) for suit in _PLAIN_SUITS if hand[suit]]
    if trumps and (needed or not plain):
        return TRUMPS, trumps[end]
    rank, suit = max(plain) if needed else min(plain)
    return suit, rank


def follow(hand: Hand, needed: int, led: int, best: Play, last: bool) -> Play:
    """Win if tricks are needed, or the bid is spoilt anyway; otherwise shed the highest card that loses."""
    best_suit, best_rank = best
    if ranks := hand[led]:
        to_beat = best_rank if best_suit == led else 15
        if needed and ranks[-1] > to_beat:
            return led, next(rank for rank in ranks if rank > to_beat) if last else ranks[-1]
        if needed:
            return led, ranks[0]
        if ranks[0] < to_beat:
            return led, max([rank for rank in ranks if rank < to_beat])
        return led, ranks[-1 if last else 0]
    to_beat = best_rank if best_suit == TRUMPS else 0
    trumps = hand[TRUMPS]
    if needed and trumps and trumps[-1] > to_beat:
        return TRUMPS, next(rank for rank in trumps if rank > to_beat)
    if not needed and trumps and trumps[0] < to_beat:
        return TRUMPS, max([rank for rank in trumps if rank < to_beat])
    plain = [(hand[suit][0 if needed else -1], suit) for suit in _PLAIN_SUITS if hand[suit]]
    if not plain:
        return TRUMPS, trumps[-1 if last and not needed else 0]
    rank, suit = min(plain) if needed else max(plain)
    return suit, rank


def beats(play: Play, best: Play) -> bool:
    return play[1] > best[1] if play[0] == best[0] else play[0] == TRUMPS


def play_out(hands: list[Hand], needed: list[int], leader: int, lying: list[Play], tricks: int) -> None:
    """Play the last `tricks`, the first of which begins with `lying`, and count down `needed`."""
    seats = len(hands)
    for _ in range(tricks):
        winner, led, best = leader, TRUMPS, (TRUMPS, 0)
        for place in range(seats):
            seat = (leader + place) % seats
            if place < len(lying):
                play = lying[place]
            else:
                hand = hands[seat]
                last = place == seats - 1
                play = follow(hand, needed[seat], led, best, last) if place else lead(hand, needed[seat])
                hand[play[0]].remove(play[1])
            if not place:
                led, best = play[0], play
            elif beats(play, best):
                winner, best = seat, play
        needed[winner] -= 1
        leader, lying = winner, []
