"""What the table shows."""

import pytest
from PySide6.QtCore import QCoreApplication, QSizeF

from qtcards.api import Card, Pile, Table, deck
from qtcards.ui.table.layout import Layout
from qtcards.ui.table.marks import Marks
from support import boards


@pytest.mark.parametrize("interruption", ["undo", "new", "another game"])
@pytest.mark.parametrize("during", ["animation", "drag", "thinking"])
def test_an_interruption_leaves_no_ghost_and_no_late_move(launch, interruption, during):
    app = launch(deals="any")
    app.deal("micro-whist" if during == "thinking" else "hearts-and-spades", 1)
    app.scene.motion.pace = 0.55
    app.click(*(["pass"] if during == "thinking" else ["9C", "c8"]))
    end = app.lift("9C", "w1") if during == "drag" else None
    if interruption == "another game":
        app.deal("freecell", 1)
    else:
        app.actions[interruption].trigger()
    if end:
        app.let_go(end)
    app.wait(lambda: not app.thinking)
    app.assert_scene_shows_the_game()
    assert all(step.by == "clean-up" for step in app.record.moves[: app.record.at])


def test_nothing_of_one_game_shows_in_another(launch):
    app = launch(show_clock=False)
    app.deal("hearts-and-spades", 1)
    app.wait(lambda: app.flow.coach.verdict)
    QCoreApplication.sendPostedEvents()  # The status line makes room for the verdict.
    before = app.window.grab().toImage()
    app.deal("micro-whist", 1)
    app.click("open")
    app.tool("hint")
    app.wait(lambda: app.marked("hint"))
    app.tool("games")
    app.pick("hearts-and-spades")
    app.wait(lambda: app.flow.coach.verdict)
    app.wait(lambda: not app.scene._resting.isActive())
    QCoreApplication.sendPostedEvents()
    area = app.view.geometry().translated(app.window.centralWidget().pos())
    assert app.window.grab().toImage().copy(area) == before.copy(area)
    assert app.status == ""


@pytest.mark.parametrize("size", [(3200, 1800), (1024, 600)])
def test_the_table_fills_the_window_and_every_covered_card_can_be_read(launch, size):
    app = launch(size=size, clean_up=False)
    app.deal("hearts-and-spades", 1)
    assert app.scene.layout.box(0, 0, 10).width() > 0.9 * size[0]
    card_size = app.scene.layout.card
    app.paste(boards.LONGEST_COLUMN)
    app.wait(lambda: not app.scene._resting.isActive())
    layout, column = app.scene.layout, app.scene.layout.piles["c1"]
    assert len(column.cards) == 17
    assert layout.card == card_size
    assert layout.extent(column).bottom() <= app.view.height() - app.window.status.height()
    heights = [layout.showing(card).height() for card in column.cards]
    assert min(heights[:5]) >= max(14, 53 / 250 * layout.unit)
    assert min(heights[5:]) >= 0.11 * layout.unit  # These are inside a run, from the queen down.
    assert {item.scale() for item in app.scene.cards.values()} == {1}


@pytest.mark.parametrize("size", [QSizeF(600, 310), QSizeF(800, 440), QSizeF(2560, 1320)])
def test_no_column_is_too_long_for_the_table(size):
    pile = Pile("c", "", deck()[::-1], 0, 1, fan="down", face_down=5)
    layout = Layout(Table(10, 3.5, (pile,)), size, 1.4, 0.32)
    assert layout.extent(pile).bottom() <= size.height()


def test_the_focus_brackets_lie_under_a_hints_percentage(app):
    app.deal("micro-whist", 1)
    app.play_until(lambda: app.session.now.state.phase == "play")
    app.keys("Right", "Ctrl+H")
    app.wait(lambda: app.marked("hint"))
    marks = app.scene.marks._items
    labels = [item.zValue() for item in marks["hint"] if hasattr(item, "pixmap")]
    assert min(labels) > max(item.zValue() for item in marks["focus"])


def test_a_trick_has_a_named_winner_and_waits_for_a_click(launch):
    app = launch(trick_pause="click")
    app.deal("micro-whist", 1)
    app.click("open", "bid0")
    app.until_my_move()
    app.click(app.pile("hand0"))
    app.wait(lambda: app.session.now.state.phase == "gather")
    [winner] = [card for card, word in app.session.now.table.badges.items() if app.scene.say(word) == "wins"]
    assert app.scene.cards[winner].face_up
    app.click("trump")
    assert app.session.now.state.phase == "scored"


def test_marks_differ_in_shape_not_only_in_colour(app):
    app.deal("hearts-and-spades", 1)
    marks: Marks = app.scene.marks
    rect, shapes = app.scene.layout.rect(Card.parse("9C")), []
    for draw in (
        lambda: marks.selection([rect]),
        lambda: marks.targets([rect]),
        lambda: marks.hint([rect]),
        lambda: marks.focus(rect),
    ):
        marks.clear()
        draw()
        paths = [item for item in app.scene.items() if hasattr(item, "path")]
        shapes.append(frozenset((p.path().elementCount(), p.path().length(), p.pen().style()) for p in paths))
    assert len(set(shapes)) == 4


def test_only_the_top_of_a_squared_pile_shows_until_it_is_lifted(app):
    app.deal("klondike", 1, draw=1)
    app.click("s1", "s1")
    under, top = (app.scene.cards[Card.parse(code)] for code in app.pile("t1").split())
    assert (under.isVisible(), top.isVisible()) == (False, True)
    end = app.lift(top.card, "f4")
    assert under.isVisible()
    app.keys("Esc")
    app.let_go(end)
    app.assert_scene_shows_the_game()
    assert not under.isVisible()


def test_a_pile_that_turns_over_shows_its_top_card_and_no_heap_of_shadows(app):
    app.deal("klondike", 1, draw=1)
    app.click(*["s1"] * 24)
    waste = [app.scene.cards[Card.parse(code)] for code in app.pile("t1").split()]
    app.scene.motion.pace = 100
    app.click("s1")
    flight = waste[-1].flights[0]
    for progress, shown in ((0.2, waste[-1]), (0.8, waste[0])):
        app.scene.motion.show_at(flight.start + progress * flight.duration)
        visible = sorted((item for item in waste if item.isVisible()), key=lambda item: item.zValue())
        assert visible[-1] is shown and len(visible) <= 4  # The stock has a thickness.
