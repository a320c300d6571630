"""Oh Hell as the host sees it."""

from __future__ import annotations

from qtcards.api import (
    PLAYER,
    Advice,
    Ask,
    Button,
    Carry,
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
from qtcards_oh_hell import layout, match, narration
from qtcards_oh_hell.about import INFO
from qtcards_oh_hell.match import Match
from qtcards_oh_hell.round import View


class OhHell(Game[Match]):
    info = INFO

    def deal(self, seed: Seed, options: Options) -> Match:
        return match.deal(seed, options)

    def offers(self, state: Match) -> list[Offer]:
        return match.offers(state)

    def play(self, state: Match, move: str) -> Match:
        return match.play(state, move)

    def outcome(self, state: Match) -> Outcome | None:
        return narration.outcome(state) if state.over else None

    def table(self, state: Match) -> Table:
        return layout.table(state)

    def turn(self, state: Match) -> int:
        return state.turn

    def why_not(self, state: Match, attempt: Carry | Tap | Button) -> Words:
        round, hand = state.round, state.hands[PLAYER]
        if isinstance(attempt, Button):
            return narration.hook(round) if attempt.move == f"bid{round.forbidden_bid}" else ""
        if isinstance(attempt, Tap) or attempt.cards[0] not in hand:
            return ""
        if round.bidding:
            return Text("The bids come first")
        if state.turn != PLAYER:
            return Text("It is not your turn")
        if attempt.cards[0] in round.legal_cards(hand):
            return Text("Play your card to your place on the mat")
        return narration.duty(round)

    def view(self, state: Match, seat: int) -> View:
        return View(state.round, seat, state.hands[seat])

    def advise(self, ask: Ask) -> Advice:
        from qtcards_oh_hell import advisor

        return advisor.advise(ask)
