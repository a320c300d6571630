import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from qtcards.ui.dialogs.statistics import StatisticsDialog
from support import boards


def test_statistics_count_a_game_once_and_replay_it(launch):
    app = launch(clean_up=False)
    app.paste(boards.ONLY_CLEAN_UP)
    for command in ("finish", "undo", "redo", "undo", "finish"):
        app.actions[command].trigger()
    app.deal("hearts-and-spades", 1)
    app.click("9C", "c8")
    app.deal("hearts-and-spades", 2)
    app.keys("Ctrl+T")
    dialog = app.dialog(StatisticsDialog)
    rows = [[dialog.summary.topLevelItem(row).text(n) for n in range(3)] for row in range(2)]
    assert rows == [["Any", "1", "0 (0%)"], ["Any, assisted", "1", "1 (100%)"]]
    app.push(dialog, "Open as It Ended")
    assert (app.record.deal, app.moves) == (1, ["9C>c8"])


def test_enter_in_the_statistics_only_closes_them(app):
    app.deal("hearts-and-spades", 1)
    app.click("9C", "c8")
    app.deal("hearts-and-spades", 2)
    app.keys("Ctrl+T")
    dialog = app.dialog(StatisticsDialog)
    QTest.keyClick(dialog.history, Qt.Key.Key_Return)
    assert (dialog.isVisible(), app.record.deal) == (False, 2)


@pytest.mark.parametrize(("answer", "left"), [("Cancel", 1), ("Reset", 0)])
def test_a_reset_asks_first_and_keeps_a_copy(app, home_folder, answer, left):
    app.deal("hearts-and-spades", 1)
    app.click("9C", "c8")
    app.deal("hearts-and-spades", 2)
    app.keys("Ctrl+T")
    dialog = app.dialog(StatisticsDialog)
    app.push(dialog, "Reset…")
    question = app.dialog(QMessageBox)
    assert (len(app.home.history.entries(None)), question.defaultButton().text()) == (1, "Cancel")
    app.push(question, answer)
    assert len(app.home.history.entries(None)) == dialog.history.topLevelItemCount() == left
    assert len(list(home_folder.glob("kept/*"))) == 1 - left
