"""Proves that an installation is whole: every game draws, the thinker answers, and the languages load."""

from __future__ import annotations

import os
import time

from PySide6.QtCore import QCoreApplication, QEventLoop

from qtcards.api import PLAYER
from qtcards.discovery.library import Library
from qtcards.engine.home import Home
from qtcards.engine.language import LANGUAGES, tr
from qtcards.engine.session import Session
from qtcards.ui.app import application
from qtcards.ui.window import MainWindow

_MOST_MOVES = 10


def self_test(home: Home, library: Library) -> dict[str, object]:
    application(offscreen=True)
    home.settings.speed, home.settings.language = "off", "en"
    window = MainWindow(home, library)
    window.start()
    games = {
        id: _try_game(window, Session.new(game, game.options(), 1)) for id, game in library.games.items()
    }
    separate = window.stage.thinker.process_id not in (0, os.getpid())
    languages = {}
    for language in LANGUAGES:
        home.settings.language = language
        window.apply_settings()
        summary = next(game.say(game.info.summary) for game in library.games.values())
        languages[language] = [tr("Undo"), QCoreApplication.translate("QPlatformTheme", "Cancel"), summary]
    problems = window.messages.pending
    window.close()
    translated = all(len(set(words)) == len(LANGUAGES) for words in zip(*languages.values(), strict=True))
    whole = all(all(report.values()) for report in games.values())
    ok = whole and separate and translated and not problems
    return {
        "ok": ok,
        "games": games,
        "separate_process": separate,
        "languages": languages,
        "problems": problems,
    }


def _try_game(window: MainWindow, session: Session) -> dict[str, object]:
    window.desk.put(session)
    play, coach = window.desk.play, window.desk.coach
    assert play and coach
    for _ in range(_MOST_MOVES if session.game.defines("turn") else 0):
        if session.now.turn == PLAYER and session.now.choices:
            play.move(session.now.choices[0])
    deadline = time.monotonic() + 30
    while window.stage.thinker.busy and time.monotonic() < deadline:
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents, 20)
        time.sleep(0.005)
    QCoreApplication.processEvents()
    picture = window.page.view.grab().toImage().scaled(64, 40)
    white = sum(picture.pixelColor(x, y).lightness() > 220 for x in range(64) for y in range(40))
    report: dict[str, object] = {"drawn": white > 0}
    if session.game.has_solver:
        report["verdict"] = coach.verdict
    if session.game.info.kind == "tricks":
        report["computer_move"] = next(
            (step.move for step in session.record.moves if step.by == "computer"), None
        )
    return report
