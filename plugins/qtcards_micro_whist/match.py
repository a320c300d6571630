"""The rules of a match. Moves: `open`, `pass`, `bid2`, a card such as `TH`, `gather` and `next`."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from qtcards.api import PLAYER, RULES, Card, Carry, Offer, Options, Press, Seed
from qtcards_micro_whist.revoke import Proof, find_proof
from qtcards_micro_whist.round import COMPUTER, DECK, ROUNDS, Choice, Course, Round

MATS = ("mat", "computer-mat")


@dataclass(frozen=True)
class Match:
    seed: Seed
    options: Options
    round: Round
    phase: Literal["ask", "play", "gather", "scored", "caught"] = "ask"
    earlier: tuple[Round, ...] = ()
    proof: Proof | None = None

    @property
    def finished_rounds(self) -> tuple[Round, ...]:
        return (*self.earlier, self.round) if self.phase == "scored" else self.earlier

    @property
    def over(self) -> bool:
        return self.phase == "caught" or len(self.finished_rounds) == ROUNDS

    @property
    def turn(self) -> int:
        if self.phase == "play":
            return self.round.course.to_move
        return PLAYER if self.phase == "ask" else RULES

    def contracts(self, seat: int) -> int:
        return sum(round.course.scorer == seat for round in self.finished_rounds)


def deal_round(seed: Seed, options: Options, size: int, opener: int) -> Round:
    cards = seed.shuffled(DECK, size)
    first, second, rest = cards[:size], cards[size : 2 * size], cards[2 * size :]
    course = Course(size, rest[0] if rest else None, opener)
    return Round(course, (second, first) if options["swapped"] else (first, second), rest[1:])


def move_of(choice: Choice) -> str:
    return f"bid{choice}" if isinstance(choice, int) else str(choice)


def choice_of(move: str) -> Choice:
    return int(move.removeprefix("bid")) if move.startswith("bid") else Card.parse(move)


def offers(match: Match) -> list[Offer]:
    course = match.round.course
    if match.over:
        return []
    if match.phase == "ask":
        return [Offer("open", Press()), Offer("pass", Press())]
    if match.phase == "gather":
        return [Offer("gather")]
    if match.phase == "scored":
        return [Offer("next", Press())]
    if course.bidding:
        return [Offer(move_of(bid), Press()) for bid in course.legal_bids()]
    seat = course.to_move
    hand = match.round.hand(seat)
    legal = course.legal_cards(hand, course.led)
    on_honour = seat == PLAYER and match.options["honour"]
    return [
        Offer(str(card), Carry((card,), MATS[seat], one_click=True), foul=card not in legal)
        for card in (hand if on_honour else legal)
    ]


def play(match: Match, move: str) -> Match:
    course = match.round.course
    if move == "gather":
        return replace(match, phase="scored" if course.over else "play")
    if move == "next":
        opener = 1 - course.opener if course.scorer is None else course.scorer
        following = deal_round(match.seed, match.options, course.size + 1, opener)
        return replace(match, round=following, phase="play", earlier=match.finished_rounds)
    if match.phase == "ask":
        course = replace(course, opener=PLAYER if move == "open" else COMPUTER)
    else:
        course = course.after(choice_of(move))
    round = replace(match.round, course=course)
    if match.options["honour"] and (proof := find_proof(round.view(COMPUTER))):
        return replace(match, round=round, phase="caught", proof=proof)
    return replace(match, round=round, phase="gather" if course.played and not course.led else "play")
