"""Stock and waste as one row of cards, so that taps need not be moves of their own."""

from __future__ import annotations

from typing import NamedTuple

UNLIMITED = -1


class Talon(NamedTuple):
    cards: bytes
    """In the order in which they are turned."""
    turned: int
    """How many of them lie in the waste."""
    redeals: int
    """How many are left, or `UNLIMITED`."""


class Talons:
    """Numbers the talons of one search, and remembers what can be taken from each.

    With `folded`, a card counts as free if tapping can bring it to the top of the waste.
    """

    def __init__(self, draw: int, *, folded: bool) -> None:
        self.draw, self.folded = draw, folded
        self.talons: list[Talon] = []
        self._numbers: dict[Talon, int] = {}
        self._free: dict[int, tuple[int, dict[int, int]]] = {}
        self._taken: dict[int, int] = {}

    def number(self, cards: bytes, turned: int, redeals: int) -> int:
        if not cards:
            redeals = 0
        elif self.folded and redeals == UNLIMITED and (turned % self.draw == 0 or turned == len(cards)):
            turned = 0  # The next pass shows all that this one has left.
        talon = Talon(cards, turned, redeals)
        if (number := self._numbers.get(talon)) is None:
            number = self._numbers[talon] = len(self.talons)
            self.talons.append(talon)
        return number

    def free(self, number: int) -> tuple[int, dict[int, int]]:
        """The mask of the free cards; and for the index of each, nearest first, the redeals then left."""
        if (found := self._free.get(number)) is None:
            cards, turned, redeals = self.talons[number]
            size, draw = len(cards), self.draw
            places = {turned - 1: redeals} if turned else {}
            if self.folded and size:
                places.update(dict.fromkeys((*range(turned + draw - 1, size, draw), size - 1), redeals))
                if redeals:
                    for index in range(draw - 1, size, draw):
                        places.setdefault(index, max(UNLIMITED, redeals - 1))
            mask = 0
            for index in places:
                mask |= 1 << cards[index]
            found = self._free[number] = mask, places
        return found

    def without(self, number: int, index: int) -> int:
        if (after := self._taken.get(key := number << 8 | index)) is None:
            cards, redeals = self.talons[number].cards, self.free(number)[1][index]
            after = self._taken[key] = self.number(cards[:index] + cards[index + 1 :], index, redeals)
        return after

    def tapped(self, number: int) -> int | None:
        cards, turned, redeals = self.talons[number]
        if turned < len(cards):
            return self.number(cards, min(len(cards), turned + self.draw), redeals)
        return self.number(cards, 0, max(UNLIMITED, redeals - 1)) if redeals else None
