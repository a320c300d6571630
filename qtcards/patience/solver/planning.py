"""Plans from what the player sees, in a game that builds on columns.

A hint has no memory, so it must not undo the one before. Each goal is judged by its own position and by its
distance alone, so a move towards the best one only makes that one better.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from qtcards.patience.position import Position
from qtcards.patience.solver.building import HOME, RESERVE, TALON, TAP, Building, Node, Step
from qtcards.patience.solver.search import Search, Verdict
from qtcards.patience.tableau import Rules, tableau_of

Path: TypeAlias = tuple[tuple[Step, Node], ...]

_NEARBY, _FURTHER, _FOR_A_GOAL, _GOALS_TRIED = 3000, 12_000, 4000, 16
# What stands between a position and a win, in points.
_IN_PLAY, _OUT_OF_RUN, _OUT_OF_BUILD, _IN_USE = 4, 50, 70, 60
# A card is best turned up at once, while the moves that it may allow are still open.
_TURNING, _DEEP, _DRAWING, _NEXT_PASS, _DELAY = 200, 5, 120, 20, 30


class Goal(NamedTuple):
    value: int
    path: Path


def open_plans(game: Rules, state: Position) -> Iterator[list[str]]:
    """With every card in view: ways to a step that lasts and after which a short search wins, best first."""
    model = Building(game, state)
    if line := model.spell(()):
        yield line
    model.narrow = model.rules.runs_are_built
    misfits = _Disorder(model, 0 if model.rules.gives_back else 1, 0, 1, 0)

    def lasts(before: Node, step: Step, after: Node) -> bool:
        return misfits.of(after) < misfits.of(before) or not model.cost(after)

    verdicts: dict[Node, Verdict] = {}
    goals: list[Goal] = []
    for work in (_NEARBY, _FURTHER):
        paths = (path for path, ends in _nearby(model, lasts, work) if ends)
        goals = sorted(Goal(model.cost(path[-1][1]) + _DELAY * len(path), path) for path in paths)
        for _, path in goals[:_GOALS_TRIED]:
            if (end := path[-1][1]) not in verdicts:
                verdicts[end] = Search(model, end).run(_FOR_A_GOAL)
            if verdicts[end] == "winnable":
                yield model.spell(path)
        # To look further while nearer goals are untried could undo the hint before.
        if len(goals) > _GOALS_TRIED:
            break
    # Without a win in sight, only a step that lasts is sure not to be taken back.
    steps = (path for _, path in goals if len(path) == 1)
    yield from map(model.spell, sorted(steps, key=lambda path: verdicts.get(path[0][1]) == "lost"))


def blind_plans(game: Rules, state: Position) -> Iterator[list[str]]:
    """Best first. The face-down cards of `state` are stand-ins, and no plan goes on once one turns up."""
    tap = next((stock.id for stock in tableau_of(game, state).stocks if state.piles[stock.id]), None)
    # Once the stock is empty, the player has seen all that the next pass will show.
    model = Building(game, state, short_cuts=False, folded=not tap)
    top_of_waste = model.declaration.talon(state).turned - 1
    rules, columns, start = model.rules, model.columns, model.start
    disorder = _Disorder(model, _IN_PLAY, _OUT_OF_RUN, _OUT_OF_BUILD, _IN_USE)
    draws = not rules.rows and model.declaration.talon(state).cards

    # While every card will come round again, one leaves the waste only on the way to turning another.
    stock = model.declaration.stock
    endless = stock and stock.redeals is None and stock.draw == 1
    choosy = endless and tap and not state.redeals and model.left(start)[0]

    def news(before: Node, step: Step, after: Node) -> int:
        """The worth of what a step brings that no move can take back."""
        source, which, target = step
        if source == TALON and choosy:
            return 0
        if source == TALON:
            return _DRAWING - _NEXT_PASS * (which != top_of_waste)
        if source == RESERVE or after[-1] < before[-1] or (target == HOME and rules.whole_run):
            return _TURNING
        down = columns.down[before[source]] if source >= 0 else 0
        if down and len(columns.cards[before[source]]) == down + which:
            # The stand-in that has turned up is not out of place. Unless rows are dealt, dig deepest first.
            return _TURNING + _OUT_OF_BUILD * (down > 1) + (0 if rules.rows else _DEEP * down)
        return 0

    goals, last_resorts = [], []
    if not draws and model.can_stop(start):
        goals.append(Goal(disorder.of(start), ()))
    for path, ends in _nearby(model, news, _NEARBY):
        (step, node), before = path[-1], path[-2][1] if len(path) > 1 else start
        if ends:
            goals.append(Goal(disorder.of(node) + _DELAY * len(path) - news(before, step, node), path))
        elif not draws and model.can_stop(node):
            goals.append(Goal(disorder.of(node) + len(path), path))
        if len(path) == 1 and not ends and _gets_on(model, step):
            last_resorts.append(Goal(disorder.of(node), path))
    for _, path in sorted(goals):
        if not path:
            break
        yield model.spell(path)
    if tap and game.allows(state, tap):
        yield [tap]
    yield from (model.spell(path) for _, path in sorted(last_resorts))


def _gets_on(model: Building, step: Step) -> bool:
    """Whether a first move sends a card home, leaves one that it does not fit on, or fills a gap."""
    (source, size, target), start = step, model.start
    if target == HOME or source < 0:
        return target == HOME
    cards = model.columns.cards[start[source]]
    if len(cards) == size:
        return False
    if not model.can_stop(start):
        return target >= 0 and not start[target]
    return not model.rules.goes_on[cards[-size]] >> cards[-size - 1] & 1


def _nearby(
    model: Building, ends: Callable[[Node, Step, Node], object], most: int
) -> Iterator[tuple[Path, bool]]:
    """Shortest ways, for as many moves as can be searched in full, and whether each ends there."""
    layer: dict[Node, Path] = {model.start: ()}
    seen, work = {model.start}, 0
    while layer:
        found = []
        for node, path in layer.items():
            for child, step in model.children(node):
                work += 1
                # A card that clean-up would send home again stays there.
                futile = step[0] == HOME and model.rules.home(model.home_of(child)).safe >> step[1] & 1
                if child not in seen and step[0] != TAP and not futile:
                    seen.add(child)
                    found.append(((*path, (step, child)), bool(ends(node, step, child))))
            if work > most and path:
                return
        yield from found
        layer = {path[-1][1]: path for path, ended in found if not ended}


class _Disorder:
    """Points for the face-up cards of a position, and for how they lie on each other."""

    def __init__(
        self, model: Building, in_play: int, out_of_run: int, out_of_build: int, in_use: int
    ) -> None:
        self._model, self._weights = model, (in_play, out_of_run, out_of_build, in_use)
        self._known: dict[int, int] = {0: 0}

    def of(self, node: Node) -> int:
        *columns, cells, _, _, _ = node
        in_play, _, _, in_use = self._weights
        return sum(map(self._column, columns)) + (in_play + in_use) * len(cells)

    def _column(self, number: int) -> int:
        if (points := self._known.get(number)) is None:
            rules, columns = self._model.rules, self._model.columns
            in_play, out_of_run, out_of_build, in_use = self._weights
            cards, down = columns.cards[number], columns.down[number]
            points = in_use + out_of_build * bool(down) + (0 if rules.whole_run else in_play * len(cards))
            for onto, face in pairwise(cards[down:]):
                if not rules.goes_on[face] >> onto & 1:
                    points += out_of_build
                elif not rules.runs_on[face] >> onto & 1:
                    points += out_of_run
            self._known[number] = points
        return points
