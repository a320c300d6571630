"""`stats`: the figures for each game and level, or as JSON every game played."""

from __future__ import annotations

import json
import time
from argparse import Namespace
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial

from qtcards.cli.context import complain, find_game, one_line, open_library
from qtcards.engine.guarded_game import GuardedGame
from qtcards.flow.recount import SAVES_AT_A_TIME
from qtcards.storage.folders import Folders
from qtcards.storage.history import History
from qtcards.storage.problems import FileProblems
from qtcards.storage.results import Results, Selection, owner_of
from qtcards.storage.statistics import Summary, level_of, summaries
from qtcards.thinking import solving

_KEYS = ("game", "level", "result", "assisted", "seconds", "moves", "deal", "score")
_RECOUNT_SECONDS = 3


def stats(arguments: Namespace) -> None:
    library, history = open_library(arguments), History(Folders.of_user(), FileProblems(complain))
    games = {owner_of(game): game for game in library.games.values()}
    owners = history.read(Results.owners)
    if wanted := arguments.game:
        # A game whose plugin is missing keeps its results, under its id.
        missing = [] if library.find(wanted) else [one for one in owners if one.partition(" ")[0] == wanted]
        owners = missing or [owner_of(find_game(library, wanted))]
    _recount(history, [games[owner] for owner in owners if owner in games])
    history.read(partial(_print_games if arguments.json else _print_rows, owners, games))


def _recount(history: History, games: Iterable[GuardedGame]) -> None:
    """What `flow.recount` does for the window."""
    deadline = time.process_time() + _RECOUNT_SECONDS
    for game in games:
        while saves := history.unchecked(game, SAVES_AT_A_TIME):
            with game.calling() as rules:
                checked = solving.replayed(rules, saves)
            if not history.correct(checked) or time.process_time() > deadline:
                complain("some old games that count as given up are still to be checked, in the next run")
                return


def _print_games(owners: list[str], games: Mapping[str, GuardedGame], results: Results) -> None:
    level = cache(level_of)
    for entry in results.counted(Selection(owners)):
        values = {key: getattr(entry, key) for key in _KEYS}
        if game := games.get(entry.owner):
            values |= {"game": game.id, "level": level(entry.way, game)}
        print(json.dumps(values))


def _print_rows(owners: list[str], games: Mapping[str, GuardedGame], results: Results) -> None:
    lines = []
    for owner in owners:
        if game := games.get(owner):
            lines += [f"{game.name}, {_words(row)}" for row in summaries(results, game)]
        else:
            played = results.tally(Selection([owner])).played
            lines.append(f"{owner.partition(' ')[0]}: {played} played; its plugin is missing")
    print(*map(one_line, lines or ["No game has been counted yet."]), sep="\n")


def _words(row: Summary) -> str:
    name = f"{row.name}, assisted" if row.assisted else row.name
    return f"{name}: {', '.join(_figures(row))}"


def _figures(row: Summary) -> Iterator[str]:
    tally = row.tally
    yield f"won {tally.won} of {tally.played}, streak {row.streaks.current}, longest {row.streaks.longest}"
    if tally.mean_score is not None:
        yield f"mean score {tally.mean_score:.1f}"
    if row.best_score is not None:
        yield f"best score {row.best_score}"
    if row.balance is not None:
        yield f"balance {row.balance}"
    if tally.mean_place:
        yield f"average place {tally.mean_place:.1f}"
    if tally.bids:
        yield f"bids made {tally.bids_made} of {tally.bids}"
