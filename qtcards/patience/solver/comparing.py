"""Compares the moves that the solver compiles from a game's stacks with those that the game offers."""

from __future__ import annotations

from collections.abc import Hashable

from qtcards.patience.position import Position
from qtcards.patience.solver.building import Building
from qtcards.patience.solver.declaration import UndeclaredError, has_own_rules
from qtcards.patience.solver.discarding import Discarding
from qtcards.patience.solver.pairing import Pairing
from qtcards.patience.tableau import Rules, tableau_of


def disagreement(game: Rules, state: Position) -> str | None:
    """None if they agree, and for a game that is searched through its offers anyway."""
    if has_own_rules(game, state) or game.outcome(state):
        return None
    try:
        compiled, offered = (_clearing if tableau_of(game, state).clears else _building)(game, state)
    except UndeclaredError:
        return None
    if missing := [move for key, move in offered.items() if key not in compiled]:
        return f"the solver does not know the offer {missing[0]}"
    if extra := [move for key, move in compiled.items() if key not in offered]:
        return f"the solver's move {extra[0]} is not on offer, or leads elsewhere"
    return None


def _building(game: Rules, state: Position) -> tuple[dict[Hashable, str], dict[Hashable, str]]:
    """Both sets of moves, by the position that they lead to."""
    model = Building(game, state, short_cuts=False, folded=False)
    children = [(child, step) for child, step in model.children(model.start) if child != model.start]
    offered = {model.pack(game.play(state, offer.move)): offer.move for offer in game.offers(state)}
    compiled: dict[Hashable, str] = {child: offered.get(child) or f"{step}" for child, step in children}
    return compiled, {node: move for node, move in offered.items() if node != model.start}


def _clearing(game: Rules, state: Position) -> tuple[dict[Hashable, str], dict[Hashable, str]]:
    """The moves that need no tap first, by the cards that they remove."""
    model = Pairing(game, state) if tableau_of(game, state).pairs else Discarding(game, state)
    (home,) = tableau_of(game, state).homes
    gone = len(state.piles[home])
    offered: dict[Hashable, str] = {
        frozenset(game.play(state, offer.move).piles[home][gone:]): offer.move
        for offer in game.offers(state)
        if offer.move not in state.piles
    }
    return {frozenset(cards): "+".join(map(str, cards)) for cards in model.removals_now()}, offered
