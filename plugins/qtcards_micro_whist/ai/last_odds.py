"""The player's true chances in round 10, with best play against the level that is being played.

Both hands are known, and so is the way in which each level chooses. The chances follow by expectimax.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from qtcards.api import Card, View
from qtcards_micro_whist.ai import beginner, bits, last_round
from qtcards_micro_whist.ai.knowledge import Knowledge
from qtcards_micro_whist.ai.last_round import NO_TRUMPS, can_force
from qtcards_micro_whist.rules import ROUNDS, Choice, choices, tricks_needed

_MISCOUNTS = 48
"""The beginner's error in counting its tricks is taken at so many even steps."""

Odds = Sequence[tuple[int, float]]
"""Cards or bids, each with the chance that the computer chooses it."""


class _Position(NamedTuple):
    """Between two tricks."""

    mine: int
    theirs: int
    need: int
    their_need: int
    leading: bool

    def after(self, own: int, other: int) -> _Position:
        won = not bits.beats(other, own, NO_TRUMPS) if self.leading else bits.beats(own, other, NO_TRUMPS)
        need, their_need = (self.need - 1, self.their_need) if won else (self.need, self.their_need - 1)
        return _Position(self.mine ^ own, self.theirs ^ other, need, max(-1, their_need), won)

    def forced(self) -> tuple[int, int]:
        """Whether the player can force its contract, and whether the computer can."""
        if self.leading:
            own, other = last_round.solve(self.mine, self.theirs)
        else:
            other, own = last_round.solve(self.theirs, self.mine)
        return can_force(own, self.need), can_force(other, self.their_need)


def chances(view: View, level: str, *, of_spoiling: bool = False) -> dict[Choice, float]:
    """For each choice, the chance of making the contract, or else that of spoiling the computer's."""
    opponent = _OPPONENTS[level](view, of_spoiling)
    return {choice: opponent.chance_after(choice) for choice in choices(view)}


@lru_cache(maxsize=50_000)
def _squeezed(mine: int, theirs: int) -> tuple[int, ...]:
    return bits.unpack(last_round.layout(mine, theirs))[:2]


@lru_cache(maxsize=20_000)
def _runs(hand: int, led: int) -> Odds:
    """The lowest card of each run of playable cards that touch, with the run's share of them all."""
    legal = bits.playable(hand, led, NO_TRUMPS)
    lengths: Counter[int] = Counter()
    for card in legal:
        if not hand & (card >> 1):
            lowest = card
        lengths[lowest] += 1
    return [(card, length / len(legal)) for card, length in lengths.items()]


class _Expert:
    """It lets no contract through that it can stop, and makes every one that it can force.

    The other levels differ in what `settled` leaves open, and in how they choose there.
    """

    def __init__(self, view: View, of_spoiling: bool) -> None:
        self.view, self.known, self.of_spoiling = view, Knowledge(view), of_spoiling
        self._chances: dict[_Position, float] = {}

    def settled(self, position: _Position) -> float | None:
        """The player's chance, if it is known without a search."""
        own, other = position.forced()
        return 1 - other if self.of_spoiling else own

    def bids(self, legal: list[int]) -> Odds:
        """Its answer to the player's opening bid."""
        return [(max(legal, key=lambda bid: can_force(self._forcible_bids(), bid)), 1.0)]

    def _forcible_bids(self) -> int:
        return last_round.solve(self.known.hand, self.known.mask(self.view.unseen))[1]

    def cards(self, position: _Position, led: int) -> Odds:
        """Its reply. The other levels are also asked for their lead, with `led` 0."""
        legal = bits.playable(position.theirs, led, NO_TRUMPS)
        return [(min(legal, key=lambda card: self._chance(position.after(led, card))), 1.0)]

    def simplified(self, position: _Position) -> _Position:
        """One position for all those in which it plays alike."""
        mine, theirs = _squeezed(position.mine, position.theirs)
        return _Position(mine, theirs, position.need, position.their_need, position.leading)

    def own_cards(self, position: _Position, led: int) -> Sequence[int]:
        """The player's cards that are worth trying."""
        return [card for card, _ in _runs(position.mine, led)]

    def chance_after(self, choice: Choice) -> float:
        known, round, seat = self.known, self.view.round, self.view.seat
        mine, theirs = known.hand, known.mask(self.view.unseen) | known.led
        their_need = tricks_needed(round, 1 - seat)
        if isinstance(choice, Card):
            position = _Position(mine, theirs, tricks_needed(round, seat), their_need, not known.led)
            if known.led:
                return self._chance(position.after(known.bit[choice], known.led))
            return self._after_lead(position, known.bit[choice])
        if known.bids:
            return self._chance(_Position(mine, theirs, choice, their_need, leading=False))
        answers = self.bids([bid for bid in range(ROUNDS + 1) if bid + choice != ROUNDS])
        return fsum(odds * self._chance(_Position(mine, theirs, choice, bid, True)) for bid, odds in answers)

    def _chance(self, position: _Position) -> float:
        position = self.simplified(position)
        chance = self._chances.get(position)
        if chance is None:
            chance = self.settled(position)
            self._chances[position] = chance = self._search(position) if chance is None else chance
        return chance

    def _search(self, position: _Position) -> float:
        if not position.leading:
            return fsum(odds * self._best_reply(position, led) for led, odds in self.cards(position, 0))
        best = 0.0
        for lead in self.own_cards(position, 0):
            if (best := max(best, self._after_lead(position, lead))) == 1:
                break
        return best

    def _after_lead(self, position: _Position, lead: int) -> float:
        replies = self.cards(position, lead)
        return fsum(odds * self._chance(position.after(lead, reply)) for reply, odds in replies)

    def _best_reply(self, position: _Position, led: int) -> float:
        return max(self._chance(position.after(own, led)) for own in self.own_cards(position, led))


class _Club(_Expert):
    """It makes every contract that it can force. Where it can force none, it plays any card."""

    _hopes: dict[Choice, float] | None = None

    def settled(self, position: _Position) -> float | None:
        if not self.of_spoiling and not 0 <= position.need <= position.mine.bit_count():
            return 0
        own, other = position.forced()
        if self.of_spoiling:
            return 1 - other
        return own if own or other else None

    def bids(self, legal: list[int]) -> Odds:
        """One that it can force, or else its best hope, which it estimates by trials as this does."""
        if any(can_force(self._forcible_bids(), bid) for bid in legal):
            return super().bids(legal)
        if self._hopes is None:
            self._hopes = last_round.hopes(self._computers_view(), seed=0)
        return [(max(legal, key=self._hopes.__getitem__), 1.0)]

    def _computers_view(self) -> View:
        round = replace(self.view.round, turn=1 - self.view.seat)
        return View(round, round.turn, self.view.unseen, self.view.hand)

    def cards(self, position: _Position, led: int) -> Odds:
        runs = _runs(position.theirs, led)
        # A lead is asked for only where none forces its contract.
        if led and len(runs) > 1 and 0 <= position.their_need <= position.theirs.bit_count():
            for card, _ in runs:
                if position.after(led, card).forced()[1]:
                    return [(card, 1.0)]
        return runs


class _Beginner(_Expert):
    """It follows its habits, and may miss even a contract that it could force."""

    def __init__(self, view: View, of_spoiling: bool) -> None:
        super().__init__(view, of_spoiling)
        self._card = {bit: card for card, bit in self.known.bit.items()}
        self._habits: dict[tuple[int, int, bool], Odds] = {}

    def settled(self, position: _Position) -> float | None:
        own, other = position.forced()
        if self.of_spoiling:
            return None if other and position.mine else 1 - other
        return None if not own and 0 <= position.need <= position.mine.bit_count() else own

    def bids(self, legal: list[int]) -> Odds:
        errors = (beginner.MISCOUNT * ((2 * step + 1) / _MISCOUNTS - 1) for step in range(_MISCOUNTS))
        counts = Counter(beginner.bid(self.view.unseen, None, legal, error) for error in errors)
        return [(bid, count / _MISCOUNTS) for bid, count in counts.items()]

    def cards(self, position: _Position, led: int) -> Odds:
        hungry = position.their_need > 0
        if (key := (position.theirs, led, hungry)) not in self._habits:
            hand, trick = ([self._card[bit] for bit in bits.each(cards)] for cards in (position.theirs, led))
            careful, careless = (
                self.known.bit[card] for card in beginner.cards(hand, trick, None, hungry=hungry)
            )
            both = [(careful, 1 - beginner.CARELESS), (careless, beginner.CARELESS)]
            self._habits[key] = both if careful != careless else [(careful, 1.0)]
        return self._habits[key]

    def simplified(self, position: _Position) -> _Position:
        """Its habits go by the ranks themselves."""
        return position

    def own_cards(self, position: _Position, led: int) -> Sequence[int]:
        return bits.playable(position.mine, led, NO_TRUMPS)


_OPPONENTS = {"beginner": _Beginner, "club": _Club, "expert": _Expert}
