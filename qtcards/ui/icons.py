"""Icons from the desktop's theme, or else our own in the palette's text colour."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPalette
from PySide6.QtSvg import QSvgRenderer

from qtcards.ui.table import paint
from qtcards_resources import FOLDER

_THEME_NAMES = {
    "new": "document-new",
    "restart": "view-refresh",
    "undo": "edit-undo",
    "redo": "edit-redo",
    "hint": "games-hint",
    "open": "document-open",
    "save": "document-save-as",
    "rules": "help-contents",
    "settings": "configure",
    "games": "go-home",
    "play": "media-playback-start",
    "rewind": "media-seek-backward",
    "copy": "edit-copy",
    "paste": "edit-paste",
    "fullscreen": "view-fullscreen",
    "search": "edit-find",
    "previous": "go-previous",
    "next": "go-next",
}
_SIDE = 24


def draw_icon(painter: QPainter, name: str, rect: QRectF) -> None:
    QSvgRenderer(str(FOLDER / "icons" / f"{name}.svg")).render(painter, rect)


def icon(name: str) -> QIcon:
    if name in _THEME_NAMES and QIcon.hasThemeIcon(_THEME_NAMES[name]):
        return QIcon.fromTheme(_THEME_NAMES[name])
    ratio = max((screen.devicePixelRatio() for screen in QGuiApplication.screens()), default=1)
    ours, rect, palette = QIcon(), QRectF(0, 0, _SIDE, _SIDE), QGuiApplication.palette()
    pixmap = paint.blank(QSizeF(_SIDE, _SIDE), ratio)
    with paint.painting(pixmap) as painter:
        draw_icon(painter, name, rect)
        paint.tint(painter, rect, palette.color(QPalette.ColorRole.WindowText))
    ours.addPixmap(pixmap)
    faint = pixmap.copy()
    with paint.painting(faint) as painter:
        paint.tint(painter, rect, paint.faded(palette.color(QPalette.ColorRole.WindowText), 85))
    ours.addPixmap(faint, QIcon.Mode.Disabled)
    return ours


def application_icon() -> QIcon:
    pixmap = paint.blank(QSizeF(128, 128), 1)
    with paint.painting(pixmap) as painter:
        draw_icon(painter, "qtcards", QRectF(pixmap.rect()))
    return QIcon(pixmap)
