"""From whole steps to the moves that a player makes."""

from __future__ import annotations

from collections.abc import Iterable

from qtcards_hearts_and_spades.solver.layout import NAMES, NO_CARD, SUIT_SIZE, Layout, Move, To, is_king

_HOME, _CELL, _COLUMN = To.HOME, To.CELL, To.COLUMN
_IN_CELL, _GONE = -1, -2
_GOES_HOME = [f"{name}>f" for name in NAMES]


class Line:
    """Moves played from a layout, in `CARD>PILE` notation."""

    def __init__(self, layout: Layout) -> None:
        self.columns = [list(column) for column in layout.columns]
        self.cells = list(layout.cells)
        self.notation: list[str] = []
        # The index of each card's column. One more entry lets every card look at its child.
        self.place = place = [_GONE] * (len(NAMES) + 1)
        for index, column in enumerate(self.columns):
            for card in column:
                place[card] = index
        for card in filter(None, self.cells):
            place[card] = _IN_CELL
        self._due = [self._lowest_in_play(gap) for gap in range(0, len(NAMES), SUIT_SIZE)]

    def is_top(self, card: int) -> bool:
        return self.place[card] >= 0 and self.columns[self.place[card]][-1] == card

    def pile_from(self, card: int) -> list[int]:
        """`card` and whatever lies on it."""
        if self.place[card] < 0:
            return [card]
        column = self.columns[self.place[card]]
        return column[column.index(card) :]

    def play(self, card: int, to: To) -> None:
        """Make a move that is known to be possible."""
        cells, source = self.cells, self.place[card]
        if source == _IN_CELL:
            cells[cells.index(card)] = NO_CARD
        if to is _COLUMN:
            target = self.columns.index([]) if is_king(card) else self.place[card - 1]
            run = self.pile_from(card)
            if source >= 0:
                del self.columns[source][-len(run) :]
            self.columns[target] += run
            self.place[card : card + len(run)] = [target] * len(run)
            self.notation.append(f"{NAMES[card]}>c{target + 1}")
        else:
            if source >= 0:
                self.columns[source].pop()
            if to is _CELL:
                target = cells.index(NO_CARD)
                cells[target] = card
                self.place[card] = _IN_CELL
                self.notation.append(f"{NAMES[card]}>w{target + 1}")
            else:
                self.place[card] = _GONE
                self._due[card // SUIT_SIZE] = card - 1
                self.notation.append(_GOES_HOME[card])

    def clean_up(self) -> None:
        place, columns = self.place, self.columns
        made = -1
        while made < len(self.notation):
            made = len(self.notation)
            for card in self._due:
                while (at := place[card]) == _IN_CELL or (at >= 0 and columns[at][-1] == card):
                    self.play(card, _HOME)
                    card -= 1

    def _lowest_in_play(self, gap: int) -> int:
        card = gap + SUIT_SIZE - 1
        while card > gap and self.place[card] == _GONE:
            card -= 1
        return card


def spell(layout: Layout, steps: Iterable[Move]) -> Line:
    """The winning line that the steps of a search stand for.

    The search takes cards out of the cells as soon as it can. Here they stay until there is a reason.
    """
    line = Line(layout)
    housed: set[int] = set()  # Kings for which the search keeps a column.
    line.clean_up()
    for head, to in steps:
        source = line.place[head]
        if is_king(head):
            housed = housed | {head} if to is _COLUMN else housed - {head}
        if source == _IN_CELL:
            continue
        if to is _CELL:
            for card in reversed(line.pile_from(head)):
                _free_cells(line, 1, source, housed)
                line.play(card, _CELL)
        else:
            _take_out(line, head - 1)
            _free_cells(line, len(line.pile_from(head)) - 1, source, housed)
            line.play(head, _COLUMN)
        line.clean_up()
    return line


def _take_out(line: Line, card: int) -> None:
    if line.place[card] == _IN_CELL:
        _take_out(line, card - 1)
        line.play(card, _COLUMN)


def _free_cells(line: Line, count: int, source: int, housed: set[int]) -> None:
    """Empty cells until `count` are free, without adding to the `source` column."""
    for _ in range(count - line.cells.count(NO_CARD)):
        for card in sorted(filter(None, line.cells)):
            if card in housed or (line.is_top(card - 1) and line.place[card - 1] != source):
                line.play(card, _COLUMN)
                break
