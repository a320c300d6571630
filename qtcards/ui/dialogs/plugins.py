"""Adding, switching off, reloading and removing plugins, without a restart."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QFileDialog,
    QHBoxLayout,
    QMessageBox,
    QPlainTextEdit,
    QPushButton,
    QTreeWidgetItem,
    QWidget,
)

from qtcards.api import InputError, Text
from qtcards.discovery.loading import Plugin
from qtcards.engine.language import say, tr
from qtcards.ui.desk import Desk
from qtcards.ui.dialogs.parts import Dialog, fit_columns, list_with_columns, message_box, pick_file

_KINDS = {
    "bundled": Text("Bundled"),
    "installed": Text("Installed with pip"),
    "drop-in": Text("Plugins folder"),
}


class PluginKeeper:
    def __init__(self, desk: Desk, redraw: Callable[[], None]) -> None:
        self.library, self.messages = desk.library, desk.stage.messages
        self.trouble = desk.stage.home.trouble
        self.changed: Callable[[], None] = lambda: None
        self._desk, self._redraw = desk, redraw

    def ask_to_add(self, parent: QWidget, path: Path) -> None:
        if self.library.safe_mode:
            raise InputError(Text("Plugins cannot be added in safe mode."))
        text = tr(
            "Add “{name}”?\n\nA plugin is a program. It runs with your rights, so it can read, change or "
            "delete your files. Add it only if you trust where it came from.",
            name=path.name,
        )
        _confirm(parent, text, tr("Add Plugin"), partial(self._add, path))

    def ask_to_remove(self, parent: QWidget, plugin: Plugin) -> None:
        text = tr(
            "Delete “{name}” from the plugins folder? Its saves and statistics are kept.", name=plugin.name
        )
        _confirm(parent, text, tr("Remove"), partial(self._remove, plugin))

    def look_for_new(self) -> None:
        """Files may have been put into the folder, or taken out, by hand."""
        if self.library.is_out_of_date():
            with self._changing():
                self.library.scan()

    def set_enabled(self, plugin: Plugin, enabled: bool) -> None:
        with self._changing():
            self.library.set_enabled(plugin, enabled)
            if plugin.error:
                raise plugin.error

    def _add(self, path: Path) -> None:
        with self._changing(show_launcher=True):
            try:
                self.library.add(path)
            except InputError as error:
                raise InputError(
                    Text("{file} cannot be added. {reason}", file=path.name, reason=error.reason)
                ) from error

    def _remove(self, plugin: Plugin) -> None:
        with self._changing():
            self.library.remove(plugin)

    @contextmanager
    def _changing(self, *, show_launcher: bool = False) -> Iterator[None]:
        """No game may be on the table, or in the thinking process, while its code is swapped."""
        desk = self._desk
        playing = desk.play.game.id if desk.play else ""
        desk.leave()
        with self.messages.reporting():
            yield
        self._redraw()
        if playing in self.library.games and not show_launcher:
            with self.messages.reporting():
                desk.open(self.library.games[playing], even_if_over=True)
        self.changed()


def _confirm(parent: QWidget, text: str, yes: str, act: Callable[[], None]) -> None:
    box = message_box(parent, QMessageBox.Icon.Warning, text)
    box.addButton(yes, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: act())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.open()


class PluginsDialog(Dialog):
    def __init__(self, parent: QWidget, keeper: PluginKeeper) -> None:
        super().__init__(parent, tr("Plugins"))
        self._keeper, self._library = keeper, keeper.library
        self.plugins = list_with_columns(
            tr("Plugins"), [tr("Plugin"), tr("Source"), tr("Version"), tr("Games")]
        )
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.details.setMaximumHeight(110)
        self.details.setAccessibleName(tr("Details"))
        self.commands: dict[str, QPushButton] = {}
        row = QHBoxLayout()
        for name, label, act in (
            ("add", tr("Add File…"), partial(self._browse, folder=False)),
            ("add_folder", tr("Add Folder…"), partial(self._browse, folder=True)),
            ("reload", tr("Reload"), lambda: keeper.set_enabled(self._current, True)),
            ("remove", tr("Remove"), lambda: keeper.ask_to_remove(self, self._current)),
            ("folder", tr("Open Folder"), self._open_folder),
        ):
            button = self.commands[name] = QPushButton(label, autoDefault=False)
            button.clicked.connect(lambda _=False, act=act: act())
            row.addWidget(button)
        self.content.addWidget(self.plugins, 1)
        self.content.addWidget(self.details)
        self.content.addLayout(row)
        self.plugins.currentItemChanged.connect(self._describe)
        self.plugins.itemChanged.connect(self._switch, Qt.ConnectionType.QueuedConnection)
        keeper.changed = self._fill
        keeper.look_for_new()
        self._fill()
        self.fit_screen(760, 480)

    @property
    def _current(self) -> Plugin:
        return self._library.plugins[self.plugins.currentIndex().row()]

    def _fill(self) -> None:
        row = max(0, self.plugins.currentIndex().row())
        self.plugins.clear()
        for plugin in self._library.plugins:
            games = ", ".join(game.name for game in plugin.games) or tr("Not loaded")
            state = tr("Failed: {cause}", cause=plugin.error.cause) if plugin.error else games
            item = QTreeWidgetItem([plugin.name, say(_KINDS[plugin.source.kind]), plugin.version, state])
            item.setCheckState(
                0, Qt.CheckState.Checked if self._library.is_enabled(plugin) else Qt.CheckState.Unchecked
            )
            self.plugins.addTopLevelItem(item)
        fit_columns(self.plugins)
        self.plugins.setCurrentIndex(self.plugins.model().index(min(row, len(self._library.plugins) - 1), 0))

    def _describe(self, item: QTreeWidgetItem | None) -> None:
        if item and self.plugins.topLevelItemCount() == len(self._library.plugins):
            plugin = self._library.plugins[self.plugins.indexOfTopLevelItem(item)]
            error = f"\n{plugin.error}\n{plugin.error.details}" if plugin.error else ""
            self.details.setPlainText(plugin.source.location + error)
            self.commands["remove"].setEnabled(plugin.source.kind == "drop-in")
            self.commands["reload"].setEnabled(plugin.source.kind != "bundled")

    def _switch(self) -> None:
        for row, plugin in enumerate(self._library.plugins):
            item = self.plugins.topLevelItem(row)
            if item and (ticked := item.checkState(0) == Qt.CheckState.Checked) != self._library.is_enabled(
                plugin
            ):
                self._keeper.set_enabled(plugin, ticked)

    def _browse(self, *, folder: bool) -> None:
        add = self._keeper.messages.guarded(partial(self._keeper.ask_to_add, self))
        dialog = pick_file(self, tr("Add Plugin"), [tr("Plugins") + " (*.py *.zip *.whl)"], add)
        if folder:
            dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.open()

    def _open_folder(self) -> None:
        with self._keeper.trouble.writing(self._library.folder):
            self._library.folder.mkdir(parents=True, exist_ok=True)
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._library.folder))
