import errno
import gzip
import json
import os
import re
import sys
from functools import partial

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QLabel, QLineEdit, QSpinBox

from qtcards.cli import main
from qtcards.ui.app import report_crash
from qtcards.ui.dialogs.deck_picker import DeckPicker
from qtcards.ui.dialogs.settings import SettingsDialog
from qtcards.ui.dialogs.statistics import StatisticsDialog
from qtcards.ui.table import decks
from qtcards_resources import FOLDER
from support import boards


def shown(app):
    return [tile.game.id for tile in app.window.launcher.tiles if tile.isVisible()]


def settings(app):
    app.keys("Ctrl+,")
    return app.dialog(SettingsDialog)


def test_the_launcher_has_a_picture_of_each_game_with_the_originals_first(app):
    assert shown(app)[:2] == ["hearts-and-spades", "micro-whist"]
    pictures = [tile.picture for tile in app.window.launcher.tiles]
    app.wait(lambda: all(picture.pixmap for picture in pictures))
    assert len({bytes(picture.pixmap.toImage().constBits()) for picture in pictures}) == 6


def test_search_finds_a_game_by_its_other_name_and_kinds_are_told_apart(app):
    launcher = app.window.launcher
    launcher.kinds.setCurrentText("Trick games")
    assert shown(app) == ["micro-whist", "oh-hell"]
    launcher.kinds.setCurrentIndex(0)
    app.keys(*"SEAHAVEN")
    assert shown(app) == ["hearts-and-spades"]
    app.keys("Return")
    app.wait(lambda: app.window.desk.play)


def test_continue_is_offered_only_for_a_game_in_progress(app):
    app.deal("hearts-and-spades", 1)
    app.click("9C", "c8")
    app.tool("games")
    assert [tile.button.text() for tile in app.window.launcher.tiles[:2]] == ["Continue", "Play"]
    app.pick("hearts-and-spades")
    assert app.moves == ["9C>c8"]


def test_starting_again_resumes_with_undo_redo_and_geometry(launch):
    first = launch(size=(700, 500))
    first.deal("hearts-and-spades", 1)
    first.click("9C", "c8", "7D", "c3")
    first.keys("Ctrl+Z")
    first.quit()
    second = launch(size=None)
    assert (second.moves, second.window.size().toTuple()) == (["9C>c8"], (700, 500))
    second.tool("redo")
    assert second.moves == ["9C>c8", "7D>c3", "AC>f"]


def test_the_launcher_is_complete_right_after_a_resume(launch):
    app = launch(last_game="klondike")
    app.tool("games")
    assert len(shown(app)) == 6


def test_the_thinking_process_ends_with_the_window(app):
    app.deal("hearts-and-spades", 1)
    app.wait(lambda: app.window.desk.coach.verdict)
    process = app.window.stage.thinker.process_id
    app.quit()
    with pytest.raises(ProcessLookupError):
        os.kill(process, 0)


def test_two_windows_on_one_game_lose_nothing(launch):
    one, two = launch(), launch()
    for app, deal, clicks in ((one, 1, ("9C", "c8")), (two, 23, ("6C", "c5"))):
        app.deal("hearts-and-spades", deal)
        app.click(*clicks)
    saves = [json.loads(path.read_text()) for path in one.home.folders.saves.glob("*.json")]
    assert sorted((save["deal"], save["at"]) for save in saves) == [(1, 1), (23, 1)]


def test_a_damaged_save_is_reported_and_kept(launch, home_folder):
    (home_folder / "saves").mkdir(parents=True)
    (home_folder / "saves/klondike.1.json").write_text('{"format": "qtcards-sa')
    app = launch(last_game="klondike")
    assert "damaged or cut short" in app.warning()
    assert [path.read_text() for path in home_folder.glob("saves/kept/*")] == ['{"format": "qtcards-sa']
    assert app.session.game.id == "klondike"


def test_a_bad_file_from_a_file_manager_is_reported_in_the_window(monkeypatch, tmp_path):
    told = []
    monkeypatch.setattr("gc.disable", lambda: None)
    monkeypatch.setattr("qtcards.ui.app.run", lambda home, library, first: home.trouble.send_to(told.append))
    (tmp_path / "cut.qtcards").write_text('{"format": "qtcards-sa')
    assert main(["open", "--complain-in-window", str(tmp_path / "cut.qtcards")]) == 0
    assert "cut.qtcards: It is damaged or cut short" in told[0]


def test_a_full_disk_is_reported_once_and_play_goes_on(app, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    app.deal("hearts-and-spades", 1)
    monkeypatch.setattr(os, "fsync", full)
    app.click("9C", "c8")
    assert "No space left on device" in app.warning()
    app.click("7D", "c3")
    assert (app.record.player_moves, app.window.messages.pending) == (2, [])


def test_save_as_and_open(app, tmp_path):
    def pick(tool, path):
        app.tool(tool)
        dialog = app.dialog(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    app.deal("hearts-and-spades", 1)
    app.click("9C", "c8")
    pick("save_as", tmp_path / "mine")
    app.deal("spider", 1)
    pick("open", tmp_path / "mine.qtcards")
    assert (app.record.deal, app.moves) == (1, ["9C>c8"])


def test_clean_up_applies_at_once_and_undo_is_not_reversed(launch):
    app = launch(clean_up=False)
    app.deal("hearts-and-spades", 1)
    app.click("8D", "w1", "3S", "w4")
    dialog = settings(app)
    dialog.findChild(QCheckBox, "clean_up").click()
    assert app.moves[2:] == ["AH>f", "2H>f", "AD>f"]
    dialog.close()
    app.tool("undo")
    assert app.moves == ["8D>w1"]
    app.quit()
    assert launch().home.settings.clean_up


def test_undo_depth_applies_at_once_and_destroys_nothing(app):
    app.deal("hearts-and-spades", 1)
    app.click("9C", "c8", "7D", "c3", "6D", "c3")
    dialog = settings(app)
    kind, undo = dialog.findChild(QComboBox, "undo_depth"), app.actions["undo"]
    for choice, moves_left in (("Off", 3), ("Number of moves", 1), ("Unlimited", 0)):
        kind.setCurrentText(choice)
        if choice == "Number of moves":
            dialog.findChild(QSpinBox, "undo_steps").setValue(2)
        while undo.isEnabled():
            undo.trigger()
        assert app.record.player_moves == moves_left


def test_a_games_option_applies_at_once_only_before_the_first_move(app):
    app.deal("micro-whist", 7)
    dialog = settings(app)
    level = dialog.findChild(QComboBox, "micro-whist/level")
    level.setCurrentText("Expert")
    assert (app.record.options["level"], app.record.deal) == ("expert", 7)
    app.window.desk.play.move("open")
    level.setCurrentText("Beginner")
    assert app.record.options["level"] == "expert"
    assert app.home.settings.options(app.session.game)["level"] == "beginner"


def test_the_language_changes_at_once(app):
    app.deal("hearts-and-spades", 1)
    settings(app).findChild(QComboBox, "language").setCurrentText("Deutsch")
    assert app.actions["undo"].text() == "Rückgängig"


def test_the_tip_stays_dismissed(app):
    app.deal("hearts-and-spades", 1)
    tip = app.window.page.tip_label
    assert tip.isVisible()
    app.push(app.window.page, "Got It")
    app.deal("hearts-and-spades", 2)
    assert not tip.isVisible()


def test_the_rules_credit_the_author(app):
    app.deal("hearts-and-spades", 1)
    app.tool("rules")
    labels = app.dialog().findChildren(QLabel)
    assert any("Michael Kaiser" in label.text() for label in labels)
    assert sum(not label.pixmap().isNull() for label in labels) >= 3


def test_a_deck_in_aisleriots_style_is_found_and_used(app, tmp_path, monkeypatch):
    ours = (FOLDER / "decks/classic.svg").read_text()
    renamed = re.sub(r'id="(\d+|jack|queen|king)_(club|diamond|heart|spade)"', r'id="\2_\1"', ours)
    (tmp_path / "aisleriot/cards").mkdir(parents=True)
    (tmp_path / "aisleriot/cards/my_deck.svgz").write_bytes(gzip.compress(renamed.encode()))
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path))
    picker = settings(app).findChild(DeckPicker)
    assert picker.decks.item(2).text() == "My Deck"
    picker.decks.setCurrentRow(2)
    assert app.scene.deck.key.endswith("my_deck.svgz")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"hello", "not an SVG picture"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "missing: ace of clubs"),
        (gzip.compress(bytes(decks.DECK_LIMIT + 1), 1), "limit of 32 MiB"),
    ],
    ids=["no svg", "no cards", "over-size"],
)
def test_a_bad_deck_is_refused_by_name(app, tmp_path, content, cause):
    (tmp_path / "bad.svgz").write_bytes(content)
    settings(app).findChild(DeckPicker).choose(str(tmp_path / "bad.svgz"))
    warning = app.warning()
    assert "bad.svgz" in warning and cause in warning
    assert app.scene.deck.key == app.home.settings.deck == "classic"


def test_the_clock_stops_while_the_game_is_out_of_view(app, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("qtcards.ui.play.monotonic", lambda: now[0])
    app.deal("hearts-and-spades", 1)
    now[0] += 5
    app.window.showMinimized()
    now[0] += 1000
    app.window.showNormal()
    app.activate()
    now[0] += 2
    app.click("9C", "c8")
    assert app.record.seconds == 7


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


def test_nothing_ticks_when_idle(launch):
    app = launch(speed="fast")
    app.deal("hearts-and-spades", 1)
    timers = app.window.findChildren(QTimer)
    assert any(timer.isActive() for timer in timers)
    app.wait(lambda: not any(timer.isActive() for timer in timers))


def test_an_unexpected_exception_is_logged_and_the_game_stays(app, monkeypatch, tmp_path):
    app.deal("hearts-and-spades", 1)
    app.click("9C", "c8")
    monkeypatch.setattr(
        sys, "excepthook", partial(report_crash, app.window.messages, tmp_path / "errors.log")
    )
    QTimer.singleShot(0, lambda: 1 / 0)
    assert "errors.log" in app.warning()
    assert "ZeroDivisionError" in app.details and app.details in (tmp_path / "errors.log").read_text()
    app.click("7D", "c3")
    assert app.record.player_moves == 2
