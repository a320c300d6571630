"""A best-first search with a transposition table, over any model of a game."""

from __future__ import annotations

import itertools
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from heapq import heappop, heappush
from typing import Any, Generic, Literal, TypeAlias, TypeVar

Node = TypeVar("Node", bound=Hashable)
Step = TypeVar("Step", bound=Hashable)
Order: TypeAlias = Literal["by depth", "dives", "by progress"]
Ending: TypeAlias = Literal["won", "exhausted", "stopped"]
_Queue: TypeAlias = list[tuple[int, int, Any]]
"""A heap of positions, each after its heuristic and a number that puts the newest of equals first."""
_Picks: TypeAlias = Iterator[tuple[Any, _Queue, int]]
"""Each position to expand, with the queue for its children and a bonus to take off their heuristics."""

_LEAST_WAY_BACK = 6
_BONUS_FOR_A_DIVE = 50
"""So that a dive prefers its own positions to those that the one before left."""


class Model(ABC, Generic[Node, Step]):
    """A game as the search sees it. A node is a position, and a step is one or more moves."""

    start: Node
    price = 1.0
    """What a position counts for in a budget, so that a budget lasts about as long in every model."""
    overhead = 1
    """What it costs to look for a position's steps, in positions."""
    most_kept = 150_000
    """How many positions fit in the memory that a search may take."""
    weights_name: str | None = None
    """The key of the fitted weights that its heuristic uses."""
    finds_wins = True
    """False for a relaxation whose wins say nothing about the real game."""

    @abstractmethod
    def children(self, node: Node) -> Sequence[tuple[Node, Step]]: ...

    @abstractmethod
    def heuristic(self, node: Node) -> int:
        """How far a position looks from a win. It is zero for a win, and only for a win."""

    @abstractmethod
    def moves(self, path: Sequence[tuple[Step, Node]]) -> list[str] | None:
        """The game's moves for these steps from the start; None if there are none."""

    @abstractmethod
    def is_complete(self) -> bool:
        """Whether the game is lost if a search of this model runs out of positions."""

    def progress(self, node: Node) -> Hashable:
        """What the order "by progress" tells positions apart by."""
        return None


class Search(Generic[Node, Step]):
    """It can be run again, and goes on where it stopped. Each order comes to every position in the end."""

    def __init__(self, model: Model[Node, Step], start: Node | None = None) -> None:
        start = model.start if start is None else start
        self.model = model
        self.spent = 0
        """Positions made so far, whether new or not."""
        self.reached: dict[Node, tuple[Node, Step] | None] = {start: None}
        """The transposition table: each position met, with the one before it and the step between."""
        self._shared_steps: dict[Step, Step] = {}
        self._win = None if model.heuristic(start) else start
        depths: list[_Queue] = [[(0, 0, start)]]
        self._orders: dict[Order, _Picks] = {
            "by depth": _by_depth(depths),
            "dives": _dives(depths),
            "by progress": _by_progress(depths, model.progress),
        }

    def run(self, positions: int, order: Order = "by depth") -> Ending:
        """Make about so many more positions. Once it has gone by progress, it must keep to that order."""
        if self._win is not None:
            return "won"
        model, reached, limit = self.model, self.reached, self.spent + positions
        for node, queue, bonus in self._orders[order]:
            children = model.children(node)
            self.spent += len(children) + model.overhead
            for child, step in children:
                if child not in reached:
                    reached[child] = node, self._shared_steps.setdefault(step, step)
                    if not (estimate := model.heuristic(child)):
                        self._win = child
                        return "won"
                    heappush(queue, (estimate - bonus, -len(reached), child))
            if self.spent >= limit or len(reached) >= model.most_kept:
                return "stopped"
        return "exhausted"

    def winning_moves(self) -> list[str] | None:
        path, node = [], self._win
        assert node is not None
        while way := self.reached[node]:
            before, step = way
            path.append((step, node))
            node = before
        return self.model.moves(path[::-1])


def _by_depth(depths: list[_Queue]) -> _Picks:
    """The best position of each depth in turn, so that no early mistake uses up the budget."""
    while any(depths):
        yield from _descend(depths, 0, bonus=0)


def _dives(depths: list[_Queue]) -> _Picks:
    """Follow a line to its end and go back a little: every second time twice as far, and so on."""
    yield from _descend(depths, 0, bonus=0)
    for dive in itertools.count(1):
        if not any(depths):
            return
        power_of_two = dive & -dive  # The highest that divides it.
        start = max(0, len(depths) - _LEAST_WAY_BACK * power_of_two)
        yield from _descend(depths, start, _BONUS_FOR_A_DIVE * dive)


def _descend(depths: list[_Queue], depth: int, bonus: int) -> _Picks:
    while depth < len(depths):
        if queue := depths[depth]:
            if depth + 1 == len(depths):
                depths.append([])
            yield heappop(queue)[2], depths[depth + 1], bonus
        depth += 1


def _by_progress(depths: list[_Queue], progress: Callable[[Any], Hashable]) -> _Picks:
    """Group the positions by their progress, and take the best of the group that has had the fewest turns."""
    new = [entry for queue in depths for entry in queue]
    depths.clear()
    groups: dict[Hashable, int] = {}
    queues: dict[int, _Queue] = defaultdict(list)
    turns: dict[int, int] = defaultdict(int)
    waiting: list[tuple[int, int, int]] = []
    while new or waiting:
        for entry in new:
            estimate, _, node = entry
            group = groups.setdefault(progress(node), len(groups))
            if not queues[group]:
                heappush(waiting, (turns[group], estimate, group))
            heappush(queues[group], entry)
        new.clear()
        _, _, group = heappop(waiting)
        _, _, node = heappop(queue := queues[group])
        turns[group] += 1
        if queue:
            heappush(waiting, (turns[group], queue[0][0], group))
        yield node, new, 0
