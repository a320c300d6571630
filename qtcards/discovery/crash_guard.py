"""Notices a plugin that hung or killed the app while it was loading, or in a call to one of its games."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread, current_thread, main_thread
from typing import BinaryIO

from qtcards.engine import time_limit
from qtcards.storage.locks import Lock

HUNG_AFTER_SECONDS = 5


@contextmanager
def loading(folder: Path, plugin: str) -> Iterator[None]:
    """Leave a note that stays behind unless the block ends."""
    # A name of its own and this order, or another copy could take a finished load for a dead one.
    note = folder / f"{os.urandom(8).hex()}.loading"
    lock = Lock(note.with_suffix(".alive"))
    lock.acquire()
    with suppress(OSError):
        note.write_bytes(os.fsencode(plugin))

    finished = Event()
    timer = Thread(target=_mark_when_hung, args=(note, finished), daemon=True)
    timer.start()

    def finish() -> None:
        finished.set()
        timer.join()
        with suppress(OSError):
            note.unlink()
        lock.release()
        _discard(note)

    def interrupted(number: int, _: object) -> None:
        if timer.is_alive():  # Or else it is being stopped because it hangs.
            finish()
        signal.signal(number, handlers[number])
        signal.raise_signal(number)

    stoppers = (signal.SIGINT, signal.SIGTERM) if current_thread() is main_thread() else ()
    handlers = {int(number): signal.signal(number, interrupted) for number in stoppers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    finish()


def _mark_when_hung(note: Path, finished: Event) -> None:
    """Only this process knows how much time it has had. To any other, a stop would look like a hang."""
    if sys.platform != "win32":  # A signal that came to this thread would not wake the one that loads.
        signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM))
    stopwatch = time_limit.Stopwatch()
    while stopwatch.seconds < HUNG_AFTER_SECONDS:
        if finished.wait(time_limit.TICK_SECONDS):
            return
        stopwatch.tick()
    with suppress(OSError):
        note.with_suffix(".hung").touch()


class CallNote:
    """A file that names a plugin for just as long as a call into its game lasts."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / f"{os.urandom(8).hex()}.calling"
        self._lock = Lock(self._path.with_suffix(".alive"))
        self._file: BinaryIO | None = None
        self._depth = 0

    @contextmanager
    def naming(self, plugin: str) -> Iterator[None]:
        self._depth += 1
        self._write(plugin)
        try:
            yield
        finally:
            self._depth -= 1
            self._write(plugin if self._depth else "")

    def _write(self, plugin: str) -> None:
        with suppress(OSError):
            if not self._file:
                self._lock.acquire()
                self._file = self._path.open("wb", buffering=0)
            self._file.seek(0)
            self._file.write(os.fsencode(plugin) + b"\0")


def died_in_a_call(folder: Path) -> list[str]:
    """The plugins that a process was calling when it ended."""
    return _collect_abandoned(folder, "*.calling")


def stalled(folder: Path) -> list[str]:
    """The plugins that a process was loading when it ended, or has been loading for too long."""
    return _collect_abandoned(folder, "*.loading")


def _collect_abandoned(folder: Path, pattern: str) -> list[str]:
    """Removes the notes of processes that have hung or ended, and returns the plugins that they name."""
    names = []
    for note in list(folder.glob(pattern)) if os.access(folder, os.R_OK | os.X_OK) else []:
        with suppress(OSError):
            if note.with_suffix(".hung").exists() or not Lock(note.with_suffix(".alive")).is_held_elsewhere():
                names.append(os.fsdecode(note.read_bytes().partition(b"\0")[0]))
                _discard(note)
    return list(filter(None, names))


def _discard(note: Path) -> None:
    with suppress(OSError):
        note.unlink(missing_ok=True)
        note.with_suffix(".hung").unlink(missing_ok=True)
        note.with_suffix(".alive").unlink()
