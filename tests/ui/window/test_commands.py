import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from qtcards.ui.window.commands import menus
from support import boards


@pytest.fixture
def table(app):
    app.deal("hearts-and-spades", 1)
    return app


def test_finish_is_one_action_and_one_undo_step(launch):
    app = launch(clean_up=False)
    app.deal("hearts-and-spades", 2)
    assert not app.actions["finish"].isEnabled()
    app.paste(boards.ONLY_CLEAN_UP)
    app.tool("finish")
    assert app.record.result == "won"
    app.push(app.ending(), "Close")
    app.tool("undo")
    assert app.moves == []


def test_boards_and_codes_go_through_the_clipboard(table):
    table.click("9C", "c8")
    position = table.session.now.state
    for keys, moves in (("Ctrl+C", ["9C>c8"]), ("Ctrl+Shift+C", [])):
        table.keys(keys)
        text = QApplication.clipboard().text()
        table.deal("micro-whist", 1)
        table.paste(text)
        assert (table.session.now.state, table.moves) == (position, moves)


def test_a_bad_board_leaves_the_game_alone(table):
    table.click("9C", "c8")
    table.paste(boards.RUN_OF_FOUR.replace(": JD", ": TD"))
    warning = table.warning()
    assert "Line 11: TD" in warning
    assert table.moves == ["9C>c8"]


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


def test_no_command_has_a_key_that_macos_keeps_for_itself(launch, monkeypatch):
    monkeypatch.setattr("qtcards.ui.window.commands._MAC", True)
    app = launch()
    commands = (one for menu in menus(app.flow, app.view).values() for group in menu for one in group)
    # Qt's Ctrl is the Command key there, and its Meta is Control.
    kept = "Ctrl+Space Meta+Space Ctrl+Alt+Space Ctrl+Tab Ctrl+` Ctrl+H Ctrl+Alt+H Ctrl+M Ctrl+Shift+Q F11"
    assert {key for command in commands for key in command.keys}.isdisjoint(kept.split())
