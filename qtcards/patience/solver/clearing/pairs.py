"""Games that clear the table in pairs."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import TypeAlias

from qtcards.patience.position import Position
from qtcards.patience.rules import Rules
from qtcards.patience.solver.clearing.layout import Layout
from qtcards.patience.solver.declaration import declaration_of
from qtcards.patience.solver.faces import BIT, SUITS, mask_of, members
from qtcards.patience.solver.recorder import Recorder
from qtcards.patience.solver.search import Model
from qtcards.patience.solver.talon import Talon, Talons
from qtcards.patience.solver.weights import WEIGHTS
from qtcards.patience.stacks import Stack
from qtcards.rules.cards import Card, Cards

Node: TypeAlias = tuple[int, int]
"""The cards left, and the talon's number."""
Step: TypeAlias = tuple[int, int | None]
"""The cards that leave the table, and the index of any that leaves the talon."""


class PairsModel(Model[Node, Step]):
    """A step removes a pair, or a *single*: a card that goes alone, as the king does in Pyramid."""

    price, most_kept, weights_name = 3.5, 70_000, "pairs"

    def __init__(self, game: Rules, state: Position) -> None:
        self._declaration = declaration = declaration_of(game, state)
        self._state, self._weights = state, WEIGHTS["pairs"]
        self._layout = layout = Layout(declaration, state)

        def go_together(*cards: Card) -> bool:
            return layout.home.refuses((), cards) is None

        self._partners = {
            face: mask_of(n for n, other in enumerate(layout.cards) if go_together(card, other))
            for card, face in declaration.faces.items()
        }
        self._single_faces = mask_of(face for card, face in declaration.faces.items() if go_together(card))
        self._singles = mask_of(n for n, card in enumerate(layout.cards) if go_together(card))
        self._talons = Talons(declaration.stock.draw if declaration.stock else 1, folded=True)
        self._earliest: dict[tuple[int, bytes], tuple[int, int]] = {}
        talon = self._simplified(declaration.talon(state))
        self._redeals = talon.redeals
        self.start = layout.all, self._talons.number(*talon)
        self._is_dead = any(self._lacks_partners(*self.start, card) for card in members(layout.all))

    def is_complete(self) -> bool:
        return True

    def heuristic(self, node: Node) -> int:
        left, talon = node
        if not left:
            return 0
        weights = self._weights
        points = weights["left"] * left.bit_count() + weights["covered"] * self._layout.covering(left)
        return 1 + points + weights["turned"] * self._talons[talon].turned_since(self._redeals)

    def children(self, node: Node) -> list[tuple[Node, Step]]:
        left, talon = node
        if self._is_dead:
            return []
        if single := self._free_single(left):
            return [((left ^ single, talon), (single, None))]
        found = []
        for gone, index in self._removals(left, talon):
            rest, after = left ^ gone, talon if index is None else self._talons.without(talon, index)
            if self._is_dominated(rest, after):
                continue
            if not gone or not self._lacks_partners(rest, after, gone.bit_length() - 1):
                found.append(((rest, after), (gone, index)))
        return found

    def _removals(self, left: int, talon: int) -> list[Step]:
        faces, partners = self._layout.faces, self._partners
        free, cards = self._layout.free(left), self._talons[talon].cards
        removals: list[Step] = [(1 << n, None) for n in members(free & self._singles)]
        for n in members(free):
            removals += [(1 << n | 1 << m, None) for m in members(free & partners[faces[n]]) if n < m]
        for index in self._talons.free(talon):
            if self._single_faces & BIT[cards[index]]:
                removals.append((0, index))
            elif others := free & partners[cards[index]]:
                removals += [(1 << n, index) for n in members(others)]
        return removals

    def _free_single(self, left: int) -> int:
        """Dominance: a single goes as soon as it is free. It is nobody's partner, and only covers others."""
        return next((1 << n for n in members(self._layout.free(left) & self._singles)), 0)

    def _goes_as_it_turns_up(self, face: int) -> bool:
        """Dominance: so does one in the talon, unless its going would shift what later draws show."""
        return self._talons.draw == 1 and bool(self._single_faces & BIT[face])

    def _simplified(self, talon: Talon) -> Talon:
        """Symmetry: pairs go by rank, so the talon's cards of one rank all count as the same face."""
        by_level = {face // SUITS: face for face in talon.cards}

        def simple(faces: bytes) -> bytes:
            return bytes(by_level[face // SUITS] for face in faces if not self._goes_as_it_turns_up(face))

        return Talon(simple(talon.cards), len(simple(talon.cards[: talon.turned])), talon.redeals)

    def _is_dominated(self, left: int, talon: int) -> bool:
        """Dominance: with the same cards, a position whose stock has not got as far can tap to catch up.

        Drawing several cards, its taps might jump over the other's place. This remembers the best so far.
        """
        if self._talons.draw > 1:
            return False
        cards, turned, redeals = self._talons[talon]
        time = -redeals, turned
        if self._earliest.get((left, cards), (inf, 0)) <= time:
            return True
        self._earliest[left, cards] = time
        return False

    def _lacks_partners(self, left: int, talon: int, card: int) -> bool:
        """Dead end: each card of this one's rank, and of its partners' rank, needs a partner of its own."""
        faces, partners = self._layout.faces, self._partners
        others = partners[faces[card]]
        if not others:
            return False
        own, cards = partners[faces[others.bit_length() - 1]], self._talons[talon].cards
        for_own = len([face for face in cards if partners[face] & own])
        for_others = len([face for face in cards if partners[face] & others])
        return not self._can_pair_off(left & own, left & others, for_own, for_others)

    def _can_pair_off(self, own: int, others: int, for_own: int, for_others: int) -> bool:
        """Dead end: a card is never free together with one that lies over or under it.

        So enough other pairs must be made on the table for the talon to have partners for the rest.
        """
        if own.bit_count() <= for_own and others.bit_count() <= for_others:
            return True
        if not own or for_own < 0:
            return False
        n = own.bit_length() - 1
        apart = others & ~self._layout.over[n] & ~self._layout.under[n]
        own ^= 1 << n
        if any(self._can_pair_off(own, others ^ (1 << m), for_own, for_others) for m in members(apart)):
            return True
        return self._can_pair_off(own, others, for_own - 1, for_others)

    def removals_now(self) -> list[Cards]:
        """The cards that can be removed without a tap."""
        top = tuple(card for stack in self._declaration.wastes for card in self._state.piles[stack.id][-1:])
        talon = self._talons.number(self._declaration.pack(top), len(top), 0)
        return [
            (*(self._layout.cards[n] for n in members(gone)), *(() if index is None else top))
            for gone, index in self._removals(self._layout.all, talon)
        ]

    def moves(self, path: Sequence[tuple[Step, Node]]) -> list[str]:
        recorder = Recorder(self._declaration, self._state)
        for (gone, index), _ in path:
            stacks = [] if index is None else [self._turn_up(recorder, index)]
            source, target, *_ = *stacks, *(self._layout.stacks[n] for n in members(gone)), self._layout.home
            recorder.carry(source, target)
        return recorder.moves

    def _turn_up(self, recorder: Recorder, index: int) -> Stack:
        faces, waste = self._declaration.faces, self._declaration.wastes[0]
        wanted = [card for card in recorder.talon() if not self._goes_as_it_turns_up(faces[card])][index]
        while (top := recorder.pile(waste)[-1:]) != (wanted,):
            if top and self._goes_as_it_turns_up(faces[top[0]]):
                recorder.carry(waste, self._layout.home)
            else:
                recorder.tap()
        return waste
