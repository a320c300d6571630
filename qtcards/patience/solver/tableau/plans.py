"""Plans for hints, from what the player sees.

A hint has no memory, so it must not undo the one before. Each goal is judged by its own position and by its
distance alone, so a move towards the best one only makes that one better.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from qtcards.patience.position import Position
from qtcards.patience.rules import Rules, tableau_of
from qtcards.patience.solver.faces import BIT
from qtcards.patience.solver.search import Ending, Search
from qtcards.patience.solver.tableau.columns import EMPTY, Column
from qtcards.patience.solver.tableau.model import HOME, TALON, TAP, Node, Step, TableauModel
from qtcards.patience.solver.tableau.rules import TableauRules

Path: TypeAlias = tuple[tuple[Step, Node], ...]
Gain: TypeAlias = Callable[[Node, Step, Node], int]
"""The worth of what a step brings that no move can take back."""

_NEARBY, _FURTHER, _FOR_A_GOAL, _GOALS_TRIED = 3000, 12_000, 4000, 16
# A card is best turned up at once, while the moves that it may allow are still open.
_TURNING, _DEEP, _DRAWING, _NEXT_PASS, _DELAY = 200, 5, 120, 20, 30


class _Goal(NamedTuple):
    points: int
    path: Path


class _Disorder(NamedTuple):
    """Points for the face-up cards of a position, and for how they lie on each other."""

    in_play: int
    out_of_run: int
    out_of_build: int
    in_use: int

    def measure(self, rules: TableauRules) -> Callable[[Node], int]:
        of_column = cache(partial(self._of_column, rules))

        def of_node(node: Node) -> int:
            columns, cells, *_ = node
            return sum(map(of_column, columns)) + (self.in_play + self.in_use) * len(cells)

        return of_node

    def _of_column(self, rules: TableauRules, column: Column) -> int:
        points = 0 if column is EMPTY else self.in_use
        if column.face_down:
            points += self.out_of_build
        if not rules.whole_run:
            points += self.in_play * len(column.faces)
        for onto, face in pairwise(column.faces[column.face_down :]):
            if not rules.parents[face] & BIT[onto]:
                points += self.out_of_build
            elif not rules.run_parents[face] & BIT[onto]:
                points += self.out_of_run
        return points


_BLIND = _Disorder(in_play=4, out_of_run=50, out_of_build=70, in_use=60)


def open_plans(game: Rules, state: Position) -> Iterator[list[str]]:
    """With every card in view: ways to a step that lasts and after which a short search wins, best first."""
    model = TableauModel(game, state)
    if line := model.moves(()):
        yield line
    rules = model.rules
    model.narrow = rules.runs_are_built
    in_play = 0 if rules.gives_back else 1
    misfits = _Disorder(in_play, out_of_run=0, out_of_build=1, in_use=0).measure(rules)

    def lasts(before: Node, step: Step, after: Node) -> bool:
        return misfits(after) < misfits(before) or not model.heuristic(after)

    endings: dict[Node, Ending] = {}
    goals: list[_Goal] = []
    for work in (_NEARBY, _FURTHER):
        ways = _nearby(model, lasts, work)
        goals = sorted(
            _Goal(model.heuristic(end) + _DELAY * len(path), path) for path, end, gain in ways if gain
        )
        for _, path in goals[:_GOALS_TRIED]:
            if (end := path[-1][1]) not in endings:
                endings[end] = Search(model, end).run(_FOR_A_GOAL)
            if endings[end] == "won":
                yield model.moves(path)
        # To look further while nearer goals are untried could undo the hint before.
        if len(goals) > _GOALS_TRIED:
            break
    # Without a win in sight, only a step that lasts is sure not to be taken back.
    steps = (path for _, path in goals if len(path) == 1)
    yield from map(model.moves, sorted(steps, key=lambda path: endings.get(path[0][1]) == "exhausted"))


def blind_plans(game: Rules, state: Position, has_seen_stock: bool) -> Iterator[list[str]]:
    """Best first. The face-down cards of `state` are stand-ins, and no plan goes on once one turns up."""
    tap = next((stock.id for stock in tableau_of(game, state).stocks if state.piles[stock.id]), None)
    model = TableauModel(game, state, safe_moves=False, folded=has_seen_stock)
    disorder = _BLIND.measure(model.rules)
    draws = not model.rules.rows and model.declaration.talon(state).cards
    goals, last_resorts = [], []
    if not draws and model.may_deal(model.start):
        goals.append(_Goal(disorder(model.start), ()))
    stock = model.declaration.stock
    # While every card will come round again, one leaves the waste only on the way to turning another.
    comes_round = stock and stock.redeals is None and stock.draw == 1 and not has_seen_stock
    is_choosy = bool(comes_round and model.remaining(model.start)[0])
    for path, end, gain in _nearby(model, _blind_gain(model, state, is_choosy=is_choosy), _NEARBY):
        if gain:
            goals.append(_Goal(disorder(end) + _DELAY * len(path) - gain, path))
        elif not draws and model.may_deal(end):
            goals.append(_Goal(disorder(end) + len(path), path))
        if len(path) == 1 and not gain and _gets_on(model, path[0][0]):
            last_resorts.append(_Goal(disorder(end), path))
    for _, path in sorted(goals):
        if not path:
            break
        yield model.moves(path)
    if tap and (model.rules.rows or not has_seen_stock) and game.allows(state, tap):
        yield [tap]
    yield from (model.moves(path) for _, path in sorted(last_resorts))


def ways_to_turn_a_card(game: Rules, state: Position, has_seen_stock: bool) -> Iterator[list[str]]:
    """Shortest first, and of equals the deepest. Cards leave the waste only on the way."""
    model = TableauModel(game, state, safe_moves=False, folded=has_seen_stock)
    ways = _nearby(model, _blind_gain(model, state, is_choosy=True), _NEARBY)
    goals = sorted(_Goal(_TURNING * len(path) - gain, path) for path, _, gain in ways if gain)
    return (model.moves(path) for _, path in goals)


def _blind_gain(model: TableauModel, state: Position, *, is_choosy: bool) -> Gain:
    rules, top_of_waste = model.rules, model.declaration.talon(state).turned - 1

    def gain(before: Node, step: Step, after: Node) -> int:
        source, which, target = step[0]
        if source == TALON and is_choosy:
            return 0
        if source == TALON:
            return _DRAWING if which == top_of_waste else _DRAWING - _NEXT_PASS
        (columns, *_, reserve), (*_, reserve_after) = before, after
        if reserve_after < reserve or (target == HOME and rules.whole_run):
            return _TURNING
        down = columns[source].face_down if source >= 0 else 0
        if not down or len(columns[source].faces) > down + which:
            return 0
        # The stand-in that has turned up is not out of place. Unless rows are dealt, dig deepest first.
        return _TURNING + (_BLIND.out_of_build if down > 1 else 0) + (0 if rules.rows else _DEEP * down)

    return gain


def _gets_on(model: TableauModel, step: Step) -> bool:
    """Whether a first move sends a card home, leaves one that it does not fit on, or fills a gap."""
    source, size, target = step[0]
    if target == HOME or source < 0:
        return target == HOME
    columns, *_ = model.start
    faces = columns[source].faces
    if len(faces) == size:
        return False
    if not model.may_deal(model.start):
        return target >= 0 and columns[target] is EMPTY
    return not model.rules.parents[faces[-size]] & BIT[faces[-size - 1]]


def _nearby(model: TableauModel, gain: Gain, most: int) -> Iterator[tuple[Path, Node, int]]:
    """Shortest ways, with their ends and gains, as far as can be searched in full. A gain ends a way."""
    layer: dict[Node, Path] = {model.start: ()}
    seen, work = {model.start}, 0
    while layer:
        found = []
        for node, path in layer.items():
            for child, step in model.children(node):
                work += 1
                if child not in seen and step[0] != TAP and not _would_go_home_again(model, step, child):
                    seen.add(child)
                    found.append(((*path, (step, child)), child, gain(node, step, child)))
            if work > most and path:
                return
        yield from found
        layer = {end: path for path, end, gained in found if not gained}


def _would_go_home_again(model: TableauModel, step: Step, after: Node) -> bool:
    source, face, _ = step[0]
    _, _, home, _, _ = after
    return source == HOME and bool(model.rules.home(home).safe & BIT[face])
