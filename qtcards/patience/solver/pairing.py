"""Games that clear the table in pairs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from qtcards.patience.position import Position
from qtcards.patience.solver.declaration import faces_in, require
from qtcards.patience.solver.heap import Heap
from qtcards.patience.solver.spelling import Speller
from qtcards.patience.solver.talon import UNLIMITED, Talons
from qtcards.patience.stacks import Reserve, Spot, Stack
from qtcards.patience.tableau import Rules
from qtcards.rules.cards import Cards

# Points for a card that is left, for covering another, and for each card that the stock has turned.
_LEFT, _COVERED, _TURNED = 22, 5, 20
Paired: TypeAlias = tuple[int, int]
"""The cards left, and the talon's number."""
Removal: TypeAlias = tuple[int, int]
"""The cards that leave the table, and the index of one that leaves the talon, or -1."""


class Pairing:
    """A model for `Search`. A step removes a pair, or a card that goes alone."""

    overhead, most_kept = 1, 70_000

    def __init__(self, game: Rules, state: Position) -> None:
        self._heap = heap = Heap(game, state)
        self._state, declaration, pairs = state, heap.declaration, heap.declaration.tableau.pairs
        require(pairs and (not declaration.stock or declaration.wastes))
        require(all(isinstance(stack, Spot | Reserve) for stack in heap.stacks))
        assert pairs
        by_face = {face: card for card, face in declaration.faces.items()}
        self._partners = {
            face: sum(
                1 << n for n, other in enumerate(heap.cards) if pairs.refuses((), (card, other)) is None
            )
            for face, card in by_face.items()
        }
        self._alone = sum(1 << face for face, card in by_face.items() if pairs.refuses((), (card,)) is None)
        self._loners = sum(1 << n for n, face in enumerate(heap.faces) if self._alone >> face & 1)
        self._talons = Talons(declaration.stock.draw if declaration.stock else 1, folded=True)
        self._earliest: dict[tuple[int, bytes], int] = {}
        talon = declaration.talon(state)
        self._redeals = talon.redeals
        # Drawing single cards, one that goes alone is removed as it turns up, and so is as good as not there.
        self._passing = self._alone if self._talons.draw == 1 else 0
        by_rank = {card.rank: face for face, card in sorted(by_face.items())}
        waste, stock = (
            bytes(by_rank[by_face[face].rank] for face in cards if not self._passing >> face & 1)
            for cards in (talon.cards[: talon.turned], talon.cards[talon.turned :])
        )
        self.start = heap.all, self._talons.number(waste + stock, len(waste), talon.redeals)
        self._hopeless = not all(self._can_match(*self.start, 1 << n) for n in range(len(heap.cards)))

    def cost(self, node: Paired) -> int:
        left, talon = node
        return left and 1 + _LEFT * left.bit_count() + _COVERED * self._heap.depth(
            left
        ) + _TURNED * self._time(talon)

    def children(self, node: Paired) -> list[tuple[Paired, Removal]]:
        left, talon = node
        if self._hopeless:
            return []
        if lone := self._heap.free(left) & self._loners:
            return [((left ^ lone & -lone, talon), (lone & -lone, -1))]
        found = []
        for gone, index in self._removals(left, talon):
            rest, after = left ^ gone, talon if index < 0 else self._talons.without(talon, index)
            if self._is_earliest(rest, after) and self._can_match(rest, after, gone):
                found.append(((rest, after), (gone, index)))
        return found

    def removals_now(self) -> list[Cards]:
        """The cards that can be removed without a tap."""
        declaration, left = self._heap.declaration, self.start[0]
        top = tuple(card for stack in declaration.wastes for card in self._state.piles[stack.id][-1:])
        talon = self._talons.number(declaration.pack(top), len(top), 0)
        return [
            (*(self._heap.cards[n] for n in faces_in(gone)), *(top if index >= 0 else ()))
            for gone, index in self._removals(left, talon)
        ]

    def spell(self, path: Sequence[tuple[Removal, Paired]]) -> list[str]:
        speller = Speller(self._heap.declaration, self._state)
        for (gone, index), _ in path:
            stacks = [self._turn_up(speller, index)] if index >= 0 else []
            stacks += [self._heap.stacks[n] for n in faces_in(gone)]
            speller.carry(stacks[0], stacks[1] if stacks[1:] else self._heap.home)
        return speller.moves

    def _turn_up(self, speller: Speller, index: int) -> Stack:
        faces, waste = self._heap.declaration.faces, self._heap.declaration.wastes[0]
        wanted = [card for card in speller.talon() if not self._passing >> faces[card] & 1][index]
        while (top := speller.pile(waste)[-1:]) != (wanted,):
            if top and self._passing >> faces[top[0]] & 1:
                speller.carry(waste, self._heap.home)
            else:
                speller.tap()
        return waste

    def _removals(self, left: int, talon: int) -> list[Removal]:
        faces, partners = self._heap.faces, self._partners
        free, cards = self._heap.free(left), self._talons.talons[talon].cards
        removals = [(1 << n, -1) for n in faces_in(free & self._loners)]
        removals += [
            (1 << n | 1 << m, -1)
            for n in faces_in(free)
            for m in faces_in(free & partners[faces[n]])
            if n < m
        ]
        for index in self._talons.free(talon)[1]:
            if self._alone >> cards[index] & 1:
                removals.append((0, index))
            elif others := free & partners[cards[index]]:
                removals += [(1 << n, index) for n in faces_in(others)]
        return removals

    def _time(self, talon: int) -> int:
        """How far the stock has got, over all passes."""
        _, turned, redeals = self._talons.talons[talon]
        return 0 if self._redeals == UNLIMITED else turned + 30 * (self._redeals - redeals)

    def _is_earliest(self, left: int, talon: int) -> bool:
        """Drawing single cards, a stock that has not got as far is never worse."""
        if self._talons.draw > 1:
            return True
        cards, turned, redeals = self._talons.talons[talon]
        time = turned - 256 * redeals
        if self._earliest.get((left, cards), 999) <= time:
            return False
        self._earliest[left, cards] = time
        return True

    def _can_match(self, left: int, talon: int, gone: int) -> bool:
        """Whether each card of the ranks just played has a partner that is neither over nor under it."""
        if not gone:
            return True
        heap, partners = self._heap, self._partners
        others = partners[heap.faces[gone.bit_length() - 1]]
        own = partners[heap.faces[others.bit_length() - 1]] if others else 0
        if not others or own & others:
            return True
        cards = self._talons.talons[talon].cards
        for_own, for_others = (sum(bool(partners[face] & side) for face in cards) for side in (own, others))
        return self._match(left & own, left & others, for_own, for_others)

    def _match(self, own: int, others: int, for_own: int, for_others: int) -> bool:
        """Whether so many pairs can be made on the table that the talon has partners for the rest."""
        if own.bit_count() <= for_own and others.bit_count() <= for_others:
            return True
        if not own or for_own < 0:
            return False
        n = own.bit_length() - 1
        apart = others & ~self._heap.over[n] & ~self._heap.under[n]
        own ^= 1 << n
        if any(self._match(own, others ^ 1 << m, for_own, for_others) for m in faces_in(apart)):
            return True
        return self._match(own, others, for_own - 1, for_others)
