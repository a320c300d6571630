"""Micro-Whist as the host sees it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from qtcards.api import (
    PLAYER,
    Advice,
    Ask,
    Button,
    Carry,
    Frame,
    Game,
    Offer,
    Options,
    Outcome,
    Seed,
    Table,
    Tap,
    Text,
    Words,
)
from qtcards_micro_whist import match, narration
from qtcards_micro_whist.about import INFO
from qtcards_micro_whist.layout import match_table
from qtcards_micro_whist.match import Match
from qtcards_micro_whist.round import View


class MicroWhist(Game[Match]):
    info = INFO

    def deal(self, seed: Seed, options: Options) -> Match:
        return Match(seed, options, match.deal_round(seed, options, 1, PLAYER))

    def offers(self, state: Match) -> list[Offer]:
        return match.offers(state)

    def play(self, state: Match, move: str) -> Match:
        return match.play(state, move)

    def outcome(self, state: Match) -> Outcome | None:
        return narration.outcome(state) if state.over else None

    def table(self, state: Match) -> Table:
        return match_table(state)

    def turn(self, state: Match) -> int:
        return state.turn

    def why_not(self, state: Match, attempt: Carry | Tap | Button) -> Words:
        course, hand = state.round.course, state.round.hand(PLAYER)
        if isinstance(attempt, Button):
            return narration.forbidden_bid(course) if course.bids else ""
        if isinstance(attempt, Tap) or attempt.cards[0] not in hand:
            return ""
        if course.bidding:
            return Text("The bids come first")
        legal = course.legal_cards(hand, course.led)
        return (
            Text("Play your card to the mat")
            if attempt.cards[0] in legal
            else narration.duty(course, legal[0])
        )

    def view(self, state: Match, seat: int) -> View:
        return state.round.view(seat)

    def reviews(self, state: Match) -> list[Words]:
        return [narration.round_title(round.course) for round in state.finished_rounds]

    # The thinking modules are imported on demand, so that listing the games stays quick.

    def advise(self, ask: Ask) -> Advice:
        from qtcards_micro_whist.advice import advise

        return advise(ask)

    def review(self, state: Match, index: int) -> list[Frame]:
        from qtcards_micro_whist.review import frames

        return frames(state.finished_rounds[index], str(state.options["level"]))

    def bot(self, request: Mapping[str, Any], options: Options, seed: int) -> object:
        from qtcards_micro_whist.bot import reply

        return reply(request, str(options["level"]), seed)
