"""Jobs for hints that do not know the hidden cards, and for what the player could have known."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from qtcards.api import Advice, Ask, Game
from qtcards.engine.record import Record
from qtcards.engine.validation import check_words
from qtcards.rules.abilities import abilities_of
from qtcards.thinking import jobs


class Plan(NamedTuple):
    """It is kept while the player follows it, since a fresh search at each move could go round."""

    before: tuple[str, ...] = ()
    """The game's moves when it was made."""
    moves: tuple[str, ...] = ()

    def rest(self, made: tuple[str, ...]) -> tuple[str, ...]:
        """Nothing if the moves `made` have left the plan, or have come to its end."""
        whole = self.before + self.moves
        is_followed = len(made) >= len(self.before) and whole[: len(made)] == made
        return whole[len(made) :] if is_followed else ()


def moves_made(record: Record) -> tuple[str, ...]:
    return tuple(step.move for step in record.moves[: record.at])


def fair_hint(
    game: Game[Any], state: object, ask: Ask, made: tuple[str, ...], earlier: Plan
) -> tuple[Advice, Plan]:
    """One of the moves of the `ask`, and the plan that it begins. Without a plan, the game's own advice."""
    solver, rest = abilities_of(game).solver, earlier.rest(made)
    moves = rest if rest and rest[0] in ask.moves else solver.fair_plan(state, ask.moves)
    if moves is None:
        return jobs.advise_among(game, ask), Plan()
    if not moves:
        return Advice(None), Plan()
    reason = solver.explain(state, moves, ask.options)
    check_words("the reason", reason)
    return Advice(moves[0], reason), Plan(made, moves)


def chance(game: Game[Any], state: object) -> float | None:
    return abilities_of(game).solver.chance(state)


def clearly_better_move(game: Game[Any], state: object, played: Sequence[str]) -> str | None:
    return abilities_of(game).solver.clearly_better_move(state, played)
