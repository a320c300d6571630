"""Solves rounds 1 and 2 of Micro-Whist, and rewrites the expert's table of them.

python tests/benchmarks/whist_small_rounds.py

The method is CFR+ (Tammelin, 2014) on the sequence form. Each player is made to slip now and then,
so that the strategies are also sensible after moves that the equilibrium itself never makes.
"""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from math import fsum
from pathlib import Path

from qtcards_micro_whist.ai import bits
from qtcards_micro_whist.ai.small_rounds import FILE, SIZES, card_choices, situation

ITERATIONS = 1000
SLIP = 0.002
RARE = 0.03
"""Choices less likely than this are dropped from the table."""
PACK = bits.DECK ^ bits.card(0, 4)
"""Which trump is turned makes no difference."""


@dataclass
class Decision:
    parent: int
    """The sequence that leads here. A sequence numbers a player's last choice; 0 is none yet."""
    sequences: range


@dataclass
class Player:
    decisions: dict[str, Decision] = field(default_factory=dict)
    payoffs: defaultdict[tuple[int, int], float] = field(default_factory=lambda: defaultdict(float))
    """By own and other sequence: the results of the deals that end so, times their chances."""
    regrets: list[float] = field(default_factory=lambda: [0.0])
    average: list[float] = field(default_factory=lambda: [0.0])

    def decide(self, name: str, parent: int, choices: int) -> range:
        if name not in self.decisions:
            self.decisions[name] = Decision(parent, range(len(self.regrets), len(self.regrets) + choices))
            self.regrets += [0.0] * choices
            self.average += [0.0] * choices
        return self.decisions[name].sequences

    def plan(self) -> list[float]:
        """The chance that this player's own choices make up each sequence."""
        plan = [1.0] * len(self.regrets)
        for decision in self.decisions.values():
            for sequence, share in zip(decision.sequences, _shares(self.regrets, decision), strict=True):
                plan[sequence] = plan[decision.parent] * ((1 - SLIP) * share + SLIP / len(decision.sequences))
        return plan

    def learn(self, other_plan: list[float], iteration: int) -> None:
        values = [0.0] * len(self.regrets)
        for (own, other), payoff in self.payoffs.items():
            values[own] += payoff * other_plan[other]
        for decision in reversed(self.decisions.values()):
            shares = _shares(self.regrets, decision)
            value = fsum(share * values[s] for s, share in zip(decision.sequences, shares, strict=True))
            values[decision.parent] += value
            for sequence in decision.sequences:
                self.regrets[sequence] = max(0.0, self.regrets[sequence] + values[sequence] - value)
        self.average = [old + iteration**2 * new for old, new in zip(self.average, self.plan(), strict=True)]


def _shares(weights: list[float], decision: Decision) -> list[float]:
    own = weights[decision.sequences.start : decision.sequences.stop]
    total = fsum(own)
    return [weight / total if total else 1 / len(own) for weight in own]


def _tricks(first: int, second: int, led: int, reply: int) -> int:
    """The opener's tricks, after the first lead and reply."""
    own, other = first ^ led, second ^ reply
    if bits.beats(reply, led):
        return 1 if own and bits.beats(own, other) else 0
    return 2 if own and not bits.beats(other, own) else 1


def _add_deal(opener: Player, other: Player, first: int, second: int, chance: float) -> None:
    size = first.bit_count()

    def plays(player: Player, hand: int, parent: int, bids: tuple[int, int], led: int) -> dict[int, int]:
        choices = card_choices(hand, PACK, led)
        sequences = player.decide(situation(hand, PACK, bids, led), parent, len(choices))
        return {card: sequence for alike, sequence in zip(choices, sequences, strict=True) for card in alike}

    for bid, after_bid in enumerate(opener.decide(situation(first, PACK, (), 0), 0, size + 1)):
        answers = [answer for answer in range(size + 1) if bid + answer != size]
        sequences = other.decide(situation(second, PACK, (bid,), 0), 0, size)
        for answer, after_answer in zip(answers, sequences, strict=True):
            leads = plays(opener, first, after_bid, (bid, answer), 0)
            for led, ours in leads.items():
                replies = plays(other, second, after_answer, (bid, answer), led)
                for reply, theirs in replies.items():
                    tricks = _tricks(first, second, led, reply)
                    alike = [*leads.values()].count(ours) * [*replies.values()].count(theirs)
                    payoff = chance * ((tricks == bid) - (size - tricks == answer)) / alike
                    opener.payoffs[ours, theirs] += payoff
                    other.payoffs[theirs, ours] -= payoff


def solve(size: int) -> dict[str, list[float]]:
    opener, other = Player(), Player()
    layouts = Counter(bits.layout(hand, PACK ^ hand) for hand in bits.hands(PACK, size))
    for layout, count in layouts.items():
        first = layout & bits.DECK
        for second in bits.hands(PACK ^ first, size):
            _add_deal(opener, other, first, second, count)
    for iteration in range(1, ITERATIONS + 1):
        opener.learn(other.plan(), iteration)
        other.learn(opener.plan(), iteration)
    return {
        name: [round(share, 2) if share >= RARE else 0 for share in _shares(player.average, decision)]
        for player in (opener, other)
        for name, decision in player.decisions.items()
        if len(decision.sequences) > 1
    }


def main() -> None:
    lines = [f'"{name}": {json.dumps(odds)}' for size in SIZES for name, odds in sorted(solve(size).items())]
    (Path(bits.__file__).parent / FILE).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
