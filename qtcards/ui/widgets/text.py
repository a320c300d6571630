"""Labels. All text that a file, a player or a plugin wrote goes through these, and stays text."""

from __future__ import annotations

import re
import unicodedata

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import Qt as RichText
from PySide6.QtWidgets import QLabel, QWidget

from qtcards.i18n import shortened, tr

_LONGEST_LINE, _LONGEST_LABEL, _LONGEST_PASSAGE = 240, 90, 4000
_LARGEST_MINIMUM = QSize(560, 120)


class _BoundedLabel(QLabel):
    """However absurd its text, it does not stretch its window."""

    def setText(self, text: str) -> None:
        super().setText(bounded(text) if self.wordWrap() else shortened(text, _LONGEST_LINE))

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().boundedTo(_LARGEST_MINIMUM)


def bounded(text: str) -> str:
    """For text that wraps: with places to break very long words, and with an end."""
    passage = text if len(text) <= _LONGEST_PASSAGE else text[:_LONGEST_PASSAGE] + "…"
    return re.sub(r"\n\s*\n", "\n\n", re.sub(r"\S{120}(?=\S)", "\\g<0>\u200b", passage))


def plain_label(
    text: str, parent: QWidget | None = None, *, wrap: bool = False, scale: float = 1, bold: bool = False
) -> QLabel:
    label = _BoundedLabel(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    label.setText(text)
    if bold or scale != 1:
        font = label.font()
        font.setBold(bold)
        font.setPointSizeF(label.fontInfo().pointSizeF() * scale)
        label.setFont(font)
    return label


def tool_tip(text: str, *, wrap: bool = False) -> str:
    """Escaped, because Qt takes a tip that looks like markup for markup."""
    spaces = Qt.WhiteSpaceMode.WhiteSpaceNormal if wrap else Qt.WhiteSpaceMode.WhiteSpacePre
    return RichText.convertFromPlainText(text, spaces) if text else ""


def literal(text: str) -> str:
    """For buttons, menus and tabs, which would take an ampersand for a shortcut."""
    return shortened(re.sub(r"(\S{40})\S+", r"\1…", text), _LONGEST_LABEL).replace("&", "&&")


def clock_time(seconds: float) -> str:
    minutes, second = divmod(round(seconds), 60)
    return f"{minutes}:{second:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{second:02}"


def folded(text: str) -> str:
    """For searching: without case, accents and hyphens."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("-", " "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def bids_made(made: int, bids: int) -> str:
    return tr("{made} of {bids}", made=made, bids=bids) if bids else "–"
