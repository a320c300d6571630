"""What each choice is worth, given a belief about the other hand.

The search is over information sets: the computer picks one card for all the hands that it cannot
tell apart, and the other player answers as the model says, without seeing the computer's cards.
Only beyond the horizon are the hands treated as open.
"""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from qtcards_micro_whist.ai import bits, model
from qtcards_micro_whist.ai.belief import Belief
from qtcards_micro_whist.ai.knowledge import ME, Knowledge, Stage
from qtcards_micro_whist.ai.open_hands import COUNTS, SURE, key, rows


class Worth(NamedTuple):
    """What a choice leads to. Worths compare by their value."""

    value: float
    """The chance of making the contract, less that of conceding one, each at its stake."""
    made: float
    """The chance of making the contract."""


class Search(NamedTuple):
    gain: float = 1.0
    """What making the contract is worth, compared with a round in which both miss."""
    loss: float = 1.0
    """What conceding one costs."""

    def bids(self, known: Knowledge, belief: Belief) -> dict[int, Worth]:
        size, table = known.size, rows()
        scale = SURE * sum(weight for _, weight in belief)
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

    def cards(self, known: Knowledge, belief: Belief, tricks: int) -> dict[int, Worth]:
        """The worth of each playable card, looking `tricks` ahead, the present one included."""
        scale = SURE * sum(weight for _, weight in belief)
        belief = [(hand, weight / scale) for hand, weight in belief]
        return self._options(known.stage, known.hand, belief, tricks)

    def _options(self, stage: Stage, hand: int, belief: Belief, tricks: int) -> dict[int, Worth]:
        tricks -= bool(stage.led)
        return {
            card: self._visit(stage.after(card), hand ^ card, belief, tricks)
            for card in bits.playable(hand, stage.led)
        }

    def _visit(self, stage: Stage, hand: int, belief: Belief, tricks: int) -> Worth:
        if not stage.led and (tricks == 0 or hand.bit_count() <= 1):
            return self._with_open_hands(stage, hand, belief)
        if stage.mover == ME:
            return max(self._options(stage, hand, belief, tricks).values())
        beliefs: defaultdict[int, Belief] = defaultdict(list)
        for theirs, weight in belief:
            cards = bits.playable(theirs, stage.led)
            for card, odds in zip(cards, model.card_odds(stage, theirs), strict=True):
                beliefs[card].append((theirs ^ card, weight * odds))
        value = made = 0.0
        for card, narrowed in beliefs.items():
            worth = self._visit(stage.after(card), hand, narrowed, tricks - bool(stage.led))
            value += worth.value
            made += worth.made
        return Worth(value, made)

    def _with_open_hands(self, stage: Stage, hand: int, belief: Belief) -> Worth:
        table, (need, other_need), leading = rows(), stage.needs, stage.mover == ME
        own, other = (need, COUNTS + other_need) if leading else (COUNTS + need, other_need)
        made = conceded = 0.0
        for theirs, weight in belief:
            row = table[key(hand, theirs) if leading else key(theirs, hand)]
            made += weight * row[own]
            conceded += weight * row[other]
        return self._worth(made if need >= 0 else 0.0, conceded if other_need >= 0 else 0.0)

    def _worth(self, made: float, conceded: float) -> Worth:
        return Worth(self.gain * made - self.loss * conceded, made)
