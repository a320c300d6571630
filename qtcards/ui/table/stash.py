"""Keeps the last table's card pixmaps on disk, which spares a resumed game from drawing 52 faces."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from PySide6.QtGui import QImage, QPixmap

from qtcards import __version__
from qtcards.api import Card, deck
from qtcards.engine.files import write_atomically
from qtcards.ui.table.sprites import Sprites

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_CARDS: tuple[Card | None, ...] = (None, *deck())


def stash(sprites: Sprites, path: Path) -> None:
    with suppress(OSError):
        if sprites.deck.is_ours and not _holds(path, _header(sprites)):
            images = [sprites.card(card).toImage().convertToFormat(_FORMAT) for card in _CARDS]
            write_atomically(path, b"".join([_header(sprites), *(image.constBits() for image in images)]))


def recall(sprites: Sprites, path: Path) -> None:
    header, size = _header(sprites), sprites.pixel_size
    length = 4 * size.width() * size.height()
    with suppress(OSError), path.open("rb") as file:
        if file.read(len(header)) == header and path.stat().st_size == len(header) + length * len(_CARDS):
            for card in _CARDS:
                image = QImage(size, _FORMAT)
                file.readinto(image.bits())
                image.setDevicePixelRatio(sprites.ratio)
                sprites.adopt(card, QPixmap.fromImage(image))


def _header(sprites: Sprites) -> bytes:
    return f"{(__version__, sprites.deck.key, sprites.size.toTuple(), sprites.ratio)!a}\n".encode()


def _holds(path: Path, header: bytes) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.read(len(header)) == header
    return False
