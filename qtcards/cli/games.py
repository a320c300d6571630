"""`list`, `deal`, `daily` and `replay`."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Iterator
from datetime import date

from qtcards.api import InputError
from qtcards.cli.context import about, chosen_game, chosen_options, complain, one_line, open_library
from qtcards.engine import dailies, importing
from qtcards.engine.guarded_game import GuardedGame
from qtcards.engine.moment import seen_from
from qtcards.engine.session import Session
from qtcards.storage.saves import read_save_text
from qtcards.thinking import solving
from qtcards.thinking.autoplay import result_of


def list_games(arguments: Namespace) -> None:
    library = open_library(arguments)
    for plugin in library.plugins:
        if plugin.error:
            complain(plugin.error.reason)
    for words in library.shared_ids().values():
        complain(words)
    kinds = {game: plugin.source.kind for plugin in library.plugins for game in plugin.games}
    rows = [{"id": id, "name": game.name, "source": kinds[game]} for id, game in library.games.items()]
    if arguments.json:
        print(json.dumps(rows))
    else:
        for row in rows:
            print(one_line("{id:20} {name:24} {source}".format_map(row)))


def deal(arguments: Namespace) -> None:
    game = chosen_game(arguments)
    session = Session.new(game, game.options(chosen_options(game, arguments)), arguments.deal)
    # Scripts rely on the piles of a game that had no board text of its own when it was released.
    is_for_a_solver = game.abilities.writes_own_boards or game.abilities.has_own_solver
    board = session.board() if arguments.board or is_for_a_solver else ""
    if arguments.board and not board:
        raise InputError(f"{game.id} has no board text")
    for line in board.splitlines() or _pile_lines(session):
        print(one_line(line))


def _pile_lines(session: Session) -> Iterator[str]:
    for pile in session.now.table.piles:
        hidden = seen_from(pile)
        yield " ".join([f"{session.game.say(pile.name)}:", *["??"] * hidden, *map(str, pile.cards[hidden:])])


def daily(arguments: Namespace) -> None:
    game, day = chosen_game(arguments), arguments.date or date.today()
    number = dailies.known_deal(game, day) or _first_winnable(game, dailies.daily_key(game.info.id, day))
    if arguments.json:
        print(json.dumps({"game": game.id, "date": day.isoformat(), "deal": number}))
    else:
        print(number)


def _first_winnable(game: GuardedGame, key: str) -> int:
    options = game.options()
    for tried in range(dailies.MOST_CANDIDATES):
        with game.calling() as rules:
            if solving.is_wanted(rules, options, dailies.candidate(key, tried), "winnable", tried):
                return dailies.candidate(key, tried)
    return dailies.candidate(key, 0)


def replay(arguments: Namespace) -> None:
    with about(arguments.file):
        text = read_save_text(arguments.file)
        session = importing.session_from_text(text, open_library(arguments).games)
    record = session.record
    with session.game.calling() as game:
        result = result_of(game, session)
    if arguments.json:
        print(json.dumps({"game": record.game, "deal": record.deal, "moves": record.at, "result": result}))
    else:
        moves = "1 move" if record.at == 1 else f"{record.at} moves"
        print(f"{record.game}, deal {record.deal or 'from a board'}, {moves}, {result}")
