"""When sending a card to its foundation can do no harm."""

from __future__ import annotations

from qtcards.patience.position import Position
from qtcards.patience.stacks import Stack
from qtcards.patience.tableau import Tableau
from qtcards.rules.cards import KING, Cards


def shifts_next_pass(tableau: Tableau, state: Position, source: Stack) -> bool:
    """Drawing several cards, one taken from the middle of a pass changes what the next pass shows."""
    return any(
        source.id in stock.to
        and stock.draw > 1
        and state.piles[stock.id]
        and (stock.redeals is None or state.redeals < stock.redeals)
        for stock in tableau.stocks
    )


def is_spare(tableau: Tableau, state: Position, cards: Cards, *, plain: bool) -> bool:
    """Whether no card in play can need `cards`, even by way of one that comes back from a foundation.

    `plain` says that the game has no rules but those of its stacks.
    """
    builds = {column.build.fits for column in tableau.columns}
    piles = state.piles
    in_play = [card for id in piles if id not in tableau.homes for card in piles[id] if card not in cards]
    first, bases = cards[0], {stack.base_rank for stack in tableau.foundations}
    # A twin in play may need the place on the foundation more, unless each will have one.
    if len(cards) == 1 and any(card[:2] == first[:2] for card in in_play):
        below = ((first.rank - 2) % KING + 1, first.suit)
        if first.rank not in bases and any(card[:2] == below for card in in_play):
            return False
    returning = [card for stack in tableau.foundations if stack.gives_back for card in piles[stack.id]]
    # Where only runs move, a card that can go home itself needs no place.
    plain = plain and not any(column.run for column in tableau.columns)
    needed = [first]
    for onto in needed:
        for card in (card for fits in builds for card in in_play if fits(card, onto)):
            excused = plain and (onto != first or card.rank in bases)
            if not excused or all(home.refuses(piles[home.id], (card,)) for home in tableau.foundations):
                return False
            needed += [card] * (card not in needed)
        needed += {card for fits in builds for card in returning if fits(card, onto) and card not in needed}
    return True
