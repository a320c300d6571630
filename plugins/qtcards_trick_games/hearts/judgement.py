"""Fitted judgement of a card to play or to pass: the sum of a weight for each of its traits.

tests/benchmarks/trick_weights.py fits the weights by self-play.
"""

from __future__ import annotations

import json
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from qtcards.api import QUEEN, Card, Round

QUEEN_OF_SPADES = Card(QUEEN, "S")
HIGH = (0, 14, *range(2, 14))
"""`ace_high` by rank, without the cost of a call."""

LEAD_LOW, LEAD_HIGH, DUCK, WIN_LOW, WIN_HIGH, DISCARD = range(6)
PLAIN, HEARTS, LIVE_SPADES = range(3)
"""Kinds of suit. Spades are plain once the queen has fallen."""
FALLEN, HELD, FEARED, HUNTED = range(4)
"""The queen of spades. When another seat has her, the king or ace in hand makes her feared."""
NO_POINTS, SPLIT, OWN, RIVAL = 0, 1, 2, 4
"""Who has all the points so far. The last two go up by one from 13 points."""

Trait = tuple[int, ...]
"""A table, and the numbers that find a weight in it."""
LENGTH, RANK, OUT, SUIT, TRICK, STAGE, MOON, PASS_CARD, PASS_LENGTH, PASS_SPADE, PASS_GUARD = range(11)
_TABLES = (
    ("length", (5, 2, 3, 2, 5)),
    ("rank", (5, 1, 1, 6, 3)),
    ("out", (5, 2, 1, 9, 1, 1)),
    ("suit", (5, 1, 4, 3, 5)),
    ("trick", (5, 2, 3, 2, 1, 1)),
    ("stage", (5, 2, 5, 1, 2)),
    ("moon", (5, 2, 5, 2, 1)),
    ("pass-card", (3, 14, 3)),
    ("pass-length", (3, 7, 3, 1)),
    ("pass-spade", (2, 1, 2, 5)),
    ("pass-guard", (1, 5, 7, 2)),
)
"""Each table's name, and the limits above which it tells no numbers apart."""


@cache
def weights() -> dict[str, float]:
    found: dict[str, float] = json.loads((files("qtcards_trick_games.hearts") / "weights.json").read_bytes())
    return found


def key(trait: Trait) -> str:
    name, limits = _TABLES[trait[0]]
    return " ".join([name, *(f"{min(pair):d}" for pair in zip(trait[1:], limits, strict=True))])


class _Known(dict[Trait, float]):
    """The weights of the traits met so far. A lookup here is the computer's innermost loop."""

    def __missing__(self, trait: Trait) -> float:
        return self.setdefault(trait, weights().get(key(trait), 0.0))


KNOWN = _Known()


def plays(
    round: Round, hand: Sequence[Card], legal: Sequence[Card], points: Sequence[int]
) -> list[tuple[Card, Sequence[Trait]]]:
    """The few cards that are worth a thought, with their traits. `points` are the penalties by seat.

    `out` counts the suit's cards in other hands. Of those, `under` are below the card, `under_low` below the
    lowest held and `under_top` below the highest. `void` tells that a seat still to play lacks the suit.
    """
    trick, voids, seat, queen = round.trick, round.voids, round.turn, _queen(round, hand)
    place, stake, lacking, picks = 0, 0, "", None
    suits: dict[str, list[Card]] = {}
    if trick and (led := trick[0].suit) == legal[0].suit:
        suits[led], place, picks = list(legal), len(trick), _answers(legal, HIGH[round.best.rank])
        for card in trick:
            stake = 2 if card == QUEEN_OF_SPADES else stake or card.suit == "H"
        if place < 3:
            lacking = voids[seat - 3] + voids[seat - 2] if place == 1 else voids[seat - 3]
    else:
        for card in legal:
            suits.setdefault(card.suit, []).append(card)
        lacking = "" if trick else voids[seat - 1] + voids[seat - 2] + voids[seat - 3]

    last, threat, stage = place == 3, queen >= FEARED, (round.left + 2) // 3
    total = sum(points)
    moon = (
        NO_POINTS
        if not total
        else SPLIT
        if total not in points
        else (OWN if points[seat] else RIVAL) + (total >= 13)
    )
    found: list[tuple[Card, Sequence[Trait]]] = []
    for suit, cards in suits.items():
        ranks, length, hearts, void = round.unplayed[suit], len(cards), suit == "H", suit in lacking
        kind = HEARTS if hearts else LIVE_SPADES if queen and suit == "S" else PLAIN
        out, top = len(ranks) - length, length - 1
        under_low = bisect_left(ranks, HIGH[cards[0].rank])
        under_top = bisect_left(ranks, HIGH[cards[top].rank]) - top if top else under_low
        if not trick:
            high = top - (cards[top] == QUEEN_OF_SPADES)
            picks = [(LEAD_LOW, 0), (LEAD_HIGH, high)] if high > 0 else [(LEAD_LOW, 0)]
        for move, index in picks or [(DISCARD, top)]:
            rank = HIGH[cards[index].rank]
            grade = (rank >= QUEEN) + (rank > QUEEN) if kind == LIVE_SPADES else 0
            under = bisect_left(ranks, rank) - index
            traits = (
                (LENGTH, move, kind, queen, grade, length),
                (RANK, move, hearts, last, under, out - under),
                (OUT, move, kind, threat, 0 if last else out, void, last),
                (SUIT, move, hearts, length, under_low, under_top),
                (TRICK, move, grade, place, stake, void, threat),
                (STAGE, move, kind, stage, threat, under),
                (MOON, move, kind, moon, out - under, stake > 0),
            )
            found.append((cards[index], traits))
    return found


def _queen(round: Round, hand: Sequence[Card]) -> int:
    if QUEEN not in round.unplayed["S"]:
        return FALLEN
    state = HUNTED
    for card in reversed(hand):
        if HIGH[card.rank] < QUEEN:
            break
        if card.suit == "S":
            state = HELD if card.rank == QUEEN else FEARED
    return state


def _answers(cards: Sequence[Card], to_beat: int) -> list[tuple[int, int]]:
    """The moves that follow suit, each with its card's index. The queen of spades is only a last resort."""
    duck, winners = None, []
    for index, card in enumerate(cards):
        if card.rank == QUEEN and card.suit == "S" and len(cards) > 1:
            continue
        if HIGH[card.rank] < to_beat:
            duck = index
        else:
            winners.append(index)
    picks = [] if duck is None else [(DUCK, duck)]
    if len(winners) > 1:
        picks.append((WIN_LOW, winners[0]))
    if winners:
        picks.append((WIN_HIGH, winners[-1]))
    return picks


def passes(hand: Sequence[Card], to_go: int) -> list[tuple[Card, Sequence[Trait]]]:
    """Each card, as the next of `to_go` that are still to be passed. `hand` runs from low to high."""
    queen = QUEEN_OF_SPADES in hand
    guard: Trait
    found: list[tuple[Card, Sequence[Trait]]] = []
    for number, suit in enumerate("CDHS"):
        cards = [card for card in hand if card.suit == suit]
        ranks, length = [HIGH[card.rank] for card in cards], len(cards)
        of_suit = (PASS_LENGTH, number, length, to_go, queen and suit != "S")
        high = (13 in ranks) + (14 in ranks)
        for index, rank in enumerate(ranks):
            if suit == "S":
                guard = (PASS_SPADE, (rank >= QUEEN) + (rank > QUEEN), queen, high, length - queen - high)
            else:
                guard = (PASS_GUARD, suit == "H", length, ranks[0] // 2, length - 1 - index)
            found.append((cards[index], ((PASS_CARD, number, rank, index), of_suit, guard)))
    return found
