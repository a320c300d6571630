"""Plays each choice out on many guessed deals, and drops those that fall behind.

All choices meet the same deals and the same luck, so that their differences show early.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import islice
from math import fsum, sqrt
from statistics import fmean
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from qtcards.players.levels import Effort

Choice = TypeVar("Choice", bound=Hashable)

CLEARLY = 2.0
"""A gap of so many standard errors is not put down to luck."""
_BATCH = 8
"""The deals that are played between two looks at the results."""
_DEALS_TO_TIE = 48
"""Choices that so many deals have not told apart count as the same."""


class Payoff(NamedTuple):
    """How one play-out ended for the seat that is choosing. The search makes the most of `value`."""

    value: float
    success: float
    """1 if the seat made its bid."""
    points: float
    match_chance: float


PlayOut: TypeAlias = Callable[[Choice], Payoff]
"""One guessed deal: it makes a choice there, and plays on to the end."""


class Gap(NamedTuple):
    """By how much one choice did better than another, on the deals that both met."""

    mean: float
    error: float

    @property
    def is_clear(self) -> bool:
        return self.mean > CLEARLY * self.error


def gap(one: Sequence[float], other: Sequence[float]) -> Gap:
    differences = [a - b for a, b in zip(one, other, strict=False)]
    mean = fmean(differences)
    squares = fsum((difference - mean) ** 2 for difference in differences)
    return Gap(mean, sqrt(squares) / len(differences))


class Search(Generic[Choice]):
    """`payoffs` holds those of each choice, deal by deal."""

    def __init__(self, deals: Iterator[PlayOut[Choice]], choices: Iterable[Choice], length: int) -> None:
        """`length` is about how many moves a play-out makes."""
        self._deals = deals
        self._length = length
        self._moves_made = 0
        self.payoffs: dict[Choice, list[Payoff]] = {choice: [] for choice in choices}

    def best_of(self, candidates: Sequence[Choice], effort: Effort) -> Choice:
        """The first candidate is the heuristic's choice. Choices that are no candidates get a few deals."""
        default = candidates[0]
        self._play_out(list(self.payoffs), effort.least_deals)
        while True:
            best = max(candidates, key=lambda choice: fsum(self.values(choice)))
            candidates = [one for one in candidates if one == best or not self._is_out(one, best)]
            is_spent = self._moves_made >= effort.moves or len(self.payoffs[best]) >= effort.most_deals
            if len(candidates) == 1 or is_spent:
                break
            self._play_out(candidates, _BATCH)
        gain = self.gain(best, default)
        return default if gain.mean <= effort.caution * gain.error else best

    def values(self, choice: Choice) -> list[float]:
        return [payoff.value for payoff in self.payoffs[choice]]

    def gain(self, one: Choice, other: Choice) -> Gap:
        return gap(self.values(one), self.values(other))

    def _play_out(self, choices: Sequence[Choice], deals: int) -> None:
        for play_out in islice(self._deals, deals):
            for choice in choices:
                self.payoffs[choice].append(play_out(choice))
                self._moves_made += self._length

    def _is_out(self, choice: Choice, best: Choice) -> bool:
        gain = self.gain(best, choice)
        if not gain.mean and not gain.error:
            return len(self.payoffs[choice]) >= _DEALS_TO_TIE
        return gain.is_clear
