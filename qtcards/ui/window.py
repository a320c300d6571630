"""The main window: the launcher or the table, with menus, toolbar and status bar."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget

from qtcards.discovery.library import Library
from qtcards.discovery.loading import Plugin
from qtcards.discovery.sources import looks_like_plugin
from qtcards.engine.home import Home
from qtcards.engine.hosted import Hosted
from qtcards.engine.session import Session
from qtcards.ui import appearance
from qtcards.ui.actions import Actions
from qtcards.ui.commands import GameCommands
from qtcards.ui.desk import Desk
from qtcards.ui.first_frame import FirstFrame
from qtcards.ui.launcher import Launcher
from qtcards.ui.memory import Trimmer
from qtcards.ui.messages import Messages
from qtcards.ui.page import TablePage
from qtcards.ui.play import Play, Stage
from qtcards.ui.status import StatusBar
from qtcards.ui.thinker import Thinker
from qtcards.ui.window_dialogs import WindowDialogs

_DEAL_WAIT_MS = 2000
_CLOCK_EVENTS = (
    QEvent.Type.ActivationChange,
    QEvent.Type.WindowStateChange,
    QEvent.Type.Hide,
    QEvent.Type.Show,
)


class MainWindow(QMainWindow):
    def __init__(self, home: Home, library: Library) -> None:
        super().__init__()
        self._ready = False
        self.settings = home.settings
        appearance.apply_language(self.settings.language)
        self.first_frame = FirstFrame(self)
        self.messages = Messages(self, self.first_frame)
        self.page, self.status = TablePage(), StatusBar()
        self.page.view.table.stash = home.folders.cache / "cards"
        self.launcher: Launcher | None = None
        thinker = Thinker(library, self.messages, self.first_frame)
        self.stage = Stage(home, self.page.view, thinker, self.messages)
        self.desk = Desk(library, self.stage)
        self.commands = GameCommands(self.desk, self)
        self.dialogs = WindowDialogs(self, self.desk, self.apply_settings)
        own = {
            "quit": self.close,
            "full_screen": self._toggle_full_screen,
            "live_verdict": self._toggle_verdict,
        }
        self.commands_by_name = Actions(
            self, {**self.commands.handlers(), **self.dialogs.handlers(), **own}, self.messages
        )
        self.dialogs.actions = self.commands_by_name
        self._pages = QStackedWidget()
        self._pages.addWidget(self.page)
        self.setCentralWidget(self._pages)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(QByteArray.fromBase64(self.settings.geometry.encode())):
            self.resize((self.screen().availableSize() * 0.92).boundedTo(QSize(1240, 820)))

        self._trimmer = Trimmer(self)
        self.page.view.table.rearranged.connect(self._trimmer.start)
        self.page.view.table.motion.settled.connect(self._trimmer.start)
        self.desk.starting.connect(self._show_table)
        self.desk.left.connect(self._show_launcher)
        self.page.option_chosen.connect(self._choose_option, Qt.ConnectionType.QueuedConnection)
        self.page.tip_dismissed.connect(self._dismiss_tip)
        self.status.verdict_clicked.connect(self._toggle_verdict)
        home.trouble.send_to(self.messages.warn)
        self._welcome(library.plugins)
        appearance.apply_look(self.page, self.settings, self.messages)
        self._ready = True

    def start(self, first: Session | Hosted | None = None) -> None:
        # Shown first, so that the cards are drawn only once, at their real size.
        self.show()
        with self.messages.reporting():
            if isinstance(first, Session):
                self.desk.put(first)
            elif first:
                self.desk.open(first)
            else:
                self.desk.resume_last()
        self.first_frame.then(self._load_other_plugins)
        if self.stage.thinker.busy and not self.desk.play:
            # A deal is being picked. The empty table waits for it, so that the launcher does not flash.
            self._refresh()
            self.commands_by_name.recolour()
            QTimer.singleShot(_DEAL_WAIT_MS, self, self._launch_unless_playing)
        else:
            self._launch_unless_playing()

    def apply_settings(self) -> None:
        appearance.apply_language(self.settings.language)
        appearance.load_catalogues(self.desk.library.games.values(), self.messages)
        appearance.apply_look(self.page, self.settings, self.messages)
        self.commands_by_name.retranslate()
        if not (self.desk.play and self.desk.coach):
            self._show_launcher()
            return
        self.desk.coach.watch()
        self._dress_for(self.desk.play)
        self.page.view.table.redraw()
        self._refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.settings.geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self.page.view.table.stash_cards()
        self.desk.clear()
        self.stage.thinker.stop()

    def event(self, event: QEvent) -> bool:
        if event.type() in _CLOCK_EVENTS and self._ready:
            self._run_clock()
            self._trimmer.start()  # A dialog may have closed.
            self.commands_by_name["full_screen"].setChecked(self.isFullScreen())
        elif event.type() in (QEvent.Type.PaletteChange, QEvent.Type.ThemeChange) and self._ready:
            self.commands_by_name.recolour()
            self._refresh()
            if self.launcher:
                self._show_launcher()
        return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        for path in (Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()):
            with self.messages.reporting():
                if looks_like_plugin(path):
                    self.dialogs.add_plugin(path)
                else:
                    self.commands.open_file(path)

    def _launch_unless_playing(self) -> None:
        if not (self.desk.play or self.launcher):
            self._show_launcher()

    def _load_other_plugins(self) -> None:
        if self.desk.library.is_partial:
            self._welcome(self.desk.library.scan())
            if self.launcher:
                self._show_launcher()

    def _welcome(self, plugins: list[Plugin]) -> None:
        for plugin in plugins:
            if plugin.error:
                self.messages.plugin_failed(plugin.error)
            appearance.load_catalogues(plugin.games, self.messages)

    def _show_launcher(self) -> None:
        self._drop_launcher()
        self.launcher = Launcher(self.desk.library.games.values(), self.stage)
        self.launcher.opened.connect(self._open)
        self._pages.addWidget(self.launcher)
        self._pages.setCurrentWidget(self.launcher)
        self.launcher.setFocus()
        self.setWindowTitle("qtcards")
        self._show_bars(False)
        self._refresh()
        # By the time a game is picked, a winnable deal can be found without a wait.
        QTimer.singleShot(400, self.launcher, self.stage.thinker.warm_up)

    def _drop_launcher(self) -> None:
        if self.launcher:
            self._pages.removeWidget(self.launcher)
            self.launcher.deleteLater()
            self.launcher = None

    def _open(self, game: Hosted, new: bool) -> None:
        with self.messages.reporting():
            if new:
                self.desk.dealer.new_game(game)
            else:
                self.desk.open(game)

    def _show_table(self, play: Play) -> None:
        assert self.desk.coach
        self._drop_launcher()
        self._show_bars(True)
        self._dress_for(play)
        if layout := self.layout():
            layout.activate()
        self.page.view.setFocus()
        play.remarked.connect(self.status.remark)
        play.remarked.connect(self.messages.announce)
        play.ended.connect(self.dialogs.game_over)
        self.desk.coach.changed.connect(self._refresh)
        self.desk.coach.found_lost.connect(self.dialogs.game_lost)
        self._run_clock()

    def _show_bars(self, shown: bool) -> None:
        self.dialogs.dismiss_game_over()
        if shown:
            self.commands_by_name.recolour()
        self.commands_by_name.toolbar.setVisible(shown)
        self.status.setVisible(shown)

    def _dress_for(self, play: Play) -> None:
        game = play.game
        self.setWindowTitle(f"{game.name} – qtcards")
        self.page.view.setAccessibleName(game.name)
        self.page.show_tip("" if self.settings.tip_dismissed(game) else game.say(game.info.tip))
        self.page.offer_options(None if play.session.record.begun else play.session)

    def _refresh(self) -> None:
        self.commands.enable(self.commands_by_name)
        if (play := self.desk.play) and (coach := self.desk.coach):
            session = play.session
            self.status.show_game(session)
            wanted = self.settings.live_verdict and play.game.has_solver and not session.now.outcome
            self.status.show_verdict(coach.verdict, wanted=wanted)
            if session.record.begun and self.page.options:
                self.page.offer_options(None)
                self.page.view.table.refurnish()

    def _run_clock(self) -> None:
        """Only while the game is in view and the player is not in another program."""
        if self.desk.play:
            attended = QApplication.activeWindow() is self
            self.desk.play.run_clock(attended and self.isVisible() and not self.isMinimized())

    def _choose_option(self, key: str, value: object) -> None:
        if self.desk.play:
            with self.messages.reporting():
                self.desk.set_option(self.desk.play.game, key, value)

    def _dismiss_tip(self) -> None:
        if self.desk.play:
            self.settings.dismiss_tip(self.desk.play.game)
        self.page.view.setFocus()

    def _toggle_verdict(self) -> None:
        self.settings.live_verdict = not self.settings.live_verdict
        if self.desk.coach:
            self.desk.coach.watch()
        self._refresh()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
