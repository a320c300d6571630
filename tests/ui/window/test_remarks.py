"""When hints and remarks leave the table."""

import pytest


@pytest.fixture
def app(launch, monkeypatch):
    monkeypatch.setattr("qtcards.ui.window.presenter._MS_OF_A_REMARK", 0)
    app = launch(live_verdict=False)
    app.deal("hearts-and-spades", 1)
    return app


def hint(app):
    app.keys("Ctrl+H")
    app.wait(lambda: app.marked("hint"))
    return app.status


def test_esc_clears_a_hint_for_good_and_the_next_is_the_best_again(app):
    best = hint(app)
    app.keys("Esc")
    app.window.resize(900, 600)
    app.keys("Return")
    assert (app.marked("hint"), app.status, app.moves) == (False, "", [])
    assert hint(app) == best


def test_esc_calls_off_a_hint_that_is_still_being_sought(app):
    app.actions["hint"].trigger()
    assert app.flow.coach.is_finding_hint
    app.keys("Esc")
    app.wait(lambda: not app.thinking)
    assert not (app.flow.coach.is_finding_hint or app.marked("hint"))


@pytest.mark.parametrize("act", [lambda app: app.keys("Ctrl+C"), lambda app: app.drag("9C", "c1")])
def test_an_answer_passes_and_gives_the_options_their_place_back(app, act):
    act(app)
    assert app.status and not app.window.page.options.isVisible()
    app.wait(app.window.page.options.isVisible)
    assert app.status == ""


def test_what_is_said_of_a_selection_or_a_hint_stays(app, qtbot):
    app.keys("Ctrl+C")
    app.click("9C")
    qtbot.wait(20)
    assert app.status == "The nine of clubs is selected"
    words = hint(app)
    qtbot.wait(20)
    assert app.status == words != ""


def test_the_remark_of_show_me_ends_with_it(app):
    app.keys("Ctrl+P")
    app.wait(lambda: app.moves)
    app.keys("Ctrl+P")
    assert (app.flow.coach.show_me.is_on, app.status) == (False, "")


def test_a_remark_wider_than_the_window_is_shown_whole_and_makes_way_for_an_answer(app):
    status = app.window.status
    app.window.resize(800, 560)
    app.wait(lambda: status.width() == 800)
    words = "many words"
    while status.fontMetrics().horizontalAdvance(words) < 1000:
        words += " and more"
    app.flow.turns.remark(words)
    app.wait(lambda: status.line.width() > 700)
    assert status.line.wordWrap() and status.line.heightForWidth(status.line.width()) <= status.line.height()
    app.keys("Ctrl+J")
    app.wait(status.verdict.isVisible)
    assert status.line.fontMetrics().height() == status.fontMetrics().height()
