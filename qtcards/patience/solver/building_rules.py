"""The rules of a game that builds on columns and foundations, as tables."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from qtcards.patience.position import Position
from qtcards.patience.solver.declaration import FACES, Declaration, faces_in, require, transposed
from qtcards.rules.cards import KING

_ALL = (1 << FACES) - 1
_MOST_HOMES_KEPT = 20_000


class Home(NamedTuple):
    """What the foundations allow. Their own state is a number with four bits for the copies of each face."""

    wanted: int
    safe: int
    """Wanted faces that no winning line needs in play."""
    returning: tuple[int, ...]
    size: int


class BuildingRules:
    """Like columns and like foundations, with any cells, one stock and one reserve."""

    def __init__(self, declaration: Declaration) -> None:
        self.declaration, tableau = declaration, declaration.tableau
        columns, foundations, stock = tableau.columns, tableau.foundations, declaration.stock
        require(columns and foundations and not tableau.clears and not tableau.covers)
        require(len(declaration.reserves) <= 1)
        self.goes_on = declaration.goes_on(columns[0].build)
        self.runs_on = declaration.goes_on(columns[0].run or columns[0].build)
        self.takes = transposed(self.goes_on)
        for column in columns:
            require(column.kings_only == columns[0].kings_only)
            require(declaration.goes_on(column.build) == self.goes_on)
            require(declaration.goes_on(column.run or column.build) == self.runs_on)
        self.starters = 15 << 4 * (KING - declaration.base) if columns[0].kings_only else _ALL
        """The faces that may go on an empty column."""
        ids = [column.id for column in columns]
        self.refills = bool(tableau.refills)
        require(not self.refills or tableau.refilled == set(ids))
        self.rows = [ids.index(id) for id in stock.to if id in ids] if stock else []
        """The columns that the stock deals to."""
        require(not stock or declaration.wastes or 0 < len(self.rows) == len(stock.to))
        self.gives_back, self.whole_run = foundations[0].gives_back, foundations[0].whole_run
        kind = (self.gives_back, self.whole_run, declaration.base)
        require(all((home.gives_back, home.whole_run, home.base_rank) == kind for home in foundations))
        self.run_size = KING + 1 - declaration.base if self.whole_run else 999
        """How many cards go home together."""
        self._check_foundations()
        self.runs_are_built = not any(run & ~on for run, on in zip(self.runs_on, self.goes_on, strict=True))
        self._homes: dict[int, Home] = {}

    def pack_home(self, state: Position) -> int:
        home = 0
        for stack in self.declaration.tableau.foundations:
            pile = state.piles[stack.id]
            require(not state.face_down[stack.id])
            if self.whole_run:
                require(not pile or len(pile) >= self.run_size)
                continue
            require(not any(stack.refuses(pile[:n], (card,)) for n, card in enumerate(pile)))
            home += sum(1 << 4 * face for face in self.declaration.pack(pile))
        return home

    def home(self, number: int) -> Home:
        if (home := self._homes.get(number)) is None:
            if len(self._homes) > _MOST_HOMES_KEPT:
                self._homes.clear()
            home = self._homes[number] = Home(0, 0, (), 0) if self.whole_run else self._describe(number)
        return home

    def _check_foundations(self) -> None:
        """Every card must have its place on them, whichever foundation each suit takes."""
        copies, foundations = self.declaration.copies, self.declaration.tableau.foundations
        if self.whole_run:
            require(not self.gives_back and copies.total() <= self.run_size * len(foundations))
            require(not any(home.suit for home in foundations))
            return
        require(max(copies.values(), default=0) < 16)
        bases = [card for card, face in self.declaration.faces.items() if face < 4]
        suits = [home.suit for home in foundations]
        if any(suits):
            require(
                all(suits) and all(suits.count(a.suit) >= sum(a.suit == b.suit for b in bases) for a in bases)
            )
        require(len(foundations) >= len(bases))

    def _describe(self, number: int) -> Home:
        copies = self.declaration.copies
        wanted = done = size = 0
        returning = []
        for suit in range(4):
            room = copies[suit]
            for face in range(suit, FACES, 4):
                if not room or face not in copies:
                    break
                held = number >> 4 * face & 15
                wanted |= (held < room) << face
                done |= (held == copies[face]) << face
                if self.gives_back and held > number >> 4 * face + 16 & 15:
                    returning.append(face)
                size += held
                room = held
        return Home(wanted, self.safe_of(wanted, done), tuple(returning), size)

    def safe_of(self, wanted: int, done: int) -> int:
        """The wanted faces that no winning line needs in play, if all copies of `done` are at home."""
        due = done << 4 | 15
        # A card that could go home in its own right has no need of a place, unless it carries others.
        excused = due if self.runs_are_built else done
        safe = 0
        for face in faces_in(wanted & due):
            needing = met = self.takes[face]
            while needing and not needing & ~excused:
                following = 0
                for other in faces_in(needing if self.gives_back else needing & ~done):
                    following |= self.takes[other]
                needing = following & ~met
                met |= following
            safe |= (not needing) << face
        return safe


building_rules = lru_cache(maxsize=32)(BuildingRules)
