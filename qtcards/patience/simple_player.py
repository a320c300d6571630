"""A player who looks no move ahead and at no hidden card. How often it wins a deal is that deal's grade.

It makes the move that looks best, and chance decides between those that look about as good. It never moves
a run off a card that it fits on, but to a better place, so every game comes to an end.
"""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from qtcards.patience.position import Position
from qtcards.patience.rules import Rules, tableau_of
from qtcards.patience.stacks import Cell, Column, Reserve, Stack
from qtcards.patience.tableau import overrides
from qtcards.rules.cards import Card, Cards

_HOME, _TURNS_A_CARD, _JOINS_A_RUN = 2, 2, 2
"""What a move looks worth. Chance adds up to `_WHIM`."""
_WHIM = 2.5
_OUT_OF_SIGHT = 9
"""How deep a column's next card for a foundation is taken to lie, if none is in view."""


def wins(game: Rules, state: Position, chance: Random) -> bool:
    player, redeals_at_last_move = _Player(game, state, chance), state.redeals
    while not (outcome := game.outcome(state)):
        if moves := player.move(state) or player.digging(state):
            redeals_at_last_move = state.redeals
        elif state.redeals < redeals_at_last_move + 2:
            moves = player.tap(state)
        if not moves:
            return False
        for move in moves:
            if not game.allows(state, move):
                return False
            state = game.play(state, move)
    return outcome.result == "won"


class _Player:
    def __init__(self, game: Rules, state: Position, chance: Random) -> None:
        self._game, self._tableau, self._chance = game, tableau_of(game, state), chance
        tableau = self._tableau
        self._homes = [stack for stack in tableau.stacks.values() if stack.id in tableau.homes]
        self._sources = [stack for stack in tableau.stacks.values() if stack.id not in tableau.homes]
        self._stacks_know_best = not (tableau.pairs or overrides(game, "refusal"))

    def move(self, state: Position) -> list[str]:
        """The best that sends a card home, or puts it in a better place than it has."""
        moves = [
            (worth + _WHIM * self._chance.random(), f"{cards[0]}>{target.notation}")
            for cards, source, target, worth in self._candidates(state)
            if self._takes(state, cards, source, target)
        ]
        return [max(moves)[1]] if moves else []

    def tap(self, state: Position) -> list[str]:
        return [stock.id for stock in self._tableau.stocks if self._game.allows(state, stock.id)][:1]

    def digging(self, state: Position) -> list[str]:
        """Put a column's top run in a gap or in the cells, where a wanted card lies shallowest."""
        gaps = [column for column in self._tableau.columns if not state.piles[column.id]]
        cells = [cell for cell in self._tableau.cells if not state.piles[cell.id]]
        choices = []
        for column in self._tableau.columns if gaps or cells else ():
            for run in self._misplaced(state, column):
                if len(run) == len(state.piles[column.id]):
                    continue
                depth = self._wanted_depth(state, column) + _WHIM * self._chance.random()
                if gaps and self._takes(state, run, column, gaps[0]):
                    choices.append((depth, [f"{run[0]}>{gaps[0].id}"]))
                elif len(run) <= len(cells):
                    parked = zip(reversed(run), cells, strict=False)
                    choices.append((depth + len(run), [f"{card}>{cell.id}" for card, cell in parked]))
        return min(choices)[1] if choices else []

    def _candidates(self, state: Position) -> Iterator[tuple[Cards, Stack, Stack, int]]:
        tableau, piles = self._tableau, state.piles
        lifts = [(cards, source) for source in self._sources for cards in tableau.lifts(state, source)]
        partners = [source for _, source in lifts if tableau.pairs_with(source)]
        for cards, source in lifts:
            under = piles[source.id][: -len(cards)]
            turns = isinstance(source, Reserve) or 0 < len(under) == state.face_down[source.id]
            worth = _TURNS_A_CARD if turns else 0
            for home in (*self._homes, *partners):
                yield cards, source, home, worth + _HOME
            order = self._order(source, cards[0], under[state.face_down[source.id] :])
            for column in tableau.columns if order < 2 else ():
                if held := piles[column.id]:
                    if (better := self._order(column, cards[0], held)) > order:
                        yield cards, source, column, worth + _JOINS_A_RUN * (better - 1)
                elif not isinstance(source, Column | Cell) or (
                    column.kings_only and (under or isinstance(source, Cell))
                ):
                    yield cards, source, column, worth

    def _order(self, stack: Stack, card: Card, under: Cards) -> int:
        """0 if the card does not fit on those in view under it, 1 if it does, and 2 if they form a run."""
        if not (under and isinstance(stack, Column) and stack.build.fits(card, under[-1])):
            return 0
        return 2 if not stack.run or stack.run.fits(card, under[-1]) else 1

    def _misplaced(self, state: Position, column: Column) -> Iterator[Cards]:
        seen = state.piles[column.id][state.face_down[column.id] :]
        lifts = self._tableau.lifts(state, column)
        return (cards for cards in lifts if not self._order(column, cards[0], seen[: -len(cards)]))

    def _wanted_depth(self, state: Position, column: Column) -> int:
        seen = state.piles[column.id][state.face_down[column.id] :]
        for depth, card in enumerate(reversed(seen)):
            if any(home.refuses(state.piles[home.id], (card,)) is None for home in self._homes):
                return depth
        return _OUT_OF_SIGHT

    def _takes(self, state: Position, cards: Cards, source: Stack, target: Stack) -> bool:
        """The target's own answer is asked first where it can be trusted, since that is much quicker."""
        if source is target or (self._stacks_know_best and target.refuses(state.piles[target.id], cards)):
            return False
        return self._game.refusal(state, cards, source, target) is None
