"""One seat's `View`, restated in bits. Nothing else about a round reaches the computer."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from qtcards.api import SUITS, Card, View, ace_high
from qtcards_micro_whist.ai import bits
from qtcards_micro_whist.rules import DECK, spoken_bids

ME, THEM = 0, 1


class Stage(NamedTuple):
    """What both players know at one moment of the play. Pairs are indexed by `ME` and `THEM`."""

    mover: int
    needs: tuple[int, int]
    """Tricks still wanted; negative once a contract is overshot."""
    live: int
    """The cards that are not on view."""
    led: int = 0
    voids: tuple[int, int] = (0, 0)
    """The suits that each has shown it lacks."""

    def after(self, card: int) -> Stage:
        mover, (mine, theirs), live, led, voids = self
        if not led:
            return Stage(1 - mover, self.needs, live ^ card, card, voids)
        if not card & bits.SUIT_OF[led]:
            lacks = bits.SUIT_OF[led] | (0 if card & bits.TRUMPS else bits.TRUMPS)
            voids = (voids[ME] | lacks, voids[THEM]) if mover == ME else (voids[ME], voids[THEM] | lacks)
        winner = mover if bits.beats(card, led) else 1 - mover
        needs = (mine - 1, theirs) if winner == ME else (mine, theirs - 1)
        return Stage(winner, needs, live ^ card, 0, voids)

    def possible(self, player: int, seen: int, count: int) -> int:
        """The cards among which `player` holds `count`. Voids that cannot be true are ignored."""
        unseen = self.live & ~seen
        fitting = unseen & ~self.voids[player]
        return fitting if fitting.bit_count() >= count else unseen


class Knowledge:
    """A round with trumps, as one seat knows it. Round 10 uses only `bit`, `hand` and `led`."""

    def __init__(self, view: View) -> None:
        round = view.round
        suits = sorted(SUITS, key=lambda suit: suit != round.trump)
        self.bit = {card: bits.card(suits.index(card.suit), ace_high(card) - 10) for card in DECK}
        self.size = round.size
        self.bids = spoken_bids(round)
        self.opener = THEM if round.dealer == view.seat else ME
        self.hand = self.mask(view.hand)
        self.led = self.mask(round.trick)
        self.pack = self.mask(card for card in DECK if card != round.turned)

        needs = (round.bids[view.seat] or 0, round.bids[1 - view.seat] or 0)
        self.stage = Stage(self.opener, needs, self.pack)
        self.their_plays: list[tuple[Stage, int]] = []
        for seat, card in round.plays():
            if seat != view.seat:
                self.their_plays.append((self.stage, self.bit[card]))
            self.stage = self.stage.after(self.bit[card])

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(self.bit[card] for card in cards)

    def their_hands(self) -> list[int]:
        """Every hand that the other player may hold now."""
        count = self.size - len(self.their_plays)
        return list(bits.hands(self.stage.possible(THEM, self.hand, count), count))
