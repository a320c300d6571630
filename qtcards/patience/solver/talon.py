"""The *talon* is the stock and the waste as one row of cards, so that taps need not be moves of their own."""

from __future__ import annotations

from typing import NamedTuple

from qtcards.patience.solver.faces import mask_of

UNLIMITED = -1
_PASS_LENGTH = 30
"""About how many cards a pass turns, for the heuristics."""


class Talon(NamedTuple):
    cards: bytes
    """In the order in which they are turned."""
    turned: int
    """How many of them lie in the waste."""
    redeals: int
    """How many are left, or `UNLIMITED`."""

    def turned_since(self, redeals: int) -> int:
        """Roughly how far the stock has got since it had so many redeals left."""
        return 0 if redeals == UNLIMITED else self.turned + _PASS_LENGTH * (redeals - self.redeals)


class Talons(list[Talon]):
    """The talons that one search meets. A node holds the index of one, its *number*.

    With `folded`, the taps that bring a card to the top of the waste are part of the move that takes it.
    """

    def __init__(self, draw: int, *, folded: bool) -> None:
        self.draw, self.folded = draw, folded
        self._numbers: dict[Talon, int] = {}
        self._free: dict[int, dict[int, int]] = {}
        self._free_faces: dict[int, int] = {}
        self._taken: dict[tuple[int, int], int] = {}

    def number(self, cards: bytes, turned: int, redeals: int) -> int:
        talon = Talon(cards, turned, redeals if cards else 0)
        if self._is_as_good_as_unturned(talon):
            talon = Talon(cards, 0, redeals)
        number = self._numbers.setdefault(talon, len(self))
        if number == len(self):
            self.append(talon)
        return number

    def free(self, number: int) -> dict[int, int]:
        """The index of each card that can be taken, nearest first, with the redeals that are then left."""
        if (free := self._free.get(number)) is None:
            _, turned, redeals = talon = self[number]
            free = self._free[number] = {turned - 1: redeals} if turned else {}
            if self.folded and talon.cards:
                free |= self._reached_by_taps(talon)
        return free

    def free_faces(self, number: int) -> int:
        if (faces := self._free_faces.get(number)) is None:
            cards = self[number].cards
            faces = self._free_faces[number] = mask_of(cards[index] for index in self.free(number))
        return faces

    def without(self, number: int, index: int) -> int:
        if (after := self._taken.get((number, index))) is None:
            cards, redeals = self[number].cards, self.free(number)[index]
            after = self._taken[number, index] = self.number(
                cards[:index] + cards[index + 1 :], index, redeals
            )
        return after

    def tapped(self, number: int) -> int:
        cards, turned, redeals = self[number]
        if turned < len(cards):
            return self.number(cards, min(len(cards), turned + self.draw), redeals)
        return self.number(cards, 0, _after_a_redeal(redeals))

    def _is_as_good_as_unturned(self, talon: Talon) -> bool:
        """Symmetry: with endless redeals, each talon that taps reach from the unturned one can go back to it.

        Those are the ones that have turned whole draws only, or all their cards.
        """
        in_step = talon.turned % self.draw == 0 or talon.turned == len(talon.cards)
        return self.folded and talon.redeals == UNLIMITED and in_step

    def _reached_by_taps(self, talon: Talon) -> dict[int, int]:
        """Dominance: a tap changes nothing but the talon, so it can wait until a card is taken from there.

        The rest of this pass and the whole of the next show all that later passes would. The earliest way to
        a card leaves the same talon as a later one, and more redeals.
        """
        cards, turned, redeals = talon
        this_pass = [*range(turned + self.draw - 1, len(cards), self.draw), len(cards) - 1]
        reached = dict.fromkeys(this_pass, redeals)
        if redeals:
            for index in range(self.draw - 1, len(cards), self.draw):
                if index != turned - 1:
                    reached.setdefault(index, _after_a_redeal(redeals))
        return reached


def _after_a_redeal(redeals: int) -> int:
    return UNLIMITED if redeals == UNLIMITED else redeals - 1
