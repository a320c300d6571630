"""A game with rules of its own, searched through its `offers` and `play`."""

from __future__ import annotations

import pickle
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NoReturn

from qtcards.patience.position import Position
from qtcards.patience.stacks import Column, Stack, Stock, Waste
from qtcards.patience.tableau import Rules, overrides, tableau_of
from qtcards.rules.cards import Cards
from qtcards.rules.moves import PLAYER, RULES, Offer, Tap

_FIELDS = frozenset(Position.__dataclass_fields__)


class CountReadError(Exception):
    """The rules looked at the number of redeals."""


class _SomeCount:
    """Stands for any number of redeals. Rules that never look at it play every pass alike."""

    def __add__(self, other: object) -> _SomeCount:
        return self

    def _read(self, *others: object) -> NoReturn:
        raise CountReadError

    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = _read
    __bool__ = __index__ = __hash__ = __str__ = __repr__ = _read


SOME_COUNT: Any = _SomeCount()


def with_any_count(game: Rules, state: Position) -> Position:
    """Where redeals have no limit, their number would make every pass a new position."""
    stocks = tableau_of(game, state).stocks
    endless = stocks and all(stock.redeals is None for stock in stocks)
    return replace(state, redeals=SOME_COUNT) if endless else state


def key_of(state: Position) -> tuple[Hashable, ...]:
    """All that tells one position from another."""
    redeals = None if state.redeals is SOME_COUNT else state.redeals
    key = (*state.piles.values(), *state.face_down.values(), *state.options.values(), redeals)
    if type(state) is Position:
        return key
    return (*key, pickle.dumps([value for name, value in vars(state).items() if name not in _FIELDS]))


def fair_offers(game: Rules, state: Position) -> Sequence[Offer]:
    """What a line may play next."""
    offers, turn = [offer for offer in game.offers(state) if not offer.foul], game.turn(state)
    return offers if turn == PLAYER else offers[:1] if turn == RULES else []


class Offered:
    """A model for `Search`. A node is a position's number.

    With `guessing`, it makes safe moves at once, skips idle ones, ignores the order of columns and cells, and
    taps on to the next card that can move. Any of these may hide a win, so only without is "lost" a proof.
    """

    most_kept = 30_000

    def __init__(self, game: Rules, state: Position, *, guessing: bool) -> None:
        self._game, self._guessing = game, guessing
        self._tableau = tableau = tableau_of(game, state)
        self._pile_costs: dict[tuple[str, Cards, int], int] = {}
        self._numbers: dict[Hashable, int] = {}
        self._costs: list[int] = []
        self._ways: list[tuple[Position, tuple[str, ...]]] = []
        """A position takes more room than the moves that lead to it from its parent's."""
        self._columns = [stack.id for stack in tableau.columns]
        self._cells = [stack.id for stack in tableau.cells]
        self._fixed = [id for id in state.piles if id not in (*self._columns, *self._cells)]
        self._any_turn = overrides(game, "turn")
        # `offers` tries each stack on each other one, and drawing on tries each card of the stock on each.
        draws = guessing and any(stock.redeals != 0 for stock in tableau.stocks)
        self.overhead = 1 + len(tableau.stacks) ** 2 // 20 + 2 * len(tableau.stacks) * draws
        self.complete = not guessing
        """Whether every line has been tried, once there is no position left."""
        self.start = self._number(state, state, ())

    def cost(self, node: int) -> int:
        return self._costs[node]

    def children(self, node: int) -> list[tuple[int, tuple[str, ...]]]:
        game = self._game
        state, moves = self._ways[node]
        for move in moves:
            state = game.play(state, move)
        if game.outcome(state):
            return []
        self.complete &= game.turn(state) <= PLAYER
        return [(self._number(after, state, moves), moves) for moves, after in self._moves(state)]

    def spell(self, path: Sequence[tuple[tuple[str, ...], int]]) -> list[str]:
        return [move for moves, _ in path for move in moves]

    def _moves(self, state: Position) -> Iterator[tuple[tuple[str, ...], Position]]:
        game, offers = self._game, fair_offers(self._game, state)
        if self._guessing:
            offers = [offer for offer in offers if offer.safe][:1] or [o for o in offers if not o.idle]
        for offer in offers:
            after = game.play(state, offer.move)
            waste = self._waste_of(offer) if self._guessing else None
            if waste is None:
                yield (offer.move,), after
            else:
                yield from self._draws(after, offer.move, waste)

    def _waste_of(self, offer: Offer) -> Waste | None:
        """The waste that a tap turns cards onto, if there may be a redeal."""
        stock = next((stock for stock in self._tableau.stocks if offer.gesture == Tap(stock.id)), None)
        waste = self._tableau.stacks.get(stock.to[0]) if stock and stock.to and stock.redeals != 0 else None
        return waste if isinstance(waste, Waste) and not self._tableau.clears and not self._any_turn else None

    def _draws(self, state: Position, tap: str, waste: Waste) -> Iterator[tuple[tuple[str, ...], Position]]:
        game, taps, met = self._game, (tap,), set()
        while (pile := state.piles[waste.id]) not in met and not game.outcome(state):
            met.add(pile)
            for target in self._tableau.named if pile else ():
                if game.allows(state, move := f"{pile[-1]}>{target}"):
                    yield (*taps, move), game.play(state, move)
            if not game.allows(state, tap):
                return
            state, taps = game.play(state, tap), (*taps, tap)  # type: ignore[assignment]

    def _number(self, state: Position, parent: Position, moves: tuple[str, ...]) -> int:
        key = self._rough_key(state) if self._guessing else key_of(state)
        number = self._numbers.setdefault(key, len(self._costs))
        if number == len(self._costs):
            outcome = self._game.outcome(state)
            cost = sum(self._cost(id, pile, state.face_down[id]) for id, pile in state.piles.items() if pile)
            self._costs.append(0 if outcome and outcome.result == "won" else 10_000 + cost)
            self._ways.append((parent, moves))
        return number

    def _rough_key(self, state: Position) -> tuple[object, ...]:
        piles = state.piles
        if any(
            piles[stock.id] and stock.to[0] in self._columns for stock in self._tableau.stocks if stock.to
        ):
            return tuple(piles.values())
        placed = frozenset(piles[id] for id in self._columns), frozenset(piles[id] for id in self._cells)
        return (*placed, *(piles[id] for id in self._fixed))

    def _cost(self, id: str, cards: Cards, down: int) -> int:
        if (cost := self._pile_costs.get((id, cards, down))) is None:
            cost = self._pile_costs[id, cards, down] = self._weigh(self._tableau.stacks[id], cards, down)
        return cost

    def _weigh(self, stack: Stack, cards: Cards, down: int) -> int:
        if isinstance(stack, Column):
            breaks = sum(stack.refuses(cards[:n], cards[n : n + 1]) is not None for n in range(1, len(cards)))
            blocks = sum(any(under.rank < card.rank for under in cards[:n]) for n, card in enumerate(cards))
            return 4 + 4 * len(cards) + 3 * breaks + 3 * blocks + 4 * down
        # Cards that have gone where nothing comes from are as good as home.
        if stack.id in self._tableau.homes or (down < len(cards) and stack.keeps(cards[-1:]) is not None):
            return 0
        if isinstance(stack, Stock):
            return (7 if stack.to and stack.to[0] in (*self._tableau.talon, *self._columns) else -5) * len(
                cards
            )
        return (7 if isinstance(stack, Waste) else 10) * len(cards)
