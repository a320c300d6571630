"""The list of keys, and About."""

from __future__ import annotations

import platform

from PySide6.QtCore import qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMessageBox, QTreeWidgetItem, QWidget

from qtcards import __version__
from qtcards.i18n import tr
from qtcards.ui.widgets.boxes import Dialog, fit_columns, list_with_columns, message_box
from qtcards.ui.widgets.icons import application_icon


def keys_dialog(parent: QWidget) -> Dialog:
    rows = [
        (tr("Arrow keys"), tr("Move between cards, piles and buttons")),
        (tr("Space"), tr("Take up a card, put it down, or press a button")),
        (tr("Enter"), tr("Make the card's best move, or play the hint")),
        (tr("Esc"), tr("Put the card back, clear a hint, or skip a pause")),
        (tr("9c, qh, ace of s…"), tr("Type the name of a card, pile or button to find it")),
        ("0 … 9", tr("Go to that bid")),
        (tr("Page Up, Page Down"), tr("Scroll the score sheet")),
    ]
    native = QKeySequence.SequenceFormat.NativeText
    actions = [action for action in parent.children() if isinstance(action, QAction) and action.shortcuts()]
    rows += [(a.shortcut().toString(native), a.text().replace("&&", "&").rstrip("…")) for a in actions]
    keys = list_with_columns(tr("Keys"), [tr("Key"), tr("What it does")])
    keys.addTopLevelItems([QTreeWidgetItem(list(row)) for row in rows])
    fit_columns(keys)
    dialog = Dialog(parent, tr("Keys"))
    dialog.content.addWidget(keys)
    keys.resizeColumnToContents(1)
    dialog.fit_screen(keys.columnWidth(0) + keys.sizeHintForColumn(1) + 70, 680)
    return dialog


def about_box(parent: QWidget) -> QMessageBox:
    text = tr(
        "qtcards {version}\n\nA card table whose games are plugins. Each game's authors are credited in "
        "its rules.\n\nFree software under the MIT licence. It uses Python {python}, and Qt {qt} with "
        "PySide6 under the LGPL.",
        version=__version__,
        python=platform.python_version(),
        qt=qVersion(),
    )
    box = message_box(parent, QMessageBox.Icon.NoIcon, text)
    box.setWindowTitle(tr("About qtcards"))
    box.setIconPixmap(application_icon().pixmap(64, 64))
    return box
