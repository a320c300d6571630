"""Which searches a position gets, and how much of the budget each."""

from __future__ import annotations

import gc
import itertools
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import ceil, inf
from operator import itemgetter
from typing import Any, NamedTuple

from qtcards.patience.lines import Line, won
from qtcards.patience.position import Position
from qtcards.patience.solver.building import Building
from qtcards.patience.solver.declaration import FACES, UndeclaredError, has_own_rules
from qtcards.patience.solver.digging import Digging, DiggingInTurn
from qtcards.patience.solver.discarding import Discarding
from qtcards.patience.solver.exhausting import exhaust
from qtcards.patience.solver.offered import Offered, with_any_count
from qtcards.patience.solver.open_cells import OpenCells
from qtcards.patience.solver.pairing import Pairing
from qtcards.patience.solver.parking import Parking
from qtcards.patience.solver.pit import Pit
from qtcards.patience.solver.search import Search, Verdict
from qtcards.patience.tableau import Rules, count, tableau_of

# What a position of each model counts for in a budget, so that a budget takes about as long in all.
_WEIGHTS = {
    Parking: 1.0,
    Building: 1.0,
    Discarding: 0.7,
    Pairing: 3.5,
    Digging: 9.0,
    DiggingInTurn: 2.5,
    Offered: 12.0,
}
_FOR_CARE = 3
"""How much more a position of a careful search counts for."""
_LEAST_BY_OFFERS = 30_000
"""Through `offers`, a smaller budget would not see one game to its end."""
_SPELLS = (6000, 15_000, 40_000, 100_000, inf)
"""Of a digging search, between which easier games are tried."""
_FIRST_NARROW, _MORE_NARROW = 8000, 1500
"""For a narrow search: in all, and how much more after each fresh start."""
_GREEDY, _BEFORE_A_PROOF, _AFTER_A_PROOF = 1000, 3000, 8000
"""For the spells of a parking search."""
_TURNS_WITH_ROOM = 4
_MOST_EXHAUSTED, _FOR_EXHAUSTING = 60_000, 2
"""The most positions that `exhaust` visits, and what each counts for."""


class Finding(NamedTuple):
    verdict: Verdict
    line: Line | None
    """Played through the game to a win, but not yet tidy."""
    spent: int


def find(game: Rules, state: Position, budget: int) -> Finding:
    if outcome := game.outcome(state):
        return Finding("winnable" if outcome.result == "won" else "lost", None, 0)
    attempt = _Attempt(game, state, budget)
    with _no_collecting():
        verdict = attempt.decide()
    return Finding(verdict, attempt.line, attempt.spent)


def find_with_clean_up(game: Rules, state: Position, budget: int) -> list[str] | None:
    """A line that makes each safe move as soon as it is offered."""
    attempt = _Attempt(game, state, budget)
    attempt.run(Search(Offered(game, state, guessing=True)))
    return attempt.line.moves if attempt.line else None


class _Attempt:
    """Several searches of one position, which share a budget."""

    def __init__(self, game: Rules, state: Position, budget: int) -> None:
        self._game, self._state, self._budget = game, state, budget
        self.spent = 0
        self.line: Line | None = None
        self._false_win = False

    def decide(self) -> Verdict:
        with suppress(UndeclaredError):
            if not has_own_rules(self._game, self._state):
                return self._by_declaration()
            # Rules of a game's own often leave a win that its stacks alone would give.
            whole, self._budget = self._budget, self._budget // 5
            try:
                if self._by_declaration() == "winnable":
                    return "winnable"
            finally:
                self._budget = whole
        return self._by_offers()

    def run(
        self, search: Search[Any, Any], most: float = inf, weight: float = 1, *, proving: bool = False
    ) -> Verdict:
        """A line that does not win leaves it unknown. With `proving`, only a loss is of interest."""
        if self.spent >= self._budget:
            return "unknown"
        weight *= _WEIGHTS[type(search.model)]
        before = search.spent
        verdict = search.run(before + ceil(min(most, self._budget - self.spent) / weight))
        self.spent += ceil(weight * (search.spent - before))
        if verdict != "winnable" or proving:
            return verdict
        moves = search.line()
        self.line = None if moves is None else won(self._game, self._state, moves)
        self._false_win = self.line is None
        return "unknown" if self._false_win else verdict

    def _by_declaration(self) -> Verdict:
        game, state = self._game, self._state
        tableau = tableau_of(game, state)
        if tableau.clears:
            return self.run(
                Search(Pairing(game, state)) if tableau.pairs else Search(Discarding(game, state))
            )
        with suppress(UndeclaredError):
            return self._with_open_cells(OpenCells(game, state))
        with suppress(UndeclaredError):
            verdict = self._by_digging(Pit(game, state))
            if verdict != "unknown" or self.spent >= self._budget:
                return verdict
        return self._by_building()

    def _with_open_cells(self, game: OpenCells) -> Verdict:
        """Greedy moves, then the usual ones, then the proof of a loss, and at last every move."""
        model = Parking(game)
        for greedy, spell in ((True, _GREEDY), (False, _BEFORE_A_PROOF)):
            model.greedy, search = greedy, Search(model)
            search.dive()
            if self.run(search, spell) == "winnable":
                return "winnable"
        if not model.found_room:
            most = min(_MOST_EXHAUSTED, (self._budget - self.spent) // _FOR_EXHAUSTING)
            ending, visited = exhaust(game, most)
            self.spent += _FOR_EXHAUSTING * visited
            if ending == "lost":
                return "lost"
            model.found_room = ending == "room"
        by_depth = Search(model)
        for _ in range(_TURNS_WITH_ROOM if model.found_room else 1):
            if "winnable" in (self.run(each, _AFTER_A_PROOF) for each in (search, by_depth)):
                return "winnable"
        return self._by_every_move()

    def _by_building(self) -> Verdict:
        """Narrow searches, each with other weights, and then one that leaves nothing out."""
        game, state = self._game, self._state
        # With many cards, few losses can be proved.
        many = sum(map(len, state.piles.values())) - count(state, tableau_of(game, state).homes) > FACES
        for variation in itertools.count():
            model = Building(game, state, variation=variation)
            model.narrow = True
            search = Search(model)
            if many and not variation:
                search.dive()  # In so long a game, each round of all depths is dear.
            verdict = self.run(search, _FIRST_NARROW + _MORE_NARROW * variation)
            if verdict == "winnable":
                return verdict
            if verdict == "lost" or self._false_win or self.spent >= (1 if many else 0.2) * self._budget:
                break
        return self._by_every_move()

    def _by_every_move(self) -> Verdict:
        search = Search(model := Building(self._game, self._state))
        if not model.rules.whole_run:
            search.spread(Building.home_of)
        return self.run(search)

    def _by_digging(self, pit: Pit) -> Verdict:
        verdict = self._dig(pit, careful=False)
        if self._false_win:
            return "winnable" if self._dig(pit, careful=True) == "winnable" else "unknown"
        return verdict

    def _dig(self, pit: Pit, *, careful: bool) -> Verdict:
        """The game itself in ever longer spells, and between them easier games, to prove a loss."""
        search = Search((Digging if pit.any_order else DiggingInTurn)(pit, careful=careful))
        self._false_win = False
        for spell, easier_games in zip(_SPELLS, _easier_games(pit), strict=True):
            verdict = self.run(search, spell, weight=_FOR_CARE if careful else 1)
            if verdict != "unknown" or self._false_win:
                return verdict
            if spell == _SPELLS[0]:
                search.spread(itemgetter(0))
            for in_turn, minded, most in () if careful else easier_games:
                easier = Digging(pit, in_turn=in_turn, minded=minded)
                if self.run(Search(easier), most, proving=True) == "lost":
                    return "lost"
                del easier
        return "unknown"

    def _by_offers(self) -> Verdict:
        game, state = self._game, self._state
        self._budget = max(self._budget, _LEAST_BY_OFFERS)
        if self.run(Search(Offered(game, state, guessing=True)), 0.6 * self._budget) == "winnable":
            return "winnable"
        spent = self.spent
        try:
            return self._prove(Offered(game, with_any_count(game, state), guessing=False))
        except Exception:
            # The rules need the true number of redeals. A fault of theirs will show again.
            self.spent = spent
            return self._prove(Offered(game, state, guessing=False))

    def _prove(self, model: Offered) -> Verdict:
        verdict = self.run(Search(model))
        return "unknown" if verdict == "lost" and not model.complete else verdict


def _easier_games(pit: Pit) -> list[list[tuple[int, range, int]]]:
    """After each spell: the cards kept in turn, the levels minded, and the most to spend."""
    every = range(pit.levels)
    windows = [(0, range(low, low + 4), 15_000) for low in (9, 6, 3, 0)]
    if pit.any_order:
        return [[], [(0, range(0), 50_000)], windows, [], []]
    return [
        [],
        [(0, range(0), 40_000), (3, every, 16_000)],
        [(6, every, 16_000), *windows],
        [(3, range(0), 40_000), (0, every, 200_000)],
        [],
    ]


@contextmanager
def _no_collecting() -> Iterator[None]:
    """A search makes no garbage in cycles, but so many tuples that the collector would keep looking."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
