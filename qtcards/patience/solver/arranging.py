"""From the order in which `digging` lets the cards come loose, to real moves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from qtcards.patience.solver.arrangements import safe_faces, twins, unbroken, with_parents
from qtcards.patience.solver.declaration import faces_in
from qtcards.patience.solver.pit import Pit
from qtcards.patience.solver.spelling import Speller
from qtcards.patience.stacks import Stack

_MOST_FOR_A_STEP, _MOST_FOR_A_GAME = 60, 3000
_FOR_TAKING_BACK, _FOR_COMING_LOOSE = 6, 2


class Stage(NamedTuple):
    """A position, but for which of two like parents a card lies on."""

    dealt: int
    held: int
    home: int


def first_stage(pit: Pit) -> Stage:
    declaration, state = pit.declaration, pit.state
    home = (
        face for stack in declaration.tableau.foundations for face in declaration.pack(state.piles[stack.id])
    )
    held = declaration.talon(state).cards
    return Stage(pit.dealt, sum(1 << face for face in held), sum(1 << face for face in home))


def advance(pit: Pit, stage: Stage, order: Sequence[int]) -> Stage | None:
    """Where loosening each set of faces in turn leads; None if the arrangements do not connect."""
    faces = sum(order)
    found = _explore(pit, stage, order, {})
    return next(
        (stage for stage in islice(found, _MOST_FOR_A_STEP) if not (stage.dealt | stage.held) & faces), None
    )


def arrange(pit: Pit, order: Sequence[int]) -> list[str] | None:
    """The moves that loosen each set of faces in turn and win; None if the arrangements do not connect."""
    declaration, ways = pit.declaration, dict[Stage, tuple[Stage, int]]()
    for stage in islice(_explore(pit, first_stage(pit), order, ways), _MOST_FOR_A_GAME):
        if stage.home == pit.deck:
            speller = Speller(declaration, pit.state)
            for face, goes_home in _path(ways, stage):
                _spell(pit, speller, face, goes_home)
            return speller.with_fewer_taps() if pit.any_order and declaration.stock else speller.moves
    return None


def _explore(
    pit: Pit, start: Stage, order: Sequence[int], ways: dict[Stage, tuple[Stage, int]]
) -> Iterator[Stage]:
    """The positions in reach, furthest first. `ways` learns how each was reached."""
    queue = [(0, 0, start)]
    while queue:
        cost, _, stage = heappop(queue)
        yield stage
        for face, after, change in _moves(pit, stage, order):
            if after not in ways and after != start:
                ways[after] = stage, face
                heappush(queue, (cost + change, -len(ways), after))


def _moves(pit: Pit, stage: Stage, order: Sequence[int]) -> Iterator[tuple[int, Stage, int]]:
    dealt, held, home = stage
    heads, gaps, _ = pit.front(dealt)
    built, wanted = pit.deck ^ dealt ^ held ^ home, (home << 4 | 15) & ~home

    def fits(built: int, heads: int) -> bool:
        one_parent, two_parents = with_parents(built | heads)
        orphans = built & ~one_parent | built & twins(built) & ~two_parents
        return not orphans & ~pit.kings and (built & pit.kings).bit_count() <= gaps

    def loosened(face: int, home: int) -> Stage:
        return Stage(dealt & ~pit.leaving.get(face, 0), held & ~(1 << face), home)

    due = next((faces & (dealt | held) for faces in order if faces & (dealt | held)), held) & (heads | held)
    # Safe cards go home first and stay there, as automatic clean-up would have it.
    safe = safe_faces(home)
    for face in faces_in(wanted & (built | due | heads & safe)):
        if fits(built & ~(1 << face), heads & ~(1 << face)):
            yield face, loosened(face, home | 1 << face), -1 if built >> face & 1 else -1 - _FOR_COMING_LOOSE
            if safe >> face & 1:
                return
    for face in faces_in(due):
        if fits(built | 1 << face, heads):
            yield face, loosened(face, home), -_FOR_COMING_LOOSE
    for face in faces_in(home & ~(home >> 4)):
        if not safe_faces(unbroken(home ^ 1 << face)) >> face & 1 and fits(built | 1 << face, heads):
            yield face, Stage(dealt, held, home ^ 1 << face), _FOR_TAKING_BACK


def _path(ways: dict[Stage, tuple[Stage, int]], stage: Stage) -> list[tuple[int, bool]]:
    path = []
    while way := ways.get(stage):
        path.append((way[1], bool(stage.home >> way[1] & 1)))
        stage = way[0]
    return path[::-1]


def _spell(pit: Pit, speller: Speller, face: int, goes_home: bool) -> None:
    declaration = pit.declaration
    columns = declaration.tableau.columns

    def to_column(source: Stack, size: int) -> None:
        cards = speller.pile(source)[-size:]
        takers = (column for column in columns if column.refuses(speller.pile(column), cards) is None)
        speller.carry(source, next(takers), size)

    talon = declaration.pack(speller.talon())
    if face in talon:
        source, size = speller.turn_up(talon.index(face)), 1
    else:
        piles = (
            (stack, declaration.pack(speller.pile(stack)))
            for stack in (*columns, *declaration.tableau.foundations)
        )
        source, size = next(
            (stack, len(faces) - faces.index(face)) for stack, faces in piles if face in faces
        )
    if not goes_home:
        to_column(source, size)
        return
    if size > 1:
        to_column(source, size - 1)
    speller.carry(source)
