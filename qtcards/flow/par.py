"""The par of an open deal: the shortest winning line that is known, counted as the player's moves are."""

from __future__ import annotations

from collections.abc import Callable

from qtcards.engine.record import BY_CLEAN_UP, BY_PLAYER
from qtcards.engine.session import Session
from qtcards.flow.services import Thinker
from qtcards.thinking import solving


def find_par(
    owner: object, session: Session, thinker: Thinker, then: Callable[[int], object], *, clean_up: bool
) -> None:
    """`then` is not called if the deal hid cards, or if no win is found."""

    def found(par: int | None) -> None:
        if par:
            then(par)

    game = session.game
    if game.abilities.solves and game.info.kind == "patience" and not session.dealt_cards_face_down:
        [deal] = session.states_at([0])
        free = "safe moves" if clean_up else _free_moves(session)
        thinker.ask(owner, game, solving.par, deal, free, then=found, timed_out=bool)


def _free_moves(session: Session) -> solving.FreeMoves:
    """With clean-up switched off, the player may still have used Finish, or have switched it off late."""
    makers = [step.by for step in session.record.moves[: session.record.at]]
    if BY_CLEAN_UP not in makers:
        return "none"
    return "safe moves" if BY_PLAYER in makers[makers.index(BY_CLEAN_UP) :] else "finish"
