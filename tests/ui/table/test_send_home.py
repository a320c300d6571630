import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from support import boards
from support.driver import RIGHT

FELT = QPoint(2, 2)


@pytest.fixture
def app(launch):
    return launch(clean_up=False, live_verdict=False)


def right_click(app, point):
    QTest.mouseClick(app.view.viewport(), RIGHT, pos=point)


def below(app, column):
    layout = app.scene.layout
    area = layout.area(layout.piles[column]).toRect()
    return QPoint(area.center().x(), area.bottom() - 2)


@pytest.mark.parametrize(
    "ask",
    [
        lambda app: right_click(app, FELT),
        lambda app: right_click(app, below(app, "c8")),
        lambda app: app.keys("Ctrl+Up"),
    ],
)
def test_all_that_can_go_goes_home_in_one_undo_step(app, ask):
    app.paste(boards.RUN_OF_FOUR.replace(": AS TS", ": TS AS").replace("5D 4S", "4S 5D"))
    ask(app)
    assert app.moves == ["AS>f", "2S>f", "3S>f"]
    assert "ace pile of spades" in app.heard[-1]
    app.keys("Ctrl+Z")
    assert app.moves == []


def test_cards_go_that_clean_up_would_keep(launch):
    app = launch(live_verdict=False)
    app.deal("freecell", 1)
    app.paste(
        "Foundations: H-2 C-0 D-K S-K\n: AC 2C 3C 4C 3H\n: 5C 6C 7C 8C 9C TC JC QC KC\n"
        ": 4H 5H 6H 7H 8H 9H TH JH QH KH\n" + ":\n" * 5
    )
    assert app.moves == []
    right_click(app, FELT)
    assert app.moves == ["3H>f"]


def test_it_is_said_when_nothing_can_go(app):
    app.paste(boards.RUN_OF_FOUR)
    right_click(app, FELT)
    assert (app.moves, app.status, app.heard[-1]) == ([], *["No card can go home just now"] * 2)


def test_a_face_down_card_is_no_felt(app):
    app.deal("klondike", 1)
    app.click("s1", button=RIGHT)
    assert (app.moves, app.status) == ([], "")


def test_the_second_of_two_quick_clicks_on_a_last_card_sends_nothing_home(app):
    app.paste(boards.LONGEST_COLUMN)
    point = app.point("5D")
    right_click(app, point)
    QTest.mouseDClick(app.view.viewport(), RIGHT, pos=point)
    assert len(app.moves) == 1


@pytest.mark.parametrize("game", ["golf", "oh-hell"])
def test_a_game_without_foundations_has_no_such_command(app, game):
    app.deal(game, 1)
    right_click(app, FELT)
    assert not app.actions["send_home"].isVisible() and "home" not in app.status
