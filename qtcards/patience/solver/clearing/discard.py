"""Games that clear the table onto a discard pile."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import TypeAlias

from qtcards.patience.position import Position
from qtcards.patience.rules import Rules
from qtcards.patience.solver.clearing.layout import Layout
from qtcards.patience.solver.declaration import declaration_of
from qtcards.patience.solver.faces import BIT, mask_of, members
from qtcards.patience.solver.recorder import Recorder
from qtcards.patience.solver.search import Model
from qtcards.patience.solver.weights import WEIGHTS
from qtcards.patience.stacks import Discard
from qtcards.rules.cards import Cards

Node: TypeAlias = tuple[int, int, int, int]
"""The cards left, those that fit on the discard pile, how many the stock has turned, and the spare places."""

_NOT_WON, _MOST_GROUPS, _COUNTER_BITS = 10_000, 100, 10


class SparePlaces:
    """For many groups of cards, how many cards are still to come that the group could go on, less its size.

    The counters stand side by side in one integer, so that one addition changes them all. Each has its
    highest bit added, which stays set for as long as the counter is not negative.
    """

    def __init__(self, on_table: list[int], in_stock: list[int]) -> None:
        """Both give, for each card, the cards of the table that fit on it."""
        self._groups = _rivals(len(on_table), {*on_table, *in_stock})
        self._ones = mask_of(_COUNTER_BITS * n for n in range(len(self._groups)))
        self._highest = self._ones << (_COUNTER_BITS - 1)
        self._while_on_top = [self._one_for_groups_of(cards) for cards in on_table]
        self.by_playing = [
            self._one_for_groups_of(1 << n) - lost for n, lost in enumerate(self._while_on_top)
        ]
        self.by_turning = [-self._one_for_groups_of(cards) for cards in in_stock]
        # At the end, when every card has been played or turned, each counter is zero.
        self.start = self._highest - sum(self.by_playing) - sum(self.by_turning)

    def are_too_few(self, spare: int, top: int) -> bool:
        """Dead end: each card goes on a card of its own, so no group may outnumber the cards that it fits on.

        Those are the cards left on the table and in the stock, and the `top` of the discard pile.
        """
        return (spare + self._while_on_top[top]) & self._highest != self._highest

    def groups_with(self, spare: int, least: int) -> int:
        return ((spare - least * self._ones) & self._highest).bit_count()

    def _one_for_groups_of(self, cards: int) -> int:
        return sum(1 << (_COUNTER_BITS * n) for n, group in enumerate(self._groups) if group & cards)


def _rivals(count: int, places: set[int]) -> list[int]:
    """Groups of cards that compete for places: first those that fit on the same cards, then their unions."""
    alike: dict[frozenset[int], int] = defaultdict(int)
    for n in range(count):
        alike[frozenset(cards for cards in places if cards & 1 << n)] |= 1 << n
    groups = list(alike.values())
    for group in groups:
        if len(groups) < _MOST_GROUPS:
            rivals = reduce(or_, (cards for cards in places if cards & group), 0)
            groups += sorted({group | kind for kind in alike.values() if kind & rivals}.difference(groups))
    return groups


class DiscardModel(Model[Node, int]):
    """A step plays the card with that number, after as few taps as let it."""

    price, most_kept, weights_name = 0.7, 180_000, "discard"

    def __init__(self, game: Rules, state: Position) -> None:
        self._declaration = declaration = declaration_of(game, state)
        self._state, self._weights = state, WEIGHTS["discard"]
        self._layout = layout = Layout(declaration, state)
        assert isinstance(layout.home, Discard)
        parents = declaration.parents(layout.home.build)
        fitting = [mask_of(n for n, face in enumerate(layout.faces) if parents[face] & onto) for onto in BIT]
        self._followers = [fitting[face] for face in layout.faces]
        self._stock = [fitting[face] for face in declaration.talon(state).cards]
        self._spare = SparePlaces(self._followers, self._stock)
        self._least_turned: dict[tuple[int, int], int] = {}
        top = declaration.pack(state.piles[layout.home.id][-1:])
        self.start = layout.all, fitting[top[0]] if top else layout.all, 0, self._spare.start

    def is_complete(self) -> bool:
        return True

    def heuristic(self, node: Node) -> int:
        left, _, turned, spare = node
        if not left:
            return 0
        weights = self._weights
        points = weights["turned"] * turned + weights["covered"] * self._layout.covering(left)
        points -= weights["one_spare"] * self._spare.groups_with(spare, 1)
        return _NOT_WON + points - weights["two_spare"] * self._spare.groups_with(spare, 2)

    def children(self, node: Node) -> list[tuple[Node, int]]:
        left, fitting, turned, _ = node
        if self._is_dominated(left, fitting, turned - 1):
            return []  # A strictly better way here has been found since.
        found = []
        for card, turned, spare in self._earliest_plays(node):
            rest, spare = left ^ (1 << card), spare + self._spare.by_playing[card]
            fitting = self._followers[card] & rest
            if not self._spare.are_too_few(spare, card) and not self._is_dominated(rest, fitting, turned):
                self._least_turned[rest, fitting] = turned
                found.append(((rest, fitting, turned, spare), card))
        return found

    def _earliest_plays(self, node: Node) -> list[tuple[int, int, int]]:
        """Dominance: a card is played after the fewest taps that let it, since the others can still follow.

        Each comes with the cards turned and the spare places by then.
        """
        left, fitting, turned, spare = node
        free, plays = self._layout.free(left), []
        while True:
            while playable := free & fitting:
                card = playable.bit_length() - 1
                plays.append((card, turned, spare))
                free ^= 1 << card
            if not free or turned == len(self._stock):
                return plays
            fitting = self._stock[turned]
            spare += self._spare.by_turning[turned]
            turned += 1

    def _is_dominated(self, left: int, fitting: int, turned: int) -> bool:
        """Dominance: with the same cards left and fitting, a position with more stock does at least as well.

        It makes the other's plays, and catches up at the other's next tap. Which card is on top does not
        matter beyond what fits on it, so a node keeps only that.
        """
        return self._least_turned.get((left, fitting), turned + 1) <= turned

    def removals_now(self) -> list[Cards]:
        """The cards that can be played without a tap."""
        left, fitting, _, _ = self.start
        return [(self._layout.cards[n],) for n in members(self._layout.free(left) & fitting)]

    def moves(self, path: Sequence[tuple[int, Node]]) -> list[str]:
        recorder, tapped = Recorder(self._declaration, self._state), 0
        for card, (_, _, turned, _) in path:
            for _ in range(turned - tapped):
                recorder.tap()
            tapped = turned
            recorder.carry(self._layout.stacks[card], self._layout.home)
        return recorder.moves
