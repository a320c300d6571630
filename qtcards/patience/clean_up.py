"""When sending a card to its foundation can do no harm."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

from qtcards.patience.position import Position
from qtcards.patience.stacks import Stack
from qtcards.patience.tableau import Tableau
from qtcards.rules.cards import ACE, KING, Card, Cards

T = TypeVar("T")


def shifts_next_pass(tableau: Tableau, state: Position, source: Stack) -> bool:
    """Drawing several cards, one taken from the middle of a pass changes what the next pass shows."""
    return any(
        source.id in stock.to
        and stock.draw > 1
        and state.piles[stock.id]
        and (stock.redeals is None or state.redeals < stock.redeals)
        for stock in tableau.stocks
    )


def no_card_needs(
    card: T, children_of: Callable[[T], Iterable[T]], can_do_without: Callable[[T, T], bool]
) -> bool:
    """The one rule for a safe card, which clean-up and the solver share.

    Every child that might go on it must be able to do without it, by going home instead. That child is then
    no place for its own children, so they must be able to do without it in turn.
    """
    leaving = [card]
    for parent in leaving:
        for child in children_of(parent):
            if not can_do_without(child, parent):
                return False
            if child not in leaving:
                leaving.append(child)
    return True


def is_spare(tableau: Tableau, state: Position, cards: Cards, *, plain: bool) -> bool:
    """Whether clean-up may send `cards` home. `plain` says that the game has no rules but its stacks'.

    It is more patient than the solver: a card stays while a child of its own is in play, unless that is of
    the base rank, since a player may want to put the child there.
    """
    piles, foundations = state.piles, tableau.foundations
    in_play = [card for id in piles if id not in tableau.homes for card in piles[id] if card not in cards]
    returning = [card for stack in foundations if stack.gives_back for card in piles[stack.id]]
    builds = {column.build.fits for column in tableau.columns}
    first, bases = cards[0], {stack.base_rank for stack in foundations}
    if len(cards) == 1 and first.rank not in bases and _twin_may_need_the_place(first, in_play):
        return False
    # Only where nothing but runs move does a card that can go home itself need no place.
    runs_only = plain and not any(column.run for column in tableau.columns)

    def children_of(parent: Card) -> Iterable[Card]:
        return (card for fits in builds for card in (*in_play, *returning) if fits(card, parent))

    def can_do_without(child: Card, parent: Card) -> bool:
        if child in returning:
            return True
        excused = runs_only and (parent != first or child.rank in bases)
        return excused and any(home.refuses(piles[home.id], (child,)) is None for home in foundations)

    return no_card_needs(first, children_of, can_do_without)


def _twin_may_need_the_place(card: Card, in_play: list[Card]) -> bool:
    """With two decks, each twin is sure of a place only once both cards below them are home."""
    faces = {(other.rank, other.suit) for other in in_play}
    rank_below = KING if card.rank == ACE else card.rank - 1
    return (card.rank, card.suit) in faces and (rank_below, card.suit) in faces
