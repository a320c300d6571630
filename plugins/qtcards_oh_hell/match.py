"""The rules of a match. Moves: `bid2`, a card such as `TH`, `gather` and `next`."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from qtcards.api import RULES, Card, Cards, Carry, Offer, Options, Press, Seed, deck, sorted_hand
from qtcards_oh_hell.round import Result, Round, Trick

Line: TypeAlias = tuple[Result, ...]
"""A finished round on the score sheet, by seat."""

_SIZES = {7: range(7, 0, -1), 10: range(10, 0, -1), 19: [*range(10, 0, -1), *range(2, 11)]}


@dataclass(frozen=True)
class Match:
    seed: Seed
    options: Options
    round: Round
    hands: tuple[Cards, ...]
    pack: Cards
    earlier: tuple[Line, ...] = ()
    phase: Literal["play", "gather", "scored"] = "play"

    @property
    def finished_rounds(self) -> tuple[Line, ...]:
        if self.phase != "scored":
            return self.earlier
        return (*self.earlier, tuple(map(self.round.result, range(self.round.seats))))

    @property
    def over(self) -> bool:
        return len(self.finished_rounds) == self.options["rounds"]

    @property
    def turn(self) -> int:
        return self.round.to_move if self.phase == "play" else RULES

    def totals(self) -> list[int]:
        return [sum(line[seat].score for line in self.finished_rounds) for seat in range(self.round.seats)]


def sizes(options: Options) -> list[int]:
    """How many cards each seat gets, round by round."""
    return list(_SIZES[int(options["rounds"])])


def deal(seed: Seed, options: Options, earlier: tuple[Line, ...] = ()) -> Match:
    seats, size = int(options["seats"]), sizes(options)[len(earlier)]
    turned, *cards = seed.shuffled(deck(), len(earlier))
    hands = tuple(sorted_hand(cards[seat * size : (seat + 1) * size], turned.suit) for seat in range(seats))
    # The player speaks first in the first round.
    round = Round(seats, size, (len(earlier) - 1) % seats, turned, bool(options["hook"]))
    return Match(seed, options, round, hands, tuple(cards[seats * size :]), earlier)


def offers(match: Match) -> list[Offer]:
    round = match.round
    if match.phase == "gather":
        return [Offer("gather")]
    if match.phase == "scored":
        return [] if match.over else [Offer("next", Press())]
    if round.bidding:
        return [Offer(f"bid{bid}", Press()) for bid in round.legal_bids()]
    cards = round.legal_cards(match.hands[round.to_move])
    return [Offer(str(card), Carry((card,), f"mat{round.to_move}", one_click=True)) for card in cards]


def play(match: Match, move: str) -> Match:
    round = match.round
    if move == "gather":
        return replace(match, phase="scored" if round.over else "play")
    if move == "next":
        return deal(match.seed, match.options, match.finished_rounds)
    if round.bidding:
        return replace(match, round=replace(round, bids=(*round.bids, int(move.removeprefix("bid")))))
    played = Card.parse(move)
    hands = tuple(tuple(card for card in hand if card != played) for hand in match.hands)
    lying = (*round.lying, played)
    if len(lying) < round.seats:
        return replace(match, round=replace(round, lying=lying), hands=hands)
    round = replace(round, tricks=(*round.tricks, Trick(round.leader, lying)), lying=())
    return replace(match, round=round, hands=hands, phase="gather")
