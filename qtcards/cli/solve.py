"""`solve`: verdicts and winning lines, for numbered deals or a board."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from qtcards.api import InputError, Options, Solution
from qtcards.cli.batches import print_for_each_deal
from qtcards.cli.context import about, chosen_options, find_game, open_library
from qtcards.discovery.library import Library
from qtcards.engine import documents
from qtcards.engine.guarded_game import GuardedGame
from qtcards.engine.importing import BOARD_LIMIT, session_from_board, session_from_text
from qtcards.storage import files
from qtcards.thinking import solving

_BATCH = 50


def solve(arguments: Namespace) -> None:
    if bool(arguments.file) == bool(arguments.deal):
        raise InputError("solve needs either --deal or a FILE")
    library = open_library(arguments, until=arguments.game)
    game = find_game(library, arguments.game)
    if not game.abilities.solves:
        raise InputError(f"{game.id} has no solver")
    options = game.options(chosen_options(game, arguments))
    if arguments.file:
        print(_line(None, _solve_board(library, game, options, arguments.file), arguments.json))
        return
    deals: range = arguments.deal
    # The general solver may take seconds over one deal.
    size = _BATCH if game.abilities.has_own_solver else 1
    line_for = partial(_line, as_json=arguments.json)
    print_for_each_deal(
        library,
        game,
        deals,
        solving.solve_deals,
        options,
        line_for=line_for,
        processes=arguments.jobs,
        batch_size=size,
    )


def _line(deal: int | None, solution: Solution, as_json: bool) -> str:
    if as_json:
        return json.dumps({"deal": deal, "verdict": solution.verdict, "moves": solution.moves})
    return " ".join([f"deal {deal}:" if deal else "board:", solution.verdict, *solution.moves])


def _solve_board(library: Library, game: GuardedGame, options: Options, name: str) -> Solution:
    with about("standard input" if name == "-" else name):
        if name == "-":
            data = sys.stdin.buffer.read(BOARD_LIMIT + 1)
        elif Path(name).is_fifo():
            with Path(name).open("rb") as pipe:
                data = pipe.read(BOARD_LIMIT + 1)
        else:
            data = files.read_bytes(Path(name), BOARD_LIMIT)
        if len(data) > BOARD_LIMIT:
            raise documents.too_large(BOARD_LIMIT)
        try:
            session = session_from_board(files.decode(data), game, options)
        except InputError as refusal:
            library.scan()
            try:
                session = session_from_text(files.decode(data), library.games)
            except InputError:
                raise refusal from None
        if session.game is not game:
            raise InputError(f"it is a game of {session.game.name} ({session.game.id}), not of {game.name}")
    with game.calling() as rules:
        return solving.solve(rules, session.now.state)
