"""A picture of the player's own, in place of the felt."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QColor, QImageReader, QPainter, QPixmap

from qtcards.api import Text
from qtcards.engine.documents import MIB
from qtcards.i18n import explained, input_error
from qtcards.storage import files

_FILE_LIMIT, _MOST_MEGAPIXELS, _LARGEST_KEPT = 32 * MIB, 50, QSize(2560, 2560)
_MOST_BYTES_A_PIXEL = 16
_VEIL = QColor(0, 0, 0, 80)


@lru_cache(maxsize=1)
def read_picture(path: str) -> QPixmap:
    """Darkened, so that the words and outlines on it can be read. Raises `InputError`."""
    with explained(Text("{file} cannot be opened. {reason}", file=Path(path).name)):
        data = QBuffer()
        data.setData(files.read_bytes(Path(path), _FILE_LIMIT))
        reader = QImageReader(data)
        reader.setAutoTransform(True)
        size = reader.size()
        if size.width() * size.height() > _MOST_MEGAPIXELS * 1e6:
            raise input_error(
                "It has more than the limit of {count} million pixels.",
                "It has more than the limit of {count} million pixels.",
                count=_MOST_MEGAPIXELS,
            )
        if size.boundedTo(_LARGEST_KEPT) != size:
            reader.setScaledSize(size.scaled(_LARGEST_KEPT, Qt.AspectRatioMode.KeepAspectRatio))
        # Qt's own limit would refuse a picture with deep colours long before ours does.
        usual_limit = QImageReader.allocationLimit()
        QImageReader.setAllocationLimit(_MOST_MEGAPIXELS * _MOST_BYTES_A_PIXEL)
        image = reader.read()
        QImageReader.setAllocationLimit(usual_limit)
        if image.isNull():
            raise input_error("It is not a picture that can be read.")
    picture = QPixmap(image.size())
    picture.fill(Qt.GlobalColor.darkGray)
    with QPainter(picture) as painter:
        painter.drawImage(0, 0, image)
        painter.fillRect(picture.rect(), _VEIL)
    return picture


def filling(path: str, size: QSize) -> QPixmap:
    """The middle of the picture, scaled to cover `size`."""
    picture = read_picture(path)
    part = picture.rect()
    part.setSize(size.scaled(picture.size(), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1)))
    part.moveCenter(picture.rect().center())
    return picture.copy(part).scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
