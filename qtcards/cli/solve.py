"""`solve`: verdicts and winning lines, for numbered deals or a board."""

from __future__ import annotations

import json
import sys
import time
from argparse import Namespace
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from queue import SimpleQueue

from qtcards.api import InputError, Options, Solution
from qtcards.cli.context import about, chosen_options, find_game, open_library
from qtcards.discovery.library import Library
from qtcards.engine import documents
from qtcards.engine.guarded_game import GuardedGame
from qtcards.engine.importing import BOARD_LIMIT, session_from_board, session_from_text
from qtcards.storage import files
from qtcards.thinking import solving
from qtcards.thinking.process import Reply, ThinkingProcess, answer_in, request_for

_BATCH, _AHEAD = 50, 20
_BAR_WIDTH = 30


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
    batches = (deals[start : start + size] for start in range(0, len(deals), size))
    several = arguments.jobs > 1
    answers = (
        _in_parallel(library, game, options, batches, arguments.jobs)
        if several
        else _here(game, options, batches)
    )
    progress = _Progress(len(deals))
    with closing(answers):
        for number, solution in zip(deals, answers, strict=True):
            progress.print(_line(number, solution, arguments.json))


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


def _here(game: GuardedGame, options: Options, batches: Iterator[range]) -> Generator[Solution]:
    for batch in batches:
        with game.calling() as rules:
            solutions = solving.solve_deals(rules, options, batch)
        yield from solutions


def _in_parallel(
    library: Library, game: GuardedGame, options: Options, batches: Iterator[range], count: int
) -> Generator[Solution]:
    idle: SimpleQueue[ThinkingProcess] = SimpleQueue()

    def call(request: bytes) -> Reply:
        process = idle.get()
        reply = process.call(request)
        idle.put(process)
        return reply

    with ThreadPoolExecutor(count) as threads, ExitStack() as stopping:
        for _ in range(count):
            idle.put(process := ThinkingProcess())
            stopping.callback(process.stop)
        # A few batches ahead only: the range may be two billion deals long.
        ahead: deque[Future[Reply]] = deque()
        for batch in batches:
            request = request_for(library, game, solving.solve_deals, options, batch)
            ahead.append(threads.submit(call, request))
            if len(ahead) > _AHEAD * count:
                yield from answer_in(ahead.popleft().result(), game)
        for future in ahead:
            yield from answer_in(future.result(), game)


class _Progress:
    """A bar on standard error, under the printed lines, if that is a terminal."""

    def __init__(self, total: int) -> None:
        self._total, self._done, self._drawn_at = total, 0, 0.0
        self._wanted = total > 1 and sys.stderr.isatty()

    def print(self, line: str) -> None:
        self._done += 1
        last = self._done == self._total
        redraw = self._wanted and (last or sys.stdout.isatty() or time.monotonic() > self._drawn_at + 0.1)
        if redraw:
            print("\r".ljust(_BAR_WIDTH + 30), end="\r", file=sys.stderr, flush=True)
        print(line)
        if redraw and not last:
            bar = "#" * (_BAR_WIDTH * self._done // self._total)
            print(f"[{bar:{_BAR_WIDTH}}] {self._done}/{self._total}", end="", file=sys.stderr, flush=True)
            self._drawn_at = time.monotonic()
