"""Hints: head for the best lasting step nearby after which the search can win.

A hint has no memory, so it must not undo the one before. Each lasting step is judged by its own board
and by its distance alone; a move towards the best one therefore only makes that one better.
"""

from __future__ import annotations

from typing import NamedTuple

from qtcards.api import Advice, Ask, Carry, Offer, Patience, Position, Text, Words
from qtcards_freecell.search import CARDS, CELL, EMPTY_COLUMN, HOME, Board, Search, Step, pack

_NEARBY, _WORK_PER_GOAL, _WORK = 2000, 4500, 9500
_COST_OF_A_MOVE = 3


class Plan(NamedTuple):
    cost: int
    first: Step
    goal: Step


def advise(game: Patience, ask: Ask) -> Advice:
    state: Position = ask.view
    offers = [offer for offer in game.offers(state) if offer.move in ask.moves]
    if safe := next((offer for offer in offers if offer.safe), None):
        return Advice(safe.move, Text("no other card needs it"))
    plan = _choose(Search(state), pack(state))
    if plan is None:
        return Advice(None)
    # A variant may forbid a move that the search takes for granted.
    move = next((offer.move for offer in offers if _makes(state, offer, plan.first)), None)
    return Advice(move, _reason(state, plan)) if move else Advice(None)


def _choose(search: Search, board: Board) -> Plan | None:
    fallback = None
    for plan in _plans(search, board):
        out_of_work = search.work > _WORK
        prospect = "open" if out_of_work else search.prospect(plan.goal.board, _WORK_PER_GOAL)
        if prospect == "won":
            return plan
        # Without a win in sight, only a step that lasts is sure not to be taken back.
        if prospect == "open" and plan.first.lasting:
            fallback = fallback or plan
    return fallback


def _plans(search: Search, start: Board) -> list[Plan]:
    """The lasting steps within as many moves as can be searched in full, best first."""
    plans: list[Plan] = []
    layer: dict[Board, Step | None] = {start: None}
    seen, distance = {start}, 0
    while layer:
        distance += 1
        found, following = [], {}
        for board, first in layer.items():
            for step in search.steps(board):
                if step.board not in seen:
                    seen.add(step.board)
                    if step.lasting:
                        cost = search.cost(step.board) + _COST_OF_A_MOVE * distance
                        found.append(Plan(cost, first or step, step))
                    else:
                        following[step.board] = first or step
            if search.work > _NEARBY:
                return sorted(plans)
        plans += found
        layer = dict(following)
    return sorted(plans)


def _makes(state: Position, offer: Offer, step: Step) -> bool:
    carry = offer.gesture
    if not isinstance(carry, Carry) or carry.cards[0] != CARDS[step.card]:
        return False
    held = state.piles[carry.to]
    place = {"f": HOME, "w": CELL}.get(carry.to[0]) or (CARDS.index(held[-1]) if held else EMPTY_COLUMN)
    return place == step.to


def _reason(state: Position, plan: Plan) -> Words:
    card = CARDS[plan.first.card]
    id, pile = next((id, pile) for id, pile in state.piles.items() if card in pile)
    under = pile[: pile.index(card)]
    wanted = [CARDS[n] for n in pack(state).wanted if n < len(CARDS)]
    buried = [other for other in under if other in wanted]
    if under and under[-1] in wanted:
        return Text("frees {card}", card=under[-1])
    if not under:
        return Text("frees a cell") if id[0] == "w" else Text("empties a column")
    if plan.first is not plan.goal and plan.goal.card != plan.first.card:
        return Text("prepares to move {card}", card=CARDS[plan.goal.card])
    if buried:
        return Text("digs towards {card}", card=buried[-1])
    return Text("uncovers {card}", card=under[-1])
