"""Opens the window's dialogs. Each is imported when it is first wanted, to keep the start quick."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from qtcards.ui.desk import Desk


class WindowDialogs:
    def __init__(self, window: QWidget, desk: Desk, apply_settings: Callable[[], None]) -> None:
        self.actions: Mapping[str, QAction] = {}
        self.ending: QWidget | None = None
        self._window, self._desk = window, desk
        self._apply_settings = desk.stage.messages.guarded(apply_settings)

    def handlers(self) -> dict[str, Callable[[], object]]:
        return {
            "settings": self._settings,
            "plugins": self._plugins,
            "statistics": self._statistics,
            "keys": self._keys,
            "about": self._about,
        }

    def game_over(self) -> None:
        self._show_ending(lost=False)

    def game_lost(self) -> None:
        self._show_ending(lost=True)

    def dismiss_game_over(self) -> None:
        if self.ending:
            self.ending.close()

    def add_plugin(self, path: Path) -> None:
        from qtcards.ui.dialogs.plugins import PluginKeeper

        PluginKeeper(self._desk, self._apply_settings).ask_to_add(self._window, path)

    def _show_ending(self, *, lost: bool) -> None:
        from qtcards.ui.dialogs.ending import EndingDialog

        self.dismiss_game_over()
        self.ending = ending = EndingDialog(self._window, self._desk, self.actions, lost=lost)
        ending.finished.connect(lambda: setattr(self, "ending", None))
        ending.show()

    def _settings(self) -> None:
        from qtcards.ui.dialogs.settings import SettingsDialog

        SettingsDialog(self._window, self._desk, self._apply_settings).open()

    def _plugins(self) -> None:
        from qtcards.ui.dialogs.plugins import PluginKeeper, PluginsDialog

        PluginsDialog(self._window, PluginKeeper(self._desk, self._apply_settings)).open()

    def _statistics(self) -> None:
        from qtcards.ui.dialogs.statistics import StatisticsDialog

        StatisticsDialog(self._window, self._desk).open()

    def _keys(self) -> None:
        from qtcards.ui.dialogs.help import keys_dialog

        keys_dialog(self._window, self.actions.values()).open()

    def _about(self) -> None:
        from qtcards.ui.dialogs.help import about_box

        about_box(self._window).open()
