"""The job that reviews one part of a game, with as many of its hints as are known so far."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from qtcards.api import Advice, Frame, Game, Text
from qtcards.engine.validation import check_frame, require
from qtcards.rules.review import HINTS, GridFrame, Hints


class Part(NamedTuple):
    frames: list[Frame]
    missing: list[int]
    """The hints that would complete it, each by the number of moves before it."""


def review(game: Game[Any], state: object, index: int, known: Mapping[int, Advice]) -> Part:
    hints = Hints(known, [])
    token = HINTS.set(hints)
    try:
        frames = list(game.review(state, index))
    finally:
        HINTS.reset(token)
    require(frames, "its review is empty")
    for frame in frames:
        check_frame(frame)
    return Part(list(map(_without_early_remark, frames)), hints.missing)


def _without_early_remark(frame: Frame) -> Frame:
    """A game that adds remarks of its own takes a choice that is not yet judged for a sound one."""
    if isinstance(frame, GridFrame) and frame.awaits_hint:
        return replace(frame, mark=None, comment=Text("Thinking it over…"))
    return frame
