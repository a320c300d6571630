"""How a sensible player who cannot see the other hand is likely to bid and play.

Such a player scores each choice by its open-handed result, averaged over the hands it may be
facing. It leans to the higher scores, and now and then does anything at all: no choice is ever
ruled out, so a blunder or a bluff bends the computer's beliefs without breaking them.

A *tally* has a byte for each number of tricks: in how many of the hands tried it can be forced.
"""

from __future__ import annotations

import random
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import comb, exp, fsum
from operator import itemgetter

from qtcards_micro_whist.ai import bits
from qtcards_micro_whist.ai.knowledge import ME, THEM, Stage
from qtcards_micro_whist.ai.open_hands import forced, key

BID_TEMPERATURE, BID_NOISE = 0.04, 0.05
PLAY_TEMPERATURE, PLAY_NOISE = 0.05, 0.1
BID_SAMPLES, LEAD_SAMPLES, REPLY_SAMPLES = 64, 28, 48
BYTE = 8
"""Shifting a tally by so many bits adds a trick to each of its counts."""

Tallies = tuple[int, int, int]
"""The player's tally, its opponent's, and the number of hands tried."""


def bid_odds(hand: int, pack: int, opening_bid: int | None) -> Sequence[float]:
    """The chance of each bid, from 0 up, by the holder of `hand`."""
    return _bid_odds(bits.layout(hand, pack ^ hand), opening_bid)


def card_odds(stage: Stage, hand: int) -> Sequence[float]:
    """The chance of each of the `playable` cards, when the other player is to move and holds `hand`."""
    led = stage.led
    cards = bits.playable(hand, led)
    if len(cards) == 1:
        return (1.0,)
    unseen = stage.possible(ME, hand, hand.bit_count() - bool(led))
    need, other_need = stage.needs[THEM], stage.needs[ME]
    if led:
        scores = [
            _score(_on_lead(bits.layout(hand ^ card, unseen)), need - 1, other_need)
            if bits.beats(card, led)
            else _score(_off_lead(bits.layout(hand ^ card, unseen)), need, other_need - 1)
            for card in cards
        ]
    else:
        leads = _leads(bits.layout(hand, unseen))
        scores = [_score(leads[bits.layout(hand ^ card, unseen, card)], need, other_need) for card in cards]
    return _softmax(scores, PLAY_TEMPERATURE, PLAY_NOISE)


def _softmax(scores: list[float], temperature: float, noise: float) -> list[float]:
    weights = [exp(score / temperature) for score in scores]
    scale, floor = (1 - noise) / fsum(weights), noise / len(weights)
    return [weight * scale + floor for weight in weights]


def _score(tallies: Tallies, need: int, other_need: int) -> float:
    own, other, tried = tallies
    return (_tallied(own, need) - _tallied(other, other_need)) / tried


def _tallied(tally: int, tricks: int) -> int:
    return (tally >> (BYTE * tricks)) & 0xFF if tricks >= 0 else 0


@lru_cache(maxsize=40_000)
def _bid_odds(layout: int, opening_bid: int | None) -> Sequence[float]:
    hand, unseen, _ = bits.unpack(layout)
    size = hand.bit_count()
    if opening_bid is not None:
        legal = [bid for bid in range(size + 1) if bid + opening_bid != size]
        tallies = _off_lead(layout, BID_SAMPLES)
        odds = _softmax([_score(tallies, bid, opening_bid) for bid in legal], BID_TEMPERATURE, BID_NOISE)
        odds.insert(size - opening_bid, 0.0)
        return odds
    results = [forced[key(hand, other)] for other in _sample(unseen, size, BID_SAMPLES)]
    made = sum(own for own, _ in results)
    conceded = sum(_opening_bids_beaten(other, size) for _, other in results)
    scores = [_score((made, conceded, len(results)), bid, bid) for bid in range(size + 1)]
    return _softmax(scores, BID_TEMPERATURE, BID_NOISE)


@cache
def _opening_bids_beaten(counts: int, size: int) -> int:
    """The opening bids after which the other player may bid one of the `counts` that it can force."""
    forcible = {tricks for tricks in range(size + 1) if _tallied(counts, tricks)}
    return sum(1 << (BYTE * bid) for bid in range(size + 1) if forcible - {size - bid})


@lru_cache(maxsize=40_000)
def _on_lead(layout: int) -> Tallies:
    hand, unseen, _ = bits.unpack(layout)
    others = _sample(unseen, hand.bit_count(), REPLY_SAMPLES)
    own, other = zip(*[forced[key(hand, other)] for other in others], strict=True)
    return sum(own), sum(other), len(others)


@lru_cache(maxsize=40_000)
def _off_lead(layout: int, samples: int = REPLY_SAMPLES) -> Tallies:
    hand, unseen, _ = bits.unpack(layout)
    others = _sample(unseen, hand.bit_count(), samples)
    other, own = zip(*[forced[key(other, hand)] for other in others], strict=True)
    return sum(own), sum(other), len(others)


@lru_cache(maxsize=18_000)
def _leads(layout: int) -> dict[int, Tallies]:
    """The tallies of each lead, by the layout that it leaves."""
    hand, unseen, _ = bits.unpack(layout)
    others = _sample(unseen, hand.bit_count(), LEAD_SAMPLES)
    leads = {}
    for card in bits.each(hand):
        holds_next_lower = hand & (card >> 1)
        if not holds_next_lower:  # Otherwise the two are equally good.
            tallies = _lead(hand ^ card, card, others)
        leads[bits.layout(hand ^ card, unseen, card)] = tallies
    return leads


def _lead(kept: int, led: int, others: list[int]) -> Tallies:
    # The hottest loop of all, so `playable` and `beats` are spelled out.
    suit = bits.SUIT_OF[led]
    higher = suit & ~(led - 1)
    winners = higher | (bits.TRUMPS & ~suit)
    own_tally = other_tally = 0
    for other in others:
        # The leader must force a count against every reply, and the other needs only one.
        own_counts, other_counts = ~0, 0
        for reply in bits.each(other & suit or other & bits.TRUMPS or other):
            if reply & winners:
                theirs, ours = forced[key(other ^ reply, kept)]
                theirs <<= BYTE
            else:
                ours, theirs = forced[key(kept, other ^ reply)]
                ours <<= BYTE
            own_counts &= ours
            other_counts |= theirs
        own_tally += own_counts
        other_tally += other_counts
    return own_tally, other_tally, len(others)


def _sample(pool: int, size: int, count: int) -> list[int]:
    cards = (*bits.each(pool), 0)
    return [sum(pick(cards)) for pick in _picks(len(cards) - 1, size, count)]


@cache
def _picks(pool: int, size: int, count: int) -> list[itemgetter[tuple[int, ...]]]:
    """About `count` ways to pick cards from a pool, in which every card comes up equally often.

    They never vary, so the model is a pure function of what the player knows and may be cached.
    """
    picks: list[Sequence[int]] = []
    if comb(pool, size) <= 1.3 * count:
        picks += combinations(range(pool), size)
    else:
        chance = random.Random(0)
        while len(picks) < count:
            ring = sorted(range(pool), key=lambda _: chance.random())
            picks += [(ring * 2)[start : start + size] for start in range(pool)]
    # The blank card at the end makes the result a tuple, however few cards are picked.
    return [itemgetter(-1, -1, *pick) for pick in picks]
