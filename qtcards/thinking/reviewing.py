"""The jobs of a review: one hint, and the frames of one part with the hints that are known so far."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from qtcards.api import Advice, Ask, Frame, Game, Text
from qtcards.engine.validation import check_frame, require
from qtcards.rules.review import HINTS, GridFrame, Hints, hint_that_weighs
from qtcards.thinking import jobs


class Part(NamedTuple):
    frames: list[Frame]
    missing: list[int]
    """The hints that would complete it, each by the number of moves before it."""


def hint(game: Game[Any], ask: Ask, played: str) -> Advice:
    def advise(question: Ask) -> Advice:
        return (jobs.advise if question is ask else jobs.advise_among)(game, question)

    return hint_that_weighs(played, ask, advise)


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
