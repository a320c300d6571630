"""A bounded best-first search, on boards packed for speed. The order of columns and cells is forgotten."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise
from typing import Literal, NamedTuple

from qtcards.api import SUITS, Position, deck
from qtcards_freecell.rules import build, longest_run

# A card is its index here, so `card >> 2` is its rank less one and `card & 3` its suit.
CARDS = deck()
HOME, CELL, EMPTY_COLUMN = -1, -2, -3
_WORK_OF_LISTING = 3

# What stands between a board and a win, in points.
_IN_PLAY, _OUT_OF_RUN, _ON_LOWER_CARD, _ON_WANTED_CARD, _IN_CELL, _COLUMN_IN_USE = 5, 4, 2, 1, 5, 5


class Board(NamedTuple):
    columns: tuple[bytes, ...]
    cells: bytes
    wanted: bytes
    """For each suit, the next card to go home."""


class Step(NamedTuple):
    card: int
    to: int
    """A card, `HOME`, `CELL` or `EMPTY_COLUMN`."""
    board: Board
    """After the move and its clean-up."""
    lasting: bool
    """No moves can undo it: a card has gone home, or has left one that it did not fit on."""


def pack(state: Position) -> Board:
    def piles(prefix: str) -> list[bytes]:
        return [bytes(map(CARDS.index, pile)) for id, pile in state.piles.items() if id[0] == prefix]

    home = b"".join(piles("f"))
    wanted = bytes(4 * sum(card & 3 == suit for card in home) + suit for suit in range(len(SUITS)))
    return Board(tuple(sorted(piles("c"))), bytes(sorted(b"".join(piles("w")))), wanted)


class Search:
    def __init__(self, state: Position) -> None:
        fits = build(state.options).fits
        numbered = list(enumerate(CARDS))
        self._parents = [[n for n, other in numbered if fits(card, other)] for card in CARDS]
        # The cards that clean-up waits for.
        self._children = [
            [n for n, other in numbered if card.rank > 2 and fits(other, card)] for card in CARDS
        ]
        self._cells = sum(id[0] == "w" for id in state.piles)
        self._disorder: dict[bytes, int] = {}
        self.work = 0
        """So far, in boards made. It stands in for time, which would differ from run to run."""

    def prospect(self, start: Board, limit: int) -> Literal["won", "lost", "open"]:
        """What a search with `limit` work makes of `start`. It depends on nothing else."""
        queue, seen, stop = [(0, start)], {start}, self.work + limit
        while queue:
            _, board = heappop(queue)
            if not any(board.columns) and not board.cells:
                return "won"
            if self.work > stop:
                return "open"
            for step in self.steps(board):
                if step.board not in seen:
                    seen.add(step.board)
                    heappush(queue, (self.cost(step.board), step.board))
        return "lost"

    def cost(self, board: Board) -> int:
        columns, cells, wanted = board
        total = (_IN_PLAY + _IN_CELL) * len(cells)
        for column in columns:
            if column:
                total += self._disorder.get(column) or self._weigh(column)
                for card in wanted:
                    if card in column:
                        total += _ON_WANTED_CARD * (len(column) - 1 - column.index(card))
        return total

    def steps(self, board: Board) -> Iterator[Step]:
        columns, cells, wanted = board
        self.work += _WORK_OF_LISTING
        free, spare = self._cells - len(cells), columns.count(b"")
        tops = {column[-1]: n for n, column in enumerate(columns) if column}
        for source, run in self._runs(board):
            if len(run) > longest_run(free, spare):
                continue
            card = run[0]
            targets = [parent for parent in self._parents[card] if parent in tops]
            whole = source is not None and run == columns[source]
            if spare and not whole and len(run) <= longest_run(free, spare - 1):
                targets.append(EMPTY_COLUMN)
            if len(run) == 1 and free and source is not None:
                targets.append(CELL)
            if len(run) == 1 and card in wanted:
                targets.append(HOME)
            for to in targets:
                # Empty columns sort first.
                yield self._step(board, source, run, to, tops.get(to, 0))

    def _runs(self, board: Board) -> Iterator[tuple[int | None, bytes]]:
        """What can be lifted, and from which column; None stands for a cell."""
        for n in range(len(board.cells)):
            yield None, board.cells[n : n + 1]
        for n, column in enumerate(board.columns):
            for depth in range(len(column) - 1, -1, -1):
                yield n, column[depth:]
                if column[depth - 1] not in self._parents[column[depth]]:
                    break

    def _step(self, board: Board, source: int | None, run: bytes, to: int, target: int) -> Step:
        self.work += 1
        columns, cells, wanted = list(board.columns), board.cells, board.wanted
        card, out_of_run = run[0], False
        if source is None:
            cells = cells.replace(run, b"")
        else:
            left = columns[source] = columns[source][: -len(run)]
            out_of_run = bool(left) and left[-1] not in self._parents[card]
        if to == HOME:
            wanted = wanted.replace(run, bytes([card + 4]))
        elif to == CELL:
            cells = bytes(sorted(cells + run))
        else:
            columns[target] += run
        if to == HOME or (source is not None and left and left[-1] in wanted):
            cells, wanted = self._clean_up(columns, cells, wanted)
        columns.sort()
        return Step(card, to, Board(tuple(columns), cells, wanted), out_of_run or wanted != board.wanted)

    def _clean_up(self, columns: list[bytes], cells: bytes, wanted: bytes) -> tuple[bytes, bytes]:
        before = None
        while wanted != before:
            before = wanted
            tops = {column[-1]: n for n, column in enumerate(columns) if column}
            for card in before:
                free = card in tops or card in cells
                if free and all(child < wanted[child & 3] for child in self._children[card]):
                    if card in tops:
                        columns[tops[card]] = columns[tops[card]][:-1]
                    cells = cells.replace(bytes([card]), b"")
                    wanted = wanted.replace(bytes([card]), bytes([card + 4]))
        return cells, wanted

    def _weigh(self, column: bytes) -> int:
        total, lowest = _COLUMN_IN_USE + _IN_PLAY * len(column), column[0] >> 2
        for under, card in pairwise(column):
            total += _OUT_OF_RUN * (under not in self._parents[card]) + _ON_LOWER_CARD * (card >> 2 > lowest)
            lowest = min(lowest, card >> 2)
        self._disorder[column] = total
        return total
