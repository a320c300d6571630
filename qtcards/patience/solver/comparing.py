"""Compares the moves that the solver compiles from a game's stacks with those that the game offers."""

from __future__ import annotations

from collections.abc import Hashable

from qtcards.patience.position import Position
from qtcards.patience.rules import Rules, tableau_of
from qtcards.patience.solver.choice import Kind, kind_of, own_rules
from qtcards.patience.solver.clearing.discard import DiscardModel
from qtcards.patience.solver.clearing.pairs import PairsModel
from qtcards.patience.solver.tableau.model import TableauModel


def disagreement(game: Rules, state: Position) -> str | None:
    """None if they agree, and for a game that is searched through its offers anyway."""
    if own_rules(game, state) or game.outcome(state) or kind_of(game, state) == Kind.GENERIC:
        return None
    compiled, offered = (_removals if tableau_of(game, state).clears else _positions)(game, state)
    if missing := [move for key, move in offered.items() if key not in compiled]:
        return f"the solver does not know the offer {missing[0]}"
    if extra := [move for key, move in compiled.items() if key not in offered]:
        return f"the solver's move {extra[0]} is not on offer, or leads elsewhere"
    return None


def _positions(game: Rules, state: Position) -> tuple[dict[Hashable, str], dict[Hashable, str]]:
    """Both sets of moves, by the position that they lead to."""
    model = TableauModel(game, state, safe_moves=False, folded=False)
    compiled: dict[Hashable, str] = {child: str(step) for child, step in model.children(model.start)}
    offered: dict[Hashable, str] = {
        model.pack(game.play(state, o.move))[0]: o.move for o in game.offers(state)
    }
    for moves in (compiled, offered):
        moves.pop(model.start, None)
    return compiled, offered


def _removals(game: Rules, state: Position) -> tuple[dict[Hashable, str], dict[Hashable, str]]:
    """The moves that need no tap first, by the cards that they remove."""
    model = PairsModel(game, state) if tableau_of(game, state).pairs else DiscardModel(game, state)
    (home,) = tableau_of(game, state).homes
    gone = len(state.piles[home])
    offered: dict[Hashable, str] = {
        frozenset(game.play(state, offer.move).piles[home][gone:]): offer.move
        for offer in game.offers(state)
        if offer.move not in state.piles
    }
    return {frozenset(cards): "+".join(map(str, cards)) for cards in model.removals_now()}, offered
