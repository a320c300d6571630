"""Writes the list of daily deals for each bundled patience that has none yet.

Each deal is the day's first candidate for which the solver finds a win that replays. A released list is never
written again, since its dates must keep their deals.
"""

from __future__ import annotations

import sys
from datetime import date, timedelta
from itertools import count

from qtcards.discovery.library import Library
from qtcards.engine.dailies import LISTS, candidate, daily_key
from qtcards.engine.guarded_game import GuardedGame
from qtcards.storage.user_files import UserFiles
from qtcards.thinking import solving

YEARS = range(2026, 2030)
# Hearts & Spades had daily deals before there were lists, and keeps them.
OLDEST, OLDEST_YEARS = "hearts-and-spades", range(2000, 2060)


def winnable_deal(game: GuardedGame, day: date) -> int:
    key = f"daily {day.isoformat()}" if game.id == OLDEST else daily_key(game.id, day)
    with game.calling() as rules:
        deals = ((candidate(key, tried), tried) for tried in count())
        return next(n for n, tried in deals if solving.is_wanted(rules, game.options(), n, "winnable", tried))


def write_list(game: GuardedGame) -> None:
    years = OLDEST_YEARS if game.id == OLDEST else YEARS
    first, end = date(years.start, 1, 1), date(years.stop, 1, 1)
    deals = [winnable_deal(game, first + timedelta(days)) for days in range((end - first).days)]
    (LISTS / f"{game.id}.txt").write_text("".join(f"{line}\n" for line in (first, *deals)))


def main(wanted: list[str]) -> None:
    files = UserFiles()
    library = Library(files.folders, files.settings, safe_mode=True)
    library.scan()
    for id in wanted or library.games:
        game = library.games[id]
        if game.abilities.solves and not (LISTS / f"{id}.txt").exists():
            print(id, flush=True)
            write_list(game)


if __name__ == "__main__":
    main(sys.argv[1:])
