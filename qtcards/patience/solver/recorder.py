"""Writes down moves while it makes them, so that a model need only say which cards go where."""

from __future__ import annotations

from qtcards.patience.position import Position
from qtcards.patience.solver.declaration import Declaration
from qtcards.patience.stacks import Stack
from qtcards.patience.tableau import Move
from qtcards.rules.cards import Card, Cards


class Recorder:
    """It takes legality on trust. The game itself replays the line afterwards."""

    def __init__(self, declaration: Declaration, state: Position) -> None:
        self.state = state
        self.moves: list[str] = []
        self.carried: list[Move] = []
        """The moves without the taps."""
        self._declaration, self._tableau = declaration, declaration.tableau

    def pile(self, stack: Stack) -> Cards:
        return self.state.piles[stack.id]

    def carry(self, source: Stack, target: Stack | None = None, size: int = 1) -> None:
        """With no target, the cards go to a foundation."""
        cards = self.pile(source)[-size:]
        if target is None:
            homes = self._tableau.foundations
            target = next(home for home in homes if home.refuses(self.pile(home), cards) is None)
        self.moves.append(f"{cards[0]}>{target.notation}")
        self.carried.append(Move(cards, source, target))
        self.state = self._tableau.after(self.state, self.carried[-1])

    def tap(self) -> None:
        stock = self._tableau.stocks[0]
        self.moves.append(stock.id)
        self.state = self._tableau.after(self.state, Move((), stock, stock))

    def turn_up(self, index: int) -> Stack:
        """Tap until the card with this index in the talon is on top of the waste, which is returned."""
        waste = self._declaration.wastes[0]
        while len(self.pile(waste)) != index + 1:
            self.tap()
        return waste

    def talon(self) -> list[Card]:
        turned = [card for waste in self._declaration.wastes for card in self.pile(waste)]
        return turned + [card for stock in self._tableau.stocks for card in reversed(self.pile(stock))]
