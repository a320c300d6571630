"""Every move of a game that builds on columns and foundations."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeAlias

from qtcards.patience.position import Position
from qtcards.patience.solver.building_rules import building_rules
from qtcards.patience.solver.columns import EMPTY, Columns
from qtcards.patience.solver.declaration import FACES, declaration_of, faces_in, require
from qtcards.patience.solver.spelling import Speller
from qtcards.patience.solver.talon import UNLIMITED, Talons
from qtcards.patience.solver.weights import WEIGHTS, kind_of, varied
from qtcards.patience.stacks import Stack
from qtcards.patience.tableau import Rules

Node: TypeAlias = tuple[Any, ...]
"""The columns' numbers, then the cells' faces, the foundations, the talon and the size of the reserve."""
Step: TypeAlias = tuple[int, ...]
"""For a move and each safe one after it: the source, which cards, and the target.

A column is its index in the node. The cards are a count for a column, an index for the talon, or else a
face.
"""
CELL, HOME, TALON, RESERVE, TAP = -1, -2, -3, -4, -5
_ALL, _NOT_WON = (1 << FACES) - 1, 1 << 20


class Building:
    """A model for `Search`. Without `short_cuts`, its steps are exactly the moves on offer."""

    overhead, most_kept = 1, 150_000

    def __init__(
        self,
        game: Rules,
        state: Position,
        *,
        short_cuts: bool = True,
        folded: bool = True,
        variation: int = 0,
    ) -> None:
        self.declaration = declaration = declaration_of(game, state)
        self.rules = rules = building_rules(declaration)
        self._game, self._state, tableau = game, state, declaration.tableau
        self._cells, self._width = len(tableau.cells), len(tableau.columns)
        self._weights = weights = varied(WEIGHTS[kind_of(rules)], variation)
        self.narrow = False
        """Leave out moves that seldom help, such as splitting a run. "Lost" then proves nothing."""
        self._crowding = [
            [
                _NOT_WON + weights.cramped * 4 // (self._cells - held + 1 << gaps)
                for gaps in range(self._width + 1)
            ]
            for held in range(self._cells + 1)
        ]
        """Points by the cells in use and the empty columns."""
        self.columns = Columns(rules, self._weights)
        self._short_cuts = short_cuts
        talon = declaration.talon(state)
        draw = declaration.stock.draw if declaration.stock else 1
        self._talons = Talons(draw, folded=folded and talon.redeals != 0)
        self._reserve = declaration.pack(card for s in declaration.reserves for card in state.piles[s.id])
        self._limits = [
            [game._declared_run_limit(free, spare) or 999 for spare in range(self._width + 1)]
            for free in range(self._cells + 1)
        ]
        require(rules.rows or not declaration.stock or not game._declared_bar_to_deal([0, 2]))
        self._first_steps: list[int] = []
        self.start = self.pack(state, self._first_steps)

    def pack(self, state: Position, steps: list[int] | None = None) -> Node:
        declaration, piles = self.declaration, state.piles
        tableau = declaration.tableau
        held = [piles[cell.id] for cell in tableau.cells]
        require(all(len(cards) < 2 for cards in held) and declaration.shows_all(state, tableau.cells))
        require(declaration.shows_top(state, declaration.reserves))
        columns = [self._column(state, column) for column in tableau.columns]
        cells = bytes(sorted(declaration.pack(cards[0] for cards in held if cards)))
        reserve = sum(len(piles[stack.id]) for stack in declaration.reserves)
        require(not (self.rules.refills and reserve and EMPTY in columns))
        talon = self._talons.number(*declaration.talon(state))
        node, made = self._settle(columns, cells, self.rules.pack_home(state), talon, reserve, ())
        if steps is not None:
            steps += made
        return node

    def cost(self, node: Node) -> int:
        *columns, cells, home, talon, reserve = node
        weights, costs, fronts = self._weights, self.columns.costs, self.columns.fronts
        cost = front = 0
        for column in columns:
            cost += costs[column]
            front |= fronts[column]
        cards, turned, redeals = self._talons.talons[talon]
        if cards or reserve:
            cost += weights.talon * len(cards) + weights.reserve * reserve
            cost += 0 if redeals == UNLIMITED else weights.waste * turned
        elif not (front or cells):
            return 0
        placeable = front & _ALL | self.rules.home(home).wanted
        for face in cells:
            cost += weights.cell - (placeable >> face & 1) * weights.ready_in_cell
        cost -= weights.ready * (front >> FACES & placeable).bit_count()
        cost -= weights.ready_next * (front >> 2 * FACES & placeable).bit_count()
        return cost + self._crowding[len(cells)][columns.count(EMPTY)]

    def left(self, node: Node) -> tuple[int, int, int]:
        """Cards that lie face down in columns, that are in the talon or reserve, and that are in play."""
        *columns, cells, _, talon, reserve = node
        undealt = len(self._talons.talons[talon].cards) + reserve
        placed = sum(len(self.columns.cards[column]) for column in columns) + len(cells)
        return sum(self.columns.down[column] for column in columns), undealt, undealt + placed

    @staticmethod
    def home_of(node: Node) -> int:
        return int(node[-3])

    def can_stop(self, node: Node) -> bool:
        """False while a gap bars the stock from dealing its row."""
        sizes = [len(self.columns.cards[column]) for column in node[: self._width]]
        return not (self._talons.talons[node[-2]].cards and self._game._declared_bar_to_deal(sizes))

    def children(self, node: Node) -> list[tuple[Node, Step]]:
        *columns, cells, home, talon, reserve = node
        known, rules, settle, narrow = self.columns, self.rules, self._settle, self.narrow
        takes, top, plus, lifted = known.takes, known.top, known.plus, known.lifted
        wanted, safe, returning, _ = rules.home(home)
        undealt = self._talons.talons[talon].cards
        in_order = rules.rows and undealt
        gaps = [n for n, column in enumerate(columns) if not column] if EMPTY in columns else []
        limits = self._limits[free := self._cells - len(cells)]
        longest, longest_to_gap = limits[len(gaps)], limits[len(gaps) - 1]
        # While the stock deals rows, it matters which column is which.
        gaps = gaps if in_order else gaps[:1]
        starters = rules.starters if gaps and not rules.refills else 0
        taken = 0
        for column in columns:
            taken |= takes[column]
        found: list[tuple[Node, Step]] = []
        for source, column in enumerate(columns):
            for bit, cards, size, left, splits in lifted.get(column) or known.lifts(column):
                if size > longest:
                    break
                if (bit & wanted and size == 1) or size >= rules.run_size:
                    after = columns[:]
                    after[source], higher = left, home if rules.whole_run else home + (1 << 4 * cards[0])
                    found.append(settle(after, cells, higher, talon, reserve, (source, size, HOME)))
                if narrow and splits and not top[left] & wanted:
                    continue
                targets = []
                if bit & taken:
                    targets = [n for n, other in enumerate(columns) if takes[other] & bit and n != source]
                parks = not (narrow and targets and self._cells)
                if parks and bit & starters and size <= longest_to_gap and (left or in_order):
                    targets += gaps
                # Nearly every move leaves nothing to settle, and a search makes millions.
                quiet = not (top[left] & safe or in_order or reserve)
                for target in targets:
                    after = columns[:]
                    after[source], after[target] = left, plus(columns[target], cards)
                    if quiet:
                        after.sort()
                        found.append(((*after, cells, home, talon, 0), (source, size, target)))
                    else:
                        found.append(settle(after, cells, home, talon, reserve, (source, size, target)))
                if parks and size <= free and (size == 1 or narrow):
                    after = columns[:]
                    after[source], more = left, bytes(sorted(cells + cards))
                    if quiet and size == 1:
                        after.sort()
                        found.append(((*after, more, home, talon, 0), (source, 1, CELL)))
                    else:
                        found.append(settle(after, more, home, talon, reserve, (source, 1, CELL) * size))
        placeable = taken | (rules.starters if gaps else 0) | wanted
        for face in cells:
            if placeable >> face & 1:
                rest = (cells.replace(bytes((face,)), b"", 1), home, talon, reserve)
                self._place(columns, gaps, face, CELL, face, rest, found)
        if undealt or reserve or returning:
            self._move_others(node, gaps, -1 if free else placeable, found)
        return found

    def spell(self, path: Sequence[tuple[Step, Node]]) -> list[str]:
        speller, tableau = Speller(self.declaration, self._state), self.declaration.tableau
        order: list[Stack] = list(tableau.columns)
        numbers: dict[str, int] = {}
        for step, node in ((tuple(self._first_steps), self.start), *path):
            before = speller.state.piles
            for at in range(0, len(step), 3):
                self._spell_move(speller, order, *step[at : at + 3])
            after = speller.state
            for stack in order:
                if after.piles[stack.id] is not before[stack.id] or stack.id not in numbers:
                    numbers[stack.id] = self._column(after, stack)
            if not (self.rules.rows and self._talons.talons[node[-2]].cards):
                order.sort(key=lambda stack: numbers[stack.id])
        return speller.moves

    def _column(self, state: Position, stack: Stack) -> int:
        return self.columns.number(self.declaration.pack(state.piles[stack.id]), state.face_down[stack.id])

    def _move_others(
        self, node: Node, gaps: list[int], placeable: int, found: list[tuple[Node, Step]]
    ) -> None:
        """The moves of the talon, the reserve and the foundations."""
        *columns, cells, home, talon, reserve = node
        talons = self._talons
        cards = talons.talons[talon].cards
        for index in talons.free(talon)[1] if cards and not self.rules.rows else ():
            if placeable >> cards[index] & 1:
                rest = (cells, home, talons.without(talon, index), reserve)
                self._place(columns, gaps, cards[index], TALON, index, rest, found)
        if reserve and placeable >> (face := self._reserve[reserve - 1]) & 1:
            self._place(columns, gaps, face, RESERVE, 0, (cells, home, talon, reserve - 1), found)
        for face in self.rules.home(home).returning:
            if placeable >> face & 1:
                self._place(
                    columns, gaps, face, HOME, face, (cells, home - (1 << 4 * face), talon, reserve), found
                )
        if cards and not talons.folded:
            self._tap(node, found)

    def _place(
        self,
        columns: list[int],
        gaps: list[int],
        face: int,
        source: int,
        which: int,
        rest: tuple[bytes, int, int, int],
        found: list[tuple[Node, Step]],
    ) -> None:
        """Each move of a card that is in no column. `rest` is the end of the node without it."""
        cells, home, talon, reserve = rest
        rules, takes, bit, card = self.rules, self.columns.takes, 1 << face, bytes((face,))
        targets = [n for n, column in enumerate(columns) if takes[column] & bit]
        if bit & rules.starters and (source == TALON or not rules.refills) and not (self.narrow and targets):
            targets += gaps
        for target in targets:
            after = columns[:]
            after[target] = self.columns.plus(columns[target], card)
            found.append(self._settle(after, cells, home, talon, reserve, (source, which, target)))
        if source != HOME and bit & rules.home(home).wanted:
            higher = home + (1 << 4 * face)
            found.append(self._settle(columns[:], cells, higher, talon, reserve, (source, which, HOME)))
        if source != CELL and len(cells) < self._cells:
            more = bytes(sorted(cells + card))
            found.append(self._settle(columns[:], more, home, talon, reserve, (source, which, CELL)))

    def _tap(self, node: Node, found: list[tuple[Node, Step]]) -> None:
        *columns, cells, home, talon, reserve = node
        known, talons = self.columns, self._talons
        step: Step = ()
        if not self.rules.rows:
            talon = talons.tapped(talon)
        else:
            if not self.can_stop(node) and not (self.narrow and (step := self._fill_gaps(columns))):
                return
            cards = talons.talons[talon].cards
            for target in self.rules.rows:
                if cards:
                    columns[target] = known.plus(columns[target], cards[: talons.draw])
                    cards = cards[talons.draw :]
            talon = talons.number(cards, 0, 0)
        if talon is not None:
            found.append(self._settle(columns, cells, home, talon, reserve, (*step, TAP, 0, 0)))

    def _fill_gaps(self, columns: list[int]) -> Step:
        """Each of these moves looks worse than the last, so a search would seldom make them all."""
        known, step = self.columns, list[int]()
        while EMPTY in columns:
            source = max(range(len(columns)), key=lambda n: len(known.cards[columns[n]]))
            if not known.top[columns[source]] & self.rules.starters:
                return ()
            gap = columns.index(EMPTY)
            _, card, _, columns[source], _ = known.lifts(columns[source])[0]
            columns[gap] = known.plus(EMPTY, card)
            step += source, 1, gap
        return tuple(step)

    def _settle(
        self, columns: list[int], cells: bytes, home: int, talon: int, reserve: int, step: Step
    ) -> tuple[Node, Step]:
        """Fill gaps from the reserve, make the safe moves, and forget the order of the columns."""
        known, rules, talons = self.columns, self.rules, self._talons
        top = known.top
        in_order = rules.rows and talons.talons[talon].cards
        while True:
            if reserve and rules.refills and EMPTY in columns:
                reserve -= 1
                columns[columns.index(EMPTY)] = known.number(self._reserve[reserve : reserve + 1], 0)
            safe = rules.home(home).safe
            if not safe or in_order or not self._short_cuts:
                break
            for source, column in enumerate(columns):
                if top[column] & safe:
                    _, (face,), _, columns[source], _ = known.lifts(column)[0]
                    step += (source, 1, HOME)
                    break
            else:
                for face in cells:
                    if safe >> face & 1:
                        cells = cells.replace(bytes((face,)), b"", 1)
                        step += (CELL, face, HOME)
                        break
                else:
                    if reserve and safe >> (face := self._reserve[reserve - 1]) & 1:
                        reserve -= 1
                        step += (RESERVE, 0, HOME)
                    elif (index := self._safe_in_talon(talon, safe)) is not None:
                        face, talon = talons.talons[talon].cards[index], talons.without(talon, index)
                        step += (TALON, index, HOME)
                    else:
                        break
            home += 1 << 4 * face
        if not in_order:
            columns.sort()
        return (*columns, cells, home, talon, reserve), step

    def _safe_in_talon(self, talon: int, safe: int) -> int | None:
        """Only where taking the card changes nothing else that the talon can show."""
        cards, turned, redeals = self._talons.talons[talon]
        if not cards:
            return None
        if redeals == UNLIMITED and self._talons.draw == 1 and self._talons.folded:
            return next((cards.index(face) for face in faces_in(safe) if face in cards), None)
        return (
            turned - 1
            if turned and (self._talons.draw == 1 or not redeals) and safe >> cards[turned - 1] & 1
            else None
        )

    def _spell_move(self, speller: Speller, order: list[Stack], source: int, which: int, target: int) -> None:
        tableau = self.declaration.tableau
        if source == TAP:
            speller.tap()
            return
        if source >= 0:
            giver = order[source]
        elif source == TALON:
            giver = speller.turn_up(which)
        elif source == RESERVE:
            giver = self.declaration.reserves[0]
        else:
            giver = speller.showing(which, [*(tableau.cells if source == CELL else tableau.foundations)])
        if target == CELL:
            speller.carry(giver, next(cell for cell in tableau.cells if not speller.pile(cell)))
        else:
            speller.carry(giver, order[target] if target >= 0 else None, which if source >= 0 else 1)
