"""The search itself, over any kind of position."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from heapq import heappop, heappush
from typing import Any, Generic, Literal, Protocol, TypeAlias, TypeVar

Verdict: TypeAlias = Literal["winnable", "lost", "unknown"]
Entry: TypeAlias = tuple[int, int, Any]
"""A position's cost, its age, and the position."""
Turn: TypeAlias = tuple[Any, list[Entry], int]
"""The position whose turn it is, the queue for its children, and what to take off their costs."""
Node = TypeVar("Node", bound=Hashable)
Step = TypeVar("Step")
_LEAST_WAY_BACK = 6
"""In moves. Every second dive goes back twice as far, every fourth four times, and so on."""
_FOR_A_LATER_DIVE = 50
"""Taken off a cost, so that a dive prefers its own positions to those that the last one left."""


class Model(Protocol[Node, Step]):
    """A game as the search sees it."""

    start: Node
    overhead: int
    """What looking for a position's moves costs, in positions made."""
    most_kept: int
    """How many positions fit in the memory that a search may take."""

    def children(self, node: Node) -> Sequence[tuple[Node, Step]]: ...

    def cost(self, node: Node) -> int:
        """How far it looks from a win, which alone costs nothing."""

    def spell(self, path: Sequence[tuple[Step, Node]]) -> list[str] | None:
        """The moves for these steps from the start; None if there are none."""


class Search(Generic[Node, Step]):
    """Takes the best position of each depth in turn, so that no early mistake uses up the budget.

    It can be run again with a larger budget, and goes on where it stopped.
    """

    def __init__(self, model: Model[Node, Step], start: Node | None = None) -> None:
        start = model.start if start is None else start
        self.model = model
        self.spent = 0
        """Positions made so far, whether new or not."""
        self.ways: dict[Node, tuple[Node, Step] | None] = {start: None}
        self._won = [] if model.cost(start) else [start]
        self._depths: list[list[Entry]] = [[(0, 0, start)]]
        self._turns = _by_depth(self._depths)

    def run(self, budget: int) -> Verdict:
        """Search until `budget` positions are spent in all, or too many are remembered."""
        if self._won:
            return "winnable"
        ways, children, cost = self.ways, self.model.children, self.model.cost
        for node, following, bonus in self._turns:
            found = children(node)
            self.spent += len(found) + self.model.overhead
            for child, step in found:
                if child not in ways:
                    ways[child] = node, step
                    if not (estimate := cost(child)):
                        self._won.append(child)
                        return "winnable"
                    heappush(following, (estimate - bonus, -len(ways), child))
            if self.spent >= budget or len(ways) >= self.model.most_kept:
                return "unknown"
        return "lost"

    def spread(self, kind: Callable[[Node], Hashable]) -> None:
        """From now on, take the best position of the `kind` that has had the fewest turns."""
        waiting = [entry for queue in self._depths for entry in queue]
        self._depths.clear()
        self._turns = _by_kind(waiting, kind)

    def dive(self) -> None:
        """From now on, follow each line to its end, and then go back: mostly a little way, and seldom far."""
        self._turns = _by_dives(self._depths)

    def line(self) -> list[str] | None:
        path, node = [], self._won[0]
        while way := self.ways[node]:
            path.append((way[1], node))
            node = way[0]
        return self.model.spell(path[::-1])


def _by_depth(queues: list[list[Entry]]) -> Iterator[Turn]:
    while any(queues):
        for depth, queue in enumerate(queues, 1):
            if queue:
                if depth == len(queues):
                    queues.append([])
                yield heappop(queue)[2], queues[depth], 0


def _by_dives(queues: list[list[Entry]]) -> Iterator[Turn]:
    for dive in itertools.count():
        if not any(queues):
            return
        start = max(0, len(queues) - _LEAST_WAY_BACK * (dive & -dive)) if dive else 0
        bonus = _FOR_A_LATER_DIVE * dive
        for depth, queue in enumerate(itertools.islice(queues, start, None), start + 1):
            if queue:
                if depth == len(queues):
                    queues.append([])
                yield heappop(queue)[2], queues[depth], bonus


def _by_kind(new: list[Entry], kind: Callable[[Any], Hashable]) -> Iterator[Turn]:
    numbers: dict[Hashable, int] = {}
    queues: dict[int, list[Entry]] = defaultdict(list)
    turns: dict[int, int] = defaultdict(int)
    order: list[tuple[int, int, int]] = []
    while new or order:
        for entry in new:
            number = numbers.setdefault(kind(entry[2]), len(numbers))
            if not queues[number]:
                heappush(order, (turns[number], entry[0], number))
            heappush(queues[number], entry)
        new.clear()
        number = heappop(order)[2]
        node = heappop(queue := queues[number])[2]
        turns[number] += 1
        if queue:
            heappush(order, (turns[number], queue[0][0], number))
        yield node, new, 0
