"""Every command of the window: its name, icon and keys, and its place in the menus and the toolbar."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar, QSizePolicy, QToolBar, QWidget

from qtcards.api import Text
from qtcards.engine.language import say, tr
from qtcards.ui.icons import icon
from qtcards.ui.messages import Messages
from qtcards.ui.widgets import escaped, literal

Standard = QKeySequence.StandardKey
# Every key needs Ctrl or is a function key, so a stray one does no harm, and letters can name cards.
_COMMANDS: dict[str, tuple[Text, str, tuple[Standard | str, ...]]] = {
    "games": (Text("All Games"), "games", ("Ctrl+G",)),
    "new": (Text("New Game"), "new", (Standard.New,)),
    "restart": (Text("Restart"), "restart", ("Ctrl+R", Standard.Refresh)),
    "choose_deal": (Text("Choose Deal…"), "deal", ("Ctrl+D",)),
    "daily": (Text("Daily Deal"), "daily", ("Ctrl+Shift+D",)),
    "open": (Text("Open…"), "open", (Standard.Open,)),
    "save_as": (Text("Save As…"), "save", ("Ctrl+Shift+S", Standard.SaveAs, Standard.Save)),
    "statistics": (Text("Statistics"), "statistics", ("Ctrl+T",)),
    "quit": (Text("Quit"), "", ("Ctrl+Q", Standard.Quit)),
    "undo": (Text("Undo"), "undo", (Standard.Undo,)),
    "redo": (Text("Redo"), "redo", (Standard.Redo,)),
    "copy_code": (Text("Copy Game Code"), "copy", (Standard.Copy,)),
    "copy_board": (Text("Copy Board"), "", ("Ctrl+Shift+C",)),
    "paste": (Text("Paste Game Code or Board"), "paste", (Standard.Paste,)),
    "hint": (Text("Hint"), "hint", ("Ctrl+Shift+H" if sys.platform == "darwin" else "Ctrl+H",)),
    "show_me": (Text("Show Me"), "play", ("Ctrl+P",)),
    "way_back": (Text("Back to Last Winnable Position"), "rewind", ("Ctrl+B",)),
    "finish": (Text("Finish"), "finish", ("Ctrl+E",)),
    "aside": (Text("Look Back"), "search", ("Ctrl+L",)),
    "review": (Text("Review"), "review", ("Ctrl+Shift+R",)),
    "live_verdict": (Text("Show Whether the Game Can Be Won"), "", ()),
    "full_screen": (
        Text("Full Screen"),
        "fullscreen",
        ("Ctrl+Meta+F" if sys.platform == "darwin" else "F11", Standard.FullScreen),
    ),
    "plugins": (Text("Plugins…"), "plugins", ("Ctrl+Shift+P",)),
    "settings": (Text("Settings…"), "settings", ("Ctrl+,", Standard.Preferences)),
    "rules": (Text("Rules"), "rules", (Standard.HelpContents,)),
    "keys": (Text("Keys"), "", ("Ctrl+K",)),
    "about": (Text("About qtcards"), "", ()),
}
_MENUS = (
    (Text("&Game"), "new restart choose_deal daily - open save_as - games statistics - quit"),
    (Text("&Edit"), "undo redo - copy_code copy_board paste - plugins settings"),
    (Text("&Move"), "hint show_me way_back finish - aside review"),
    (Text("&View"), "live_verdict full_screen"),
    (Text("&Help"), "rules keys - about"),
)
_TOOLBAR = (
    "games - new restart choose_deal open save_as - undo redo - "
    "hint show_me way_back finish review aside ~ rules settings"
)
_LABELLED = ("games", "new", "undo", "hint", "show_me", "finish", "aside", "review")
_CHECKABLE = ("show_me", "live_verdict", "full_screen")
_MAC_ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "settings": QAction.MenuRole.PreferencesRole,
    "about": QAction.MenuRole.AboutRole,
}


class Actions(dict[str, QAction]):
    def __init__(
        self, window: QMainWindow, handlers: Mapping[str, Callable[[], object]], messages: Messages
    ) -> None:
        super().__init__()
        self._handlers, self._messages = handlers, messages
        for name, (_, _, keys) in _COMMANDS.items():
            action = self[name] = QAction(window, checkable=name in _CHECKABLE)
            bound = [
                b
                for key in keys
                for b in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
            ]
            action.setShortcuts(list({key.toString(): key for key in bound}.values()))
            action.setAutoRepeat(name in ("undo", "redo"))
            action.setMenuRole(_MAC_ROLES.get(name, QAction.MenuRole.NoRole))
            action.setPriority(
                QAction.Priority.NormalPriority if name in _LABELLED else QAction.Priority.LowPriority
            )
            action.triggered.connect(lambda _=False, name=name: self._run(name))
        # Made here, because the first widget that Qt makes has PySide load every widget class.
        bar, self.toolbar = QMenuBar(), QToolBar()
        self._menus = [QMenu(bar) for _ in _MENUS]
        window.setMenuBar(bar)
        window.addToolBar(self.toolbar)
        self.toolbar.setMovable(False)
        self.toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toolbar.toggleViewAction().setVisible(False)
        for menu, (_, names) in zip(self._menus, _MENUS, strict=True):
            menu.aboutToShow.connect(partial(self._dress, names))
            bar.addMenu(menu)
            self._fill(menu, names)
        self._fill(self.toolbar, _TOOLBAR)
        self.retranslate()

    def retranslate(self) -> None:
        for menu, (title, _) in zip(self._menus, _MENUS, strict=True):
            menu.setTitle(say(title))
        for name, (text, _, _) in _COMMANDS.items():
            self.rename(name, say(text))
        self["games"].setIconText(tr("Games"))
        self["new"].setIconText(tr("New"))

    def rename(self, name: str, text: str) -> None:
        action = self[name]
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setText(literal(text))
        action.setToolTip(f"<nobr>{escaped(text.rstrip('…'))} ({escaped(keys)})</nobr>")

    def recolour(self) -> None:
        """The menus fetch their icons each time that they open."""
        self._dress(_TOOLBAR)
        for menu in self._menus:
            if menu.isVisible():
                menu.aboutToShow.emit()

    def _dress(self, names: str) -> None:
        for name in _COMMANDS.keys() & names.split():
            if picture := _COMMANDS[name][1]:
                self[name].setIcon(icon(picture))

    def _fill(self, holder: QMenu | QToolBar, names: str) -> None:
        for name in names.split():
            if name == "-":
                holder.addSeparator()
            elif name == "~":
                stretch = QWidget()
                stretch.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
                self.toolbar.addWidget(stretch)
            else:
                holder.addAction(self[name])

    def _run(self, name: str) -> None:
        with self._messages.reporting():
            self._handlers[name]()
