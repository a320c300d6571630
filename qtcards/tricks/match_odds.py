"""The chance of winning the match from the end of a round, found by asking the rules.

A few rounds like this one are dealt and played quickly. Strung together at random, they make futures of the
match, which `score` and `match_over` then judge. The futures tell how many rounds are left, and what a
result will cost in them, as bags do. The chance follows from each side's lead, set against the luck that so
many rounds hold.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from math import exp, fsum, pi, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from qtcards.tricks.play_outs import rounds_like
from qtcards.tricks.round import Result, Round, View
from qtcards.tricks.rules import TrickRules, result_of

_SAMPLES = 24
_FUTURES = 16
_FUTURES_OF_FIXED_LENGTH = 4
_MOST_ROUNDS = 20
"""No future is followed further."""
_LOGISTIC_SPREAD = pi / sqrt(3)
"""The standard deviation of the logistic distribution."""


class _Sample(NamedTuple):
    round: Round
    result: Result
    """As it is scored at the start of a match."""


class MatchOdds:
    def __init__(self, rules: TrickRules, view: View) -> None:
        self._rules, self._round = rules, view.round
        self._side = view.seat % view.round.sides
        earlier, sides = view.round.earlier, range(view.round.sides)
        self._totals = [sum(result.points[side] for result in earlier) for side in sides]
        # The luck is the same at every question, so that figures do not waver during a round.
        chance = Random(0)
        rounds = rounds_like(rules, view, _SAMPLES, chance)
        self._samples = [_Sample(round, result_of(rules, round)) for round in rounds]
        count = _FUTURES_OF_FIXED_LENGTH if view.round.rounds else _FUTURES
        self._futures = [chance.choices(self._samples, k=_MOST_ROUNDS) for _ in range(count)]
        self._known: dict[tuple[int, ...], float] = {}
        gaps = [a - b for sample in self._samples for a, b in combinations(sample.result.points, 2)]
        self.swing = max(1.0, sqrt(fmean(gap * gap for gap in gaps)))
        """By how many points one round usually changes the gap between two sides."""

    def chance(self, round: Round, points: Sequence[int]) -> float:
        """After a round that is played out. Rounds with the same `points` count as the same."""
        if (key := tuple(points)) not in self._known:
            self._known[key] = self._chance(round, result_of(self._rules, round))
        return self._known[key]

    def chance_per_point(self) -> float:
        """What a point is worth just now, between a very good round and a very bad one."""
        round, result = self._samples[0]
        usual = fmean(points for sample in self._samples for points in sample.result.points)
        chances = []
        for lead in (2 * self.swing, -2 * self.swing):
            shares = [(side == self._side) - 1 / round.sides for side in range(round.sides)]
            points = tuple(int(usual + share * lead) for share in shares)
            round.earlier = self._round.earlier
            chances.append(self._chance(round, result._replace(points=points)))
        return abs(chances[0] - chances[1]) / (4 * self.swing)

    def _chance(self, round: Round, result: Result) -> float:
        totals = [total + points for total, points in zip(self._totals, result.points, strict=True)]
        sign = -1 if self._rules.lowest_wins else 1
        if self._rules.match_over(round, totals):
            best = max(totals, key=lambda total: sign * total)
            return (totals[self._side] == best) / totals.count(best)
        followed = [self._follow(future, result, totals) for future in self._futures]
        lengths, carried = zip(*followed, strict=True)
        standings = [
            sign * (total + fmean(by_side[side] for by_side in carried)) for side, total in enumerate(totals)
        ]
        luck = self.swing * sqrt(fmean(lengths)) / _LOGISTIC_SPREAD
        weights = [exp((standing - max(standings)) / luck) for standing in standings]
        return weights[self._side] / fsum(weights)

    def _follow(self, future: Sequence[_Sample], result: Result, totals: list[int]) -> tuple[int, list[int]]:
        """How many rounds it lasts, and by side the points that earlier rounds add to their scores."""
        rules, earlier = self._rules, (*self._round.earlier, result)
        totals, carried, length = totals[:], [0] * len(totals), 0
        for round, plain in future:
            length += 1
            round.earlier = earlier
            for side, points in enumerate(rules.score(round)):
                totals[side] += points
                carried[side] += points - plain.points[side]
            if rules.match_over(round, totals):
                break
            earlier += (plain,)
        return length, carried
