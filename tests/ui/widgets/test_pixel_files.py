"""Pixmaps in a cache file."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QPixmap

from qtcards.ui.widgets import pixel_files

SIZE = QSize(20, 10)


@pytest.fixture
def saved(qapp, tmp_path):
    pixmap = QPixmap(SIZE)
    pixmap.fill(QColor(20, 90, 50, 200))
    pixel_files.save(tmp_path / "file", "felt", {"table": pixmap})
    return tmp_path / "file", pixmap.toImage()


def test_a_file_is_read_only_for_its_own_subject(saved):
    file, image = saved
    assert pixel_files.load(file, "felt", SIZE, 1)["table"].toImage() == image
    assert not pixel_files.load(file, "wood", SIZE, 1)


@pytest.mark.parametrize("missing", [1, 400, 800])
def test_a_short_file_is_refused_even_if_new_memory_holds_the_missing_pixels(saved, monkeypatch, missing):
    file, image = saved
    monkeypatch.setattr(pixel_files, "QImage", lambda size, format: QImage(image).convertToFormat(format))
    assert pixel_files.load(file, "felt", SIZE, 1)
    file.write_bytes(file.read_bytes()[:-missing])
    assert not pixel_files.load(file, "felt", SIZE, 1)
