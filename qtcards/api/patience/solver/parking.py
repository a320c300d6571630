"""The moves that usually win a game of `OpenCells`. Others are left out, so it can prove no loss."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from qtcards.api.patience.solver.columns import EMPTY
from qtcards.api.patience.solver.declaration import faces_in
from qtcards.api.patience.solver.open_cells import OpenCells
from qtcards.api.patience.solver.sums import AT_HOME, NOTHING, Sums
from qtcards.api.patience.solver.weights import WEIGHTS, kind_of
from qtcards.api.stacks import Stack

Step: TypeAlias = tuple[tuple[bytes, int], ...]
"""For a move and each safe one after it: the cards, and the number of the column that they go to."""
Lift: TypeAlias = tuple[int, bytes, int, int, int, int]
"""The mask of the lowest card, the cards and their count; what lifting them adds to a position; and the
column that is left, with the mask of its top card."""
CELL, HOME = -1, -2
_MOST_PARKED = 2


class Parking:
    """A model for `Search`, over the positions of `Sums`."""

    overhead, most_kept = 1, 150_000

    def __init__(self, game: OpenCells) -> None:
        self._game = game
        self.greedy = True
        """Where a card can be built on another, try little else. That wins most deals with half the work."""
        self.found_room = False
        self._sums = sums = Sums(game.rules, WEIGHTS[kind_of(game.rules)])
        self._known, self.cost = sums.known, sums.cost
        self._runs: dict[int, tuple[list[Lift], int, bool]] = {}
        self._additions: dict[tuple[int, bytes], int] = {}
        node = NOTHING + sum(sums.term(sums.known.number(cards, 0)) for cards in game.columns)
        node += sum(sums.in_cell[face] for face in game.held) + sum(AT_HOME[face] for face in game.home)
        self.start, self._first_step = self._settle(node, ())

    def children(self, node: int) -> list[tuple[int, Step]]:
        game, takes, top, greedy = self._game, self._known.takes, self._known.top, self.greedy
        columns, cells, home = self._sums.parts(node)
        taken, exposed = 0, cells
        for column in columns:
            taken |= takes[column]
            exposed |= top[column]
        if greedy and cells & taken:
            return self._from_cells(node, columns, cells & taken, 0, 0)
        wanted, safe = game.allowed(home)
        free, gaps = game.cells - cells.bit_count(), len(game.columns) - len(columns)
        if gaps and not self.found_room:
            self.found_room = game.is_roomy(free, gaps)
        rules = game.rules
        starters, longest = rules.starters if gaps else 0, game.longest_run(free, gaps)
        placeable = taken | wanted | starters
        found = self._from_cells(node, columns, cells & placeable, wanted, starters & ~taken)
        homeless, builds, runs = [], False, self._runs
        for column in columns:
            if top[column] & wanted:
                found.append(self._to_home(node, column))
            lifts, inside, descends = runs.get(column) or self._run_of(column)
            # A run is split only to send a card of it home.
            if inside & wanted:
                lifts = self._splits(column, inside & wanted) + lifts
            for lift in lifts:
                if lift[2] > longest:
                    break
                if lift[0] & taken:
                    _, cards, _, lifted, _, under = lift
                    built = self._onto_parents(node + lifted, cards, columns)
                    if under & safe:
                        built = [self._settle(*child) for child in built]
                        if greedy and built:
                            return built
                    found += built
                    builds = True
                # A column that buries no lower card is broken up only for the sake of a first gap.
                elif not (descends and gaps):
                    homeless.append(lift)
        for bit, cards, size, lifted, left, under in homeless:
            if greedy and builds and not under & safe:
                continue
            first = len(found)
            fills_gap = bit & starters and under and size <= game.longest_run(free, gaps - 1)
            if fills_gap and (size >= free or not rules.goes_on[cards[0]] or rules.takes[cards[0]] & exposed):
                found.append((node + lifted + self._added(EMPTY, cards), ((cards, EMPTY),)))
            # The last cell can wait until the card uncovered has a use.
            parks = size < free or (
                size == free and (under & placeable or takes[left] & ~bit & exposed or not under)
            )
            if parks and not (greedy and size > _MOST_PARKED):
                for face in cards:
                    lifted += self._sums.in_cell[face]
                found.append((node + lifted, ((cards, CELL),)))
            if under & safe:
                found[first:] = [self._settle(*child) for child in found[first:]]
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
                for cards in [bytes((face,)) for face in reversed(run)] if target == CELL else [run]:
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

    def _from_cells(
        self, node: int, columns: list[int], faces: int, wanted: int, starters: int
    ) -> list[tuple[int, Step]]:
        found = []
        for face in faces_in(faces):
            card, rest = bytes((face,)), node - self._sums.in_cell[face]
            found += self._onto_parents(rest, card, columns)
            if starters >> face & 1:
                found.append((rest + self._added(EMPTY, card), ((card, EMPTY),)))
            if wanted >> face & 1:
                found.append(self._settle(rest + AT_HOME[face], ((card, HOME),)))
        return found

    def _onto_parents(self, rest: int, cards: bytes, columns: list[int]) -> list[tuple[int, Step]]:
        takes, bit, found = self._known.takes, 1 << cards[0], list[tuple[int, Step]]()
        for column in columns:
            if takes[column] & bit:
                found.append((rest + self._added(column, cards), ((cards, column),)))
        return found

    def _to_home(self, node: int, column: int) -> tuple[int, Step]:
        card, term = self._known.cards[column][-1:], self._sums.term
        return self._settle(
            node + term(self._known.under[column]) - term(column) + AT_HOME[card[0]], ((card, HOME),)
        )

    def _settle(self, node: int, step: Step) -> tuple[int, Step]:
        """Make the safe moves."""
        known, sums, top = self._known, self._sums, self._known.top
        columns, cells, home = sums.parts(node)
        while safe := self._game.allowed(home)[1]:
            if due := cells & safe:
                face = due.bit_length() - 1
                node, cells = node - sums.in_cell[face], cells ^ 1 << face
            else:
                for at, column in enumerate(columns):
                    if top[column] & safe:
                        face, columns[at] = known.cards[column][-1], known.under[column]
                        node += sums.term(columns[at]) - sums.term(column)
                        break
                else:
                    break
            node, home = node + AT_HOME[face], home | 1 << face
            step += ((bytes((face,)), HOME),)
        return node, step

    def _added(self, column: int, cards: bytes) -> int:
        if (change := self._additions.get((column, cards))) is None:
            change = self._sums.term(self._known.plus(column, cards)) - self._sums.term(column)
            self._additions[column, cards] = change
        return change

    def _run_of(self, column: int) -> tuple[list[Lift], int, bool]:
        """Its whole top run, the covered cards of that run, and whether its cards only ever get lower."""
        known = self._known
        cards = known.cards[column]
        lift = self._lift(column, cards.index(known.head(column)))
        inside = known.holds[known.under[column]] ^ known.holds[lift[4]]
        found = self._runs[column] = [lift], inside, bytes(sorted(cards, reverse=True)) == cards
        return found

    def _splits(self, column: int, faces: int) -> list[Lift]:
        """The lifts that uncover these cards, shortest first."""
        return [self._lift(column, self._known.cards[column].index(face) + 1) for face in faces_in(faces)]

    def _lift(self, column: int, depth: int) -> Lift:
        known, term, left = self._known, self._sums.term, column
        cards = known.cards[column][depth:]
        for _ in cards:
            left = known.under[left]
        return 1 << cards[0], cards, len(cards), term(left) - term(column), left, known.top[left]
