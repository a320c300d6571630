"""Looks for shorter winning lines than the one that the solver found first.

A line's *cost* counts its moves but for those to a foundation, since every winning line has as many of these.
The search keeps a queue of positions for each cost. It sweeps over the queues again and again, and takes from
each the position that looks nearest to a win. Each win lowers the cost that the next one must beat.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import count
from math import ceil

from qtcards.patience.lines import Line, won
from qtcards.patience.position import Position
from qtcards.patience.rules import Rules, resolve
from qtcards.patience.solver.choice import fits_tableau_model
from qtcards.patience.solver.faces import BIT, LOWER, OF_SUIT, SUITS
from qtcards.patience.solver.portfolio import no_collecting
from qtcards.patience.solver.tableau.columns import Column
from qtcards.patience.solver.tableau.model import HOME, TALON, Move, Node, Step, TableauModel
from qtcards.patience.solver.talon import Talon, Talons
from qtcards.patience.stacks import Foundation

_SEARCHES = ((0.0, 14_000), (0.06, 3_500), (0.13, 3_000), (0.25, 2_500), (0.4, 1_500), (0.55, 1_000))
"""The share of the line that each search keeps, and its budget of positions.

A hard deal may allow no other opening than the solver's, and still have a shorter end.
"""
_MORE_UNTIL_A_GAIN = 3
"""The later searches get so many times their budget while the line is still the solver's."""
_COST_OF_TAKING_BACK = 4
"""A card from a foundation must go there again. A person would also rather make two more moves than that."""


def shorter_lines(game: Rules, line: Line) -> Iterator[Line]:
    """Each costs less than the one before, and has been played through the game to a win."""
    first, factor = line, 1
    for share, budget in _SEARCHES:
        kept = int(share * len(line.moves))
        state = line.states[kept]
        if not fits_tableau_model(game, state):
            return
        bound = sum(_cost(game, line.states[at], line.moves[at]) for at in range(kept, len(line.moves)))
        with no_collecting():
            moves = _CheapestLine(_CostModel(game, state), bound).search(factor * budget)
        if rest := moves and won(game, state, moves):
            line = Line(line.moves[:kept] + rest.moves, line.states[:kept] + rest.states)
            yield line
        factor = _MORE_UNTIL_A_GAIN if line is first else 1


def _cost(game: Rules, state: Position, move: str) -> int:
    resolved = resolve(game, state, move)
    if resolved and isinstance(resolved.source, Foundation):
        return _COST_OF_TAKING_BACK
    return 0 if resolved and isinstance(resolved.target, Foundation) else 1


class _CountedTalons(Talons):
    def _is_as_good_as_unturned(self, talon: Talon) -> bool:
        """Where taps count, it always matters how far the stock has got."""
        return False


class _CostModel(TableauModel):
    """It knows what each step costs, and takes no card back from a foundation."""

    def __init__(self, game: Rules, state: Position) -> None:
        super().__init__(game, state, narrow=True)
        self._talons = _CountedTalons(self._talons.draw, folded=self._talons.folded)
        self.start, self._first_step = self.pack(state)
        self._blocking_runs = cache(self._count_blocking_runs)
        self._cards_per_tap = self._talons.draw * (len(self.rules.rows) or 1)
        misplaced = ("in_play", "out_of_run", "out_of_build", "on_lower_of_suit")
        self._points_per_move = sum(self._weights[name] for name in misplaced)

    def costed_children(self, node: Node, below: int) -> Iterator[tuple[Node, Step, int]]:
        """Those whose steps cost less than `below`."""
        _, _, home, talon, _ = node
        for step in self.steps(node):
            source, which, target = step[0]
            taps = self._taps_to(which, talon, home) if source == TALON else 0
            if source != HOME and taps is not None:
                cost = taps + (0 if target == HOME else len(step))
                if cost < below:
                    yield *self._settle(node, step), cost

    def outlook(self, node: Node) -> tuple[int, int]:
        """The cost that is still to come at least, and points for how far a win looks: none for a win."""
        columns, _, _, talon, _ = node
        cards, turned, _ = self._talons[talon]
        blocking, points = sum(map(self._blocking_runs, columns)), self.heuristic(node)
        least = blocking + ceil((len(cards) - turned) / self._cards_per_tap)
        # Most cards in the waste will have to be turned again.
        likely = blocking + len(cards) / self._cards_per_tap
        return least, points + round(self._points_per_move * likely)

    def _count_blocking_runs(self, column: Column) -> int:
        """A run that covers a lower card of one of its suits must move before it can go home."""
        runs, blocking, covered = 0, set(), 0
        for at, face in enumerate(column.faces):
            if not (at and self.rules.run_parents[face] & BIT[column.faces[at - 1]]):
                runs += 1
            if covered & LOWER[face] & OF_SUIT[face % SUITS]:
                blocking.add(runs)
            covered |= BIT[face]
        return len(blocking)

    def _taps_to(self, index: int, talon: int, home: int) -> int | None:
        """None if clean-up would take the last card on the way, and so shift those of the next pass."""
        cards, turned, _ = self._talons[talon]
        draw, ahead = self._talons.draw, index + 1 - turned
        if ahead >= 0 and (ahead % draw == 0 or index + 1 == len(cards)):
            return ceil(ahead / draw)
        if draw > 1 and BIT[cards[-1]] & self.rules.home(home).safe:
            return None
        return ceil((len(cards) - turned) / draw) + 1 + ceil((index + 1) / draw)

    def _safe_move_from_talon(self, talon: int, safe: int) -> Move | None:
        """Only where automatic clean-up would make it: with no tap, and without shifting the next pass."""
        cards, turned, _ = self._talons[talon]
        is_harmless = self._talons.draw == 1 or turned == len(cards)
        if is_harmless and turned and BIT[cards[turned - 1]] & safe:
            return TALON, turned - 1, HOME
        return None


class _CheapestLine:
    """One search, for a win that costs less than `bound`."""

    def __init__(self, model: _CostModel, bound: int) -> None:
        self._model, self._bound = model, bound
        self._queues: list[list[tuple[int, int, int, Node]]] = [[] for _ in range(bound + 1)]
        """Heaps of points, a number that puts the newest of equals first, the least cost, and a node."""
        self._costs = {model.start: 0}
        self._ways: dict[Node, tuple[Node, Step]] = {}
        self._newest_first = count(0, -1)
        self._win: Node | None = None
        self._enqueue(model.start, 0)

    def search(self, budget: int) -> list[str] | None:
        while budget > 0 and any(self._queues[: self._bound]):
            for cost in range(self._bound):
                budget -= self._advance(cost) if budget > 0 else 0
        if (node := self._win) is None:
            return None
        path = []
        while node != self._model.start:
            before, step = self._ways[node]
            path.append((step, node))
            node = before
        return self._model.moves(path[::-1])

    def _advance(self, cost: int) -> int:
        """Expand the best position of this cost, and go on while a move home leads to the new best."""
        queue, spent = self._queues[cost], 0
        while queue:
            _, _, least, node = heappop(queue)
            if least < self._bound and self._costs[node] == cost:
                runner_up = queue[:1]
                spent += self._expand(node, cost)
                if queue[:1] == runner_up:
                    break
        return spent

    def _expand(self, node: Node, cost: int) -> int:
        """Returns the positions that it counts for."""
        children = list(self._model.costed_children(node, below=self._bound - cost))
        for child, step, more in children:
            if cost + more < min(self._bound, self._costs.get(child, self._bound)):
                self._costs[child], self._ways[child] = cost + more, (node, step)
                self._enqueue(child, cost + more)
        return len(children) + self._model.overhead

    def _enqueue(self, node: Node, cost: int) -> None:
        least, points = self._model.outlook(node)
        if not points:
            self._win, self._bound = node, cost
        elif cost + least < self._bound:
            heappush(self._queues[cost], (points, next(self._newest_first), cost + least, node))
