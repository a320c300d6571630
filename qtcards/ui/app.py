"""Starts Qt and the window."""

from __future__ import annotations

import gc
import os
import signal
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from qtcards import __version__
from qtcards.api import Text
from qtcards.discovery.library import Library
from qtcards.engine.files import MIB
from qtcards.engine.home import Home
from qtcards.engine.hosted import Hosted
from qtcards.engine.session import Session
from qtcards.ui.dark_mode import follow_dark_mode, theme_arguments
from qtcards.ui.icons import application_icon
from qtcards.ui.messages import Messages
from qtcards.ui.window import MainWindow


def application(*, offscreen: bool = False) -> QApplication:
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    app = QApplication(["qtcards", *(["-platform", "offscreen"] if offscreen else theme_arguments())])
    app.setApplicationName("qtcards")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("qtcards")
    follow_dark_mode(app)
    return app


def run(home: Home, library: Library, first: Session | Hosted | None) -> int:
    app = application()
    window = MainWindow(home, library)
    sys.excepthook = partial(report_crash, window.messages, home.folders.data / "errors.log")
    # Every move is already saved, so Ctrl+C may simply end the app.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "darwin":
        app.installEventFilter(_FinderFiles(window))
    if os.environ.get("QTCARDS_QUIT_WHEN_PAINTED"):
        window.first_frame.then(_quit_painted)
    window.first_frame.then(lambda: app.setWindowIcon(application_icon()))
    window.start(first)
    gc.freeze()
    gc.enable()
    return app.exec()


def report_crash(
    messages: Messages,
    log: Path,
    kind: type[BaseException],
    error: BaseException,
    trace: TracebackType | None,
) -> None:
    import traceback

    details = f"qtcards {__version__}, {time.strftime('%Y-%m-%d %H:%M:%S')}\n"
    details += "".join(traceback.format_exception(kind, error, trace))
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open(
            "w" if log.exists() and log.stat().st_size > MIB else "a", encoding="utf-8", errors="replace"
        ) as file:
            print(details, file=file)
    messages.warn(
        Text(
            "Something unexpected went wrong. Your game is saved, and the details are in {file}.",
            file=str(log),
        ),
        details,
    )


class _FinderFiles(QObject):
    """On macOS a double-clicked file arrives as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._open = window.messages.guarded(window.commands.open_file)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and Path(event.file()).suffix == ".qtcards":
            self._open(Path(event.file()))
        return False


def _quit_painted() -> None:
    """For timing the start from outside."""
    print("painted", flush=True)
    QApplication.closeAllWindows()
