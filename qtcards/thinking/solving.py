"""Jobs that need a solver: a game's own, or else the one that serves every patience."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from qtcards.api import PLAYER, Advice, Ask, Game, InputError, Options, Patience, Seed, Solution, Text, Words
from qtcards.engine.guarded_game import GuardedGame, PluginError
from qtcards.engine.record import Record
from qtcards.engine.session import Session
from qtcards.engine.validation import check_words, choices, expect, expect_all, require
from qtcards.late_imports import late_module

if TYPE_CHECKING:
    from qtcards.patience import coach
else:
    coach = late_module("qtcards.patience.coach")  # The window names these jobs, but never runs them.

_MOST_ALTERNATIVES = 12


class Judgement(NamedTuple):
    verdict: str
    line: tuple[str, ...] = ()
    """It has been replayed through the game."""
    suits_hints: bool = False
    """The line is tidy, and holds whether automatic clean-up is on or off."""
    reason: Words = ""
    """For the line's first move, if a hint was asked for."""


def solve(game: Game[Any], state: Any, effort: coach.Effort = "full") -> Solution:
    if isinstance(game, Patience) and not game.has_solver:
        return coach.solve(game, state, effort)
    solution = expect(game.solve(state), Solution, "a solution")
    require(solution.verdict in choices(Solution, "verdict"), f"there is no verdict {solution.verdict!r}")
    expect_all(solution.moves, str, "a solution's moves")
    return solution


def solve_deals(game: Game[Any], options: Options, deals: range) -> list[Solution]:
    return [solve(game, game.deal(Seed(number), options)) for number in deals]


def judge(game: Game[Any], state: object, earlier: Judgement | None) -> Judgement:
    """The live verdict. A line that still fits spares the search."""
    if earlier and (rest := _follow(game, state, earlier.line)):
        return Judgement("winnable", rest, earlier.suits_hints)
    return _replayed(game, state, solve(game, state, "quick"))


def hint(game: Game[Any], state: Any, options: Options, earlier: Judgement | None) -> Judgement:
    """It keeps to the line of earlier hints while that fits, since fresh searches can go in circles."""
    found = Judgement("winnable", _follow(game, state, earlier.line) if earlier else ())
    if not (found.line and earlier and earlier.suits_hints):
        fresh = coach.solve(game, state, "hint") if isinstance(game, Patience) else solve(game, state)
        judged = _replayed(game, state, fresh)
        found = judged if judged.line or not found.line else found
    if not found.line:
        return found
    if isinstance(game, Patience):
        reason = coach.explain(game, state, found.line)
    else:
        advice = game.advise(
            Ask(game.view(state, PLAYER), found.line[:1], purpose="hint", options=options, seed=0)
        )
        reason = (advice.move == found.line[0] and advice.reason) or Text("it leads to a win")
    check_words("the reason", reason)
    return found._replace(suits_hints=True, reason=reason)


def other_hint(game: Game[Any], state: Any, moves: Sequence[str]) -> Advice:
    """The first of `moves` after which a win is quickly found."""
    for move in moves[:_MOST_ALTERNATIVES]:
        if solve(game, game.play(state, move), "deal").verdict == "winnable":
            return Advice(move, Text("it also keeps the game winnable"))
    return Advice(None)


def dead_end(game: Game[Any], state: Any) -> Words | None:
    """What was proved, if nothing can be gained any more in a patience with a stock or face-down cards."""
    return coach.dead_end(game, state) if isinstance(game, Patience) else None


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
        # A game with its own solver need not load the general one.
        effort: coach.Effort = "deal" if game.has_solver else coach.effort_for_candidate(tried)
        return solve(game, state, effort).verdict == wanted
    return (coach.grade(game, state) if isinstance(game, Patience) else game.grade(state)) == wanted


def _replayed(game: Game[Any], state: object, solution: Solution) -> Judgement:
    if solution.verdict != "winnable" or not solution.moves:
        return Judgement(solution.verdict)
    return (
        Judgement("winnable", tuple(solution.moves))
        if _wins(game, state, solution.moves)
        else Judgement("unknown")
    )


def _follow(game: Game[Any], state: Any, line: Sequence[str]) -> tuple[str, ...]:
    if isinstance(game, Patience):
        return coach.follow(game, state, line) or ()
    rests = (tuple(line[start:]) for start in reversed(range(len(line))))
    return next((rest for rest in rests if _wins(game, state, rest)), ())


def _wins(game: Game[Any], state: object, line: Sequence[str]) -> bool:
    for move in line:
        if game.outcome(state) or not game.allows(state, move):
            return False
        state = game.play(state, move)
    outcome = game.outcome(state)
    return outcome is not None and outcome.result == "won"
