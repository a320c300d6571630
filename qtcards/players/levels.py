"""How hard each level thinks. Work is counted, not timed, so that a seed gives one move on any machine."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from qtcards.rules.info import Option, Options
from qtcards.rules.text import Text

_NAMES = {"casual": Text("Casual"), "club": Text("Club player"), "strong": Text("Strong")}
OPPONENTS = Option(
    "level",
    Text("Opponents"),
    "strong",
    _NAMES,
    at_start=True,
    level=True,
)
"""The levels of the kit's computer player. A game without this option is played at the strongest."""
PARTNER = Option(
    "partner",
    Text("Partner"),
    "same",
    {"same": Text("Same as the opponents"), **_NAMES},
    at_start=True,
)
"""A level of their own for the seats on the player's side."""


class Effort(NamedTuple):
    moves: int
    """The moves that all the play-outs of one decision may make."""
    least_deals: int
    """Every choice is tried on this many guessed deals."""
    most_deals: int
    caution: float
    """By so many standard errors a choice must beat the heuristic's, or noise would decide."""
    lapses: float = 0.0
    """The share of its choices that it makes with the effort `LAPSE`, as a distracted person does."""


LEVELS = {
    "casual": Effort(moves=0, least_deals=4, most_deals=4, caution=inf, lapses=1.0),
    "club": Effort(moves=0, least_deals=8, most_deals=8, caution=2.0, lapses=0.5),
    "strong": Effort(moves=14_000, least_deals=16, most_deals=200, caution=0.5),
}
HINT = Effort(moves=60_000, least_deals=128, most_deals=320, caution=0.5)
"""Every choice meets so many deals that its chance has a standard error of under five points."""
BLIND = Effort(moves=0, least_deals=160, most_deals=160, caution=0)
"""For the rare choice whether to bid unseen, at every level."""
LAPSE = Effort(moves=0, least_deals=1, most_deals=1, caution=0)


def effort_of(options: Options, *, partner: bool = False) -> Effort:
    if partner and options.get(PARTNER.key) in LEVELS:
        return LEVELS[str(options[PARTNER.key])]
    return LEVELS.get(str(options.get(OPPONENTS.key)), LEVELS["strong"])
