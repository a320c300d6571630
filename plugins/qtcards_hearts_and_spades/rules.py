"""The rules and layout of Hearts & Spades."""

from __future__ import annotations

from qtcards.api import (
    ACE,
    IN_SUIT,
    KING,
    Card,
    Cards,
    Cell,
    Column,
    Foundation,
    Options,
    Patience,
    Position,
    Seed,
    Stack,
    Text,
    Words,
    deck,
)

COLUMNS = 10
_DECK = deck()


class Rules(Patience):
    cells = 4

    def stacks(self, options: Options) -> list[Stack]:
        width = max(COLUMNS, self.cells + 4)
        cells_left, columns_left = (width - self.cells) / 2, (width - COLUMNS) / 2
        return [
            Foundation(1, 0, 0, "H"),
            Foundation(2, 1, 0, "C"),
            *(Cell(n + 1, cells_left + n, 0) for n in range(self.cells)),
            Foundation(3, width - 2, 0, "D"),
            Foundation(4, width - 1, 0, "S"),
            *(Column(n + 1, columns_left + n, 1, IN_SUIT, kings_only=True) for n in range(COLUMNS)),
        ]

    def lay_out(self, seed: Seed, options: Options) -> dict[str, Cards]:
        cards = seed.classic(_DECK)
        columns = {f"c{n + 1}": cards[n:50:COLUMNS] for n in range(COLUMNS)}
        return {**columns, "w2": cards[50:51], "w3": cards[51:]}

    def refusal(self, state: Position, cards: Cards, source: Stack, target: Stack) -> Words | None:
        reason = super().refusal(state, cards, source, target)
        needed = len(cards) - 1
        if reason or not needed or needed <= sum(not state.piles[f"w{n + 1}"] for n in range(self.cells)):
            return reason
        return Text(
            "A run of {size} needs {count} free cell",
            "A run of {size} needs {count} free cells",
            size=len(cards),
            count=needed,
        )

    def related(self, state: Position, card: Card) -> list[Card]:
        return [Card(rank, card.suit) for rank in (card.rank + 1, card.rank - 1) if ACE <= rank <= KING]
