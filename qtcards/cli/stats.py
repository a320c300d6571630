"""`stats`: the figures for each game and level, or as JSON every game played."""

from __future__ import annotations

import json
import time
from argparse import Namespace
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial
from itertools import chain, count, takewhile

from qtcards.cli.context import complain, find_game, one_line, open_library
from qtcards.engine.guarded_game import GuardedGame
from qtcards.flow.recount import SAVES_AT_A_TIME
from qtcards.storage.folders import Folders
from qtcards.storage.history import History
from qtcards.storage.problems import FileProblems
from qtcards.storage.results import Results, Selection, owner_of
from qtcards.storage.statistics import Summary, level_of, summaries_with_total
from qtcards.thinking import solving

_KEYS = ("game", "level", "result", "assisted", "seconds", "moves", "deal", "score")
_RECOUNT_SECONDS = 3
_PAGE = 4000


def stats(arguments: Namespace) -> None:
    library, history = open_library(arguments), History(Folders.of_user(), FileProblems(complain))
    games = {owner_of(game): game for game in library.games.values()}
    owners = history.read(Results.owners)
    if wanted := arguments.game:
        # A game whose plugin is missing keeps its results, under its id.
        missing = [] if library.find(wanted) else [one for one in owners if one.partition(" ")[0] == wanted]
        owners = missing or [owner_of(find_game(library, wanted))]
    _recount(history, [games[owner] for owner in owners if owner in games])
    if arguments.json:
        _print_games(owners, games, history)
    else:
        rows = history.read(partial(_rows, owners, games))
        print(*map(one_line, rows or ["No game has been counted yet."]), sep="\n")


def _recount(history: History, games: Iterable[GuardedGame]) -> None:
    """What `flow.recount` does for the window."""
    deadline = time.process_time() + _RECOUNT_SECONDS
    for game in games:
        while saves := history.unchecked(game, SAVES_AT_A_TIME):
            with game.calling() as rules:
                checked = solving.replayed(rules, saves)
            if time.process_time() > deadline or not history.correct(checked):
                complain("some old games are still to be checked, in the next run")
                return


def _print_games(owners: list[str], games: Mapping[str, GuardedGame], history: History) -> None:
    """A page at a time, so that the file is not locked while a pager waits."""
    level, selection = cache(level_of), Selection(owners)
    pages = (
        history.read(partial(Results.counted, selection=selection, skip=skip, most=_PAGE))
        for skip in count(0, _PAGE)
    )
    for entry in chain.from_iterable(takewhile(bool, pages)):
        values = {key: getattr(entry, key) for key in _KEYS}
        if game := games.get(entry.owner):
            values |= {"game": game.id, "level": level(entry.way, game)}
        print(json.dumps(values))


def _rows(owners: list[str], games: Mapping[str, GuardedGame], results: Results) -> list[str]:
    lines = []
    for owner in owners:
        if game := games.get(owner):
            lines += [f"{game.name}, {_words(row)}" for row in summaries_with_total(results, game)]
        else:
            played = results.tally(Selection([owner])).played
            lines.append(f"{owner.partition(' ')[0]}: {played} played; its plugin is missing")
    return lines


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
    for key, number in row.counters.items():
        yield f"{key} {number}"
