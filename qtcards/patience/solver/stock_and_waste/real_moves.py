"""From the order in which the cards come loose to real moves, by a small search of its own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from qtcards.patience.solver.faces import BIT, SUITS, mask_of, members, next_up
from qtcards.patience.solver.recorder import Recorder
from qtcards.patience.solver.stock_and_waste.arrangements import children_of, lookalikes
from qtcards.patience.solver.stock_and_waste.layout import Layout
from qtcards.patience.stacks import Stack
from qtcards.patience.tableau import Move

_MOST_FOR_A_STEP, _MOST_FOR_A_GAME = 60, 3000
# What a move adds to the distance from the end.
_GOING_HOME, _COMING_LOOSE, _TAKING_BACK = -1, -2, 6


class Stage(NamedTuple):
    """A position, but for which of its two parents a card lies on."""

    dealt: int
    in_talon: int
    home: int


def first_stage(layout: Layout) -> Stage:
    declaration, state = layout.declaration, layout.state
    home = declaration.pack(
        card for stack in declaration.tableau.foundations for card in state.piles[stack.id]
    )
    return Stage(layout.dealt, mask_of(declaration.talon(state).cards), mask_of(home))


def advance(layout: Layout, start: Stage, order: Sequence[int]) -> Stage | None:
    """Where loosening each set of faces in turn leads; None if the arrangements do not connect."""
    stages = islice(_explore(layout, start, order, {}), _MOST_FOR_A_STEP)
    return next((stage for stage in stages if not (stage.dealt | stage.in_talon) & sum(order)), None)


def real_moves(layout: Layout, order: Sequence[int]) -> list[str] | None:
    """The moves that loosen each set of faces in turn and win; None if the arrangements do not connect."""
    ways: dict[Stage, tuple[Stage, int]] = {}
    stages = islice(_explore(layout, first_stage(layout), order, ways), _MOST_FOR_A_GAME)
    if not (stage := next((stage for stage in stages if stage.home == layout.deck), None)):
        return None
    path = []
    while stage in ways:
        before, face = ways[stage]
        path.append((face, bool(stage.home & BIT[face])))
        stage = before
    recorder = Recorder(layout.declaration, layout.state)
    for face, goes_home in reversed(path):
        _record(layout, recorder, face, goes_home)
    if layout.any_order and layout.declaration.stock:
        return _with_fewer_taps(layout, recorder.carried)
    return recorder.moves


def _explore(
    layout: Layout, start: Stage, order: Sequence[int], ways: dict[Stage, tuple[Stage, int]]
) -> Iterator[Stage]:
    """The stages in reach, furthest first. `ways` learns the stage before each, and the face that moved."""
    queue = [(0, 0, start)]
    while queue:
        distance, _, stage = heappop(queue)
        yield stage
        for face, after, change in _moves(layout, stage, order):
            if after not in ways and after != start:
                ways[after] = stage, face
                heappush(queue, (distance + change, -len(ways), after))


def _moves(layout: Layout, stage: Stage, order: Sequence[int]) -> Iterator[tuple[int, Stage, int]]:
    dealt, in_talon, home = stage
    heads, gaps, _ = layout.front(dealt)
    waiting = dealt | in_talon
    built = layout.deck & ~waiting & ~home

    def have_places(built: int, heads: int) -> bool:
        one_parent, both_parents = children_of(built | heads)
        homeless = built & ~one_parent | built & lookalikes(built) & ~both_parents
        return not homeless & ~layout.kings and (built & layout.kings).bit_count() <= gaps

    def loosened(face: int, home: int) -> Stage:
        return Stage(dealt & ~layout.leaving.get(face, 0), in_talon & ~BIT[face], home)

    due = next((faces & waiting for faces in order if faces & waiting), in_talon) & (heads | in_talon)
    # Safe cards go home first and stay there, as automatic clean-up would have it.
    safe = layout.safe(home)
    for face in members(next_up(home) & (built | due | heads & safe)):
        if have_places(built & ~BIT[face], heads & ~BIT[face]):
            change = _GOING_HOME if built & BIT[face] else _GOING_HOME + _COMING_LOOSE
            yield face, loosened(face, home | BIT[face]), change
            if safe & BIT[face]:
                return
    for face in members(due):
        if have_places(built | BIT[face], heads):
            yield face, loosened(face, home), _COMING_LOOSE
    for face in members(home & ~(home >> SUITS)):
        lowered = home ^ BIT[face]
        if not layout.safe(lowered) & BIT[face] and have_places(built | BIT[face], heads):
            yield face, Stage(dealt, in_talon, lowered), _TAKING_BACK


def _record(layout: Layout, recorder: Recorder, face: int, goes_home: bool) -> None:
    """Whatever lies on a card that goes home first moves over to the card's lookalike."""
    pack, tableau = layout.declaration.pack, layout.declaration.tableau

    def to_column(source: Stack, size: int) -> None:
        cards = recorder.pile(source)[-size:]
        takers = (
            column for column in tableau.columns if column.refuses(recorder.pile(column), cards) is None
        )
        recorder.carry(source, next(takers), size)

    if face in (talon := pack(recorder.talon())):
        source, size = recorder.turn_up(talon.index(face)), 1
    else:
        source = next(s for s in (*tableau.columns, *tableau.foundations) if face in pack(recorder.pile(s)))
        size = len(recorder.pile(source)) - pack(recorder.pile(source)).index(face)
    if not goes_home:
        to_column(source, size)
        return
    if size > 1:
        to_column(source, size - 1)
    recorder.carry(source)


def _with_fewer_taps(layout: Layout, waiting: list[Move]) -> list[str]:
    """The same moves, but of those that wait for no other, the one with the talon's nearest card first."""
    recorder, waste = Recorder(layout.declaration, layout.state), layout.declaration.wastes[0]

    def taps(move: Move) -> int:
        if move.source is not waste:
            return -1
        talon = recorder.talon()
        return (talon.index(move.cards[0]) + 1 - len(recorder.pile(waste))) % (len(talon) + 1)

    while waiting:
        ready, busy = [], set[str]()
        for move in waiting:
            ids = {move.source.id, move.target.id} - {waste.id}
            if busy.isdisjoint(ids):
                ready.append(move)
            busy |= ids
        waiting.remove(move := min(ready, key=taps))
        if move.source is waste:
            recorder.turn_up(recorder.talon().index(move.cards[0]))
        recorder.carry(move.source, move.target, len(move.cards))
    return recorder.moves
