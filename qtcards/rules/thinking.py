"""Questions that a game answers in the thinking process, and its answers."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, TypeAlias

from qtcards.rules.info import Options
from qtcards.rules.table import Table
from qtcards.rules.text import Words

Grade: TypeAlias = Literal["easy", "medium", "hard"]


@dataclass(frozen=True)
class Ask:
    """All that an advisor knows. It keeps no memory between questions, so undo cannot confuse it."""

    view: Any
    """What `Game.view` returned for the seat."""
    moves: tuple[str, ...]
    """The moves to choose from, in the order offered; never empty, idle or foul."""
    _: KW_ONLY
    purpose: Literal["play", "hint"]
    options: Options
    seed: int
    """For `random.Random`. It has nothing to do with the deal. A hint gets 0, so that a review agrees."""


@dataclass(frozen=True)
class Advice:
    move: str | None
    """One of the ask's moves. A hint may be None: nothing helps."""
    reason: Words = ""
    """A clause that follows the move, such as "frees the ace of clubs"."""
    _: KW_ONLY
    chances: Mapping[str, float] = field(default_factory=dict)
    """For hints: each move's chance of success, from 0 to 1."""
    costs: Mapping[str, float] = field(default_factory=dict)
    """For hints: the moves that are clearly worse, and the points that each gives away."""
    points: Mapping[str, float] = field(default_factory=dict)
    """For hints without chances: the points that the player may expect in this round, after each move."""
    match_chances: Mapping[str, float] = field(default_factory=dict)
    """For hints whose other figures are about one round: each move's chance of winning the whole match."""


@dataclass(frozen=True)
class Solution:
    """A `lost` is a proof. A `winnable` comes with every move up to the last card, clean-up included."""

    verdict: Literal["winnable", "lost", "unknown"]
    moves: tuple[str, ...] = ()


@dataclass(frozen=True)
class Frame:
    """One step of a review."""

    title: Words
    table: Table
    comment: Words = ""
    _: KW_ONLY
    mark: Literal["mistake", "worst", "luck"] | None = None
    """The `worst` is the mistake that cost most."""
    chance: float | None = None
    """The player's chance of success at this step, from 0 to 1."""
    resume: int | None = None
    """How many of the game's moves lead to the position from which the player may play on."""
