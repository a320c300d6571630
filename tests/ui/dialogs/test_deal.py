import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qtcards.engine.record import LAST_DEAL
from qtcards.engine.session import Session
from qtcards.ui.dialogs.deal import DealDialog
from support.driver import LEFT


@pytest.mark.parametrize(
    ("typed", "deal"),
    [
        ("3000000000", None),
        ("-1", None),
        ("0", None),
        ("1.5", None),
        ("x", None),
        ("#617", 617),
        (" 11,982", 11982),
    ],
)
def test_a_number_opens_its_own_deal_or_is_told_the_range(app, typed, deal):
    app.deal("freecell", 5)
    app.tool("choose_deal")
    dialog = app.dialog(DealDialog)
    QTest.keyClicks(dialog.number, typed)
    app.push(dialog, "OK")
    assert (app.record.deal, dialog.isVisible()) == (deal or 5, not deal)
    assert deal or dialog.complaint.text() == "A deal is a whole number from 1 to 2147483647."


def choose(app):
    app.keys("Ctrl+D")
    return app.dialog(DealDialog)


@pytest.mark.parametrize(("deal", "following"), [(5, 6), (LAST_DEAL, 1)])
def test_the_next_number_is_offered(app, deal, following):
    app.deal("freecell", deal)
    QTest.keyClick(choose(app).number, Qt.Key.Key_Return)
    assert app.record.deal == following


def test_a_deal_is_picked_from_the_list_by_key_or_by_mouse(app):
    app.deal("freecell", 5)
    nearby = choose(app).nearby
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(nearby, key)
    assert app.record.deal == 7
    app.activate()
    nearby = choose(app).nearby
    point = nearby.visualItemRect(nearby.itemBelow(nearby.currentItem())).center()
    QTest.mouseClick(nearby.viewport(), LEFT, pos=point)
    QTest.mouseDClick(nearby.viewport(), LEFT, pos=point)
    assert app.record.deal == 9


def test_won_deals_are_marked_in_the_list_and_told_as_they_are_typed(app):
    game = app.flow.all_games()["freecell"]
    for deal, result, assisted, options in (
        (1, "won", True, {}),
        (1, "won", False, {}),
        (2, "won", True, {}),
        (3, "won", False, {"bakers": True}),
        (4, "lost", False, {}),
    ):
        session = Session.new(game, game.options(options), deal)
        session.play(session.now.choices[0], clean_up=False)
        session.record.result, session.record.assisted = result, assisted
        app.home.history.enter(session)
    app.deal("freecell", 900)
    dialog = choose(app)
    QTest.keyClicks(dialog.number, "2")
    marks = [dialog.nearby.topLevelItem(row).text(1) for row in range(5)]
    assert marks == ["Won", "Won with help", "Won with other options", "", ""]
    assert dialog.number.accessibleDescription() == "Won with help"
