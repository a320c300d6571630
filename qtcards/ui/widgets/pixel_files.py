"""Named pixmaps of one size in a cache file. They are raw, because an image format would slow the start.

A line says what they are of, a second has their checksum and names, and then come the pixels.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPixmap

from qtcards import __version__
from qtcards.engine.documents import KIB
from qtcards.storage import caches

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


def save(path: Path, subject: object, pixmaps: Mapping[str, QPixmap]) -> None:
    images = [pixmap.toImage().convertToFormat(_FORMAT) for pixmap in pixmaps.values()]
    index = " ".join([_checksum(pixmaps, images), *pixmaps]).encode() + b"\n"
    caches.write(path, b"".join([_line(subject), index, *(image.constBits() for image in images)]))


def load(path: Path, subject: object, size: QSize, ratio: float) -> dict[str, QPixmap]:
    """Nothing, unless the file is of this subject and sound."""
    with suppress(OSError, ValueError), path.open("rb") as file:
        checksum, *names = _index(file, subject)
        images = [QImage(size, _FORMAT) for _ in names]
        for image in images:
            if file.readinto(image.bits()) < image.sizeInBytes():
                return {}  # The checksum may not tell: a new image can have the memory of the same picture.
            image.setDevicePixelRatio(ratio)
        if checksum == _checksum(names, images):
            return dict(zip(names, map(QPixmap.fromImage, images), strict=True))
    return {}


def _index(file: BinaryIO, subject: object) -> list[str]:
    wanted = _line(subject)
    return file.readline(KIB).decode().split() if file.read(len(wanted)) == wanted else []


def _line(subject: object) -> bytes:
    return f"{(__version__, subject)!a}\n".encode()


def _checksum(names: Iterable[str], images: Iterable[QImage]) -> str:
    total = zlib.crc32(" ".join(names).encode())
    for image in images:
        total = zlib.crc32(image.constBits(), total)
    return str(total)
