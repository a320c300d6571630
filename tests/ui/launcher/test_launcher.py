import os
import sys
from datetime import date, timedelta
from functools import partial

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtcards.i18n import tr
from qtcards.ui.launcher.tile import GAP
from support.toys import BUNDLED


def shown(app):
    return list(app.tiles())


def headings(app):
    rows = app.window.launcher.rows
    return [row.title for n in range(rows.rowCount()) if not (row := rows.row_at(rows.index(n, 0))).game]


def top_line(app):
    rows = app.window.launcher.rows
    return [row.game.id for n in range(1, rows.rowCount()) if not (row := rows.row_at(rows.index(n, 0))).kind]


def test_the_launcher_has_a_picture_of_each_game_with_the_originals_first(launch):
    app = launch(size=(1900, 1900))
    assert top_line(app)[:2] == ["hearts-and-spades", "micro-whist"]
    assert headings(app) == ["To start with", "Patiences", "Trick games"]
    assert app.window.launcher.rows.rowCount() == len(BUNDLED) + 3
    pictures = app.window.launcher.tiles.painter.pictures
    app.wait(lambda: len(pictures) == len(BUNDLED) and all(pictures.values()))
    assert len({bytes(picture.toImage().constBits()) for picture in pictures.values()}) == len(BUNDLED)


def test_recent_games_come_first_and_the_keyboard_opens_them(app, home_folder):
    for age, game in enumerate(("oh-hell", "spider")):
        app.deal(game, 1)
        app.play_until(lambda: app.record.begun)
        app.tool("games")
        os.utime(home_folder / f"saves/{game}.1.json", (1000 + age, 1000 + age))
    assert top_line(app)[:3] == ["spider", "oh-hell", "hearts-and-spades"]
    app.keys("Right", "Return")
    assert (app.record.game, app.record.deal) == ("oh-hell", 1)
    app.tool("games")
    app.keys("Ctrl+N")
    app.wait(lambda: app.flow.is_playing)
    assert not app.record.begun


def test_search_finds_a_game_by_its_other_name_and_kinds_are_told_apart(app):
    launcher = app.window.launcher
    launcher.kinds.setCurrentText("Trick games")
    assert shown(app) == [id for id, game in app.library.games.items() if game.info.kind == "tricks"]
    assert headings(app) == ["Trick games"]
    launcher.kinds.setCurrentIndex(0)
    app.keys(*"SEAHAVEN")
    assert shown(app) == ["hearts-and-spades"]
    app.keys("Return")
    app.wait(lambda: app.flow.is_playing)


def test_continue_is_offered_only_for_a_game_in_progress(app):
    app.deal("hearts-and-spades", 1)
    app.click("9C", "c8")
    app.tool("games")
    names = [app.tiles()[game].data() for game in ("hearts-and-spades", "micro-whist")]
    assert names == ["Continue: Hearts & Spades", "Micro-Whist"]
    app.pick("hearts-and-spades")
    assert app.moves == ["9C>c8"]
    app.tool("games")
    tiles = app.window.launcher.tiles
    new, _ = tiles.painter.button_rects(tiles.visualRect(app.tiles()["hearts-and-spades"]))
    QTest.mouseClick(tiles.viewport(), Qt.MouseButton.LeftButton, pos=new.center())
    app.wait(lambda: app.flow.is_playing)
    assert not app.record.begun


def test_the_launcher_is_complete_right_after_a_resume(launch):
    app = launch(last_game="klondike")
    app.tool("games")
    assert len(shown(app)) == len(BUNDLED)


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_no_words_are_cut_off_in_the_launcher_of_a_small_screen(launch, language):
    app = launch(language=language)
    app.deal("hearts-and-spades", 1)
    app.click("9C", "c8")
    app.tool("games")
    QApplication.processEvents()
    tiles, rows = app.window.launcher.tiles, app.window.launcher.rows
    metrics = tiles.fontMetrics()
    for index in app.tiles().values():
        rect = tiles.visualRect(index)
        buttons = tiles.painter.button_rects(rect)
        room = QRect(0, 0, buttons[1].right() - buttons[0].left(), 0)
        words = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, rows.row_at(index).summary)
        assert buttons[0].bottom() + 1.5 * metrics.lineSpacing() + words.height() < rect.bottom()
        assert all(
            metrics.horizontalAdvance(tr(text)) < button.width()
            for text, button in zip(("New Game", "Continue"), buttons, strict=True)
        )


def test_other_peoples_games_join_the_launcher_after_its_first_frame(unstarted):
    unstarted.window.start()
    assert len(shown(unstarted)) == len(BUNDLED) and "mine" not in sys.modules
    unstarted.wait(lambda: "mine" in shown(unstarted))


def test_the_launcher_does_not_flash_while_a_winnable_deal_is_picked(unstarted):
    app = unstarted
    app.window.start(app.library.games["hearts-and-spades"])
    assert app.thinking_process and not (app.window.launcher or app.flow.is_playing)
    app.wait(lambda: app.flow.is_playing)
    assert app.record.picked == "winnable"


def test_a_picture_that_arrives_after_a_resize_fits_its_tile(launch):
    app = launch(size=(1240, 600))
    tiles = app.window.launcher.tiles
    app.window.resize(800, 560)
    pictures, first = (lambda: tiles.painter.pictures), app.library.games["hearts-and-spades"]
    app.wait(lambda: pictures().get(first) and all(pictures().values()))
    assert {picture.width() for picture in pictures().values()} == {tiles.painter._picture.width()}


def test_the_tile_under_the_pointer_or_with_the_focus_has_a_bright_edge(launch, request):
    app = launch(last_game="")
    tiles, rows = app.window.launcher.tiles, app.window.launcher.rows

    def bright():
        image, highlight = tiles.viewport().grab().toImage(), tiles.palette().highlight().color()
        rects = {row: tiles.visualRect(rows.index(row, 0)) for row in (1, 2, 3)}
        return [
            row for row, r in rects.items() if image.pixelColor(r.center().x(), r.top() + GAP) == highlight
        ]

    app.wait(lambda: bright() == [1])
    app.qtbot.keyClick(tiles, Qt.Key.Key_Right)
    assert bright() == [2]
    request.addfinalizer(partial(QCursor.setPos, QCursor.pos()))
    QCursor.setPos(tiles.viewport().mapToGlobal(tiles.visualRect(rows.index(3, 0)).center()))
    app.wait(lambda: bright() == [2, 3])


def test_the_calendar_turns_at_midnight(app, monkeypatch):
    QTest.mouseClick(app.window.launcher.daily_button, Qt.MouseButton.LeftButton)
    tomorrow = date.today() + timedelta(1)
    monkeypatch.setattr("qtcards.ui.launcher.daily.date", type("Date", (date,), {"today": lambda: tomorrow}))
    app.wait(lambda: app.window.launcher.daily.day == tomorrow)
