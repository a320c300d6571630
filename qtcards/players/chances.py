"""What a hint may say of each choice after a search, without showing noise as a difference."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean, pstdev
from typing import NamedTuple

from qtcards.players.search import Choice, Search, gap

_MISTAKE_ERRORS = 3.0
"""A mistake costs at least so many standard errors."""
_MISTAKE_SWING = 0.3
"""It also costs this share of what the luck of the cards can swing."""


class Prospect(NamedTuple):
    chance: float
    cost: float
    """The value that the choice gives away, if it is clearly a mistake, or else 0."""


def likeliest_of_the_best(search: Search[Choice], candidates: Sequence[Choice], best: Choice) -> Choice:
    """A candidate that clearly succeeds more often than `best` and scores no worse, or else `best`."""
    gains = {one: search.gain(one, best).mean for one in candidates if _is_likelier(search, one, best)}
    return max((one for one in gains if gains[one] >= 0), key=gains.__getitem__, default=best)


def prospect(search: Search[Choice], choice: Choice, best: Choice) -> Prospect:
    """Its chance is above that of `best` only where that is clearly so, and is paid for in value."""
    chance = _chance(search, choice, best)
    cost = search.gain(best, choice)
    safe_but_poor = chance == 1 and cost.is_clear
    safer_but_poorer = cost.mean > 0 and _is_likelier(search, choice, best)
    if not (safe_but_poor or safer_but_poorer):
        chance = min(chance, _chance(search, best, best))
    swing = pstdev(search.values[best] + search.values[choice])
    is_mistake = cost.mean > max(_MISTAKE_ERRORS * cost.error, _MISTAKE_SWING * swing)
    return Prospect(chance, cost.mean if is_mistake else 0.0)


def _chance(search: Search[Choice], choice: Choice, best: Choice) -> float:
    """Measured against `best` on the deals that both met, since one may have met more."""
    own, standard = search.successes[choice], search.successes[best]
    if len(set(own)) == 1:
        return own[0]
    return min(0.99, max(0.01, fmean(standard) + gap(own, standard).mean))


def _is_likelier(search: Search[Choice], one: Choice, other: Choice) -> bool:
    return gap(search.successes[one], search.successes[other]).is_clear
