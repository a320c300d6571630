"""What the window tells of hidden cards, and when."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest


@pytest.mark.parametrize("how", ["click", "key"])
def test_the_verdict_is_a_question_until_it_is_asked(app, how):
    app.deal("klondike", 3)
    app.keys("F4")
    verdict = app.window.status.verdict
    assert (verdict.text(), app.record.assisted) == ("Still winnable?", False)
    QTest.mouseClick(verdict, Qt.MouseButton.LeftButton) if how == "click" else app.keys("Ctrl+J")
    app.wait(lambda: verdict.text() == "Winnable (all cards known)")
    assert app.record.assisted and "Winnable" in app.heard
    app.keys("F4")
    assert verdict.text() == "Still winnable?"


@pytest.mark.parametrize(("deal", "has_way_back"), [(2, True), (3, False)])
def test_the_ending_offers_the_way_back_only_if_there_is_one(app, deal, has_way_back):
    app.deal("golf", deal)
    app.keys(*["F4"] * 16)
    app.play_until(lambda: app.session.now.stuck)
    ending = app.ending()
    app.wait(lambda: app.flow.coach.verdict and not app.thinking)
    assert ending.choices["way_back"].isVisible() == has_way_back
    assert ending.choices["review"].isEnabled()


def test_show_me_is_paused_and_stepped_by_keys(app):
    app.deal("hearts-and-spades", 1)
    app.keys("Ctrl+P", "F6")
    app.wait(lambda: ": " in app.status)
    made = app.record.player_moves
    app.keys("F7")
    assert app.record.player_moves == made + 1
    app.push(app.window.banner, "Take Over")
    assert (app.flow.coach.show_me.is_on, app.window.banner.isVisible()) == (False, False)
