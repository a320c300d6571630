"""Hints: the shortest way to turn a card or to play from the waste; failing both, the stock.

Neither can be undone, and a step along the shortest way leaves a shorter one, so hints never go round.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from qtcards.api import Advice, Ask, Cards, Carry, Position, Text, Words
from qtcards_klondike.rules import FOUNDATIONS, STOCK, WASTE, Klondike, next_pass

_MOST_ARRANGEMENTS = 100


class Move(NamedTuple):
    move: str
    cards: Cards
    source: str
    target: str
    safe: bool


class Arrangement(NamedTuple):
    """A position that moves between columns and ace piles lead to, with no card turned on the way."""

    state: Position
    path: tuple[Move, ...]
    moves: list[Move]


def advise(game: Klondike, ask: Ask) -> Advice:
    state: Position = ask.view
    nearby = _arrangements(game, state)
    moves = nearby[0].moves
    safe = next((move for move in moves if move.safe), None)
    # Every plan begins with progress or leads to it; a safe move that is not could be taken back.
    if safe and (safe.source == WASTE or _turns_a_card(state, safe)):
        return Advice(safe.move, Text("no other card needs it"))
    if advice := _turn_a_card(nearby) or _play_from_waste(nearby):
        return advice
    if safe:
        return Advice(safe.move, Text("no other card needs it"))
    if STOCK in ask.moves and state.piles[STOCK]:
        return Advice(STOCK, Text("nothing on the table helps"))
    if game.allows(state, STOCK) and STOCK in ask.moves:
        for card in next_pass(state):
            if any(game.places(arrangement.state, card) for arrangement in nearby):
                return Advice(STOCK, Text("{card} will come up, and can be played", card=card))
    if home := next((move for move in moves if move.target in FOUNDATIONS.values()), None):
        return Advice(home.move, Text("builds up the ace pile"))
    return Advice(None)


def _turn_a_card(nearby: list[Arrangement]) -> Advice | None:
    plans = [(*path, move) for state, path, moves in nearby for move in moves if _turns_a_card(state, move)]
    if not plans:
        return None
    hidden = nearby[0].state.face_down
    plan = min(plans, key=lambda plan: (len(plan), -hidden[plan[-1].source]))
    return Advice(plan[0].move, _makes_way(plan) if len(plan) > 1 else Text("turns up a hidden card"))


def _play_from_waste(nearby: list[Arrangement]) -> Advice | None:
    for _, path, moves in nearby:
        for move in moves:
            if move.source == WASTE:
                plan = (*path, move)
                return Advice(plan[0].move, _makes_way(plan) if path else Text("gets it out of the waste"))
    return None


def _makes_way(plan: tuple[Move, ...]) -> Words:
    return Text("prepares to move {card}", card=plan[-1].cards[0])


def _turns_a_card(state: Position, move: Move) -> bool:
    return 0 < state.face_down[move.source] == len(state.piles[move.source]) - len(move.cards)


def _arrangements(game: Klondike, start: Position) -> list[Arrangement]:
    """All within as many moves as can be searched in full, nearest first."""
    found = layer = [Arrangement(start, (), list(_moves(game, start)))]
    seen = {_key(start)}
    while layer:
        following = []
        for state, path, moves in layer:
            for move in moves:
                if move.source != WASTE and not _turns_a_card(state, move):
                    after = game.play(state, move.move)
                    if _key(after) not in seen:
                        seen.add(_key(after))
                        following.append((after, (*path, move)))
            if len(seen) > _MOST_ARRANGEMENTS:
                return found
        layer = [Arrangement(state, path, list(_moves(game, state))) for state, path in following]
        found = found + layer
    return found


def _key(state: Position) -> tuple[Cards, ...]:
    return tuple(state.piles.values())


def _moves(game: Klondike, state: Position) -> Iterator[Move]:
    for offer in game.offers(state):
        if isinstance(carry := offer.gesture, Carry) and not offer.idle:
            source = next(id for id, pile in state.piles.items() if carry.cards[0] in pile)
            yield Move(offer.move, carry.cards, source, carry.to, offer.safe)
