"""Runs a job over many deals, here or in several thinking processes, and shows how far it has got."""

from __future__ import annotations

import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from queue import SimpleQueue
from typing import Any, TypeAlias

from qtcards.discovery.library import Library
from qtcards.engine.guarded_game import GuardedGame
from qtcards.thinking.process import Reply, ThinkingProcess, answer_in, request_for

Job: TypeAlias = Callable[..., list[Any]]
"""It takes the game, its own arguments and a range of deals, and has an answer for each deal."""
_AHEAD, _BAR_WIDTH = 20, 30


def print_for_each_deal(
    library: Library,
    game: GuardedGame,
    deals: range,
    job: Job,
    *arguments: object,
    line_for: Callable[[int, Any], str],
    processes: int,
    batch_size: int = 1,
) -> None:
    """In the order of the deals, however many processes there are."""
    batches = (deals[start : start + batch_size] for start in range(0, len(deals), batch_size))
    if processes > 1:
        answers = _in_parallel(library, game, batches, processes, job, *arguments)
    else:
        answers = _here(game, batches, job, *arguments)
    progress = _Progress(len(deals))
    with closing(answers):
        for deal, answer in zip(deals, answers, strict=True):
            progress.print(line_for(deal, answer))


def _here(game: GuardedGame, batches: Iterator[range], job: Job, *arguments: object) -> Generator[Any]:
    for batch in batches:
        with game.calling() as rules:
            answers = job(rules, *arguments, batch)
        yield from answers


def _in_parallel(
    library: Library, game: GuardedGame, batches: Iterator[range], count: int, job: Job, *arguments: object
) -> Generator[Any]:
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
            request = request_for(library, game, job, *arguments, batch)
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
