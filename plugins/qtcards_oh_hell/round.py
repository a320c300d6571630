"""The rules of one round, stated on what the whole table knows."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from qtcards.api import Card, Cards, playable, trick_winner

BONUS = 10


def points(bid: int, tricks: int) -> int:
    return tricks + (BONUS if tricks == bid else 0)


class Result(NamedTuple):
    bid: int
    tricks: int

    @property
    def needed(self) -> int:
        return self.bid - self.tricks

    @property
    def score(self) -> int:
        return points(self.bid, self.tricks)


@dataclass(frozen=True)
class Trick:
    leader: int
    cards: Cards = ()


@dataclass(frozen=True)
class Round:
    """Seats count clockwise. The seat after the dealer bids first and leads first."""

    seats: int
    size: int
    dealer: int
    turned: Card
    hook: bool
    bids: tuple[int, ...] = ()
    """In the order spoken."""
    tricks: tuple[Trick, ...] = ()
    """The complete ones."""
    lying: Cards = ()
    """The cards of the trick in progress."""

    @property
    def trump(self) -> str:
        return self.turned.suit

    @property
    def bidding(self) -> bool:
        return len(self.bids) < self.seats

    @property
    def over(self) -> bool:
        return len(self.tricks) == self.size

    @property
    def leader(self) -> int:
        return self.winner(self.tricks[-1]) if self.tricks else (self.dealer + 1) % self.seats

    @property
    def to_move(self) -> int:
        return (self.leader + len(self.bids if self.bidding else self.lying)) % self.seats

    @property
    def forbidden_bid(self) -> int | None:
        """The hook: the dealer may not make the bids add up to the number of tricks."""
        left = self.size - sum(self.bids)
        return left if self.hook and len(self.bids) == self.seats - 1 and left >= 0 else None

    def legal_bids(self) -> list[int]:
        return [bid for bid in range(self.size + 1) if bid != self.forbidden_bid]

    def legal_cards(self, hand: Cards) -> Cards:
        return playable(hand, self.lying)

    def winner(self, trick: Trick) -> int:
        return (trick.leader + trick_winner(trick.cards, self.trump)) % self.seats

    def by_seat(self, trick: Trick) -> dict[int, Card]:
        return {(trick.leader + n) % self.seats: card for n, card in enumerate(trick.cards)}

    def bid(self, seat: int) -> int | None:
        place = (seat - self.dealer - 1) % self.seats
        return self.bids[place] if place < len(self.bids) else None

    def taken(self, seat: int) -> int:
        return sum(self.winner(trick) == seat for trick in self.tricks)

    def result(self, seat: int) -> Result:
        return Result(self.bid(seat) or 0, self.taken(seat))


@dataclass(frozen=True)
class View:
    """All that one seat knows."""

    round: Round
    seat: int
    hand: Cards
