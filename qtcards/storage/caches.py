"""Files that only spare work. One that is missing or damaged reads as empty."""

from __future__ import annotations

import marshal
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any


def load(path: Path) -> dict[Any, Any]:
    with suppress(OSError, EOFError, TypeError, ValueError, zlib.error):
        return dict(marshal.loads(zlib.decompress(path.read_bytes())))
    return {}


def save(path: Path, entries: dict[Any, Any]) -> None:
    """zlib is there for its checksum, which gives away a file that was only half written."""
    write(path, zlib.compress(marshal.dumps(entries), 0))


def write(path: Path, data: bytes) -> None:
    """It does not wait for the disk, so the data needs a checksum."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
