"""The features of a card or a hand. Each has a fitted weight, which depends on the situation.

A situation has several traits, and each trait adds a row of weights, with a column for each feature.
tests/benchmarks/trick_weights.py fits the rows by self-play. The other numbers here only shape the features.
"""

from __future__ import annotations

import json
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from math import fsum
from typing import NamedTuple

from qtcards.api import ACE, SUITS, Card, Round

HIGH = (0, 14, *range(2, 14))
"""`ace_high` by rank, without the cost of a call."""
LEAD, FOLLOW, FOLLOW_LAST, VOID, VOID_LAST = range(5)
"""The values of `mode`."""
MOST_FEATURES = 12

Situation = tuple[int, ...]
"""The arguments of one of the functions that name traits."""
Features = tuple[float, ...]


class Holding(NamedTuple):
    higher_out: dict[Card, int]
    """For each card in the hand, the higher ones of its suit that others may hold."""
    lengths: dict[str, int]
    lowest_rank: dict[str, int]
    expected: float
    """Roughly the tricks that the hand will take."""


@cache
def weights() -> dict[str, list[float]]:
    found: dict[str, list[float]] = json.loads((files("qtcards_oh_hell") / "weights.json").read_bytes())
    return found


@lru_cache(maxsize=8192)
def row(traits: Callable[..., list[str]], situation: Situation) -> list[float]:
    """The sum of the rows of a situation's traits."""
    known = weights()
    rows = [known[trait] for trait in traits(*situation) if trait in known]
    return [fsum(column) for column in zip(*rows, strict=True)] or [0.0] * MOST_FEATURES


@lru_cache(maxsize=128)
def _worths(seats: int, size: int) -> tuple[list[float], list[float]]:
    """Roughly the tricks that a plain card and a trump take, by the number of higher cards in the suit."""
    dealt_to_others = (seats - 1) * size / (51 - size)
    trump_decay = 1 - 0.8 * dealt_to_others / (1 + 0.5 * size)
    plain_decay = 0.9 * (1 - 0.9 * dealt_to_others)
    trumps = [trump_decay**higher for higher in range(13)]
    plain = [plain_decay**higher for higher in range(13)]
    # The three plain suits share the tricks that the trumps leave.
    scale = (0.89 * 51 / seats - fsum(trumps) * 12 / 13) / (3 * fsum(plain))
    return [min(0.9, max(0.0, scale * share)) for share in plain], trumps


def plays(
    round: Round, hand: Sequence[Card], legal: Sequence[Card]
) -> tuple[Situation, Situation, list[Features]]:
    """The arguments of `own_traits` and of `table_traits`, and the features of each legal card."""
    trump, left = round.trump, round.left
    needs = [(bid or 0) - taken for bid, taken in zip(round.bids, round.taken, strict=True)]
    hungry, full, ruffed = _seats_behind(round, needs)
    holding = _holding(round, hand)

    mode = _mode(round, holding.lengths)
    need = needs[round.turn]
    aim = gap = 0
    if 0 <= need <= left:
        aim = need + 1
        gap = int(2.5 * (need - holding.expected) + 4)
    demand = sum([one for one in needs if one > 0]) - left
    rival = needs[round.winner] if round.trick else -1
    own = mode, aim, gap, left, holding.lengths[trump] if trump else 0
    table = mode, min(aim, 3), demand, rival, hungry, full
    return own, table, _card_features(round, legal, holding, full, ruffed)


def _holding(round: Round, hand: Sequence[Card]) -> Holding:
    plain, trumps = _worths(round.seats, round.size)
    lengths = dict.fromkeys(SUITS, 0)
    higher_out, lowest_rank = {}, {}
    expected = 0.0
    for card in reversed(hand):
        rank, suit, _ = card
        ranks = round.unplayed[suit]
        higher = higher_out[card] = len(ranks) - bisect_right(ranks, HIGH[rank]) - lengths[suit]
        lengths[suit] += 1
        lowest_rank[suit] = rank
        expected += trumps[higher] if suit == round.trump else plain[higher]
    return Holding(higher_out, lengths, lowest_rank, expected)


def _card_features(
    round: Round, legal: Sequence[Card], holding: Holding, full: int, ruffed: str
) -> list[Features]:
    """`full` and `ruffed` are those of `_seats_behind`."""
    trump, left, best = round.trump, round.left, round.best
    higher_out, lengths, lowest_rank, _ = holding
    plain, trumps = _worths(round.seats, round.size)
    behind = round.seats - 1 - len(round.trick)
    threat = 0.5 * behind - 0.3 * full
    unseen = 51 - round.size - (round.seats - 1) * (round.size - left)
    # The chances that a given higher card does not fall on this trick, and that nobody trumps it.
    survives = 1 - threat * left / unseen
    unruffed = 1 / (1 + 0.35 * threat / left**0.7)

    features: list[Features] = []
    for card in legal:
        rank, suit, _ = card
        higher = higher_out[card]
        ahead = not round.trick or (HIGH[rank] > HIGH[best.rank] if suit == best.suit else suit == trump)
        # `wins` is the card's chance in this trick, and `worth` its chance in a later one.
        wins = survives**higher if ahead else 0.0
        if suit == trump:
            worth = trumps[higher]
            as_trump, as_plain = (1.0, worth), (0.0, 0.0)
        else:
            worth = plain[higher]
            wins *= 0.4 * unruffed if suit in ruffed else unruffed
            shortness = 1 / lengths[suit]
            out = len(round.unplayed[suit]) - lengths[suit]
            as_trump, as_plain = (0.0, 0.0), (shortness, out / 10)
        strength = (ahead, wins, wins * wins, worth, worth * worth, wins * worth)
        features.append((*strength, HIGH[rank] / 10, rank == lowest_rank[suit], *as_trump, *as_plain))
    return features


def _seats_behind(round: Round, needs: Sequence[int]) -> tuple[int, int, str]:
    """Of the seats still to play: how many need tricks, how many have just enough, and what they may ruff."""
    hungry = full = 0
    ruffed = ""
    for step in range(1, round.seats - len(round.trick)):
        seat = (round.turn + step) % round.seats
        if needs[seat] == 0:
            full += 1
            continue
        if needs[seat] > 0:
            hungry += 1
        if round.trump and round.trump not in round.voids[seat]:
            ruffed += round.voids[seat]
    return hungry, full, ruffed


def _mode(round: Round, lengths: dict[str, int]) -> int:
    if not round.trick:
        return LEAD
    is_last = len(round.trick) == round.seats - 1
    if lengths[round.trick[0].suit]:
        return FOLLOW_LAST if is_last else FOLLOW
    return VOID_LAST if is_last else VOID


def own_traits(mode: int, aim: int, gap: int, left: int, trumps: int) -> list[str]:
    """`aim` is one more than the tricks needed, or 0 for a lost bid, and `gap` sets them against the hand."""
    role = f"{mode} {min(aim, 3)}"
    needs_all = aim == left + 1
    return [
        f"gap {role} {min(max(gap, 0), 7)}",
        f"left {role} {min(left, 5)} {needs_all:d}",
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


def bid(round: Round, hand: Sequence[Card]) -> tuple[Situation, float, Features]:
    """The arguments of `bid_traits`, a rough count of the tricks, and the features that correct it."""
    plain, trumps = _worths(round.seats, round.size)
    trump = round.trump
    trump_tricks = top_trumps = plain_tricks = aces = 0.0
    for rank, suit, _ in hand:
        if suit == trump:
            ranks = round.unplayed[suit]
            worth = trumps[len(ranks) - bisect_right(ranks, HIGH[rank])]
            trump_tricks += worth
            top_trumps += worth**4
        else:
            plain_tricks += plain[HIGH[ACE] - HIGH[rank]]
            if rank == ACE:
                aces += 1
    count = trump_tricks + plain_tricks
    suits = [card.suit for card in hand]
    length = suits.count(trump or "")
    short_suits = [suit for suit in SUITS if suit != trump and suits.count(suit) < 2]
    ruffs = min(length, 2) * len(short_suits) / 3
    place = (round.turn - round.dealer - 1) % round.seats
    # What the earlier seats have bid beyond their fair share.
    excess = sum(filter(None, round.bids)) - place * round.size / round.seats
    own_excess = excess * count / round.size
    features = (1, length, trump_tricks, top_trumps, plain_tricks, aces, excess, own_excess, ruffs)
    return (round.size, round.seats, place), count, features


def bid_traits(size: int, seats: int, place: int) -> list[str]:
    """The bot may be asked about tables that the game never deals. They count as the nearest that it does."""
    first_middle_or_last = 2 if place == seats - 1 else min(place, 1)
    return [f"size {min(size, 10)}", f"seats {max(seats, 3)}", f"place {first_middle_or_last} {min(size, 3)}"]
