"""A patience made of stacks: say where they stand and what is dealt to them, and the rest follows."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from qtcards.api.cards import UNKNOWN, Card, Cards, Seed
from qtcards.api.game import Game
from qtcards.api.info import Options
from qtcards.api.moves import Carry, Offer, Outcome, Tap
from qtcards.api.stacks import Column, Foundation, Stack, Stock
from qtcards.api.table import Button, Table
from qtcards.api.text import Text, Words
from qtcards.api.thinking import Advice, Ask

_COLUMN_ROWS = 2.7


@dataclass(frozen=True)
class Position:
    """The state of a `Patience`. Both mappings go by stack id, and have an entry for every stack."""

    piles: Mapping[str, Cards]
    face_down: Mapping[str, int]
    options: Options
    redeals: int = 0


class Patience(Game[Position]):
    """Moves are `CARD>STACK`, or a stock's id.

    Add rules by overriding `refusal`. Override `offers` only to reorder them or to mark them.
    """

    @abstractmethod
    def stacks(self, options: Options) -> Iterable[Stack]: ...

    @abstractmethod
    def lay_out(self, seed: Seed, options: Options) -> Mapping[str, Sequence[Card]]:
        """The cards dealt to each stack, by its id. Stacks left out start empty."""

    def refusal(self, state: Position, cards: Cards, source: Stack, target: Stack) -> Words | None:
        """Why `cards` cannot go from `source` to `target`; None if they can.

        A tap on a stock asks with no cards, and with the stock as both source and target.
        """
        if cards:
            return source.keeps(cards) or target.refuses(state.piles[target.id], cards)
        if state.piles[source.id]:
            return None
        if isinstance(source, Stock) and any(state.piles[id] for id in source.to):
            if source.redeals is None or state.redeals < source.redeals:
                return None
            if source.redeals:
                return Text("No redeal is left")
        return Text("The stock is empty")

    def is_safe(self, state: Position, cards: Cards, source: Stack) -> bool:
        """Whether clean-up may send `cards` to a foundation: when no card in play could go on them."""
        stacks = self._stacks(state).values()
        builds = {stack.build.fits for stack in stacks if isinstance(stack, Column)}
        in_play = [card for s in stacks if not isinstance(s, Foundation) for card in state.piles[s.id]]
        return not any(fits(card, cards[0]) for fits in builds for card in in_play if card not in cards)

    def deal(self, seed: Seed, options: Options) -> Position:
        stacks, dealt = _stacks_by_id(self, tuple(options.items())), self.lay_out(seed, options)
        if strays := dealt.keys() - stacks.keys():
            raise ValueError(f"lay_out deals to {sorted(strays)}, but the stacks are {list(stacks)}")
        piles = {id: tuple(dealt.get(id, ())) for id in stacks}
        return Position(piles, {id: stacks[id].dealt_face_down(len(piles[id])) for id in stacks}, options)

    def offers(self, state: Position) -> list[Offer]:
        stacks = self._stacks(state).values()
        targets = sorted(stacks, key=lambda stack: (stack.preference, not state.piles[stack.id]))
        lifts = [(cards, source) for source in stacks for cards in _lifts(state, source)]
        offers = [
            self._offer(state, cards, source, target)
            for target in targets
            for cards, source in lifts
            if source is not target and self.refusal(state, cards, source, target) is None
        ]
        stocks = (stack for stack in stacks if isinstance(stack, Stock))
        return offers + [Offer(s.id, Tap(s.id)) for s in stocks if self.refusal(state, (), s, s) is None]

    def allows(self, state: Position, move: str) -> bool:
        return self._resolve(state, move) is not None

    def play(self, state: Position, move: str) -> Position:
        resolved = self._resolve(state, move)
        if resolved is None:
            raise ValueError(f"{move} is not on offer")
        cards, source, target = resolved
        if isinstance(source, Stock) and not cards:
            return _tap(state, source)
        left = state.piles[source.id][: -len(cards)]
        piles = {**state.piles, source.id: left, target.id: state.piles[target.id] + cards}
        face_down = state.face_down
        if left and face_down[source.id] == len(left):
            face_down = {**face_down, source.id: len(left) - 1}
        return Position(piles, face_down, state.options, state.redeals)

    def outcome(self, state: Position) -> Outcome | None:
        stacks = self._stacks(state).values()
        in_play = any(state.piles[stack.id] for stack in stacks if not isinstance(stack, Foundation))
        return None if in_play else Outcome("won")

    def table(self, state: Position) -> Table:
        stacks = self._stacks(state).values()
        piles = tuple(stack.pile(state.piles[stack.id], state.face_down[stack.id]) for stack in stacks)
        spent = {s.id for s in stacks if isinstance(s, Stock) and s.redeals == state.redeals}
        piles = tuple(replace(pile, slot="") if pile.id in spent and pile.slot else pile for pile in piles)
        width = max(pile.x + (2 if pile.fan == "right" and pile.fanned != 1 else 1) for pile in piles)
        height = max(pile.y + (_COLUMN_ROWS if pile.fan == "down" else 1) for pile in piles)
        return Table(width, height, piles)

    def why_not(self, state: Position, attempt: Carry | Tap | Button) -> Words:
        stacks = self._stacks(state)
        if isinstance(attempt, Carry):
            source = next(stacks[id] for id, pile in state.piles.items() if attempt.cards[0] in pile)
            return self.refusal(state, attempt.cards, source, stacks[attempt.to]) or ""
        if isinstance(attempt, Tap) and isinstance(stock := stacks[attempt.pile], Stock):
            return self.refusal(state, (), stock, stock) or ""
        return ""

    def view(self, state: Position, seat: int) -> Position:
        hidden = state.face_down
        piles = {id: (UNKNOWN,) * hidden[id] + pile[hidden[id] :] for id, pile in state.piles.items()}
        return replace(state, piles=piles)

    def advise(self, ask: Ask) -> Advice:
        """The first move that makes headway, so that following the hints never goes in circles."""
        return Advice(next((move for move in ask.moves if self._makes_headway(ask.view, move)), None))

    def _makes_headway(self, state: Position, move: str) -> bool:
        if not (resolved := self._resolve(state, move)):
            return False
        cards, source, target = resolved
        if isinstance(source, Stock) and not cards:
            return bool(state.piles[source.id]) or self._next_pass_helps(state, source)
        if isinstance(source, Foundation) or isinstance(target, Foundation):
            return not isinstance(source, Foundation)
        under = state.piles[source.id][: -len(cards)]
        if not under and state.piles[target.id]:
            return True
        return under[-1:] == (UNKNOWN,) or source.refuses(under, cards) is not None

    def _next_pass_helps(self, state: Position, stock: Stock) -> bool:
        state = _tap(state, stock)
        while state.piles[stock.id]:
            state = _tap(state, stock)
            carries = (offer for offer in self.offers(state) if isinstance(offer.gesture, Carry))
            if any(not offer.idle and self._makes_headway(state, offer.move) for offer in carries):
                return True
        return False

    def _stacks(self, state: Position) -> Mapping[str, Stack]:
        return _stacks_by_id(self, tuple(state.options.items()))

    def _offer(self, state: Position, cards: Cards, source: Stack, target: Stack) -> Offer:
        alike = type(source) is type(target)
        idle = alike and len(cards) == len(state.piles[source.id]) and not state.piles[target.id]
        safe = isinstance(target, Foundation) and not alike and self.is_safe(state, cards, source)
        return Offer(f"{cards[0]}>{target.notation}", Carry(cards, target.id), safe=safe, idle=idle)

    def _resolve(self, state: Position, move: str) -> tuple[Cards, Stack, Stack] | None:
        """The cards, source and target of a legal move."""
        stacks = self._stacks(state)
        if isinstance(stock := stacks.get(move), Stock):
            return ((), stock, stock) if self.refusal(state, (), stock, stock) is None else None
        code, _, notation = move.partition(">")
        try:
            card = Card.parse(code)
            id, pile = next((id, pile) for id, pile in state.piles.items() if card in pile)
        except (ValueError, StopIteration):
            return None
        source, depth = stacks[id], pile.index(card)
        if depth < state.face_down[id] or str(card) != code:
            return None
        cards = pile[depth:]
        for target in stacks.values():
            named = target.notation == notation and target is not source
            if named and self.refusal(state, cards, source, target) is None:
                return cards, source, target
        return None


@lru_cache(maxsize=32)
def _stacks_by_id(game: Patience, options: tuple[tuple[str, bool | int | str], ...]) -> dict[str, Stack]:
    stacks = list(game.stacks(dict(options)))
    by_id = {stack.id: stack for stack in stacks}
    if len(by_id) < len(stacks):
        raise ValueError(f"two stacks have one id: {[stack.id for stack in stacks]}")
    return by_id


def _lifts(state: Position, stack: Stack) -> Iterator[Cards]:
    pile = state.piles[stack.id]
    runs = (pile[depth:] for depth in range(state.face_down[stack.id], len(pile)))
    return (cards for cards in runs if stack.keeps(cards) is None)


def _tap(state: Position, stock: Stock) -> Position:
    piles, left, redeals = dict(state.piles), list(state.piles[stock.id]), state.redeals
    face_down = dict(state.face_down)
    if left:
        for id in stock.to:
            piles[id] += tuple(left.pop() for _ in range(min(stock.draw, len(left))))
    else:
        redeals += 1
        for id in stock.to:
            left += reversed(piles[id])
            piles[id], face_down[id] = (), 0
    piles[stock.id], face_down[stock.id] = tuple(left), len(left)
    return Position(piles, face_down, state.options, redeals)
