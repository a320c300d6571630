"""Round 10: every card is dealt, so each hand follows from the other and play can be perfect."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from random import Random
from statistics import fmean

from qtcards.api import Card, View
from qtcards_micro_whist.ai import bits
from qtcards_micro_whist.ai.knowledge import ME, Knowledge
from qtcards_micro_whist.ai.search import Worth
from qtcards_micro_whist.rules import ROUNDS, Choice, choices, tricks_needed

NO_TRUMPS = 0
TRAP = 0.01
"""Among choices of equal worth, the weight of what an imperfect answer would give."""
SLIP, TRIALS = 0.3, 40
"""For `hopes`: how often the other player picks a card at random, and how often each choice is tried."""

Counts = tuple[int, int]
"""The numbers of tricks that the leader and the follower can each force, as sets of bits."""


def can_force(counts: int, tricks: int) -> int:
    """1 if that number of tricks is among one player's `counts`, and else 0."""
    return (counts >> tricks) & 1 if tricks >= 0 else 0


def worths(view: View) -> dict[Choice, Worth]:
    known = Knowledge(view)
    mine, theirs = known.hand, known.mask(view.unseen)
    need, other_need = tricks_needed(view.round, view.seat), tricks_needed(view.round, 1 - view.seat)

    def of_bid(bid: int) -> Worth:
        if known.bids:
            other, own = solve(theirs, mine)
            return _result(own, bid, other, other_need)
        own, other = solve(mine, theirs)
        replies = [reply for reply in range(ROUNDS + 1) if bid + reply != ROUNDS]
        return _trapping([_result(own, bid, other, reply) for reply in replies])

    def of_card(card: int) -> Worth:
        if known.led:
            other, own = after_trick(theirs, mine ^ card, known.led, card)
            return _result(own, need, other, other_need)
        replies = bits.playable(theirs, card, NO_TRUMPS)
        outcomes = (after_trick(mine ^ card, theirs ^ reply, card, reply) for reply in replies)
        return _trapping([_result(own, need, other, other_need) for own, other in outcomes])

    return {one: of_card(known.bit[one]) if isinstance(one, Card) else of_bid(one) for one in choices(view)}


def hopes(view: View, seed: int) -> dict[Choice, float]:
    """The chance of making the contract with each choice, if the other player slips now and then.

    Against perfect play they would all be 0 or 1, and in most deals all 0.
    """
    known, luck = Knowledge(view), Random(seed)
    mine, theirs = known.hand, known.mask(view.unseen)

    def succeeds(choice: Choice) -> bool:
        if isinstance(choice, int):
            return _PlayOut(mine, theirs, choice, known.opener == ME, luck).succeeds()
        play_out = _PlayOut(mine, theirs, tricks_needed(view.round, view.seat), not known.led, luck)
        return play_out.succeeds(known.led, known.bit[choice])

    return {choice: fmean(succeeds(choice) for _ in range(TRIALS)) for choice in choices(view)}


@dataclass
class _PlayOut:
    """Best play for the contract, against a player who resists but may slip."""

    mine: int
    theirs: int
    need: int
    leading: bool
    luck: Random

    def succeeds(self, led: int = 0, card: int = 0) -> bool:
        """Plays on until the contract is forced or gone. `led` is their card and `card` mine, if chosen."""
        while 0 <= self.need <= self.mine.bit_count():
            if not card and self._is_forced():
                return True
            self._play_trick(led, card)
            led = card = 0
        return False

    def _is_forced(self) -> int:
        counts = solve(self.mine, self.theirs)[0] if self.leading else solve(self.theirs, self.mine)[1]
        return can_force(counts, self.need)

    def _play_trick(self, other: int, own: int) -> None:
        if self.leading:
            own = own or self._best(bits.each(self.mine), self._share_forced)
            other = self._resist(bits.playable(self.theirs, own, NO_TRUMPS), partial(self._forces, own))
            self.leading = not bits.beats(other, own, NO_TRUMPS)
        else:
            other = other or self._resist(bits.each(self.theirs), self._has_answer)
            replies = bits.playable(self.mine, other, NO_TRUMPS)
            own = own or self._best(replies, partial(self._forces, other=other))
            self.leading = bits.beats(own, other, NO_TRUMPS)
        self.mine &= ~own
        self.theirs &= ~other
        if self.leading:
            self.need -= 1

    def _forces(self, own: int, other: int) -> int:
        """Whether the contract can be forced if these two cards make the trick."""
        mine, theirs = self.mine & ~own, self.theirs & ~other
        if self.leading:
            return can_force(after_trick(mine, theirs, own, other)[0], self.need)
        return can_force(after_trick(theirs, mine, other, own)[1], self.need)

    def _share_forced(self, lead: int) -> float:
        return fmean([self._forces(lead, other) for other in bits.playable(self.theirs, lead, NO_TRUMPS)])

    def _has_answer(self, led: int) -> bool:
        return any(self._forces(own, led) for own in bits.playable(self.mine, led, NO_TRUMPS))

    def _best(self, cards: Sequence[int], worth: Callable[[int], float]) -> int:
        return max(self.luck.sample(cards, len(cards)), key=worth)

    def _resist(self, cards: Sequence[int], danger: Callable[[int], float]) -> int:
        if self.luck.random() < SLIP:
            return self.luck.choice(cards)
        return self._best(cards, lambda card: -danger(card))


def _result(own: int, need: int, other: int, other_need: int) -> Worth:
    made = can_force(own, need)
    return Worth(made - can_force(other, other_need), float(made))


def _trapping(answers: list[Worth]) -> Worth:
    value, made = min(answers)
    return Worth(value + TRAP * fmean(answer.value - value for answer in answers), made)


def after_trick(leader: int, follower: int, led: int, reply: int) -> Counts:
    """The counts with this trick included; the hands are without its cards."""
    if bits.beats(reply, led, NO_TRUMPS):
        for_follower, for_leader = solve(follower, leader)
        return for_leader, for_follower << 1
    for_leader, for_follower = solve(leader, follower)
    return for_leader << 1, for_follower


def solve(leader: int, follower: int) -> Counts:
    return _solve_layout(layout(leader, follower))


def layout(first: int, second: int) -> int:
    """Two hands packed so that positions which play alike without trumps are equal."""
    both = first | second << bits.RANKS
    a, b, c, d = sorted([bits.SQUEEZED[both >> shift & bits.FIELD] for shift in bits.SHIFTS])
    return a | b << 15 | c << 30 | d << 45


@lru_cache(maxsize=50_000)
def _solve_layout(layout: int) -> Counts:
    leader, follower, _ = bits.unpack(layout)
    if not leader:
        return 1, 1
    # Of cards that touch, one stands for all.
    leads, replies = leader & ~(leader >> 1), follower & ~(follower >> 1)
    # A player can force a count if some card of its own does so against every card of the other's.
    for_leader, for_follower = 0, ~0
    for led in bits.each(leads):
        every_reply, some_reply = ~0, 0
        for reply in bits.playable(replies, led, NO_TRUMPS):
            ours, theirs = after_trick(leader ^ led, follower ^ reply, led, reply)
            every_reply &= ours
            some_reply |= theirs
        for_leader |= every_reply
        for_follower &= some_reply
    return for_leader, for_follower
