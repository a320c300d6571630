"""Fitted judgement of a card or a hand: each of its measures has a weight, which depends on the situation.

A situation has several traits, and each trait adds a row of weights.
tests/benchmarks/trick_weights.py fits the rows by self-play.
"""

from __future__ import annotations

import json
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from math import fsum

from qtcards.api import ACE, Card, Round

HIGH = (0, 14, *range(2, 14))
"""`ace_high` by rank, without the cost of a call."""
LEAD, FOLLOW, FOLLOW_LAST, VOID, VOID_LAST = range(5)
MOST_MEASURES = 12

Situation = tuple[int, ...]
Measures = tuple[float, ...]


@cache
def weights() -> dict[str, list[float]]:
    found: dict[str, list[float]] = json.loads((files("qtcards_oh_hell") / "weights.json").read_bytes())
    return found


@lru_cache(maxsize=128)
def _worths(seats: int, size: int) -> tuple[list[float], list[float]]:
    """Roughly the tricks that a plain card and a trump take, by the number of higher cards in the suit."""
    dealt_to_others = (seats - 1) * size / (51 - size)
    trump_decay = 1 - 0.8 * dealt_to_others / (1 + 0.5 * size)
    plain_decay = 0.9 * (1 - 0.9 * dealt_to_others)
    trumps, plain = ([decay**higher for higher in range(13)] for decay in (trump_decay, plain_decay))
    scale = (0.89 * 51 / seats - fsum(trumps) * 12 / 13) / (3 * fsum(plain))
    return [min(0.9, max(0.0, scale * share)) for share in plain], trumps


def plays(
    round: Round, hand: Sequence[Card], legal: Sequence[Card]
) -> tuple[Situation, Situation, list[Measures]]:
    """The arguments of `own_traits` and of `table_traits`, and the measures of each legal card."""
    seat, seats, left, trump = round.turn, round.seats, round.left, round.trump or ""
    bids, taken, trick, unplayed = round.bids, round.taken, round.trick, round.unplayed
    behind = seats - 1 - len(trick)
    demand, hungry, full, ruffed = -left, 0, 0, ""
    for step in range(1, seats + 1):
        other = seat + step - seats
        need = (bids[other] or 0) - taken[other]  # The seat itself comes last.
        if need > 0:
            demand += need
        if step > behind:
            continue
        if need:
            hungry += need > 0
            ruffed += "" if trump in round.voids[other] else round.voids[other]
        else:
            full += 1
    # The chances that a given higher card does not fall on this trick, and that nobody trumps it.
    threat, unseen = 0.5 * behind - 0.3 * full, 51 - round.size - (seats - 1) * (round.size - left)
    survives, unruffed = 1 - threat * left / unseen, 1 / (1 + 0.35 * threat / left**0.7)

    plain, trumps = _worths(seats, round.size)
    held, facts, expected = {"C": 0, "D": 0, "H": 0, "S": 0}, {}, 0.0
    for card in reversed(hand):
        suit = card.suit
        ranks, above = unplayed[suit], held[suit]
        higher = len(ranks) - bisect_right(ranks, HIGH[card.rank]) - above
        held[suit] = above + 1
        facts[card] = higher, above + 1
        expected += (trumps if suit == trump else plain)[higher]

    led, to_beat = (round.best.suit, HIGH[round.best.rank]) if trick else ("", 0)
    measures: list[Measures] = []
    for card in legal:
        (higher, place), rank, suit = facts[card], HIGH[card.rank], card.suit
        length = held[suit]
        ahead = 1.0 if (rank > to_beat if suit == led else suit == trump or not led) else 0.0
        wins, lowest = ahead and survives**higher, 1.0 if place == length else 0.0
        if suit == trump:
            worth = trumps[higher]
            is_trump, trump_worth, short, out = 1.0, worth, 0.0, 0.0
        else:
            worth = plain[higher]
            wins *= 0.4 * unruffed if suit in ruffed else unruffed
            is_trump, trump_worth, short, out = 0.0, 0.0, 1 / length, (len(unplayed[suit]) - length) / 10
        measures.append(
            (ahead, wins, wins * wins, worth, worth * worth, wins * worth, rank / 10, lowest,
             is_trump, trump_worth, short, out)
        )  # fmt: skip

    mode = (FOLLOW if held[trick[0].suit] else VOID) + (not behind) if trick else LEAD
    aim, gap = (need + 1, int(2.5 * (need - expected) + 4)) if 0 <= need <= left else (0, 0)
    rival = (bids[round.winner] or 0) - taken[round.winner] if trick else -1
    own = mode, aim, gap, left, held.get(trump, 0)
    return own, (mode, aim if aim < 3 else 3, demand, rival, hungry, full), measures


def own_traits(mode: int, aim: int, gap: int, left: int, trumps: int) -> list[str]:
    """`aim` is one more than the tricks needed, or 0 for a lost bid, and `gap` sets them against the hand."""
    role = f"{mode} {min(aim, 3)}"
    return [
        f"gap {role} {min(max(gap, 0), 7)}",
        f"left {role} {min(left, 5)} {aim == left + 1:d}",
        f"trumps {role} {min(trumps, 2)}",
    ]


def table_traits(mode: int, aim: int, demand: int, rival: int, hungry: int, full: int) -> list[str]:
    """`demand` is what all seats need beyond the tricks left, and `rival` what the trick's holder needs.

    Of the seats still to play, the `hungry` need tricks and the `full` have just enough.
    """
    return [
        f"demand {mode} {aim} {min(max(demand, -2), 1)}",
        f"rival {mode} {aim} {min(max(rival, -1), 2)}",
        f"behind {mode} {aim} {min(hungry, 2)} {min(full, 2)}",
    ]


def bid(round: Round, hand: Sequence[Card]) -> tuple[Situation, float, Measures]:
    """The bidder's situation, a rough count of its tricks, and the measures that correct that count."""
    plain, trumps = _worths(round.seats, round.size)
    trump, suits = round.trump, [card.suit for card in hand]
    ranks = round.unplayed[trump] if trump else []
    trump_tricks = top_trumps = plain_tricks = aces = 0.0
    for rank, suit, _ in hand:
        if suit == trump:
            worth = trumps[len(ranks) - bisect_right(ranks, HIGH[rank])]
            trump_tricks += worth
            top_trumps += worth**4
        else:
            plain_tricks += plain[14 - HIGH[rank]]
            aces += rank == ACE
    count, length = trump_tricks + plain_tricks, suits.count(trump or "")
    short_suits = sum([suits.count(suit) < 2 for suit in "CDHS" if suit != trump]) if length else 0
    ruffs = min(length, 2) * short_suits / 3
    place = (round.turn - round.dealer - 1) % round.seats
    excess = sum(filter(None, round.bids)) - place * round.size / round.seats
    measures = (
        1,
        length,
        trump_tricks,
        top_trumps,
        plain_tricks,
        aces,
        excess,
        excess * count / round.size,
        ruffs,
    )
    return (round.size, round.seats, place), count, measures


def bid_traits(size: int, seats: int, place: int) -> list[str]:
    """The bot may be asked about tables that the game never deals. They count as the nearest that it does."""
    turn = (place > 0) + (place == seats - 1)
    return [f"size {min(size, 10)}", f"seats {max(seats, 3)}", f"place {turn} {min(size, 3)}"]


@lru_cache(maxsize=8192)
def row(traits: Callable[..., list[str]], situation: Situation) -> list[float]:
    """The sum of the rows of a situation's traits."""
    known = weights()
    rows = [known[trait] for trait in traits(*situation) if trait in known]
    return [fsum(column) for column in zip(*rows, strict=True)] or [0.0] * MOST_MEASURES
