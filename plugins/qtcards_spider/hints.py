"""Hints: head for the tidiest board nearby on which a card turns up, a suit leaves or a row is dealt.

None of these can be undone. Each is judged by its own board and by its distance alone, so a move towards
the best one only makes that one better, and hints never go round.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from qtcards.api import ANY_SUIT, IN_SUIT, KING, UNKNOWN, Advice, Ask, Card, Cards, Position, Text, Words
from qtcards_spider.rules import COLUMNS, STOCK, must_fill

Board: TypeAlias = tuple[Cards, ...]

_MOST_BOARDS = 3000
# What stands between a board and a win, in points.
_OUT_OF_SUIT, _OUT_OF_RANK, _COLUMN_IN_USE = 50, 70, 60
# A card is best turned up at once, while the moves that it may allow are still open.
_NEWS, _DELAY = 200, 30


class Step(NamedTuple):
    cards: Cards
    source: int
    target: int


def advise(ask: Ask) -> Advice:
    state: Position = ask.view
    if finished := next((move for move in ask.moves if ">f" in move), None):
        return Advice(finished, Text("the suit is complete"))
    board = tuple(state.piles[id] for id in COLUMNS)
    plan = _best_plan(board, can_deal=bool(state.piles[STOCK]))
    if plan:
        return _advice(ask, plan[0], _reason(board, plan))
    if STOCK in ask.moves:
        return Advice(STOCK, Text("nothing on the table helps"))
    if state.piles[STOCK]:
        steps = [step for step in _steps(board) if not board[step.target]]
    else:
        steps = [step for step in _steps(board) if _digs(board, step)]
    if step := min(steps, key=lambda step: _cost(_after(board, step)), default=None):
        filling = Text("fills the column, so that you can deal")
        return _advice(ask, step, filling if state.piles[STOCK] else _reason(board, (step,)))
    return Advice(None)


def _digs(board: Board, step: Step) -> bool:
    """Whether the cards leave one that they could not go back to."""
    under = board[step.source][: -len(step.cards)]
    return bool(under) and not ANY_SUIT.fits(step.cards[0], under[-1])


def _advice(ask: Ask, step: Step, reason: Words) -> Advice:
    # A variant may forbid a move that the search takes for granted.
    move = f"{step.cards[0]}>{COLUMNS[step.target]}"
    return Advice(move, reason) if move in ask.moves else Advice(None)


def _best_plan(start: Board, *, can_deal: bool) -> tuple[Step, ...]:
    """Looks as many moves ahead as can be searched in full. No steps at all means: stay as you are."""

    def may_stop(board: Board) -> bool:
        return not (can_deal and must_fill([len(column) for column in board]))

    layer: dict[Board, tuple[Step, ...]] = {start: ()}
    ends = [(_cost(start), layer[start])] if may_stop(start) else []
    seen, work = {start}, 0
    while layer and work <= _MOST_BOARDS:
        found, following = [], {}
        for board, path in layer.items():
            for step in _steps(board):
                work += 1
                after = _after(board, step)
                if after not in seen:
                    seen.add(after)
                    plan, lasting = (*path, step), _lasts(after, step)
                    if lasting or may_stop(after):
                        effort = _DELAY * len(plan) - _NEWS if lasting else len(plan)
                        found.append((_cost(after) + effort, plan))
                    if not lasting:
                        following[after] = plan
            if work > _MOST_BOARDS:
                break
        else:
            ends += found
        layer = following
    return min(ends, key=lambda end: end[0])[1] if ends else ()


def _steps(board: Board) -> Iterator[Step]:
    by_rank: dict[int, list[int]] = {}
    for n, column in enumerate(board):
        if column:
            by_rank.setdefault(column[-1].rank, []).append(n)
    # One empty column is as good as another.
    empty = [board.index(())] if () in board else []
    for source, column in enumerate(board):
        for size in range(1, _run(column) + 1):
            cards = column[-size:]
            for target in by_rank.get(cards[0].rank + 1, []) + (empty if size < len(column) else []):
                if target != source:
                    yield Step(cards, source, target)


def _after(board: Board, step: Step) -> Board:
    columns = list(board)
    columns[step.source] = board[step.source][: -len(step.cards)]
    columns[step.target] += step.cards
    return tuple(columns)


def _lasts(after: Board, step: Step) -> bool:
    return after[step.source][-1:] == (UNKNOWN,) or _run(after[step.target]) == KING


@lru_cache(maxsize=8192)
def _run(column: Cards) -> int:
    size = min(1, len(column))
    while size < len(column) and IN_SUIT.fits(column[-size], column[-size - 1]):
        size += 1
    return size


def _cost(board: Board) -> int:
    return sum(map(_disorder, board))


@lru_cache(maxsize=8192)
def _disorder(column: Cards) -> int:
    if _run(column) == KING:
        column = column[:-KING]
    if not column:
        return 0
    # A hidden card fits under nothing.
    seams = (_seam(card, onto) for onto, card in pairwise(column) if card != UNKNOWN)
    return _COLUMN_IN_USE + sum(seams)


def _seam(card: Card, onto: Card) -> int:
    if IN_SUIT.fits(card, onto):
        return 0
    return _OUT_OF_SUIT if ANY_SUIT.fits(card, onto) else _OUT_OF_RANK


def _reason(board: Board, plan: tuple[Step, ...]) -> Words:
    cards, source, target = step = plan[0]
    after = _after(board, step)
    if _run(after[target]) == KING:
        return Text("completes the suit")
    if not after[source]:
        return Text("empties a column")
    if after[source][-1] == UNKNOWN:
        return Text("turns up a hidden card")
    if _run(after[target]) > _run(board[source]):
        return Text("makes a longer run in suit")
    if later := next((step.cards[0] for step in plan if step.cards[0] != cards[0]), None):
        return Text("prepares to move {card}", card=later)
    if not board[target]:
        return Text("puts the empty column to use")
    return Text("uncovers {card}", card=after[source][-1])
