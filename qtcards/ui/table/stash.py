"""Keeps the last table's sprites on disk, which spares a resumed game from reading and drawing the deck.

The file is a line that says what the sprites are of, a line of their names, and then their raw pixels.
"""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from PySide6.QtGui import QImage, QPixmap

from qtcards import __version__
from qtcards.engine.files import KIB, write_atomically
from qtcards.ui.table.sprites import Sprites

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


def stash(sprites: Sprites, path: Path) -> None:
    with suppress(OSError), path.open("rb") as file:
        if sprites.drawn.keys() <= set(_names(file, sprites)):
            return
    if sprites.deck.is_ours:
        head = _subject(sprites) + " ".join(sprites.drawn).encode() + b"\n"
        images = [pixmap.toImage().convertToFormat(_FORMAT) for pixmap in sprites.drawn.values()]
        with suppress(OSError):
            write_atomically(path, b"".join([head, *(image.constBits() for image in images)]))


def recall(sprites: Sprites, path: Path) -> None:
    with suppress(OSError), path.open("rb") as file:
        for name in _names(file, sprites):
            image = QImage(sprites.pixel_size, _FORMAT)
            file.readinto(image.bits())
            image.setDevicePixelRatio(sprites.ratio)
            sprites.drawn[name] = QPixmap.fromImage(image)


def _subject(sprites: Sprites) -> bytes:
    return f"{(__version__, sprites.deck.key, sprites.size.toTuple(), sprites.ratio)!a}\n".encode()


def _names(file: BinaryIO, sprites: Sprites) -> list[str]:
    """None unless the file is whole, and is of these sprites."""
    if file.readline(KIB) != _subject(sprites):
        return []
    names, size = file.readline(KIB).decode(errors="replace").split(), sprites.pixel_size
    pixels = Path(file.name).stat().st_size - file.tell()
    return names if pixels == len(names) * 4 * size.width() * size.height() else []
