"""Stops a call into a game that does not come back.

While a plugin's code runs, a timer ticks. Each tick looks for the outermost method of a game on the stack,
and one call that stays there for too long is hung. So a long replay made of quick calls is never stopped.

On Windows a tick cannot wake a call that sleeps or waits, which is therefore stopped only if it computes.
"""

from __future__ import annotations

import _thread
import inspect
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, FrameType

from qtcards.api import Game

TICK_SECONDS = 0.25
_BUSY_SHARE = 0.02
_THINKING = ("advise", "solve", "grade", "review", "bot")
_IGNORED_SECONDS = 5


class Overdue(BaseException):
    """Not an `Exception`, so that a game's own `except Exception` lets it pass."""


class Stopwatch:
    """The time that this process has really had. It is told of each tick, and never reads the clock.

    However long the process was stopped or the machine asleep, that costs one tick. Code that computes is
    charged its processor time, which is less on a crowded machine. Code that waits is charged the whole tick.
    """

    def __init__(self) -> None:
        self.seconds = 0.0
        self._processor_time = time.process_time()

    def tick(self) -> None:
        used = time.process_time() - self._processor_time
        self._processor_time += used
        is_computing = used >= _BUSY_SHARE * TICK_SECONDS
        self.seconds += min(used, TICK_SECONDS) if is_computing else TICK_SECONDS


class _Limit:
    def __init__(self, rules: float, thinking: float | None, other: float | None) -> None:
        self._rules, self._thinking, self._other = rules, thinking, other
        self._call: FrameType | None = None
        self._stopwatch = Stopwatch()
        self._depth = 0
        self._is_looking = False

    @contextmanager
    def watching(self) -> Iterator[None]:
        self._depth += 1
        if self._depth == 1:
            self._stopwatch = Stopwatch()
            _run_timer(True)
        try:
            yield
        finally:
            self._depth -= 1
            if not self._depth:
                _run_timer(False)
                self._call = None

    def tick(self, _: int, frame: FrameType | None) -> None:
        if not self._depth or self._is_looking:
            return
        # Looking takes time, and ticks that came meanwhile would leave the game none of its own.
        self._is_looking = True
        try:
            call, name = _outermost_game_call(frame)
            _run_timer(True)
        finally:
            self._is_looking = False
        if call is not self._call:
            self._call, self._stopwatch = call, Stopwatch()
            return
        self._stopwatch.tick()
        most = self._seconds_for(name)
        if most and self._stopwatch.seconds >= most:
            if self._stopwatch.seconds >= most + _IGNORED_SECONDS:
                os._exit(1)  # It swallows every exception. The game is saved, and the next start names it.
            raise Overdue(f"{name + '()' if name else 'it'} did not finish within {most} seconds")

    def _seconds_for(self, method: str) -> float | None:
        if method in _THINKING:
            return self._thinking
        return self._rules if method else self._other


_limit: _Limit | None = None


@contextmanager
def limited(*, rules: float, thinking: float | None = None, other: float | None = None) -> Iterator[None]:
    """Seconds for a call of the rules, for one that may think, and for other code. For the main thread."""
    global _limit
    outer, _limit = _limit, _Limit(rules, thinking, other)
    handler = signal.signal(_SIGNAL, _limit.tick)
    try:
        yield
    finally:
        _limit = outer
        signal.signal(_SIGNAL, handler)


@contextmanager
def watching() -> Iterator[None]:
    if _limit and threading.current_thread() is threading.main_thread():
        with _limit.watching():
            yield
    else:
        yield


def _outermost_game_call(innermost: FrameType | None) -> tuple[FrameType | None, str]:
    """Its frame and the method's name."""
    # Sorted, so that a decorator's code which serves several methods gets the longest of their limits.
    names = dict(sorted(_game_methods(), key=lambda method: method[1] in _THINKING))
    calls = [frame for frame, _ in traceback.walk_stack(innermost) if frame.f_code in names]
    return (calls[-1], names[calls[-1].f_code]) if calls else (None, "")


def _game_methods() -> Iterator[tuple[CodeType, str]]:
    """The code and the name of every method of every game."""
    for base in {base for kind in _family(Game) for base in kind.__mro__}:
        for name, member in vars(base).items():
            function = member.fget if isinstance(member, property) else member
            if callable(function) and inspect.isfunction(function := inspect.unwrap(function)):
                yield function.__code__, name


def _family(kind: type[object]) -> Iterator[type[object]]:
    yield kind
    for subclass in kind.__subclasses__():
        yield from _family(subclass)


if sys.platform == "win32":
    _SIGNAL, _running = signal.SIGBREAK, threading.Event()

    def _tick_while_running() -> None:
        while _running.wait():
            time.sleep(TICK_SECONDS)
            if _running.is_set():
                _thread.interrupt_main(_SIGNAL)

    threading.Thread(target=_tick_while_running, daemon=True).start()

    def _run_timer(running: bool) -> None:
        (_running.set if running else _running.clear)()
else:
    _SIGNAL = signal.SIGALRM

    def _run_timer(running: bool) -> None:
        signal.setitimer(signal.ITIMER_REAL, TICK_SECONDS if running else 0, TICK_SECONDS)
