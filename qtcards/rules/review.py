"""What the trick kit tells the host about a review beyond its plain frames. None of it is public."""

from __future__ import annotations

from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from typing import NamedTuple

from qtcards.rules.cards import Cards
from qtcards.rules.text import Words
from qtcards.rules.thinking import Advice, Frame


class Cell(NamedTuple):
    """A step's place in the grid, and what stands there."""

    row: Words
    """The heading, such as "Bids" or "3". Steps in a run with one heading share a row."""
    row_name: Words
    """The heading as part of a sentence, such as "trick 3"."""
    seat: int
    seat_name: Words
    cards: Cards = ()
    text: Words = ""
    leads: bool = False
    wins: bool = False


class Loss(NamedTuple):
    """What a mistake gave away. The greater one is the worse."""

    match_chance: float
    points: float


@dataclass(frozen=True, kw_only=True)
class GridFrame(Frame):
    """A game that amends it with `dataclasses.replace` keeps these fields. A plain frame gets a whole row."""

    cell: Cell | None = None
    points: float | None = None
    """The points that the player may expect in this round, where a chance would tell nothing."""
    cost: Words = ""
    """How a choice of the player's compares with the hint, in a few characters."""
    loss: Loss | None = None
    awaits_hint: bool = False


class Hints(NamedTuple):
    """Each belongs to the position after so many of the game's moves."""

    known: Mapping[int, Advice]
    missing: list[int]
    """The kit adds those that it would have liked to know."""


HINTS: ContextVar[Hints | None] = ContextVar("hints", default=None)
"""While this is set, the kit's review does no thinking, and judges only the choices whose hints are known.

All the hints of a round take too long for one call, so the host asks for them one by one. They cannot be an
argument, because games override `review(state, index)` and call the kit's from there.
"""
