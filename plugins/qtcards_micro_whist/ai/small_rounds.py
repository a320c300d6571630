"""Rounds 1 and 2, played from the equilibrium that tests/benchmarks/whist_small_rounds.py computes."""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files

from qtcards.api import View
from qtcards_micro_whist.ai import bits
from qtcards_micro_whist.ai.knowledge import Knowledge
from qtcards_micro_whist.rules import Choice, is_bidding, legal_bids

FILE = "tables/small_rounds.json"
SIZES = (1, 2)


def as_text(layout: int) -> str:
    """A layout as text, trumps first and aces first: `x` is in hand, `.` unseen and `o` on the mat."""
    marks = list(zip(bits.unpack(layout), "x.o", strict=True))
    suits = [[bits.card(suit, rank) for rank in reversed(range(bits.RANKS))] for suit in range(4)]
    return " ".join("".join(mark for card in suit for cards, mark in marks if card & cards) for suit in suits)


def situation(hand: int, pack: int, bids: tuple[int, ...], led: int) -> str:
    """The name of a decision. There is none after the first trick, when one card is left."""
    return " ".join((as_text(bits.layout(hand, pack ^ hand ^ led, led)), *map(str, bids)))


def card_choices(hand: int, pack: int, led: int) -> list[list[int]]:
    """The playable cards in a fixed order, those that are alike but for their suits together."""
    alike: dict[int, list[int]] = {}
    for card in bits.playable(hand, led):
        alike.setdefault(bits.layout(hand ^ card, pack ^ hand ^ led, led or card), []).append(card)
    return [alike[outcome] for outcome in sorted(alike)]


@cache
def _table() -> dict[str, list[float]]:
    table: dict[str, list[float]] = json.loads((files(__package__) / FILE).read_bytes())
    return table


def strategy(view: View) -> dict[Choice, float]:
    """The chance with which to make each choice."""
    round, known = view.round, Knowledge(view)
    if not is_bidding(round) and len(view.hand) == 1:
        return {view.hand[0]: 1.0}
    odds = _table().get(situation(known.hand, known.pack, known.bids, known.led), [1.0])
    if is_bidding(round):
        return dict(zip(legal_bids(round), odds, strict=False))
    return {
        card: chance / len(alike)
        for alike, chance in zip(card_choices(known.hand, known.pack, known.led), odds, strict=True)
        for card in sorted(view.hand)
        if known.bit[card] in alike
    }
