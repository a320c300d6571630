"""Proves that nothing can be gained any more, in a game with a stock or face-down cards."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from typing import TypeVar

from qtcards.patience.position import Position
from qtcards.patience.solver.building import Building
from qtcards.patience.solver.declaration import UndeclaredError, has_own_rules
from qtcards.patience.solver.offered import fair_offers, key_of, with_any_count
from qtcards.patience.tableau import Rules, Tableau, count, tableau_of
from qtcards.rules.cards import Seed
from qtcards.rules.text import Text, Words

T = TypeVar("T")
_MOST_COMPILED, _MOST_OFFERED = 20_000, 600


def dead_end(game: Rules, state: Position) -> Words | None:
    tableau = tableau_of(game, state)
    hides = any(state.face_down.values()) or any(game.deal(Seed(1), state.options).face_down.values())
    if game.outcome(state) or not (tableau.stocks or hides):
        return None
    # Turning a card that nobody has seen yet is a gain.
    if not state.redeals and any(state.piles[s.id] and game.allows(state, s.id) for s in tableau.stocks):
        return None
    if not _nothing_to_gain(game, state, tableau):
        return None
    if count(state, tableau.talon):
        return Text("No line turns a card, plays one from the stock or waste, or gets more cards home.")
    return Text("No line turns a card or gets more cards home.")


def _nothing_to_gain(game: Rules, state: Position, tableau: Tableau) -> bool:
    if not has_own_rules(game, state):
        with suppress(UndeclaredError):
            model = Building(game, state, short_cuts=False)
            return _is_closed(
                model.start,
                lambda node: (child for child, _ in model.children(node)),
                model.left,
                _same,
                _MOST_COMPILED,
            )

    def following(state: Position) -> Iterable[Position]:
        return () if game.outcome(state) else (game.play(state, o.move) for o in fair_offers(game, state))

    def left(state: Position) -> tuple[int, ...]:
        outcome = game.outcome(state)
        hidden = sum(down for id, down in state.face_down.items() if id not in tableau.talon)
        # Cards that have gone where nothing comes from are as good as home.
        in_play = (
            id
            for id, pile in state.piles.items()
            if id not in tableau.homes
            and pile
            and (state.face_down[id] or not tableau.stacks[id].keeps(pile[-1:]))
        )
        return (
            hidden,
            count(state, tableau.talon),
            count(state, in_play),
            not outcome or outcome.result != "won",
        )

    if game.turn(state) > 0:
        return False
    with suppress(Exception):  # The rules need the true number of redeals. A fault of theirs will show again.
        return _is_closed(with_any_count(game, state), following, left, key_of, _MOST_OFFERED)
    return _is_closed(state, following, left, key_of, _MOST_OFFERED)


def _same(node: Hashable) -> Hashable:
    return node


def _is_closed(
    start: T,
    following: Callable[[T], Iterable[T]],
    left: Callable[[T], tuple[int, ...]],
    key: Callable[[T], Hashable],
    most: int,
) -> bool:
    """Whether no position in reach has less of anything `left`. False if they are more than `most`."""
    now, found, seen = left(start), [start], {key(start)}
    for node in found:
        for child in following(node):
            if (name := key(child)) not in seen:
                if len(seen) == most or any(map(int.__lt__, left(child), now)):
                    return False
                seen.add(name)
                found.append(child)
    return True
