"""What is done, and what is left for later, so that the first frame comes soon."""

import json
import sys

import pytest

from qtcards.discovery.library import Library
from qtcards.engine.home import Home
from qtcards.ui.table.decks import Deck
from qtcards.ui.window import MainWindow
from support.dropins import python, source, write

WHOLE_START = """
import builtins, gc, json, sys
from qtcards.cli import main
plain = builtins.__import__
print(json.dumps([main(), builtins.__import__ is plain, gc.isenabled()]))
"""


@pytest.fixture
def window(qtbot, home_folder):
    """Not yet started, with one game of someone else's."""
    write(home_folder / "plugins/mine.py", source())
    home = Home()
    library = Library(home.folders, home.settings)
    library.scan(until="")
    window = MainWindow(home, library)
    qtbot.addWidget(window)
    yield window
    for plugin in library.plugins:
        plugin.unload()


def test_other_peoples_games_join_the_launcher_after_its_first_frame(qtbot, window):
    window.start()
    assert len(window.launcher.tiles) == 6 and "mine" not in sys.modules
    qtbot.waitUntil(lambda: window.launcher.tiles[-1].game.id == "mine")


def test_the_launcher_does_not_flash_while_a_winnable_deal_is_picked(qtbot, window):
    window.start(window.desk.library.games["hearts-and-spades"])
    assert not (window.launcher or window.desk.play or window.stage.thinker.process_id)
    qtbot.waitUntil(lambda: bool(window.desk.play), timeout=30_000)
    assert window.desk.play.session.record.picked == "winnable"


def test_the_first_deal_is_announced_once_the_window_is_there(qtbot, window):
    heard = []
    window.messages.announced.connect(heard.append)
    window.start(window.desk.library.games["micro-whist"])
    assert not heard
    qtbot.waitUntil(lambda: any("Do you want to open?" in text for text in heard))


@pytest.mark.parametrize("game", ["klondike", "hearts-and-spades"])  # Without and with a solver.
def test_a_whole_start_leaves_python_as_it_was(game):
    command = ["play", game, "--deal", "1"]
    run = python("-c", WHOLE_START, *command, QTCARDS_QUIT_WHEN_PAINTED="1", QT_QPA_PLATFORM="offscreen")
    painted, report = run.out.splitlines()
    assert (painted, json.loads(report)) == ("painted", [0, True, True])
    assert "thread" not in run.err.lower() and "QProcess" not in run.err


DAMAGE = {
    "none": lambda data: data,
    "cut short": lambda data: data[: len(data) // 2],
    "a hole": lambda data: data[:-50_000] + bytes(40_000) + data[-10_000:],
    "names changed": lambda data: data.replace(b"AS", b"AH", 1).replace(b" table", b" \xff", 1),
    "empty": lambda data: b"",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_pictures_kept_on_disk_look_like_fresh_ones_even_if_damaged(launch, home_folder, damage):
    def pictures():
        app = launch(last_game="")
        tile = app.window.launcher.tiles[0].picture
        app.wait(lambda: tile.pixmap)
        thumbnail = tile.grab().toImage()
        app.deal("hearts-and-spades", 1)
        table = app.view.grab().toImage()
        app.quit()
        return thumbnail, table

    fresh = pictures()
    files = [home_folder / "cache" / name for name in ("cards", "thumbnails/hearts-and-spades.pixels")]
    sound = [file.read_bytes() for file in files]
    for file, data in zip(files, sound, strict=True):
        file.write_bytes(DAMAGE[damage](data))
    assert pictures() == fresh
    assert [file.read_bytes() for file in files] == sound


def test_a_resumed_table_draws_nothing_from_the_deck(launch, monkeypatch):
    first = launch()
    first.deal("klondike", 1)
    first.quit()
    for method in ("draw", "draw_sign"):
        monkeypatch.delattr(Deck, method)
    launch().assert_scene_shows_the_game()
