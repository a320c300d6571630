"""Plays our sounds from a thread of its own, so that a slow or missing device never holds up the table."""

from __future__ import annotations

import time
import wave
from collections.abc import Generator
from contextlib import suppress
from io import BytesIO
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from PySide6.QtCore import QObject, Signal

from qtcards_resources import FOLDER

_RATE, _SAMPLE_BYTES, _BUFFER_MS = 22050, 2, 30
_RUNNING_SECONDS = 3
_FIRST_RETRY_SECONDS = 5


class Speaker(QObject):
    """A new sound cuts the last one short. The device is stopped between sounds, so an idle table is idle.

    It is not closed, because miniaudio 1.71 leaves a connection to the sound server behind each time.
    """

    fell_silent = Signal()
    """A sound could not be played. It is told once, until sound has come back or `try_again` is called."""

    def __init__(self) -> None:
        super().__init__()
        self._wanted: SimpleQueue[str] = SimpleQueue()
        self._samples = BytesIO()
        self._device: Any = None
        self._failures = 0
        self._failed_at = 0.0
        Thread(target=self._serve, daemon=True).start()

    def play(self, name: str) -> None:
        self._wanted.put(name)

    def try_again(self) -> None:
        """Look for a device at the very next sound."""
        self._failures = 0

    def _serve(self) -> None:
        while True:
            name = self._wanted.get()
            # Each vain attempt prints complaints and may leave a connection, so the pauses double.
            pause = _FIRST_RETRY_SECONDS * 2 ** (self._failures - 1) if self._failures else 0
            if time.monotonic() < self._failed_at + pause:
                continue
            # A device that used to work may belong to a sound server that has since been restarted.
            if (self._device and self.play_until_quiet(name)) or self.play_until_quiet(name):
                self._failures = 0
                continue
            self._failures += 1
            self._failed_at = time.monotonic()
            if self._failures == 1:
                self.fell_silent.emit()

    def play_until_quiet(self, name: str) -> bool:
        """False if there is nothing to play it on."""
        try:
            import miniaudio  # type: ignore[import-untyped]  # Only here, since it may fail to load.
        except (ImportError, OSError):
            return False
        real = [backend for backend in miniaudio.Backend if backend.name != "NULL"]
        with suppress(miniaudio.MiniaudioError, OSError):
            self._device = self._device or miniaudio.PlaybackDevice(
                nchannels=1, sample_rate=_RATE, buffersize_msec=_BUFFER_MS, backends=real, app_name="qtcards"
            )
            self._samples, stream = _read(name), self._stream()
            next(stream)
            self._device.start(stream)
            with suppress(Empty):
                while True:
                    self._samples = _read(self._wanted.get(timeout=_RUNNING_SECONDS))
            self._device.stop()
            if self._samples.tell():
                return True
        if self._device:
            self._device.close()
        self._device = None
        return False

    def _stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            size = frames * _SAMPLE_BYTES
            frames = yield self._samples.read(size).ljust(size, b"\0")


def _read(name: str) -> BytesIO:
    with wave.open(str(FOLDER / "sounds" / f"{name}.wav")) as file:
        return BytesIO(file.readframes(file.getnframes()))
