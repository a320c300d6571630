"""What a hint may say of each choice after a search, without showing noise as a difference."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean, pstdev
from typing import NamedTuple

from qtcards.players.search import Choice, Search, gap
from qtcards.rules.figures import roughly

_MISTAKE_ERRORS = 3.0
"""A mistake costs at least so many standard errors."""
_MISTAKE_SWING = 0.3
"""It also costs this share of what the luck of the cards can swing."""
_STEPS = 20
"""Chances are given in steps of 5%, which is about what a search can tell."""


class Prospect(NamedTuple):
    chance: float
    points: float
    match_chance: float
    cost: float
    """The value that the choice gives away, if it is clearly a mistake, or else 0."""
    is_even: bool
    """It is not clearly worse than the best choice."""


def likeliest_of_the_best(search: Search[Choice], candidates: Sequence[Choice], best: Choice) -> Choice:
    """A candidate that clearly succeeds more often than `best` and scores no worse, or else `best`."""
    standard = _column(search, best, "success")
    likelier = [one for one in candidates if gap(_column(search, one, "success"), standard).is_clear]
    gains = {one: search.gain(one, best).mean for one in likelier}
    return max((one for one in gains if gains[one] >= 0), key=gains.__getitem__, default=best)


def prospect(search: Search[Choice], choice: Choice, best: Choice, least_mistake: float) -> Prospect:
    """A figure that is not clearly another than that of `best` is given as the same."""
    cost = search.gain(best, choice)
    swing = pstdev(search.values(best) + search.values(choice))
    is_mistake = cost.mean > max(_MISTAKE_ERRORS * cost.error, _MISTAKE_SWING * swing, least_mistake)
    return Prospect(
        _rounded(_figure(search, choice, best, "success")),
        roughly(_figure(search, choice, best, "points")),
        _rounded(_figure(search, choice, best, "match_chance")),
        cost.mean if is_mistake else 0.0,
        is_even=not cost.is_clear,
    )


def _figure(search: Search[Choice], choice: Choice, best: Choice, name: str) -> float:
    """Measured against `best` on the deals that both met, since one may have met more."""
    own, standard = _column(search, choice, name), _column(search, best, name)
    if len(set(own)) == 1:
        return own[0]
    difference = gap(own, standard)
    is_noise = not (difference.is_clear or gap(standard, own).is_clear)
    return fmean(standard) + (0 if is_noise else difference.mean)


def _column(search: Search[Choice], choice: Choice, name: str) -> list[float]:
    return [float(getattr(payoff, name)) for payoff in search.payoffs[choice]]


def _rounded(chance: float) -> float:
    """Only what happened on every deal, or on none, is shown as certain."""
    return chance if chance in (0, 1) else min(0.99, max(0.01, round(_STEPS * chance) / _STEPS))
