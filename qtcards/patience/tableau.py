"""A game's stacks taken together, and what a legal move does to them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from qtcards.patience.position import Position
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
from qtcards.rules.cards import Card, Cards

_OWN_PACKAGES = ("qtcards.patience.", "qtcards.rules.")


class Move(NamedTuple):
    """A tap has no cards, and its stock as both source and target."""

    cards: Cards
    source: Stack
    target: Stack


class Tableau:
    """The stacks by id and by kind, and the rules that concern several of them at once."""

    def __init__(self, stacks: Sequence[Stack]) -> None:
        self.stacks = {stack.id: stack for stack in stacks}
        if len(self.stacks) < len(stacks):
            raise ValueError(f"two stacks have one id: {[stack.id for stack in stacks]}")
        self.cells = [stack for stack in stacks if isinstance(stack, Cell)]
        self.columns = [stack for stack in stacks if isinstance(stack, Column)]
        self.foundations = [stack for stack in stacks if isinstance(stack, Foundation)]
        self.stocks = [stack for stack in stacks if isinstance(stack, Stock)]
        self.refills = [stack for stack in stacks if isinstance(stack, Reserve) and stack.fills]
        self.refilled = {id for reserve in self.refills for id in reserve.fills}
        self.pairs = next((stack for stack in stacks if isinstance(stack, Pairs)), None)
        self.dealt_base = [s for s in self.foundations if s.base_rank is None and not overrides(s, "refuses")]
        if any(stack.gives_back for stack in self.dealt_base):
            raise ValueError("a foundation whose base rank is dealt cannot give cards back")
        spots = [stack for stack in stacks if isinstance(stack, Spot)]
        self.covers = {spot.id: [other.id for other in spots if other.overlaps(spot)] for spot in spots}
        self.homes = {stack.id for stack in stacks if isinstance(stack, Foundation | Discard | Pairs)}
        self.talon = {stack.id for stack in stacks if isinstance(stack, Stock | Waste)}
        self.clears = len(self.homes) > len(self.foundations)
        """Whether it is won by clearing the table, whatever is left in stock and waste."""
        left_out = self.homes | self.talon if self.clears else self.homes
        self.to_empty = [id for id in self.stacks if id not in left_out]
        self.named: dict[str, list[Stack]] = {}
        for stack in stacks:
            self.named.setdefault(stack.notation, []).append(stack)
        self.read = lru_cache(maxsize=4096)(self._card_and_targets)

    def is_covered(self, state: Position, stack: Stack) -> bool:
        return any(state.piles[id] for id in self.covers.get(stack.id, ()))

    def pairs_with(self, target: Stack) -> bool:
        """Whether a card that is carried to `target` leaves the game with the card there."""
        return self.pairs is not None and isinstance(target, Spot | Reserve | Waste)

    def lifts(self, state: Position, stack: Stack) -> Iterator[Cards]:
        pile = state.piles[stack.id]
        if not (self.covers and self.is_covered(state, stack)):
            for depth in range(state.face_down[stack.id], len(pile)):
                if stack.keeps(pile[depth:]) is None:
                    yield pile[depth:]

    def after(self, state: Position, move: Move) -> Position:
        cards, source, target = move
        piles, down, redeals = dict(state.piles), dict(state.face_down), state.redeals
        if not cards:
            assert isinstance(source, Stock)
            redeals += _tap(source, piles, down)
        elif self.pairs and self.pairs_with(target):
            piles[self.pairs.id] += _take(target.id, 1, piles, down) + _take(source.id, 1, piles, down)
        else:
            piles[target.id] += _take(source.id, len(cards), piles, down)
        for reserve in self.refills:
            for id in reserve.fills:
                if piles[reserve.id] and not piles[id]:
                    piles[id] = _take(reserve.id, 1, piles, down)
        for id, covers in self.covers.items():
            if down[id] and not any(piles[cover] for cover in covers):
                down[id] = 0
        in_a_row = state.in_a_row + 1 if cards else 0
        return Position(piles, down, state.options, redeals, earned=state.earned, in_a_row=in_a_row)

    def _card_and_targets(self, move: str) -> tuple[Card | None, list[Stack]]:
        """Several foundations can share a name. That of the card's suit comes first, to spare refusals."""
        if move in self.stacks or (card := card_of(move)) is None:
            return None, []
        targets = self.named.get(move.partition(">")[2], [])
        return card, sorted(
            targets, key=lambda stack: isinstance(stack, Foundation) and stack.suit != card.suit
        )


@lru_cache(maxsize=4096)
def card_of(move: str) -> Card | None:
    """The card that a move names; None for a tap."""
    code = move.partition(">")[0]
    try:
        card = Card.parse(code)
    except ValueError:
        return None
    return card if str(card) == code else None


def count(state: Position, ids: Iterable[str]) -> int:
    return sum(len(state.piles[id]) for id in ids)


def overrides(thing: object, *names: str) -> bool:
    """Whether a plugin has put something of its own in the place of one of these members."""
    return not (vars(thing).keys().isdisjoint(names) and _own_members(type(thing)).isdisjoint(names))  # type: ignore[arg-type]


@lru_cache(maxsize=256)
def _own_members(kind: type) -> frozenset[str]:
    classes = (base for base in kind.__mro__ if not base.__module__.startswith(_OWN_PACKAGES))
    return frozenset(name for base in classes for name in vars(base))


def _take(id: str, size: int, piles: dict[str, Cards], down: dict[str, int]) -> Cards:
    """Lift the top cards, and turn up the one that they uncover."""
    pile = piles[id]
    left = piles[id] = pile[:-size]
    if left and down[id] == len(left):
        down[id] -= 1
    return pile[-size:]


def _tap(stock: Stock, piles: dict[str, Cards], down: dict[str, int]) -> bool:
    """Turn cards from the stock, or else take them back and return True."""
    left = list(piles[stock.id])
    redeal = not left
    for id in stock.to:
        if redeal:
            left += reversed(piles[id])
            piles[id], down[id] = (), 0
        else:
            piles[id] += tuple(left.pop() for _ in range(min(stock.draw, len(left))))
    piles[stock.id], down[stock.id] = tuple(left), len(left)
    return redeal
