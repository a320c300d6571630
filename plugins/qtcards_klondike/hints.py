"""Hints: the shortest way to turn a card or to play from the waste; failing both, the stock.

Neither can be undone, and a step along the shortest way leaves a shorter one, so hints never go round.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from qtcards.api import Advice, Ask, Cards, Carry, Position, Text, Words
from qtcards_klondike.rules import FOUNDATIONS, STOCK, WASTE, Klondike, is_spare, next_pass

_MOST_ARRANGEMENTS = 60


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
    moves = list(_moves(game, state))
    if safe := next((move for move in moves if move.safe), None):
        return Advice(safe.move, Text("no other card needs it"))
    nearby = _arrangements(game, state)
    if advice := _turn_a_card(nearby) or _play_from_waste(nearby):
        return advice
    if state.piles[STOCK] and STOCK in ask.moves:
        return Advice(STOCK, Text("nothing on the table helps"))
    if game.allows(state, STOCK) and (advice := _redeal(game, nearby, on_offer=STOCK in ask.moves)):
        return advice
    if home := next((move for move in moves if move.target in FOUNDATIONS.values()), None):
        return Advice(home.move, Text("builds up the ace pile"))
    return Advice(None)


def _redeal(game: Klondike, nearby: list[Arrangement], *, on_offer: bool) -> Advice | None:
    for state, path, _ in nearby:
        if card := next((card for card in next_pass(state) if game.places(state, card)), None):
            if on_offer:
                return Advice(STOCK, Text("the next pass brings up {card}", card=card))
            return Advice(path[0].move, Text("prepares to move {card}", card=card))
    return None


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
                    if _key(after) not in seen and not _spoils_clean_up(state, move, after):
                        seen.add(_key(after))
                        following.append((after, (*path, move)))
            if len(seen) > _MOST_ARRANGEMENTS:
                return found
        layer = [Arrangement(state, path, list(_moves(game, state))) for state, path in following]
        found = found + layer
    return found


def _spoils_clean_up(before: Position, move: Move, after: Position) -> bool:
    """Whether the move takes back what safe moves have done, so that they would undo it in turn."""

    def spare_cards_home(state: Position) -> int:
        return sum(is_spare(state, card) for id in FOUNDATIONS.values() for card in state.piles[id])

    return move.source in FOUNDATIONS.values() and spare_cards_home(after) < spare_cards_home(before)


def _key(state: Position) -> tuple[Cards, ...]:
    return tuple(state.piles.values())


def _moves(game: Klondike, state: Position) -> Iterator[Move]:
    for offer in game.offers(state):
        if isinstance(carry := offer.gesture, Carry) and not offer.idle:
            source = next(id for id, pile in state.piles.items() if carry.cards[0] in pile)
            yield Move(offer.move, carry.cards, source, carry.to, offer.safe)
