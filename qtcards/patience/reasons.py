"""Why a move is worth making, in terms of the cards that the following moves use."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from qtcards.patience.position import Position
from qtcards.patience.rules import Rules, resolve, tableau_of
from qtcards.patience.stacks import Cell, Column, Discard, Foundation, Pairs, Reserve, Spot, Waste
from qtcards.patience.tableau import Move, Tableau
from qtcards.rules.cards import Card
from qtcards.rules.text import Text, Words

_LOOK_AHEAD = 30


class _Later(NamedTuple):
    """A later move, and the card that it lands on."""

    move: Move
    onto: Card | None

    @property
    def card(self) -> Card:
        return self.move.cards[0]


def reason(game: Rules, state: Position, line: Sequence[str]) -> Words:
    """For the first move. It names a face-down card only if the line moves that card."""
    tableau, moves, now = tableau_of(game, state), [], state
    for name in line[:_LOOK_AHEAD]:
        if (move := resolve(game, now, name)) is None:
            break
        moves.append(_Later(move, next(reversed(now.piles[move.target.id]), None)))
        now = tableau.after(now, move)
    if not moves:
        return Text("it leads to a win")
    first, later = moves[0].move, [step for step in moves[1:] if step.move.cards]
    if not first.cards:
        return _for_tap(tableau, first, later)
    if tableau.pairs_with(first.target):
        return Text("it pairs with {card}", card=moves[0].onto)
    if isinstance(first.target, Pairs):
        return Text("it needs no partner")
    if isinstance(first.target, Discard) and moves[1:] and moves[1].move.cards:
        return Text("{card} can follow it", card=moves[1].card)
    if isinstance(first.target, Foundation):
        if first.target.whole_run:
            return Text("the suit is complete")
        if game.is_safe(state, first.cards, first.source):
            return Text("no other card needs it")
    return _for_carry(tableau, state, first, later)


def _for_tap(tableau: Tableau, tap: Move, later: list[_Later]) -> Words:
    fed = [tableau.stacks[id] for id in getattr(tap.source, "to", ())]
    if any(isinstance(stack, Column) for stack in fed):
        if later:
            return Text("after the new row, {card} can move", card=later[0].card)
        return Text("nothing on the table helps")
    if not later:
        return Text("nothing on the table helps")
    card = later[0].card
    if isinstance(later[0].move.target, Waste) and later[0].onto:
        return Text("leads to {card}", card=later[0].onto)
    if later[0].move.source in fed:
        return Text("leads to {card}", card=card)
    return Text("brings a card that {card} can go on", card=card)


def _for_carry(tableau: Tableau, state: Position, move: Move, later: list[_Later]) -> Words:
    cards, source, target = move
    under = state.piles[source.id][: -len(cards)]
    after = tableau.after(state, move)
    homes = [home for home in tableau.foundations if home.whole_run]
    if any(home.refuses((), run) is None for home in homes for run in tableau.lifts(after, target)):
        return Text("completes the suit")
    if any(after.face_down[id] < down for id, down in state.face_down.items()):
        return Text("turns up a hidden card")
    follower = next((step for step in later if step.onto == cards[-1] and step.move.target is target), None)
    if isinstance(source, Spot):
        freed = (
            s.card
            for s in later
            if tableau.is_covered(state, s.move.source) > tableau.is_covered(after, s.move.source)
        )
        if card := next(freed, None):
            return Text("frees {card}", card=card)
    elif under and isinstance(source, Column | Reserve):
        return _for_digging(state, move, later, follower)
    elif isinstance(source, Column):
        filler = next((step for step in later if step.move.target is source), None)
        if filler and filler.card != cards[0]:
            return Text("clears a column for {card}", card=filler.card)
        return Text("empties a column")
    if follower:
        return Text("makes a place for {card}", card=follower.card)
    if isinstance(source, Cell):
        user = next((s for s in later if isinstance(s.move.target, Cell) or len(s.move.cards) > 1), None)
        return (
            Text("empties a cell, so that {card} can move", card=user.card) if user else Text("frees a cell")
        )
    if isinstance(source, Waste):
        if under and later and later[0].card == under[-1]:
            return Text("frees {card}", card=under[-1])
        return Text("gets it out of the waste")
    if later:
        return Text("prepares to move {card}", card=later[0].card)
    return Text("takes {card} off the table", card=cards[0])


def _for_digging(state: Position, move: Move, later: list[_Later], follower: _Later | None) -> Words:
    """Cards leave a pile and uncover one that lies face up."""
    cards, source, target = move
    under = state.piles[source.id][state.face_down[source.id] : -len(cards)]
    for step in later:
        if step is follower:
            return Text("makes a place for {card}", card=step.card)
        if step.onto == under[-1] and step.card != cards[0]:
            return Text("makes a place for {card}", card=step.card)
        if step.card == under[-1] and not isinstance(step.move.target, Cell):
            return Text("frees {card}", card=step.card)
        if step.card in under and not isinstance(step.move.target, Cell):
            return Text("digs towards {card}", card=step.card)
    held = state.piles[target.id] if isinstance(target, Column) and target.run else ()
    if held and target.keeps((held[-1], *cards)) is None and source.keeps((under[-1], *cards)):
        return Text("makes a longer run")
    return Text("uncovers {card}", card=under[-1])
