import pytest
from PySide6.QtCore import QPoint, QRect

from qtcards.flow.events import Banner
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
    app.flow.set_setting("solver_peeks", True)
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


def on_screen(widget):
    return QRect(widget.mapToGlobal(QPoint()), widget.size())


@pytest.mark.parametrize(
    "move_on",
    [lambda app: app.click("9C", "c8"), lambda app: app.keys("F3"), lambda app: app.keys("Ctrl+G")],
)
def test_a_passing_banner_goes_when_the_player_moves_on(app, move_on):
    app.deal("hearts-and-spades", 1)
    app.click("9C", "c8")
    app.keys("F5")
    assert app.window.banner.isVisible()
    move_on(app)
    assert not app.window.banner.isVisible()


def test_a_lasting_banner_stays_put_through_moves_and_presses(app):
    app.deal("hearts-and-spades", 1)
    pressed = []
    app.flow.events.emit(Banner("Words", {"Step": lambda: pressed.append(True)}, passing=False))
    banner = app.window.banner
    place = banner.geometry()
    app.click("9C", "c8")
    app.push(banner, "Step")
    assert (banner.isVisible(), banner.geometry(), pressed) == (True, place, [True])


def test_a_banner_keeps_clear_of_the_ending_panel(launch):
    app = launch(size=(800, 560))
    app.paste(case("klondike-dead-draw3.code"))
    ending = app.ending()
    app.flow.events.emit(Banner("Words", {"Button": print}))
    assert app.window.banner.isVisible()
    assert not on_screen(app.window.banner).intersects(on_screen(ending))


@pytest.mark.parametrize("game", ["golf", "tripeaks", "pyramid", "oh-hell", "micro-whist", "hearts"])
def test_a_banner_keeps_clear_of_the_stock_and_of_the_games_own_buttons(launch, game):
    app = launch(size=(800, 560))
    app.deal(game, 1)
    app.until_my_move()
    app.flow.events.emit(Banner("Your earlier moves are kept.", {"Bring Them Back": print}))
    place = app.window.banner.geometry().translated(-app.view.pos())
    layout = app.scene.layout
    needed = app.scene.buttons.values() or [layout.slot(layout.piles["s1"])]
    assert not any(rect.intersects(place) for rect in needed)


def test_a_long_banner_wraps(launch):
    app = launch(size=(800, 560))
    app.deal("klondike", 1)
    app.flow.events.emit(Banner("Many words. " * 15, {"Button": print}))
    banner = app.window.banner
    assert app.view.geometry().contains(banner.geometry())
    assert banner.label.height() >= banner.label.heightForWidth(banner.label.width()) > 20
