"""Small widgets. All text that a file, a player or a plugin wrote goes through these, and stays text."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QTreeWidget,
    QVBoxLayout,
    QWidget,
)


def plain_label(
    text: str, parent: QWidget | None = None, *, wrap: bool = False, scale: float = 1, bold: bool = False
) -> QLabel:
    label = QLabel(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    label.setText(text)
    if bold or scale != 1:
        font = label.font()
        font.setBold(bold)
        font.setPointSizeF(label.fontInfo().pointSizeF() * scale)
        label.setFont(font)
    return label


def literal(text: str) -> str:
    """For buttons, menus and tabs, which would take an ampersand for a shortcut."""
    return text.replace("&", "&&")


class Dialog(QDialog):
    """A column of content over a Close button. It deletes itself when it is closed."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.content = QVBoxLayout()
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addLayout(self.content, 1)
        column.addWidget(self.buttons)

    def fit_screen(self, width: int, height: int) -> None:
        room = self.screen().availableSize()
        self.resize(min(width, room.width() - 20), min(height, room.height() - 50))


def list_with_columns(name: str, headings: list[str]) -> QTreeWidget:
    tree = QTreeWidget()
    tree.setRootIsDecorated(False)
    tree.setUniformRowHeights(True)
    tree.setAllColumnsShowFocus(True)
    tree.setHeaderLabels(headings)
    tree.setAccessibleName(name)
    return tree


def fit_columns(tree: QTreeWidget) -> None:
    for column in range(tree.columnCount() - 1):
        tree.resizeColumnToContents(column)
        tree.setColumnWidth(column, tree.columnWidth(column) + 16)


def pick_file(parent: QWidget, title: str, kinds: list[str], chosen: Callable[[Path], object]) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters(kinds)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    return dialog


def clock_time(seconds: float) -> str:
    minutes, second = divmod(round(seconds), 60)
    return f"{minutes}:{second:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{second:02}"


def folded(text: str) -> str:
    """For searching: without case, accents and hyphens."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("-", " "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
