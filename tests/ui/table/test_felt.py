from itertools import pairwise

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QImage

from qtcards.ui.table.art.felt import Felt
from qtcards.ui.table.art.felt_picture import read_picture
from qtcards.ui.widgets import paint


@pytest.mark.parametrize("ratio", [1, 1.25, 1.3, 1.5, 1.75, 2])
def test_the_cloth_has_no_seams(qapp, ratio):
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
def test_the_cloth_looks_the_same_whole_as_in_strips(qapp, ratio):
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


@pytest.mark.slow
def test_a_large_picture_with_16_bits_a_colour_is_read(qapp, tmp_path):
    picture = QImage(6000, 6000, QImage.Format.Format_RGBA64)
    picture.fill(QColor("blue"))
    picture.save(str(tmp_path / "deep.png"))
    assert read_picture(str(tmp_path / "deep.png")).toImage().pixelColor(9, 9).hue() == 240
