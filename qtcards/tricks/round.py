"""One round of a trick game: how it is dealt, what the whole table knows of it, and what one seat knows."""

from __future__ import annotations

from bisect import insort
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import NamedTuple, TypeAlias

from qtcards.rules.cards import SUITS, UNKNOWN, Card, Cards
from qtcards.rules.info import Options
from qtcards.rules.text import Words
from qtcards.tricks.helpers import ace_high

Choice: TypeAlias = Card | int | Cards
"""A card to play, a bid, or the cards to pass."""


@dataclass(frozen=True)
class Deal:
    """The cards and the terms of one round. Seats count clockwise from the player's, which is 0."""

    hands: Sequence[Cards]
    """Two to seven, all of one size."""
    _: KW_ONLY
    pack: Cards = ()
    """The cards left over, which nobody sees."""
    turned: Card | None = None
    """A card that lies face up and is in no hand. Its suit is trumps unless `trump` is given."""
    trump: str | None = None
    dealer: int | None = None
    """By default the player speaks first in the first round, and the deal passes to the left."""
    sides: int | None = None
    """The number of partnerships, seated in turn. By default everyone plays alone."""
    passes: int = 0
    """How many cards each seat passes, unless `pass_to` is 0."""
    pass_to: int = 0
    """How many seats to the left they go."""
    rounds: int | None = None
    """The length of the match, if it is fixed."""


class Trick(NamedTuple):
    """A complete trick, with the seats that led and won it."""

    leader: int
    cards: Cards
    """In the order played."""
    winner: int


class Result(NamedTuple):
    """A finished round. `bids` and `taken` are by seat, `points` by side."""

    dealer: int
    bids: tuple[int | None, ...]
    taken: tuple[int, ...]
    made: tuple[bool, ...]
    points: tuple[int, ...]


@dataclass(frozen=True)
class ScoreLine:
    """One part of a round's score, which goes to the side of `seat`."""

    seat: int
    label: Words
    """Lines with the same label share a row."""
    points: int
    _: KW_ONLY
    news: Words = ""
    """A sentence that announces it."""
    counter: str = ""
    """A key of `Info.counters`. If the seat is the player's, the statistics add `count` to it."""
    count: int = 1


@dataclass(slots=True)
class Round:
    """What the whole table knows. Rules only read it; the kit changes nothing but copies of its own.

    The lists are by seat. Seat `s` belongs to side `s % sides`.
    """

    options: Options
    earlier: tuple[Result, ...]
    rounds: int | None
    seats: int
    sides: int
    size: int
    """The cards dealt to each seat."""
    dealer: int
    trump: str | None
    turned: Card | None
    passes: int
    pass_to: int
    turn: int
    """The seat that is to pass, bid or play."""
    left: int
    """The tricks still to be won, with the one in progress."""
    bids: list[int | None]
    blind: list[bool]
    """Whether the bid was made before the cards were seen."""
    taken: list[int]
    points: list[int]
    """The `card_points` in the tricks taken."""
    voids: list[str]
    """The letters of the suits that a seat has not followed."""
    unplayed: dict[str, list[int]]
    """By suit, the `ace_high` ranks that have been neither played nor turned up, lowest first."""
    tricks: list[Trick]
    """The complete ones."""
    trick: list[Card]
    """The one in progress."""
    best: Card = UNKNOWN
    """The card that is winning the trick in progress, if there is one."""
    winner: int = 0
    """The seat that played `best`."""
    _: KW_ONLY
    stands_alone: bool = False
    """There is no match to win, only this round's points: a bot may be asked so."""

    def side(self, seat: int) -> range:
        """The seat and its partners."""
        return range(seat % self.sides, self.seats, self.sides)

    def won(self, seat: int) -> list[Card]:
        """The cards in the seat's tricks."""
        return [card for trick in self.tricks if trick.winner == seat for card in trick.cards]

    def plays(self) -> list[tuple[int, Card]]:
        """Every card played so far, in order, with its seat."""
        in_progress = Trick((self.turn - len(self.trick)) % self.seats, tuple(self.trick), self.winner)
        return [
            ((trick.leader + place) % self.seats, card)
            for trick in (*self.tricks, in_progress)
            for place, card in enumerate(trick.cards)
        ]


class View(NamedTuple):
    """All that one seat knows."""

    round: Round
    seat: int
    hand: Cards
    unseen: Cards
    """The cards in the other hands and in the pack, in an order that tells nothing."""
    passed: Cards = ()
    received: Cards = ()
    """Empty until everybody has passed."""


def new_round(deal: Deal, options: Options, earlier: tuple[Result, ...]) -> Round:
    seats, size = len(deal.hands), len(deal.hands[0])
    if not 2 <= seats <= 7 or not size or any(len(hand) != size for hand in deal.hands):
        raise ValueError(f"a deal needs two to seven hands, all of one size, not {[*map(len, deal.hands)]}")
    if seats % (deal.sides or seats) or deal.sides == 1:
        raise ValueError(f"{seats} seats cannot form {deal.sides} sides")
    dealer = (len(earlier) - 1 if deal.dealer is None else deal.dealer) % seats
    cards = [card for hand in (*deal.hands, deal.pack) for card in hand]
    return Round(
        options,
        earlier,
        deal.rounds,
        seats,
        deal.sides or seats,
        size,
        dealer,
        deal.trump or (deal.turned.suit if deal.turned else None),
        deal.turned,
        deal.passes if deal.pass_to % seats else 0,
        deal.pass_to % seats,
        turn=(dealer + 1) % seats,
        left=size,
        bids=[None] * seats,
        blind=[False] * seats,
        taken=[0] * seats,
        points=[0] * seats,
        voids=[""] * seats,
        unplayed={suit: sorted(ace_high(card) for card in cards if card.suit == suit) for suit in SUITS},
        tricks=[],
        trick=[],
    )


def totals_of(results: Sequence[Result], sides: int) -> list[int]:
    return [sum(result.points[side] for result in results) for side in range(sides)]


def has_partners(round: Round) -> bool:
    return round.sides < round.seats


def seats_behind(round: Round) -> list[int]:
    """Those that play to this trick after the seat whose turn it is."""
    return [(round.turn + step) % round.seats for step in range(1, round.seats - len(round.trick))]


def copied(round: Round) -> Round:
    return replace(
        round,
        bids=round.bids[:],
        blind=round.blind[:],
        taken=round.taken[:],
        points=round.points[:],
        voids=round.voids[:],
        unplayed={suit: ranks[:] for suit, ranks in round.unplayed.items()},
        tricks=round.tricks[:],
        trick=round.trick[:],
    )


def rewound(round: Round) -> Round:
    """The round as it stood before its first card."""
    plays = round.plays()
    start = replace(
        copied(round),
        turn=plays[0][0] if plays else round.turn,
        left=round.size,
        taken=[0] * round.seats,
        points=[0] * round.seats,
        voids=[""] * round.seats,
        tricks=[],
        trick=[],
    )
    for _, card in plays:
        insort(start.unplayed[card.suit], ace_high(card))
    return start
