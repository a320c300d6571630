"""A table as a PNG file, with no window."""

from __future__ import annotations

from PySide6.QtCore import QBuffer, QSizeF

from qtcards.engine.session import Session
from qtcards.ui.app import application
from qtcards.ui.table.picture import table_picture
from qtcards.ui.table.sprites import default_deck


def screenshot(session: Session, width: int, height: int) -> bytes:
    application(offscreen=True)
    picture = table_picture(session.game, session.now, QSizeF(width, height), 1, default_deck(), "green")
    png = QBuffer()
    picture.save(png, "PNG")
    return bytes(png.data().data())
