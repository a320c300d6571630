"""Palettes, icon themes, and what must be seen whole."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPalette
from PySide6.QtWidgets import QApplication, QPushButton

from qtcards.api import Card
from qtcards.ui import dark_mode
from qtcards.ui.dialogs.review import ReviewDialog
from qtcards.ui.icons import icon
from qtcards.ui.table import paint
from qtcards.ui.table.felt import Felt
from support.dropins import write

DARK = QPalette(QColor("#303030"), QColor("#202020"))


@pytest.fixture(autouse=True)
def system_palette(qapp):
    yield
    QApplication.setPalette(QPalette())


def colours(picture):
    image = picture.pixmap(24).toImage()
    pixels = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
    return [colour for colour in pixels if colour.alpha() > 200]


def lightest(holder):
    return max(colour.lightness() for colour in colours(holder.icon()))


def test_icons_follow_the_palette_in_the_toolbar_and_in_an_open_dialog(app):
    app.deal("micro-whist", 1)
    app.play_until(app.session.reviews)
    app.tool("review")
    arrow = next(b for b in app.dialog(ReviewDialog).findChildren(QPushButton) if b.text() == "Next")
    holders = (app.actions["choose_deal"], arrow)
    assert all(lightest(holder) < 100 for holder in holders)
    QApplication.setPalette(DARK)
    app.wait(lambda: all(lightest(holder) > 150 for holder in holders))


def test_a_dark_desktop_with_a_light_theme_gets_a_dark_palette_until_it_is_light_again(monkeypatch):
    system = QApplication.palette().window().color()
    # As Fusion does in a dark scheme, which cannot be had without a desktop.
    monkeypatch.setattr(QApplication.style(), "standardPalette", lambda: DARK)
    dark_mode.match_palette(Qt.ColorScheme.Dark)
    assert QApplication.palette().window().color() == DARK.window().color()
    dark_mode.match_palette(Qt.ColorScheme.Light)
    assert QApplication.palette().window().color() == system


@pytest.mark.parametrize(
    ("desktop", "chosen", "portal"),
    [("ubuntu:GNOME", "", True), ("GNOME", "qt6ct", False), ("KDE", "", False)],
)
def test_only_gnome_is_asked_through_the_portal(monkeypatch, desktop, chosen, portal):
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", desktop)
    monkeypatch.setenv("QT_QPA_PLATFORMTHEME", chosen)
    assert ("xdgdesktopportal" in dark_mode.theme_arguments()) == portal


def test_a_themes_icon_goes_before_ours_and_a_symbolic_one_is_tinted(tmp_path):
    index = "[Icon Theme]\nName=Red\nDirectories=all\n[all]\nSize=16\n"
    theme = write(tmp_path / "red", {"index.theme": index, "all/.keep": ""})
    square = QImage(16, 16, QImage.Format.Format_RGB32)
    square.fill(QColor("red"))
    for name in ("edit-undo", "edit-redo", "edit-redo-symbolic"):
        square.save(str(theme / f"all/{name}.png"))
    paths, name = QIcon.themeSearchPaths(), QIcon.themeName()
    QIcon.setThemeSearchPaths([str(tmp_path)])
    QIcon.setThemeName("red")
    try:
        undo, redo, new = (colours(icon(name)) for name in ("undo", "redo", "new"))
    finally:
        QIcon.setThemeSearchPaths(paths)
        QIcon.setThemeName(name)
    assert {colour.name() for colour in undo} == {"#ff0000"}
    assert [colour.name() for colour in redo] == ["#000000"] * 16 * 16
    assert 0 < len(new) < 16 * 16


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_no_words_are_cut_off_in_the_launcher_of_a_small_screen(launch, language):
    app = launch(language=language)
    app.deal("hearts-and-spades", 1)
    app.click("9C", "c8")
    app.tool("games")
    QApplication.processEvents()
    for tile in app.window.launcher.tiles:
        assert tile.summary.height() >= tile.summary.heightForWidth(tile.summary.width())
        assert all(b.width() >= b.sizeHint().width() for b in tile.findChildren(QPushButton))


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


@pytest.mark.parametrize("ratio", [1, 1.25, 1.3, 1.5, 1.75, 2])
def test_the_cloth_has_no_seams(ratio):
    size = QSizeF(600, 400)
    pixmap = paint.blank(size, ratio)
    with paint.painting(pixmap) as painter:
        painter.translate(-1, -1)  # Like a widget, it need not begin on a whole pixel of the screen.
        Felt("green", size, ratio, grain=False).draw(painter, QRectF(0, 0, 600, 400))
    image = pixmap.toImage().copy(0, 0, pixmap.width() - 3, pixmap.height() - 3)
    for line in ([(x, 3) for x in range(image.width())], [(3, y) for y in range(image.height())]):
        greens = [image.pixel(*point) >> 8 & 0xFF for point in line]
        assert min(greens) > 70 and all(abs(a - b) <= 2 for a, b in pairwise(greens))


@pytest.mark.parametrize("ratio", [1, 1.25, 1.3, 1.5, 1.75, 2])
def test_the_cloth_looks_the_same_whole_as_in_strips(ratio):
    size = QSizeF(600, 400)
    felt = Felt("green", size, ratio)

    def drawn():
        pixmap = paint.blank(size, ratio)
        with paint.painting(pixmap) as painter:
            painter.translate(-1, -1)
            felt.draw(painter, QRectF(0, 0, 600, 400))
        return pixmap.toImage()

    in_strips = drawn()
    felt.keep_whole()
    assert drawn() == in_strips


def test_the_whole_cloth_is_kept_only_while_cards_fly(launch):
    app = launch(speed="slow")
    app.deal("hearts-and-spades", 1)
    app.view.viewport().repaint()
    assert app.view._cloth._whole
    app.assert_scene_shows_the_game()
    app.view.viewport().repaint()
    assert app.view._cloth._whole is None
