"""What each choice is worth, given a belief about the other hand.

The search is over information sets: the computer picks one card for all the hands that it cannot
tell apart, and the other player answers as the model says, without seeing the computer's cards.
Only beyond the horizon are the hands treated as open.
"""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from math import fsum, inf
from typing import NamedTuple

from qtcards_micro_whist.ai import bits, model
from qtcards_micro_whist.ai.belief import Belief
from qtcards_micro_whist.ai.knowledge import ME, Knowledge, Stage
from qtcards_micro_whist.ai.open_hands import COUNTS, SURE, key, rows

NODE_WORK, MODEL_WORK = 8, 10
"""The rough cost of visiting a position, and of asking the model about one hand."""


class Worth(NamedTuple):
    """What a choice leads to. Worths compare by their value."""

    value: float
    """The chance of making the contract, less that of conceding one, each at its stake."""
    made: float
    """The chance of making the contract."""


class _OutOfWork(Exception):
    pass


@dataclass
class Search:
    gain: float = 1.0
    """What making the contract is worth, compared with a round in which both miss."""
    loss: float = 1.0
    """What conceding one costs."""
    budget: int = 0
    """The work allowed for looking beyond the present trick. A unit is one look-up in the table."""
    _spent: int = field(default=0, init=False)
    _limit: float = field(default=inf, init=False)

    def bids(self, known: Knowledge, belief: Belief) -> dict[int, Worth]:
        size, table = known.size, rows()
        scale = SURE * fsum(weight for _, weight in belief)
        made, conceded = [0.0] * (size + 1), [0.0] * (size + 1)
        for theirs, weight in belief:
            if known.bids:
                row = table[key(theirs, known.hand)]
                own, threats = row[COUNTS:], [row[known.bids[0]]] * (size + 1)
            else:
                row = table[key(known.hand, theirs)]
                own, other = row, row[COUNTS:]
                # The other player will make the best of the bids that ours leaves it.
                threats = [max(other[: size - bid] + other[size - bid + 1 :]) for bid in range(size + 1)]
            for bid, threat in enumerate(threats):
                made[bid] += weight * own[bid] / scale
                conceded[bid] += weight * threat / scale
        return {bid: self._worth(made[bid], conceded[bid]) for bid in range(size + 1)}

    def cards(self, known: Knowledge, belief: Belief) -> dict[int, Worth]:
        """The worth of each playable card, looking as many tricks ahead as the budget allows."""
        scale = SURE * fsum(weight for _, weight in belief)
        belief = [(hand, weight / scale) for hand, weight in belief]
        held = known.hand.bit_count()
        worths: dict[int, Worth] = {}
        with suppress(_OutOfWork):
            for tricks in range(1, max(2, held)):
                self._spent, self._limit = 0, self.budget if worths else inf
                worths = self._options(known.stage, known.hand, belief, tricks)
                if self._spent * 2 * (held - tricks) > self.budget:
                    break  # One more trick would hardly fit.
        return worths

    def _options(self, stage: Stage, hand: int, belief: Belief, tricks: int) -> dict[int, Worth]:
        tricks = tricks - 1 if stage.led else tricks
        others = (stage.live | stage.led) & ~hand
        worths, below = {}, 0
        for card in bits.playable(hand, stage.led):
            # A card is as good as the one below it, unless one in play or unseen lies between them.
            between = card - below
            if not below & bits.SUIT_OF[card] or others & between:
                worth = self._visit(stage.after(card), hand ^ card, belief, tricks)
            worths[card], below = worth, card
        return worths

    def _spend(self, work: int) -> None:
        self._spent += NODE_WORK + work
        if self._spent > self._limit:
            raise _OutOfWork

    def _visit(self, stage: Stage, hand: int, belief: Belief, tricks: int) -> Worth:
        if not stage.led and (tricks == 0 or hand.bit_count() <= 1):
            return self._with_open_hands(stage, hand, belief)
        if stage.mover == ME:
            return max(self._options(stage, hand, belief, tricks).values())
        self._spend(len(belief) * MODEL_WORK * (1 if stage.led else hand.bit_count()))
        beliefs: defaultdict[int, Belief] = defaultdict(list)
        for theirs, weight in belief:
            cards = bits.playable(theirs, stage.led)
            for card, odds in zip(cards, model.card_odds(stage, theirs), strict=True):
                beliefs[card].append((theirs ^ card, weight * odds))
        value = made = 0.0
        for card, narrowed in beliefs.items():
            worth = self._visit(stage.after(card), hand, narrowed, tricks - 1 if stage.led else tricks)
            value += worth.value
            made += worth.made
        return Worth(value, made)

    def _with_open_hands(self, stage: Stage, hand: int, belief: Belief) -> Worth:
        self._spend(len(belief))
        table = rows()
        need, other_need = stage.needs
        leading = stage.mover == ME
        own, other = (need, COUNTS + other_need) if leading else (COUNTS + need, other_need)
        made = conceded = 0.0
        for theirs, weight in belief:
            row = table[key(hand, theirs) if leading else key(theirs, hand)]
            made += weight * row[own]
            conceded += weight * row[other]
        return self._worth(made if need >= 0 else 0.0, conceded if other_need >= 0 else 0.0)

    def _worth(self, made: float, conceded: float) -> Worth:
        return Worth(self.gain * made - self.loss * conceded, made)
