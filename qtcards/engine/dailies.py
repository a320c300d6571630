"""Which deal belongs to a date.

Each game has deals of its own, or one game's daily deal would show another's hidden cards. A bundled patience
takes them from a list of proved wins, so they depend on neither the solver nor the machine.
"""

from __future__ import annotations

import random
from datetime import date

from qtcards.engine.guarded_game import GuardedGame
from qtcards.engine.record import LAST_DEAL
from qtcards_resources import FOLDER

LISTS = FOLDER / "dailies"
"""`GAME.txt` has a first date, and then a deal for each day. Before and after, the list repeats."""
MOST_CANDIDATES = 500
"""Only this count ends the search for a daily deal, so it is the same on a slow machine."""


def daily_key(game_id: str, day: date) -> str:
    """Never change it: everyone's daily deal follows from it."""
    return f"daily {game_id} {day.isoformat()}"


def candidate(key: str, index: int) -> int:
    """The same `key` always gives the same deals, in the same order."""
    generator = random.Random(key)
    return [1 + int(generator.random() * LAST_DEAL) for _ in range(index + 1)][-1]


def known_deal(game: GuardedGame, day: date) -> int | None:
    """None if a solver must find it: it is then the first winnable candidate, or failing that the first."""
    if not game.abilities.solves:
        return candidate(daily_key(game.info.id, day), 0)
    if not game.is_bundled:
        return None
    first_day, *deals = (LISTS / f"{game.info.id}.txt").read_text("ascii").split()
    return int(deals[(day - date.fromisoformat(first_day)).days % len(deals)])
