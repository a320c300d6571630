"""Jobs that need the game's solver. They trust no line until the game has replayed it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias, cast

from qtcards.api import Advice, Game, Grade, InputError, Options, Seed, Solution, Words
from qtcards.engine.guarded_game import GuardedGame, PluginError
from qtcards.engine.record import Record
from qtcards.engine.session import Session
from qtcards.engine.validation import check_words, choices, expect, expect_all, require
from qtcards.rules.abilities import abilities_of
from qtcards.rules.solver import Effort, wins

_MOST_ALTERNATIVES = 12
FreeMoves: TypeAlias = Literal["none", "finish", "safe moves"]
"""Which moves were made for the player, and so did not count. Finish itself counts as one."""


class Judgement(NamedTuple):
    verdict: str
    line: tuple[str, ...] = ()
    """It has been replayed through the game."""
    suits_hints: bool = False
    """The line is tidy, and holds whether automatic clean-up is on or off."""
    reason: Words = ""
    """For the line's first move, if a hint was asked for."""


def solve(game: Game[Any], state: object, effort: Effort = "full") -> Solution:
    solution = expect(abilities_of(game).solver.solve(state, effort), Solution, "a solution")
    require(solution.verdict in choices(Solution, "verdict"), f"there is no verdict {solution.verdict!r}")
    expect_all(solution.moves, str, "a solution's moves")
    return solution


def solve_deals(game: Game[Any], options: Options, deals: range) -> list[Solution]:
    return [solve(game, game.deal(Seed(number), options)) for number in deals]


def judge(game: Game[Any], state: object, earlier: Judgement | None) -> Judgement:
    """The live verdict. A line that still fits spares the search."""
    if earlier and (rest := abilities_of(game).solver.follow(state, earlier.line)):
        return Judgement("winnable", rest, earlier.suits_hints)
    return _replayed(game, state, solve(game, state, "quick"))


def hint(game: Game[Any], state: Any, options: Options, earlier: Judgement | None) -> Judgement:
    """It keeps to the line of earlier hints while that fits, since fresh searches can go in circles."""
    solver = abilities_of(game).solver
    found = Judgement("winnable", solver.follow(state, earlier.line) if earlier else ())
    if not (found.line and earlier and earlier.suits_hints):
        fresh = _replayed(game, state, solve(game, state, "hint"))
        found = fresh if fresh.line or not found.line else found
    if not found.line:
        return found
    reason = solver.explain(state, found.line, options)
    check_words("the reason", reason)
    return found._replace(suits_hints=True, reason=reason)


def other_hint(game: Game[Any], state: Any, options: Options, moves: Sequence[str]) -> Advice:
    """Of `moves`, the one that begins the shortest winning line that is quickly found."""
    solver = abilities_of(game).solver
    found = filter(None, (solver.other_line(state, move) for move in moves[:_MOST_ALTERNATIVES]))
    if not (line := min(found, key=len, default=())):
        return Advice(None)
    return Advice(line[0], solver.explain(state, line, options))


def par(game: Game[Any], deal: object, free: FreeMoves) -> int | None:
    """How many of the player's moves the shortest known win takes; None if none is known."""
    state, are_safe = deal, []
    for move in _replayed(game, deal, solve(game, deal, "par")).line:
        are_safe.append(any(offer.safe and offer.move == move for offer in game.offers(state)))
        state = game.play(state, move)
    if free == "safe moves":
        return are_safe.count(False) or None
    while free == "finish" and are_safe[-2:] == [True, True]:
        are_safe.pop()
    return len(are_safe) or None


def dead_end(game: Game[Any], state: Any) -> Words | None:
    return abilities_of(game).solver.dead_end(state)


def finishing_line(game: Game[Any], state: object) -> list[str]:
    return abilities_of(game).solver.finishing_line(state)


def replayed(game: Game[Any], saves: Mapping[str, str]) -> dict[str, Record | None]:
    """Each save with its score, and with whether it is stuck; None for one that cannot be replayed."""
    guarded, records = GuardedGame(game, game.info.id), dict[str, Record | None]()
    for uid, save in saves.items():
        try:
            session = Session(guarded, Record.parse(save))
            with guarded.calling():
                session.record.stuck = session.now.stuck or bool(dead_end(game, session.now.state))
            records[uid] = session.record
        except (InputError, PluginError):
            records[uid] = None
    return records


def is_wanted(game: Game[Any], options: Options, number: int, wanted: str, tried: int = 0) -> bool:
    """Whether the deal is "winnable", or of that grade. `tried` counts the deals turned down before it."""
    state = game.deal(Seed(number), options)
    if wanted == "winnable":
        # Where wins are rare, a glance at many deals finds one sooner than a long look at a few.
        return solve(game, state, "glance" if tried else "deal").verdict == wanted
    return abilities_of(game).solver.is_of_grade(state, cast("Grade", wanted))


def _replayed(game: Game[Any], state: object, solution: Solution) -> Judgement:
    if solution.verdict != "winnable" or not solution.moves:
        return Judgement(solution.verdict)
    if wins(game, state, solution.moves):
        return Judgement("winnable", tuple(solution.moves))
    return Judgement("unknown")
