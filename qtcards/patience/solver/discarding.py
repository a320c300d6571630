"""Games that clear the table onto a discard pile."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import TypeAlias

from qtcards.patience.position import Position
from qtcards.patience.solver.declaration import FACES, faces_in, require
from qtcards.patience.solver.heap import Heap
from qtcards.patience.solver.spelling import Speller
from qtcards.patience.stacks import Discard
from qtcards.patience.tableau import Rules
from qtcards.rules.cards import Cards

Node: TypeAlias = tuple[int, int, int, int]
"""The cards left, those that fit on the discard pile, how many the stock has turned, and the `Slack`."""

# How a position is judged: taps made, cards covered, and groups with one and with two places to spare.
_TAP, _COVERED, _ONE_SPARE, _TWO_SPARE = 55, 11, 3, 2
_MOST_GROUPS, _FIELD = 100, 10


class Slack:
    """Each card goes on a card of its own, so a group of cards must never outnumber those that it fits on.

    For many groups at once, one integer holds how many places are to spare, above a guard bit.
    """

    def __init__(self, follow: list[int], stock: list[int]) -> None:
        """For each card of the table and of the stock, the cards of the table that fit on it."""
        self._groups = _rivals(len(follow), {*follow, *stock})
        self.ones = sum(1 << _FIELD * n for n in range(len(self._groups)))
        self.guards = self.ones << _FIELD - 1
        self.on_top = list(map(self.touched, follow))
        """What each card of the table adds while it is the top of the discard pile."""
        self.playing = [self.touched(1 << n) - places for n, places in enumerate(self.on_top)]
        self.turning = list(map(self.touched, stock))
        self.start = self.guards - sum(self.playing) + sum(self.turning)

    def touched(self, cards: int) -> int:
        return sum(1 << _FIELD * n for n, group in enumerate(self._groups) if group & cards)


def _rivals(count: int, takers: set[int]) -> list[int]:
    """Groups of cards that compete for places, smallest first."""
    alike: dict[frozenset[int], int] = defaultdict(int)
    for n in range(count):
        alike[frozenset(mask for mask in takers if mask >> n & 1)] |= 1 << n
    groups = list(alike.values())
    for group in groups:
        if len(groups) < _MOST_GROUPS:
            rivals = reduce(or_, (mask for mask in takers if mask & group), 0)
            groups += sorted({group | kind for kind in alike.values() if kind & rivals}.difference(groups))
    return groups


class Discarding:
    """A model for `Search`. A step plays a card, after as few taps as let it."""

    overhead, most_kept = 1, 180_000

    def __init__(self, game: Rules, state: Position) -> None:
        self._heap = heap = Heap(game, state)
        self._state, declaration, discard = state, heap.declaration, heap.home
        stock = declaration.stock
        require(not stock or (tuple(stock.to) == (discard.id,) and stock.draw == 1))
        assert isinstance(discard, Discard)
        goes_on = declaration.goes_on(discard.build)
        fitting = [
            sum(1 << n for n, face in enumerate(heap.faces) if goes_on[face] >> onto & 1)
            for onto in range(FACES)
        ]
        self._follow = [fitting[face] for face in heap.faces]
        self._stock = [fitting[face] for face in declaration.talon(state).cards]
        self._slack = Slack(self._follow, self._stock)
        self._least_turned: dict[tuple[int, int], int] = {}
        top = declaration.pack(state.piles[discard.id][-1:])
        self.start = heap.all, fitting[top[0]] if top else heap.all, 0, self._slack.start

    def cost(self, node: Node) -> int:
        left, _, turned, slack = node
        ones, guards = self._slack.ones, self._slack.guards
        if not left:
            return 0
        return (
            10_000
            + _TAP * turned
            + _COVERED * self._heap.depth(left)
            - _ONE_SPARE * (slack - ones & guards).bit_count()
            - _TWO_SPARE * (slack - 2 * ones & guards).bit_count()
        )

    def children(self, node: Node) -> list[tuple[Node, int]]:
        left, fitting, turned, slack = node
        least, follow, stock = self._least_turned, self._follow, self._stock
        if least.get((left, fitting), turned) < turned:
            return []
        playing, on_top, guards = self._slack.playing, self._slack.on_top, self._slack.guards
        free, found = self._heap.free(left), []
        while True:
            playable = free & fitting
            free ^= playable
            while playable:
                n = playable.bit_length() - 1
                playable ^= 1 << n
                rest, spare = left ^ 1 << n, slack + playing[n]
                key = rest, follow[n] & rest
                # With all else alike, more cards in the stock are never worse.
                if spare + on_top[n] & guards == guards and turned < least.get(key, turned + 1):
                    least[key] = turned
                    found.append(((*key, turned, spare), n))
            if not free or turned == len(stock):
                return found
            fitting, slack = stock[turned], slack - self._slack.turning[turned]
            turned += 1

    def removals_now(self) -> list[Cards]:
        """The cards that can be played without a tap."""
        return [(self._heap.cards[n],) for n in faces_in(self._heap.free(self.start[0]) & self.start[1])]

    def spell(self, path: Sequence[tuple[int, Node]]) -> list[str]:
        speller, tapped = Speller(self._heap.declaration, self._state), 0
        for n, (_, _, turned, _) in path:
            for _ in range(turned - tapped):
                speller.tap()
            tapped = turned
            speller.carry(self._heap.stacks[n], self._heap.home)
        return speller.moves
