"""Writes down moves while it makes them, so that a search need only say which cards go where."""

from __future__ import annotations

from qtcards.patience.position import Position
from qtcards.patience.solver.declaration import Declaration
from qtcards.patience.stacks import Stack
from qtcards.patience.tableau import Move
from qtcards.rules.cards import Card, Cards


class Speller:
    """It takes legality on trust. The game itself replays the line afterwards."""

    def __init__(self, declaration: Declaration, state: Position) -> None:
        self.state = state
        self.moves: list[str] = []
        self._start, self._carried = state, list[Move]()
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
        self._carried.append(Move(cards, source, target))
        self.state = self._tableau.after(self.state, self._carried[-1])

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
        return [card for waste in self._declaration.wastes for card in self.pile(waste)] + [
            card for stock in self._tableau.stocks for card in reversed(self.pile(stock))
        ]

    def with_fewer_taps(self) -> list[str]:
        """The same moves, the talon's nearest card first. Its order must be free, and runs unlimited."""
        again, waiting = Speller(self._declaration, self._start), list(self._carried)
        waste = self._declaration.wastes[0]

        def taps(move: Move) -> int:
            if move.source is not waste:
                return -1
            talon = again.talon()
            return (talon.index(move.cards[0]) + 1 - len(again.pile(waste))) % (len(talon) + 1)

        while waiting:
            ready, busy = [], set[str]()
            for move in waiting:
                ids = {move.source.id, move.target.id} - {waste.id}
                ready += [move] * busy.isdisjoint(ids)
                busy |= ids
            waiting.remove(move := min(ready, key=taps))
            if move.source is waste:
                again.turn_up(again.talon().index(move.cards[0]))
            again.carry(move.source, move.target, len(move.cards))
        return again.moves

    def showing(self, face: int, stacks: list[Stack]) -> Stack:
        """The stack that has this face on top."""
        faces = self._declaration.faces
        return next(stack for stack in stacks if (pile := self.pile(stack)) and faces[pile[-1]] == face)
