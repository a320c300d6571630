"""What a game's stacks say, as tables over small numbers.

A card's *face* is `4 * level + suit`, where the level counts from the base rank. Twins share a face, and a
set of faces is the bits of an integer.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from qtcards.patience.builds import Build
from qtcards.patience.position import Position
from qtcards.patience.solver.talon import UNLIMITED, Talon
from qtcards.patience.stacks import (
    Cell,
    Column,
    Discard,
    Foundation,
    Pairs,
    Reserve,
    Spot,
    Stack,
    Stock,
    Waste,
)
from qtcards.patience.tableau import Rules, Tableau, overrides, tableau_of
from qtcards.rules.cards import ACE, KING, Card

FACES = 52
SUIT = 0x1111111111111
"""The faces of the first suit."""
_SUIT_NUMBERS = {"C": 0, "S": 1, "D": 2, "H": 3}
_KINDS = (Cell, Column, Discard, Foundation, Pairs, Reserve, Spot, Stock, Waste)
_GAME_RULES = ("refusal", "offers", "allows", "play", "outcome", "turn")
_MOST_CARDS = 255


class UndeclaredError(Exception):
    """The game, or this position of it, is more than the tables can describe."""


def require(condition: object) -> None:
    if not condition:
        raise UndeclaredError


def has_own_rules(game: Rules, state: Position) -> bool:
    return type(state) is not Position or overrides(game, *_GAME_RULES)


def faces_in(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def declaration_of(game: Rules, state: Position) -> Declaration:
    cards = frozenset(card for pile in state.piles.values() for card in pile)
    return _declaration(tableau_of(game, state), cards)


class Declaration:
    """The cards and the kinds of stack of one game. Each family of games adds its own demands."""

    def __init__(self, tableau: Tableau, cards: frozenset[Card]) -> None:
        self.tableau = tableau
        stacks = tableau.stacks.values()
        require(len(cards) <= _MOST_CARDS and all(card.rank for card in cards))
        for stack in stacks:
            require(sum(isinstance(stack, kind) for kind in _KINDS) <= 1)
            require(not overrides(stack, "keeps", "refuses", "notation"))
        self.base = next((home.base_rank for home in tableau.foundations), ACE) or ACE
        self.faces = {card: 4 * ((card.rank - self.base) % KING) + _SUIT_NUMBERS[card.suit] for card in cards}
        self.copies = Counter(self.faces.values())
        self.wastes = [stack for stack in stacks if isinstance(stack, Waste)]
        self.reserves = [s for s in stacks if isinstance(s, Reserve) or not isinstance(s, _KINDS)]
        require(len(tableau.stocks) <= 1 and len(self.wastes) <= 1)
        self.stock = next(iter(tableau.stocks), None)
        require(not self.stock or self.stock.draw > 0)
        require(not self.wastes or (self.stock and tuple(self.stock.to) == (self.wastes[0].id,)))
        self._tables: dict[Callable[[Card, Card], bool], list[int]] = {}

    def pack(self, cards: Iterable[Card]) -> bytes:
        return bytes(map(self.faces.__getitem__, cards))

    def goes_on(self, build: Build) -> list[int]:
        """For each face, the faces that it fits on."""
        if build.fits not in self._tables:
            verdicts: dict[tuple[int, int], bool] = {}
            table = [0] * FACES
            for card, face in self.faces.items():
                for other, onto in self.faces.items():
                    if card != other:
                        fits = bool(build.fits(card, other))
                        require(verdicts.setdefault((face, onto), fits) == fits)
                        table[face] |= fits << onto
            self._tables[build.fits] = table
        return self._tables[build.fits]

    def talon(self, state: Position) -> Talon:
        if not self.stock:
            return Talon(b"", 0, 0)
        stock, redeals = state.piles[self.stock.id], self.stock.redeals
        waste = state.piles[self.wastes[0].id] if self.wastes else ()
        require(state.face_down[self.stock.id] == len(stock) and self.shows_all(state, self.wastes))
        require(self.wastes or redeals == 0)
        left = UNLIMITED if redeals is None else max(0, redeals - state.redeals)
        return Talon(self.pack((*waste, *reversed(stock))), len(waste), left)

    def shows_all(self, state: Position, stacks: Iterable[Stack]) -> bool:
        return not any(state.face_down[stack.id] for stack in stacks)

    def shows_top(self, state: Position, stacks: Iterable[Stack]) -> bool:
        return all(state.face_down[stack.id] < (len(state.piles[stack.id]) or 1) for stack in stacks)


def transposed(table: list[int]) -> list[int]:
    """For each face, the faces that fit on it."""
    turned = [0] * FACES
    for face, mask in enumerate(table):
        for onto in faces_in(mask):
            turned[onto] |= 1 << face
    return turned


_declaration = lru_cache(maxsize=32)(Declaration)
