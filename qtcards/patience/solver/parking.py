"""The moves that usually win a game of `OpenCells`. Others are left out, so it can prove no loss."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import starmap
from typing import TypeAlias

from qtcards.patience.solver.columns import EMPTY, SINGLE
from qtcards.patience.solver.declaration import faces_in
from qtcards.patience.solver.open_cells import OpenCells
from qtcards.patience.solver.sums import AT_HOME, NOTHING, Sums
from qtcards.patience.solver.weights import WEIGHTS, kind_of
from qtcards.patience.stacks import Stack

Step: TypeAlias = tuple[tuple[bytes, int], ...]
"""For a move and each safe one after it: the cards, and the number of the column that they go to."""
Lift: TypeAlias = tuple[int, bytes, int, int, int, int]
"""The mask of the lowest card, the cards and their count; what lifting them adds to a position; and the
masks of the card uncovered and of those that go on it."""
CELL, HOME = -1, -2
_GOES_HOME: list[Step] = [((card, HOME),) for card in SINGLE]


class Parking:
    """A model for `Search`, over the positions of `Sums`."""

    overhead, most_kept = 1, 150_000

    def __init__(self, game: OpenCells) -> None:
        self._game = game
        self.greedy = True
        """Where a card can go home or be built, try little else. That wins most deals with half the work."""
        self.found_room = False
        self._sums = sums = Sums(game.rules, WEIGHTS[kind_of(game.rules)])
        self._known, self.cost = sums.known, sums.cost
        self._longest = game.longest_runs
        self._runs: dict[int, tuple[list[Lift], int]] = {}
        self._additions: dict[tuple[int, bytes], int] = {}
        node = NOTHING + sum(sums.term(sums.known.number(cards, 0)) for cards in game.columns)
        node += sum(sums.in_cell[face] for face in game.held) + sum(AT_HOME[face] for face in game.home)
        self.start, self._first_step = self._settle(node, ())

    def children(self, node: int) -> list[tuple[int, Step]]:
        game, greedy = self._game, self.greedy
        columns, tops, taken, cells, home = self._sums.parts(node)
        wanted, safe = game.allowed(home)
        free, gaps = game.cells - cells.bit_count(), len(game.columns) - len(columns)
        if gaps and not self.found_room:
            self.found_room = game.is_roomy(free, gaps)
        if greedy and (tops | cells) & wanted:
            return self._to_homes_and_gaps(node, columns, cells, wanted, 0)
        longest, runs, top = self._longest[free][gaps], self._runs, self._known.top
        found: list[tuple[int, Step]] = []
        homeless: list[Lift] = []
        has_room = free or gaps or longest > 1
        for column in columns if has_room else [column for column in columns if top[column] & taken]:
            lifts, inside = runs.get(column) or self._run_of(column)
            # A run is split only to send a card of it home.
            if inside & wanted:
                lifts = self._splits(column, inside & wanted) + lifts
            for lift in lifts:
                if lift[2] > longest:
                    break
                if lift[0] & taken:
                    built, is_clear_gain = self._onto_parents(node, lift, columns, cells, safe)
                    if greedy and is_clear_gain:
                        return built
                    found += built
                # A column that buries no lower card is broken up only for the sake of a first gap.
                elif not (gaps and _descends(self._known.cards[column])):
                    homeless.append(lift)
        rules, in_cell = game.rules, self._sums.in_cell
        if greedy and found:
            homeless = [lift for lift in homeless if lift[4] & safe]
        exposed, starters = tops | cells, rules.starters if gaps else 0
        if exposed & wanted or cells & starters:
            found += self._to_homes_and_gaps(node, columns, cells, wanted, starters)
        useful = taken | wanted | starters
        for bit, cards, size, lifted, under, opened in homeless:
            settles = under & safe or opened & cells or (size > 1 and not greedy)
            fills_gap = gaps and bit & starters and under and size <= self._longest[free][gaps - 1]
            if fills_gap and (size >= free or not rules.goes_on[cards[0]] or rules.takes[cards[0]] & exposed):
                child = node + (lifted + self._added(EMPTY, cards)), ((cards, EMPTY),)
                found.append(self._settle(*child) if settles else child)
            # The last cell can wait until the card uncovered has a use.
            parks = size < free or (size == free and (under & useful or opened & ~bit & exposed or not under))
            if parks and (size == 1 or not greedy):
                for face in cards:
                    lifted += in_cell[face]
                child = node + lifted, ((cards, CELL),)
                found.append(self._settle(*child) if settles else child)
        return found

    def spell(self, path: Sequence[tuple[Step, int]]) -> list[str]:
        declaration, piles = self._game.declaration, self._game.state.piles
        tableau, card_of = declaration.tableau, {face: card for card, face in declaration.faces.items()}
        kinds: dict[int, Sequence[Stack]] = {
            CELL: tableau.cells,
            HOME: tableau.foundations,
            EMPTY: tableau.columns,
        }
        holders = {face: id for id, pile in piles.items() for face in declaration.pack(pile)}
        sizes, moves = {id: len(pile) for id, pile in piles.items()}, []
        for step in (self._first_step, *(step for step, _ in path)):
            for run, target in step:
                for cards in [SINGLE[face] for face in reversed(run)] if target == CELL else [run]:
                    card = card_of[cards[0]]
                    if target > EMPTY:
                        id = holders[self._known.cards[target][-1]]
                    elif target == HOME and cards[0] >= 4:
                        id = holders[cards[0] - 4]
                    else:
                        id = next(s.id for s in kinds[target] if not (sizes[s.id] or s.refuses((), (card,))))
                    sizes[holders[cards[0]]] -= len(cards)
                    sizes[id] += len(cards)
                    for face in cards:
                        holders[face] = id
                    moves.append(f"{card}>{tableau.stacks[id].notation}")
        return moves

    def _onto_parents(
        self, node: int, lift: Lift, columns: list[int], cells: int, safe: int
    ) -> tuple[list[tuple[int, Step]], bool]:
        """The moves, and whether they send a card home, free a cell, or join runs over no lower card."""
        bit, cards, _, lifted, under, opened = lift
        known, takes, is_harmless = self._known, self._known.takes, False
        found: list[tuple[int, Step]] = []
        for column in columns:
            if takes[column] & bit:
                found.append((node + (lifted + self._added(column, cards)), ((cards, column),)))
                is_harmless |= not known.holds[column] & bit - 1
        if under & safe or opened & cells:
            return [*starmap(self._settle, found)], True
        return found, is_harmless and not opened & bit

    def _to_homes_and_gaps(
        self, node: int, columns: list[int], cells: int, wanted: int, starters: int
    ) -> list[tuple[int, Step]]:
        known, sums, found = self._known, self._sums, []
        for face in faces_in(cells & (wanted | starters)):
            card, rest = SINGLE[face], node - sums.in_cell[face]
            if starters >> face & 1:
                child = rest + self._added(EMPTY, card), ((card, EMPTY),)
                found.append(self._settle(*child) if self._game.rules.takes[face] & cells else child)
            if wanted >> face & 1:
                found.append(self._settle(rest + AT_HOME[face], _GOES_HOME[face]))
        for column in columns:
            if known.top[column] & wanted:
                face, rest = (
                    known.cards[column][-1],
                    node + sums.term(known.under[column]) - sums.term(column),
                )
                found.append(self._settle(rest + AT_HOME[face], _GOES_HOME[face]))
        return found

    def _settle(self, node: int, step: Step) -> tuple[int, Step]:
        """Make the safe moves, and then take each card that has a parent out of its cell."""
        known, sums, top, allowed = self._known, self._sums, self._known.top, self._game.allowed
        before, _, _, cells, home = sums.parts(node)
        columns = before[:]
        while safe := allowed(home)[1]:
            if due := cells & safe:
                face = due.bit_length() - 1
                node, cells = node - sums.in_cell[face], cells ^ 1 << face
            else:
                for at, column in enumerate(columns):
                    if top[column] & safe:
                        face, columns[at] = known.cards[column][-1], known.under[column]
                        break
                else:
                    break
            node, home, step = node + AT_HOME[face], home | 1 << face, step + _GOES_HOME[face]
        takes = known.takes
        for old, column in zip(before, columns, strict=True):
            while due := takes[column] & cells:
                face = due.bit_length() - 1
                node, cells = node - sums.in_cell[face], cells ^ 1 << face
                step, column = (*step, (SINGLE[face], column)), known.plus(column, SINGLE[face])
            if column != old:
                node += sums.term(column) - sums.term(old)
        return node, step

    def _added(self, column: int, cards: bytes) -> int:
        if (change := self._additions.get((column, cards))) is None:
            change = self._sums.term(self._known.plus(column, cards)) - self._sums.term(column)
            self._additions[column, cards] = change
        return change

    def _run_of(self, column: int) -> tuple[list[Lift], int]:
        """Its whole top run, and the covered cards of that run."""
        known = self._known
        cards = known.cards[column]
        depth, inside = cards.index(known.head(column)), 0
        for face in cards[depth:-1]:
            inside |= 1 << face
        found = self._runs[column] = [self._lift(column, depth)], inside
        return found

    def _splits(self, column: int, faces: int) -> list[Lift]:
        """The lifts that uncover these cards, shortest first."""
        return [self._lift(column, self._known.cards[column].index(face) + 1) for face in faces_in(faces)]

    def _lift(self, column: int, depth: int) -> Lift:
        known, term, left = self._known, self._sums.term, column
        cards = known.cards[column][depth:]
        for _ in cards:
            left = known.under[left]
        return 1 << cards[0], cards, len(cards), term(left) - term(column), known.top[left], known.takes[left]


@lru_cache(maxsize=1024)
def _descends(cards: bytes) -> bool:
    return bytes(sorted(cards, reverse=True)) == cards
