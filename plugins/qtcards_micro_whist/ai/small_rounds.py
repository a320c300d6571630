"""Rounds 1 and 2, played from the equilibrium that `tables.small_rounds` computes."""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files

from qtcards_micro_whist.ai import bits
from qtcards_micro_whist.ai.knowledge import Knowledge
from qtcards_micro_whist.round import Choice, View

FILE = "small_rounds.json"
SIZES = (1, 2)


def spell(layout: int) -> str:
    """A layout as text, trumps first and aces first: `x` is in hand, `.` unseen and `o` on the mat."""
    marks = list(zip(bits.unpack(layout), "x.o", strict=True))
    return " ".join(
        "".join(mark for rank in range(4, -1, -1) for cards, mark in marks if cards >> shift + rank & 1)
        for shift in bits.SHIFTS
    )


def situation(hand: int, pack: int, bids: tuple[int, ...], led: int) -> str:
    """The name of a decision. There is none after the first trick, when one card is left."""
    return " ".join((spell(bits.layout(hand, pack ^ hand ^ led, led)), *map(str, bids)))


def card_choices(hand: int, pack: int, led: int) -> list[list[int]]:
    """The playable cards in a fixed order, those that are alike but for their suits together."""
    alike: dict[int, list[int]] = {}
    for card in bits.playable(hand, led):
        alike.setdefault(bits.layout(hand ^ card, pack ^ hand ^ led, led or card), []).append(card)
    return [alike[outcome] for outcome in sorted(alike)]


@cache
def _table() -> dict[str, list[float]]:
    table: dict[str, list[float]] = json.loads((files(__package__) / "tables" / FILE).read_bytes())
    return table


def strategy(view: View) -> dict[Choice, float]:
    """The chance with which to make each choice."""
    course, known = view.course, Knowledge(view)
    if not course.bidding and len(view.hand) == 1:
        return {view.hand[0]: 1.0}
    led = known.stage.led
    odds = _table().get(situation(known.hand, known.pack, course.bids, led), [1.0])
    if course.bidding:
        return dict(zip(course.legal_bids(), odds, strict=False))
    return {
        card: chance / len(alike)
        for alike, chance in zip(card_choices(known.hand, known.pack, led), odds, strict=True)
        for card in sorted(view.hand)
        if known.bit[card] in alike
    }
