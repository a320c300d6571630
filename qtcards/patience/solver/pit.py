"""The cards of a `digging` game that lie where they were dealt."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from qtcards.patience.position import Position
from qtcards.patience.solver.arrangements import Needs, twins, unbroken, with_parents
from qtcards.patience.solver.building_rules import building_rules
from qtcards.patience.solver.declaration import FACES, declaration_of, require
from qtcards.patience.solver.talon import UNLIMITED
from qtcards.patience.tableau import Rules
from qtcards.rules.cards import KING

# What stands between a position and a win, in points for each dealt card.
_DEALT, _ON_EACH, _ON_EACH_LOWER, _ON_LOWER_OF_SUIT, _ON_PARENT = 44, 16, 6, 24, 56


class Front(NamedTuple):
    heads: int
    """The dealt cards that lie face up."""
    gaps: int
    """Columns with no dealt card left, which are the kings' places."""
    cost: int


class Pit:
    """Of each column, the face-down cards and the one on them. A set of them is called `dealt`."""

    def __init__(self, game: Rules, state: Position) -> None:
        self.declaration = declaration = declaration_of(game, state)
        self.state, tableau, rules = state, declaration.tableau, building_rules(declaration)
        self.levels = KING + 1 - declaration.base
        self.deck, self.kings = (1 << 4 * self.levels) - 1, 15 << 4 * self.levels - 4
        alternate = [3 << ((face + 4 ^ 2) & ~1) & self.deck for face in range(FACES)]
        require(
            rules.gives_back and rules.goes_on == rules.runs_on == alternate and rules.starters == self.kings
        )
        require(declaration.copies == dict.fromkeys(range(4 * self.levels), 1))
        require(not (tableau.cells or declaration.reserves or rules.rows or game._declared_run_limit(0, 0)))
        require(not game._declared_bar_to_deal([0, 2]) and declaration.shows_top(state, tableau.columns))
        rules.pack_home(state)
        talon, stock = declaration.talon(state), declaration.stock
        self.any_order = not stock or not talon.cards or (stock.draw == 1 and talon.redeals == UNLIMITED)
        """Whether any card of the talon can be taken at any time."""
        self.leaving: dict[int, int] = {}
        """For each dealt face, those that are no longer dealt once it moves."""
        self._under: dict[int, int] = {}
        self._columns: list[tuple[bytes, int]] = []
        for column in tableau.columns:
            pile, down = state.piles[column.id], state.face_down[column.id]
            require(column.keeps(pile[down:]) is None)
            cards = declaration.pack(pile[: down + 1])
            # A king at the bottom already has the best place that it can get.
            king = 1 << cards[0] & self.kings if cards else 0
            for n, face in enumerate(cards):
                self.leaving[face] = 1 << face | (king if n == 1 else 0)
                self._under[face] = 1 << cards[n - 1] & ~king if n else 0
            self._columns.append(
                (cards, sum(1 << face for face in cards) & ~(king if len(cards) == 1 else 0))
            )
        self.dealt = sum(mask for _, mask in self._columns)
        self.needs = Needs(self.levels)
        self._fronts: dict[int, Front] = {}

    def front(self, dealt: int) -> Front:
        if (front := self._fronts.get(dealt)) is None:
            left = [cards[:size] for cards, mask in self._columns if (size := (dealt & mask).bit_count())]
            heads, gaps = sum(1 << cards[-1] for cards in left), min(4, len(self._columns) - len(left))
            front = self._fronts[dealt] = Front(heads, gaps, sum(map(_cost, left)))
        return front

    def can_empty(self, dealt: int, held: int) -> bool:
        """Whether every card could come loose if no move took a place away. Only those loose now hold one."""
        heads, gaps, _ = self.front(dealt)
        out = loose = self.deck ^ dealt ^ held
        while heads:
            home = unbroken(out)
            stuck = loose & ~home
            one_parent, two_parents = with_parents(out | heads)
            can = home << 4 | 15 | two_parents | one_parent & ~twins(stuck)
            if gaps > (stuck & self.kings).bit_count():
                can |= self.kings
            if not (movers := can & (heads | held) & ~out):
                return False
            out |= movers
            movers &= heads
            heads ^= movers
            while movers:
                face = movers.bit_length() - 1
                movers ^= 1 << face
                if below := self._under[face]:
                    heads |= below
                else:
                    gaps += 1
                    out |= self.leaving[face]
        return True


@lru_cache(maxsize=4096)
def _cost(cards: bytes) -> int:
    cost = 0
    for n, face in enumerate(cards):
        under = cards[:n]
        cost += _DEALT + _ON_EACH * n + _ON_EACH_LOWER * sum(other < face & ~3 for other in under)
        cost += _ON_LOWER_OF_SUIT * any(other < face and other & 3 == face & 3 for other in under)
        cost += _ON_PARENT * sum(other >> 1 == (face + 4 ^ 2) >> 1 for other in under)
    return cost
