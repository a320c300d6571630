"""Starts Qt, and puts the flow and the window together."""

from __future__ import annotations

import signal
import sys
import traceback
from contextlib import closing, suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from qtcards import __version__
from qtcards.api import Text
from qtcards.discovery.library import Library
from qtcards.engine.documents import MIB
from qtcards.flow.events import Events
from qtcards.flow.game_flow import GameFlow
from qtcards.storage.user_files import UserFiles
from qtcards.ui.app.dark_mode import follow_dark_mode, theme_arguments
from qtcards.ui.app.scheduler import QtScheduler
from qtcards.ui.app.thinker import QtThinker
from qtcards.ui.widgets.icons import application_icon
from qtcards.ui.window.main_window import MainWindow


def application(*, offscreen: bool = False) -> QApplication:
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    app = QApplication(["qtcards", *(["-platform", "offscreen"] if offscreen else theme_arguments())])
    app.setApplicationName("qtcards")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("qtcards")
    follow_dark_mode(app)
    return app


def create_window(user_files: UserFiles, library: Library) -> MainWindow:
    events = Events()
    scheduler, thinker = QtScheduler(events), QtThinker(library, events)
    window = MainWindow(GameFlow(user_files, library, events, scheduler, thinker))
    scheduler.seconds_until_rest = window.table_scene.seconds_until_rest
    window.waiting_for_a_pick.connect(thinker.warm_up)
    for part in (scheduler, thinker):
        part.setParent(window)
    return window


def adopt_process(window: MainWindow) -> QApplication:
    """What belongs to the whole process: uncaught errors, Ctrl+C, the icon, and files from the Finder."""
    app, flow = application(), window.flow
    log = flow.user_files.folders.data / "errors.log"
    sys.excepthook = lambda kind, error, trace: report_crash(flow.events, log, error)
    # Every move is already saved, so Ctrl+C may simply end the app.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "darwin":
        app.installEventFilter(_FinderFiles(flow, window))
    app.setWindowIcon(application_icon())
    return app


def report_crash(events: Events, log: Path, error: BaseException) -> None:
    import logging.handlers  # Late, for a quick start.

    details = f"qtcards {__version__}\n" + "".join(traceback.format_exception(error))
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        handler = logging.handlers.RotatingFileHandler(log, "a", MIB, 1, "utf-8", errors="replace")
        with closing(handler):
            handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            handler.handle(logging.makeLogRecord({"msg": details}))
    text = Text(
        "Something unexpected went wrong. Your game is saved, and the details are in {file}.", file=str(log)
    )
    events.warn(text, details)


class _FinderFiles(QObject):
    """On macOS a double-clicked file arrives as an event, not as an argument."""

    def __init__(self, flow: GameFlow, parent: QObject) -> None:
        super().__init__(parent)
        self._open = flow.events.reporting()(flow.open_file)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and Path(event.file()).suffix == ".qtcards":
            self._open(Path(event.file()))
        return False
