"""What the play so far tells one seat about the other hands. It is all found by asking the rules."""

from __future__ import annotations

from collections.abc import Iterator

from qtcards.rules.cards import Card, Cards
from qtcards.tricks.helpers import ace_high
from qtcards.tricks.round import Round, View, rewound
from qtcards.tricks.rules import TrickRules, place_card


def alternatives(rules: TrickRules, view: View) -> Iterator[tuple[Round, Card, Card, Cards]]:
    """Each card that another seat played, with each unseen card that it may have kept back.

    Yields the round as it stood, the two cards, and those of them that a hand of just these may play.
    """
    round = rewound(view.round)
    for seat, played in view.round.plays():
        if seat != view.seat:
            rank = ace_high(played)
            for kept in view.unseen:
                pair = (kept, played) if ace_high(kept) < rank else (played, kept)
                yield round, played, kept, tuple(rules.legal_cards(round, pair))
        place_card(rules, round, played)


def possible_cards(rules: TrickRules, view: View) -> list[set[Card]]:
    """By seat, the unseen cards that it may hold: none that would have made a play illegal."""
    round = view.round
    possible = [set(view.unseen) if seat != view.seat else set() for seat in range(round.seats)]
    for then, played, kept, legal in alternatives(rules, view):
        if played not in legal:
            possible[then.turn].discard(kept)
    for seat, cards in enumerate(possible):
        if seat != (view.seat + round.pass_to) % round.seats:
            cards.difference_update(view.passed)
    return possible
