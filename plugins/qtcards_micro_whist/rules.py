"""The rules that the game and its computer player both need, on the kit's `Round`."""

from __future__ import annotations

from collections.abc import Sequence

from qtcards.api import ACE, JACK, KING, QUEEN, Card, Cards, Round, View, deck, playable

COMPUTER = 1
ROUNDS = 10
DECK = deck((10, JACK, QUEEN, KING, ACE))

Choice = int | Card
"""A bid or a card."""


def move_of(choice: Choice) -> str:
    return str(choice) if isinstance(choice, Card) else f"bid{choice}"


def is_bidding(round: Round) -> bool:
    return None in round.bids


def spoken_bids(round: Round) -> tuple[int, ...]:
    """The opener's first."""
    return tuple(bid for seat in (1 - round.dealer, round.dealer) if (bid := round.bids[seat]) is not None)


def legal_bids(round: Round) -> list[int]:
    opening = round.bids[1 - round.dealer]
    return [bid for bid in range(round.size + 1) if opening is None or opening + bid != round.size]


def legal_cards(hand: Sequence[Card], trick: Sequence[Card], trump: str | None) -> Cards:
    return playable(hand, trick, must_trump=trump)


def choices(view: View) -> Sequence[Choice]:
    """The legal bids or cards of the seat whose turn it is."""
    round = view.round
    return (
        legal_bids(round) if is_bidding(round) else sorted(legal_cards(view.hand, round.trick, round.trump))
    )


def tricks_needed(round: Round, seat: int) -> int:
    """Negative once the seat has too many."""
    return (round.bids[seat] or 0) - round.taken[seat]
