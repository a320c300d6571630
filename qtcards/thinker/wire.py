"""Messages on the pipe: a length, then a pickle. Both ends are our own processes."""

from __future__ import annotations

import pickle
import sys

from qtcards.thinker import THINK_FLAG

HEADER = 4
_BOOT = "import sys; sys.path[:] = sys.argv[1:]; from qtcards.thinker.worker import serve; serve()"


def worker_command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, THINK_FLAG]
    return [sys.executable, "-c", _BOOT, *sys.path]


def pack(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(HEADER, "big") + data


def length(header: bytes | bytearray) -> int:
    return int.from_bytes(header[:HEADER], "big")
