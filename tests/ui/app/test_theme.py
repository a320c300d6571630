"""Palettes and icon themes."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPalette
from PySide6.QtWidgets import QApplication, QPushButton

from qtcards.ui.app import dark_mode
from qtcards.ui.dialogs.review.dialog import ReviewDialog
from qtcards.ui.widgets.icons import icon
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
