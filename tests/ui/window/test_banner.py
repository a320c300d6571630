from support.cases import case


def test_restart_can_be_taken_back_by_its_button_and_by_a_key(app):
    app.deal("hearts-and-spades", 1)
    app.click("9C", "c8")
    for take_back in (
        lambda: app.push(app.window.banner, "Bring Them Back"),
        lambda: app.keys("Ctrl+Shift+U"),
    ):
        app.keys("F5")
        assert (app.moves, app.window.banner.isVisible(), app.view.hasFocus()) == ([], True, True)
        assert "Your earlier moves are kept." in app.heard
        take_back()
        assert (app.moves, app.window.banner.isVisible()) == (["9C>c8"], False)


def test_the_table_says_what_the_verdict_knows_and_shows_the_score(app):
    app.deal("golf", 1)
    app.wait(lambda: app.flow.coach.verdict)
    assert app.window.status.verdict.text().endswith(" (all cards known)")
    assert app.window.status.figures.text() == "Deal 1  ·  Score: 35"


def test_a_dead_game_says_what_was_proved_and_offers_a_way_on(app):
    app.paste(case("klondike-dead-draw3.code"))
    ending = app.ending()
    assert (ending.title, list(ending.choices)[-3:]) == ("Nothing more to gain", ["undo", "restart", "new"])
    assert any("No line turns a card" in text for text in app.heard)


def test_a_banner_at_the_top_lies_below_the_tip(app):
    app.deal("hearts", 1)
    app.tool("hint")
    app.wait(lambda: app.window.banner and app.window.banner.isVisible())
    assert app.window.page.tip_label.isVisible()
    assert app.view.geometry().contains(app.window.banner.geometry())
