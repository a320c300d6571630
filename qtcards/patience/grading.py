"""A deal's grade says how often the simple player wins it."""

from __future__ import annotations

from random import Random

from qtcards.patience import simple_player
from qtcards.patience.position import Position
from qtcards.patience.rules import Rules
from qtcards.rules.thinking import Grade

TRIES = 8
WINS: dict[Grade, range] = {"easy": range(4, TRIES + 1), "medium": range(1, 4), "hard": range(1)}


def plays_as(game: Rules, state: Position, grade: Grade) -> bool:
    """It stops as soon as the answer is sure. A lost deal plays as a hard one."""
    wanted, chance, wins = WINS[grade], Random(0), 0
    for tries_left in reversed(range(TRIES)):
        wins += simple_player.wins(game, state, chance)
        still_possible = [count in wanted for count in range(wins, wins + tries_left + 1)]
        if all(still_possible) or not any(still_possible):
            break
    return wins in wanted
