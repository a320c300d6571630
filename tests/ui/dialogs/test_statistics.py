import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from qtcards.engine.record import Record
from qtcards.engine.session import Session
from qtcards.ui.dialogs.statistics import StatisticsDialog
from support import boards
from support.cases import FOLDER, case
from support.storage import entries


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
    rows = [[dialog.summary.topLevelItem(row).text(n) for n in range(3)] for row in range(3)]
    assert rows == [
        ["Any deal", "1", "0 (0%)"],
        ["Any deal, assisted", "1", "1 (100%)"],
        ["All levels", "2", "1 (50%)"],
    ]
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
    assert (len(entries(app.home, None)), question.defaultButton().text()) == (1, "Cancel")
    app.push(question, answer)
    assert len(entries(app.home, None)) == dialog.history.topLevelItemCount() == left
    assert len(list(home_folder.glob("kept/*"))) == 1 - left


def test_old_games_with_no_move_left_are_corrected_while_the_statistics_are_open(launch, home_folder):
    shutil.copytree(FOLDER.parent / "samples/release-1.1/home", home_folder)
    (home_folder / "settings.json").unlink()
    app = launch()
    app.keys("Ctrl+T")
    history = app.dialog(StatisticsDialog).history

    def lost():
        rows = map(history.topLevelItem, range(history.topLevelItemCount()))
        return {row.text(1) for row in rows if row.text(3) == "Lost"}

    app.wait(lambda: lost() == {"1341892099", "5"})


def test_an_old_result_gets_its_counters_and_no_column_is_cut_off(launch, home_folder):
    app = launch()
    spades = app.flow.all_games()["spades"]
    app.home.history.enter(
        Session(spades, replace(Record.parse(case("spades-bag-out.qtcards")), counts=True))
    )
    with closing(sqlite3.connect(home_folder / "statistics.sqlite")) as database, database:
        database.execute("UPDATE games SET save = json_remove(save, '$.counters')")
    app.deal("spades", 1)
    app.keys("Ctrl+T")
    dialog = app.dialog(StatisticsDialog)
    summary, last = dialog.summary, dialog.summary.columnCount() - 1
    assert (summary.headerItem().text(last), summary.topLevelItem(0).text(last)) == ("Bags", "0")
    app.flow.recount.start_if_idle(spades)  # A game that was opened a second ago asks for this.
    app.wait(lambda: summary.topLevelItem(0).text(last) == "12")
    assert app.home.history.unchecked(spades, 5) == {}
    dialog.resize(600, 500)
    for tree in (summary, dialog.history):
        shown = [column for column in range(tree.columnCount()) if not tree.isColumnHidden(column)]
        app.wait(
            lambda tree=tree, shown=shown: all(
                tree.columnWidth(n) >= tree.sizeHintForColumn(n) for n in shown
            )
        )
