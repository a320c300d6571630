"""Icons from the desktop's theme, or else our own in the palette's text colour."""

from __future__ import annotations

from functools import cache

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap

from qtcards.storage.folders import Folders
from qtcards.ui.widgets import paint, pixel_files
from qtcards_resources import FOLDER

_THEME_NAMES = {
    "new": "document-new",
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
    "leave-fullscreen": "view-restore",
    "search": "edit-find",
    "previous": "go-previous",
    "next": "go-next",
}
_SIDE = 24
_SYMBOLIC = QRect(4, 4, 16, 16)


def draw_icon(painter: QPainter, name: str, rect: QRectF) -> None:
    paint.svg(FOLDER / "icons" / f"{name}.svg").render(painter, rect)


def icon(name: str, ink: QColor | None = None) -> QIcon:
    ink = ink or QGuiApplication.palette().color(QPalette.ColorRole.WindowText)
    return _icon(name, QIcon.themeName(), ink.rgb())


@cache
def _icon(name: str, theme: str, ink: int) -> QIcon:
    # Hicolor is no theme but every program's own icons, and searching it in vain is slow.
    themed = _THEME_NAMES.get(name) if theme not in ("", "hicolor") else None
    # A one-colour icon goes with our own and, as we tint it, with any palette.
    symbolic = themed and QIcon.hasThemeIcon(f"{themed}-symbolic")
    if themed and not symbolic and QIcon.hasThemeIcon(themed):
        return QIcon.fromTheme(themed)
    ratio = max((screen.devicePixelRatio() for screen in QGuiApplication.screens()), default=1)
    result, rect = QIcon(), QRectF(0, 0, _SIDE, _SIDE)
    if symbolic:
        with paint.painting(pixmap := paint.blank(rect.size(), ratio)) as painter:
            QIcon.fromTheme(f"{themed}-symbolic").paint(painter, _SYMBOLIC)
    else:
        pixmap = _drawn(name, _SIDE, ratio)
    for mode, alpha in ((QIcon.Mode.Normal, 225), (QIcon.Mode.Disabled, 85)):
        tinted = pixmap.copy()
        with paint.painting(tinted) as painter:
            paint.tint(painter, rect, paint.faded(QColor(ink), alpha))
        result.addPixmap(tinted, mode)
    return result


def application_icon() -> QIcon:
    return QIcon(_drawn("qtcards", 128, 1))


def _drawn(name: str, side: int, ratio: float) -> QPixmap:
    """Kept on disk, so that a resumed game can do without QtSvg, which takes 1.5 MiB."""
    file, rect = Folders.of_user().cache / "icons" / f"{name}.pixels", QRectF(0, 0, side, side)
    subject = side, ratio, (FOLDER / "icons" / f"{name}.svg").stat().st_mtime_ns
    if not (pixmap := pixel_files.load(file, subject, (rect.size() * ratio).toSize(), ratio).get(name)):
        with paint.painting(pixmap := paint.blank(rect.size(), ratio)) as painter:
            draw_icon(painter, name, rect)
        pixel_files.save(file, subject, {name: pixmap})
    return pixmap
